//! The page in box-drawing characters. Everything differs in shape, so it needs no colour.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::geometry::{Dot, Geometry};
use super::look::{Claim, GhostLook, Look, corridor_parts, middle_of, part_of};
use crate::coach::{Chain, ChainKind};
use crate::engine::{Direction, Line, LineSet, Square};
use crate::table::Ink;
use crate::tui::widgets::palette::Palette;
use crate::tui::widgets::pixels::Paint;

/// How a line looks, across and down.
type Stroke = (char, char);
const OLDER: Stroke = ('─', '│');
const NEWEST: Stroke = ('━', '┃');
/// Where no colour helps, heavy lines are too like light ones.
const NEWEST_WITHOUT_COLOUR: Stroke = ('■', '█');
const GHOST: Stroke = ('╍', '╏');

/// A dot, by the weight (none, older or newest) of its lines up, right, down and left, in base
/// three. Where lines turn a corner it joins them, so that boxes look closed.
const JUNCTIONS: &str = "\
    ●●●●┐┑●┒┓●●●┌┬┭┎┰┱●●●┍┮┯┏┲┳\
    ●┘┙●┤┥●┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈\
    ●┚┛●┦┩●┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";

pub struct Thin(pub Palette);

fn stroke(buffer: &mut Buffer, cells: Rect, line: Line, (across, down): Stroke, style: Style) {
    buffer.fill(cells, if line.direction() == Direction::Across { across } else { down }, style);
}

impl Look for Thin {
    fn claim(&self, buffer: &mut Buffer, board: &Geometry, claim: Claim, fill: Style, share: f32) {
        let texture = if self.0.has_colour() && fill.bg.is_none() { '░' } else { ' ' };
        buffer.fill(middle_of(board.square(claim.square), share), texture, fill);
        if texture != ' ' {
            buffer.fill(board.label(claim.square), ' ', fill);
        }
        buffer.put(board.middle(claim.square), claim.mark, fill);
    }

    fn line(
        &self,
        buffer: &mut Buffer,
        board: &Geometry,
        line: Line,
        ink: Option<Ink>,
        share: f32,
    ) {
        let palette = self.0;
        let newest = if palette.has_colour() { NEWEST } else { NEWEST_WITHOUT_COLOUR };
        let (shape, style) = ink.map_or((OLDER, palette.pen()), |ink| (newest, palette.ink(ink)));
        stroke(buffer, part_of(board.line(line), line.direction(), share), line, shape, style);
    }

    fn dot(
        &self,
        buffer: &mut Buffer,
        board: &Geometry,
        (x, y): Dot,
        drawn: LineSet,
        newest: LineSet,
    ) {
        let around = [
            Line::from_dot(x, y, Direction::Down),
            Line::from_dot(x, y, Direction::Across),
            y.checked_sub(1).and_then(|y| Line::from_dot(x, y, Direction::Down)),
            x.checked_sub(1).and_then(|x| Line::from_dot(x, y, Direction::Across)),
        ];
        let weight =
            |line: Line| usize::from(drawn.contains(line)) + usize::from(newest.contains(line));
        let index = around.into_iter().fold(0, |index, line| 3 * index + line.map_or(0, weight));
        buffer.put(board.dot((x, y)), JUNCTIONS.chars().nth(index).unwrap_or('●'), self.0.pen());
    }

    fn ghost(&self, buffer: &mut Buffer, board: &Geometry, line: Line, ink: Ink, look: GhostLook) {
        let (cells, style) = (board.line(line), self.0.chip(ink));
        match look {
            GhostLook::Aimed => stroke(buffer, cells, line, GHOST, style),
            GhostLook::Armed => stroke(buffer, cells, line, NEWEST, style),
            GhostLook::Blocked => buffer.set_style(cells, self.0.shade()),
            GhostLook::Resting => {
                for dot in line.dots() {
                    buffer.put(board.dot(dot), '◇', self.0.ink(ink));
                }
            }
        }
    }

    fn chosen_dot(&self, buffer: &mut Buffer, board: &Geometry, dot: Dot, ink: Ink) {
        buffer.put(board.dot(dot), '◆', self.0.chip(ink));
    }

    fn corridor(&self, buffer: &mut Buffer, board: &Geometry, chain: &Chain, kind: ChainKind) {
        let hub = |square| board.label(square);
        for part in corridor_parts(chain, hub, |line| board.line(line)) {
            buffer.fill(part, swatch(self.0, kind), self.0.chain(kind));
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
        buffer.tag(board.middle(square), &format!("{number:^3}"), style.bold());
    }
}

/// What a corridor is filled with.
pub fn swatch(palette: Palette, kind: ChainKind) -> char {
    match kind {
        _ if palette.has_colour() => ' ',
        ChainKind::Short => '∙',
        ChainKind::Long => '░',
        ChainKind::Loop => '▒',
    }
}
