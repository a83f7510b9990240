//! What a game's thread sleeps until.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crate::driver::bot::{BotCommand, BotFailure};
use crate::engine::Line;
use crate::net::{ClientEvent, ServerEvent};
use crate::table::{Ink, Request, Revision, TablePlan};

pub enum Message {
    Request(Revision, Request),
    Rearrange(Box<TablePlan>),
    Say(String),
    ComputerChose(Revision, Line),
    StartBot(Ink, BotCommand),
    BotFailed(BotFailure),
    Hurry,
    HintTaken,
    Pace(Duration),
    Server(ServerEvent),
    /// With the number of the dial that it belongs to.
    Client(u64, ClientEvent),
    Close {
        keep_if_blank: bool,
    },
}

/// The next message, or `None` at the deadline.
pub fn next_message(messages: &Receiver<Message>, deadline: Option<Instant>) -> Option<Message> {
    match deadline {
        Some(deadline) => {
            messages.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
        }
        None => messages.recv().ok(),
    }
}
