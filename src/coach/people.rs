//! What each person at this machine has played, by name.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::practice::{Difficulty, Idea, Rung};
use super::progress::{Category, GameResult, Results};
use super::rating::{Rating, level_for};
use super::review::Mistake;
use crate::ai::Level;
use crate::engine::{Grid, quoted};
use crate::table::Name;

/// Enough for the widest chart. Older games have faded from the estimate long before.
const GAMES_KEPT: usize = 200;
/// Undated results against one level count for at most this many games, so that new ones soon tell.
const MOST_UNDATED_GAMES: f64 = 8.0;
/// A drill that is solved unaided earns a point, and any other loses two. That settles on the rung
/// at which two in three are solved.
const POINTS_TO_A_RUNG: u32 = 2;
const POINTS_FOR_A_MISS: u32 = 2;
/// In place of a size, for results from before sizes were kept.
const ANY_SIZE: &str = "earlier";

/// An unaided game against the computer, on a page that is not tiny.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RatedGame {
    pub date: Date,
    pub level: Level,
    /// Greater for a win.
    pub outcome: Ordering,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Person {
    /// The latest last.
    games: Vec<RatedGame>,
    /// Games of two that the coach has looked through.
    pub games_checked: u32,
    /// By each kind's keyword, in how many of those it was made.
    mistakes: BTreeMap<String, u32>,
    /// By each difficulty's keyword.
    puzzles_solved: BTreeMap<String, u32>,
    /// By each idea's keyword, the points that set how hard its drills are.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    drills: BTreeMap<String, u32>,
    /// By size, then by level and [`Category`].
    results: BTreeMap<String, BTreeMap<String, Results>>,
}

/// A file may hold one person under several spellings. Those stay apart there, and are read as one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct People(BTreeMap<String, Person>);

impl People {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// One for each person.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(|&name| self.spelling(name) == name)
    }

    /// The spelling under which this person's new results are kept. It is the last, so that they
    /// come after any others of the same day.
    pub fn spelling(&self, name: &str) -> String {
        let known = self.0.keys().rfind(|known| Name::are_alike(known, name));
        known.map_or(name, String::as_str).to_owned()
    }

    pub fn person(&self, name: &str) -> Person {
        let mut spellings = self.0.iter().filter(|(known, _)| Name::are_alike(known, name));
        let mut person = spellings.next().map(|(_, first)| first.clone()).unwrap_or_default();
        for (_, other) in spellings {
            person.add(other);
        }
        person
    }

    pub fn person_mut(&mut self, name: &Name) -> &mut Person {
        self.0.entry(self.spelling(name.as_str())).or_default()
    }

    /// The level that would give these people a close game.
    pub fn matched_level(&self, names: &[&Name]) -> Level {
        let estimates: Vec<f64> =
            names.iter().map(|name| self.person(name.as_str()).estimate()).collect();
        level_for(&estimates)
    }
}

impl Person {
    fn add(&mut self, other: &Person) {
        self.games.extend(&other.games);
        self.games.sort_by_key(|game| game.date);
        self.games_checked = self.games_checked.saturating_add(other.games_checked);
        add_counts(&mut self.mistakes, &other.mistakes);
        add_counts(&mut self.puzzles_solved, &other.puzzles_solved);
        // The later spelling is the one whose points move.
        self.drills.extend(other.drills.clone());
        for (size, by_level) in &other.results {
            let own = self.results.entry(size.clone()).or_default();
            for (level, &results) in by_level {
                own.entry(level.clone()).or_default().add_all(results);
            }
        }
    }

    /// Gives a new person the puzzles and results from before names were kept.
    pub fn credit_with_earlier(
        &mut self,
        puzzles_solved: BTreeMap<String, u32>,
        results: BTreeMap<String, Results>,
    ) {
        self.puzzles_solved = puzzles_solved;
        if !results.is_empty() {
            self.results.insert(ANY_SIZE.to_owned(), results);
        }
    }

    pub fn count_result(
        &mut self,
        result: &GameResult,
        grid: Grid,
        category: Category,
        date: Date,
    ) {
        let GameResult { level, outcome, .. } = *result;
        self.results
            .entry(grid.to_string())
            .or_default()
            .entry(category.key(level))
            .or_default()
            .add(outcome);
        if category == Category::Unaided {
            self.games.push(RatedGame { date, level, outcome });
            self.games.drain(..self.games.len().saturating_sub(GAMES_KEPT));
        }
    }

    /// For one game. A kind counts once, however often it was made there.
    pub fn count_mistakes(&mut self, made: &[Mistake]) {
        self.games_checked = self.games_checked.saturating_add(1);
        for kind in Mistake::ALL.into_iter().filter(|kind| made.contains(kind)) {
            let count = self.mistakes.entry(kind.keyword().to_owned()).or_default();
            *count = count.saturating_add(1);
        }
    }

    pub fn count_puzzle(&mut self, difficulty: Difficulty) {
        let count = self.puzzles_solved.entry(difficulty.keyword().to_owned()).or_default();
        *count = count.saturating_add(1);
    }

    pub fn solved(&self, difficulty: Difficulty) -> u32 {
        self.puzzles_solved.get(difficulty.keyword()).copied().unwrap_or(0)
    }

    pub fn count_drill(&mut self, idea: Idea, was_unaided: bool) {
        let most = Rung::TOP.0 as u32 * POINTS_TO_A_RUNG - 1;
        let points = self.drills.entry(idea.keyword().to_owned()).or_default();
        let before = most.min(*points);
        *points = if was_unaided {
            most.min(before + 1)
        } else {
            before.saturating_sub(POINTS_FOR_A_MISS)
        };
    }

    /// How hard their next drill on an idea is.
    pub fn rung(&self, idea: Idea) -> Rung {
        let points = self.drills.get(idea.keyword()).copied().unwrap_or(0);
        Rung(Rung::TOP.0.min(1 + (points / POINTS_TO_A_RUNG) as usize))
    }

    pub fn has_drilled(&self, idea: Idea) -> bool {
        self.drills.contains_key(idea.keyword())
    }

    /// With no hint or undo, on a page that is not tiny.
    pub fn has_beaten(&self, level: Level) -> bool {
        self.sizes().into_iter().any(|size| self.results(size, level, Category::Unaided).won > 0)
    }

    pub fn games(&self) -> &[RatedGame] {
        &self.games
    }

    /// The commonest first, each with its number of games.
    pub fn mistakes(&self) -> Vec<(Mistake, u32)> {
        let counted = |kind: Mistake| Some((kind, *self.mistakes.get(kind.keyword())?));
        let mut mistakes: Vec<_> = Mistake::ALL.into_iter().filter_map(counted).collect();
        mistakes.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
        mistakes
    }

    /// Each size that has results, smallest first. `None` is for those from before sizes were kept.
    pub fn sizes(&self) -> Vec<Option<Grid>> {
        let mut sizes: Vec<Option<Grid>> =
            self.results.keys().map(|size| size.parse().ok()).collect();
        sizes.sort_by_key(|size| size.map_or(usize::MAX, |grid| grid.squares().len()));
        sizes
    }

    pub fn results(&self, size: Option<Grid>, level: Level, category: Category) -> Results {
        let size = size.map_or(ANY_SIZE.to_owned(), |grid| grid.to_string());
        let results = self.results.get(&size).and_then(|results| results.get(&category.key(level)));
        results.copied().unwrap_or_default()
    }

    /// Whether there is any result to estimate a level from.
    pub fn is_rated(&self) -> bool {
        let has_earlier = |level| self.results(None, level, Category::Unaided).games() > 0;
        !self.games.is_empty() || Level::NAMED.into_iter().any(has_earlier)
    }

    /// The estimate of their level before the first of [`Person::games`], and after each.
    pub fn estimates(&self) -> Vec<f64> {
        let mut rating = Rating::default();
        for level in Level::NAMED {
            let results = self.results(None, level, Category::Unaided);
            let weight = MOST_UNDATED_GAMES / (results.games() as f64).max(MOST_UNDATED_GAMES);
            let points = |games: u32| weight * (f64::from(games) + f64::from(results.drawn) / 2.0);
            rating.add_points(level, points(results.won), points(results.lost));
        }
        let mut estimates = vec![rating.estimate()];
        for game in &self.games {
            rating.add_game(game.level, game.outcome);
            estimates.push(rating.estimate());
        }
        estimates
    }

    fn estimate(&self) -> f64 {
        *self.estimates().last().expect("there is one before the first game")
    }

    pub fn level(&self) -> Level {
        level_for(&[self.estimate()])
    }
}

fn add_counts(totals: &mut BTreeMap<String, u32>, counts: &BTreeMap<String, u32>) {
    for (key, &count) in counts {
        let total = totals.entry(key.clone()).or_default();
        *total = total.saturating_add(count);
    }
}

/// A game is stored as one short row, such as `2026-03-01 level:7 won`.
const OUTCOMES: [(Ordering, &str); 3] =
    [(Ordering::Greater, "won"), (Ordering::Equal, "drawn"), (Ordering::Less, "lost")];

impl From<RatedGame> for String {
    fn from(game: RatedGame) -> String {
        let word = OUTCOMES.iter().find(|(outcome, _)| *outcome == game.outcome);
        format!("{} {} {}", game.date, game.level.keyword(), word.map_or("", |(_, word)| word))
    }
}

impl TryFrom<String> for RatedGame {
    type Error = String;

    fn try_from(text: String) -> Result<RatedGame, String> {
        let game = || {
            let [date, level, word] = text.split_whitespace().collect::<Vec<_>>()[..] else {
                return None;
            };
            let &(outcome, _) = OUTCOMES.iter().find(|(_, known)| *known == word)?;
            Some(RatedGame { date: date.parse().ok()?, level: level.parse().ok()?, outcome })
        };
        game()
            .ok_or_else(|| format!("{} is not a game like \"2026-03-01 hard won\"", quoted(&text)))
    }
}
