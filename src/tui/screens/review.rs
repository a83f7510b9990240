//! Steps through a game with the coach, beside a graph of who was winning.

use std::time::Duration;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::{Next, Screen, screen_for};
use crate::coach::{self, Verdict};
use crate::driver::Launch;
use crate::engine::Seat;
use crate::store::Progress;
use crate::table::{Kind, Record};
use crate::tui::app::Context;
use crate::tui::canvas::{BACK_KEY, Canvas, HELP_KEY, Key, after, below, row};
use crate::tui::command::Command;
use crate::tui::geometry::Desk;
use crate::tui::job::Job;
use crate::tui::sheet::{GhostLook, Sheet, draw_ghost};
use crate::tui::{overlay, panel};

/// The opening of a large page will never be proven, so the fans are given a rest.
const ANALYSIS_TIME: Duration = Duration::from_secs(30);
/// A mistake becomes a puzzle only if its answers can be checked at once.
const PUZZLE_LINES: usize = 26;
/// Rows of the graph above its axis, and below.
const GRAPH_ROWS: u16 = 3;

pub struct Review {
    review: coach::Review,
    /// `None` once the analysis has ended, which it reports as a finding of `None`.
    job: Option<Job<Option<(usize, Verdict)>>>,
    /// How many lines are on the page. The last of them is the one under discussion.
    shown: usize,
    /// Until a key is pressed, the review goes to the turning point when that is found.
    seeks_turning_point: bool,
    shows_chains: bool,
    /// The seats whose mistakes are this keyboard's own.
    own: Vec<Seat>,
    notice: Option<String>,
}

impl Review {
    /// Opens on the turning point. `own` is the reviewer's seat, if that is known.
    pub fn new(record: Record, own: Option<Seat>, context: &Context) -> Review {
        let people = record.game().seats().filter(|&seat| record.player(seat).kind == Kind::Person);
        let (own, analysed) =
            (own.map_or_else(|| people.collect(), |seat| vec![seat]), record.clone());
        let job = Job::start(context, move |limit, report| {
            coach::Review::analyse(&analysed, &limit.time(ANALYSIS_TIME), |index, verdict| {
                report(Some((index, verdict)))
            });
            report(None);
        });
        let (shown, review) = (record.len(), coach::Review::new(record));
        Review {
            review,
            job: Some(job),
            shown,
            seeks_turning_point: true,
            shows_chains: false,
            own,
            notice: None,
        }
    }

    pub fn from_the_start(record: Record, context: &Context) -> Review {
        Review { shown: 0, seeks_turning_point: false, ..Review::new(record, None, context) }
    }

    fn jump(&mut self, mut indices: impl Iterator<Item = usize>) {
        match indices.find(|&index| self.review.is_marked(index)) {
            Some(index) => self.shown = index + 1,
            None => self.notice = Some(format!("No more {} that way", self.marks_are())),
        }
    }

    fn marks_are(&self) -> &'static str {
        if self.review.is_between_two() { "mistakes" } else { "gifts" }
    }

    /// A column for each stretch of the game: up while the first seat was winning, down for the second.
    fn graph(&self, canvas: &mut Canvas, area: Rect) {
        let record = &self.review.record;
        for (seat, y) in record.game().seats().zip([0, 2 * GRAPH_ROWS]) {
            panel::seat_chip(canvas, row(area, y), record, seat);
        }
        let (plot, count) = (after(area, 4), record.len());
        let columns = usize::from(plot.width).min(count);
        let margin_after = |index: usize| {
            let sign = if record.game().moves()[index].seat == Seat::FIRST { 1 } else { -1 };
            self.review.verdicts[index].map(|verdict| sign * (verdict.margin - verdict.lost))
        };
        let widest =
            (0..count).filter_map(margin_after).map(i32::unsigned_abs).max().unwrap_or(0).max(1);
        for column in 0..columns {
            let lines = column * count / columns..(column + 1) * count / columns;
            let is_shown = self.shown.checked_sub(1).filter(|index| lines.contains(index));
            let margin = margin_after(is_shown.unwrap_or(lines.end - 1));
            let axis = Position::new(plot.x + column as u16, plot.y + GRAPH_ROWS);
            let symbol = match margin {
                None => '?',
                Some(_) if lines.clone().any(|index| self.review.is_marked(index)) => '!',
                Some(_) => '─',
            };
            canvas.put(
                axis,
                symbol,
                if is_shown.is_some() { Style::new().reversed() } else { canvas.palette.quiet() },
            );
            canvas.clickable(
                Rect::new(axis.x, plot.y, 1, 2 * GRAPH_ROWS + 1),
                Command::Pick(lines.end),
            );
            let margin = margin.unwrap_or(0);
            let height = (margin.unsigned_abs() * u32::from(GRAPH_ROWS)).div_ceil(widest) as u16;
            let top = if margin > 0 { axis.y - height } else { axis.y + 1 };
            canvas.fill(
                Rect::new(axis.x, top, 1, height),
                '█',
                canvas.palette.bar(record.players()[usize::from(margin < 0)].ink),
            );
        }
    }

    fn keys(&self) -> Vec<Key> {
        let letter = |letter| Some(Command::Letter(letter));
        let next = self.marks_are();
        let mut keys = vec![
            ("←", "back", Some(Command::Left)),
            ("→", "on", Some(Command::Right)),
            ("↑↓", next, Some(Command::Down)),
        ];
        keys.extend(self.review.is_between_two().then_some((
            "t",
            "try again from here",
            letter('t'),
        )));
        keys.extend([overlay::KEY, HELP_KEY, ("Esc", "close", BACK_KEY.2)]);
        keys
    }
}

impl Screen for Review {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let record = self.review.record.rewound(self.shown);
        let Some(desk) = Desk::fit(canvas, record.game().grid()) else { return };
        let room = panel::title(canvas, desk.title, "Review", &record);
        if self.job.is_some() {
            canvas.write(room, " · analysing…", canvas.palette.quiet());
        }
        let (index, last) = (self.shown.checked_sub(1), record.game().moves().last());
        Sheet::of(
            &record,
            last.map(std::slice::from_ref).unwrap_or_default(),
            canvas.palette.ascii,
        )
        .draw(canvas, &desk.page);
        if self.shows_chains {
            overlay::draw(canvas, &desk.page, record.game());
        }
        let mistake = index
            .and_then(|index| self.review.verdicts[index])
            .filter(|verdict| verdict.mistake.is_some());
        if let Some((verdict, played)) = mistake.zip(last) {
            draw_ghost(
                canvas,
                &desk.page,
                verdict.best,
                Some(record.player(played.seat).ink),
                GhostLook::Open,
            );
        }

        let mut area = desk.panel;
        for seat in record.game().seats() {
            let room = panel::seat_chip(canvas, area, &record, seat);
            canvas.write(
                room,
                &format!(" {:>2}  {}", record.game().score(seat), record.player(seat).name),
                Style::new(),
            );
            area = below(area, 1);
        }
        area = below(area, 1);
        if self.review.is_between_two() && area.height >= 17 {
            canvas.write(area, "Who was winning", canvas.palette.quiet());
            self.graph(canvas, below(area, 1));
            area = below(area, 2 * GRAPH_ROWS + 3);
        }
        if let Some(words) = self
            .review
            .no_turning_point()
            .filter(|_| self.seeks_turning_point && self.job.is_none())
        {
            area = canvas.paragraph(area, words, Style::new().bold());
        }
        for comment in index.map(|index| self.review.comments(index)).unwrap_or_default() {
            area = canvas.paragraph(
                area,
                &comment,
                if comment.starts_with("Mistake") { Style::new().bold() } else { Style::new() },
            );
        }

        let turning = if index.is_some() && index == self.review.turning_point() {
            ", the turning point"
        } else {
            ""
        };
        let news = last.map_or("press → for the first line".to_owned(), |played| {
            format!("{} by {}", played.line, record.player(played.seat).name)
        });
        match &self.notice {
            Some(notice) => {
                canvas.write(desk.status, &format!(" {notice} "), canvas.palette.alert())
            }
            None => canvas.write(
                desk.status,
                &format!("Line {} of {}{turning}: {news}", self.shown, self.review.record.len()),
                Style::new(),
            ),
        };
        canvas.keys(desk.keys, &self.keys());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        if matches!(command, Command::Hover(_) | Command::Point(_)) {
            return Next::Stay;
        }
        (self.seeks_turning_point, self.notice) = (false, None);
        let count = self.review.record.len();
        match command {
            Command::Right | Command::PageDown | Command::Space | Command::Enter => {
                self.shown = (self.shown + 1).min(count)
            }
            Command::Left | Command::PageUp => self.shown = self.shown.saturating_sub(1),
            Command::Down => self.jump(self.shown..count),
            Command::Up => self.jump((0..self.shown.saturating_sub(1)).rev()),
            Command::First => self.shown = 0,
            Command::Last => self.shown = count,
            Command::Pick(shown) => self.shown = shown.min(count),
            Command::Letter('o') => self.shows_chains ^= true,
            Command::Letter('t') if self.review.is_between_two() => {
                let before = self.review.record.rewound(self.shown.saturating_sub(1));
                return Next::Open(screen_for(Launch::retry(&context.home, before), context));
            }
            Command::Back | Command::Leave => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn poll(&mut self, context: &mut Context) {
        while let Some(finding) = self.job.as_ref().and_then(|job| job.findings.try_recv().ok()) {
            let Some((index, verdict)) = finding else {
                self.job = None;
                break;
            };
            self.review.verdicts[index] = Some(verdict);
            let before = self.review.record.game().rewound(index);
            let is_own = before.turn().is_some_and(|seat| self.own.contains(&seat));
            if is_own
                && verdict.changed_the_result()
                && before.position().open_lines().len() <= PUZZLE_LINES
            {
                let kept =
                    Progress::change(&context.home, |progress| progress.keep_mistake(before));
                self.notice =
                    kept.err().map(|error| format!("Not kept as a puzzle: {}", error.problem));
            }
        }
        if let Some(index) = self.review.turning_point().filter(|_| self.seeks_turning_point) {
            self.shown = index + 1;
        }
    }
}
