//! A view with everything worked out and worded, so that the web page needs no rules to draw it.

use std::iter::successors;
use std::time::Instant;

use serde::Serialize;

use super::offer::{Offer, offers};
use crate::engine::{Outcome, Seat};
use crate::present::Catalogue;
use crate::store::{file_name, record_text};
use crate::table::{
    Action, Event, Kind, Phase, Presence, Record, SeatStatus, State, Status, Venue, View, Who,
};
use crate::web::sheet::{Chains, Diagram, Sheet};

/// A screen reader is told of at most this many lines at once.
const MOST_SPOKEN_LINES: usize = 8;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    revision: u64,
    game: String,
    sheet: Sheet,
    diagram: Diagram,
    /// One for each of the sheet's players.
    seats: Vec<SceneSeat>,
    in_lobby: bool,
    is_first_turn: bool,
    about: String,
    /// Whose turn it is, or how the game ended, and what there is to add.
    headline: String,
    detail: String,
    /// The same for each second to come, while a wait is being counted down.
    later_details: Vec<String>,
    /// Something that the viewer may have missed, and must not.
    alert: Option<String>,
    /// Whether the headline is a question for the viewer.
    needs_answer: bool,
    /// How many of the last lines would go, if the take-back that has been asked for is allowed.
    lines_in_question: usize,
    is_asked_for_rematch: bool,
    /// The seat that the headline is about.
    subject: Option<usize>,
    milliseconds_left: Option<u64>,
    /// The heading over each player's wins, once a game has ended.
    tally: Option<String>,
    may_draw: bool,
    may_sit: bool,
    may_chat: bool,
    may_hint: bool,
    /// Whether it is a table for friends in a room, and some have yet to come.
    awaits_friends: bool,
    /// Whether the game is against the computer, or on a phone that is passed round.
    is_at_one_phone: bool,
    offers: Vec<Offer>,
    news: Vec<String>,
    /// What a screen reader is to say, if anything has changed for it.
    spoken: Option<String>,
    finished: Option<FinishedGame>,
}

/// What a browser keeps of a game that is over, to list it, save it and ask for its review.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FinishedGame {
    id: String,
    /// In milliseconds since 1970.
    started: i64,
    file_name: String,
    record: String,
    /// The viewer's, if they had just one.
    seat: Option<usize>,
}

impl FinishedGame {
    /// `record` is the view's, with none of its names translated.
    pub fn of(view: &View, record: &Record) -> FinishedGame {
        FinishedGame {
            id: record.id.0.to_string(),
            started: record.started.as_millisecond(),
            file_name: file_name(record, Who::Keyboard),
            record: record_text(record, &[]),
            seat: view.only_seat().map(Seat::index),
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SceneSeat {
    /// Who is in the seat, if that is worth saying.
    status: Option<String>,
    is_you: bool,
    is_away: bool,
    /// Whether the seat is kept for a guest who is not in it.
    is_kept: bool,
    is_to_draw: bool,
    has_won: bool,
    games_won: u16,
    /// The milliseconds on their clock, if they have one, and whether it is running.
    clock: Option<(u64, bool)>,
}

impl Scene {
    /// `to_save` is the view's record with none of its names translated.
    pub fn of(
        words: &Catalogue,
        now: Instant,
        view: &View,
        to_save: &Record,
        events: &[Event],
    ) -> Scene {
        let (state, record) = (&view.state, view.record());
        let status = words.status(view);
        let later = successors(state.a_second_later(), State::a_second_later);
        let later_details = later.map(|state| detail(words, &View::new(state, view.viewer)));
        Scene {
            revision: state.revision.0,
            game: record.id.0.to_string(),
            sheet: sheet(words, view),
            diagram: diagram(words, view),
            seats: seats(words, now, view),
            in_lobby: state.phase == Phase::Lobby,
            is_first_turn: view.is_first_turn(),
            about: words.about(view),
            headline: status.headline,
            detail: detail(words, view),
            later_details: later_details.collect(),
            alert: if state.is_unsaved {
                Some(words.room_is_unsaved())
            } else {
                timer_notice(words, view)
            },
            needs_answer: view.take_back_to_answer().is_some(),
            lines_in_question: state.line_in_question().map_or(0, |_| view.lines_to_take_back()),
            is_asked_for_rematch: view.is_asked_for_rematch(),
            subject: status.subject.map(Seat::index),
            milliseconds_left: state
                .deadline
                .filter(|_| state.rules.time.timer().is_some())
                .map(|end| end.saturating_duration_since(now).as_millis() as u64),
            tally: (state.tally().games > 0).then(|| words.tally(&state.tally())),
            may_draw: view.may(Action::Draw),
            may_sit: view.may(Action::Sit),
            may_chat: view.may(Action::Chat),
            may_hint: view.may(Action::Hint),
            awaits_friends: state.phase == Phase::Lobby
                && state.ink_in_charge().is_some()
                && state.open_seats().next().is_some(),
            is_at_one_phone: state.rules.venue == Venue::OneKeyboard,
            offers: offers(words, view),
            news: events
                .iter()
                .filter_map(|event| {
                    words.news(view, event).or_else(|| words.timer_drew(view, event))
                })
                .collect(),
            spoken: spoken(words, view, events),
            finished: view.may(Action::Review).then(|| FinishedGame::of(view, to_save)),
        }
    }
}

fn detail(words: &Catalogue, view: &View) -> String {
    let mut details = words.status(view).details;
    if view.is_watching() && details.is_empty() {
        details.push(words.you_are_watching());
    }
    // A phone has two rows. The headline and the scores already say how the game ended.
    if view.state.phase == Phase::Over && details.len() > 1 {
        details.remove(0);
    }
    details.join(" · ")
}

/// Says that the timer drew the viewer's last line, for as long as that is so.
fn timer_notice(words: &Catalogue, view: &View) -> Option<String> {
    let seat = view.only_seat().filter(|_| matches!(view.status, Status::Turn(_)))?;
    let is_own = |event: &Event| matches!(event, Event::Drew(drawn) if drawn.played.seat == seat);
    words.timer_drew(view, &Event::lines_after(view.record(), 0).into_iter().rfind(is_own)?)
}

fn spoken(words: &Catalogue, view: &View, events: &[Event]) -> Option<String> {
    if !events.iter().any(|event| event.changes_the_page() || matches!(event, Event::TurnBegan(_)))
    {
        return None;
    }
    let (record, status) = (view.record(), words.status(view));
    let drawn: Vec<_> = events
        .iter()
        .filter_map(|event| if let Event::Drew(drawn) = event { Some(drawn) } else { None })
        .collect();
    let latest = &drawn[drawn.len().saturating_sub(MOST_SPOKEN_LINES)..];
    let mut sentences: Vec<String> = latest.iter().map(|drawn| words.drew(record, drawn)).collect();
    sentences.extend(events.iter().rev().find_map(|event| words.timer_drew(view, event)));
    if drawn.iter().any(|drawn| !drawn.played.claimed.is_empty()) {
        sentences.push(words.score(record, record.game().scores()));
    }
    sentences.push(status.headline);
    sentences.extend(status.details);
    // A clock is explained once, and the timer at each line that it may take.
    let time = view.state.rules.time;
    if view.is_first_turn() || (view.may(Action::Draw) && time.timer().is_some()) {
        sentences.extend(words.time_explained(time));
    }
    // A full stop makes the reader pause.
    let sentences: Vec<&str> =
        sentences.iter().map(|text| text.trim_end_matches(['.', '!', '।'])).collect();
    Some(sentences.join(". "))
}

fn sheet(words: &Catalogue, view: &View) -> Sheet {
    let mut sheet = Sheet::of(words, view.record());
    for seat in view.record().game().seats().filter(|&seat| view.is_unfilled(seat)) {
        let player = &mut sheet.players[seat.index()];
        (player.name, player.mark) = ("…".to_owned(), String::new());
    }
    sheet
}

fn diagram(words: &Catalogue, view: &View) -> Diagram {
    let mut diagram = Diagram::after(view.record().len());
    diagram.recent = view.recent_moves().len();
    if view.may(Action::ShowChains) {
        diagram.chains = Chains::of(words, view.record().game(), view.only_seat());
    }
    diagram
}

fn seats(words: &Catalogue, now: Instant, view: &View) -> Vec<SceneSeat> {
    let (record, tally, outcome) = (view.record(), view.state.tally(), view.record().outcome());
    let scene_seat = |seat: Seat| {
        let (player, status) = (record.player(seat), view.seat_status(seat));
        let is_notable =
            view.state.phase == Phase::Lobby || status.is_unusual() || status == SeatStatus::You;
        SceneSeat {
            status: is_notable.then(|| words.seat_status(status)),
            is_away: matches!(status, SeatStatus::Away | SeatStatus::Left),
            is_you: view.state.occupant(seat) == view.viewer,
            is_kept: player.kind == Kind::Guest
                && view.state.presence(player.ink) != Presence::Here,
            is_to_draw: view.state.seat_to_draw() == Some(seat),
            has_won: outcome.iter().flat_map(Outcome::winners).any(|&winner| winner == seat),
            games_won: tally.firsts_of(&player.name),
            clock: view
                .state
                .clock_at(now, seat)
                .map(|left| (left.as_millis() as u64, view.state.is_clock_running(seat))),
        }
    };
    record.game().seats().map(scene_seat).collect()
}
