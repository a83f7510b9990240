//! A better line and a worse one, played out side by side up to where the difference is plain.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::coach::{Continuation, Contrast};
use crate::engine::Seat;
use crate::present::Audience;
use crate::table::{Origin, Record};
use crate::tui::board::chains;
use crate::tui::board::geometry::Geometry;
use crate::tui::board::motion::Motion;
use crate::tui::board::view::BoardView;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::area::{after, below, centred, row};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY};
use crate::tui::widgets::panel::seat_chip;

/// The title, the headings and the keys.
const OTHER_ROWS: u16 = 3;
const LEAST_TEXT_ROWS: u16 = 4;

pub struct Why {
    contrast: Contrast,
    before: Record,
    viewer: Option<Seat>,
    /// How many lines each side has had. One that has reached its point waits there for the other.
    step: usize,
    next_step_at: Option<Instant>,
    pace: Duration,
}

impl Why {
    pub fn new(
        contrast: Contrast,
        record: &Record,
        viewer: Option<Seat>,
        context: &Context,
    ) -> Why {
        let pace = (context.pace)(&context.settings);
        let before = record.rewound(contrast.before.lines().len());
        let mut why = Why { contrast, before, viewer, step: 1, next_step_at: None, pace };
        why.play();
        why
    }

    fn plain_step(&self) -> usize {
        self.contrast.better.plain_after.max(self.contrast.worse.plain_after)
    }

    fn play(&mut self) {
        self.step = if self.pace.is_zero() { self.plain_step() } else { 1 };
        self.next_step_at = (self.step < self.plain_step()).then(|| Instant::now() + 2 * self.pace);
    }

    fn lines_shown(&self, continuation: &Continuation) -> usize {
        let beyond = self.step.saturating_sub(self.plain_step());
        (self.step.min(continuation.plain_after) + beyond).min(continuation.lines.len())
    }

    fn draw_side(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        scale: u16,
        continuation: &Continuation,
        [heading, text]: [&str; 2],
    ) {
        let (mut record, shown) = (self.before.clone(), self.lines_shown(continuation));
        for &line in &continuation.lines[..shown] {
            record.draw(line, Origin::Player).expect("the coach played it from here");
        }
        let (game, ascii) = (record.game(), canvas.palette.ascii);
        let (width, height) = Geometry::paper_size(game.grid(), scale);
        let board = Geometry::new(game.grid(), scale, Rect { width, height, ..below(area, 1) });
        // The line in question stays bold, beside the latest.
        let own = &game.moves()[self.before.len()..];
        BoardView::of(&record, &[own[0], own[shown - 1]], ascii).draw(
            canvas,
            &board,
            &Motion::default(),
        );
        if shown == continuation.plain_after && game.position().claiming_lines().is_empty() {
            chains::draw(canvas, &board, game);
        }

        let words = after(area, 4);
        let mut room = canvas.write(
            words,
            &format!("{heading} {}  ", continuation.lines[0]),
            Style::new().bold(),
        );
        for seat in game.seats() {
            let pointer = if game.turn() == Some(seat) { "▶" } else { " " };
            room = canvas.write(room, pointer, Style::new());
            room = seat_chip(canvas, room, &record, seat);
            room = canvas.write(room, &format!(" {:<2}", game.score(seat)), Style::new());
        }
        canvas.paragraph(below(words, 1 + height), text, Style::new());
    }
}

impl Screen for Why {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (grid, words, window) = (self.before.game().grid(), canvas.words, canvas.area());
        let size = |scale| {
            let (width, height) = Geometry::paper_size(grid, scale);
            (2 * width, height + OTHER_ROWS + LEAST_TEXT_ROWS)
        };
        if !canvas.require(size(2).0.max(60), size(2).1) {
            return;
        }
        let fits = |&scale: &u16| size(scale).0 <= window.width && size(scale).1 <= window.height;
        let scale = (2..=64).take_while(fits).last().unwrap_or(2);
        let whole = centred(
            Rect { height: window.height - 1, ..window },
            size(scale).0.max(80),
            (size(scale).1 + 1).max(23),
        );
        canvas.margin(whole.x + 2);
        let title = words
            .no_short_reason(&self.contrast)
            .unwrap_or_else(|| "Both lines, with best play after them".to_owned());
        canvas.write(after(row(whole, 0), 4), &title, canvas.palette.pencil());

        let audience = Audience { record: &self.before, viewer: self.viewer };
        let left = Rect { width: whole.width / 2, ..below(whole, 1) };
        let better = words.after_better(&self.contrast, audience);
        self.draw_side(canvas, left, scale, &self.contrast.better, ["Best:", &better]);
        let worse = words.after_worse(&self.contrast, audience);
        self.draw_side(
            canvas,
            Rect { x: left.right(), ..left },
            scale,
            &self.contrast.worse,
            ["Worse:", &worse],
        );
        let keys = [
            ("←", "back", Some(Command::Left)),
            ("→", "forward", Some(Command::Right)),
            ("Enter", "play again", Some(Command::Enter)),
            HELP_KEY,
            BACK_KEY,
        ];
        canvas.keys(whole.x + 4, &keys);
    }

    fn handle(&mut self, command: Command, _: &mut Context) -> Next {
        if command.is_mouse_motion() {
            return Next::Stay;
        }
        let was_playing = self.next_step_at.take().is_some();
        let [better, worse] = [&self.contrast.better, &self.contrast.worse];
        let last =
            self.plain_step() + better.lines.len() - better.plain_after.min(worse.plain_after);
        match command {
            Command::Enter | Command::Space if was_playing => self.step = self.plain_step(),
            Command::Enter | Command::Space => self.play(),
            Command::Right | Command::PageDown => self.step = (self.step + 1).min(last),
            Command::Left | Command::PageUp => self.step = (self.step - 1).max(1),
            Command::First => self.step = 1,
            Command::Last => self.step = last,
            Command::Back | Command::Leave | Command::Letter('w') => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn poll(&mut self, _: &mut Context) {
        if self.next_step_at.is_some_and(|due| due <= Instant::now()) {
            self.step += 1;
            self.next_step_at = (self.step < self.plain_step()).then(|| Instant::now() + self.pace);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_step_at
    }
}
