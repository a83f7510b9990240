//! A QR code, in half blocks or in spaces.

use qrcode::{Color, EcLevel, QrCode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::palette::Palette;
use super::pixels::Paint;

/// The light border in modules: the standard's where there is room, and the least that scans.
const BORDERS: [u16; 3] = [4, 3, 2];

#[derive(Clone, Copy)]
enum Modules {
    /// Two to a cell.
    HalfBlocks,
    /// Two cells each, so it needs a large window, but nothing of the font.
    Spaces,
}

pub struct Qr {
    code: QrCode,
    border: u16,
    modules: Modules,
    palette: Palette,
}

impl Qr {
    /// `None` if it cannot be drawn within `room`.
    pub fn within(text: &str, room: Size, palette: Palette) -> Option<Qr> {
        let modules = if palette.ascii { Modules::Spaces } else { Modules::HalfBlocks };
        // A screen is not smudged or torn, so the least error correction will do.
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        let most = match modules {
            Modules::HalfBlocks => room.width.min(room.height.saturating_mul(2)),
            Modules::Spaces => room.height.min(room.width / 2),
        };
        let border = BORDERS.into_iter().find(|border| code.width() as u16 + 2 * border <= most)?;
        Some(Qr { code, border, modules, palette })
    }

    pub fn size(&self) -> Size {
        let side = self.code.width() as u16 + 2 * self.border;
        match self.modules {
            Modules::HalfBlocks => Size::new(side, side.div_ceil(2)),
            Modules::Spaces => Size::new(2 * side, side),
        }
    }

    fn is_light(&self, x: u16, y: u16) -> bool {
        let inside = |at: u16| {
            at.checked_sub(self.border).map(usize::from).filter(|&at| at < self.code.width())
        };
        inside(x).zip(inside(y)).is_none_or(|module| self.code[module] == Color::Light)
    }
}

impl Widget for Qr {
    /// Black on white whatever the theme, since some scanners cannot read a negative.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for at in area.positions() {
            let (x, y) = (at.x - area.x, at.y - area.y);
            let halves = match self.modules {
                Modules::HalfBlocks => (self.is_light(x, 2 * y), self.is_light(x, 2 * y + 1)),
                Modules::Spaces => (self.is_light(x / 2, y), self.is_light(x / 2, y)),
            };
            let (symbol, style) = match (self.palette.black_and_white(), halves) {
                // A background fills its cell, where a block may leave a gap between rows.
                (Some([black, white]), (upper, lower)) => {
                    let colour = |is_light| if is_light { white } else { black };
                    let symbol = if upper == lower { ' ' } else { '▄' };
                    (symbol, Style::new().fg(colour(lower)).bg(colour(upper)))
                }
                // With no colour the writing is taken to be light, as it usually is.
                (None, (true, true)) => (' ', Style::new().reversed()),
                (None, (true, false)) => ('▀', Style::new()),
                (None, (false, true)) => ('▄', Style::new()),
                (None, (false, false)) => (' ', Style::new()),
            };
            buffer.put(at, symbol, style);
        }
    }
}
