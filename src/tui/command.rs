//! What a key or the mouse asks for, and which of those a screen offers.

use tui_input::InputRequest;

use super::board::pointing::Spot;
use crate::engine::Line;

/// The keymap says what those with keys do. The rest come from text and the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Left,
    Up,
    Down,
    Right,
    Earlier,
    Later,
    First,
    Last,
    Tab,
    Enter,
    Back,
    Leave,
    Help,
    Yes,
    No,
    Quit,
    Suspend,
    Repaint,

    Take,
    TypeLine,
    Undo,
    Redo,
    Hint,
    Chains,
    Why,
    Terms,
    Review,
    Analyse,
    Rematch,
    NewGame,
    Finish,
    Resign,
    Pause,
    Chat,
    Seats,
    StartBot,
    Settings,
    Picture,

    Save,
    NextVariation,
    Remove,
    EditPosition,
    SwapTurn,
    SwapBox,
    Smaller,
    Larger,
    Narrower,
    Wider,
    Shorter,
    Taller,

    CopyLink,
    ShowHostKey,
    FreeSeat,
    CoverSeat,
    AddSeat,
    Pair,
    Standings,
    CloseTable,
    SwitchChat,
    SetResult,
    SitOut,
    EndTournament,
    NewTournament,
    SaveRound,
    Replay,
    PlayHere,
    DeleteGame,
    Open(MenuEntry),

    /// A change to the text being typed, or its first letter.
    Edit(InputRequest),
    /// The mouse is over a line of the board.
    Hover(Line),
    /// A click or a drag on the board.
    Click(Spot),
    /// The mouse is over a list's item.
    Point(usize),
    /// A click on a list's item.
    Pick(usize),
    /// A click on a heading.
    OpenTab(usize),
    /// A click on an arrow beside a form's value.
    Step(usize, isize),
    /// A click on a list or a graph, to see the page after this many lines.
    ShowLines(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuEntry {
    Continue,
    Play,
    SetUp,
    Learn,
    Puzzles,
    Analyse,
    Progress,
    Host,
    Join,
    Room,
    SavedGames,
    Settings,
    Rules,
}

pub const ARROWS: [Command; 4] = [Command::Left, Command::Up, Command::Down, Command::Right];

impl Command {
    /// Whether it is only the mouse moving, which answers no question and clears no notice.
    pub fn is_mouse_motion(self) -> bool {
        matches!(self, Command::Hover(_) | Command::Point(_))
    }
}

/// Something that can be done on a screen. Its offers fill the key bar and the help, and a screen
/// is given no other command from a key.
#[derive(Clone, Debug)]
pub struct Offer {
    /// Several where they share a label, as the arrows do.
    pub commands: Vec<Command>,
    /// These two replace the keymap's own words.
    pub label: Option<&'static str>,
    pub about: Option<&'static str>,
    pub listing: Listing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    InBar,
    InHelp,
    /// Faint in the help. The screen is still given the command, and says why not.
    NotNow,
}

impl Offer {
    pub fn new(command: Command) -> Offer {
        Offer { commands: vec![command], label: None, about: None, listing: Listing::InBar }
    }

    pub fn called(command: Command, label: &'static str) -> Offer {
        Offer::group(&[command], label)
    }

    pub fn group(commands: &[Command], label: &'static str) -> Offer {
        Offer {
            commands: commands.to_vec(),
            label: Some(label),
            about: None,
            listing: Listing::InBar,
        }
    }

    pub fn explained(self, about: &'static str) -> Offer {
        Offer { about: Some(about), ..self }
    }

    pub fn only_in_help(self) -> Offer {
        self.in_bar_if(false)
    }

    pub fn in_bar_if(self, is_in_bar: bool) -> Offer {
        if self.listing == Listing::InBar && !is_in_bar {
            return Offer { listing: Listing::InHelp, ..self };
        }
        self
    }

    pub fn possible_if(self, is_possible: bool) -> Offer {
        if is_possible { self } else { Offer { listing: Listing::NotNow, ..self } }
    }

    /// What a click on it in the key bar gives.
    pub fn command(&self) -> Command {
        self.commands[self.commands.len() - 1]
    }
}

pub fn is_offered(offers: &[Offer], command: Command) -> bool {
    offers.iter().any(|offer| offer.commands.contains(&command))
}
