//! The one way to run a table. It does no I/O and reads no clock.
//!
//! Give [`Runner::handle`] each input with the time, and [`Input::Tick`] first of all and at each
//! [`Runner::next_deadline`]. Carry out the effects in order before the next input: a table is stored
//! before anyone hears of it only because [`Effect::Store`] comes first.

mod computer_turn;
#[cfg(test)]
mod tests;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use computer_turn::{ComputerTurn, Thought};
use jiff::Timestamp;

use crate::ai::Level;
use crate::engine::Line;
use crate::net::protocol::wire::Join;
use crate::net::{Change, Host, HostOutput, PeerId, ToHost, ToPeer};
use crate::table::{
    Chat, Chooser, GameId, GameStamp, Ink, Refusal, Request, Revision, RoomNotice, State, Table,
    TableImage, TablePlan, Who,
};

/// The wall clock gaining this much on the steady one means that the machine was asleep.
const SLEEP: Duration = Duration::from_millis(500);

/// A moment by both clocks. On some systems the steady one stops while the machine sleeps.
#[derive(Clone, Copy, Debug)]
pub struct Time {
    pub steady: Instant,
    pub wall: SystemTime,
}

impl Time {
    pub fn now() -> Time {
        Time { steady: Instant::now(), wall: SystemTime::now() }
    }

    pub fn timestamp(self) -> Timestamp {
        Timestamp::try_from(self.wall).unwrap_or(Timestamp::UNIX_EPOCH)
    }

    fn has_slept_since(self, earlier: Time) -> bool {
        let by_the_wall = self.wall.duration_since(earlier.wall).unwrap_or_default();
        by_the_wall > (self.steady - earlier.steady) + SLEEP
    }
}

#[derive(Debug)]
pub enum Input {
    /// These three come from the table's own keyboard, and each gets an [`Effect::Answer`].
    Request(Revision, Request),
    Rearrange(Box<TablePlan>),
    Say(String),
    Joined {
        peer: PeerId,
        from: IpAddr,
        join: Join,
    },
    Received(PeerId, ToHost),
    Lost(PeerId),
    /// In answer to an [`Effect::Think`].
    ComputerChose(Revision, Line),
    /// A bot has been started for this seat, and knows nothing of what its forerunner was asked.
    BotStarted(Ink),
    /// Drop the pauses between the computer's lines until a person is to draw.
    Hurry,
    FromRoom(RoomNotice),
    /// The host is stopping, and will be back.
    Stop,
    /// The host is leaving on purpose.
    Close,
    Tick,
}

#[derive(Debug)]
pub enum Effect {
    Store(Box<TableImage>),
    Send(PeerId, ToPeer),
    Disconnect(PeerId),
    /// These three are for the table's own keyboard.
    Show(Arc<Change>),
    ShowChat(Chat),
    Answer(Result<(), Refusal>),
    /// Choose a line for the table as it now is, in place of any that is being chosen.
    Think(Chooser),
    StopThinking,
}

pub struct Runner {
    host: Host,
    computer: ComputerTurn,
    /// The table is stored whenever its image differs from this, so no kind of change can be forgotten.
    stored: Option<TableImage>,
    last_input_at: Time,
}

impl Runner {
    /// `next_stamp` gives each later game its identity. `pace` is the least time between the computer's lines.
    pub fn new(
        time: Time,
        TableImage { state, credentials }: TableImage,
        next_stamp: fn(GameId) -> GameStamp,
        pace: Duration,
    ) -> Runner {
        Runner {
            host: Host::new(time.steady, Table::new(state, next_stamp), credentials),
            computer: ComputerTurn::new(pace),
            stored: None,
            last_input_at: time,
        }
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn state(&self) -> &State {
        self.host.state()
    }

    pub fn image(&self) -> TableImage {
        TableImage::of(self.state(), self.host.credentials())
    }

    pub fn set_pace(&mut self, pace: Duration) {
        self.computer.pace = pace;
    }

    pub fn set_matched_level(&mut self, level: Level) {
        self.host.set_matched_level(level);
    }

    pub fn next_deadline(&self) -> Option<Instant> {
        [self.host.next_deadline(), self.computer.due_at()].into_iter().flatten().min()
    }

    pub fn handle(&mut self, time: Time, input: Input) -> Vec<Effect> {
        let now = time.steady;
        if time.has_slept_since(self.last_input_at) {
            self.host.wake(now);
        }
        self.last_input_at = time;
        self.host.tick(now);
        let answer = self.apply(now, input);
        if let Some((answers, line)) = self.computer.take_due_line(now) {
            // Refused only if the page has changed since, and then nobody is waiting for it.
            let _ = self.host.request(now, Who::Computer, answers, Request::Draw(line));
        }

        let mut effects = Vec::new();
        let image = self.image();
        if self.stored.as_ref() != Some(&image) {
            self.stored = Some(image.clone());
            effects.push(Effect::Store(Box::new(image)));
        }
        effects.extend(self.host.take_outputs().into_iter().map(|output| match output {
            HostOutput::Send(peer, message) => Effect::Send(peer, message),
            HostOutput::Close(peer) => Effect::Disconnect(peer),
            HostOutput::Changed(change) => Effect::Show(change),
            HostOutput::Chat(chat) => Effect::ShowChat(chat),
        }));
        match self.computer.follow(now, self.host.state()) {
            Thought::Begins(chooser) => effects.push(Effect::Think(chooser)),
            Thought::Ends => effects.push(Effect::StopThinking),
            Thought::Unchanged => {}
        }
        effects.extend(answer.map(Effect::Answer));
        effects
    }

    /// Returns the answer, if the input is from the keyboard.
    fn apply(&mut self, now: Instant, input: Input) -> Option<Result<(), Refusal>> {
        match input {
            Input::Request(answers, request) => {
                return Some(self.host.request(now, Who::Keyboard, answers, request));
            }
            Input::Rearrange(plan) => return Some(self.host.rearrange(now, Who::Keyboard, plan)),
            Input::Say(text) => return Some(self.host.say(&text)),
            Input::Joined { peer, from, join } => self.host.joined(now, peer, from, &join),
            Input::Received(peer, message) => self.host.received(now, peer, message),
            Input::Lost(peer) => self.host.lost(now, peer),
            Input::ComputerChose(answers, line) => self.computer.accept(answers, line),
            Input::BotStarted(ink) => {
                if self.state().computer_to_draw() == Some(Chooser::Bot(ink)) {
                    self.computer.forget();
                }
            }
            Input::Hurry => self.computer.hurry(),
            Input::FromRoom(notice) => self.host.heed_room(now, notice),
            Input::Stop => self.host.prepare_to_stop(now),
            Input::Close => {
                self.host.prepare_to_stop(now);
                self.host.close();
            }
            Input::Tick => {}
        }
        None
    }
}
