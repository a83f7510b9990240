//! Making the book's values from the solver's proofs, and checking them.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rand::seq::IndexedRandom;

use super::flaw::Flaw;
use super::values::{DEPTH, EMBEDDED, key, to_entry, value};
use crate::ai::{Limit, Solver, random_stream};
use crate::engine::{Grid, Position};

/// For each number of lines drawn, one of each set of mirror images, in the order of their keys.
fn layers() -> Vec<Vec<Position>> {
    let next = |layer: &Vec<Position>| {
        let children = layer.iter().flat_map(|&position| {
            position.open_lines().iter().map(move |line| position.after(line))
        });
        let by_key: BTreeMap<_, _> = children.map(|child| (key(child), child)).collect();
        Some(by_key.into_values().collect())
    };
    std::iter::successors(Some(vec![Position::new(Grid::default())]), next)
        .take(DEPTH + 1)
        .collect()
}

/// The best that any line gives, if the values after them all are known.
fn by_minimax(position: Position, value_of: impl Fn(Position) -> Option<i32>) -> Option<i32> {
    position.open_lines().iter().try_fold(i32::MIN, |best, line| {
        let (rest, claimed) =
            (value_of(position.after(line))?, position.claimed_by(line).len() as i32);
        Some(best.max(if claimed > 0 { claimed + rest } else { -rest }))
    })
}

fn proven(solver: &Solver, position: Position) -> i32 {
    solver.solve(position, &mut Limit::none().start()).expect("there is no limit to reach")
}

/// The file's bytes. `report` is told how many positions have been proven, and of how many.
pub fn make(table_bytes: usize, threads: usize, report: impl Fn(usize, usize) + Sync) -> Vec<u8> {
    let (solver, mut layers) = (Solver::with_memory(table_bytes).without_book(), layers());
    let (deepest, taken) = (layers.pop().unwrap_or_default(), AtomicUsize::new(0));
    // A thread for each position does less twice than all threads on one.
    let work = || {
        let next = || Some(taken.fetch_add(1, Relaxed)).filter(|&index| index < deepest.len());
        let indices = std::iter::from_fn(next).inspect(|&index| report(index, deepest.len()));
        indices
            .map(|index| (key(deepest[index]), proven(&solver, deepest[index])))
            .collect::<Vec<_>>()
    };
    let mut values: BTreeMap<u64, i32> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("a search does not panic"))
            .collect()
    });
    for &position in layers.iter().rev().flatten() {
        let value = by_minimax(position, |child| values.get(&key(child)).copied());
        values.insert(key(position), value.expect("the next layer is whole"));
    }
    values.into_iter().flat_map(|(key, value)| to_entry(key, value)).collect()
}

/// Checks that every position has a value which follows from those after it, and proves a sample
/// of the deepest afresh. Returns how many values there are.
///
/// # Errors
/// The first position in which either fails.
pub fn check(sample: usize, seed: u64, new_solver: impl Fn() -> Solver) -> Result<usize, Flaw> {
    let mut layers = layers();
    let deepest = layers.pop().unwrap_or_default();
    let expect = |position: Position, expected: Option<i32>| match value(position) {
        Some(stored) if Some(stored) == expected => Ok(()),
        stored => Err(Flaw::WrongValue { drawn: position.drawn_lines(), stored, expected }),
    };
    for &position in layers.iter().flatten() {
        expect(position, by_minimax(position, value))?;
    }
    for &position in deepest.sample(&mut random_stream(seed, 0), sample) {
        expect(position, Some(proven(&new_solver().without_book(), position)))?;
    }
    Ok(EMBEDDED.len())
}
