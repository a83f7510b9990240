//! Whole network tables with no sockets: seeded cuts, stalls, resends, crashes and races with the timer,
//! while the players take lines back, resign, and go on to a game of another size.
//!
//! Every other table is a room's: a guest is in charge, and it sleeps and wakes from the room's file.
//!
//! `DOTS_SIMULATED_GAMES` sets how many are played.

mod counts;
mod disk;
mod ledger;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use counts::Counts;
use disk::Disk;
use ledger::Ledger;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::ai::{Random, normal_line, random_stream};
use crate::engine::Line;
use crate::net::protocol::codec::{decode, encode};
use crate::net::protocol::wire::ToHost;
use crate::net::{Failure, Guest, GuestOutput, Host, HostOutput, Introduction, PeerId};

use crate::table::fixtures::{next_stamp, setup};
use crate::table::{
    Action, Event, Ink, Origin, Phase, Presence, Record, Request, Table, TablePlan, View, Who,
};

const FAULTY_TIME: Duration = Duration::from_secs(40);
/// Once the faults stop, this is ample for the longest game.
const CALM_TIME: Duration = Duration::from_secs(300);

/// One direction of a connection: in order, but late. `None` is the end of the stream.
type Pipe = VecDeque<(Instant, Option<Vec<u8>>)>;

#[derive(Default)]
struct Connection {
    guest: usize,
    to_host: Pipe,
    to_guest: Pipe,
    /// Nothing more arrives at either end, and neither is told.
    is_cut: bool,
}

struct Player {
    guest: Guest,
    connection: Option<usize>,
    cut_off_until: Instant,
    /// The request that is waiting for an answer, unless it is for another size, and the game as it was then.
    asked: Option<(Option<Request>, Record)>,
    /// The lines that its events have told of.
    told: Vec<Line>,
}

struct World<'a> {
    start: Instant,
    now: Instant,
    random: Random,
    host: Option<Host>,
    host_runs_from: Instant,
    disk: Disk,
    players: Vec<Player>,
    connections: Vec<Connection>,
    ledger: Ledger,
    /// How many games are still to follow this one.
    games_to_come: u32,
    counts: &'a mut Counts,
}

fn new_guest(index: usize, watch: bool) -> Guest {
    Guest::new(Introduction {
        name: format!("Guest {}", index % 2).parse().unwrap(),
        code: None,
        watch,
    })
}

impl World<'_> {
    fn new(seed: u64, counts: &mut Counts) -> World<'_> {
        let (now, mut random) = (Instant::now(), random_stream(seed, 0));
        let seats = ["Asha,open", "open,open", "open,normal,open", "open,Asha,open,open"]
            .choose(&mut random)
            .unwrap();
        let mut setup = setup(["2x2", "3x3", "4x3"].choose(&mut random).unwrap(), seats);
        setup.timer = random.random_bool(0.6).then_some(Duration::from_secs(1));
        let mut disk =
            if seed.is_multiple_of(2) { Disk::of_a_host(&setup) } else { Disk::of_a_room(setup) };
        let (state, config) = disk.reopen();
        // The last player only watches.
        let guests = state.open_seats().count();
        let player = |index| Player {
            guest: new_guest(index, index == guests),
            connection: None,
            cut_off_until: now,
            asked: None,
            told: Vec::new(),
        };
        World {
            start: now,
            now,
            random,
            disk,
            host: Some(Host::new(now, Table::new(state, next_stamp), config)),
            host_runs_from: now,

            players: (0..=guests).map(player).collect(),
            connections: Vec::new(),
            ledger: Ledger::default(),
            games_to_come: (seed % 3).min(1) as u32,
            counts,
        }
    }

    fn fault(&mut self, one_in: u32) -> bool {
        self.now < self.start + FAULTY_TIME && self.random.random_ratio(1, one_in)
    }

    fn within(&mut self, milliseconds: u64) -> Instant {
        self.now + Duration::from_millis(self.random.random_range(0..=milliseconds))
    }

    fn arrival(&mut self) -> Instant {
        let latest = if self.fault(60) { 7000 } else { *[0, 30].choose(&mut self.random).unwrap() };
        self.within(latest)
    }

    fn play(&mut self) {
        let is_done = |world: &World| {
            let final_record = Some(world.disk.record()).filter(|record| record.is_over());
            final_record.is_some()
                && world.games_to_come == 0
                && world
                    .players
                    .iter()
                    .all(|player| player.guest.view().map(|view| view.record()) == final_record)
        };
        while !is_done(self) {
            assert!(self.now < self.start + FAULTY_TIME + CALM_TIME, "the game never finished");
            (0..self.players.len()).for_each(|index| self.run_guest(index));
            self.run_host();
            // Time stops exactly at the host's deadlines, so that lines can race the timer.
            let deadline = self
                .host
                .as_ref()
                .and_then(Host::next_deadline)
                .filter(|&deadline| deadline > self.now);
            self.now = deadline.into_iter().chain([self.within(250)]).min().unwrap();
        }
        self.counts.timer_lines +=
            self.disk.record().moves().filter(|&(_, origin)| origin == Origin::Timer).count()
                as u32;
        self.counts.take_backs += self.ledger.take_backs;
        self.counts.resignations += self.ledger.resignations;
        self.counts.changes_of_charge += self.ledger.changes_of_charge;
    }

    /// What a person does next, if anything. They act more often when the timer is about to.
    fn choose(&mut self, view: &View, is_deadline: bool) -> Option<Request> {
        if !is_deadline && !self.random.random_ratio(1, 7) {
            return None;
        }
        let request = if let Some(asker) =
            view.take_back_to_answer().filter(|_| self.random.random_ratio(5, 6))
        {
            if self.random.random_ratio(3, 4) {
                Request::AcceptTakeBack(asker)
            } else {
                Request::DeclineTakeBack(asker)
            }
        } else if self.fault(if is_deadline { 6 } else { 25 }) {
            Request::TakeBack
        } else if self.fault(if is_deadline { 100 } else { 300 }) {
            Request::Resign(view.seat_to_resign()?)
        } else {
            Request::Draw(normal_line(view.record().game().position(), &mut self.random)?)
        };
        view.may(request).then(|| self.ledger.note_request(view, request))?;
        Some(request)
    }

    /// The game that whoever is in charge sets up, once this one is over.
    fn next_game(&mut self, view: &View) -> Option<Box<TablePlan>> {
        let is_due = view.may(Action::Rearrange)
            && view.state.phase == Phase::Over
            && self.disk.record() == view.record()
            && self.games_to_come > 0;
        if !is_due || !self.random.random_ratio(1, 5) {
            return None;
        }
        let mut plan = Box::new(view.state.plan_for_next_game());
        plan.setup.grid = ["2x1", "3x2"].choose(&mut self.random).unwrap().parse().unwrap();
        Some(plan)
    }

    fn run_guest(&mut self, index: usize) {
        let (now, watches) = (self.now, index + 1 == self.players.len());
        if self.fault(400) {
            self.counts.guest_crashes += 1;
            self.hang_up(index);
            (self.players[index].guest, self.players[index].asked) =
                (new_guest(index, watches), None);
            self.players[index].told.clear();
        }
        if self.fault(300) {
            self.counts.cuts += 1;
            // In a room, sometimes for long enough to lose the role of being in charge.
            let longest =
                if self.disk.is_a_rooms() && self.random.random() { 90_000 } else { 8000 };
            self.players[index].cut_off_until = self.within(longest);
            self.connections
                .iter_mut()
                .filter(|link| link.guest == index)
                .for_each(|link| link.is_cut = true);
        }
        while let Some(link) = self.players[index].connection.map(|id| &mut self.connections[id])
            && let Some((_, bytes)) =
                link.to_guest.pop_front_if(|(at, _)| *at <= now && !link.is_cut)
        {
            match bytes {
                Some(bytes) => self.players[index].guest.received(now, decode(&bytes).unwrap()),
                None => self.players[index].guest.lost(now, Failure::LinkLost),
            }
            self.obey_guest(index);
        }
        self.players[index].guest.tick(now);

        let deadline = self.host.as_ref().and_then(|host| host.state().deadline);
        let player = &self.players[index];
        let view = player.guest.view().filter(|_| player.asked.is_none()).cloned();
        if let Some(view) = &view
            && let Some(plan) = self.next_game(view)
        {
            self.players[index].asked = Some((None, view.record().clone()));
            self.players[index].guest.rearrange(&plan);
        } else if let Some(view) = view
            && let Some(request) = self.choose(&view, deadline == Some(now))
        {
            self.counts.asks_at_deadline += u32::from(deadline == Some(now));
            self.players[index].asked = Some((Some(request), view.record().clone()));
            self.players[index].guest.request(view.state.revision, request);
        }
        self.obey_guest(index);
    }

    fn obey_guest(&mut self, index: usize) {
        let mut outputs = VecDeque::from(self.players[index].guest.take_outputs());
        while let Some(output) = outputs.pop_front() {
            match output {
                GuestOutput::Dial
                    if self.host.is_none() || self.now < self.players[index].cut_off_until =>
                {
                    self.players[index].guest.lost(self.now, Failure::NoAnswer);
                }
                GuestOutput::Dial => {
                    self.players[index].connection = Some(self.connections.len());
                    self.connections.push(Connection { guest: index, ..Connection::default() });
                    self.players[index].guest.greeted(self.now, index as u128 + 1);
                }
                GuestOutput::Send(message) => {
                    let is_resent = matches!(message, ToHost::Request(..)) && self.fault(8);
                    self.counts.resends += u32::from(is_resent);
                    let packet = (self.arrival(), Some(encode(&message)));
                    let link = &mut self.connections[self.players[index].connection.unwrap()];
                    link.to_host.extend(std::iter::repeat_n(packet, 1 + usize::from(is_resent)));
                }
                GuestOutput::HangUp => self.hang_up(index),
                GuestOutput::View(view, events) => {
                    let lines: Vec<Line> = view.record().game().lines().collect();
                    let told = &mut self.players[index].told;
                    for event in events {
                        match event {
                            Event::GameBegan | Event::Rearranged => told.clear(),
                            Event::TookBack(lines) => told.truncate(told.len() - lines.len()),
                            Event::Drew(drawn) => told.push(drawn.played.line),
                            _ => {}
                        }
                    }
                    assert_eq!(*told, lines, "the events do not add up to the board");
                    self.ledger.check_view(&view);
                }
                GuestOutput::Answer(answer) => {
                    let (request, before) =
                        self.players[index].asked.take().expect("an answer to nothing");
                    if let Some(request) = request.filter(|_| answer.is_ok()) {
                        self.ledger.check_accepted(request, &before);
                    }
                }
                // A first attempt has failed, and the person tries again.
                GuestOutput::Ended(Failure::NoAnswer | Failure::LinkLost) => {
                    self.players[index].guest = new_guest(index, index + 1 == self.players.len());
                    return;
                }
                GuestOutput::Ended(failure) => panic!("a guest was turned away: {failure:?}"),
                GuestOutput::Missed(record, _) => self.ledger.check_result(&record),
                GuestOutput::Chat(_) => {}
            }
            outputs.extend(self.players[index].guest.take_outputs());
        }
    }

    fn hang_up(&mut self, index: usize) {
        if let Some(id) = self.players[index].connection.take() {
            self.connections[id].to_host.push_back((self.now, None));
        }
    }

    fn run_host(&mut self) {
        let now = self.now;
        if now < self.host_runs_from {
            return;
        }
        let mut host = self.host.take().unwrap_or_else(|| {
            let (state, config) = self.disk.reopen();
            self.ledger.check_reopened(&state);
            Host::new(now, Table::new(state, next_stamp), config)
        });
        for (id, link) in
            (0..).map(PeerId).zip(&mut self.connections).filter(|(_, link)| !link.is_cut)
        {
            while let Some((_, bytes)) = link.to_host.pop_front_if(|(at, _)| *at <= now) {
                match bytes.map(|bytes| decode(&bytes).unwrap()) {
                    Some(ToHost::Join(join)) => host.joined(now, id, [127, 0, 0, 1].into(), &join),
                    Some(message) => host.received(now, id, message),
                    None => host.lost(now, id),
                }
            }
        }
        host.tick(now);
        self.act_at_the_host(&mut host);

        // A kill can come before the note is written, before the record is, or before anyone is told.
        let steps_done = if self.fault(150) { self.random.random_range(0..3) } else { 3 };
        let game = self.disk.record().id;
        self.disk.save(&host, steps_done);
        if self.disk.record().id != game {
            self.games_to_come -= 1;
            self.counts.changes_of_size += 1;
        }
        let outputs = host.take_outputs();
        for output in outputs.iter().filter(|_| steps_done >= 2) {
            if let HostOutput::Changed(change) = output {
                self.ledger.note_saved(&change.state);
            }
        }
        if steps_done < 3 {
            return self.kill_host();
        }
        for output in outputs {
            let (peer, bytes) = match output {
                HostOutput::Send(peer, message) => {
                    (peer, Some(encode(&message.for_a_terminal(now))))
                }
                HostOutput::Close(peer) => (peer, None),
                HostOutput::Changed(_) | HostOutput::Chat(_) => continue,
            };
            let packet = (self.arrival(), bytes);
            self.connections[peer.0 as usize].to_guest.push_back(packet);
        }
        let is_idle = self.disk.is_a_rooms()
            && Ink::ALL.into_iter().all(|ink| host.state().presence(ink) != Presence::Here)
            && host.state().spectators == 0;
        if is_idle && self.random.random_ratio(1, 10) {
            self.counts.sleeps += 1;
            return self.drop_connections();
        }
        self.host = Some(host);
        if self.fault(300) {
            self.counts.host_stalls += 1;
            self.host_runs_from = self.within(9000);
        }
    }

    fn act_at_the_host(&mut self, host: &mut Host) {
        let (now, state) = (self.now, host.state().clone());
        let view = View::new(state.clone(), Who::Keyboard);
        if state.computer_to_draw().is_some() && self.random.random_ratio(1, 3) {
            let request = Request::Draw(
                normal_line(state.record.game().position(), &mut self.random).unwrap(),
            );
            self.ledger.note_request(&View::new(state.clone(), Who::Computer), request);
            host.request(now, Who::Computer, state.revision, request).unwrap();
        } else if let Some(request) = self.choose(&view, false) {
            host.request(now, Who::Keyboard, state.revision, request).unwrap();
        } else if let Some(plan) = self.next_game(&view) {
            host.rearrange(now, Who::Keyboard, plan).unwrap();
        }
    }

    fn kill_host(&mut self) {
        self.counts.host_kills += 1;
        self.host_runs_from = self.within(3000);
        self.drop_connections();
    }

    fn drop_connections(&mut self) {
        for link in &mut self.connections {
            link.to_guest.push_back((self.now, None));
            // Whatever is sent from now on is behind this, and so reaches no later host.
            link.to_host.push_front((self.now + 2 * CALM_TIME, None));
        }
    }
}

#[test]
fn no_fault_loses_doubles_or_changes_a_line() {
    let games = std::env::var("DOTS_SIMULATED_GAMES").map_or(1000, |games| games.parse().unwrap());
    let mut counts = Counts::default();
    for seed in 0..games {
        let game = std::panic::AssertUnwindSafe(|| World::new(seed, &mut counts).play());
        assert!(std::panic::catch_unwind(game).is_ok(), "in the game with seed {seed}");
    }
    println!("{games} games: {counts:?}");
    assert!(u64::from(counts.rarest()) > games / 20, "some kind of fault was hardly tried");
}
