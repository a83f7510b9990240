//! Visiting a room every second on a thread of its own, which goes on while a game is on screen.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};

use crate::driver::{Heard, JoinPlan, RoomVisitor, VISIT_INTERVAL};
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
    wishes: Sender<Wish>,
    job: Job<Answer>,
}

impl Visits {
    pub fn start(mut visitor: RoomVisitor, context: &Context) -> Visits {
        let (wishes, wished) = mpsc::channel();
        visitor.visit.wants_bulletin = true;
        let job = Job::start(context, move |_, report| {
            let mut last_told = None;
            loop {
                let answer = visit(&mut visitor);
                // A code that was refused is not sent again, since only so many may be.
                let needs_code = matches!(answer, Answer::CodeRefused(_));
                let gist = answer.gist();
                if gist.is_none() || gist != last_told {
                    report(answer);
                }
                last_told = gist;
                let wish = if needs_code {
                    wished.recv().map_err(RecvTimeoutError::from)
                } else {
                    wished.recv_timeout(VISIT_INTERVAL)
                };
                if wish.is_ok() {
                    last_told = None;
                }
                match wish {
                    Ok(Wish::Wait(is_waiting)) => visitor.visit.is_waiting = is_waiting,
                    Ok(Wish::SitOut(sits_out)) => visitor.visit.sits_out = Some(sits_out),
                    Ok(Wish::UseCode(code)) => visitor.room.code = Some(code),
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
        Visits { wishes, job }
    }

    pub fn wish(&self, wish: Wish) {
        let _ = self.wishes.send(wish);
    }

    pub fn next_answer(&self) -> Option<Answer> {
        self.job.findings.try_recv().ok()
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
