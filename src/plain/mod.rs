//! The front end of rows in and rows out, for screen readers, pipes and scripts.

mod narrator;
mod page;
mod rows;
mod signals;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use narrator::Narrator;
pub use page::page_text;
pub use rows::read_row;

use crate::ai::Limit;
use crate::coach::Hint;
use crate::driver::{Launch, Session, Update};
use crate::engine::{Line, LineSet, quoted};
use crate::net::Failure;
use crate::table::{Manage, Request, Revision, View};

const HELP: &str = "\
Type a line as its two dots, like a1-b1; a1 is the bottom left. Or type a word:
  take    claim a box that is on offer     page    print the page
  safe    list the safe lines              open    list the open lines
  score   say the scores                   finish  end a decided game at once
  undo    take back your last line         redo    draw it again
  hint    a good line, and why             quit    save and leave
At a network table: say, then some chat. The host can type cover, to let the computer
play for a guest who is away, or free, to open that guest's seat to someone else.";

/// A row that comes this soon after the timer has drawn was meant for the turn that it ended.
const LATE_ROW: Duration = Duration::from_millis(250);

enum Wake {
    Update(Update),
    /// A row of input, or `None` at its end.
    Row(Option<String>),
    Signal(i32),
}

/// Plays to the end of the game or of the input. Gives the reason if a table ended it sooner.
pub fn run(launch: Launch, pace: Duration) -> io::Result<Option<Failure>> {
    let (wakes, events) = mpsc::channel();
    let on_signal = wakes.clone();
    signals::watch(move |signal| drop(on_signal.send(Wake::Signal(signal))))?;
    let mut game = Plain {
        ask_for_row: spawn_reader(wakes.clone()),
        session: Session::start(launch, pace, move |update| drop(wakes.send(Wake::Update(update)))),
        narrator: Narrator::default(),
        view: None,
        is_reading: false,
        prompted: None,
        quiet_until: None,
        awaits_answer: false,
        failure: None,
        signal: None,
    };
    let mut play = || {
        loop {
            let wake = match game
                .quiet_until
                .and_then(|until| until.checked_duration_since(Instant::now()))
            {
                Some(left) => events.recv_timeout(left).ok(),
                None => {
                    game.prompt()?;
                    events.recv().ok()
                }
            };
            if wake.map(|wake| game.handle(wake)).transpose()? == Some(false) {
                return io::Result::Ok(());
            }
        }
    };
    let played = play();
    let end = game.session.close(true);
    played?;
    if let Some(farewell) = end.filter(|end| !end.record.is_over()).and_then(|end| end.farewell()) {
        narrator::say(&farewell)?;
    }
    game.signal.into_iter().for_each(signals::die_of);
    Ok(game.failure)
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
    ask_for_row: Sender<()>,
    narrator: Narrator,
    view: Option<View>,
    is_reading: bool,
    /// The page that the row being read will answer. `None` once that turn has gone.
    prompted: Option<Revision>,
    /// After a turn that the timer has ended, no row is asked for until then.
    quiet_until: Option<Instant>,
    awaits_answer: bool,
    failure: Option<Failure>,
    signal: Option<i32>,
}

impl Plain {
    /// Returns false when it is time to leave.
    fn handle(&mut self, wake: Wake) -> io::Result<bool> {
        match wake {
            Wake::Signal(signal) => {
                self.signal = Some(signal);
                return Ok(false);
            }
            Wake::Update(Update::Hosting(invitation)) => narrator::hosting(&invitation)?,
            Wake::Update(Update::View(view)) => {
                let has_moved_on = self
                    .view
                    .as_ref()
                    .is_some_and(|seen| seen.record().len() != view.record().len());
                if self.prompted.is_some() && has_moved_on {
                    self.quiet_until = Some(Instant::now() + LATE_ROW);
                    rows::discard_half_typed_row();
                }
                self.prompted = self
                    .prompted
                    .filter(|&page| page == view.state.revision && view.own_turn().is_some());
                self.narrator.tell(&view)?;
                return Ok(!self.view.insert(*view).record().is_over());
            }
            Wake::Update(Update::Answer(answer)) => {
                self.awaits_answer = false;
                answer.unwrap_or_else(narrator::complain);
            }
            Wake::Update(Update::Chat(chat)) => {
                narrator::say(&format!("Chat from {}: {}", chat.from, chat.text()))?
            }
            Wake::Update(Update::Warning(warning)) => {
                narrator::complain(warning.as_deref().unwrap_or("saving works again"))
            }
            Wake::Update(Update::Ended(failure)) => {
                self.failure = Some(failure);
                return Ok(false);
            }
            Wake::Row(None) => return Ok(false),
            Wake::Row(Some(row)) => {
                self.is_reading = false;
                return self.obey(row.trim());
            }
        }
        Ok(true)
    }

    /// Says "Your turn" if a row is wanted and has not been asked for.
    fn prompt(&mut self) -> io::Result<()> {
        let turn = self.view.as_ref().and_then(|view| Some((view, view.own_turn()?)));
        if let Some((view, seat)) = turn.filter(|_| self.prompted.is_none() && !self.awaits_answer)
        {
            self.prompted = Some(view.state.revision);
            narrator::your_turn(view, seat, io::stdin().is_terminal())?;
            self.read_a_row();
        } else if self.is_held_up()
            && !self.is_reading
            && !self.awaits_answer
            && io::stdin().is_terminal()
        {
            narrator::say("Wait for them, or type cover, free or quit.")?;
            self.read_a_row();
        }
        Ok(())
    }

    /// Whether this is the host, waiting on a seat that nobody is in. A script's rows are never
    /// read then, since they are meant for its own turns.
    fn is_held_up(&self) -> bool {
        let waits_on = |view: &View| {
            view.state.seat_to_draw().is_some_and(|seat| view.state.is_empty_seat(seat))
        };
        self.view
            .as_ref()
            .is_some_and(|view| view.is_host() && !view.is_computers_turn() && waits_on(view))
    }

    fn read_a_row(&mut self) {
        if !std::mem::replace(&mut self.is_reading, true) {
            let _ = self.ask_for_row.send(());
        }
    }

    fn obey(&mut self, row: &str) -> io::Result<bool> {
        let is_late = self.prompted.take().is_none();
        let Some(view) = &self.view else { return Ok(true) };
        let (record, position) = (view.record(), view.record().game().position());
        let tell = |text: &str| narrator::say(text).map(|()| true);
        let away = record
            .game()
            .turn()
            .into_iter()
            .chain(record.game().seats())
            .find(|&seat| view.state.is_empty_seat(seat));
        let away = away.map(|seat| record.player(seat).ink).ok_or("nobody is away".to_owned());
        let request = match row.to_lowercase().as_str() {
            "" => return Ok(true),
            "quit" | "q" | "exit" => return Ok(false),
            "help" | "?" => return tell(HELP),
            "hint" | "i" if !view.may_be_coached() => {
                return tell("Hints are off at a network table.");
            }
            "hint" | "i" => {
                let hint = Hint::find(record.game(), &Limit::none());
                return tell(
                    &hint
                        .map(|hint| {
                            format!(
                                "Hint: {}. {} {}",
                                hint.line,
                                crate::present::Catalogue::english().reason(hint.reason),
                                crate::present::Catalogue::english().certainty(&hint)
                            )
                        })
                        .unwrap_or_default(),
                );
            }
            "page" | "board" => return tell(&page_text(record)),
            "score" => return tell(&format!("Score: {}.", record.score_line())),
            "safe" => return tell(&format!("Safe lines: {}.", listed(position.safe_lines()))),
            "open" => return tell(&format!("Open lines: {}.", listed(position.open_lines()))),
            chat if chat.starts_with("say ") => {
                self.awaits_answer = true;
                self.session.say(row.split_once(' ').map_or("", |(_, text)| text));
                return Ok(true);
            }
            "cover" => away.map(|ink| Request::Manage(Manage::Cover(ink, true))),
            "free" => away.map(|ink| Request::Manage(Manage::Free(ink))),
            _ if is_late => {
                Err(format!("{} came too late for its turn, and was not drawn", quoted(row)))
            }
            "undo" | "u" => Ok(Request::Undo),
            "redo" => Ok(Request::Redo),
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
                self.awaits_answer = true;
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
