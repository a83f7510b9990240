//! The list of saved games.

use jiff::tz::TimeZone;
use ratatui::style::Style;

use crate::driver::Launch;
use crate::present::{score_list, sentence, size_text};
use crate::store::{FileError, SavedGame, saved_games};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::area::{after, row};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::Selection;

pub struct SavedGames {
    games: Vec<Result<SavedGame, FileError>>,
    selection: Selection,
    top: usize,
    warning: Option<String>,
}

impl SavedGames {
    pub fn new(context: &Context) -> SavedGames {
        SavedGames {
            games: saved_games(&context.home).collect(),
            selection: Selection::default(),
            top: 0,
            warning: None,
        }
    }

    /// The first game that is in view, given the window, which may have changed since the last key.
    fn top_within(&self, frame: &FormFrame) -> usize {
        let shown = usize::from(frame.body.height.saturating_sub(1)).max(1);
        self.top.clamp((self.selection.0 + 1).saturating_sub(shown), self.selection.0)
    }

    fn replay(&self) -> Next {
        let Some(Ok(game)) = self.games.get(self.selection.0) else { return Next::Stay };
        Next::Open(Destination::Replay(Box::new(game.record.clone())))
    }

    fn open(&mut self, context: &Context) -> Next {
        let Some(Ok(game)) = self.games.get(self.selection.0) else { return Next::Stay };

        if game.record.is_over() {
            return Next::Open(Destination::Review {
                record: Box::new(game.record.clone()),
                reviewer: None,
            });
        }
        match Launch::resume(&context.home, &game.path) {
            Ok(launch) => return Next::Replace(Destination::Game(launch)),
            Err(error) => self.warning = Some(sentence(error)),
        }
        Next::Stay
    }
}

impl Screen for SavedGames {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let chosen = self.games.get(self.selection.0);
        let mut keys = vec![("↑↓", "choose", None)];
        match chosen {
            Some(Ok(game)) if game.record.is_over() => keys.extend([
                ("Enter", "review", Some(Command::Enter)),
                ("r", "replay", Some(Command::Letter('r'))),
            ]),
            Some(Ok(_)) => {
                keys.extend([
                    ("Enter", "go on", Some(Command::Enter)),
                    ("r", "replay", Some(Command::Letter('r'))),
                ]);
            }
            _ => {}
        }
        keys.extend([HELP_KEY, BACK_KEY]);
        let place = chosen
            .map(|_| format!(": {} of {}", self.selection.0 + 1, self.games.len()))
            .unwrap_or_default();
        let Some(frame) = FormFrame::draw(canvas, &format!("Saved games{place}"), &keys) else {
            return;
        };

        let (top, shown) = (self.top_within(&frame), usize::from(frame.body.height - 1));
        for (index, game) in self.games.iter().enumerate().skip(top).take(shown) {
            let room = self.selection.item(canvas, row(frame.body, (index - top) as u16), index);
            let (date, text) = match game {
                Ok(SavedGame { record, .. }) => {
                    let date = record
                        .started
                        .to_zoned_datetime(TimeZone::system())
                        .strftime("%e %b %H:%M")
                        .to_string();
                    let state = if record.is_over() { "finished  " } else { "unfinished" };
                    (
                        date,
                        format!(
                            "{}  {state}  {}",
                            size_text(record.game().grid()),
                            score_list(record)
                        ),
                    )
                }
                Err(error) => (
                    "damaged".to_owned(),
                    error.path.file_name().unwrap_or_default().display().to_string(),
                ),
            };
            canvas.write(room, &date, canvas.palette.pencil());
            canvas.write(after(room, 14), &text, Style::new());
        }
        let (hint, damage) = match chosen {
            None => ("None yet. Every game is saved here as it is played.".to_owned(), None),
            Some(Ok(game)) => (game.path.display().to_string(), None),
            Some(Err(error)) => (String::new(), Some(format!("Mend or delete {error}"))),
        };
        frame.note(canvas, &hint, self.warning.as_deref().or(damage.as_deref()));
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        self.warning = None;
        self.selection.follow(command, self.games.len());
        self.top = self.top_within(&FormFrame::within(context.window));
        match command {
            Command::Enter | Command::Space | Command::Pick(_) => self.open(context),
            Command::Letter('r') => self.replay(),
            Command::Back | Command::Leave => Next::Close,
            _ => Next::Stay,
        }
    }
}
