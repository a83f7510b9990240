//! Scores and results.

use super::catalogue::{Catalogue, message};
use crate::engine::{Outcome, Seat};
use crate::table::{Forfeit, Name, Record, Tally, View};

/// How a table stands, or how its game ended.
pub struct StatusText {
    pub headline: String,
    pub details: Vec<String>,
    /// The seat that the headline is about.
    pub subject: Option<Seat>,
}

/// Each player's name and boxes, in seat order.
pub fn score_list(record: &Record) -> String {
    named_scores(record, record.game().scores())
}

/// Highest first, as in `9-7`.
pub fn final_score(record: &Record) -> String {
    let mut scores = record.game().scores().to_vec();
    scores.sort_unstable_by(|a, b| b.cmp(a));
    scores.iter().map(usize::to_string).collect::<Vec<_>>().join("-")
}

fn named_scores(record: &Record, scores: &[usize]) -> String {
    let entries = record
        .players()
        .iter()
        .zip(scores)
        .map(|(player, score)| format!("{}: {score}", player.name));
    entries.collect::<Vec<_>>().join(", ")
}

impl Catalogue {
    /// `scores` are those of the record's players, at any point in its game.
    pub fn score(&self, record: &Record, scores: &[usize]) -> String {
        message!(self, SCORE, "scores" => named_scores(record, scores))
    }

    /// What it takes to win.
    pub fn goal(&self, record: &Record) -> String {
        let majority = record.game().grid().squares().len() / 2 + 1;
        message!(self, GOAL, "players" => record.players().len(), "boxes" => majority)
    }

    /// For a game that is over. The subject is its sole winner.
    pub fn result(&self, view: &View) -> StatusText {
        let record = view.record();
        let (headline, subject) = match record.outcome() {
            Some(Outcome::Win(seat)) if view.only_seat() == Some(seat) => {
                (message!(self, RESULT_YOU_WIN), Some(seat))
            }
            Some(Outcome::Win(seat)) => (
                message!(self, RESULT_WINNER, "name" => record.player(seat).name.as_str()),
                Some(seat),
            ),
            Some(Outcome::Shared(_)) => (message!(self, RESULT_SHARED), None),
            Some(Outcome::Draw) | None => (message!(self, RESULT_DRAW), None),
        };
        StatusText { headline, details: self.verdict(record).into_iter().collect(), subject }
    }

    /// Who won and by how much, once the game is over.
    pub fn verdict(&self, record: &Record) -> Option<String> {
        let scores = final_score(record);
        let outcome = record.outcome()?;
        let winners = outcome.winners();
        let is_overtaken = record.game().outcome().as_ref() != Some(&outcome);
        let name =
            |place: usize| winners.get(place).map_or("", |&seat| record.player(seat).name.as_str());
        Some(match winners.len() {
            count if record.ruling().is_some() => {
                message!(self, VERDICT_BY_RULING, "winners" => count, "name" => name(0))
            }
            0 => message!(self, VERDICT_DRAW, "scores" => scores),
            1 if record.contenders().count() == 1 => {
                let cause = record.resignations().last()?.cause;
                message!(self, VERDICT_BY_RESIGNATION, "name" => name(0), "cause" => cause.keyword())
            }
            // The scores would show a seat that has resigned among the leaders, or above them.
            1 if is_overtaken => message!(self, VERDICT_AFTER_RESIGNATION, "name" => name(0)),
            count if is_overtaken => {
                message!(self, VERDICT_SHARED_AFTER_RESIGNATION, "winners" => count,
                "first" => name(0), "second" => name(1), "third" => name(2))
            }
            1 => message!(self, VERDICT_WIN, "name" => name(0), "scores" => scores),
            count => message!(self, VERDICT_SHARED, "winners" => count, "scores" => scores,
                "first" => name(0), "second" => name(1), "third" => name(2)),
        })
    }

    /// A sentence for each player who has resigned.
    pub fn resignations(&self, record: &Record) -> Vec<String> {
        let all = record.resignations().iter();
        all.map(|made| self.forfeit(&record.player(made.seat).name, made.cause) + ".").collect()
    }

    pub fn forfeit(&self, name: &Name, cause: Forfeit) -> String {
        message!(self, EVENT_RESIGNED, "name" => name.as_str(), "cause" => cause.keyword())
    }

    /// How far a game has got, unless it is over.
    pub fn unfinished(&self, record: &Record) -> Option<String> {
        let (name, lines) =
            (record.player(record.turn()?).name.as_str(), record.game().grid().lines().len());
        Some(
            message!(self, VERDICT_UNFINISHED, "drawn" => record.game().position().drawn_lines().len(), "lines" => lines, "name" => name),
        )
    }

    /// The heading over each player's wins.
    pub fn tally(&self, tally: &Tally) -> String {
        message!(self, TALLY, "games" => tally.games, "draws" => tally.draws)
    }
}
