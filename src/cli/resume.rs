//! `dots resume`.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use clap::Args;

use super::errors::warn;
use super::flags::Players;
use super::front_end::FrontEnd;
use crate::driver::Launch;
use crate::present::score_list;
use crate::store::{Home, unfinished_games};

const MOST_NAMED: usize = 5;

#[derive(Args)]
pub struct Resume {
    /// A record or a list of lines [default: the latest unfinished game]
    file: Option<PathBuf>,
    /// The game's bots, as bot:COMMAND, since a command is never saved. Other seats stay as they were
    #[arg(long, value_name = "LIST", value_parser = Players::listed)]
    players: Option<Players>,
    #[command(flatten)]
    front_end: FrontEnd,
}

impl Resume {
    pub fn run(self, home: &Home) -> anyhow::Result<()> {
        let settings = self.front_end.prepare(home)?;
        let path = match self.file {
            Some(path) if path == Path::new("-") => {
                bail!("\"-\" cannot be resumed, since play needs standard input; name a file")
            }
            Some(path) => path,
            None => latest_unfinished(home)
                .context("there is no unfinished game to go on with; start one with: dots play")?,
        };
        let launch =
            Launch::resume(home, &path)?.with_bots(self.players.unwrap_or_default().bots)?;
        let at_other_table = match &launch {
            Launch::Join(plan) => plan.saved_game.clone(),
            Launch::Here(_) => None,
        };
        match (self.front_end.play(home, &settings, launch), at_other_table) {
            (Err(error), Some(game)) if self.front_end.plain && !error.is::<std::io::Error>() => {
                Err(anyhow!("{error}\n{}", other_ways_on(home, &game)))
            }
            (result, _) => result,
        }
    }
}

/// A blank game, left by a `dots` that was killed, is taken only if there is no other.
fn latest_unfinished(home: &Home) -> Option<PathBuf> {
    let mut blank = None;
    for game in unfinished_games(home) {
        match game {
            Ok(game) if game.is_blank() => blank = blank.or(Some(game.path)),
            Ok(game) => return Some(game.path),
            Err(error) => warn(format_args!("passing over {error}")),
        }
    }
    blank
}

/// What to do when the table of the game at `failed` cannot be joined.
fn other_ways_on(home: &Home, failed: &Path) -> String {
    let mut text =
        "Try again later, or open Saved games in the menu to play on here or delete it.".to_owned();
    let mut others = unfinished_games(home)
        .flatten()
        .filter(|game| game.path.file_name() != failed.file_name() && !game.is_blank())
        .peekable();
    if others.peek().is_some() {
        text += "\nOther unfinished games:";
    }
    for game in others.by_ref().take(MOST_NAMED) {
        let path = game.path.display().to_string();
        let path = shlex::try_quote(&path).unwrap_or_default();
        let (size, scores) = (game.record.game().grid(), score_list(&game.record));
        text += &format!("\n  dots resume --plain {path}  # {size}, {scores}");
    }
    if others.next().is_some() {
        text += &format!("\n  and more in {}", home.games().display());
    }
    text
}
