//! The board: the page as a widget, in whichever style the palette has.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::chains;
use super::geometry::{Dot, Geometry, SMALLEST_SCALE};
use super::look::{Claim, GhostLook, Look};
use super::motion::Motion;
use super::solid::Solid;
use super::thin::Thin;
use crate::coach::{Chain, Shade};
use crate::engine::{Grid, Line, LineSet, Move, Position, column_letter};
use crate::store::Strokes;
use crate::table::{Ink, Record, marks};
use crate::tui::widgets::palette::{Palette, looks_like};
use crate::tui::widgets::pixels::Paint;

/// Something laid over the page.
pub enum Mark {
    Ghost(Line, Ink, GhostLook),
    /// A dot that has been clicked.
    Dot(Dot, Ink),
    /// A few letters on the middle of a line.
    Tag(Line, String, Style),
    /// One of two lines that are being compared, on the page as it stood before either.
    Compared(Line, Ink, LineTag),
    /// A line that would be taken back.
    ToErase(Line),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineTag {
    Worse,
    Better,
}

impl LineTag {
    pub fn symbol(self) -> char {
        match self {
            LineTag::Worse => '×',
            LineTag::Better => '✓',
        }
    }

    /// The same whoever drew it, so that it can be learnt.
    pub fn style(self, palette: Palette) -> Style {
        palette.chip(if self == LineTag::Worse { Ink::Red } else { Ink::Green })
    }
}

/// It is as large as its area allows.
pub struct Board {
    pub position: Position,
    pub claims: Vec<Claim>,
    /// These lines have the ink of whoever drew them.
    pub newest: Vec<(Line, Ink)>,
    pub motion: Motion,
    pub shows_chains: bool,
    /// These give way to the chains.
    pub shades: Vec<Shade>,
    pub marks: Vec<Mark>,
    /// Without them, and their margin, it is only the dots and what lies between.
    has_labels: bool,
    palette: Palette,
}

impl Board {
    pub fn of(record: &Record, newest: &[Move], palette: Palette) -> Board {
        let marks = marks(record.players(), palette.ascii);
        let ink = |seat| record.player(seat).ink;
        let claim = |(square, seat)| Claim { square, ink: ink(seat), mark: marks[seat.index()] };
        Board {
            position: record.game().position(),
            claims: record.game().claims().map(claim).collect(),
            newest: newest.iter().map(|played| (played.line, ink(played.seat))).collect(),
            motion: Motion::default(),
            shows_chains: false,
            shades: Vec::new(),
            marks: Vec::new(),
            has_labels: true,
            palette,
        }
    }

    /// With its last line as the newest.
    pub fn of_last_line(record: &Record, palette: Palette) -> Board {
        let moves = record.game().moves();
        Board::of(record, &moves[moves.len().saturating_sub(1)..], palette)
    }

    /// A picture of no game, such as the logo.
    pub fn ornament(grid: Grid, drawn: LineSet, claims: Vec<Claim>, palette: Palette) -> Board {
        Board {
            position: Position::new(grid).after(drawn),
            claims,
            newest: Vec::new(),
            motion: Motion::default(),
            shows_chains: false,
            shades: Vec::new(),
            marks: Vec::new(),
            has_labels: false,
            palette,
        }
    }

    pub fn geometry(&self, area: Rect) -> Geometry {
        let grid = self.position.grid();
        if self.has_labels { Geometry::within(grid, area) } else { Geometry::bare(grid, area) }
    }

    fn draw_page(&self, buffer: &mut Buffer, look: &dyn Look, board: &Geometry) {
        let (motion, drawn) = (&self.motion, self.position.drawn_lines());
        for &claim in &self.claims {
            let fill = if motion.lights_up(claim) {
                self.palette.chip(claim.ink)
            } else {
                self.palette.wash(claim.ink)
            };
            let share = motion.share_of_box(claim.square);
            if share > 0.0 {
                look.claim(buffer, board, claim, fill, share);
            }
        }
        for mark in &self.marks {
            if let Mark::Ghost(line, ink, GhostLook::Resting) = *mark {
                line.dots().into_iter().for_each(|dot| look.halo(buffer, board, dot, ink));
            }
        }
        for line in drawn.iter() {
            let ink = self.newest.iter().find(|(newest, _)| *newest == line).map(|&(_, ink)| ink);
            look.line(buffer, board, line, ink, motion.share_of_line(line));
        }
        let newest = self.newest.iter().map(|&(line, _)| line).collect();
        for dot in board.dots() {
            look.dot(buffer, board, dot, drawn, newest);
        }
    }

    fn draw_shades(&self, buffer: &mut Buffer, look: &dyn Look, board: &Geometry) {
        for shade in &self.shades {
            let squares = shade.boxes & self.position.unclaimed_squares();
            let lines = shade.lines & self.position.open_lines();
            look.corridor(
                buffer,
                board,
                &Chain { squares, lines, is_loop: false },
                looks_like(shade.tint),
            );
        }
    }

    fn draw_mark(&self, buffer: &mut Buffer, look: &dyn Look, board: &Geometry, mark: &Mark) {
        let palette = self.palette;
        match *mark {
            Mark::Ghost(line, ink, ghost) => {
                look.ghost(buffer, board, line, ink, ghost);
                if ghost != GhostLook::Resting {
                    for dot in line.dots() {
                        self.draw_mark(buffer, look, board, &Mark::Dot(dot, ink));
                    }
                }
            }
            Mark::Dot(dot, ink) => {
                look.chosen_dot(buffer, board, dot, ink);
                label(buffer, board, dot, palette.ink(ink));
            }
            Mark::Tag(line, ref text, style) => buffer.tag(board.middle_of_line(line), text, style),
            Mark::Compared(line, ink, tag) => {
                look.ghost(buffer, board, line, ink, GhostLook::Aimed);
                tag_line(buffer, board, line, tag.symbol(), tag.style(palette));
            }
            Mark::ToErase(line) => tag_line(buffer, board, line, '×', palette.alert()),
        }
    }
}

fn tag_line(buffer: &mut Buffer, board: &Geometry, line: Line, symbol: char, style: Style) {
    let text = if board.scale > SMALLEST_SCALE { format!(" {symbol} ") } else { symbol.into() };
    buffer.tag(board.middle_of_line(line), &text, style);
}

impl Widget for Board {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (board, palette) = (&self.geometry(area), self.palette);
        let look: &dyn Look = match palette.strokes {
            Strokes::Solid => &Solid(palette),
            Strokes::Thin => &Thin(palette),
        };
        self.draw_page(buffer, look, board);
        // After the page, where a resting ghost's halo reaches into the margin.
        for dot in board.dots().filter(|&(x, y)| self.has_labels && (x == 0 || y == 0)) {
            label(buffer, board, dot, palette.pencil());
        }
        self.motion.draw_confetti(buffer, area, palette);
        if self.shows_chains {
            chains::draw(buffer, look, board, self.position, palette);
        } else {
            self.draw_shades(buffer, look, board);
        }
        for mark in &self.marks {
            self.draw_mark(buffer, look, board, mark);
        }
    }
}

/// The row number and column letter of a dot.
fn label(buffer: &mut Buffer, board: &Geometry, (x, y): Dot, style: Style) {
    let [of_row, of_column] = board.labels((x, y));
    buffer.put(of_row, char::from(b'1' + y), style);
    buffer.put(of_column, column_letter(x), style);
}
