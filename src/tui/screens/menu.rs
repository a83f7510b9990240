//! The first screen.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::driver::{Launch, Room, RoomPlan};
use crate::engine::Grid;
use crate::present::{score_list, sentence, size_text};
use crate::store::{
    FileError, Problem, SavedGame, Search, load_progress, unfinished_games, with_matched_levels,
};
use crate::table::{Ink, Kind, Player, Setup};
use crate::tui::board::geometry::Geometry;
use crate::tui::board::look::Claim;
use crate::tui::board::motion::Motion;
use crate::tui::board::view::BoardView;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, HelpTopic, JoinChoices, Next, Screen, Subject};
use crate::tui::widgets::area::{after, below};
use crate::tui::widgets::canvas::{Canvas, HELP_KEY};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::Selection;

/// From this size of window on, the logo is large.
const LARGE: Size = Size::new(100, 32);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Continue,
    Play,
    NewGame,
    Learn,
    Puzzles,
    Analyse,
    Progress,
    Host,
    Join,
    Room,
    SavedGames,
    Settings,
    Help,
    Quit,
}

pub struct Menu {
    unfinished: Option<SavedGame>,
    /// What Play would start.
    next_game: Setup,
    is_newcomer: bool,
    selection: Selection,
    /// Why a later game than `unfinished` is not offered.
    hint: &'static str,
    warning: Option<String>,
}

impl Menu {
    pub fn new(context: &Context) -> Menu {
        let is_newcomer =
            load_progress(&context.home).is_ok_and(|progress| progress.lessons_done.is_empty());
        let selection = Selection::default();
        let next_game = with_matched_levels(&context.home, &context.settings.setup());
        let mut menu =
            Menu { unfinished: None, next_game, is_newcomer, selection, hint: "", warning: None };
        for game in unfinished_games(&context.home, Search::Quick) {
            match game {
                Ok(game) if game.is_blank() => {}
                Ok(game) => {
                    menu.unfinished = Some(game);
                    break;
                }
                Err(error) => menu.pass_over(&error),
            }
        }
        menu
    }

    fn pass_over(&mut self, error: &FileError) {
        match error.problem {
            Problem::InUse => {}
            Problem::TableClosed => self.hint = "The game whose table closed is in Saved games.",
            Problem::OnlyWatched => self.hint = "The game that you watched is in Saved games.",
            _ => {
                self.warning.get_or_insert_with(|| {
                    format!("A saved game cannot be opened. Mend it, or delete it in Saved games. {error}")
                });
            }
        }
    }

    fn entries(&self) -> Vec<Entry> {
        let always = [
            Entry::Play,
            Entry::NewGame,
            Entry::Learn,
            Entry::Puzzles,
            Entry::Analyse,
            Entry::Progress,
            Entry::Host,
            Entry::Join,
            Entry::Room,
            Entry::SavedGames,
            Entry::Settings,
            Entry::Help,
            Entry::Quit,
        ];
        self.unfinished.iter().map(|_| Entry::Continue).chain(always).collect()
    }

    fn words(&self, entry: Entry, is_wide: bool) -> (&'static str, String) {
        match entry {
            Entry::Continue => {
                let record = self.unfinished.as_ref().map(|game| &game.record);
                let about = record.map(|record| {
                    format!("{} · {}", size_text(record.game().grid()), score_list(record))
                });
                ("Continue", about.unwrap_or_default())
            }
            Entry::Play => ("Play", describe(&self.next_game, is_wide)),
            Entry::NewGame => ("Set up a game", "size, players and levels".to_owned()),
            Entry::Learn if self.is_newcomer => ("Learn", "new here? Start with this".to_owned()),
            Entry::Learn => ("Learn", "chains, the double-cross and more".to_owned()),
            Entry::Puzzles => ("Puzzles", "today's, and plenty more".to_owned()),
            Entry::Analyse => ("Analyse", "any position, with proofs".to_owned()),
            Entry::Progress => ("Progress", "your level, results and mistakes".to_owned()),
            Entry::Host => ("Host", "invite friends nearby to play".to_owned()),
            Entry::Join => ("Join", "take a seat at a friend's table".to_owned()),
            Entry::Room => ("Open a room", "many tables, for a class or a club".to_owned()),
            Entry::SavedGames => ("Saved games", "continue, review or delete one".to_owned()),
            Entry::Settings => ("Settings", "colours, motion and pace".to_owned()),
            Entry::Help => ("Help", "rules, keys and strategy".to_owned()),
            Entry::Quit => ("Quit", String::new()),
        }
    }

    fn choose(&mut self, context: &Context) -> Next {
        let started = match (self.entries()[self.selection.0], &self.unfinished) {
            (Entry::Continue, Some(game)) => Launch::resume(&context.home, &game.path),
            (Entry::Continue | Entry::Play, _) => {
                Launch::local(&context.home, &context.next_setup(), None)
            }
            (Entry::NewGame, _) => return Next::Open(Destination::SetUp),
            (Entry::Learn, _) => return Next::Open(Destination::Learn(Subject::Lessons)),
            (Entry::Puzzles, _) => return Next::Open(Destination::Learn(Subject::Puzzles)),
            (Entry::Analyse, _) => return Next::Open(Destination::AnalysisMenu),
            (Entry::Progress, _) => return Next::Open(Destination::Progress),
            (Entry::Host, _) => return Next::Open(Destination::SetUpHosting),
            (Entry::Join, _) => return Next::Open(Destination::Join(JoinChoices::default())),
            (Entry::Room, _) => {
                let plan = RoomPlan { bind: context.bind, ..RoomPlan::default() };
                match Room::open(&context.home, plan, context.session_options()) {
                    Ok(room) => return Next::Open(Destination::Room(Box::new(room))),
                    Err(error) => Err(error),
                }
            }
            (Entry::SavedGames, _) => return Next::Open(Destination::SavedGames),
            (Entry::Settings, _) => return Next::Open(Destination::Settings),
            (Entry::Help, _) => return Next::Open(Destination::Help(HelpTopic::Rules)),
            (Entry::Quit, _) => return Next::Close,
        };
        match started {
            Ok(launch) => return Next::Open(Destination::Game(launch)),
            Err(error) => self.warning = Some(sentence(error)),
        }
        Next::Stay
    }
}

fn describe(setup: &Setup, is_wide: bool) -> String {
    let name = |player: &Player| match player.kind {
        Kind::Computer(_) if setup.entrants.len() == 2 && is_wide => {
            format!("the computer ({})", player.name)
        }
        Kind::Matched(_) if setup.entrants.len() == 2 => format!("Match me ({})", player.name),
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

/// The program's name, claimed a box at a time. Returns the room that is left below.
fn draw_logo(canvas: &mut Canvas, area: Rect, scale: u16) -> Rect {
    let Some(grid) = Grid::new(4, 1) else { return area };
    let claims = grid.squares().iter().zip(Ink::ALL).zip("DOTS".chars());
    let claims = claims.map(|((square, ink), mark)| Claim { square, ink, mark }).collect();
    let board = Geometry::at(grid, scale, after(area, 2).as_position());
    BoardView { drawn: grid.lines(), claims, newest: Vec::new() }.draw_game(
        canvas,
        &board,
        &Motion::default(),
    );
    let words = below(after(area, board.paper.width + 6), scale.saturating_sub(1) / 2);
    canvas.write(words, "Dots and Boxes", Style::new().bold());
    let pitch = "Join two dots. Close a box to claim it, and draw again.";
    canvas.paragraph(
        Rect { width: words.width.min(32), ..below(words, 1) },
        pitch,
        canvas.palette.pencil(),
    );
    below(area, board.paper.height)
}

impl Screen for Menu {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let keys = [
            ("↑↓", "choose", None),
            ("Enter", "go", Some(Command::Enter)),
            HELP_KEY,
            ("q", "quit", Some(Command::Leave)),
        ];
        let is_large = canvas.area().width >= LARGE.width && canvas.area().height >= LARGE.height;
        let size = if is_large { LARGE } else { Size::ZERO };
        let Some(frame) = FormFrame::draw_with_size(canvas, size, "", &keys) else { return };
        let entries = self.entries();
        let room = Rect { y: frame.paper.y, height: frame.note.y - frame.paper.y, ..frame.body };
        // The rows that the entries and the two gaps between their groups leave over.
        let list = match room.height.saturating_sub(entries.len() as u16 + 2) {
            _ if is_large => below(draw_logo(canvas, below(room, 2), 7), 2),
            6.. => below(draw_logo(canvas, below(room, 1), 3), 1),
            5 => below(draw_logo(canvas, room, 3), 1),
            2.. => below(draw_logo(canvas, room, 2), 1),
            1 => draw_logo(canvas, room, 2),
            0 => {
                canvas.write(after(room, 2), "Dots and Boxes", Style::new().bold());
                below(room, 2)
            }
        };
        let gap = u16::from(usize::from(list.height) >= entries.len() + 2);
        let mut area = list;
        for (index, &entry) in entries.iter().enumerate() {
            let (label, about) = self.words(entry, area.width >= 64);
            area =
                below(area, if matches!(entry, Entry::Host | Entry::SavedGames) { gap } else { 0 });
            let room = self.selection.item(canvas, area, index);
            area = below(area, 1);
            canvas.write(room, label, Style::new().bold());
            canvas.write(after(room, 17), &about, canvas.palette.pencil());
        }
        let warnings: Vec<&str> =
            self.warning.iter().chain(&context.settings_trouble).map(String::as_str).collect();
        frame.note(
            canvas,
            self.hint,
            Some(&warnings.join("\n")[..]).filter(|text| !text.is_empty()),
        );
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        self.selection.follow(command, self.entries().len());
        match command {
            Command::Enter | Command::Space | Command::Pick(_) => self.choose(context),
            Command::Leave => Next::Close,
            _ => Next::Stay,
        }
    }

    fn on_return(&mut self, context: &Context) {
        let left_at = self.entries()[self.selection.0];
        *self = Menu::new(context);
        let place = self.entries().iter().position(|&entry| entry == left_at);
        self.selection = Selection(place.unwrap_or(0));
    }
}
