//! Waiting in a room until a round has paired this person.

use std::io;

use super::console::Console;
use crate::driver::{JoinPlan, RoomVisitor, VISIT_INTERVAL};
use crate::net::Failure;
use crate::net::protocol::room::{Part, RoomRefusal};
use crate::present::{Catalogue, clause};

/// Once it has been in the room, it waits through a restart of that.
pub fn wait_for_a_round(
    mut visitor: RoomVisitor,
    console: &dyn Console,
) -> io::Result<Result<JoinPlan, Failure>> {
    let words = Catalogue::english();
    visitor.visit.sits_out = Some(false);
    let mut told = None;
    loop {
        match visitor.visit() {
            Ok(heard) => {
                if let Some(seat) = heard.seat {
                    // It ends with this game, so the next round must not count on it.
                    visitor.leave();
                    return Ok(Ok(seat));
                }
                let news = heard.news;
                let to_tell = Some((news.person.clone(), words.room_alert(&news)));
                if told != to_tell {
                    told = to_tell;
                    words
                        .room_alert(&news)
                        .map(clause)
                        .into_iter()
                        .for_each(|alert| console.complain(alert));
                    console.say(&words.part_in_room(&news).unwrap_or_default())?;
                    if visitor.visit.is_waiting {
                        console.say("Waiting for someone to play.")?;
                    } else if let Some((_, Part::Ready | Part::HasBye(_) | Part::Finished)) =
                        news.person
                    {
                        console.print("Waiting to be paired in the next round.")?;
                    }
                }
            }
            Err(failure) if told.is_none() || !may_pass(failure) => return Ok(Err(failure)),
            Err(_) => {}
        }
        if !console.pause(VISIT_INTERVAL) {
            visitor.leave();
            return Err(io::ErrorKind::Interrupted.into());
        }
    }
}

fn may_pass(failure: Failure) -> bool {
    use RoomRefusal::{CodeNeeded, Removed, WrongCode};
    failure.may_pass() && !matches!(failure, Failure::Room(CodeNeeded | WrongCode | Removed))
}
