//! The host: a table, and the peers that are connected to it. With no peers it is a local game.
//!
//! It does no I/O. Whoever runs it saves the table first, and only then delivers its outputs.

mod admission;
mod door;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use door::Door;
use jiff::Timestamp;

use super::limits::{CHAT_RATE, HEARTBEAT, MESSAGE_RATE, SILENCE, Usage};
use super::snapshot::line_from_wire;
use super::wire::{Answer, Ask, Reason, Snapshot, Summary, TableId, ToGuest, ToHost, Token};
use crate::table::{
    Chat, Code, GameId, Ink, Input, Kind, Name, Refusal, Request, Revision, State, Table, Who,
};

/// While a turn is timed the host looks at the clock this often, to notice if it was stopped.
const WATCH_INTERVAL: Duration = Duration::from_millis(250);
/// Running this late means that the host was asleep or stalled.
const STALL: Duration = Duration::from_millis(500);

/// One connection. A guest who comes back is a new peer, with a higher number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PeerId(pub u64);

#[derive(Debug)]
pub enum HostOutput {
    Send(PeerId, Arc<ToGuest>),
    Close(PeerId),
    /// For the people at the host's keyboard.
    Chat(Chat),
}

/// On what terms guests are let in.
#[derive(Clone, Debug, Default)]
pub struct Terms {
    pub table: TableId,
    pub code: Option<Code>,
    pub starts_when_full: bool,
    /// By ink.
    pub tokens: [Option<Token>; 4],
}

#[derive(Debug)]
struct Peer {
    who: Who,
    name: Name,
    heard: Instant,
    messages: Usage,
    chat: Usage,
}

#[derive(Debug)]
pub struct Host {
    table: Table,
    terms: Terms,
    door: Door,
    peers: BTreeMap<PeerId, Peer>,
    outputs: Vec<HostOutput>,
    announced: State,
    /// The game before a rematch, for a guest who missed its end.
    previous: Option<State>,
    /// By ink, whether that guest has been sent this game's result.
    knows_result: [bool; 4],
    last_step: Instant,
    last_ping: Instant,
}

impl Host {
    pub fn new(now: Instant, state: State, terms: Terms) -> Host {
        let mut host = Host {
            announced: state.clone(),
            table: Table::new(state),
            terms,
            door: Door::default(),
            peers: BTreeMap::new(),
            outputs: Vec::new(),
            previous: None,
            knows_result: [false; 4],
            last_step: now,
            last_ping: now,
        };
        if host.state().record.len() > 0 || host.terms.tokens.iter().any(Option::is_some) {
            host.wake(now);
        }
        host.start_if_full(now);
        host.tick(now);
        host
    }

    pub fn state(&self) -> &State {
        self.table.state()
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn take_outputs(&mut self) -> Vec<HostOutput> {
        std::mem::take(&mut self.outputs)
    }

    pub fn summary(&self) -> Summary {
        let grid = self.state().record.game().grid();
        Summary {
            table: self.terms.table,
            host: self.own_name().to_string(),
            size: (grid.columns(), grid.rows()),
            open_seats: self.state().open_seats().count() as u8,
            in_lobby: self.state().in_lobby(),
            is_private: self.terms.code.is_some(),
        }
    }

    /// Whether the game has ended without some guest having been told.
    pub fn owes_result(&self) -> bool {
        let is_owed =
            |ink: &Ink| self.terms.tokens[ink.index()].is_some() && !self.knows_result[ink.index()];
        self.state().record.is_over() && Ink::ALL.iter().any(is_owed)
    }

    pub fn next_deadline(&self) -> Option<Instant> {
        let timer = self
            .table
            .next_deadline()
            .map(|deadline| deadline.min(self.last_step + WATCH_INTERVAL));
        let ping = (!self.peers.is_empty()).then_some(self.last_ping + HEARTBEAT);
        self.peers.values().map(|peer| peer.heard + SILENCE).chain(timer).chain(ping).min()
    }

    /// Deals with whatever has fallen due. Every other input begins with this.
    pub fn tick(&mut self, now: Instant) {
        if self.next_deadline().is_some_and(|deadline| now > deadline + STALL) {
            self.wake(now);
        }
        self.last_step = now;
        let silent = self.peers.iter().filter(|(_, peer)| peer.heard + SILENCE <= now);
        for peer in silent.map(|(&peer, _)| peer).collect::<Vec<_>>() {
            self.part_with(now, peer, None);
        }
        if self.last_ping + HEARTBEAT <= now {
            self.last_ping = now;
            self.broadcast(ToGuest::Ping);
        }
        self.inform(now, Input::Tick);
        self.announce(now);
    }

    /// The host has not been running for a while: nobody loses a turn or a link for that.
    pub fn wake(&mut self, now: Instant) {
        self.last_step = now;
        self.peers.values_mut().for_each(|peer| peer.heard = now);
        self.inform(now, Input::Awake);
    }

    pub fn request(
        &mut self,
        now: Instant,
        from: Who,
        answers: Revision,
        request: Request,
    ) -> Result<(), Refusal> {
        self.tick(now);
        let result = self.table.handle(now, Input::Request { from, answers, request });
        self.announce(now);
        result
    }

    pub fn say(&mut self, text: &str) -> Result<(), Refusal> {
        self.state().room.as_ref().ok_or(Refusal::NotHosted)?;
        self.relay(self.own_name(), text);
        Ok(())
    }

    pub fn received(&mut self, now: Instant, id: PeerId, message: ToHost) {
        self.tick(now);
        let Some(peer) = self.peers.get_mut(&id) else { return };
        peer.heard = now;
        let (who, usage) = (peer.who, peer.messages);
        if !peer.messages.spend(now, MESSAGE_RATE) {
            self.part_with(now, id, Some(Reason::TooFast));
            return self.announce(now);
        }
        match message {
            ToHost::Ask { answers, ask } => {
                let answer = self.answer(now, who, Revision(answers), ask);
                if matches!((ask, &answer), (Ask::Draw(_), Answer::Done)) {
                    self.peers.entry(id).and_modify(|peer| peer.messages = usage);
                }
                self.send(id, ToGuest::Answer(answers, answer));
            }
            ToHost::Say(text) => {
                if peer.chat.spend(now, CHAT_RATE) {
                    let name = peer.name.clone();
                    self.relay(name, &text);
                }
            }
            ToHost::Leave => {
                self.part_with(now, id, None);
                if let Who::Guest(ink) = who {
                    self.inform(now, Input::Departure(ink));
                }
            }
            ToHost::Ping | ToHost::Join(_) => {}
        }
        self.announce(now);
    }

    /// A connection has ended. That of a peer who has been replaced changes nothing.
    pub fn lost(&mut self, now: Instant, id: PeerId) {
        self.tick(now);
        self.part_with(now, id, None);
        self.announce(now);
    }

    /// Tells everyone that the host is leaving on purpose.
    pub fn close(&mut self) {
        self.broadcast(ToGuest::Goodbye(Reason::Closed));
        self.outputs.extend(std::mem::take(&mut self.peers).into_keys().map(HostOutput::Close));
    }

    fn answer(&mut self, now: Instant, who: Who, answers: Revision, ask: Ask) -> Answer {
        let request = match ask {
            Ask::Draw(line) => line_from_wire(line).map(Request::Draw),
            Ask::Finish => Some(Request::Finish),
            Ask::Rematch => Some(Request::Rematch(GameId(0), Timestamp::UNIX_EPOCH)),
        };
        match request.map(|request| self.request(now, who, answers, request)) {
            Some(Ok(())) => Answer::Done,
            Some(Err(Refusal::Stale)) => Answer::Stale,
            Some(Err(refusal)) => Answer::Refused(refusal.to_string()),
            None => Answer::Refused("that line is off the page".to_owned()),
        }
    }

    fn own_name(&self) -> Name {
        let people =
            self.state().record.players().iter().filter(|player| player.kind == Kind::Person);
        people
            .min_by_key(|player| player.ink)
            .map_or_else(|| Name::made_up("Host"), |player| player.name.clone())
    }

    fn relay(&mut self, from: Name, text: &str) {
        if let Some(chat) = Chat::new(from, text) {
            self.broadcast(ToGuest::Chat {
                from: chat.from.to_string(),
                text: chat.text().to_owned(),
            });
            self.outputs.push(HostOutput::Chat(chat));
        }
    }

    /// Gives the table an input that it refuses only when there is nothing to do.
    fn inform(&mut self, now: Instant, input: Input) {
        let _ = self.table.handle(now, input);
    }

    /// Sends the table to everyone if it has changed.
    fn announce(&mut self, now: Instant) {
        if *self.state() == self.announced {
            return;
        }
        self.revoke_freed_seats();
        let state = self.state().clone();
        self.broadcast(ToGuest::Table(Snapshot::of(&state, now)));
        for ink in Ink::ALL {
            let knows = &mut self.knows_result[ink.index()];
            *knows = state.record.is_over() && (*knows || state.presence(ink).is_here);
        }
        let before = std::mem::replace(&mut self.announced, state);
        if before.record.id != self.announced.record.id {
            self.previous = Some(before);
        }
    }

    fn send(&mut self, id: PeerId, message: ToGuest) {
        self.outputs.push(HostOutput::Send(id, Arc::new(message)));
    }

    fn broadcast(&mut self, message: ToGuest) {
        let message = Arc::new(message);
        // Players first, so that a crowd of spectators does not delay them.
        let (watching, playing): (Vec<_>, Vec<_>) =
            self.peers.iter().partition(|(_, peer)| peer.who == Who::Spectator);
        self.outputs.extend(
            playing
                .into_iter()
                .chain(watching)
                .map(|(&id, _)| HostOutput::Send(id, message.clone())),
        );
    }
}
