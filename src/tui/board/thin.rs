//! The page in box-drawing characters. Everything differs in shape, so it needs no colour.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::geometry::{Dot, Geometry};
use super::look::{Claim, GhostLook, Look, corridor_parts, middle_of, part_of};
use crate::coach::{Chain, ChainKind};
use crate::engine::{Direction, Line, LineSet, Square};
use crate::table::Ink;
use crate::tui::widgets::canvas::Canvas;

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

pub struct Thin;

fn stroke(canvas: &mut Canvas, cells: Rect, line: Line, (across, down): Stroke, style: Style) {
    canvas.fill(cells, if line.direction() == Direction::Across { across } else { down }, style);
}

fn ghost_style(canvas: &Canvas, ink: Option<Ink>) -> Style {
    ink.map_or(canvas.palette.highlight(), |ink| canvas.palette.chip(ink))
}

impl Look for Thin {
    fn claim(&self, canvas: &mut Canvas, board: &Geometry, claim: Claim, fill: Style, share: f32) {
        let texture = if canvas.palette.has_colour() && fill.bg.is_none() { '░' } else { ' ' };
        canvas.fill(middle_of(board.square(claim.square), share), texture, fill);
        if texture != ' ' {
            canvas.fill(board.label(claim.square), ' ', fill);
        }
        canvas.put(board.middle(claim.square), claim.mark, fill);
    }

    fn line(
        &self,
        canvas: &mut Canvas,
        board: &Geometry,
        line: Line,
        ink: Option<Ink>,
        share: f32,
    ) {
        let palette = canvas.palette;
        let newest = if palette.has_colour() { NEWEST } else { NEWEST_WITHOUT_COLOUR };
        let (shape, style) = ink.map_or((OLDER, palette.pen()), |ink| (newest, palette.ink(ink)));
        stroke(canvas, part_of(board.line(line), line.direction(), share), line, shape, style);
    }

    fn dot(
        &self,
        canvas: &mut Canvas,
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
        canvas.put(
            board.dot((x, y)),
            JUNCTIONS.chars().nth(index).unwrap_or('●'),
            canvas.palette.pen(),
        );
    }

    fn ghost(
        &self,
        canvas: &mut Canvas,
        board: &Geometry,
        line: Line,
        ink: Option<Ink>,
        look: GhostLook,
    ) {
        let (cells, style) = (board.line(line), ghost_style(canvas, ink));
        match look {
            GhostLook::Open => stroke(canvas, cells, line, GHOST, style),
            GhostLook::Armed => stroke(canvas, cells, line, NEWEST, style),
            GhostLook::Blocked => canvas.restyle(cells, canvas.palette.shade()),
            GhostLook::Resting => {}
        }
    }

    fn chosen_dot(&self, canvas: &mut Canvas, board: &Geometry, dot: Dot, ink: Option<Ink>) {
        canvas.put(board.dot(dot), '◆', ghost_style(canvas, ink));
    }

    fn corridor(&self, canvas: &mut Canvas, board: &Geometry, chain: &Chain) {
        let hub = |square| board.label(square);
        for part in corridor_parts(chain, hub, |line| board.line(line)) {
            canvas.fill(part, swatch(canvas, chain.kind()), canvas.palette.chain(chain.kind()));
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
        canvas.write(board.label(square), &format!("{number:^3}"), style.bold());
    }
}

/// What a corridor is filled with.
pub fn swatch(canvas: &Canvas, kind: ChainKind) -> char {
    match kind {
        _ if canvas.palette.has_colour() => ' ',
        ChainKind::Short => '∙',
        ChainKind::Long => '░',
        ChainKind::Loop => '▒',
    }
}
