//! The list of saved games.

use std::collections::HashMap;
use std::path::PathBuf;

use jiff::tz::TimeZone;

use crate::driver::Launch;
use crate::present::{score_list, sentence, size_text};
use crate::store::{FileError, Home, ResumeInfo, SavedGame, record_paths};
use crate::table::Forfeit;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Destination, Next, Outcome, Screen};
use crate::tui::sharing::{DELETE_QUESTION, DELETE_WITH_TABLE_QUESTION, delete};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::Selection;
use crate::tui::widgets::text_row::TextRow;

/// Only this many games are read on each side of the chosen one: more than any window shows.
const READ_AROUND: usize = 20;

const PLAY_HERE_QUESTION: &str =
    "Give up this game's table, and play on with everyone at this keyboard?";

pub struct SavedGames {
    home: Home,
    paths: Vec<PathBuf>,
    /// Those that have been near the chosen one.
    games: HashMap<PathBuf, Result<SavedGame, FileError>>,
    selection: Selection,
}

impl SavedGames {
    pub fn new(home: &Home) -> SavedGames {
        let mut screen = SavedGames {
            home: home.clone(),
            paths: record_paths(home),
            games: HashMap::new(),
            selection: Selection::default(),
        };
        screen.read_nearby_games();
        screen
    }

    fn read_nearby_games(&mut self) {
        let first = self.selection.0.saturating_sub(READ_AROUND);
        for path in self.paths.iter().skip(first).take(2 * READ_AROUND) {
            self.games.entry(path.clone()).or_insert_with(|| SavedGame::read(&self.home, path));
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
}

fn open(game: &SavedGame, context: &Context) -> Outcome {
    if game.record.is_over() {
        let record = Box::new(game.record.clone());
        return Ok(Next::Open(Destination::Review { record, reviewer: None }));
    }
    let launch = Launch::resume(context.home()?, &game.path).map_err(sentence)?;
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
        Some(last) => {
            let how = match last.cause {
                Forfeit::Resigned => "resigned",
                Forfeit::OutOfTime => "ran out of time",
                Forfeit::Absent => "was away",
            };
            format!("{} {how}; {}", record.player(last.seat).name, score_list(record))
        }
        None => score_list(record),
    };
    (date, format!("{}  {state:<10}  {outcome}", size_text(record.game().grid())))
}

impl Screen for SavedGames {
    fn place(&self) -> Place {
        Place::SavedGames
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        if self.paths.is_empty() {
            return Vec::new();
        }
        let mut own = Vec::new();
        if let Some(game) = self.chosen() {
            own.push(Offer::called(
                Command::Enter,
                if game.record.is_over() { "review" } else { "go on" },
            ));
        }
        own.extend(self.can_play_here().then(|| Offer::new(Command::PlayHere)));
        own.push(Offer::new(Command::DeleteGame));
        own.extend(self.chosen().map(|_| Offer::new(Command::Replay)));
        Selection::offers_with(own)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (chosen, count) = (self.game(self.selection.0), self.paths.len());
        let heading = match chosen {
            Some(_) => format!("Saved games · number {} of {count}", self.selection.0 + 1),
            None => "Saved games".to_owned(),
        };
        let Some(frame) = FormFrame::draw(canvas, &heading) else { return };
        let mut rows = Vec::new();
        for game in self.selection.page(count, frame.body).filter_map(|index| self.game(index)) {
            let (date, text) = columns(game);
            // A narrow window gives the time of day to the scores.
            let day = date.rsplit_once(' ').map_or(date.as_str(), |(day, _)| day);
            let (date, column) =
                if frame.text().width >= 60 { (date.as_str(), 14) } else { (day, 8) };
            rows.push(
                TextRow::new().styled(date, canvas.palette.pencil()).tab_to(column).plain(text),
            );
        }
        self.selection.draw_page(canvas, frame.body, count, rows);
        match chosen {
            None => frame.note(canvas, "None yet. Every game is saved here as it is played.", None),
            Some(Ok(game)) => frame.note(canvas, &game.path.display().to_string(), None),
            Some(Err(error)) => canvas.notice(&format!("Mend or delete {error}")),
        }
    }

    fn question(&self, command: Command, _: &Context) -> Option<String> {
        match command {
            Command::DeleteGame if self.can_play_here() => {
                Some(DELETE_WITH_TABLE_QUESTION.to_owned())
            }
            Command::DeleteGame => Some(DELETE_QUESTION.to_owned()),
            Command::PlayHere => Some(PLAY_HERE_QUESTION.to_owned()),
            _ => None,
        }
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        if command == Command::DeleteGame {
            delete(&self.paths[self.selection.0], context)?;
            self.paths.remove(self.selection.0);
        }
        self.selection.follow(command, self.paths.len());
        self.read_nearby_games();
        let Some(game) = self.chosen() else { return Ok(Next::Stay) };
        match command {
            Command::Enter | Command::Pick(_) => open(game, context),
            Command::Replay => Ok(Next::Open(Destination::Replay(Box::new(game.record.clone())))),
            Command::PlayHere => {
                let launch =
                    Launch::without_table(context.home()?, &game.path).map_err(sentence)?;
                Ok(Next::Replace(Destination::Game(launch)))
            }
            _ => Ok(Next::Stay),
        }
    }
}
