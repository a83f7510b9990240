//! The code of a private table or room, and the limits on guessing it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Instant;

use super::limits::{GuessRates, Usage};
use super::protocol::room::RoomRefusal;
use super::protocol::wire::Reason;
use super::quota::subscriber;
use crate::table::Code;

#[derive(Debug)]
pub struct CodeCheck {
    rates: GuessRates,
    guesses: HashMap<IpAddr, Usage>,
    all_guesses: Usage,
}

#[derive(Clone, Copy, Debug)]
pub enum CodeRefusal {
    Needed,
    Wrong,
    TooManyGuesses,
}

impl CodeCheck {
    pub fn new(rates: GuessRates) -> CodeCheck {
        CodeCheck { rates, guesses: HashMap::new(), all_guesses: Usage::default() }
    }

    pub fn admit(
        &mut self,
        now: Instant,
        from: IpAddr,
        offered: Option<&str>,
        code: Option<&Code>,
    ) -> Result<(), CodeRefusal> {
        let Some(code) = code else { return Ok(()) };
        let offered = offered.ok_or(CodeRefusal::Needed)?;
        self.guesses.retain(|_, usage| !usage.is_idle(now));
        let guesses = self.guesses.entry(subscriber(from)).or_default();
        // Even the right code must wait, or the limit would slow nobody's guessing.
        if !guesses.has_room(now, self.rates.each_address)
            || !self.all_guesses.has_room(now, self.rates.in_all)
        {
            return Err(CodeRefusal::TooManyGuesses);
        }
        if offered.parse().as_ref() == Ok(code) {
            return Ok(());
        }
        guesses.spend(now, self.rates.each_address);
        self.all_guesses.spend(now, self.rates.in_all);
        Err(CodeRefusal::Wrong)
    }
}

impl From<CodeRefusal> for Reason {
    fn from(refusal: CodeRefusal) -> Reason {
        match refusal {
            CodeRefusal::Needed => Reason::CodeNeeded,
            CodeRefusal::Wrong => Reason::WrongCode,
            CodeRefusal::TooManyGuesses => Reason::TooManyGuesses,
        }
    }
}

impl From<CodeRefusal> for RoomRefusal {
    fn from(refusal: CodeRefusal) -> RoomRefusal {
        match refusal {
            CodeRefusal::Needed => RoomRefusal::CodeNeeded,
            CodeRefusal::Wrong => RoomRefusal::WrongCode,
            CodeRefusal::TooManyGuesses => RoomRefusal::TooManyGuesses,
        }
    }
}
