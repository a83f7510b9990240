//! Steps through a game with the coach, beside a graph of who was winning.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::coach::{Comment, Review, Verdict};
use crate::driver::Launch;
use crate::engine::Seat;
use crate::store::change_progress;
use crate::table::{Record, State, View, Who};
use crate::tui::board::chains;
use crate::tui::board::layout::GameLayout;
use crate::tui::board::look::GhostLook;
use crate::tui::board::motion::Motion;
use crate::tui::board::view::{BoardView, draw_ghost};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::area::{after, row};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY, Key, letter_key};
use crate::tui::widgets::panel;
use crate::tui::workers::Job;

/// Rows of the graph above its axis, and below.
const GRAPH_ROWS: u16 = 2;
/// What the graph must leave for the longest remarks, with their frame.
const ROWS_FOR_REMARKS: u16 = 9;

enum Finding {
    /// A line's number, and what was proven about it.
    Verdict(usize, Verdict),
    Done,
}

pub struct ReviewScreen {
    review: Review,
    /// `None` once the analysis has ended.
    job: Option<Job<Finding>>,
    /// How many lines are on the page. The last of them is the one under discussion.
    shown: usize,
    /// Until a key is pressed, the review goes to the turning point when that is found.
    seeks_turning_point: bool,
    shows_chains: bool,
    reviewer: Option<Seat>,
    notice: Option<String>,
}

impl ReviewScreen {
    pub fn new(record: Record, reviewer: Option<Seat>, context: &Context) -> ReviewScreen {
        let analysed = record.clone();
        let job = Job::start(context, move |limit, report| {
            Review::analyse(&analysed, &limit.time(Review::TIME), |index, verdict| {
                report(Finding::Verdict(index, verdict))
            });
            report(Finding::Done);
        });
        ReviewScreen {
            shown: record.len(),
            review: Review::new(record),
            job: Some(job),
            seeks_turning_point: true,
            shows_chains: false,
            reviewer,
            notice: None,
        }
    }

    pub fn from_the_start(record: Record, context: &Context) -> ReviewScreen {
        ReviewScreen {
            shown: 0,
            seeks_turning_point: false,
            ..ReviewScreen::new(record, None, context)
        }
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
        let margin_after = |index| self.review.first_seats_margin_after(index);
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
                if is_shown.is_some() { Style::new().reversed() } else { canvas.palette.pencil() },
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
                canvas.palette.ink(record.players()[usize::from(margin < 0)].ink),
            );
        }
    }

    fn keys(&self) -> Vec<Key> {
        let next = self.marks_are();
        let mut keys = vec![
            ("←", "back", Some(Command::Left)),
            ("→", "forward", Some(Command::Right)),
            ("↑↓", next, Some(Command::Down)),
        ];
        keys.extend(self.review.is_between_two().then_some(letter_key("t", "try it again")));
        keys.extend([chains::KEY, HELP_KEY, ("Esc", "close", BACK_KEY.2)]);
        keys
    }
}

impl Screen for ReviewScreen {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (record, words) = (self.review.record.rewound(self.shown), canvas.words);
        let Some(layout) = GameLayout::fit(canvas, record.game().grid()) else {
            return;
        };
        let view = View::new(State::new(record.clone()), Who::Keyboard);
        let room = panel::title(canvas, layout.title, "Review", &view);
        if self.job.is_some() {
            canvas.write(room, " · analysing…", canvas.palette.pencil());
        }
        let (index, last) = (self.shown.checked_sub(1), record.game().moves().last());
        BoardView::of(
            &record,
            last.map(std::slice::from_ref).unwrap_or_default(),
            canvas.palette.ascii,
        )
        .draw(canvas, &layout.board, &Motion::default());
        if self.shows_chains {
            chains::draw(canvas, &layout.board, record.game());
        }
        let mistake = index
            .and_then(|index| self.review.verdicts[index])
            .filter(|verdict| verdict.mistake.is_some());
        if let Some((verdict, played)) = mistake.zip(last) {
            draw_ghost(
                canvas,
                &layout.board,
                verdict.best,
                Some(record.player(played.seat).ink),
                GhostLook::Open,
            );
        }

        let mut area = layout.panel;
        panel::scores(canvas, &mut area, &words.goal(&record), &view);
        let mut remarks = Vec::new();
        if let Some(conclusion) = self.review.conclusion()
            && self.seeks_turning_point
            && self.job.is_none()
        {
            remarks.push((words.conclusion(conclusion), Style::new().bold()));
        }
        for comment in index.map(|index| self.review.comments(index)).unwrap_or_default() {
            let is_mistake = matches!(comment, Comment::Mistake { .. });
            remarks.push((
                words.comment(&record, comment),
                if is_mistake { Style::new().bold() } else { Style::new() },
            ));
        }
        if self.review.is_between_two() && area.height >= 2 * GRAPH_ROWS + 3 + ROWS_FOR_REMARKS {
            let inside = canvas.panel(&mut area, "Who was winning", 2 * GRAPH_ROWS + 1);
            self.graph(canvas, inside);
        }
        if !remarks.is_empty() {
            canvas.text_panel(&mut area, "Coach", &remarks);
        }

        match &self.notice {
            Some(notice) => canvas.alert(layout.status, notice),
            None => canvas.write(
                layout.status,
                &words.place_in_review(&self.review, self.shown),
                Style::new(),
            ),
        };
        canvas.keys(layout.status.x, &self.keys());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        if command.is_mouse_motion() {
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
                return Next::Open(Destination::Game(Launch::retry(&context.home, before)));
            }
            Command::Back | Command::Leave => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn poll(&mut self, context: &mut Context) {
        while let Some(finding) = self.job.as_ref().and_then(|job| job.findings.try_recv().ok()) {
            let Finding::Verdict(index, verdict) = finding else {
                self.job = None;
                break;
            };
            self.review.verdicts[index] = Some(verdict);
            if let Some(before) = self.review.puzzle_before(index, self.reviewer) {
                let kept = change_progress(&context.home, |progress| progress.keep_mistake(before));
                self.notice =
                    kept.err().map(|error| format!("Not kept as a puzzle: {}", error.problem));
            }
        }
        if let Some(index) = self.review.turning_point().filter(|_| self.seeks_turning_point) {
            self.shown = index + 1;
        }
    }
}
