//! Capitals and digits five pixels tall, for a final score and for the marks in large boxes.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::pixels::{Paint, centred};

pub const HEIGHT: u16 = 5;

/// Each character's rows, from the top.
const GLYPHS: [(char, &str); 37] = [
    ('A', ".###. #...# ##### #...# #...#"),
    ('B', "####. #...# ####. #...# ####."),
    ('C', ".#### #.... #.... #.... .####"),
    ('D', "####. #...# #...# #...# ####."),
    ('E', "##### #.... ####. #.... #####"),
    ('F', "##### #.... ####. #.... #...."),
    ('G', ".#### #.... #..## #...# .####"),
    ('H', "#...# #...# ##### #...# #...#"),
    ('I', "### .#. .#. .#. ###"),
    ('J', "....# ....# ....# #...# .###."),
    ('K', "#...# #..#. ###.. #..#. #...#"),
    ('L', "#.... #.... #.... #.... #####"),
    ('M', "#...# ##.## #.#.# #...# #...#"),
    ('N', "#...# ##..# #.#.# #..## #...#"),
    ('O', ".###. #...# #...# #...# .###."),
    ('P', "####. #...# ####. #.... #...."),
    ('Q', ".###. #...# #...# #..#. .##.#"),
    ('R', "####. #...# ####. #..#. #...#"),
    ('S', ".#### #.... .###. ....# ####."),
    ('T', "##### ..#.. ..#.. ..#.. ..#.."),
    ('U', "#...# #...# #...# #...# .###."),
    ('V', "#...# #...# #...# .#.#. ..#.."),
    ('W', "#...# #...# #.#.# ##.## #...#"),
    ('X', "#...# .#.#. ..#.. .#.#. #...#"),
    ('Y', "#...# .#.#. ..#.. ..#.. ..#.."),
    ('Z', "##### ...#. ..#.. .#... #####"),
    ('0', "### #.# #.# #.# ###"),
    ('1', ".#. ##. .#. .#. ###"),
    ('2', "### ..# ### #.. ###"),
    ('3', "### ..# .## ..# ###"),
    ('4', "#.# #.# ### ..# ..#"),
    ('5', "### #.. ### ..# ###"),
    ('6', "### #.. ### #.# ###"),
    ('7', "### ..# ..# ..# ..#"),
    ('8', "### #.# ### #.# ###"),
    ('9', "### #.# ### ..# ###"),
    ('-', ".. .. ## .. .."),
];

pub struct BigText(Vec<&'static str>);

fn columns(glyph: &str) -> u16 {
    glyph.find(' ').unwrap_or(0) as u16
}

impl BigText {
    /// `None` if there is a character that it cannot draw.
    pub fn new(text: &str) -> Option<BigText> {
        let glyph = |wanted| Some(GLYPHS.iter().find(|(known, _)| *known == wanted)?.1);
        text.chars().map(glyph).collect::<Option<_>>().map(BigText)
    }

    pub fn width(&self) -> u16 {
        self.0.iter().map(|glyph| columns(glyph) + 1).sum::<u16>().saturating_sub(1)
    }

    /// In the middle of some pixels, enlarged `zoom` times.
    pub fn draw(&self, buffer: &mut Buffer, pixels: Rect, zoom: u16, colour: Color) {
        let Rect { x: mut left, y: top, .. } = centred(pixels, zoom * self.width(), zoom * HEIGHT);
        for glyph in &self.0 {
            for (y, row) in (0..).zip(glyph.split(' ')) {
                for (x, _) in (0..).zip(row.chars()).filter(|&(_, pixel)| pixel == '#') {
                    buffer.paint(Rect::new(left + zoom * x, top + zoom * y, zoom, zoom), colour);
                }
            }
            left += zoom * (columns(glyph) + 1);
        }
    }
}
