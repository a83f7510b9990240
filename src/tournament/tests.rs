use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::pairing::RoundPlan;
use super::*;
use crate::ai::{Random, random_stream};

fn ids(count: u32) -> Vec<PersonId> {
    (1..=count).map(PersonId).collect()
}

fn add(tournament: &mut Tournament, first: PersonId, second: Option<PersonId>, result: GameResult) {
    let pairing =
        Pairing { round: 1, first, second, game: GameId(0), result: Some(result), record: None };
    tournament.pairings.insert(tournament.pairings.len() as u32 + 1, pairing);
}

fn play(tournament: &mut Tournament, plan: &RoundPlan, random: &mut Random) {
    for &(first, second) in &plan.pairs {
        add(tournament, first, Some(second), *GameResult::ALL[..3].choose(random).unwrap());
    }
    if let Some(bye) = plan.bye {
        add(tournament, bye, None, GameResult::FirstWon);
    }
}

/// What the rules need to know, counted here from the pairings alone.
#[derive(Default)]
struct Counts {
    meetings: BTreeMap<(PersonId, PersonId), u32>,
    byes: BTreeMap<PersonId, u32>,
    extra_starts: BTreeMap<PersonId, i32>,
}

impl Counts {
    fn of(tournament: &Tournament) -> Counts {
        let mut counts = Counts::default();
        for &Pairing { first, second, .. } in tournament.pairings.values() {
            let Some(second) = second else {
                *counts.byes.entry(first).or_default() += 1;
                continue;
            };
            for (one, other, start) in [(first, second, 1), (second, first, -1)] {
                *counts.meetings.entry((one, other)).or_default() += 1;
                *counts.extra_starts.entry(one).or_default() += start;
            }
        }
        counts
    }

    fn met(&self, one: PersonId, other: PersonId) -> u32 {
        self.meetings.get(&(one, other)).copied().unwrap_or(0)
    }

    fn byes(&self, person: PersonId) -> u32 {
        self.byes.get(&person).copied().unwrap_or(0)
    }

    fn extra_starts(&self, person: PersonId) -> i32 {
        self.extra_starts.get(&person).copied().unwrap_or(0)
    }

    /// By trying every way to pair them.
    fn fewest_repeats(&self, people: &[PersonId], usual: u32) -> usize {
        let Some((&first, rest)) = people.split_first() else { return 0 };
        let with = |&other: &PersonId| {
            usize::from(self.met(first, other) > usual)
                + self.fewest_repeats(&without(rest, other), usual)
        };
        rest.iter().map(with).min().unwrap()
    }
}

fn without(people: &[PersonId], one: PersonId) -> Vec<PersonId> {
    people.iter().copied().filter(|&person| person != one).collect()
}

fn check_rules(tournament: &Tournament, here: &[PersonId], plan: &RoundPlan) {
    let counts = Counts::of(tournament);
    let mut placed: Vec<PersonId> =
        plan.pairs.iter().flat_map(|&(a, b)| [a, b]).chain(plan.bye).collect();
    placed.sort();
    assert_eq!(placed, here, "each is placed once");
    for &(first, second) in &plan.pairs {
        assert!(counts.extra_starts(first) <= counts.extra_starts(second), "the wrong one starts");
    }
    let fewest_byes = here.iter().map(|&person| counts.byes(person)).min().unwrap();
    assert!(plan.bye.is_none_or(|bye| counts.byes(bye) == fewest_byes));

    let all_pairs = here.iter().flat_map(|&a| without(here, a).into_iter().map(move |b| (a, b)));
    let usual = all_pairs.map(|(a, b)| counts.met(a, b)).min().unwrap();
    let repeats = plan.pairs.iter().filter(|&&(a, b)| counts.met(a, b) > usual).count();
    if here.len() <= 11 {
        let could_rest = here.iter().filter(|&&person| counts.byes(person) == fewest_byes);
        let fewest = match plan.bye {
            None => counts.fewest_repeats(here, usual),
            Some(_) => could_rest
                .map(|&bye| counts.fewest_repeats(&without(here, bye), usual))
                .min()
                .unwrap(),
        };
        assert_eq!(repeats, fewest);
    } else if here.len() > 2 * ROUNDS + 2 {
        assert_eq!(repeats, 0);
    }
}

const ROUNDS: usize = 9;

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// People come late and sit rounds out.
    #[test]
    fn every_round_keeps_to_the_rules(count in prop_oneof![3 => 2..=12u32, 1 => 2..=200u32], seed: u64) {
        let (mut tournament, mut random) = (Tournament::default(), random_stream(seed, 0));
        for _ in 0..ROUNDS {
            let mut here = ids(count);
            here.retain(|_| seed.is_multiple_of(2) || random.random_ratio(5, 6));
            if here.len() >= 2 {
                let plan = tournament.pair(here.clone(), &mut random);
                check_rules(&tournament, &here, &plan);
                play(&mut tournament, &plan, &mut random);
            }
        }
    }
}

#[test]
fn up_to_eight_people_each_meet_once_before_any_meet_twice_and_share_byes_and_starts() {
    for (count, seed) in (2..=8u32).flat_map(|count| (0..100).map(move |seed| (count, seed))) {
        let (mut tournament, mut random) = (Tournament::default(), random_stream(seed, 0));
        for cycle in 1..=2 {
            for _ in 1..count.next_multiple_of(2) {
                let plan = tournament.pair(ids(count), &mut random);
                play(&mut tournament, &plan, &mut random);
            }
            let counts = Counts::of(&tournament);
            for person in ids(count) {
                let others = without(&ids(count), person);
                assert!(
                    others.iter().all(|&other| counts.met(person, other) == cycle),
                    "{count}, {seed}"
                );
                assert_eq!(counts.byes(person), cycle * (count % 2));
                assert!(counts.extra_starts(person).abs() <= 3, "{count}, {seed}");
            }
        }
    }
}

#[test]
fn opponents_are_near_in_points() {
    for count in [30, 200] {
        let (mut tournament, mut random) = (Tournament::default(), random_stream(1, 0));
        for _ in 0..7 {
            let (plan, histories) =
                (tournament.pair(ids(count), &mut random), tournament.histories());
            let points =
                |person| histories.get(&person).map_or(0, |history| history.results.points());
            let gaps: u32 = plan.pairs.iter().map(|&(a, b)| points(a).abs_diff(points(b))).sum();
            let kinds: BTreeSet<u32> = ids(count).into_iter().map(points).collect();
            assert!(gaps as usize <= 2 * kinds.len(), "{gaps} among {kinds:?}");
            play(&mut tournament, &plan, &mut random);
        }
    }
}

#[test]
fn places_go_by_points_then_opponents_points_then_wins_and_are_otherwise_shared() {
    use GameResult::{Drawn, FirstWon, SecondWon, Void};
    let mut tournament = Tournament::default();
    for (first, second, result) in [
        (1, Some(2), FirstWon),
        (4, Some(3), SecondWon),
        (5, None, FirstWon),
        (2, Some(5), FirstWon),
        (6, Some(7), Drawn),
        (6, Some(1), Void),
        (8, Some(4), Void),
    ] {
        add(&mut tournament, PersonId(first), second.map(PersonId), result);
    }
    let person = |id: PersonId| Person {
        is_removed: id.0 == 8,
        ..Person::new(None, "Asha".parse().unwrap())
    };
    let standings = tournament.standings(&ids(8).into_iter().map(|id| (id, person(id))).collect());
    let rows: Vec<_> = standings
        .iter()
        .map(|row| (row.place, row.person.0, row.results.points(), row.tie_break))
        .collect();
    assert_eq!(
        rows,
        [
            (1, 2, 2, 4),
            (2, 1, 2, 2),
            (3, 5, 2, 2),
            (4, 3, 2, 0),
            (5, 6, 1, 1),
            (5, 7, 1, 1),
            (7, 4, 0, 2)
        ]
    );
    let names: BTreeSet<&str> = standings.iter().map(|row| row.name.as_str()).collect();
    assert_eq!(names.len(), 7);
}
