//! The code of a private table, and the limits on guessing it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Instant;

use crate::net::limits::{GUESS_RATE, TABLE_GUESS_RATE, Usage};
use crate::net::protocol::wire::Reason;
use crate::table::Code;

#[derive(Debug, Default)]
pub struct CodeCheck {
    guesses: HashMap<IpAddr, Usage>,
    all_guesses: Usage,
}

impl CodeCheck {
    pub fn admit(
        &mut self,
        now: Instant,
        from: IpAddr,
        offered: Option<&str>,
        code: Option<&Code>,
    ) -> Result<(), Reason> {
        let Some(code) = code else { return Ok(()) };
        let offered = offered.ok_or(Reason::CodeNeeded)?;
        self.guesses.retain(|_, usage| !usage.is_idle(now));
        let guesses = self.guesses.entry(from).or_default();
        // Even the right code must wait, or the limit would slow nobody's guessing.
        if !guesses.has_room(now, GUESS_RATE) || !self.all_guesses.has_room(now, TABLE_GUESS_RATE) {
            return Err(Reason::TooManyGuesses);
        }
        if offered.parse().as_ref() == Ok(code) {
            return Ok(());
        }
        guesses.spend(now, GUESS_RATE);
        self.all_guesses.spend(now, TABLE_GUESS_RATE);
        Err(Reason::WrongCode)
    }
}
