//! The host and the guest, with no sockets and a clock that the tests move.

mod guest;
mod host;
mod wire;

use std::time::{Duration, Instant};

use super::wire::{Answer, Ask, Join, Reason, ToGuest, ToHost};
use super::{Host, HostOutput, PeerId, Terms, snapshot};
use crate::table::fixtures::record;
use crate::table::{Manage, Refusal, Request, Revision, Room, State, Tally, Who};

/// A host, and everything that it has sent.
struct Bench {
    host: Host,
    now: Instant,
    sent: Vec<(PeerId, ToGuest)>,
    peers: u64,
}

fn join(name: &str, token: u128) -> Join {
    Join { token, name: name.to_owned(), code: None, watch: false, last_game: None }
}

impl Bench {
    fn new(players: &str, timer: Option<u64>, terms: Terms) -> Bench {
        let room =
            Room { in_lobby: true, timer: timer.map(Duration::from_secs), ..Room::default() };
        let state =
            State::hosted(record("3x3", players, ""), room, Revision::default(), Tally::default());
        let now = Instant::now();
        Bench { host: Host::new(now, state, terms), now, sent: Vec::new(), peers: 0 }
    }

    /// A game under way, in which the guest Bikash draws first and the host Asha second.
    fn playing(timer: Option<u64>) -> (Bench, PeerId) {
        let mut bench =
            Bench::new("open,Asha", timer, Terms { starts_when_full: true, ..Terms::default() });
        let bikash = bench.join(join("Bikash", 1));
        (bench, bikash)
    }

    fn join(&mut self, join: Join) -> PeerId {
        self.join_from(1, join)
    }

    fn join_from(&mut self, machine: u8, join: Join) -> PeerId {
        self.peers += 1;
        self.host.joined(self.now, PeerId(self.peers), [127, 0, 0, machine].into(), &join);
        PeerId(self.peers)
    }

    fn send(&mut self, peer: PeerId, message: ToHost) {
        self.host.received(self.now, peer, message);
    }

    fn sent_to(&mut self, peer: PeerId) -> Vec<ToGuest> {
        for output in self.host.take_outputs() {
            if let HostOutput::Send(peer, message) = output {
                self.sent.push((peer, ToGuest::clone(&message)));
            }
        }
        self.sent.iter().filter(|(to, _)| *to == peer).map(|(_, message)| message.clone()).collect()
    }

    fn goodbye_to(&mut self, peer: PeerId) -> Option<Reason> {
        if let Some(ToGuest::Goodbye(reason)) = self.sent_to(peer).pop() {
            Some(reason)
        } else {
            None
        }
    }

    fn draw(&mut self, peer: PeerId, line: &str) -> Answer {
        let ask = Ask::Draw(snapshot::line_to_wire(line.parse().unwrap()));
        self.send(peer, ToHost::Ask { answers: self.host.state().revision.0, ask });
        let Some(ToGuest::Answer(_, answer)) = self.sent_to(peer).pop() else {
            panic!("no answer")
        };
        answer
    }

    fn request(&mut self, who: Who, request: Request) -> Result<(), Refusal> {
        self.host.request(self.now, who, self.host.state().revision, request)
    }

    fn manage(&mut self, order: Manage) -> Result<(), Refusal> {
        self.request(Who::Keyboard, Request::Manage(order))
    }

    /// Lets time pass, waking the host when it asks. The `talking` peers keep their links alive.
    fn wait(&mut self, milliseconds: u64, talking: &[PeerId]) {
        let end = self.now + Duration::from_millis(milliseconds);
        while self.now < end {
            self.now = self.host.next_deadline().map_or(end, |deadline| deadline.min(end));
            self.host.tick(self.now);
            talking.iter().for_each(|&peer| self.send(peer, ToHost::Ping));
        }
    }

    fn lines(&self) -> usize {
        self.host.state().record.len()
    }

    fn names(&self) -> Vec<&str> {
        self.host.state().record.players().iter().map(|player| player.name.as_str()).collect()
    }
}
