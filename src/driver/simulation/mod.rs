//! Whole network tables with no sockets, around the real runner: seeded cuts, stalls, resends, crashes
//! and races with the timer, while the players take lines back, resign, pause, arrange the seats,
//! and go on to a rematch, or a game of another size or with another seat.
//!
//! Every other table is a room's: a guest is in charge, and it sleeps and wakes from the room's file.
//!
//! `DOTS_SIMULATED_GAMES` sets how many are played.

mod choices;
mod counts;
mod disk;
mod guests;
mod host;
mod ledger;

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use counts::{Counts, Tried};
use disk::Disk;
use ledger::{Ledger, NOT_STORED};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::ai::{Random, cores, random_stream};
use crate::driver::runner::Runner;
use crate::engine::Line;
use crate::net::{Guest, Introduction};
use crate::table::fixtures::setup;
use crate::table::{Event, Origin, Record, Request, SeatChange, TimeControl, Token};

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
    token: Token,
    watches: bool,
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
    /// `None` while the host is dead, or a room's table asleep.
    runner: Option<Runner>,
    host_runs_from: Instant,
    is_thinking: bool,
    /// Plays the part of a faulty runner, to show that the checks can fail.
    skips_store_at: fn(&Event) -> bool,
    disk: Disk,
    players: Vec<Player>,
    connections: Vec<Connection>,
    ledger: Ledger,
    /// How many games are still to follow this one.
    games_to_come: u32,
    counts: &'a mut Counts,
}

impl Player {
    fn new(index: usize, watches: bool, now: Instant) -> Player {
        let name = format!("Guest {}", index % 2).parse().unwrap();
        Player {
            guest: Guest::new(Introduction { name, code: None, watch: watches }),
            token: index as Token + 1,
            watches,
            connection: None,
            cut_off_until: now,
            asked: None,
            told: Vec::new(),
        }
    }
}

impl World<'_> {
    fn new(seed: u64, counts: &mut Counts, skips_store_at: fn(&Event) -> bool) -> World<'_> {
        let (now, mut random) = (Instant::now(), random_stream(seed, 0));
        let seats = ["Asha,open", "open,open", "open,normal,open", "open,Asha,open,open"]
            .choose(&mut random)
            .unwrap();
        let mut setup = setup(["2x2", "3x3", "4x3"].choose(&mut random).unwrap(), seats);
        let (timer, clock) = (TimeControl::Timer(1), "0.1+1".parse().unwrap());
        setup.time = *[TimeControl::Untimed, timer, timer, clock].choose(&mut random).unwrap();
        let starts_when_full = random.random_ratio(2, 3);
        let disk = if seed.is_multiple_of(2) {
            Disk::of_a_host(&setup, starts_when_full)
        } else {
            Disk::of_a_room(setup, starts_when_full)
        };
        // The last player only watches.
        let guests = disk.image().state.open_seats().count();
        let player = |index| Player::new(index, index == guests, now);
        World {
            start: now,
            now,
            random,
            disk,
            runner: None,
            host_runs_from: now,
            is_thinking: false,
            skips_store_at,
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
            let deadline = self.runner.as_ref().and_then(Runner::next_deadline);
            let deadline = deadline.filter(|&deadline| deadline > self.now);
            self.now = deadline.into_iter().chain([self.within(250)]).min().unwrap();
        }
        let by_timer = self.disk.record().moves().filter(|&(_, origin)| origin == Origin::Timer);
        self.counts.add(Tried::TimerLines, by_timer.count() as u64);
        self.counts.add(Tried::LossesOnTime, self.ledger.losses_on_time);
        self.counts.add(Tried::TakeBacks, self.ledger.take_backs);
        self.counts.add(Tried::Rematches, self.ledger.rematches);
        self.counts.add(Tried::Resignations, self.ledger.resignations);
        self.counts.add(Tried::ChangesOfCharge, self.ledger.changes_of_charge);
    }
}

fn play(seed: u64, counts: &mut Counts, skips_store_at: fn(&Event) -> bool) -> Result<(), String> {
    let game = AssertUnwindSafe(|| World::new(seed, counts, skips_store_at).play());
    catch_unwind(game)
        .map_err(|panic| panic.downcast::<String>().map_or(String::new(), |text| *text))
}

#[test]
fn no_fault_loses_doubles_or_changes_a_line() {
    let games = std::env::var("DOTS_SIMULATED_GAMES").map_or(1000, |games| games.parse().unwrap());
    let threads = cores() as u64;
    let share = |first: u64| {
        let mut counts = Counts::default();
        for seed in (first..games).step_by(threads as usize) {
            assert_eq!(play(seed, &mut counts, |_| false), Ok(()), "in the game with seed {seed}");
        }
        counts
    };
    let counts = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|first| scope.spawn(move || share(first))).collect();
        workers.into_iter().map(|worker| worker.join().unwrap()).sum::<Counts>()
    });
    println!("{games} games: {counts:?}");
    assert!(counts.rarest() > games / 20, "some kind of fault was hardly tried");
}

#[test]
fn a_runner_that_did_not_store_any_one_kind_of_event_would_be_caught() {
    use SeatChange::{CameBack, Covered, Joined, Moved, Opened, Uncovered};
    let kinds: [fn(&Event) -> bool; 15] = [
        |event| matches!(event, Event::GameBegan),
        |event| matches!(event, Event::Drew(_)),
        |event| matches!(event, Event::TookBack(_)),
        |event| matches!(event, Event::Resigned { .. }),
        |event| matches!(event, Event::Rearranged),
        |event| matches!(event, Event::AskedForRematch(_)),
        |event| matches!(event, Event::Paused),
        |event| matches!(event, Event::Resumed),
        |event| matches!(event, Event::TookCharge { .. }),
        |event| matches!(event, Event::Seat { change: Joined, .. }),
        |event| matches!(event, Event::Seat { change: Opened, .. }),
        |event| matches!(event, Event::Seat { change: Moved, .. }),
        |event| matches!(event, Event::Seat { change: Covered, .. }),
        |event| matches!(event, Event::Seat { change: Uncovered, .. }),
        |event| matches!(event, Event::Seat { change: CameBack, .. }),
    ];
    for (index, kind) in kinds.into_iter().enumerate() {
        let failure = (0..1000).find_map(|seed| play(seed, &mut Counts::default(), kind).err());
        assert_eq!(failure.as_deref(), Some(NOT_STORED), "kind {index}");
    }
}
