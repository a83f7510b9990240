//! The list of saved games.

use std::collections::HashMap;
use std::path::PathBuf;

use jiff::tz::TimeZone;
use ratatui::style::Style;

use crate::driver::Launch;
use crate::present::{score_list, sentence, size_text};
use crate::store::{FileError, ResumeInfo, SavedGame, delete_game, record_paths};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::area::{after, row};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY, Key, letter_key};
use crate::tui::widgets::confirmation::{DELETE_KEYS, DELETE_QUESTION, answer_in};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::Selection;

/// Only this many games are read on each side of the chosen one: more than any window shows.
const READ_AROUND: usize = 20;

const PLAY_HERE_QUESTION: &str = "Give up this game's table, and play on with everyone at this \
                                  keyboard? Press y for yes, or n for no.";
const PLAY_HERE_KEYS: [Key; 2] =
    [letter_key("y", "play on here"), letter_key("n", "keep the table")];

#[derive(Clone, Copy)]
enum Question {
    Delete,
    PlayHere,
}

pub struct SavedGames {
    paths: Vec<PathBuf>,
    /// Those that have been near the chosen one.
    games: HashMap<PathBuf, Result<SavedGame, FileError>>,
    selection: Selection,
    top: usize,
    question: Option<Question>,
    warning: Option<String>,
}

impl SavedGames {
    pub fn new(context: &Context) -> SavedGames {
        let mut screen = SavedGames {
            paths: record_paths(&context.home),
            games: HashMap::new(),
            selection: Selection::default(),
            top: 0,
            question: None,
            warning: None,
        };
        screen.read_nearby_games(context);
        screen
    }

    fn read_nearby_games(&mut self, context: &Context) {
        let first = self.selection.0.saturating_sub(READ_AROUND);
        for path in self.paths.iter().skip(first).take(2 * READ_AROUND) {
            self.games.entry(path.clone()).or_insert_with(|| SavedGame::read(&context.home, path));
        }
    }

    fn game(&self, index: usize) -> Option<&Result<SavedGame, FileError>> {
        self.games.get(self.paths.get(index)?)
    }

    fn chosen(&self) -> Option<&SavedGame> {
        self.game(self.selection.0)?.as_ref().ok()
    }

    fn can_play_here(&self) -> bool {
        self.chosen().is_some_and(|game| game.table.is_some() && !game.record.is_over())
    }

    /// The first game that is in view, given the window, which may have changed since the last key.
    fn top_within(&self, frame: &FormFrame) -> usize {
        let shown = usize::from(frame.body.height.saturating_sub(1)).max(1);
        self.top.clamp((self.selection.0 + 1).saturating_sub(shown), self.selection.0)
    }

    fn obey(&mut self, command: Command, context: &Context) -> Result<Next, String> {
        self.selection.follow(command, self.paths.len());
        self.read_nearby_games(context);
        match (command, self.chosen()) {
            (Command::Back | Command::Leave, _) => return Ok(Next::Close),
            (Command::Enter | Command::Space | Command::Pick(_), Some(game)) => {
                return open(game, context);
            }
            (Command::Letter('r'), Some(game)) => {
                return Ok(Next::Open(Destination::Replay(Box::new(game.record.clone()))));
            }
            (Command::Letter('p'), _) if self.can_play_here() => {
                self.question = Some(Question::PlayHere)
            }
            (Command::Letter('d'), _) if !self.paths.is_empty() => {
                self.question = Some(Question::Delete)
            }
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn carry_out(&mut self, question: Question, context: &Context) -> Result<Next, String> {
        let path = &self.paths[self.selection.0];
        match question {
            Question::PlayHere => {
                let launch = Launch::without_table(&context.home, path).map_err(sentence)?;
                Ok(Next::Replace(Destination::Game(launch)))
            }
            Question::Delete => {
                delete_game(&context.home, path)
                    .map_err(|error| format!("Not deleted: {}", error.problem))?;
                self.paths.remove(self.selection.0);
                self.selection.0 = self.selection.0.min(self.paths.len().saturating_sub(1));
                self.read_nearby_games(context);
                Ok(Next::Stay)
            }
        }
    }

    fn keys(&self) -> Vec<Key> {
        match self.question {
            Some(Question::Delete) => return DELETE_KEYS.to_vec(),
            Some(Question::PlayHere) => return PLAY_HERE_KEYS.to_vec(),
            None if self.paths.is_empty() => return vec![HELP_KEY, BACK_KEY],
            None => {}
        }
        // A narrow window has room for the arrows or for `p`, but not for both.
        let mut keys = if self.can_play_here() { vec![] } else { vec![("↑↓", "choose", None)] };
        if let Some(game) = self.chosen() {
            let action = if game.record.is_over() { "review" } else { "go on" };
            keys.push(("Enter", action, Some(Command::Enter)));
        }
        if self.can_play_here() {
            keys.push(letter_key("p", "play here"));
        }
        keys.push(letter_key("d", "delete"));
        keys.extend(self.chosen().map(|_| letter_key("r", "replay")));
        keys.extend([HELP_KEY, BACK_KEY]);
        keys
    }
}

fn open(game: &SavedGame, context: &Context) -> Result<Next, String> {
    if game.record.is_over() {
        let record = Box::new(game.record.clone());
        return Ok(Next::Open(Destination::Review { record, reviewer: None }));
    }
    let launch = Launch::resume(&context.home, &game.path).map_err(sentence)?;
    Ok(Next::Replace(Destination::Game(launch)))
}

/// A game's date, and the rest of its row.
fn columns(game: &Result<SavedGame, FileError>) -> (String, String) {
    let SavedGame { record, table, .. } = match game {
        Ok(game) => game,
        Err(error) => {
            let name = error.path.file_name().unwrap_or_default();
            return ("damaged".to_owned(), name.display().to_string());
        }
    };
    let state = match table {
        _ if record.is_over() => "finished",
        Some(ResumeInfo::Guest(info)) if info.watch => "watched",
        Some(ResumeInfo::Guest(info)) if info.closed => "closed",
        _ => "unfinished",
    };
    let date =
        record.started.to_zoned_datetime(TimeZone::system()).strftime("%e %b %H:%M").to_string();
    let outcome = match record
        .resignations()
        .last()
        .filter(|_| record.game().turn().is_some() && record.is_over())
    {
        Some(last) => format!("{} resigned; {}", record.player(last.seat).name, score_list(record)),
        None => score_list(record),
    };
    (date, format!("{}  {state:<10}  {outcome}", size_text(record.game().grid())))
}

impl Screen for SavedGames {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let chosen = self.game(self.selection.0);
        let heading = match chosen {
            Some(_) => {
                format!("Saved games · number {} of {}", self.selection.0 + 1, self.paths.len())
            }
            None => "Saved games".to_owned(),
        };
        let Some(frame) = FormFrame::draw(canvas, &heading, &self.keys()) else { return };

        let top = self.top_within(&frame);
        for (offset, index) in (0..frame.body.height - 1).zip(top..) {
            let Some((date, text)) = self.game(index).map(columns) else { break };
            let room = self.selection.item(canvas, row(frame.body, offset), index);
            // A narrow window gives the time of day to the scores.
            let day = date.rsplit_once(' ').map_or(date.as_str(), |(day, _)| day);
            let (date, columns) = if room.width >= 60 { (date.as_str(), 14) } else { (day, 8) };
            canvas.write(room, date, canvas.palette.pencil());
            canvas.write(after(room, columns), &text, Style::new());
        }
        let (hint, damage) = match chosen {
            None => ("None yet. Every game is saved here as it is played.".to_owned(), None),
            Some(Ok(game)) => (game.path.display().to_string(), None),
            Some(Err(error)) => (String::new(), Some(format!("Mend or delete {error}"))),
        };
        let warning = match self.question {
            Some(Question::Delete) => Some(DELETE_QUESTION),
            Some(Question::PlayHere) => Some(PLAY_HERE_QUESTION),
            None => self.warning.as_deref().or(damage.as_deref()),
        };
        frame.note(canvas, &hint, warning);
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        let result = match (self.question.take(), answer_in(command)) {
            (None, _) => self.obey(command, context),
            (Some(question), Some(true)) => self.carry_out(question, context),
            (Some(_), Some(false)) => Ok(Next::Stay),
            (unanswered, None) => {
                self.question = unanswered;
                Ok(Next::Stay)
            }
        };
        self.top = self.top_within(&FormFrame::within(context.window));
        self.warning = result.as_ref().err().cloned();
        result.unwrap_or(Next::Stay)
    }
}
