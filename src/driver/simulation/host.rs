//! The shell around the runner. It stores when it is told to, and is killed at any point.

use std::time::{Duration, SystemTime};

use rand::RngExt;

use super::counts::Tried;
use super::ledger::check_stored;
use super::{CALM_TIME, World};
use crate::ai::normal_line;
use crate::driver::runner::{Effect, Input, Runner, Time};
use crate::net::protocol::codec::{decode, encode};
use crate::net::{PeerId, ToHost};
use crate::table::fixtures::next_stamp;
use crate::table::{Presence, Request, TableImage, View, Who};

const PACE: Duration = Duration::from_millis(100);

impl World<'_> {
    pub fn run_host(&mut self) {
        if self.now < self.host_runs_from {
            return;
        }
        if self.runner.is_none() {
            let image = self.disk.reopen();
            self.ledger.check_reopened(&image.state);
            self.runner = Some(Runner::new(self.time(), image, next_stamp, PACE));
            self.step(Input::Tick);
        }
        for connection in 0..self.connections.len() {
            while let Some(input) = self.next_input_from(connection) {
                self.step(input);
            }
        }
        self.step(Input::Tick);
        if let Some(input) = self.act_at_the_host() {
            self.step(input);
        }

        let Some(runner) = &self.runner else { return };
        let state = runner.state();
        let is_empty = !state.presence.contains(&Presence::Here) && state.spectators == 0;
        if self.disk.is_a_rooms() && is_empty && self.random.random_ratio(1, 10) {
            self.counts.add(Tried::Sleeps, 1);
            self.stop_host();
        } else if self.fault(300) {
            self.counts.add(Tried::HostStalls, 1);
            self.host_runs_from = self.within(9000);
        }
    }

    fn time(&self) -> Time {
        Time { steady: self.now, wall: SystemTime::UNIX_EPOCH + (self.now - self.start) }
    }

    fn next_input_from(&mut self, connection: usize) -> Option<Input> {
        let (peer, link) = (PeerId(connection as u64), &mut self.connections[connection]);
        if link.is_cut || self.runner.is_none() {
            return None;
        }
        let (_, bytes) = link.to_host.pop_front_if(|(at, _)| *at <= self.now)?;
        Some(match bytes.map(|bytes| decode(&bytes).unwrap()) {
            Some(ToHost::Join(join)) => Input::Joined { peer, from: [127, 0, 0, 1].into(), join },
            Some(message) => Input::Received(peer, message),
            None => Input::Lost(peer),
        })
    }

    /// What the computer or the host's own keyboard does next, if anything.
    fn act_at_the_host(&mut self) -> Option<Input> {
        let has_thought = self.is_thinking && self.random.random_ratio(1, 3);
        if !has_thought && !self.pays_attention(false) {
            return None;
        }
        let state = self.runner.as_ref()?.state().clone();
        let revision = state.revision;
        if has_thought {
            self.is_thinking = false;
            let line = normal_line(state.record.game().position(), &mut self.random).unwrap();
            self.ledger.note_request(&View::new(state, Who::Computer), Request::Draw(line));
            return Some(Input::ComputerChose(revision, line));
        }
        let view = View::new(state, Who::Keyboard);
        match self.choose(&view, false) {
            Some(request) => Some(Input::Request(revision, request)),
            None => self.next_game(&view).map(Input::Rearrange),
        }
    }

    fn step(&mut self, input: Input) {
        let time = self.time();
        let Some(runner) = &mut self.runner else { return };
        let mut effects = runner.handle(time, input);
        let mut changes = Vec::new();
        for effect in &effects {
            if let Effect::Show(change) = effect {
                changes.push(change.clone());
            }
        }
        if changes.iter().flat_map(|change| &change.events).any(self.skips_store_at) {
            effects.retain(|effect| !matches!(effect, Effect::Store(_)));
        }

        let stores = matches!(effects.first(), Some(Effect::Store(_)));
        let is_killed = self.fault(if stores { 40 } else { 600 });
        let done =
            if is_killed { self.random.random_range(0..=effects.len()) } else { effects.len() };
        let left_undone = effects.split_off(done);
        if done > 0 {
            changes.iter().for_each(|change| self.ledger.note_saved(change));
        }
        let mut has_checked = false;
        for effect in effects {
            if !has_checked && !changes.is_empty() && !matches!(effect, Effect::Store(_)) {
                check_stored(&self.disk.image(), self.runner.as_ref().unwrap().host());
                has_checked = true;
            }
            self.carry_out(effect);
        }
        if let Some(Effect::Store(image)) = left_undone.into_iter().next()
            && self.random.random()
        {
            self.disk.store_half(*image);
        }
        if is_killed {
            self.counts.add(Tried::HostKills, 1);
            self.host_runs_from = self.within(3000);
            self.stop_host();
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Store(image) => self.store(*image),
            Effect::Send(peer, message) => {
                self.deliver(peer, Some(encode(&message.for_a_terminal(self.now))))
            }
            Effect::Disconnect(peer) => self.deliver(peer, None),
            Effect::Think(_) => self.is_thinking = true,
            Effect::StopThinking => self.is_thinking = false,
            Effect::Show(_) | Effect::ShowChat(_) | Effect::Answer(_) => {}
        }
    }

    fn store(&mut self, image: TableImage) {
        if image.state.record.id != self.disk.record().id {
            self.games_to_come = self.games_to_come.saturating_sub(1);
            let is_resized = image.state.record.game().grid() != self.disk.record().game().grid();
            self.counts.add(Tried::ChangesOfSize, u64::from(is_resized));
        }
        self.disk.store(image);
    }

    fn deliver(&mut self, peer: PeerId, bytes: Option<Vec<u8>>) {
        let packet = (self.arrival(), bytes);
        self.connections[peer.0 as usize].to_guest.push_back(packet);
    }

    fn stop_host(&mut self) {
        (self.runner, self.is_thinking) = (None, false);
        for link in &mut self.connections {
            link.to_guest.push_back((self.now, None));
            // Whatever is sent from now on is behind this, and so reaches no later host.
            link.to_host.push_front((self.now + 2 * CALM_TIME, None));
        }
    }
}
