//! One game for someone who has come by SSH. What flags would say is asked for in rows.

use std::io;
use std::sync::Arc;

use super::console::Console;
use super::game::{CutShort, run};
use super::waiting::wait_for_a_round;
use crate::driver::{JoinPlan, Launch, RoomVisitor, SessionOptions, User, Visitor};
use crate::net::protocol::room::RoomRefusal;
use crate::net::{Failure, Introduction, NewTable, Reason, RoomClient, TableKey};
use crate::present::Catalogue;
use crate::table::{Code, Name, Setup, TablePlan};

const ROOM_QUESTION: &str = "\
This is a room. Type computer to play it, friend to open a table for one,
anyone to play whoever is waiting, or round to wait for the next round.";

enum Stop {
    /// Their input has ended, or they can be told nothing more.
    Gone,
    Failed(Failure),
}

impl From<io::Error> for Stop {
    fn from(_: io::Error) -> Stop {
        Stop::Gone
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Stop {
        Stop::Failed(failure)
    }
}

/// `key` is that of the room's table which they asked for. Gives the reason if they could not play on.
pub fn visit(
    visitor: &Arc<Visitor>,
    name: Name,
    key: Option<TableKey>,
    console: Arc<dyn Console>,
) -> Option<Failure> {
    let unfinished = visitor.unfinished_table().filter(|_| key.is_none());
    if unfinished.is_some() {
        console
            .say("This is your unfinished game. To choose another, type resign and connect again.")
            .ok()?;
    }
    let (user, key) = (User::Visitor(visitor.clone()), key.or(unfinished));
    let address = visitor.address_of(key);
    let plan = if visitor.room().is_some() && key.is_none() {
        let room = RoomVisitor::new(&user, RoomClient { address, code: None }, &name);
        choose_in_room(room, name, &*console)
    } else {
        Ok(JoinPlan::new(&user, address, Introduction { name, code: None, watch: false }))
    };
    match plan.and_then(|plan| play(plan, console)) {
        Err(Stop::Failed(failure)) => Some(failure),
        Ok(()) | Err(Stop::Gone) => None,
    }
}

fn play(mut plan: JoinPlan, console: Arc<dyn Console>) -> Result<(), Stop> {
    loop {
        let launch = Launch::Join(Box::new(plan.clone()));
        match run(launch, SessionOptions::default(), console.clone())? {
            Some(CutShort::Table(
                failure @ Failure::Refused(Reason::CodeNeeded | Reason::WrongCode),
            )) => {
                plan.introduction.code = Some(ask_for_code(failure, &*console)?);
            }
            Some(CutShort::Table(failure)) => return Err(failure.into()),
            Some(CutShort::Bot(_)) | None => return Ok(()),
        }
    }
}

fn ask_for_code(cause: Failure, console: &dyn Console) -> Result<Code, Stop> {
    console.say(&format!("{}. Type the code.", Catalogue::english().failure(cause)))?;
    loop {
        match console.read_row().ok_or(Stop::Gone)?.parse() {
            Ok(code) => return Ok(code),
            Err(error) => console.complain(error),
        }
    }
}

fn choose_in_room(
    mut room: RoomVisitor,
    name: Name,
    console: &dyn Console,
) -> Result<JoinPlan, Stop> {
    let heard = loop {
        match room.visit() {
            Err(failure @ Failure::Room(RoomRefusal::CodeNeeded | RoomRefusal::WrongCode)) => {
                room.room.code = Some(ask_for_code(failure, console)?);
            }
            heard => break heard?,
        }
    };
    // While they choose, and in the game that they choose, they would not hear of a round.
    room.leave();
    if let Some(seat) = heard.seat {
        return Ok(seat);
    }
    let table = loop {
        console.say(ROOM_QUESTION)?;
        match console.read_row().ok_or(Stop::Gone)?.trim().to_lowercase().as_str() {
            "computer" => break NewTable::AtOnePhone(TablePlan::new(Setup::usual(name.clone()))),
            "friend" => {
                let plan = TablePlan::new(Setup::hosting(name.clone(), 1));
                break NewTable::ForFriends { plan, starts_when_full: true };
            }
            word @ ("anyone" | "round") => {
                room.visit.is_waiting = word == "anyone";
                return Ok(wait_for_a_round(room, console)??);
            }
            "quit" | "q" | "exit" => return Err(Stop::Gone),
            _ => {}
        }
    };
    Ok(room.open_table(table, &name)?)
}
