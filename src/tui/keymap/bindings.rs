//! Every action that a key can have: its name in the settings, its keys, where they work, and its words.

use super::Place::{self, Board, Form, List, Menu, Room, SavedGames, Seats};
use crate::tui::command::{Command, MenuEntry};

pub struct Binding {
    pub command: Command,
    /// What `settings.toml` calls it.
    pub name: &'static str,
    /// A key that works everywhere and cannot be taken away, since typing needs it or it is the way out.
    pub fixed_key: Option<&'static str>,
    /// Those that it has unless the settings give others, with spaces between.
    pub keys: &'static str,
    pub places: &'static [Place],
    /// For the key bar.
    pub label: &'static str,
    /// For the help and the manual.
    pub about: &'static str,
}

const EVERYWHERE: &[Place] = &Place::ALL;
const OFF_THE_MENU: &[Place] = &[Board, Seats, Room, SavedGames, Form, List];
const OFF_FORMS: &[Place] = &[Board, Seats, Room, SavedGames, Menu, List];
/// For an action that has only its fixed key.
const NOWHERE: &[Place] = &[];

const fn bind(
    command: Command,
    name: &'static str,
    keys: &'static str,
    places: &'static [Place],
    label: &'static str,
    about: &'static str,
) -> Binding {
    Binding { command, name, fixed_key: None, keys, places, label, about }
}

const fn menu(
    entry: MenuEntry,
    name: &'static str,
    keys: &'static str,
    label: &'static str,
) -> Binding {
    bind(Command::Open(entry), name, keys, &[Menu], label, label)
}

impl Binding {
    const fn and_always(self, key: &'static str) -> Binding {
        Binding { fixed_key: Some(key), ..self }
    }
}

pub struct Section {
    #[cfg_attr(not(test), expect(dead_code, reason = "a test writes the manual"))]
    pub title: &'static str,
    pub bindings: &'static [Binding],
}

#[rustfmt::skip]
pub const SECTIONS: &[Section] = &[
    Section { title: "Everywhere", bindings: &[
        bind(Command::Left, "left", "h", OFF_THE_MENU, "left", "Aim, step or change a value leftwards").and_always("left"),
        bind(Command::Up, "up", "k", EVERYWHERE, "up", "Aim or choose upwards").and_always("up"),
        bind(Command::Down, "down", "j", EVERYWHERE, "down", "Aim or choose downwards").and_always("down"),
        bind(Command::Right, "right", "l", OFF_THE_MENU, "right", "Aim, step or change a value rightwards").and_always("right"),
        bind(Command::Enter, "enter", "space", OFF_FORMS, "go", "Draw the aimed line, or do what the key bar says").and_always("enter"),
        bind(Command::Right, "change", "space", &[Form], "change", "In a form, change the chosen value"),
        bind(Command::Tab, "tab", "", EVERYWHERE, "next", "Turn the ghost, or go to the next row, person or address").and_always("tab"),
        bind(Command::Earlier, "earlier", ", < pageup", EVERYWHERE, "look back", "Look back a line, or go up a list"),
        bind(Command::Later, "later", ". > pagedown", EVERYWHERE, "forward", "Step on a line, or go down a list"),
        bind(Command::First, "first", "home", EVERYWHERE, "first", "Go to the first line or row"),
        bind(Command::Last, "last", "end", EVERYWHERE, "last", "Go to the last line or row"),
        bind(Command::Help, "help", "? f1", EVERYWHERE, "help", "List this screen's actions, and run one"),
        bind(Command::Back, "back", "", EVERYWHERE, "back", "Go back").and_always("esc"),
        bind(Command::Leave, "leave", "q", EVERYWHERE, "leave", "Go back, or leave; a game asks first, and is saved"),
        bind(Command::Yes, "yes", "y", EVERYWHERE, "yes", "Answer yes"),
        bind(Command::No, "no", "n", EVERYWHERE, "no", "Answer no"),
        bind(Command::Quit, "quit", "", NOWHERE, "quit", "Quit at once; every line is saved").and_always("ctrl-c"),
        bind(Command::Suspend, "suspend", "", NOWHERE, "suspend", "Suspend").and_always("ctrl-z"),
        bind(Command::Repaint, "repaint", "", NOWHERE, "repaint", "Repaint the screen").and_always("ctrl-l"),
    ] },
    Section { title: "On a board", bindings: &[
        bind(Command::Take, "take", "t", &[Board], "take", "Take boxes, up to the choice of a double-cross"),
        bind(Command::TypeLine, "type", ":", &[Board], "type", "Type a line, such as a1-b1; a to g begin one too"),
        bind(Command::Undo, "undo", "u", &[Board], "undo", "Undo your last line or change"),
        bind(Command::Redo, "redo", "ctrl-r ctrl-y", &[Board], "redo", "Redo it"),
        bind(Command::Hint, "hint", "i", &[Board], "hint", "Aim at a good line, or after a loss open a lesson"),
        bind(Command::Chains, "chains", "o", &[Board], "chains", "Show or hide the chains and safe lines"),
        bind(Command::Why, "why", "w", &[Board], "why", "Play the better and the worse line out"),
        bind(Command::Terms, "terms", "_", &[Board], "terms", "Explain the words that the coach has used"),
        bind(Command::Review, "review", "v", &[Board], "review", "Review a finished game with the coach"),
        bind(Command::Analyse, "analyse", "z", &[Board], "analyse", "Open the analysis board at this position"),
        bind(Command::Rematch, "rematch", "r", &[Board], "rematch", "Play a rematch, in which the next seat starts; guests must agree"),
        bind(Command::NewGame, "new-game", "s", &[Board, Seats], "new game", "Start another game, with other choices or from here"),
        bind(Command::Finish, "finish", "!", &[Board], "finish", "Finish a decided game, or claim the win from someone who has gone"),
        bind(Command::Resign, "resign", "x", &[Board], "resign", "Resign"),
        bind(Command::Pause, "pause", "p", &[Board], "pause", "Pause a timed or hosted game, or go on"),
        bind(Command::Chat, "chat", "m", &[Board, Seats], "chat", "Send a message to the table"),
        bind(Command::Seats, "seats", "@", &[Board, Seats], "seats", "Show the table's seats and address"),
        bind(Command::StartBot, "start-bot", "", &[Board], "start the bot", "Start a bot that has stopped"),
        bind(Command::Picture, "picture", "", &[Board], "picture", "Save the page as a picture"),
        bind(Command::Settings, "settings", "", &[Board, Seats], "settings", "Change the colours, motion and pace"),
    ] },
    Section { title: "On the analysis board", bindings: &[
        bind(Command::Save, "save", "ctrl-s", &[Board], "save", "Save the analysis"),
        bind(Command::NextVariation, "variation", ";", &[Board], "variation", "Go to the next variation"),
        bind(Command::Remove, "remove", "delete backspace", &[Board], "remove", "Remove this variation, or clear a position"),
        bind(Command::EditPosition, "edit", "#", &[Board], "edit", "Set up a position, starting from this one"),
        bind(Command::SwapTurn, "swap-turn", "/", &[Board], "turn", "In a position, change who is to draw"),
        bind(Command::SwapBox, "swap-box", "*", &[Board], "owner", "Give the box beside the ghost to the other side"),
        bind(Command::Smaller, "smaller", "-", &[Board], "smaller", "Make the page smaller both ways"),
        bind(Command::Larger, "larger", "+ =", &[Board], "larger", "Make the page larger both ways, or after a win go up a level"),
        bind(Command::Narrower, "narrower", "[", &[Board], "narrower", "Take a column of boxes away"),
        bind(Command::Wider, "wider", "]", &[Board], "wider", "Add a column of boxes"),
        bind(Command::Shorter, "shorter", "{", &[Board], "shorter", "Take a row of boxes away"),
        bind(Command::Taller, "taller", "}", &[Board], "taller", "Add a row of boxes"),
    ] },
    Section { title: "In a lobby, or among the seats", bindings: &[
        bind(Command::CopyLink, "copy-link", "c", &[Seats, Room], "copy link", "Copy the link, if the terminal allows it"),
        bind(Command::ShowHostKey, "host-key", "", &[Seats, Room], "host's key", "Show the fingerprint that ssh asks friends to accept"),
        bind(Command::FreeSeat, "free-seat", "x", &[Seats], "remove", "Remove the chosen guest, and open their seat"),
        bind(Command::CoverSeat, "cover-seat", "a", &[Seats], "computer plays", "Let the computer play for someone who is away, or stop it"),
        bind(Command::AddSeat, "add-seat", "+", &[Seats], "add seat", "Add an open seat, in the lobby or between games"),
    ] },
    Section { title: "For a room's keeper", bindings: &[
        bind(Command::Pair, "pair", "p", &[Room], "pair", "Pair everyone who is here, for the next round"),
        bind(Command::Standings, "standings", "s", &[Room], "standings", "Show the standings, or the games"),
        bind(Command::SetResult, "set-result", "r", &[Room], "result", "End the chosen game with a result, or correct it"),
        bind(Command::SitOut, "sit-out", "o", &[Room], "sit out", "Let the chosen person sit out, or play again"),
        bind(Command::CloseTable, "close-table", "x", &[Room], "close", "Close the chosen table, or remove the chosen person"),
        bind(Command::SaveRound, "save-round", "w", &[Room], "save", "Save a round's games as records"),
        bind(Command::EndTournament, "end-tournament", "e", &[Room], "end", "End the tournament, and show the podium"),
        bind(Command::NewTournament, "new-tournament", "t", &[Room], "new", "Start a new tournament, and keep this one's results"),
        bind(Command::SwitchChat, "switch-chat", "m", &[Room], "chat", "Turn chat off or on at every table"),
    ] },
    Section { title: "In Saved games", bindings: &[
        bind(Command::Replay, "replay", "r", &[SavedGames], "replay", "Replay the game from its first line"),
        bind(Command::PlayHere, "play-here", "p", &[SavedGames], "play here", "Give up a network game's table, and play on here"),
        bind(Command::DeleteGame, "delete-game", "d delete", &[SavedGames], "delete", "Delete the game"),
    ] },
    Section { title: "In the menu", bindings: &[
        menu(MenuEntry::Continue, "menu-continue", "c", "Continue"),
        menu(MenuEntry::Play, "menu-play", "p", "Play"),
        menu(MenuEntry::SetUp, "menu-set-up", "s", "Set up a game"),
        menu(MenuEntry::Learn, "menu-learn", "l", "Learn"),
        menu(MenuEntry::Puzzles, "menu-puzzles", "u", "Puzzles"),
        menu(MenuEntry::Analyse, "menu-analyse", "z", "Analyse"),
        menu(MenuEntry::Progress, "menu-progress", "g", "Progress"),
        menu(MenuEntry::Host, "menu-host", "h", "Host"),
        menu(MenuEntry::Join, "menu-join", "i", "Join"),
        menu(MenuEntry::Room, "menu-room", "r", "Open a room"),
        menu(MenuEntry::SavedGames, "menu-saved-games", "v", "Saved games"),
        menu(MenuEntry::Settings, "menu-settings", "o", "Settings"),
        menu(MenuEntry::Rules, "menu-rules", "e", "Help"),
    ] },
];

pub fn all() -> impl Iterator<Item = &'static Binding> {
    SECTIONS.iter().flat_map(|section| section.bindings)
}
