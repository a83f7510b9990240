//! Whole tournaments, with the real room, runners and database, and no sockets. The room is killed,
//! its disk fills, people walk out and clocks run down. Every result must count exactly once, and
//! nobody may be left waiting.

mod ledger;
mod pupils;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant, SystemTime};

use ledger::Ledger;
use pupils::Pupil;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::state::{KeeperCommand, RoomState, TableOrder};
use super::update::RoomUpdate;
use crate::ai::{Random, cores, random_stream};
use crate::driver::runner::{Effect, Input, Runner, Time};
use crate::net::{PeerId, TableKey, ToPeer};
use crate::store::{Backlog, RoomChange, RoomDatabase};
use crate::table::fixtures::next_stamp;
use crate::table::{Event, Forfeit, TimeControl, View};
use crate::tournament::{GameResult, Round};

const STEP: Duration = Duration::from_millis(500);
const ROUNDS: u32 = 3;
const FAULTY_TIME: Duration = Duration::from_secs(150);
/// The wait to claim a win, after the time that it takes to notice a silence.
const LONGEST_WAIT: Duration = Duration::from_secs(66);
const NAMES: [&str; 7] = ["Asha", "Bikash", "Asha", "Chandra", "asha", "Dev", "Esha"];

type Counts = BTreeMap<&'static str, u64>;

struct World {
    start: Instant,
    time: Time,
    random: Random,
    database: RoomDatabase,
    backlog: Backlog,
    disk_full_until: Instant,
    /// To show that the simulation can fail.
    loses: fn(&RoomChange) -> bool,
    room: RoomState,
    tables: BTreeMap<TableKey, Runner>,
    orders: Vec<(TableKey, TableOrder)>,
    pupils: Vec<Pupil>,
    last_peer: u64,
    has_clocks: bool,
    ledger: Ledger,
    counts: Counts,
}

impl World {
    fn new(seed: u64, loses: fn(&RoomChange) -> bool) -> World {
        let (start, mut random) = (Instant::now(), random_stream(seed, 0));
        let mut pupils = Vec::new();
        for &name in &NAMES[..random.random_range(2..=NAMES.len())] {
            let lateness = if random.random_ratio(1, 5) { random.random_range(0..40) } else { 0 };
            let away_until = start + Duration::from_secs(lateness);
            pupils.push(Pupil { name, away_until, seat: None, is_dawdling: false });
        }
        let database = RoomDatabase::in_memory();
        World {
            start,
            time: Time { steady: start, wall: SystemTime::UNIX_EPOCH },
            has_clocks: random.random_ratio(2, 3),
            room: RoomState::new(database.contents(), None, StdRng::seed_from_u64(random.random())),
            random,
            database,
            backlog: Backlog::default(),
            disk_full_until: start,
            loses,
            tables: BTreeMap::new(),
            orders: Vec::new(),
            pupils,
            last_peer: 0,
            ledger: Ledger::default(),
            counts: Counts::new(),
        }
    }

    fn is_faulty(&self) -> bool {
        self.time.steady < self.start + FAULTY_TIME
    }

    fn fault(&mut self, one_in: u32) -> bool {
        self.is_faulty() && self.random.random_ratio(1, one_in)
    }

    fn count(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    fn play_tournament(mut self) -> Counts {
        loop {
            assert!(self.time.steady < self.start + 4 * FAULTY_TIME, "the tournament never ended");
            self.time = Time { steady: self.time.steady + STEP, wall: self.time.wall + STEP };
            if self.fault(120) {
                self.count("full disks");
                self.disk_full_until =
                    self.time.steady + Duration::from_secs(self.random.random_range(1..20));
            }
            for index in 0..self.pupils.len() {
                self.run_pupil(index);
            }
            for key in self.tables.keys().copied().collect::<Vec<_>>() {
                self.step_table(key, Input::Tick);
            }
            let is_over = self.run_keeper();
            if self.commit() && is_over && self.backlog.is_empty() {
                break;
            }
            for (key, order) in std::mem::take(&mut self.orders) {
                self.give_order(key, order);
            }
        }
        let stored = self.database.contents();
        assert_eq!(stored.tournament.unfinished().count(), 0, "a game has no result");
        self.counts.insert("results", self.ledger.check(&stored) as u64);
        self.counts
    }

    /// Returns whether there is no more to play. The keeper never ends a game that someone is at.
    fn run_keeper(&mut self) -> bool {
        let overview = self.room.overview(self.time.steady);
        let result = *GameResult::ALL.choose(&mut self.random).unwrap();
        for row in overview.games.iter().filter(|row| row.game.players.len() == 2) {
            let is_deserted =
                row.sides.is_some_and(|sides| sides.iter().all(|&(_, is_present)| !is_present));
            let one_in = if is_deserted { 60 } else { 600 };
            if (is_deserted || row.game.result.is_some())
                && self.backlog.is_empty()
                && self.random.random_ratio(1, one_in)
            {
                self.count("keeper's results");
                self.room
                    .obey(self.time, KeeperCommand::SetResult(row.game.number, result))
                    .unwrap();
                self.ledger.note_keepers_result(row.game.number, result);
            }
        }
        let is_between_rounds = overview.games_still_going() == 0;
        if overview.rounds < ROUNDS
            && self.random.random_ratio(1, if is_between_rounds { 8 } else { 100 })
        {
            let time =
                if self.has_clocks { "0.2+1".parse().unwrap() } else { TimeControl::Untimed };
            let round = Round { grid: "2x2".parse().unwrap(), time };
            // It is refused when too few are free, or the disk is full.
            if self.room.obey(self.time, KeeperCommand::BeginRound(round)).is_ok() {
                return false;
            }
        }
        is_between_rounds && (overview.rounds == ROUNDS || !self.is_faulty())
    }

    /// As the writer does. Returns false if the room was killed, before the commit or just after it.
    fn commit(&mut self) -> bool {
        let mut effects = self.room.take_effects();
        let has_changes = !effects.changes.is_empty();
        effects.changes.retain(|change| !(self.loses)(change));
        self.backlog.add(effects.changes);
        self.orders.extend(effects.orders);
        if has_changes && self.fault(100) {
            return self.kill();
        }
        if self.time.steady < self.disk_full_until {
            if !self.backlog.is_empty() {
                self.room.note_not_stored("the disk is full".to_owned());
            }
            return true;
        }
        self.database.commit(&mut self.backlog).unwrap();
        self.ledger.note_commit();
        self.room.note_stored(effects.batch);
        let effects = self.room.take_effects();
        self.orders.extend(effects.orders);
        for update in effects.updates {
            if let RoomUpdate::RoundBegan { games, .. } = update {
                self.ledger.note_round(games);
            }
        }
        if has_changes && self.fault(100) { self.kill() } else { true }
    }

    fn kill(&mut self) -> bool {
        self.count("kills");
        let stored = self.database.contents();
        self.ledger.note_kill();
        self.ledger.check(&stored);
        self.room = RoomState::new(stored, None, StdRng::seed_from_u64(self.random.random()));
        (self.backlog, self.tables, self.orders) = Default::default();
        self.pupils.iter_mut().for_each(|pupil| pupil.seat = None);
        false
    }

    fn wake(&mut self, key: TableKey) {
        if !self.tables.contains_key(&key) {
            let image = self.room.wake(key).unwrap();
            self.tables.insert(key, Runner::new(self.time, image, next_stamp, Duration::ZERO));
        }
    }

    fn give_order(&mut self, key: TableKey, order: TableOrder) {
        match order {
            TableOrder::Heed(notice) => self.step_table(key, Input::FromRoom(notice)),
            TableOrder::Close => {
                self.step_table(key, Input::Close);
                self.tables.remove(&key);
            }
        }
    }

    fn step_table(&mut self, key: TableKey, input: Input) {
        let Some(runner) = self.tables.get_mut(&key) else { return };
        for effect in runner.handle(self.time, input) {
            match effect {
                Effect::Store(image) => {
                    if let Some(result) = GameResult::of(&image.state.record) {
                        self.ledger.note_game_over(key, result);
                    }
                    self.room.store_table(self.time, key, *image);
                    if !self.commit() {
                        return;
                    }
                }
                Effect::Send(peer, message) => self.deliver(peer, Some(message)),
                Effect::Disconnect(peer) => self.deliver(peer, None),
                Effect::Show(change) => {
                    self.room.note_who_is_at(key, &change.state);
                    let is_on_time = |event: &Event| {
                        matches!(event, Event::Resigned { cause: Forfeit::OutOfTime, .. })
                    };
                    if change.events.iter().any(is_on_time) {
                        self.count("losses on time");
                    }
                }
                _ => {}
            }
        }
    }

    /// `None` ends the connection.
    fn deliver(&mut self, peer: PeerId, message: Option<ToPeer>) {
        let is_theirs =
            |pupil: &&mut Pupil| pupil.seat.as_ref().is_some_and(|seat| seat.peer == peer);
        let Some(pupil) = self.pupils.iter_mut().find(is_theirs) else { return };
        match (message, &mut pupil.seat) {
            (Some(ToPeer::Welcome(who, _)), Some(seat)) => seat.who = who,
            (Some(ToPeer::Table(change)), Some(seat)) => {
                let is_progress =
                    |event: &Event| matches!(event, Event::Drew(_) | Event::Seat { .. });
                if change.events.iter().any(is_progress) {
                    seat.waiting_since = self.time.steady;
                }
                seat.view = Some(View::new(change.state.clone(), seat.who));
            }
            (None, seat) => *seat = None,
            _ => {}
        }
    }
}

/// The error is what went wrong.
fn play(seed: u64, loses: fn(&RoomChange) -> bool) -> Result<Counts, String> {
    catch_unwind(AssertUnwindSafe(|| World::new(seed, loses).play_tournament())).map_err(|panic| {
        let text = panic.downcast_ref::<&str>().map(ToString::to_string);
        text.or(panic.downcast_ref::<String>().cloned()).unwrap_or_default()
    })
}

#[test]
fn in_any_tournament_every_result_counts_once_and_nobody_is_stranded() {
    let tournaments: u64 =
        std::env::var("DOTS_SIMULATED_TOURNAMENTS").map_or(300, |count| count.parse().unwrap());
    let share = |first: u64| -> Vec<Counts> {
        let seeds = (first..tournaments).step_by(cores());
        seeds
            .map(|seed| {
                play(seed, |_| false).unwrap_or_else(|cause| panic!("seed {seed}: {cause}"))
            })
            .collect()
    };
    let mut totals = Counts::new();
    std::thread::scope(|scope| {
        let workers: Vec<_> =
            (0..cores() as u64).map(|first| scope.spawn(move || share(first))).collect();
        for (what, count) in workers.into_iter().flat_map(|worker| worker.join().unwrap()).flatten()
        {
            *totals.entry(what).or_default() += count;
        }
    });
    println!("{tournaments} tournaments: {totals:?}");
    assert!(
        totals.len() == 8 && totals.values().all(|&count| count > tournaments / 20),
        "{totals:?}"
    );
}

#[test]
fn a_room_that_did_not_store_its_results_its_people_or_its_tables_would_be_caught() {
    let losses: [fn(&RoomChange) -> bool; 3] = [
        |change| matches!(change, RoomChange::Pairing { pairing, .. } if pairing.record.is_some()),
        |change| matches!(change, RoomChange::Person(..)),
        |change| matches!(change, RoomChange::Table(..)),
    ];
    for (index, loses) in losses.into_iter().enumerate() {
        let failure = (0..100).find_map(|seed| play(seed, loses).err());
        assert!(failure.is_some(), "loss {index}");
    }
}
