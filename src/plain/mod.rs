//! The front end of rows in and rows out, for screen readers, pipes and scripts.

mod narrator;
mod page;
mod rows;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use narrator::Narrator;
pub use page::page_text;
pub use rows::read_row;

use crate::driver::{Launch, Session, Update};
use crate::engine::{Line, LineSet};
use crate::table::{Request, View};

const HELP: &str = "\
Type a line as its two dots, like a1-b1; a1 is the bottom left. Or type a word:
  take    claim a box that is on offer     page    print the page
  safe    list the safe lines              open    list the open lines
  score   say the scores                   finish  end a decided game at once
  undo    take back your last line         redo    draw it again
  help    print this                       quit    save and leave";

enum Wake {
    Update(Update),
    /// A row of input, or `None` at its end.
    Row(Option<String>),
}

/// What the loop is waiting for, besides news of the game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaiting {
    Turn,
    Row,
    Answer,
}

pub fn run(launch: Launch) -> io::Result<()> {
    let (wakes, events) = mpsc::channel();
    let ask_for_row = spawn_reader(wakes.clone());
    let session = Session::start(launch, Duration::ZERO, move |update| {
        drop(wakes.send(Wake::Update(update)))
    });
    let mut game =
        Plain { session, narrator: Narrator::default(), view: None, awaiting: Awaiting::Turn };
    let mut play = || {
        for wake in &events {
            if !game.handle(wake)? {
                break;
            }
            if game.prompt()? {
                let _ = ask_for_row.send(());
            }
        }
        io::Result::Ok(())
    };
    let played = play();
    let parting = game.session.close(true);
    played?;
    match parting.filter(|parting| !parting.record.is_over()).and_then(|parting| parting.farewell())
    {
        Some(farewell) => narrator::say(&farewell),
        None => Ok(()),
    }
}

/// Reads one row each time it is asked, on a thread of its own so that waiting holds nothing up.
fn spawn_reader(wakes: Sender<Wake>) -> Sender<()> {
    let (ask, asked) = mpsc::channel();
    std::thread::spawn(move || {
        for () in asked {
            let _ = wakes.send(Wake::Row(read_row(&mut io::stdin().lock())));
        }
    });
    ask
}

struct Plain {
    session: Session,
    narrator: Narrator,
    view: Option<View>,
    awaiting: Awaiting,
}

impl Plain {
    /// Returns false when it is time to leave.
    fn handle(&mut self, wake: Wake) -> io::Result<bool> {
        match wake {
            Wake::Update(Update::View(view)) => {
                self.narrator.tell(&view)?;
                return Ok(!self.view.insert(*view).record().is_over());
            }
            Wake::Update(Update::Answer(answer)) => {
                self.awaiting = Awaiting::Turn;
                answer.unwrap_or_else(narrator::complain);
            }
            Wake::Update(Update::Warning(warning)) => {
                narrator::complain(warning.as_deref().unwrap_or("saving works again"));
            }
            Wake::Row(None) => return Ok(false),
            Wake::Row(Some(row)) => return self.obey(row.trim()),
        }
        Ok(true)
    }

    /// Says "Your turn" if a row is wanted and has not been asked for.
    fn prompt(&mut self) -> io::Result<bool> {
        let turn = self.view.as_ref().and_then(|view| Some((view, view.own_turn()?)));
        let Some((view, seat)) = turn.filter(|_| self.awaiting == Awaiting::Turn) else {
            return Ok(false);
        };
        self.awaiting = Awaiting::Row;
        narrator::your_turn(view, seat, io::stdin().is_terminal())?;
        Ok(true)
    }

    fn obey(&mut self, row: &str) -> io::Result<bool> {
        self.awaiting = Awaiting::Turn;
        let Some(view) = &self.view else { return Ok(true) };
        let (record, position) = (view.record(), view.record().game().position());
        let tell = |text: &str| narrator::say(text).map(|()| true);
        let request = match row.to_lowercase().as_str() {
            "" => return Ok(true),
            "quit" | "q" | "exit" => return Ok(false),
            "help" | "?" => return tell(HELP),
            "page" | "board" => return tell(&page_text(record)),
            "score" => return tell(&format!("Score: {}.", record.score_line())),
            "safe" => return tell(&format!("Safe lines: {}.", listed(position.safe_lines()))),
            "open" => return tell(&format!("Open lines: {}.", listed(position.open_lines()))),
            "undo" | "u" => Ok(Request::Undo),
            "redo" | "r" => Ok(Request::Redo),
            "finish" | "f" => Ok(Request::Finish),
            "take" | "t" => {
                position.line_to_take().map(Request::Draw).ok_or("no box is on offer".to_owned())
            }
            _ => row
                .parse::<Line>()
                .map(Request::Draw)
                .map_err(|error| format!("{error} (or type help)")),
        };
        match request {
            Ok(request) => {
                self.awaiting = Awaiting::Answer;
                self.session.request(view, request);
            }
            Err(cause) => narrator::complain(cause),
        }
        Ok(true)
    }
}

fn listed(lines: LineSet) -> String {
    let names: Vec<String> = lines.iter().map(|line| line.to_string()).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(" ") }
}
