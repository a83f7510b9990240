//! The page in solid strokes of half blocks, which meet their dots and close their boxes.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};

use super::geometry::{Dot, Geometry};
use super::look::{Claim, GhostLook, Look, corridor_parts, middle_of, part_of};
use super::thin::Thin;
use crate::coach::Chain;
use crate::engine::{Direction, Line, LineSet, Square};
use crate::table::Ink;
use crate::tui::widgets::area::centred;
use crate::tui::widgets::big_text::{self, BigText};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::pixels::{background, foreground};

pub struct Solid;

impl Look for Solid {
    fn claim(&self, canvas: &mut Canvas, board: &Geometry, claim: Claim, fill: Style, share: f32) {
        let inside = board.square_pixels(claim.square);
        canvas.paint(middle_of(inside, share), background(fill));
        if share < 1.0 {
            return;
        }
        // A mark takes up to about half of its box.
        let zoom = (inside.height + 1) / (2 * big_text::HEIGHT);
        match BigText::new(&claim.mark.to_string()).filter(|_| zoom > 0) {
            Some(mark) => mark.draw(canvas, inside, zoom, foreground(fill)),
            None => canvas.put(board.middle(claim.square), claim.mark, fill),
        }
    }

    fn line(
        &self,
        canvas: &mut Canvas,
        board: &Geometry,
        line: Line,
        ink: Option<Ink>,
        share: f32,
    ) {
        let style = ink.map_or(canvas.palette.stroke(), |ink| canvas.palette.ink(ink));
        canvas.paint(part_of(board.line_pixels(line), line.direction(), share), foreground(style));
    }

    fn dot(&self, canvas: &mut Canvas, board: &Geometry, dot: Dot, _: LineSet, _: LineSet) {
        paint_dot(canvas, board, dot, foreground(canvas.palette.pen()));
    }

    fn ghost(
        &self,
        canvas: &mut Canvas,
        board: &Geometry,
        line: Line,
        ink: Option<Ink>,
        look: GhostLook,
    ) {
        let (palette, stroke) = (canvas.palette, board.line_pixels(line));
        let (dash, gap) = match (look, ink) {
            (GhostLook::Resting, _) => return,
            (GhostLook::Blocked, _) => (background(palette.alert()), foreground(palette.stroke())),
            (GhostLook::Armed, Some(ink)) => {
                (foreground(palette.ink(ink)), background(palette.alert()))
            }
            (_, Some(ink)) => (foreground(palette.ink(ink)), background(palette.wash(ink))),
            (_, None) => (foreground(palette.frame()), background(palette.paper())),
        };
        canvas.paint(stroke, gap);
        let length = stroke.width.min(stroke.height);
        let whole = stroke.width.max(stroke.height);
        // There is a gap at each end, so that no dash runs into a dot.
        let dashes = (whole - length) / (2 * length);
        let first = (whole - (2 * dashes - 1) * length) / 2;
        for along in (0..dashes).map(|index| first + 2 * length * index) {
            let (x, y) =
                if line.direction() == Direction::Across { (along, 0) } else { (0, along) };
            canvas.paint(Rect::new(stroke.x + x, stroke.y + y, length, length), dash);
        }
    }

    fn chosen_dot(&self, canvas: &mut Canvas, board: &Geometry, dot: Dot, ink: Option<Ink>) {
        let style = ink.map_or(canvas.palette.pen(), |ink| canvas.palette.ink(ink));
        paint_dot(canvas, board, dot, foreground(style));
    }

    fn corridor(&self, canvas: &mut Canvas, board: &Geometry, chain: &Chain) {
        for part in
            corridor_parts(chain, |square| hub(board, square), |line| board.line_pixels(line))
        {
            canvas.paint(part, background(canvas.palette.chain(chain.kind())));
        }
    }

    fn number(
        &self,
        canvas: &mut Canvas,
        board: &Geometry,
        square: Square,
        number: usize,
        style: Style,
    ) {
        let hub = hub(board, square);
        let fits = |text: &BigText| text.width().max(big_text::HEIGHT + 2) <= hub.width;
        match BigText::new(&number.to_string()).filter(fits) {
            Some(text) => text.draw(canvas, hub, 1, foreground(style)),
            None => Thin.number(canvas, board, square, number, style),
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
fn paint_dot(canvas: &mut Canvas, board: &Geometry, dot: Dot, colour: Color) {
    let pixels = board.dot_pixels(dot);
    let corner = (pixels.width > 1).into();
    canvas.paint(pixels.inner(Margin::new(corner, 0)), colour);
    canvas.paint(pixels.inner(Margin::new(0, corner)), colour);
}
