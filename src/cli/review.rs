//! `dots review`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use clap::Args;
use serde::Serialize;

use super::errors::warn;
use super::front_end::{full_screen, has_terminal};
use super::show;

use crate::ai::Limit;
use crate::coach::{self, Outlook};
use crate::engine::Seat;
use crate::present::{Catalogue, score_list};
use crate::store::{Home, saved_games};
use crate::tui::Destination;

#[derive(Args)]
pub struct Review {
    /// A record or a list of lines; - is standard input [default: the latest finished game]
    file: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print the mistakes as rows of text, as happens anyway with no terminal
    #[arg(long, conflicts_with = "json")]
    plain: bool,
    /// How long to analyse before printing
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    time: u32,
}

#[derive(Serialize)]
struct Json {
    moves: Vec<Move>,
    turning_point: Option<usize>,
    focus: Option<usize>,
}

#[derive(Serialize)]
struct Move {
    line: String,
    seat: usize,
    lost: Option<i32>,
    best: Option<String>,
    mistake: Option<String>,
    grade: Option<&'static str>,
    reason: Option<String>,
    /// That the first player wins, where `lost` is not known.
    chance: Option<f64>,
    /// The record's tag, if the player did not choose the line.
    drawn_by: Option<&'static str>,
}

impl Review {
    pub fn run(self, home: &Home) -> anyhow::Result<()> {
        let record = match &self.file {
            Some(path) => show::read(path)?.record,
            None => {
                let games = saved_games(home).filter_map(|game| {
                    game.map_err(|error| warn(format_args!("passing over {error}"))).ok()
                });
                games
                    .map(|game| game.record)
                    .find(|record| record.is_over())
                    .context("there is no finished game to review; name a file")?
            }
        };
        if !self.json && !self.plain && has_terminal() {
            return full_screen(
                home,
                Destination::Review { record: Box::new(record), reviewer: None },
            );
        }

        let limit = Limit::none().time(Duration::from_secs(self.time.into()));
        let review = coach::Review::of(&record, &limit);
        let text =
            if self.json { serde_json::to_string(&json_of(&review))? } else { text_of(&review) };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn json_of(review: &coach::Review) -> Json {
    let (words, viewer) = (Catalogue::english(), review.record.only_person());
    let mut moves = Vec::new();
    for (index, (played, origin)) in review.record.moves().enumerate() {
        let verdict = review.verdicts[index];
        let mistake = verdict.and_then(|verdict| verdict.mistake);
        let reason = words.reason(review, index, viewer, &[]);
        let sentences: Vec<String> = reason.iter().map(|(prose, _)| prose.to_string()).collect();
        moves.push(Move {
            line: played.line.to_string(),
            seat: played.seat.index(),
            lost: verdict.map(|verdict| verdict.lost),
            best: verdict.map(|verdict| verdict.best.to_string()),
            mistake: mistake.map(|mistake| words.mistake(mistake.kind)),
            grade: mistake.map(|mistake| mistake.grade.keyword()),
            reason: mistake.map(|_| sentences.join(" ")),
            chance: review
                .outlook_after(index)
                .filter(|_| verdict.is_none())
                .map(first_players_chance),
            drawn_by: origin.tag(),
        });
    }
    Json { moves, turning_point: review.turning_point(), focus: review.focus(viewer) }
}

/// To three places, which is more than an estimate is good for.
fn first_players_chance(outlook: Outlook) -> f64 {
    match outlook {
        Outlook::Proven(margin) => f64::from(margin > 0),
        Outlook::Estimated(chances) => {
            (f64::from(chances.of_win(Seat::FIRST)) * 1000.0).round() / 1000.0
        }
    }
}

fn text_of(review: &coach::Review) -> String {
    let (record, words) = (&review.record, Catalogue::english());
    let mut rows = vec![
        words.verdict(record).unwrap_or_else(|| format!("Unfinished. {}", score_list(record))),
    ];
    rows.extend(words.summaries(review));
    rows.extend(review.conclusion().map(|conclusion| words.conclusion(conclusion)));
    if review.is_between_two() && review.unproven_lines() > 0 {
        rows.push(words.unproven_lines(review.unproven_lines()));
    }
    let viewer = record.only_person();
    rows.extend(
        review.stops(viewer).into_iter().map(|index| words.reviewed_line(review, index, viewer)),
    );
    rows.join("\n")
}
