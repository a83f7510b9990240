//! Visiting a room on a thread of its own, which goes on while a game is on screen. A room elsewhere
//! is visited every second. One in this process says when there may be news.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use crate::driver::{Heard, JoinPlan, RoomVisitor, VISIT_INTERVAL, Visitor};
use crate::net::limits::POLL_TIME;
use crate::net::protocol::room::{RoomNews, RoomRefusal};
use crate::net::{Failure, Listing, NewTable};
use crate::table::{Code, Name};
use crate::tui::context::Context;
use crate::tui::workers::Job;

/// Each is taken to the room at once.
pub enum Wish {
    Wait(bool),
    SitOut(bool),
    UseCode(Code),
    Rename(Name),
    OpenTable(Box<NewTable>, Name),
}

pub enum Answer {
    News { heard: Box<Heard>, listing: Listing, is_waiting: bool },
    Opened(Box<JoinPlan>),
    CodeRefused(Failure),
    Failed(Failure),
}

impl Answer {
    /// News with the same gist as the last need not wake the screen.
    fn gist(&self) -> Option<(RoomNews, Listing, bool)> {
        let Answer::News { heard, listing, is_waiting } = self else { return None };
        heard.bulletin.is_none().then(|| (heard.news.clone(), listing.clone(), *is_waiting))
    }
}

/// Dropping it leaves the room.
pub struct Visits {
    /// `None` is the room's alarm.
    wishes: Sender<Option<Wish>>,
    _alarm: Arc<dyn Fn() + Send + Sync>,
    job: Job<Answer>,
}

impl Visits {
    pub fn start(mut visitor: RoomVisitor, context: &Context) -> Visits {
        let (wishes, wished) = mpsc::channel();
        let has_sounded = Arc::new(AtomicBool::new(false));
        let alarm = alarm(wishes.clone(), has_sounded.clone());
        let own_room = context.user.visitor().and_then(Visitor::room);
        own_room.inspect(|room| room.watch(Arc::downgrade(&alarm)));
        let longest_pause = if own_room.is_some() { POLL_TIME } else { VISIT_INTERVAL };
        visitor.visit.wants_bulletin = true;
        let job = Job::start(context, move |_, report| {
            let mut last_told = None;
            loop {
                has_sounded.store(false, Ordering::Relaxed);
                let answer = visit(&mut visitor);
                // A code that was refused is not sent again, since only so many may be.
                let needs_code = matches!(answer, Answer::CodeRefused(_));
                let gist = answer.gist();
                if gist.is_none() || gist != last_told {
                    report(answer);
                }
                last_told = gist;
                let wish = if needs_code {
                    wished.iter().flatten().next().ok_or(RecvTimeoutError::Disconnected)
                } else {
                    next_wish(&wished, longest_pause)
                };
                if wish.is_ok() {
                    last_told = None;
                }
                match wish {
                    Ok(Wish::Wait(is_waiting)) => visitor.visit.is_waiting = is_waiting,
                    Ok(Wish::SitOut(sits_out)) => visitor.visit.sits_out = Some(sits_out),
                    Ok(Wish::UseCode(code)) => visitor.room.code = Some(code),
                    Ok(Wish::Rename(name)) => visitor.visit.name = Some(name.to_string()),
                    Ok(Wish::OpenTable(table, name)) => {
                        visitor.visit.is_waiting = false;
                        let opened = visitor.open_table(*table, &name).map(Box::new);
                        report(opened.map_or_else(Answer::Failed, Answer::Opened));
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) if needs_code => return,
                    Err(RecvTimeoutError::Disconnected) => return visitor.leave(),
                }
            }
        });
        Visits { wishes, _alarm: alarm, job }
    }

    pub fn wish(&self, wish: Wish) {
        let _ = self.wishes.send(Some(wish));
    }

    pub fn next_answer(&self) -> Option<Answer> {
        self.job.findings.try_recv().ok()
    }
}

/// It sounds once between one visit and the next, however busy the room is.
fn alarm(
    wishes: Sender<Option<Wish>>,
    has_sounded: Arc<AtomicBool>,
) -> Arc<dyn Fn() + Send + Sync> {
    Arc::new(move || {
        if !has_sounded.swap(true, Ordering::Relaxed) {
            let _ = wishes.send(None);
        }
    })
}

/// Times out when the next visit is due.
fn next_wish(
    wished: &Receiver<Option<Wish>>,
    mut pause: Duration,
) -> Result<Wish, RecvTimeoutError> {
    let start = Instant::now();
    loop {
        match wished.recv_timeout(pause.saturating_sub(start.elapsed()))? {
            Some(wish) => return Ok(wish),
            None => pause = VISIT_INTERVAL,
        }
    }
}

fn visit(visitor: &mut RoomVisitor) -> Answer {
    use RoomRefusal::{CodeNeeded, TooManyGuesses, WrongCode};
    match visitor.visit() {
        Ok(heard) => Answer::News {
            heard: Box::new(heard),
            listing: visitor.list().unwrap_or_default(),
            is_waiting: visitor.visit.is_waiting,
        },
        Err(failure @ Failure::Room(CodeNeeded | WrongCode | TooManyGuesses)) => {
            Answer::CodeRefused(failure)
        }
        Err(failure) => Answer::Failed(failure),
    }
}
