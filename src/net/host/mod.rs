//! The host: a table, and the peers that are connected to it. With no peers it is a local game.
//!
//! It does no I/O. The runner in `driver/` stores the table before it delivers these outputs.

mod admission;
mod finished_games;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use finished_games::FinishedGames;

use super::code_check::CodeCheck;
use super::limits::{CHAT_RATE, HEARTBEAT, MESSAGE_RATE, SILENCE, TABLE_GUESSES, Usage};
use super::peer::{Change, PeerId, ToPeer};
use super::protocol::greeting::Summary;
use super::protocol::wire::{Reason, ToHost};
use crate::ai::Level;
use crate::table::{
    Action, Chat, Credentials, Event, Handled, Ink, Input, Kind, Name, Phase, Refusal, Request,
    Revision, RoomNotice, State, Table, TablePlan, Who,
};

/// While a turn is timed the host looks at the clock this often, to notice if it was stopped.
const WATCH_INTERVAL: Duration = Duration::from_millis(250);
/// Running this late means that the host was asleep or stalled.
const STALL: Duration = Duration::from_millis(500);
/// How many messages of chat are kept for a browser that arrives or returns.
const RECENT_CHAT: usize = 30;

#[derive(Debug)]
pub enum HostOutput {
    Send(PeerId, ToPeer),
    Close(PeerId),
    /// These two are for the people at the host's keyboard.
    Changed(Arc<Change>),
    Chat(Chat),
}

#[derive(Debug)]
struct Peer {
    who: Who,
    name: Name,
    /// `None` if its link has no heartbeat.
    heard: Option<Instant>,
    messages: Usage,
    chat: Usage,
}

impl Peer {
    fn hear(&mut self, now: Instant) {
        self.heard = self.heard.map(|_| now);
    }
}

#[derive(Debug)]
pub struct Host {
    table: Table,
    credentials: Credentials,
    code_check: CodeCheck,
    peers: BTreeMap<PeerId, Peer>,
    recent_chat: Vec<Chat>,
    outputs: Vec<HostOutput>,
    /// What has happened since the table was last sent to everyone.
    unannounced: Vec<Event>,
    finished: FinishedGames,
    last_step: Instant,
    last_ping: Instant,
}

impl Host {
    /// Its first output is the table with its game so far.
    pub fn new(now: Instant, table: Table, credentials: Credentials) -> Host {
        let mut host = Host {
            unannounced: table.state().history(),
            table,
            credentials,
            code_check: CodeCheck::new(TABLE_GUESSES),
            recent_chat: Vec::new(),
            peers: BTreeMap::new(),
            outputs: Vec::new(),
            finished: FinishedGames::default(),
            last_step: now,
            last_ping: now,
        };
        if host.state().record.len() > 0 || host.credentials.tokens.iter().any(Option::is_some) {
            host.wake(now);
        }
        host.inform(now, Input::Tick);
        host.send_table();
        host
    }

    pub fn state(&self) -> &State {
        self.table.state()
    }

    pub fn credentials(&self) -> &Credentials {
        &self.credentials
    }

    pub fn set_matched_level(&mut self, level: Level) {
        self.table.set_matched_level(level);
    }

    pub fn take_outputs(&mut self) -> Vec<HostOutput> {
        std::mem::take(&mut self.outputs)
    }

    pub fn summary(&self) -> Summary {
        let grid = self.state().record.game().grid();
        Summary {
            table: self.credentials.table,
            host: self.own_name().to_string(),
            size: (grid.columns(), grid.rows()),
            open_seats: self.state().open_seats().count() as u8,
            in_lobby: self.state().phase == Phase::Lobby,
            is_private: self.credentials.code.is_some(),
        }
    }

    /// Whether the game has ended without some guest having been told.
    pub fn owes_result(&self) -> bool {
        let state = self.state();
        let is_owed = |ink: Ink| {
            self.credentials.tokens[ink.index()].is_some()
                && self.finished.is_owed(state.record.id, ink)
        };
        Ink::ALL.into_iter().any(is_owed)
    }

    pub fn next_deadline(&self) -> Option<Instant> {
        let timer = self
            .table
            .next_deadline()
            .map(|deadline| deadline.min(self.last_step + WATCH_INTERVAL));
        let silence = self.peers.values().filter_map(|peer| Some(peer.heard? + SILENCE)).min();
        let ping = silence.map(|_| self.last_ping + HEARTBEAT);
        [silence, timer, ping].into_iter().flatten().min()
    }

    /// Deals with whatever has fallen due. Every other input begins with this.
    pub fn tick(&mut self, now: Instant) {
        if self.next_deadline().is_some_and(|deadline| now > deadline + STALL) {
            self.wake(now);
        }
        self.last_step = now;
        let silent = self
            .peers
            .iter()
            .filter(|(_, peer)| peer.heard.is_some_and(|heard| heard + SILENCE <= now));
        for peer in silent.map(|(&peer, _)| peer).collect::<Vec<_>>() {
            self.disconnect(now, peer, None);
        }
        if self.last_ping + HEARTBEAT <= now {
            self.last_ping = now;
            self.broadcast(ToPeer::Ping);
        }
        self.inform(now, Input::Tick);
        self.announce();
    }

    /// The host has not been running for a while: nobody loses a turn or a link for that.
    pub fn wake(&mut self, now: Instant) {
        self.last_step = now;
        self.peers.values_mut().for_each(|peer| peer.hear(now));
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
        let result = self.handle(now, Input::Request { from, answers, request });
        self.announce();
        result
    }

    pub fn rearrange(
        &mut self,
        now: Instant,
        from: Who,
        plan: Box<TablePlan>,
    ) -> Result<(), Refusal> {
        self.tick(now);
        let result = self.handle(now, Input::Rearrange { from, plan });
        self.announce();
        result
    }

    pub fn heed_room(&mut self, now: Instant, notice: RoomNotice) {
        self.tick(now);
        self.inform(now, Input::FromRoom(notice));
        self.announce();
    }

    pub fn say(&mut self, text: &str) -> Result<(), Refusal> {
        self.state().check(Who::Keyboard, Action::Chat)?;
        self.relay(self.own_name(), text);
        Ok(())
    }

    pub fn received(&mut self, now: Instant, id: PeerId, message: ToHost) {
        self.tick(now);
        let Some(peer) = self.peers.get_mut(&id) else { return };
        peer.hear(now);
        let (who, usage) = (peer.who, peer.messages);
        if !peer.messages.spend(now, MESSAGE_RATE) {
            self.disconnect(now, id, Some(Reason::TooFast));
            return self.announce();
        }
        match message {
            ToHost::Request(answers, request) => {
                let result = self.request(now, who, answers, request);
                // A line that is drawn costs nothing, so that a long chain can be taken quickly.
                if matches!(request, Request::Draw(_)) && result.is_ok() {
                    self.peers.entry(id).and_modify(|peer| peer.messages = usage);
                }
                self.send(id, ToPeer::Answer(answers, result));
            }
            ToHost::Rearrange(answers, _) | ToHost::Resize(answers, _)
                if answers != self.table.state().revision =>
            {
                self.send(id, ToPeer::Answer(answers, Err(Refusal::Stale)));
            }
            ToHost::Rearrange(answers, plan) => {
                let result = self.rearrange(now, who, plan);
                self.send(id, ToPeer::Answer(answers, result));
            }
            ToHost::Resize(answers, grid) => {
                let mut plan = Box::new(self.state().plan_for_next_game());
                plan.setup.grid = grid;
                let result = self.rearrange(now, who, plan);
                self.send(id, ToPeer::Answer(answers, result));
            }
            ToHost::Say(text) => {
                if self.table.state().check(who, Action::Chat).is_ok()
                    && peer.chat.spend(now, CHAT_RATE)
                {
                    let name = peer.name.clone();
                    self.relay(name, &text);
                }
            }
            ToHost::Leave => {
                self.dismiss(id, None);
                self.note_absence(now, who, Input::Departure);
            }
            ToHost::Ping | ToHost::Join(_) => {}
        }
        self.announce();
    }

    /// A connection has ended. That of a peer who has been replaced changes nothing.
    pub fn lost(&mut self, now: Instant, id: PeerId) {
        self.tick(now);
        self.disconnect(now, id, None);
        self.announce();
    }

    /// The table is about to be stored for the last time in this run.
    pub fn prepare_to_stop(&mut self, now: Instant) {
        self.inform(now, Input::Stopping);
    }

    /// Tells everyone that the host is leaving on purpose.
    pub fn close(&mut self) {
        self.broadcast(ToPeer::Goodbye(Reason::Closed));
        self.outputs.extend(std::mem::take(&mut self.peers).into_keys().map(HostOutput::Close));
    }

    fn own_name(&self) -> Name {
        let state = self.state();
        let people = state.record.players().iter().filter(|player| match player.kind {
            Kind::Guest => state.ink_in_charge() == Some(player.ink),
            kind => kind == Kind::Person,
        });
        people
            .min_by_key(|player| player.ink)
            .map_or_else(|| Name::made_up("Host"), |player| player.name.clone())
    }

    fn relay(&mut self, from: Name, text: &str) {
        if let Some(chat) = Chat::new(from, text) {
            if self.recent_chat.len() == RECENT_CHAT {
                self.recent_chat.remove(0);
            }
            self.recent_chat.push(chat.clone());
            self.broadcast(ToPeer::Chat(chat.clone()));
            self.outputs.push(HostOutput::Chat(chat));
        }
    }

    fn handle(&mut self, now: Instant, input: Input) -> Result<(), Refusal> {
        let Handled { events, result } = self.table.handle(now, input);
        self.unannounced.extend(events);
        result
    }

    /// Gives the table an input that is nobody's request, and so needs no answer.
    fn inform(&mut self, now: Instant, input: Input) {
        let _ = self.handle(now, input);
    }

    /// Sends the table to everyone if anything has happened.
    fn announce(&mut self) {
        if !self.unannounced.is_empty() {
            self.send_table();
        }
    }

    fn send_table(&mut self) {
        self.revoke_freed_seats();
        let (state, events) = (self.state().clone(), std::mem::take(&mut self.unannounced));
        self.finished.note(&state);
        let change = Arc::new(Change { state, events });
        self.broadcast(ToPeer::Table(change.clone()));
        self.outputs.push(HostOutput::Changed(change));
    }

    fn send(&mut self, id: PeerId, message: ToPeer) {
        self.outputs.push(HostOutput::Send(id, message));
    }

    fn broadcast(&mut self, message: ToPeer) {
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
