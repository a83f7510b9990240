//! The first screen.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::history::History;
use super::settings::SettingsForm;
use super::setup::SetupForm;
use super::{Help, Join, JoinChoices, Next, School, Screen, Subject, launched};
use crate::driver::Launch;
use crate::engine::Grid;
use crate::store::{Problem, Progress, SavedGame, latest_unfinished, saved_games};
use crate::table::{Ink, Kind, Player, Setup};
use crate::tui::app::Context;
use crate::tui::canvas::{Canvas, HELP_KEY, after, below, row};
use crate::tui::card::{Card, Choice};
use crate::tui::command::Command;
use crate::tui::geometry::Geometry;
use crate::tui::panel::size_text;
use crate::tui::sheet::Sheet;

/// How far back to look for a game to continue, so that a long history does not slow the start.
const RECENT_GAMES: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Continue,
    Play,
    NewGame,
    Learn,
    Puzzles,
    Host,
    Join,
    SavedGames,
    Settings,
    Help,
    Quit,
}

pub struct Menu {
    unfinished: Option<SavedGame>,
    is_newcomer: bool,
    choice: Choice,
    warning: Option<String>,
}

impl Menu {
    pub fn new(context: &Context) -> Menu {
        let games = saved_games(&context.home).take(RECENT_GAMES);
        let begun = games.filter(|game| game.as_ref().map_or(true, |game| game.record.len() > 0));
        let (unfinished, passed_over) = latest_unfinished(&context.home, begun);
        let damaged = passed_over.iter().find(|error| !matches!(error.problem, Problem::InUse));
        let warning =
            damaged.map(|error| format!("A saved game cannot be opened. Mend or delete {error}"));
        let is_newcomer =
            Progress::load(&context.home).is_ok_and(|progress| progress.lessons_done.is_empty());
        Menu { unfinished, is_newcomer, choice: Choice::default(), warning }
    }

    fn entries(&self) -> Vec<Entry> {
        let always = [
            Entry::Play,
            Entry::NewGame,
            Entry::Learn,
            Entry::Puzzles,
            Entry::Host,
            Entry::Join,
            Entry::SavedGames,
            Entry::Settings,
            Entry::Help,
            Entry::Quit,
        ];
        self.unfinished.iter().map(|_| Entry::Continue).chain(always).collect()
    }

    fn words(&self, entry: Entry, context: &Context) -> (&'static str, String) {
        match entry {
            Entry::Continue => {
                let record = self.unfinished.as_ref().map(|game| &game.record);
                let about = record.map(|record| {
                    format!("{} · {}", size_text(record.game().grid()), record.score_line())
                });
                ("Continue", about.unwrap_or_default())
            }
            Entry::Play => ("Play", describe(&context.settings.setup())),
            Entry::NewGame => ("Set up a game", "size, players and levels".to_owned()),
            Entry::Learn if self.is_newcomer => {
                ("Learn", "new here? The first lesson takes a minute".to_owned())
            }
            Entry::Learn => ("Learn", "chains, the double-cross and more".to_owned()),
            Entry::Puzzles => ("Puzzles", "today's, and more without end".to_owned()),
            Entry::Host => ("Host", "open a table for phones and terminals nearby".to_owned()),
            Entry::Join => ("Join", "take a seat at a friend's table".to_owned()),
            Entry::SavedGames => ("Saved games", "go on with one, or review it".to_owned()),
            Entry::Settings => ("Settings", "colours, pace, second press".to_owned()),
            Entry::Help => ("Help", "rules, keys and strategy".to_owned()),
            Entry::Quit => ("Quit", String::new()),
        }
    }

    fn choose(&mut self, context: &Context) -> Next {
        let started = match (self.entries()[self.choice.0], &self.unfinished) {
            (Entry::Continue, Some(game)) => Launch::resume(&context.home, &game.path),
            (Entry::Continue | Entry::Play, _) => {
                Launch::local(&context.home, &context.settings.setup(), None)
            }
            (Entry::NewGame, _) => return Next::open(SetupForm::new(context)),
            (Entry::Learn, _) => return Next::open(School::new(Subject::Lessons, context)),
            (Entry::Puzzles, _) => return Next::open(School::new(Subject::Puzzles, context)),
            (Entry::Host, _) => return Next::open(SetupForm::for_hosting(context)),
            (Entry::Join, _) => return Next::open(Join::new(JoinChoices::default(), context)),
            (Entry::SavedGames, _) => return Next::open(History::new(context)),
            (Entry::Settings, _) => return Next::open(SettingsForm::default()),
            (Entry::Help, _) => return Next::open(Help::at_rules()),
            (Entry::Quit, _) => return Next::Close,
        };
        launched(started, context).map(Next::Open).unwrap_or_else(|cause| {
            self.warning = Some(cause);
            Next::Stay
        })
    }
}

fn describe(setup: &Setup) -> String {
    let name = |player: &Player| match player.kind {
        Kind::Computer(_) if setup.entrants.len() == 2 => format!("the computer ({})", player.name),
        _ => player.name.to_string(),
    };
    let names: Vec<String> = setup.players().iter().map(name).collect();
    let quick = if setup.quick { " quick" } else { "" };
    format!(
        "{}{quick} · {}",
        size_text(setup.grid),
        names.join(if names.len() == 2 { " against " } else { ", " })
    )
}

/// The program's name, claimed a box at a time.
fn draw_logo(canvas: &mut Canvas, area: Rect) {
    let Some(grid) = Grid::new(4, 1) else { return };
    let claims = grid.squares().iter().zip(Ink::ALL).zip("DOTS".chars());
    let claims = claims.map(|((square, ink), letter)| (square, ink, letter)).collect();
    let page = Geometry::new(grid, 2, Rect { width: 27, ..area });
    Sheet { drawn: grid.lines(), claims, recent: Vec::new() }.draw_ink(canvas, &page);
    let words = after(area, 27);
    canvas.write(row(words, 1), "Dots and Boxes", Style::new().bold());
    let pitch = "Join two dots. Close a box to claim it, and draw again.";
    canvas.paragraph(
        Rect { width: words.width.min(32), ..below(words, 2) },
        pitch,
        canvas.palette.pencil(),
    );
}

impl Screen for Menu {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let keys = [
            ("↑↓", "choose", None),
            ("Enter", "go", Some(Command::Enter)),
            HELP_KEY,
            ("q", "quit", Some(Command::Leave)),
        ];
        let Some(card) = Card::draw(canvas, "", &keys) else { return };
        draw_logo(canvas, Rect { height: 5, ..card.paper });
        let entries = self.entries();
        let list = below(card.body, 2 + u16::from(card.body.height > 13));
        let gap = u16::from(usize::from(list.height) >= entries.len() + 2);
        let mut area = list;
        for (index, &entry) in entries.iter().enumerate() {
            let (label, about) = self.words(entry, context);
            area =
                below(area, if matches!(entry, Entry::Host | Entry::SavedGames) { gap } else { 0 });
            let room = self.choice.item(canvas, area, index);
            area = below(area, 1);
            canvas.write(room, label, Style::new().bold());
            canvas.write(after(room, 17), &about, canvas.palette.pencil());
        }
        let warnings: Vec<&str> =
            self.warning.iter().chain(&context.settings_trouble).map(String::as_str).collect();
        card.note(canvas, "", Some(&warnings.join("\n")[..]).filter(|text| !text.is_empty()));
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        self.choice.follow(command, self.entries().len());
        match command {
            Command::Enter | Command::Space | Command::Pick(_) => self.choose(context),
            Command::Leave => Next::Close,
            _ => Next::Stay,
        }
    }

    fn uncovered(&mut self, context: &Context) {
        *self = Menu::new(context);
    }
}
