//! The host and the guest, with no sockets and a clock that the tests move.

mod consent;
mod guest;
mod host;
mod in_charge;
mod noise;
mod tokens;
mod wire;

use std::time::{Duration, Instant};

use super::protocol::codec::{decode, encode};
use super::protocol::wire::{Join, Reason, ToGuest, ToHost};
use super::{Host, HostOutput, PeerId};
use crate::table::fixtures::{next_stamp, record};
use crate::table::{
    Credentials, Phase, Refusal, Request, Revision, Rules, State, Table, TableImage, TimeControl,
    Who,
};

/// A host, and everything that it has sent.
struct TestHost {
    host: Host,
    now: Instant,
    sent: Vec<(PeerId, ToGuest)>,
    peers: u64,
}

fn join(name: &str, token: u128) -> Join {
    Join::for_seat(token, name.to_owned())
}

fn draw(line: &str) -> Request {
    Request::Draw(line.parse().unwrap())
}

fn table_message(state: &State) -> ToGuest {
    ToGuest::Table { state: Box::new(state.for_guests()), milliseconds_left: None }
}

impl TestHost {
    fn new(players: &str, rules: Rules, credentials: Credentials) -> TestHost {
        let state = State::at_network_table(record("3x3", players, ""), Phase::Lobby, rules);
        let now = Instant::now();
        TestHost {
            host: Host::new(now, Table::new(state, next_stamp), credentials),
            now,
            sent: Vec::new(),
            peers: 0,
        }
    }

    /// A game under way, in which the guest Bikash draws first and the host Asha second.
    fn playing(timer: Option<u16>) -> (TestHost, PeerId) {
        let rules = Rules {
            time: timer.map_or(TimeControl::Untimed, TimeControl::Timer),
            starts_when_full: true,
            ..Rules::default()
        };
        let mut test = TestHost::new("open,Asha", rules, Credentials::default());
        let bikash = test.join(join("Bikash", 1));
        (test, bikash)
    }

    /// From what would have been stored.
    fn restart(&mut self) {
        let image = TableImage::of(self.host.state(), self.host.credentials());
        let text = serde_json::to_string(&image).unwrap();
        let TableImage { state, credentials } = serde_json::from_str(&text).unwrap();
        self.host = Host::new(self.now, Table::new(state, next_stamp), credentials);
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
        self.host.received(self.now, peer, decode(&encode(&message)).unwrap());
    }

    fn sent_to(&mut self, peer: PeerId) -> Vec<ToGuest> {
        for output in self.host.take_outputs() {
            if let HostOutput::Send(peer, message) = output {
                let bytes = encode(&message.for_a_terminal(self.now));
                self.sent.push((peer, decode(&bytes).unwrap()));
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

    fn draw(&mut self, peer: PeerId, line: &str) -> Result<(), Refusal> {
        self.ask(peer, draw(line))
    }

    fn ask(&mut self, peer: PeerId, request: Request) -> Result<(), Refusal> {
        self.answer_to(peer, ToHost::Request(self.host.state().revision, request))
    }

    fn answer_to(&mut self, peer: PeerId, message: ToHost) -> Result<(), Refusal> {
        self.send(peer, message);
        let Some(ToGuest::Answer(_, answer)) = self.sent_to(peer).pop() else {
            panic!("no answer")
        };
        answer
    }

    fn request(&mut self, who: Who, request: Request) -> Result<(), Refusal> {
        self.host.request(self.now, who, self.host.state().revision, request)
    }

    fn manage(&mut self, request: Request) -> Result<(), Refusal> {
        self.request(Who::Keyboard, request)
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
