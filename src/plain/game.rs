//! One game: deciding when a row is read, and which turn it was meant for.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::command::{Command, CommandError, interpret};
use super::rows::{discard_half_typed_row, read_row};
use super::{narrator, signals};
use crate::driver::{Launch, Session, SessionOptions, Update};
use crate::engine::quoted;
use crate::net::Failure;
use crate::present::{Catalogue, clause};
use crate::table::{Action, Event, Kind, Phase, Refusal, Request, Revision, Status, View};

/// A row that comes this soon after the timer has drawn was meant for the turn that it ended.
const LATE_ROW: Duration = Duration::from_millis(250);

enum Wake {
    Update(Update),
    /// A row of input, or `None` at its end.
    Row(Option<String>),
    Signal(i32),
}

enum Ending {
    /// The game is over, or the player has left it.
    Done,
    Failure(Failure),
    Signal(i32),
}

/// Plays to the end of the game or of the input. Gives the reason if a table ended it sooner.
pub fn run(launch: Launch, options: SessionOptions) -> io::Result<Option<Failure>> {
    let (wakes, woken) = mpsc::channel();
    let on_signal = wakes.clone();
    signals::watch(move |signal| drop(on_signal.send(Wake::Signal(signal))))?;
    let mut game = PlainGame {
        ask_for_row: spawn_reader(wakes.clone()),
        session: Session::start(launch, options, move |update| {
            drop(wakes.send(Wake::Update(update)))
        }),
        view: None,
        is_reading: false,
        prompt: Prompt::Due,
    };
    let ending = game.play(&woken);
    // Others hold seats in a network game that has started, even before its first line.
    let end = game.session.close(game.view.as_ref().is_some_and(has_started_with_guests));
    let ending = ending?;
    if let Some(farewell) =
        end.filter(|end| !end.record.is_over()).and_then(|end| Catalogue::english().farewell(&end))
    {
        narrator::say(&farewell)?;
    }
    match ending {
        Ending::Done => {}
        Ending::Failure(failure) => return Ok(Some(failure)),
        Ending::Signal(signal) => signals::exit_by(signal),
    }
    Ok(None)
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Prompt {
    /// A row will be asked for as soon as one is wanted.
    Due,
    /// The row that is being read will answer this page.
    Given(Revision),
    AwaitingAnswer,
    /// The timer has just ended the turn, so no row is asked for until then.
    HeldUntil(Instant),
}

struct PlainGame {
    session: Session,
    ask_for_row: Sender<()>,
    view: Option<View>,
    is_reading: bool,
    prompt: Prompt,
}

impl PlainGame {
    fn play(&mut self, woken: &Receiver<Wake>) -> io::Result<Ending> {
        loop {
            let wake = if let Prompt::HeldUntil(until) = self.prompt {
                woken.recv_timeout(until.saturating_duration_since(Instant::now())).ok()
            } else {
                self.prompt_if_due()?;
                woken.recv().ok()
            };
            let flow = match wake {
                None => {
                    self.prompt = Prompt::Due;
                    Continue(())
                }
                Some(Wake::Signal(signal)) => Break(Ending::Signal(signal)),
                Some(Wake::Update(update)) => self.update(update)?,
                Some(Wake::Row(None)) => Break(Ending::Done),
                Some(Wake::Row(Some(row))) => self.obey(row.trim())?,
            };
            if let Break(ending) = flow {
                return Ok(ending);
            }
        }
    }

    fn update(&mut self, update: Update) -> io::Result<ControlFlow<Ending>> {
        let words = Catalogue::english();
        match update {
            Update::Hosting(invitation) => narrator::hosting(&invitation)?,
            Update::View(view, events) => {
                if self.view.is_none() && view.state.phase == Phase::Lobby {
                    narrator::say(&format!("{}.", words.waiting_to_start()))?;
                }
                self.withdraw_stale_prompt(&view, &events);
                narrator::tell(&view, &events)?;
                if self.view.insert(*view).state.phase == Phase::Over {
                    return Ok(Break(Ending::Done));
                }
            }
            Update::Answer(answer) => {
                self.prompt = Prompt::Due;
                answer.unwrap_or_else(|refusal| refuse(&refusal));
            }
            Update::Chat(chat) => {
                narrator::say(&format!("Chat from {}: {}", chat.from, chat.text()))?
            }
            Update::Warning(warning) => narrator::complain(words.warning(&warning)),
            Update::SavingWorksAgain => narrator::complain(clause(words.saving_works_again())),
            Update::Ended(failure) => return Ok(Break(Ending::Failure(failure))),
        }
        Ok(Continue(()))
    }

    fn withdraw_stale_prompt(&mut self, view: &View, events: &[Event]) {
        let Prompt::Given(revision) = self.prompt else { return };
        if events.iter().any(Event::changes_the_page) {
            self.prompt = Prompt::HeldUntil(Instant::now() + LATE_ROW);
            discard_half_typed_row();
        } else if revision != view.state.revision || !view.may(Action::Draw) {
            self.prompt = Prompt::Due;
        }
    }

    fn prompt_if_due(&mut self) -> io::Result<()> {
        let Some(view) = self.view.as_ref().filter(|_| self.prompt == Prompt::Due) else {
            return Ok(());
        };
        let at_terminal = io::stdin().is_terminal();
        if let Some(seat) = view.own_turn() {
            self.prompt = Prompt::Given(view.state.revision);
            narrator::your_turn(view, seat, at_terminal)?;
        } else if at_terminal && !self.is_reading && can_end_a_wait(view) {
            // A script's rows are never read here, since they are meant for its own turns.
            narrator::say("Wait for them, or type cover, free or quit.")?;
        } else {
            return Ok(());
        }
        if !std::mem::replace(&mut self.is_reading, true) {
            let _ = self.ask_for_row.send(());
        }
        Ok(())
    }

    fn obey(&mut self, row: &str) -> io::Result<ControlFlow<Ending>> {
        self.is_reading = false;
        let is_late = !matches!(self.prompt, Prompt::Given(_));
        if !is_late {
            self.prompt = Prompt::Due;
        }
        let Some(view) = &self.view else { return Ok(Continue(())) };
        match interpret(row, view) {
            Ok(Command::Nothing) => {}
            Ok(Command::Quit) => return Ok(Break(Ending::Done)),
            Ok(Command::Print(text)) => narrator::say(&text)?,
            Ok(Command::Hint(text)) => {
                self.session.note_hint();
                narrator::say(&text)?;
            }
            Ok(Command::Chat(text)) => {
                self.prompt = Prompt::AwaitingAnswer;
                self.session.say(&text);
            }
            Ok(Command::Play(_)) | Err(CommandError::Unknown(_)) if is_late => {
                narrator::complain(format!(
                    "{} came too late for its turn, and was not drawn",
                    quoted(row)
                ));
            }
            Ok(Command::Play(request) | Command::Manage(request)) => {
                self.prompt = Prompt::AwaitingAnswer;
                self.session.request(view, request);
            }
            Err(CommandError::Refused(refusal)) => refuse(&refusal),
            Err(CommandError::NobodyIsAway) => narrator::complain("nobody is away"),
            Err(CommandError::Unknown(error)) => {
                narrator::complain(format!("{error} (or type help)"))
            }
        }
        Ok(Continue(()))
    }
}

fn has_started_with_guests(view: &View) -> bool {
    let has_guests = view.record().players().iter().any(|player| player.kind == Kind::Guest);
    has_guests && view.state.phase != Phase::Lobby
}

fn refuse(refusal: &Refusal) {
    narrator::complain(clause(Catalogue::english().refusal(refusal)));
}

/// Whether play is waiting on an empty seat that this viewer can do something about.
fn can_end_a_wait(view: &View) -> bool {
    matches!(view.status, Status::Turn(turn) if view.may(Request::Cover(view.record().player(turn.seat).ink)))
}
