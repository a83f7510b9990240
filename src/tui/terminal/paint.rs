//! Turns one picture into the next, as bytes for the terminal.

use std::io;

use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Modifier;

use crate::tui::widgets::capabilities::ColourDepth;
use crate::tui::widgets::pixels::LOWER_HALF;

/// Whether terminals disagree about how wide this is, as they do for Devanagari and emoji.
fn has_disputed_width(cell: &Cell) -> bool {
    let certain = |c| matches!(c, ' '..='\u{2ff}' | '\u{2010}'..='\u{25cf}');
    !cell.symbol().chars().all(certain)
}

pub fn changes(shown: &Buffer, next: &Buffer, depth: ColourDepth) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let blank;
    let shown = if shown.area == next.area {
        shown
    } else {
        queue!(bytes, Clear(ClearType::All))?;
        blank = Buffer::empty(next.area);
        &blank
    };
    let mut backend = CrosstermBackend::new(&mut bytes);
    let mut assumed = shown.clone();
    let width = usize::from(next.area.width).max(1);
    for ((y, old), new) in
        (0..).zip(assumed.content.chunks_mut(width)).zip(next.content.chunks(width))
    {
        // Such a letter may have spilled into cells that we believe blank, so wipe its row.
        if old != new && old.iter().chain(new).any(has_disputed_width) {
            for (old, new) in old.iter_mut().zip(new) {
                old.reset();
                old.set_bg(new.bg);
            }
            backend.draw((0..).zip(&*old).map(|(x, cell)| (x, y, cell)))?;
        }
        // Some fonts draw a block a little into the next cell, which must be redrawn when it goes.
        for x in (1..old.len()).rev() {
            if old[x - 1].symbol() == LOWER_HALF && old[x - 1] != new[x - 1] && old[x] == new[x] {
                old[x].modifier.toggle(Modifier::BOLD);
            }
        }
    }
    // Each run begins by placing the cursor, so a misjudged width cannot shift what follows.
    for run in assumed.diff(next).split_inclusive(|(_, _, cell)| has_disputed_width(cell)) {
        backend.draw(run.iter().copied())?;
    }
    Ok(if depth == ColourDepth::Sixteen { with_basic_colour_codes(&bytes) } else { bytes })
}

/// Crossterm spells even the sixteen basic colours in the form of 256, which a terminal with
/// only sixteen does not read.
fn with_basic_colour_codes(bytes: &[u8]) -> Vec<u8> {
    let respell = |sequence: &str| {
        let (codes, text) = sequence.split_once('m')?;
        let codes: Vec<u8> =
            codes.split(';').map(|code| code.parse::<u8>().ok()).collect::<Option<_>>()?;
        let (mut rest, mut basic) = (&codes[..], Vec::new());
        while let Some(&code) = rest.first() {
            let (code, used) = match *rest {
                [38 | 48, 5, colour @ 0..8, ..] => (code - 8 + colour, 3),
                [38 | 48, 5, colour @ 8..16, ..] => (code + 44 + colour, 3),
                _ => (code, 1),
            };
            basic.push(code.to_string());
            rest = &rest[used..];
        }
        Some(format!("{}m{text}", basic.join(";")))
    };
    let text = String::from_utf8_lossy(bytes);
    let sequences = text
        .split("\x1b[")
        .map(|sequence| respell(sequence).unwrap_or_else(|| sequence.to_owned()));
    sequences.collect::<Vec<_>>().join("\x1b[").into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sixteen_colours_use_the_basic_codes() {
        let respelled =
            with_basic_colour_codes(b"\x1b[38;5;1;48;5;15mname\x1b[3;4Hm\x1b[39;48;5;0m");
        assert_eq!(respelled, b"\x1b[31;107mname\x1b[3;4Hm\x1b[39;40m");
    }

    #[test]
    fn a_letter_of_disputed_width_shifts_nothing_after_it() {
        let next = Buffer::with_lines(["❤\u{fe0f} क्षि 👩\u{200d}🔬   |"]);
        let mut terminal = crate::pty::emulator(40, 2);
        terminal.process(&changes(&Buffer::default(), &next, ColourDepth::None).unwrap());
        assert_eq!(terminal.screen().cell(0, next.area.width - 1).unwrap().contents(), "|");
    }
}
