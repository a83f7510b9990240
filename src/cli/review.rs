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
use crate::coach;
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
}

#[derive(Serialize)]
struct Move {
    line: String,
    seat: usize,
    lost: Option<i32>,
    best: Option<String>,
    mistake: Option<String>,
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
        let text = if self.json {
            serde_json::to_string(&json_of(&coach::Review::of_verdicts(&record, &limit)))?
        } else {
            let mut review = coach::Review::new(record.clone());
            coach::Review::analyse(&record, &limit, |finding| review.add(finding));
            text_of(&review)
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn json_of(review: &coach::Review) -> Json {
    let moves =
        review.record.moves().zip(&review.verdicts).map(|((played, origin), verdict)| Move {
            line: played.line.to_string(),
            seat: played.seat.index(),
            lost: verdict.map(|verdict| verdict.lost),
            best: verdict.map(|verdict| verdict.best.to_string()),
            mistake: verdict
                .and_then(|verdict| verdict.mistake)
                .map(|mistake| Catalogue::english().mistake(mistake)),
            drawn_by: origin.tag(),
        });
    Json { moves: moves.collect(), turning_point: review.turning_point() }
}

fn text_of(review: &coach::Review) -> String {
    let (record, words) = (&review.record, Catalogue::english());
    let mut rows = vec![
        words.verdict(record).unwrap_or_else(|| format!("Unfinished. {}", score_list(record))),
    ];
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
