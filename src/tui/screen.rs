//! What a screen is, and where it can lead. Screens name each other only through [`Destination`].

use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use super::command::{Command, Offer};
use super::context::Context;
use super::keymap::Place;
use super::widgets::canvas::Canvas;
use super::workers::SessionHandle;
use crate::coach::{Contrast, Exercise, Rung, Task, Variations};
use crate::driver::{Invitation, JoinPlan, Launch, Room, RoomUpdate};
use crate::engine::Seat;
use crate::net::{Address, Introduction, RoomClient, TableKey};
use crate::present::sentence;
use crate::store::Parsed;
use crate::table::{Code, Name, Record, Token, View};

pub enum Destination {
    Menu,
    /// The first screen of someone who has come by SSH.
    Welcome(Arrival),
    SetUp,
    SetUpHosting,
    /// Asks what to call the person at this keyboard, and then goes on to host.
    NameTheHost,
    Game(Launch),
    /// A table at which a guest has just been given a place.
    Joined(SessionHandle, Box<View>),
    Join(JoinChoices),
    /// This machine's room, for its keeper.
    Room(Box<Room>, Receiver<RoomUpdate>),
    /// A room elsewhere, under this name.
    VisitRoom(RoomClient, Name),
    /// The same for an SSH visitor, who goes straight on to any table that they have named.
    EnterRoom(RoomClient, Name, Arrival),
    /// The same, on the way to a table of it whose link has given a seat.
    ThroughRoom(RoomClient, Name, Box<Destination>),
    /// Opens on what there is most to learn from. `reviewer` is the seat of whoever asked, if that is known.
    Review {
        record: Box<Record>,
        reviewer: Option<Seat>,
    },
    /// A review that opens on the empty page.
    Replay(Box<Record>),
    Learn(Subject),
    /// With how hard it is, if it is a drill.
    Practice(Task, Box<Exercise>, Option<Rung>),
    AnalysisMenu,
    /// `file` is where the analysis is kept, if it is one of the saved ones.
    Analysis {
        variations: Box<Variations>,
        file: Option<PathBuf>,
        notice: Option<String>,
    },
    /// For a game of two.
    PositionEditor(Box<Record>),
    PlayOn(Box<Record>),
    Why {
        contrast: Box<Contrast>,
        record: Box<Record>,
        viewer: Option<Seat>,
    },
    Progress,
    SavedGames,
    Settings,
    /// The help, on the actions of the screen that asked for it.
    Actions(Vec<Offer>, Place),
    /// The help, on the terms. Those in this text come first.
    Terms(Vec<Offer>, Place, String),
    /// The help, on the rules.
    Rules(Vec<Offer>),
}

impl Destination {
    /// After `shown` lines. `None` unless the game is between two.
    pub fn analysis(record: &Record, shown: usize) -> Option<Destination> {
        let mut variations = Box::new(Variations::new(record, Vec::new()));
        variations.show(shown);
        (record.players().len() == 2).then_some(Destination::Analysis {
            variations,
            file: None,
            notice: None,
        })
    }

    /// At the end of its main variation, with any notes about its file.
    pub fn analysis_of(parsed: Parsed, file: Option<PathBuf>) -> Option<Destination> {
        let notice = parsed.notes.first().map(sentence);
        let variations = Box::new(Variations::new(&parsed.record, parsed.variations));
        (parsed.record.players().len() == 2).then_some(Destination::Analysis {
            variations,
            file,
            notice,
        })
    }

    pub fn why(contrast: &Contrast, record: &Record, viewer: Option<Seat>) -> Destination {
        Destination::Why {
            contrast: Box::new(contrast.clone()),
            record: Box::new(record.clone()),
            viewer,
        }
    }

    /// For whoever last set up a game here. The error is a sentence.
    pub fn practice(task: Task, context: &Context) -> Result<Destination, String> {
        let rung = task.rung_for(&context.learner());
        let exercise =
            context.user.exercise(task.clone(), rung).ok_or("That could not be set up")?;
        Ok(Destination::Practice(task, Box::new(exercise), rung))
    }
}

/// What an SSH visitor's command has said.
#[derive(Clone)]
pub struct Arrival {
    /// What stood before the `@`, unless that was a key or a pass.
    pub login: Option<String>,
    pub table: Option<TableKey>,
    /// How to come back, for someone who has no key.
    pub way_back: Option<String>,
}

/// What is known before the Join screen opens. The rest is asked for.
#[derive(Default)]
pub struct JoinChoices {
    pub address: Option<Address>,
    pub name: Option<Name>,
    pub code: Option<Code>,
    pub watch: bool,
    pub copy: Option<PathBuf>,
    /// For a table in a room that this terminal has just opened.
    pub invitation: Option<Invitation>,
    /// That of a seat which a room has kept.
    pub token: Option<Token>,
    /// Whether the screen of the table's room is open already.
    pub is_from_room: bool,
}

impl From<JoinPlan> for JoinChoices {
    fn from(plan: JoinPlan) -> JoinChoices {
        let Introduction { name, code, watch } = plan.introduction;
        JoinChoices {
            address: Some(plan.address),
            name: Some(name),
            code,
            watch,
            copy: plan.copy,
            invitation: plan.invitation,
            token: plan.token,
            is_from_room: false,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Lessons,
    Puzzles,
}

/// What the letter keys are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Letters {
    Commands,
    /// The start of some text, as on a row that holds a name. The other keys are commands.
    StartText,
    Text,
    /// Commands, but digits and Backspace edit a number.
    CommandsAndDigits,
}

impl Letters {
    pub fn text_if(is_typing: bool) -> Letters {
        if is_typing { Letters::Text } else { Letters::Commands }
    }
}

pub enum Next {
    Stay,
    /// Opens a screen over this one.
    Open(Destination),
    /// Opens a screen in place of this one.
    Replace(Destination),
    Close,
    /// Gives a command to the screen under this one.
    CloseAndRun(Command),
}

/// Where a command leads, or the sentence that says why it did nothing.
pub type Outcome = Result<Next, String>;

pub trait Screen {
    /// Which of the keymap's keys work here.
    fn place(&self) -> Place {
        Place::List
    }

    fn letters(&self) -> Letters {
        Letters::Commands
    }

    /// In the order of the key bar. Esc and `q` close the screen, unless it offers [`Command::Back`].
    fn offers(&self, context: &Context) -> Vec<Offer>;

    /// All but the key bar, and any notice or question.
    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// What must be answered with a yes before this command is carried out.
    fn question(&self, _: Command, _: &Context) -> Option<String> {
        None
    }

    /// Whether this command is for a page that has yet to come. It is given again once the screen
    /// is no longer waiting.
    fn puts_off(&mut self, _: Command) -> bool {
        false
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome;

    /// `None` if it wants a paste as typed text, on one row.
    fn take_paste(&mut self, _text: &str, _: &mut Context) -> Option<Outcome> {
        None
    }

    /// Takes in news from its workers, also while it is covered.
    fn poll(&mut self, _: &mut Context) {}

    /// Where that news leads, once it is on top.
    fn next_screen(&mut self) -> Next {
        Next::Stay
    }

    /// When it next needs to be drawn even if nothing happens.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Whether something has just happened here that is worth closing the screens over it for.
    fn take_recall(&mut self, _is_covered: bool) -> bool {
        false
    }

    /// What must not be missed while other screens cover this one.
    fn reminder(&self, _: &Context) -> Option<String> {
        None
    }

    /// Whether input should be held back until its workers have answered.
    fn is_waiting(&self) -> bool {
        false
    }

    /// Whether news is sure to come at once, with nothing to show until it does.
    fn is_about_to_change(&self) -> bool {
        false
    }

    /// The screen over it has closed.
    fn on_return(&mut self, _: &Context) {}

    fn close(self: Box<Self>, _: &mut Context) {}
}
