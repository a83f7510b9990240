//! The first screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;

use crate::driver::{Launch, Room, RoomPlan};
use crate::engine::Grid;
use crate::present::{score_list, sentence, size_text};
use crate::store::{
    FileError, Home, Problem, SavedGame, load_progress, unfinished_games, with_matched_levels,
};
use crate::table::{Ink, Kind, Player, Setup};
use crate::tui::board::look::Claim;
use crate::tui::board::view::Board;
use crate::tui::command::{Command, MenuEntry, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Destination, JoinChoices, Next, Outcome, Screen, Subject};
use crate::tui::widgets::canvas::{Canvas, indented, take_rows};
use crate::tui::widgets::form_frame::{FormFrame, POINTER_COLUMNS};
use crate::tui::widgets::selection::{Selection, entry};
use crate::tui::widgets::text_row::{TextRow, width, wrapped};

/// From this size of window on, the logo is large.
const LARGE: Size = Size::new(100, 32);

/// The rows after Continue, which is there only if a game is unfinished. Quit comes last.
const ENTRIES: [MenuEntry; 12] = [
    MenuEntry::Play,
    MenuEntry::SetUp,
    MenuEntry::Learn,
    MenuEntry::Puzzles,
    MenuEntry::Analyse,
    MenuEntry::Progress,
    MenuEntry::Host,
    MenuEntry::Join,
    MenuEntry::Room,
    MenuEntry::SavedGames,
    MenuEntry::Settings,
    MenuEntry::Rules,
];

pub struct Menu {
    home: Home,
    unfinished: Option<SavedGame>,
    /// What Play would start.
    next_game: Setup,
    is_newcomer: bool,
    selection: Selection,
    /// Why a later game than `unfinished` is not offered.
    hint: &'static str,
    warning: Option<String>,
    /// The warnings that were showing when a key was last pressed. They may cover rows, so they then go.
    warnings_read: String,
}

impl Menu {
    pub fn new(home: &Home, context: &Context) -> Menu {
        let is_newcomer =
            load_progress(home).is_ok_and(|progress| progress.lessons_done.is_empty());
        let next_game = with_matched_levels(home, &context.settings.setup());
        let mut menu = Menu {
            home: home.clone(),
            unfinished: None,
            next_game,
            is_newcomer,
            selection: Selection::default(),
            hint: "",
            warning: None,
            warnings_read: String::new(),
        };
        for game in unfinished_games(home) {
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

    fn warnings(&self, context: &Context) -> String {
        let warnings = self.warning.clone().into_iter().chain(context.settings_warning());
        warnings.collect::<Vec<_>>().join("\n")
    }

    fn rows(&self) -> Vec<Offer> {
        let entries = self.unfinished.iter().map(|_| MenuEntry::Continue).chain(ENTRIES);
        let rows = entries.map(|entry| Offer::new(Command::Open(entry)));
        rows.chain([Offer::called(Command::Leave, "Quit")]).collect()
    }

    fn about(&self, command: Command, is_wide: bool) -> String {
        let Command::Open(entry) = command else { return String::new() };
        let about = match entry {
            MenuEntry::Continue if let Some(SavedGame { record, .. }) = &self.unfinished => {
                return format!("{} · {}", size_text(record.game().grid()), score_list(record));
            }
            MenuEntry::Continue | MenuEntry::Play => return describe(&self.next_game, is_wide),
            MenuEntry::SetUp => "size, players and levels",
            MenuEntry::Learn if self.is_newcomer => "new here? Start with this",
            MenuEntry::Learn => "chains, the double-cross and more",
            MenuEntry::Puzzles => "today's, and drills on each idea",
            MenuEntry::Analyse => "any position, with proofs",
            MenuEntry::Progress => "your level, results and mistakes",
            MenuEntry::Host => "invite friends nearby to play",
            MenuEntry::Join => "take a seat at a friend's table",
            MenuEntry::Room => "many tables, for a class",
            MenuEntry::SavedGames => "continue, review or delete one",
            MenuEntry::Settings => "colours, motion and pace",
            MenuEntry::Rules => "rules, keys and strategy",
        };
        about.to_owned()
    }

    fn destination(&self, entry: MenuEntry, context: &Context) -> Result<Destination, String> {
        let home = &self.home;
        Ok(match entry {
            MenuEntry::Continue if let Some(game) = &self.unfinished => {
                Destination::Game(Launch::resume(home, &game.path).map_err(sentence)?)
            }
            MenuEntry::Continue | MenuEntry::Play => Destination::Game(
                Launch::local(home, &context.next_setup(), None).map_err(sentence)?,
            ),
            MenuEntry::SetUp => Destination::SetUp,
            MenuEntry::Learn => Destination::Learn(Subject::Lessons),
            MenuEntry::Puzzles => Destination::Learn(Subject::Puzzles),
            MenuEntry::Analyse => Destination::AnalysisMenu,
            MenuEntry::Progress => Destination::Progress,
            MenuEntry::Host if context.settings.guest_name().is_none() => Destination::NameTheHost,
            MenuEntry::Host => Destination::SetUpHosting,
            MenuEntry::Join => Destination::Join(JoinChoices::default()),
            MenuEntry::Room => {
                let plan = RoomPlan { bind: context.bind, ..RoomPlan::default() };
                let (room, updates) =
                    Room::open(home, plan, context.session_options()).map_err(sentence)?;
                Destination::Room(Box::new(room), updates)
            }
            MenuEntry::SavedGames => Destination::SavedGames,
            MenuEntry::Settings => Destination::Settings,
            MenuEntry::Rules => Destination::Rules(self.rows()),
        })
    }
}

pub(super) fn describe(setup: &Setup, is_wide: bool) -> String {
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

/// The program's name, claimed a box at a time. It takes its room from the top of `area`.
fn draw_logo(canvas: &mut Canvas, area: &mut Rect, scale: u16) {
    let Some(grid) = Grid::new(4, 1) else { return };
    let whole = indented(take_rows(area, scale + 1), POINTER_COLUMNS);
    let [logo, words] =
        whole.layout(&Layout::horizontal([Length(8 * scale + 1), Fill(1)]).spacing(4));
    let claims = grid.squares().iter().zip(Ink::ALL).zip("DOTS".chars());
    let claims = claims.map(|((square, ink), mark)| Claim { square, ink, mark }).collect();
    canvas.render(Board::ornament(grid, grid.lines(), claims, canvas.palette), logo);
    let pitch = "Join two dots. Close a box to claim it, and draw again.";
    let mut rows = vec![TextRow::new(); usize::from((scale - 1) / 2)];
    rows.push(TextRow::new().bold("Dots and Boxes"));
    rows.extend(wrapped(pitch, canvas.palette.pencil(), words.width.min(32)));
    canvas.rows(words, rows);
}

impl Screen for Menu {
    fn place(&self) -> Place {
        Place::Menu
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let mut own =
            vec![Offer::called(Command::Enter, "go"), Offer::called(Command::Leave, "quit")];
        own.extend(self.rows().into_iter().map(Offer::only_in_help));
        if self.unfinished.is_none() {
            own.push(Offer::new(Command::Open(MenuEntry::Continue)).possible_if(false));
        }
        Selection::offers_with(own)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let is_large = canvas.area().width >= LARGE.width && canvas.area().height >= LARGE.height;
        let size = if is_large { LARGE } else { Size::ZERO };
        let Some(frame) = FormFrame::draw_with_size(canvas, size, "") else { return };
        let offers = self.rows();
        let mut area = frame.body.union(Rect { y: frame.paper.y, ..frame.body });
        // The rows that the entries and the two gaps between their groups leave over.
        let (above, scale, below) = match area.height.saturating_sub(offers.len() as u16 + 2) {
            _ if is_large => (2, Some(7), 2),
            6.. => (1, Some(3), 1),
            5 => (0, Some(3), 1),
            2.. => (0, Some(2), 1),
            1 => (0, Some(2), 0),
            0 => (0, None, 1),
        };
        take_rows(&mut area, above);
        match scale {
            Some(scale) => draw_logo(canvas, &mut area, scale),
            None => {
                let title = indented(take_rows(&mut area, 1), POINTER_COLUMNS);
                canvas.paragraph(title, "Dots and Boxes", Style::new().bold());
            }
        }
        take_rows(&mut area, below);

        let (keymap, palette) = (canvas.keymap, canvas.palette);
        let keys_width = offers.iter().map(|offer| width(&keymap.short_keys(offer))).max();
        let mut rows = Vec::new();
        for offer in &offers {
            let about = self.about(offer.command(), area.width >= 67);
            let starts_group =
                matches!(offer.command(), Command::Open(MenuEntry::Host | MenuEntry::SavedGames));
            let row = TextRow::new()
                .styled(keymap.short_keys(offer), palette.pencil())
                .tab_to(keys_width.unwrap_or(0) + 2)
                .then(entry(palette, keymap.label(offer), 16, &about));
            rows.push(row.starting_a_group_if(starts_group));
        }
        self.selection.draw(canvas, area, rows);
        let warnings = self.warnings(context);
        let is_news = !warnings.is_empty() && warnings != self.warnings_read;
        frame.note(canvas, self.hint, is_news.then_some(&warnings));
    }

    /// One Esc too many, on the way out of something else, must not end the evening's tally.
    fn question(&self, command: Command, _: &Context) -> Option<String> {
        (command == Command::Back).then(|| "Quit dots?".to_owned())
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        if !command.is_mouse_motion() {
            self.warnings_read = self.warnings(context);
        }
        let rows = self.rows();
        self.selection.follow(command, rows.len());
        match rows.iter().position(|row| row.command() == command) {
            Some(index) => self.selection = Selection(index),
            None if matches!(command, Command::Enter | Command::Pick(_)) => {}
            None if command == Command::Open(MenuEntry::Continue) => {
                return Err("There is no unfinished game to continue".to_owned());
            }
            None => return Ok(Next::Stay),
        }
        match rows[self.selection.0].command() {
            Command::Open(entry) => self.destination(entry, context).map(Next::Open),
            _ => Ok(Next::Close),
        }
    }

    fn on_return(&mut self, context: &Context) {
        let left_at = self.rows()[self.selection.0].command();
        let warnings_read = std::mem::take(&mut self.warnings_read);
        *self = Menu { warnings_read, ..Menu::new(&self.home, context) };
        let place = self.rows().iter().position(|row| row.command() == left_at);
        self.selection = Selection(place.unwrap_or(0));
    }
}
