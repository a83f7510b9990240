//! One player's results in a match, with their margins of error.

use std::fmt;

use crate::engine::Seat;
use crate::table::Record;

/// Standard deviations in a 95% interval.
const Z: f64 = 1.96;

#[derive(Clone, Debug, Default)]
pub struct MatchScore {
    won: u32,
    level: u32,
    lost: u32,
    /// These are among the lost.
    pub forfeits: u32,
    /// A game's point is split among those level at the top.
    points: f64,
    boxes: f64,
    boxes_squared: f64,
}

impl MatchScore {
    pub const HEADING: &str = "         Score    Won  Level   Lost          Boxes";

    pub fn add(&mut self, record: &Record, seat: Seat) {
        let game = record.game();
        let own = game.score(seat);
        let scores = record.contenders().map(|seat| game.score(seat));
        let equals = scores.clone().filter(|&score| score == own).count();
        if record.has_resigned(seat) {
            self.forfeits += 1;
            self.lost += 1;
        } else if scores.max() > Some(own) {
            self.lost += 1;
        } else {
            *(if equals == 1 { &mut self.won } else { &mut self.level }) += 1;
            self.points += 1.0 / equals as f64;
        }
        self.boxes += own as f64;
        self.boxes_squared += (own * own) as f64;
    }

    fn games(&self) -> f64 {
        f64::from(self.won + self.level + self.lost)
    }

    /// The share of the points. The margin is Agresti and Coull's, which a clean sweep of a few
    /// games does not shrink to nothing.
    fn score_and_margin(&self) -> (f64, f64) {
        let padded = self.games() + Z * Z;
        let centre = (self.points + Z * Z / 2.0) / padded;
        (self.points / self.games(), Z * (centre * (1.0 - centre) / padded).sqrt())
    }

    /// One game has no margin.
    fn boxes_and_margin(&self) -> (f64, Option<f64>) {
        let mean = self.boxes / self.games();
        let variance = (self.boxes_squared - self.boxes * mean).max(0.0) / (self.games() - 1.0);
        (mean, (self.games() >= 2.0).then(|| Z * (variance / self.games()).sqrt()))
    }

    pub fn score(&self) -> String {
        let (score, margin) = self.score_and_margin();
        format!("{:.1}% ± {:.1}%", 100.0 * score, 100.0 * margin)
    }

    fn boxes(&self) -> String {
        match self.boxes_and_margin() {
            (mean, Some(margin)) => format!("{mean:.2} ± {margin:.2}"),
            (mean, None) => format!("{mean:.2}"),
        }
    }

    /// An average of no games is not a number, which JSON gives as null.
    pub fn json(&self, player: &str) -> serde_json::Value {
        let ((score, score_margin), (boxes, boxes_margin)) =
            (self.score_and_margin(), self.boxes_and_margin());
        serde_json::json!({
            "player": player,
            "won": self.won,
            "drawn": self.level,
            "lost": self.lost,
            "forfeits": self.forfeits,
            "score": score,
            "score_margin": score.is_finite().then_some(score_margin),
            "boxes": boxes,
            "boxes_margin": boxes_margin,
        })
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let MatchScore { won, level, lost, .. } = self;
        write!(f, "{:>14} {won:>6} {level:>6} {lost:>6} {:>14}", self.score(), self.boxes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn margins_match_the_formulas() {
        let even = MatchScore {
            won: 50,
            lost: 50,
            points: 50.0,
            boxes: 800.0,
            boxes_squared: 6796.0,
            ..MatchScore::default()
        };
        assert_eq!((even.score().as_str(), even.boxes().as_str()), ("50.0% ± 9.6%", "8.00 ± 0.39"));
        let sweep = MatchScore { won: 10, points: 10.0, ..MatchScore::default() };
        assert_eq!(sweep.score(), "100.0% ± 18.2%");
    }
}
