//! A view with everything worked out, so that the page needs no rules to draw it.

use std::time::Instant;

use serde::Serialize;

use crate::engine::{Direction, Line, Outcome, Seat, Square};
use crate::store::{Text, file_name, record_text};
use crate::table::{Kind, View, Who, marks};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    revision: u64,
    game: Text<u64>,
    size: (u8, u8),
    in_lobby: bool,
    is_watching: bool,
    /// Whose turn it is, or how the game ended, and what there is to add.
    headline: String,
    detail: String,
    /// The seat that the headline is about.
    subject: Option<usize>,
    timer_seconds: Option<u64>,
    milliseconds_left: Option<u64>,
    spectators: u8,
    games_played: u16,
    may_draw: bool,
    may_finish: bool,
    may_ask_rematch: bool,
    may_sit: bool,
    players: Vec<ScenePlayer>,
    /// In the order that they were drawn.
    moves: Vec<SceneMove>,
    lines: Vec<SceneLine>,
    boxes: Vec<SceneBox>,
    news: Vec<String>,
    /// The record's file, once the game is over.
    record: Option<SceneFile>,
}

#[derive(Debug, Serialize)]
struct SceneFile {
    name: String,
    text: String,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct ScenePlayer {
    name: String,
    mark: char,
    ink: usize,
    score: usize,
    standing: &'static str,
    is_to_draw: bool,
    has_won: bool,
    games_won: u16,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct SceneMove {
    line: Text<Line>,
    seat: usize,
    claimed: usize,
    tag: Option<&'static str>,
    is_recent: bool,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct SceneLine {
    name: Text<Line>,
    /// Its left or lower dot, counted from the bottom left.
    at: (u8, u8),
    is_down: bool,
    /// How many sides each box beside it has, for someone who cannot see them.
    beside: Vec<usize>,
}

#[derive(Debug, Serialize)]
struct SceneBox {
    at: (u8, u8),
    seat: usize,
}

impl Scene {
    /// `before` is the last view that the same page was sent.
    pub fn of(now: Instant, view: &View, before: Option<&View>) -> Scene {
        let (state, record, game) = (&view.state, view.record(), view.record().game());
        let room = state.room.clone().unwrap_or_default();
        let is_watching = view.viewer == Who::Spectator;
        let has_asked = matches!(view.viewer, Who::Guest(ink) if state.presence(ink).wants_rematch);
        let (headline, detail, subject) = words(view, has_asked);
        let first_recent = record.len() - view.recent_moves().len();
        let moves = record.moves().enumerate().map(|(index, (played, origin))| SceneMove {
            line: Text(played.line),
            seat: played.seat.index(),
            claimed: played.claimed.len(),
            tag: origin.tag(),
            is_recent: index >= first_recent,
        });
        let boxes =
            game.claims().map(|(square, seat)| SceneBox { at: square.place(), seat: seat.index() });
        Scene {
            revision: state.revision.0,
            game: Text(record.id.0),
            size: (game.grid().columns(), game.grid().rows()),
            in_lobby: room.in_lobby,
            is_watching,
            headline,
            detail,
            subject: subject.map(Seat::index),
            timer_seconds: room.timer.map(|timer| timer.as_secs()),
            milliseconds_left: room
                .deadline
                .map(|end| end.saturating_duration_since(now).as_millis() as u64),
            spectators: room.spectators,
            games_played: state.tally().games,
            may_draw: view.own_turn().is_some(),
            may_finish: view.may_finish(),
            may_ask_rematch: record.is_over() && !is_watching && !has_asked,
            may_sit: is_watching && state.open_seats().next().is_some(),
            players: players(view),
            moves: moves.collect(),
            lines: lines(view),
            boxes: boxes.collect(),
            news: before.map(|before| view.news_since(before)).unwrap_or_default(),
            record: record.is_over().then(|| SceneFile {
                name: file_name(record, Who::Keyboard),
                text: record_text(record, &[]),
            }),
        }
    }
}

fn words(view: &View, has_asked_rematch: bool) -> (String, String, Option<Seat>) {
    let (state, record) = (&view.state, view.record());
    let Some(seat) = record.game().turn() else {
        let (headline, winner) = view.result_words();
        let detail = match has_asked_rematch {
            true => "You have asked for a rematch; it is up to the host".to_owned(),
            false => record.verdict().filter(|_| winner.is_none()).unwrap_or_default(),
        };
        return (headline, detail, winner);
    };
    if state.in_lobby() {
        let headline =
            if view.viewer == Who::Spectator { "You are watching" } else { "You are in" };
        return (
            headline.to_owned(),
            "The game begins when the host starts it".to_owned(),
            view.only_seat(),
        );
    }
    if state.is_paused() {
        return ("Paused".to_owned(), "The host has paused the game".to_owned(), None);
    }
    let decided = |winner| format!("Decided for {}", record.player(winner).name);
    let detail = match record.player(seat).kind {
        _ if view.is_computers_turn() || !state.is_empty_seat(seat) => {
            record.game().certain_winner().map(decided).unwrap_or_default()
        }
        Kind::Open => "The seat is open".to_owned(),
        _ => "They are away".to_owned(),
    };
    (view.turn_words(seat), detail, Some(seat))
}

fn players(view: &View) -> Vec<ScenePlayer> {
    let (record, tally) = (view.record(), view.state.tally());
    let (marks, outcome) = (marks(record.players(), false), record.game().outcome());
    let player = |seat: Seat| {
        let player = record.player(seat);
        let is_unfilled = player.kind == Kind::Open && view.state.in_lobby();
        ScenePlayer {
            name: if is_unfilled { "…".to_owned() } else { player.name.to_string() },
            mark: if is_unfilled { ' ' } else { marks[seat.index()] },
            ink: player.ink.index(),
            score: record.game().score(seat),
            standing: if view.only_seat() == Some(seat) { "you" } else { view.standing(seat) },
            is_to_draw: view.state.seat_to_draw() == Some(seat),
            has_won: outcome.iter().flat_map(Outcome::winners).any(|&winner| winner == seat),
            games_won: tally.firsts[player.ink.index()],
        }
    };
    record.game().seats().map(player).collect()
}

fn lines(view: &View) -> Vec<SceneLine> {
    let position = view.record().game().position();
    let sides_drawn = |square: Square| 4 - (square.sides() & position.open_lines()).len();
    let line = |line: Line| SceneLine {
        name: Text(line),
        at: line.dots()[0],
        is_down: line.direction() == Direction::Down,
        beside: position.grid().squares().touching(line.into()).iter().map(sides_drawn).collect(),
    };
    position.grid().lines().iter().map(line).collect()
}
