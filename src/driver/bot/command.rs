//! The command that starts a bot. It is only ever typed, and never stored or sent.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use crate::table::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotCommand {
    typed: String,
    pub(super) program: String,
    pub(super) arguments: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BotCommandError {
    #[error("a bot needs a command, like: python3 bot.py")]
    Empty,
    #[error("the bot's command has an unclosed quote")]
    UnclosedQuote,
}

impl FromStr for BotCommand {
    type Err = BotCommandError;

    /// Words are split as a shell would split them, but no shell is run.
    fn from_str(typed: &str) -> Result<BotCommand, BotCommandError> {
        let words = if Path::new(typed).is_file() {
            Some(vec![typed.to_owned()])
        } else if cfg!(windows) {
            // Backslashes separate folders on Windows, and escape nothing.
            shlex::split(&typed.replace('\\', "\\\\"))
        } else {
            shlex::split(typed)
        };
        let mut words = words.ok_or(BotCommandError::UnclosedQuote)?.into_iter();
        let program = words.next().ok_or(BotCommandError::Empty)?;
        Ok(BotCommand { typed: typed.to_owned(), program, arguments: words.collect() })
    }
}

impl fmt::Display for BotCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

impl BotCommand {
    /// What to call it at a table: `Greedy` for `python3 bots/greedy.py`, or for `./greedy --fast`.
    pub fn name(&self) -> Name {
        let script = self.arguments.iter().find(|word| Path::new(word).is_file());
        let stem = Path::new(script.unwrap_or(&self.program)).file_stem().unwrap_or_default();
        Name::capitalised(&stem.to_string_lossy()).unwrap_or_else(Name::of_unnamed_bot)
    }
}
