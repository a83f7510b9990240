//! One game: deciding when a row is read, and which turn it was meant for.

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::command::{Command, CommandError, Source, interpret};
use super::console::Console;
use super::{narrator, signals};
use crate::driver::{BotFailure, Launch, Session, SessionOptions, Update, User, threads};
use crate::engine::quoted;
use crate::net::Failure;
use crate::present::{Catalogue, clause};
use crate::table::{Action, Event, Kind, Phase, Refusal, Request, Revision, View};

/// A row that comes this soon after the timer has drawn was meant for the turn that it ended.
const LATE_ROW: Duration = Duration::from_millis(250);

enum Wake {
    Update(Update),
    /// A row of input, or `None` at its end.
    Row(Option<String>),
    /// With the signal, if there was one.
    Interrupted(Option<i32>),
}

enum Ending {
    /// The game is over, or the player has left it.
    Done,
    CutShort(CutShort),
    Signal(i32),
}

/// Why a game could not go on.
pub enum CutShort {
    Table(Failure),
    Bot(BotFailure),
}

/// Plays to the end of the game or of the input. Gives the reason if it was ended sooner.
pub fn run(
    launch: Launch,
    options: SessionOptions,
    console: Arc<dyn Console>,
) -> io::Result<Option<CutShort>> {
    let (wakes, woken) = mpsc::channel();
    let on_interruption = wakes.clone();
    console.on_interruption(Box::new(move |signal| {
        drop(on_interruption.send(Wake::Interrupted(signal)))
    }))?;
    let user = match &launch {
        Launch::Join(plan) => Some(plan.user.clone()),
        Launch::Here(_) => None,
    };
    let mut game = PlainGame {
        ask_for_row: spawn_reader(console.clone(), wakes.clone()),
        session: Session::start(launch, options, move |update| {
            drop(wakes.send(Wake::Update(update)))
        }),
        view: None,
        source: console.source(),
        console: console.clone(),
        user: user.clone(),
        is_reading: false,
        declining: None,
        warned_at: None,
        prompt: Prompt::Due,
    };
    let ending = game.play(&woken);
    // Others hold seats in a network game that has started, even before its first line.
    let end = game.session.close(game.view.as_ref().is_some_and(has_started_with_guests));
    let ending = ending?;
    // Going on after a bot has failed takes another command, which comes with the cause.
    let has_own_advice = matches!(ending, Ending::CutShort(CutShort::Bot(_)));
    if let Some(farewell) = end
        .filter(|end| {
            !end.record.is_over() && !has_own_advice && !matches!(user, Some(User::Visitor(_)))
        })
        .and_then(|end| Catalogue::english().farewell(&end))
    {
        console.say(&farewell)?;
    }
    match ending {
        Ending::Done => {}
        Ending::CutShort(cause) => return Ok(Some(cause)),
        Ending::Signal(signal) => signals::exit_by(signal),
    }
    Ok(None)
}

/// Reads one row each time it is asked, on a thread of its own so that waiting holds nothing up.
fn spawn_reader(console: Arc<dyn Console>, wakes: Sender<Wake>) -> Sender<()> {
    let (ask, asked) = mpsc::channel();
    threads::spawn(move || {
        for () in asked {
            let _ = wakes.send(Wake::Row(console.read_row()));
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
    /// The host has been told what they can do about an empty seat.
    OfferedCover,
    AwaitingAnswer,
    /// The timer has just ended the turn, so no row is asked for until then.
    HeldUntil(Instant),
}

/// A guest has one request in flight at a time, so a row that arrives meanwhile waits.
#[derive(Default)]
struct Declining {
    waiting_row: Option<Option<String>>,
}

struct PlainGame {
    session: Session,
    console: Arc<dyn Console>,
    /// `None` at this machine's own table.
    user: Option<User>,
    ask_for_row: Sender<()>,
    view: Option<View>,
    source: Source,
    is_reading: bool,
    /// Set while a script's refusal of a take-back is on its way.
    declining: Option<Declining>,
    /// The page on which the last row was an `undo` that would erase several lines.
    warned_at: Option<Revision>,
    prompt: Prompt,
}

impl PlainGame {
    fn play(&mut self, woken: &Receiver<Wake>) -> io::Result<Ending> {
        loop {
            let wake = if let Prompt::HeldUntil(until) = self.prompt {
                woken.recv_timeout(until.saturating_duration_since(Instant::now())).ok()
            } else {
                self.decline_for_a_script();
                self.claim_for_a_script();
                self.prompt_if_due()?;
                woken.recv().ok()
            };
            let flow = match wake {
                None => {
                    self.prompt = Prompt::Due;
                    Continue(())
                }
                Some(Wake::Interrupted(signal)) => {
                    Break(signal.map_or(Ending::Done, Ending::Signal))
                }
                Some(Wake::Update(update)) => self.update(update)?,
                Some(Wake::Row(row)) => self.obey(row)?,
            };
            if let Break(ending) = flow {
                return Ok(ending);
            }
        }
    }

    fn update(&mut self, update: Update) -> io::Result<ControlFlow<Ending>> {
        let words = Catalogue::english();
        match update {
            Update::Hosting(invitation) => self.console.hosting(&invitation)?,
            Update::View(view, events) => {
                if self.view.is_none() && view.state.phase == Phase::Lobby {
                    self.console.say(&format!("{}.", words.waiting_to_start()))?;
                }
                self.withdraw_stale_prompt(&view, &events);
                self.console.tell_room_changes(self.view.as_ref(), &view)?;
                self.console.tell(&view, &events)?;
                self.console.tell_remedy(self.view.as_ref(), &view)?;
                if self.source == Source::Terminal
                    && events.iter().any(|event| matches!(event, Event::TakeBackAsked { .. }))
                    && view.take_back_to_answer().is_some()
                {
                    if view.lines_to_take_back() > 1 {
                        self.console.say(&narrator::what_would_go(&view))?;
                    }
                    self.console.say("Type yes to allow it, or no.")?;
                }
                if self.view.insert(*view).state.phase == Phase::Over {
                    return Ok(Break(Ending::Done));
                }
            }
            Update::Answer(_) if self.declining.is_some() => {
                if let Some(row) = self.declining.take().and_then(|declining| declining.waiting_row)
                {
                    return self.obey(row);
                }
            }
            Update::Missed(record) => {
                self.console.say(&format!("Table: {}", words.missed(&record)))?
            }
            Update::Answer(answer) => {
                self.prompt = Prompt::Due;
                answer.unwrap_or_else(|refusal| self.refuse(&refusal));
            }
            Update::Chat(chat) => {
                self.console.say(&format!("Chat from {}: {}", chat.from, chat.text()))?
            }
            Update::Warning(warning) => self.console.complain(words.warning(&warning)),
            Update::SavingWorksAgain => self.console.complain(clause(words.saving_works_again())),
            Update::Ended(failure) => return Ok(Break(Ending::CutShort(CutShort::Table(failure)))),
            Update::BotFailed(failure) => {
                return Ok(Break(Ending::CutShort(CutShort::Bot(failure))));
            }
        }
        Ok(Continue(()))
    }

    fn withdraw_stale_prompt(&mut self, view: &View, events: &[Event]) {
        if self.prompt == Prompt::OfferedCover && view.seat_to_cover().is_none() {
            self.prompt = Prompt::Due;
        }
        let Prompt::Given(revision) = self.prompt else { return };
        if events.iter().any(Event::changes_the_page) {
            self.prompt = Prompt::HeldUntil(Instant::now() + LATE_ROW);
            self.console.discard_half_typed_row();
        } else if revision != view.state.revision || !view.may(Action::Draw) {
            self.prompt = Prompt::Due;
        }
    }

    fn decline_for_a_script(&mut self) {
        let is_free = self.source == Source::Pipe
            && self.declining.is_none()
            && self.prompt != Prompt::AwaitingAnswer;
        if let Some(view) = self.view.as_ref().filter(|_| is_free)
            && let Some(asker) = view.take_back_to_answer()
        {
            self.declining = Some(Declining::default());
            self.session.request(view, Request::DeclineTakeBack(asker));
        }
    }

    /// A script's rows are read only on its turn, so it could never make this claim itself.
    fn claim_for_a_script(&mut self) {
        let is_free =
            self.source == Source::Pipe && self.declining.is_none() && self.prompt == Prompt::Due;
        if let Some(view) = self.view.as_ref().filter(|view| is_free && view.may(Request::ClaimWin))
        {
            self.prompt = Prompt::AwaitingAnswer;
            self.session.request(view, Request::ClaimWin);
        }
    }

    fn prompt_if_due(&mut self) -> io::Result<()> {
        let Some(view) = self.view.as_ref().filter(|_| self.prompt == Prompt::Due) else {
            return Ok(());
        };
        let at_terminal = self.source == Source::Terminal;
        if let Some(seat) = view.own_turn() {
            self.prompt = Prompt::Given(view.state.revision);
            self.console.your_turn(view, seat, at_terminal)?;
        } else if at_terminal && view.seat_to_cover().is_some() {
            self.prompt = Prompt::OfferedCover;
            self.console.say("Wait for them, or type cover, free or quit.")?;
        } else if !(at_terminal && view.may(Action::Chat) && view.seat_to_resign().is_some()) {
            return Ok(());
        }
        if !std::mem::replace(&mut self.is_reading, true) {
            let _ = self.ask_for_row.send(());
        }
        Ok(())
    }

    fn obey(&mut self, row: Option<String>) -> io::Result<ControlFlow<Ending>> {
        if let Some(declining) = &mut self.declining {
            declining.waiting_row = Some(row);
            return Ok(Continue(()));
        }
        let Some(row) = row.as_deref().map(str::trim) else { return Ok(Break(Ending::Done)) };
        self.is_reading = false;
        let is_late = !matches!(self.prompt, Prompt::Given(_));
        // At a terminal rows are read out of turn too, and those were never meant for a turn that has gone.
        let is_out_of_turn =
            self.source == Source::Terminal && !matches!(self.prompt, Prompt::HeldUntil(_));
        if !is_late || self.prompt == Prompt::OfferedCover {
            self.prompt = Prompt::Due;
        }
        let Some(view) = &self.view else { return Ok(Continue(())) };
        let is_warned = self.warned_at.take() == Some(view.state.revision);
        match interpret(row, view, self.source, self.user.as_ref()) {
            Ok(Command::AnyTime(request @ Request::TakeBack))
                if !is_warned
                    && view.may(request)
                    && let Some(question) = Catalogue::english().confirmation(view, request) =>
            {
                self.warned_at = Some(view.state.revision);
                self.console.say(&question)?;
                self.console.say(&format!(
                    "{} Type undo again to go ahead.",
                    narrator::what_would_go(view)
                ))?;
            }
            Ok(Command::OnTurn(_)) if is_late && is_out_of_turn => {
                self.refuse(&view.check(Action::Draw).err().unwrap_or(Refusal::Stale))
            }
            Ok(Command::Nothing) => {}
            Ok(Command::Quit) => return Ok(Break(Ending::Done)),
            Ok(Command::Print(text)) => self.console.say(&text)?,
            Ok(Command::Hint(text)) => {
                self.session.note_hint();
                self.console.say(&text)?;
            }
            Ok(Command::Chat(text)) => {
                self.prompt = Prompt::AwaitingAnswer;
                self.session.say(&text);
            }
            Ok(Command::OnTurn(_)) | Err(CommandError::Unknown(_))
                if is_late && !is_out_of_turn =>
            {
                self.console.complain(format!(
                    "{} came too late for its turn, and was not drawn",
                    quoted(row)
                ));
            }
            Ok(Command::OnTurn(request) | Command::AnyTime(request)) => {
                self.prompt = Prompt::AwaitingAnswer;
                self.session.request(view, request);
            }
            Err(CommandError::Refused(refusal)) => self.refuse(&refusal),
            Err(CommandError::ScriptsKeepTheirLines) => self.refuse(&Refusal::UndoIsOff),
            Err(CommandError::NobodyIsAway) => self.console.complain("nobody is away"),
            Err(CommandError::Unknown(error)) => {
                self.console.complain(format!("{error} (or type help)"))
            }
        }
        Ok(Continue(()))
    }

    fn refuse(&self, refusal: &Refusal) {
        self.console.complain(clause(Catalogue::english().refusal(refusal)));
    }
}

fn has_started_with_guests(view: &View) -> bool {
    let has_guests = view.record().players().iter().any(|player| player.kind == Kind::Guest);
    has_guests && view.state.phase != Phase::Lobby
}
