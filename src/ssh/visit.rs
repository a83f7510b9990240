//! One visit: its front end runs on a thread of its own, and this carries the bytes, within the limits.

use std::io;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use russh::server::Msg;
use russh::{ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::sync::mpsc;
use tokio::time::{sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use super::handshake::{Caller, STANDARD_ERROR};
use super::identity::{Identity, Login};
use super::{full_screen, rows};
use crate::driver::{Coaching, Visitor, threads};
use crate::net::limits::{SSH_IDLE_TIME, SSH_INPUT_RATE, SSH_READING_TIME, Usage};
use crate::net::protocol::room::RoomRefusal;
use crate::net::{Address, Failure, InProcess, Permit, Reason};
use crate::present::{Catalogue, clause};
use crate::store::VisitorFiles;
use crate::tui::Arrival;

/// Pictures or rows that may wait for the client. Beyond that, only this visitor's thread waits.
const UNSENT: usize = 2;
/// In bytes of input. A new size costs a whole picture, and dragging a window's edge sends many.
const REQUEST_COST: usize = 64;
const LAST_WORDS_TIME: Duration = Duration::from_secs(1);

/// What a listener lends to a visit.
pub struct Host {
    pub route: InProcess,
    pub address: Address,
    pub coaching: Arc<Coaching>,
    pub files: VisitorFiles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Failed(Failure),
    /// A room has sentences of its own for its limits.
    TableIsCrowded,
    UnknownPass,
    BrokenKey,
    RoomClosed,
    Idle,
    TooMuchInput,
    /// The front end panicked.
    Fault,
}

impl Ending {
    fn cause(self) -> String {
        match self {
            Ending::Failed(failure) => clause(Catalogue::english().failure(failure)),
            Ending::TableIsCrowded => {
                "this table has as many visitors as it can take; try again later".to_owned()
            }
            Ending::UnknownPass => "this host has not given that command; check each digit, or start afresh under your name".to_owned(),
            Ending::BrokenKey => "that is not the whole of a table's key, which has 20 digits; copy all of it, or put your name before the @".to_owned(),
            Ending::RoomClosed => "the room has closed, and keeps your games; the same command brings you back once it opens".to_owned(),
            Ending::Idle => {
                format!("no key was pressed for {} hours", SSH_IDLE_TIME.as_secs() / 3600)
            }
            Ending::TooMuchInput => "that was too much input at once".to_owned(),
            Ending::Fault => {
                "something went wrong with this visit; connect again to go on".to_owned()
            }
        }
    }
}

/// A front end's half of a visit, which runs on its thread.
pub type FrontEnd = Box<dyn FnOnce(Arc<Visitor>, Arrival) -> Option<Failure> + Send>;

/// The other half, which passes on what the client sends. Dropping it ends the front end.
pub trait Input: Send {
    /// Gives what to echo.
    fn feed(&mut self, bytes: &[u8]) -> Result<Vec<u8>, Ending>;
    /// The client will send no more.
    fn end(&mut self);
    fn resize(&mut self, _columns: u32, _rows: u32) {}

    /// How long the next byte may take before [`Input::note_silence`] is due.
    fn patience(&self) -> Option<Duration> {
        None
    }

    fn note_silence(&mut self) {}
    /// Whether the front end ends by itself when its table closes.
    fn follows_the_table(&self) -> bool;
}

enum Packet {
    Output(Vec<u8>),
    Error(Vec<u8>),
    /// The front end has ended.
    Done(Option<Failure>),
}

/// The way from a front end's thread to the client.
#[derive(Clone)]
pub struct Output {
    packets: mpsc::Sender<Packet>,
    has_terminal: bool,
}

impl Output {
    pub fn write(&self, bytes: Vec<u8>) -> io::Result<()> {
        self.send(Packet::Output(bytes))
    }

    pub fn print(&self, text: &str) -> io::Result<()> {
        self.write(as_rows(text, self.has_terminal))
    }

    pub fn print_error(&self, text: &str) {
        let _ = self.send(Packet::Error(as_rows(text, self.has_terminal)));
    }

    fn send(&self, packet: Packet) -> io::Result<()> {
        self.packets.blocking_send(packet).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

/// A client's terminal is raw, and does not go back to the first column by itself.
fn as_rows(text: &str, has_terminal: bool) -> Vec<u8> {
    format!("{text}\n").replace('\n', if has_terminal { "\r\n" } else { "\n" }).into_bytes()
}

/// Dropping it ends the front end as a lost link would, so that their seat is kept.
struct Attached {
    input: Box<dyn Input>,
    visitor: Arc<OnceLock<Arc<Visitor>>>,
}

impl Drop for Attached {
    fn drop(&mut self) {
        if let Some(visitor) = self.visitor.get() {
            visitor.cut_off();
        }
    }
}

pub async fn run(caller: Caller, host: Host, permits: Result<(Permit, Permit), RoomRefusal>) {
    let Caller { credentials, channel, environment, window } = caller;
    let (mut reading, writing) = channel.split();
    let has_terminal = window.is_some();
    let permits = match permits {
        Ok(permits) => permits,
        Err(refusal) => {
            let in_a_room = host.route.port.room().map(|_| Ending::Failed(Failure::Room(refusal)));
            return close(&writing, in_a_room.or(Some(Ending::TableIsCrowded)), has_terminal).await;
        }
    };
    let is_a_room = host.route.port.room().is_some();
    if is_a_room && credentials.login == Login::BrokenKey {
        return close(&writing, Some(Ending::BrokenKey), has_terminal).await;
    }
    let Some(Identity { id, way_back }) = credentials.identity(&host.route.port.key, &host.address)
    else {
        return close(&writing, Some(Ending::UnknownPass), has_terminal).await;
    };
    let (packets, unsent) = mpsc::channel(UNSENT);
    let output = Output { packets, has_terminal };
    let (input, front_end) =
        match window.filter(|_| environment.get("TERM").is_some_and(|term| term != "dumb")) {
            Some(window) => full_screen::prepare(environment, window, output.clone()),
            None => rows::prepare(has_terminal, output.clone()),
        };
    let attached = Attached { input, visitor: Arc::default() };
    let (visitor, closing) = (attached.visitor.clone(), host.route.port.closing.clone());
    threads::spawn(move || {
        let Host { route, address, coaching, files } = host;
        let visitor =
            visitor.get_or_init(|| Arc::new(Visitor::new(id, route, address, coaching, files)));
        // It then stays in their shell, whatever becomes of the connection.
        way_back.iter().for_each(|text| drop(output.print(text)));
        let (login, table) = match credentials.login {
            Login::Name(name) => (Some(name), None),
            Login::Table(key) => (None, Some(key).filter(|_| is_a_room)),
            Login::Pass(_) | Login::BrokenKey => (None, None),
        };
        let failure = front_end(visitor.clone(), Arrival { login, table, way_back });
        drop(permits);
        let _ = output.send(Packet::Done(failure));
    });

    let mut cut_short = None;
    let read = async {
        cut_short = pass_input_on(&mut reading, &writing, attached, &closing).await;
        // The front end has yet to give the terminal back, and a client that is not read is not written to.
        while reading.wait().await.is_some() {}
    };
    let ended = tokio::select! {
        ended = pass_output_on(&writing, unsent) => ended,
        () = read => return,
    };
    let ending = match cut_short.or(ended) {
        Some(Ending::Failed(Failure::Refused(Reason::Closed)))
            if is_a_room && closing.is_cancelled() =>
        {
            Some(Ending::RoomClosed)
        }
        ending => ending,
    };
    tokio::select! {
        () = close(&writing, ending, has_terminal) => {}
        () = async { while reading.wait().await.is_some() {} } => {}
    }
}

/// Until the front end has ended, or the client has stopped reading.
async fn pass_output_on(
    writing: &ChannelWriteHalf<Msg>,
    mut unsent: mpsc::Receiver<Packet>,
) -> Option<Ending> {
    loop {
        let sent = match unsent.recv().await {
            Some(Packet::Output(bytes)) => {
                timeout(SSH_READING_TIME, writing.data_bytes(bytes)).await
            }
            Some(Packet::Error(bytes)) => {
                timeout(SSH_READING_TIME, writing.extended_data_bytes(STANDARD_ERROR, bytes)).await
            }
            Some(Packet::Done(failure)) => return failure.map(Ending::Failed),
            None => return Some(Ending::Fault),
        };
        sent.ok()?.ok()?;
    }
}

/// Until the client has gone, or there is a reason to end its visit.
async fn pass_input_on(
    reading: &mut ChannelReadHalf,
    writing: &ChannelWriteHalf<Msg>,
    mut attached: Attached,
    closing: &CancellationToken,
) -> Option<Ending> {
    let (input, mut usage, mut last_key) = (&mut attached.input, Usage::default(), Instant::now());
    loop {
        let (patience, follows_the_table) = (input.patience(), input.follows_the_table());
        let message = tokio::select! {
            message = reading.wait() => message?,
            () = sleep(patience.unwrap_or_default()), if patience.is_some() => {
                input.note_silence();
                continue;
            }
            () = sleep_until((last_key + SSH_IDLE_TIME).into()) => return Some(Ending::Idle),
            () = closing.cancelled(), if !follows_the_table => {
                return Some(Ending::Failed(Failure::Refused(Reason::Closed)));
            }
        };
        let now = Instant::now();
        let cost = if let ChannelMsg::Data { data } = &message { data.len() } else { REQUEST_COST };
        if !(0..cost).all(|_| usage.spend(now, SSH_INPUT_RATE)) {
            return Some(Ending::TooMuchInput);
        }
        match message {
            ChannelMsg::Data { data } => {
                last_key = now;
                match input.feed(&data) {
                    Ok(echo) if echo.is_empty() => {}
                    Ok(echo) => {
                        timeout(SSH_READING_TIME, writing.data_bytes(echo)).await.ok()?.ok()?
                    }
                    Err(ending) => return Some(ending),
                }
            }
            ChannelMsg::WindowChange { col_width, row_height, .. } => {
                input.resize(col_width, row_height)
            }
            ChannelMsg::Eof => input.end(),
            ChannelMsg::Close => return None,
            _ => {}
        }
    }
}

async fn close(writing: &ChannelWriteHalf<Msg>, ending: Option<Ending>, has_terminal: bool) {
    let closing = async {
        if let Some(ending) = ending {
            let cause = as_rows(&format!("dots: {}", ending.cause()), has_terminal);
            writing.extended_data_bytes(STANDARD_ERROR, cause).await?;
        }
        writing.exit_status(ending.is_some().into()).await?;
        writing.eof().await?;
        writing.close().await
    };
    let _ = timeout(LAST_WORDS_TIME, closing).await;
}
