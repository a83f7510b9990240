//! Swiss pairing. Its rules, the most important first:
//!
//! 1. A bye goes to someone who has had the fewest.
//! 2. As few pairs as possible have met before. Once everyone has met everyone, that starts afresh.
//! 3. If it can be, the next round is left a way to have no repeats either.
//! 4. From the top down, each plays the nearest in points, unless both have had the same side twice
//!    more than the other. The bye goes to the lowest, but not to someone who has yet to play.
//! 5. Of two, the one who has started less often draws the first line.

use std::ops::ControlFlow;

use petgraph::algo::maximum_matching;
use petgraph::graph::{NodeIndex, UnGraph};
use rand::Rng;
use rand::seq::SliceRandom;

use super::Tournament;
use super::person::PersonId;
use super::standings::History;

/// How many pairings are tried for one that suits the next round too. Eight people have 105.
const MOST_TRIES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundPlan {
    /// The top game first, and in each whoever starts.
    pub pairs: Vec<(PersonId, PersonId)>,
    pub bye: Option<PersonId>,
}

impl Tournament {
    /// For the next round. Chance orders those whom the standings do not.
    pub fn pair(&self, mut people: Vec<PersonId>, random: &mut impl Rng) -> RoundPlan {
        let all = self.histories();
        let history_of = |person| all.get(&person).cloned().unwrap_or_default();
        people.shuffle(random);
        people.sort_by_cached_key(|&person| history_of(person).rank());
        let histories: Vec<History> = people.iter().map(|&person| history_of(person)).collect();

        let times_met = |history: &History| {
            let times = |other| history.opponents.iter().filter(|&met| met == other).count();
            people.iter().map(|other| times(other).min(u8::MAX.into()) as u8).collect()
        };
        let meetings = histories.iter().map(times_met).collect();
        let byes = histories.iter().map(|history| history.results.byes).collect();
        let (pairs, bye) = Field::new(&histories, meetings, byes).best_pairing();

        let in_order_of_play = |(higher, lower): Pair| {
            let claim = |place: usize| {
                (extra_starts(&histories[place]), histories[place].starts.last() == Some(&true))
            };
            if claim(higher) < claim(lower) {
                (people[higher], people[lower])
            } else {
                (people[lower], people[higher])
            }
        };
        RoundPlan {
            pairs: pairs.into_iter().map(in_order_of_play).collect(),
            bye: bye.map(|place| people[place]),
        }
    }
}

/// How many more games they have started than not.
fn extra_starts(history: &History) -> i32 {
    history.starts.iter().map(|&started| if started { 1 } else { -1 }).sum()
}

type Pair = (usize, usize);

/// Those who are to be paired, each known by their place in the ranking.
struct Field<'a> {
    histories: &'a [History],
    meetings: Vec<Vec<u8>>,
    byes: Vec<u32>,
    /// Two who have met more often than this are a repeat.
    fewest_meetings: u8,
    /// The most people with whom any one person would be a repeat.
    most_repeats: usize,
}

impl Field<'_> {
    fn new(histories: &[History], meetings: Vec<Vec<u8>>, byes: Vec<u32>) -> Field<'_> {
        let of_each_pair = meetings.iter().enumerate().flat_map(|(place, row)| &row[..place]);
        let fewest_meetings = of_each_pair.copied().min().unwrap_or(0);
        let repeats = |row: &Vec<u8>| row.iter().filter(|&&times| times > fewest_meetings).count();
        let most_repeats = meetings.iter().map(repeats).max().unwrap_or(0);
        Field { histories, meetings, byes, fewest_meetings, most_repeats }
    }

    fn best_pairing(&self) -> (Vec<Pair>, Option<usize>) {
        let (mut best, mut tries) = (None, 0);
        for bye in self.best_byes() {
            let mut consider = |pairs: &[Pair]| {
                tries += 1;
                let suits_next_round = self.after(pairs, bye).can_avoid_repeats();
                if suits_next_round || best.is_none() {
                    best = Some((pairs.to_vec(), bye));
                }
                if suits_next_round || tries == MOST_TRIES {
                    return ControlFlow::Break(());
                }
                ControlFlow::Continue(())
            };
            if self.each_pairing(&self.all_but(bye), &mut Vec::new(), &mut consider).is_break() {
                break;
            }
        }
        best.unwrap_or_default()
    }

    /// Gives `consider` each pairing that has the fewest repeats, the best first.
    fn each_pairing(
        &self,
        unpaired: &[usize],
        pairs: &mut Vec<Pair>,
        consider: &mut dyn FnMut(&[Pair]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some((&top, others)) = unpaired.split_first() else { return consider(pairs) };
        let possible = self.most_new_pairs(unpaired);
        let mut opponents = others.to_vec();
        opponents.sort_by_cached_key(|&other| self.drawbacks(top, other));
        for opponent in opponents {
            let rest: Vec<usize> = others.iter().copied().filter(|&one| one != opponent).collect();
            if usize::from(self.is_new(top, opponent)) + self.most_new_pairs(&rest) == possible {
                pairs.push((top, opponent));
                self.each_pairing(&rest, pairs, consider)?;
                pairs.pop();
            }
        }
        ControlFlow::Continue(())
    }

    /// The worst first.
    fn drawbacks(&self, first: usize, second: usize) -> (u8, bool, u32, bool) {
        let [points, other_points] =
            [first, second].map(|one| self.histories[one].results.points());
        let [extra, other_extra] = [first, second].map(|one| extra_starts(&self.histories[one]));
        let are_due_the_same_side = extra * other_extra > 0;
        let are_overdue = are_due_the_same_side && extra.abs().min(other_extra.abs()) >= 2;
        let gap = points.abs_diff(other_points);
        (self.meetings[first][second], are_overdue, gap, are_due_the_same_side)
    }

    /// Those who could have the bye, the best first. With an even number there is only `None`.
    fn best_byes(&self) -> Vec<Option<usize>> {
        if self.byes.len().is_multiple_of(2) {
            return vec![None];
        }
        let fewest = self.byes.iter().min();
        let lowest_first = (0..self.byes.len()).rev();
        let due = lowest_first.filter(|&place| Some(&self.byes[place]) == fewest);
        let mut choices: Vec<(usize, usize)> =
            due.map(|place| (place, self.most_new_pairs(&self.all_but(Some(place))))).collect();
        let most = choices.iter().map(|&(_, new_pairs)| new_pairs).max();
        choices.retain(|&(_, new_pairs)| Some(new_pairs) == most);
        choices.sort_by_key(|&(place, _)| self.histories[place].opponents.is_empty());
        choices.into_iter().map(|(place, _)| Some(place)).collect()
    }

    fn after(&self, pairs: &[Pair], bye: Option<usize>) -> Field<'_> {
        let (mut meetings, mut byes) = (self.meetings.clone(), self.byes.clone());
        for &(first, second) in pairs {
            meetings[first][second] = meetings[first][second].saturating_add(1);
            meetings[second][first] = meetings[first][second];
        }
        if let Some(place) = bye {
            byes[place] += 1;
        }
        Field::new(self.histories, meetings, byes)
    }

    fn can_avoid_repeats(&self) -> bool {
        let playing = self.all_but(self.best_byes()[0]);
        2 * self.most_new_pairs(&playing) == playing.len()
    }

    fn all_but(&self, bye: Option<usize>) -> Vec<usize> {
        (0..self.byes.len()).filter(|&place| Some(place) != bye).collect()
    }

    fn is_new(&self, first: usize, second: usize) -> bool {
        self.meetings[first][second] <= self.fewest_meetings
    }

    /// How many pairs that are no repeat can be made at once, among an even number.
    fn most_new_pairs(&self, among: &[usize]) -> usize {
        // By Dirac's theorem all can be paired if each is new to at least half of them.
        if self.most_repeats < among.len() / 2 {
            return among.len() / 2;
        }
        let mut graph = UnGraph::<(), ()>::default();
        for (index, &person) in among.iter().enumerate() {
            let node = graph.add_node(());
            for earlier in (0..index).filter(|&earlier| self.is_new(person, among[earlier])) {
                graph.add_edge(node, NodeIndex::new(earlier), ());
            }
        }
        maximum_matching(&graph).len()
    }
}
