//! A better line and a worse one, played out side by side up to where the difference is plain, each
//! with its account.

use std::time::{Duration, Instant};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{Block, Padding};

use crate::coach::{Continuation, Contrast, Shares};
use crate::engine::Seat;
use crate::present::Audience;
use crate::table::{Origin, Record};
use crate::tui::board::geometry::{Geometry, SMALLEST_SCALE};
use crate::tui::board::view::{Board, LineTag};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Next, Outcome, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::coach_text::CoachText;
use crate::tui::widgets::line_list::stepped;
use crate::tui::widgets::scores::seat_chip;
use crate::tui::widgets::text_row::TextRow;

/// The title, the headings and the keys.
const OTHER_ROWS: u16 = 3;
const LEAST_TEXT_ROWS: u16 = 4;
/// For a reason and an account. The pages are smaller where that makes room for both.
const WANTED_TEXT_ROWS: u16 = 10;
/// With less room than this, the line's tag must do for its name, or the scores would be cut.
const NAMED_HEADING_WIDTH: u16 = 29;
/// Each player's column of an account.
const SHARE_WIDTH: u16 = 4;
/// Text keeps clear of the margin on its left, and of the window's edge on its right.
const ROUND_TEXT: Padding = Padding::new(4, 1, 0, 0);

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
        let contrast = &self.contrast;
        contrast.plain_after(&contrast.better).max(contrast.plain_after(&contrast.worse))
    }

    fn play(&mut self) {
        self.step = if self.pace.is_zero() { self.plain_step() } else { 1 };
        self.next_step_at = (self.step < self.plain_step()).then(|| Instant::now() + 2 * self.pace);
    }

    fn lines_shown(&self, continuation: &Continuation) -> usize {
        let beyond = self.step.saturating_sub(self.plain_step());
        (self.step.min(self.contrast.plain_after(continuation)) + beyond)
            .min(continuation.lines.len())
    }

    fn draw_side(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        (width, height): (u16, u16),
        tag: LineTag,
    ) {
        let (heading, continuation) = match tag {
            LineTag::Better => ("Better: ", &self.contrast.better),
            LineTag::Worse => ("Worse: ", &self.contrast.worse),
        };
        let (mut record, shown) = (self.before.clone(), self.lines_shown(continuation));
        for &line in &continuation.lines[..shown] {
            record.draw(line, Origin::Player).expect("the coach played it from here");
        }
        let (game, palette) = (record.game(), canvas.palette);
        let [top, middle, foot] =
            area.layout(&Layout::vertical([Length(1), Length(height), Fill(1)]));
        // The line in question stays bold, beside the latest.
        let own = &game.moves()[self.before.len()..];
        let mut board = Board::of(&record, &[own[0], own[shown - 1]], palette);
        let shades = self.contrast.shades_of(continuation);
        board.shades = shades.clone();
        canvas.render(board, Rect { width, ..middle });

        let heading = if for_text(top).width < NAMED_HEADING_WIDTH { "" } else { heading };
        let mut row = TextRow::new()
            .styled(tag.symbol().to_string(), tag.style(palette))
            .bold(format!(" {heading}{}", continuation.line()));
        for seat in game.seats() {
            row = row
                .plain(if game.turn() == Some(seat) { " ▶" } else { "  " })
                .then(seat_chip(palette, &record, seat))
                .plain(format!("{:>2}", game.score(seat)));
        }
        canvas.row(for_text(top), row);
        let audience = Audience { record: &self.before, viewer: self.viewer, shades: &shades };
        self.draw_words(canvas, for_text(foot), continuation, audience);
    }

    /// The reason comes first for room. The account is at the foot, level with the other's.
    fn draw_words(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        continuation: &Continuation,
        audience: Audience,
    ) {
        let (words, palette) = (canvas.words, canvas.palette);
        let mut reason = CoachText::new(palette, area.width);
        if let Some(prose) = words.consequence(&self.contrast, continuation, audience) {
            reason.add(prose, Style::new());
        }
        let account = words.account(continuation, audience);
        canvas.targets.coach_text += &format!("best play {} ", account.heading);
        let figures = area.width.saturating_sub(2 * SHARE_WIDTH);
        let mover = self.contrast.mover();
        let [own, other] =
            [mover, mover.next(2)].map(|seat| seat_chip(palette, &self.before, seat));
        let heading = TextRow::new().bold(account.heading).tab_to(figures + 1);
        let mut rows = vec![heading.then(own).plain(" ").then(other)];
        let count = account.rows.len();
        for (index, (label, Shares { mover, other })) in account.rows.into_iter().enumerate() {
            canvas.targets.coach_text += &label;
            let style = if index + 1 == count { Style::new().bold() } else { palette.pencil() };
            let row = TextRow::new().styled(label, style).tab_to(figures);
            rows.push(row.styled(format!("{mover:>3} {other:>3}"), style));
        }
        if reason.height() + rows.len() as u16 <= area.height {
            let [_reason, table] =
                area.layout(&Layout::vertical([Fill(1), Length(rows.len() as u16)]));
            canvas.rows(table, rows);
        }
        reason.draw(canvas, area);
    }
}

fn for_text(area: Rect) -> Rect {
    Block::new().padding(ROUND_TEXT).inner(area)
}

impl Screen for Why {
    fn place(&self) -> Place {
        Place::Board
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let is_playing = self.next_step_at.is_some();
        vec![
            Offer::group(&[Command::Left, Command::Right], "step"),
            Offer::called(Command::Enter, if is_playing { "skip ahead" } else { "play again" }),
            Offer::new(Command::Terms),
            Offer::group(&[Command::Earlier, Command::Later], "step too").only_in_help(),
            Offer::group(&[Command::First, Command::Last], "go to either end").only_in_help(),
            Offer::called(Command::Why, "close this").only_in_help(),
        ]
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (grid, words, window) = (self.before.game().grid(), canvas.words, canvas.area());
        let (least_width, least_height) = Geometry::paper_size(grid, SMALLEST_SCALE);
        let other_rows = OTHER_ROWS + LEAST_TEXT_ROWS;
        if !canvas.require((2 * least_width).max(60), least_height + other_rows) {
            return;
        }
        let room = Size::new(
            window.width / 2,
            window.height.saturating_sub(OTHER_ROWS + WANTED_TEXT_ROWS),
        );
        let paper = Geometry::paper_size(grid, Geometry::largest_scale(grid, room));
        let [above_keys, _key_bar] = window.layout(&Layout::vertical([Fill(1), Length(1)]));
        let whole = above_keys.centered(
            Length((2 * paper.0).max(80)),
            Length((paper.1 + OTHER_ROWS + WANTED_TEXT_ROWS).max(23)),
        );
        canvas.margin(whole.x + 2);
        let [title, sides] = whole.layout(&Layout::vertical([Length(1), Fill(1)]));
        let [left, right] = sides.layout(&Layout::horizontal([Fill(1); 2]));
        let text = words.about_contrast(&self.contrast);
        canvas.row(for_text(title), TextRow::new().styled(text, canvas.palette.pencil()));
        canvas.notice_area = for_text(whole.rows().next_back().unwrap_or_default());

        self.draw_side(canvas, left, paper, LineTag::Better);
        self.draw_side(canvas, right, paper, LineTag::Worse);
    }

    fn handle(&mut self, command: Command, _: &mut Context) -> Outcome {
        let was_playing = self.next_step_at.take().is_some();
        let [better, worse] = [&self.contrast.better, &self.contrast.worse];
        let sooner = self.contrast.plain_after(better).min(self.contrast.plain_after(worse));
        let last = self.plain_step() + better.lines.len() - sooner;
        match command {
            Command::Why => return Ok(Next::Close),
            Command::Enter if was_playing => self.step = self.plain_step(),
            Command::Enter => self.play(),
            _ => self.step = stepped(command, self.step, 1..=last)?,
        }
        Ok(Next::Stay)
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
