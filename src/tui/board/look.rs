//! What every style of drawing the page must be able to draw.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::geometry::{Dot, Geometry};
use crate::coach::{Chain, ChainKind};
use crate::engine::{Direction, Line, LineSet, Square, SquareSet};
use crate::table::Ink;

/// A claimed box, and its owner's mark.
#[derive(Clone, Copy)]
pub struct Claim {
    pub square: Square,
    pub ink: Ink,
    pub mark: char,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GhostLook {
    Aimed,
    /// One more press will draw it.
    Armed,
    /// On a line that is drawn.
    Blocked,
    /// It draws nothing, and shows only where the arrows will start from.
    Resting,
}

/// A `share` is how much has appeared so far, from 0 to 1.
pub trait Look {
    fn claim(&self, buffer: &mut Buffer, board: &Geometry, claim: Claim, fill: Style, share: f32);

    /// One of the newest lines has the ink of whoever drew it.
    fn line(&self, buffer: &mut Buffer, board: &Geometry, line: Line, ink: Option<Ink>, share: f32);

    /// `newest` are among `drawn`.
    fn dot(&self, buffer: &mut Buffer, board: &Geometry, dot: Dot, drawn: LineSet, newest: LineSet);

    /// These two have the ink of whoever may draw now.
    fn ghost(&self, buffer: &mut Buffer, board: &Geometry, line: Line, ink: Ink, look: GhostLook);

    fn chosen_dot(&self, buffer: &mut Buffer, board: &Geometry, dot: Dot, ink: Ink);

    /// Round each dot of a resting ghost, and under the lines.
    fn halo(&self, _: &mut Buffer, _: &Geometry, _: Dot, _: Ink) {}

    /// A band along the middle of a chain, narrower than a box so as not to look claimed.
    fn corridor(&self, buffer: &mut Buffer, board: &Geometry, chain: &Chain, kind: ChainKind);

    /// A chain's length, on its corridor.
    fn number(
        &self,
        buffer: &mut Buffer,
        board: &Geometry,
        square: Square,
        number: usize,
        style: Style,
    );
}

/// The first part of a line's cells or pixels: it is drawn rightwards or downwards.
pub fn part_of(whole: Rect, direction: Direction, share: f32) -> Rect {
    let part = |length: u16| (f32::from(length) * share).ceil() as u16;
    match direction {
        Direction::Across => Rect { width: part(whole.width), ..whole },
        Direction::Down => Rect { height: part(whole.height), ..whole },
    }
}

/// The part of a box that has filled, from its middle outwards.
pub fn middle_of(whole: Rect, share: f32) -> Rect {
    let inset = |length: u16| (f32::from(length) * (1.0 - share) / 2.0) as u16;
    whole.inner(Margin::new(inset(whole.width), inset(whole.height)))
}

/// The rectangles of a corridor: from each box's `hub` to each of its open sides, as `side` places them.
pub fn corridor_parts(
    chain: &Chain,
    hub: impl Fn(Square) -> Rect,
    side: impl Fn(Line) -> Rect,
) -> Vec<Rect> {
    let mut parts = Vec::new();
    for square in chain.squares.iter() {
        let hub = hub(square);
        for line in (SquareSet::from(square).sides() & chain.lines).iter() {
            let side = side(line);
            let doorway = match line.direction() {
                Direction::Across => Rect { y: side.y, height: side.height, ..hub },
                Direction::Down => Rect { x: side.x, width: side.width, ..hub },
            };
            parts.push(hub.union(doorway));
        }
    }
    parts
}
