//! The page in solid strokes of half blocks, which meet their dots and close their boxes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};

use super::geometry::{Dot, Geometry};
use super::look::{Claim, GhostLook, Look, corridor_parts, middle_of, part_of};
use super::thin::Thin;
use crate::coach::{Chain, ChainKind};
use crate::engine::{Direction, Line, LineSet, Square};
use crate::table::Ink;
use crate::tui::widgets::big_text::{self, BigText};
use crate::tui::widgets::palette::Palette;
use crate::tui::widgets::pixels::{Paint, background, centred, foreground};

pub struct Solid(pub Palette);

impl Look for Solid {
    fn claim(&self, buffer: &mut Buffer, board: &Geometry, claim: Claim, fill: Style, share: f32) {
        let inside = board.square_pixels(claim.square);
        buffer.paint(middle_of(inside, share), background(fill));
        if share < 1.0 {
            return;
        }
        // A mark takes up to about half of its box.
        let zoom = (inside.height + 1) / (2 * big_text::HEIGHT);
        match BigText::new(&claim.mark.to_string()).filter(|_| zoom > 0) {
            Some(mark) => mark.draw(buffer, inside, zoom, foreground(fill)),
            None => buffer.put(board.middle(claim.square), claim.mark, fill),
        }
    }

    fn line(
        &self,
        buffer: &mut Buffer,
        board: &Geometry,
        line: Line,
        ink: Option<Ink>,
        share: f32,
    ) {
        let style = ink.map_or(self.0.stroke(), |ink| self.0.ink(ink));
        buffer.paint(part_of(board.line_pixels(line), line.direction(), share), foreground(style));
    }

    fn dot(&self, buffer: &mut Buffer, board: &Geometry, dot: Dot, _: LineSet, _: LineSet) {
        paint_dot(buffer, board, dot, foreground(self.0.pen()));
    }

    fn ghost(&self, buffer: &mut Buffer, board: &Geometry, line: Line, ink: Ink, look: GhostLook) {
        let (palette, stroke) = (self.0, board.line_pixels(line));
        let (dash, gap) = match look {
            GhostLook::Aimed => (foreground(palette.ink(ink)), background(palette.wash(ink))),
            GhostLook::Armed => (foreground(palette.ink(ink)), background(palette.alert())),
            GhostLook::Blocked => (background(palette.alert()), foreground(palette.stroke())),
            GhostLook::Resting => {
                line.dots().into_iter().for_each(|dot| self.chosen_dot(buffer, board, dot, ink));
                return;
            }
        };
        buffer.paint(stroke, gap);
        let length = stroke.width.min(stroke.height);
        let whole = stroke.width.max(stroke.height);
        // There is a gap at each end, so that no dash runs into a dot.
        let dashes = (whole - length) / (2 * length);
        let first = (whole - (2 * dashes - 1) * length) / 2;
        for along in (0..dashes).map(|index| first + 2 * length * index) {
            let (x, y) =
                if line.direction() == Direction::Across { (along, 0) } else { (0, along) };
            buffer.paint(Rect::new(stroke.x + x, stroke.y + y, length, length), dash);
        }
    }

    fn halo(&self, buffer: &mut Buffer, board: &Geometry, dot: Dot, ink: Ink) {
        buffer.paint(board.dot_pixels(dot).outer(Margin::new(1, 1)), background(self.0.wash(ink)));
    }

    fn chosen_dot(&self, buffer: &mut Buffer, board: &Geometry, dot: Dot, ink: Ink) {
        paint_dot(buffer, board, dot, foreground(self.0.ink(ink)));
    }

    fn corridor(&self, buffer: &mut Buffer, board: &Geometry, chain: &Chain, kind: ChainKind) {
        for part in
            corridor_parts(chain, |square| hub(board, square), |line| board.line_pixels(line))
        {
            buffer.paint(part, background(self.0.chain(kind)));
        }
    }

    fn number(
        &self,
        buffer: &mut Buffer,
        board: &Geometry,
        square: Square,
        number: usize,
        style: Style,
    ) {
        let hub = hub(board, square);
        let fits = |text: &BigText| text.width().max(big_text::HEIGHT + 2) <= hub.width;
        match BigText::new(&number.to_string()).filter(fits) {
            Some(text) => text.draw(buffer, hub, 1, foreground(style)),
            None => Thin(self.0).number(buffer, board, square, number, style),
        }
    }
}

/// The middle half of a box, where a corridor turns.
fn hub(board: &Geometry, square: Square) -> Rect {
    let inside = board.square_pixels(square);
    let side = (inside.width - 2 * ((inside.width + 1) / 4)).max(3);
    centred(inside, side, side)
}

/// A dot of more than one pixel has its corners off.
fn paint_dot(buffer: &mut Buffer, board: &Geometry, dot: Dot, colour: Color) {
    let pixels = board.dot_pixels(dot);
    let corner = (pixels.width > 1).into();
    buffer.paint(pixels.inner(Margin::new(corner, 0)), colour);
    buffer.paint(pixels.inner(Margin::new(0, corner)), colour);
}
