//! Beginning a tournament's rounds, as its keeper does.

use std::time::{Duration, Instant};

use crate::load::Seats;
use crate::phone::Visits;
use crate::process::Process;

pub struct Round {
    pub tables: Vec<Seats>,
    /// The number of each game.
    pub games: Vec<usize>,
    /// From the keeper's command until it is paired and stored.
    pub time: Duration,
}

/// For an even number of people, with clocks that will not run out.
pub async fn begin(room: &mut Process, address: &str, people: usize, side: u8) -> Round {
    let mut visits = Visits::to(address).await.unwrap();
    for pupil in 0..people {
        visits.visit(pupil).await.unwrap();
    }
    let start = Instant::now();
    room.send(&format!("round {side} 60+1"));
    room.wait_for("Round ");
    let time = start.elapsed();

    let (mut tables, mut games) = (Vec::new(), Vec::new());
    for _ in 0..people / 2 {
        // Like "Game 7: Pupil 3 v Pupil 12".
        let row = room.wait_for(" v ");
        let numbers: Vec<usize> =
            row.split([' ', ':']).filter_map(|word| word.parse().ok()).collect();
        let mut seats = Vec::new();
        for &pupil in &numbers[1..] {
            let placement = visits.visit(pupil).await.unwrap()["placement"].take();
            let text = |field: &str| placement[field].as_str().unwrap();
            seats.push((text("key").parse().unwrap(), text("token").parse().unwrap()));
        }
        tables.push((seats[0].0, [seats[0].1, seats[1].1]));
        games.push(numbers[0]);
    }
    Round { tables, games, time }
}
