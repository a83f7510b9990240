//! The list of saved games.

use jiff::tz::TimeZone;
use ratatui::style::Style;

use super::{Next, Review, Screen, launched};
use crate::driver::Launch;
use crate::store::{FileError, SavedGame, saved_games};
use crate::tui::app::Context;
use crate::tui::canvas::{BACK_KEY, Canvas, HELP_KEY, after, row};
use crate::tui::card::{Card, Choice};
use crate::tui::command::Command;
use crate::tui::panel::size_text;

pub struct History {
    games: Vec<Result<SavedGame, FileError>>,
    choice: Choice,
    top: usize,
    warning: Option<String>,
}

impl History {
    pub fn new(context: &Context) -> History {
        History {
            games: saved_games(&context.home).collect(),
            choice: Choice::default(),
            top: 0,
            warning: None,
        }
    }

    fn open(&mut self, replay: bool, context: &Context) -> Next {
        let Some(Ok(game)) = self.games.get(self.choice.0) else { return Next::Stay };
        if replay {
            return Next::open(Review::from_the_start(game.record.clone(), context));
        }
        if game.record.is_over() {
            return Next::open(Review::new(game.record.clone(), None, context));
        }
        match launched(Launch::resume(&context.home, &game.path), context) {
            Ok(screen) => return Next::Become(screen),
            Err(cause) => self.warning = Some(cause),
        }
        Next::Stay
    }
}

impl Screen for History {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let chosen = self.games.get(self.choice.0);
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
            .map(|_| format!(": {} of {}", self.choice.0 + 1, self.games.len()))
            .unwrap_or_default();
        let Some(card) = Card::draw(canvas, &format!("Saved games{place}"), &keys) else { return };

        let shown = usize::from(card.body.height - 1);
        self.top = self.top.clamp((self.choice.0 + 1).saturating_sub(shown), self.choice.0);
        for (index, game) in self.games.iter().enumerate().skip(self.top).take(shown) {
            let room = self.choice.item(canvas, row(card.body, (index - self.top) as u16), index);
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
                            record.score_line()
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
        card.note(canvas, &hint, self.warning.as_deref().or(damage.as_deref()));
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        self.warning = None;
        self.choice.follow(command, self.games.len());
        match command {
            Command::Enter | Command::Space | Command::Pick(_) => self.open(false, context),
            Command::Letter('r') => self.open(true, context),
            Command::Back | Command::Leave => Next::Close,
            _ => Next::Stay,
        }
    }
}
