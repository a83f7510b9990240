//! A little movement on the page: a line being drawn, a box filling, and a win.
//!
//! It is only a way of showing a page that has changed already, so nothing ever waits for it.

use std::time::{Duration, Instant};

use rand::RngExt;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::look::Claim;
use crate::ai::random_stream;
use crate::engine::{Line, Move, Square};
use crate::store::Strokes;
use crate::table::Ink;
use crate::tui::widgets::palette::Palette;
use crate::tui::widgets::pixels::{Paint, foreground};

const FRAME: Duration = Duration::from_millis(30);
// These are in seconds, and follow each other.
const LINE_TIME: f32 = 0.12;
const BOX_TIME: f32 = 0.15;
const WIN_TIME: f32 = 1.6;

/// How many diagonals of boxes the winners' wave crosses in a second, and how many are lit at once.
const WAVE_SPEED: f32 = 14.0;
const WAVE_WIDTH: f32 = 2.0;
const CELLS_FOR_EACH_CONFETTO: u32 = 14;

#[derive(Clone, Debug, Default)]
pub struct Motion {
    /// `None` while all is still.
    began: Option<Instant>,
    /// Seconds since then, as of the last [`Motion::advance`], so that drawing reads no clock.
    elapsed: f32,
    played: Option<Move>,
    winners: Vec<Ink>,
    has_confetti: bool,
}

impl Motion {
    pub fn of_line(played: Move, now: Instant) -> Motion {
        Motion { began: Some(now), played: Some(played), ..Motion::default() }
    }

    /// Follows any line that is being drawn. Confetti is for a winner who is watching.
    pub fn add_win(&mut self, winners: Vec<Ink>, has_confetti: bool, now: Instant) {
        self.began.get_or_insert(now);
        (self.winners, self.has_confetti) = (winners, has_confetti);
    }

    pub fn skip(&mut self) {
        *self = Motion::default();
    }

    pub fn advance(&mut self, now: Instant) {
        let Some(began) = self.began else { return };
        self.elapsed = now.saturating_duration_since(began).as_secs_f32();
        let length = if !self.winners.is_empty() {
            LINE_TIME + BOX_TIME + WIN_TIME
        } else if self.played.is_some_and(|played| !played.claimed.is_empty()) {
            LINE_TIME + BOX_TIME
        } else {
            LINE_TIME
        };
        if self.elapsed >= length {
            self.skip();
        }
    }

    /// When the next frame is due, if there is one.
    pub fn deadline(&self) -> Option<Instant> {
        Some(self.began? + Duration::from_secs_f32(self.elapsed) + FRAME)
    }

    pub(super) fn share_of_line(&self, line: Line) -> f32 {
        // Some of it shows in the very first frame.
        let share = (self.elapsed + FRAME.as_secs_f32()) / LINE_TIME;
        if self.played.is_some_and(|played| played.line == line) { share.min(1.0) } else { 1.0 }
    }

    pub(super) fn share_of_box(&self, square: Square) -> f32 {
        let is_new = self.played.is_some_and(|played| played.claimed.contains(square));
        if is_new { ((self.elapsed - LINE_TIME) / BOX_TIME).clamp(0.0, 1.0) } else { 1.0 }
    }

    fn time_since_win(&self) -> f32 {
        self.elapsed - LINE_TIME - BOX_TIME
    }

    /// Whether the wave over the winners' boxes is passing this one.
    pub(super) fn lights_up(&self, claim: Claim) -> bool {
        let (x, y) = claim.square.place();
        let behind_the_front = self.time_since_win() * WAVE_SPEED - f32::from(x + y);
        self.winners.contains(&claim.ink) && (0.0..WAVE_WIDTH).contains(&behind_the_front)
    }

    pub(super) fn draw_confetti(&self, buffer: &mut Buffer, area: Rect, palette: Palette) {
        if !self.has_confetti || area.is_empty() {
            return;
        }
        let progress = self.time_since_win() / WIN_TIME;
        // The same stream in every frame gives each piece the same path.
        let mut random = random_stream(0, 0);
        for index in 0..area.area() / CELLS_FOR_EACH_CONFETTO {
            let (start, fall_time) =
                (random.random_range(0.0..0.4), random.random_range(0.35..0.6));
            let (column, drift) = (random.random_range(0.0..1.0), random.random_range(-0.1..0.1));
            let fallen: f32 = (progress - start) / fall_time;
            let across: f32 = column + drift * fallen;
            if !(0.0..1.0).contains(&fallen) || !(0.0..1.0).contains(&across) {
                continue;
            }
            let x = area.x + (across * f32::from(area.width)) as u16;
            let y = 2 * area.y + (fallen * f32::from(2 * area.height)) as u16;
            let style = palette.ink(Ink::ALL[index as usize % Ink::ALL.len()]);
            match palette.strokes {
                Strokes::Solid => buffer.paint(Rect::new(x, y, 1, 1), foreground(style)),
                Strokes::Thin => buffer.put(Position::new(x, y / 2), '*', style),
            }
        }
    }
}
