//! Colours for each theme, at whatever depth the terminal has.

use ratatui::style::{Color, Style};

use super::capabilities::{Capabilities, Charset, ColourDepth};
use crate::store::{Settings, Theme};
use crate::table::Ink;

/// One colour in true colour, in 256 and in 16. Each is chosen by eye: the nearest match to a
/// pale tint is usually grey.
#[derive(Clone, Copy)]
struct Colour(u32, u8, Color);

struct ThemeColours {
    paper: Colour,
    pen: Colour,
    pencil: Colour,
    ruling: Colour,
    margin: Colour,
    highlight: Colour,
}

const DAY: ThemeColours = ThemeColours {
    paper: Colour(0xfbf6e7, 231, Color::White),
    pen: Colour(0x33343f, 236, Color::Black),
    pencil: Colour(0x6f6c64, 242, Color::DarkGray),
    ruling: Colour(0xdde6ee, 255, Color::White),
    margin: Colour(0xe9a3a3, 217, Color::LightRed),
    highlight: Colour(0xf2e3ac, 229, Color::Gray),
};

const NIGHT: ThemeColours = ThemeColours {
    paper: Colour(0x1e2230, 234, Color::Black),
    pen: Colour(0xdcdfe8, 253, Color::White),
    pencil: Colour(0x939ab0, 246, Color::Gray),
    ruling: Colour(0x2b3144, 236, Color::Black),
    margin: Colour(0x74404c, 95, Color::Red),
    highlight: Colour(0x414866, 239, Color::DarkGray),
};

/// An ink on day paper, its wash there, and the same two at night.
type InkColours = [Colour; 4];

#[rustfmt::skip]
const INKS: [InkColours; 4] = [
    [Colour(0x2257c9, 26, Color::Blue), Colour(0xcbdaf6, 153, Color::Blue), Colour(0x86b0ff, 111, Color::LightBlue), Colour(0x27396b, 17, Color::Blue)],
    [Colour(0xc4262e, 160, Color::Red), Colour(0xf8d0ca, 224, Color::Red), Colour(0xff8f8a, 210, Color::LightRed), Colour(0x5c2a33, 52, Color::Red)],
    [Colour(0x17783f, 28, Color::Green), Colour(0xc9e7ca, 194, Color::Green), Colour(0x74d696, 114, Color::LightGreen), Colour(0x1f4a37, 22, Color::Green)],
    [Colour(0x8236bd, 92, Color::Magenta), Colour(0xe5d1f3, 183, Color::Magenta), Colour(0xd0a0ff, 183, Color::LightMagenta), Colour(0x463068, 54, Color::Magenta)],
];

/// Blue, orange, grey and pink, which differ in lightness as well as along the blue-yellow axis.
#[rustfmt::skip]
const COLOUR_BLIND_INKS: [InkColours; 4] = [
    [Colour(0x0065a8, 25, Color::Blue), Colour(0xb3d9f5, 153, Color::Blue), Colour(0x6cc0f5, 117, Color::LightBlue), Colour(0x15406b, 18, Color::Blue)],
    [Colour(0xa85200, 130, Color::Yellow), Colour(0xffd68a, 222, Color::Yellow), Colour(0xffb833, 214, Color::LightYellow), Colour(0x614410, 58, Color::Yellow)],
    [Colour(0x55555a, 240, Color::DarkGray), Colour(0xc9c9c9, 251, Color::DarkGray), Colour(0xf0f0f0, 255, Color::White), Colour(0x55575e, 240, Color::DarkGray)],
    [Colour(0xa8327a, 125, Color::Magenta), Colour(0xfbe0f0, 225, Color::Magenta), Colour(0xf29ccb, 218, Color::LightMagenta), Colour(0x4a2540, 53, Color::Magenta)],
];

#[derive(Clone, Copy)]
pub struct Palette {
    depth: ColourDepth,
    night: bool,
    inks: &'static [InkColours; 4],
    pub ascii: bool,
}

impl Palette {
    pub fn new(settings: &Settings, Capabilities { depth, charset }: Capabilities) -> Palette {
        let is_plain = settings.theme == Theme::Ascii;
        Palette {
            depth: if is_plain { ColourDepth::None } else { depth },
            night: settings.theme == Theme::Night,
            inks: if settings.colour_blind_inks { &COLOUR_BLIND_INKS } else { &INKS },
            ascii: is_plain || charset != Charset::Unicode,
        }
    }

    /// Whether there are colours enough for faint ruling and pale washes.
    pub fn is_subtle(&self) -> bool {
        matches!(self.depth, ColourDepth::Indexed | ColourDepth::True)
    }

    pub fn has_colour(&self) -> bool {
        self.depth != ColourDepth::None
    }

    fn colour(&self, Colour(rgb, indexed, basic): Colour) -> Color {
        match self.depth {
            ColourDepth::None => Color::Reset,
            ColourDepth::Sixteen => basic,
            ColourDepth::Indexed => Color::Indexed(indexed),
            ColourDepth::True => Color::from_u32(rgb),
        }
    }

    fn theme(&self) -> &'static ThemeColours {
        if self.night { &NIGHT } else { &DAY }
    }

    fn writing(&self, tone: Colour) -> Style {
        Style::new().fg(self.colour(tone))
    }

    /// A filled patch, which is reversed where there is no colour.
    fn patch(&self, text: Colour, fill: Colour) -> Style {
        if self.has_colour() {
            self.writing(text).bg(self.colour(fill))
        } else {
            Style::new().reversed()
        }
    }

    pub fn paper(&self) -> Style {
        self.pen().bg(self.colour(self.theme().paper))
    }

    pub fn pen(&self) -> Style {
        self.writing(self.theme().pen)
    }

    pub fn pencil(&self) -> Style {
        self.writing(self.theme().pencil)
    }

    pub fn ruling(&self) -> Style {
        self.writing(self.theme().ruling)
    }

    pub fn margin(&self) -> Style {
        self.writing(self.theme().margin)
    }

    pub fn highlight(&self) -> Style {
        self.patch(self.theme().pen, self.theme().highlight)
    }

    /// The ghost where it can draw nothing.
    pub fn shade(&self) -> Style {
        self.patch(self.theme().paper, self.theme().pencil)
    }

    /// A player's writing on the page.
    pub fn ink(&self, ink: Ink) -> Style {
        let writing = self.writing(self.inks[ink.index()][2 * usize::from(self.night)]);
        // Many terminals brighten a bold basic colour, until it cannot be read on white.
        if self.depth == ColourDepth::Sixteen { writing } else { writing.bold() }
    }

    /// A claimed box.
    pub fn wash(&self, ink: Ink) -> Style {
        match self.depth {
            ColourDepth::None => Style::new().bold(),
            ColourDepth::Sixteen => self.chip(ink),
            _ => self
                .ink(ink)
                .bg(self.colour(self.inks[ink.index()][2 * usize::from(self.night) + 1])),
        }
    }

    /// White on a player's ink, which reads on any background.
    pub fn chip(&self, ink: Ink) -> Style {
        let fill = self.inks[ink.index()][0];
        if self.depth == ColourDepth::Sixteen && matches!(fill.2, Color::Green | Color::Yellow) {
            return self.patch(DAY.pen, fill);
        }
        self.patch(Colour(0xffffff, 231, Color::White), fill).bold()
    }

    /// A player's ink off the page.
    pub fn bar(&self, ink: Ink) -> Style {
        self.writing(self.inks[ink.index()][0])
    }

    /// Lesser text off the page, on a background that may be light or dark.
    pub fn quiet(&self) -> Style {
        if self.is_subtle() {
            self.writing(Colour(0x7d7d7d, 244, Color::Reset))
        } else {
            Style::new()
        }
    }

    pub fn black_and_white(&self) -> Option<[Color; 2]> {
        let tones = [Colour(0x000000, 16, Color::Black), Colour(0xffffff, 231, Color::White)];
        self.has_colour().then(|| tones.map(|tone| self.colour(tone)))
    }

    pub fn alert(&self) -> Style {
        self.patch(Colour(0x33343f, 236, Color::Black), Colour(0xffd866, 221, Color::LightYellow))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of the Web Content Accessibility Guidelines.
    fn contrast(a: Option<Color>, b: Option<Color>) -> f64 {
        let luminance = |colour| {
            let Some(Color::Rgb(r, g, b)) = colour else { panic!("{colour:?}") };
            let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
            0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn every_theme_is_readable_on_light_and_dark_terminals() {
        for (night, inks) in
            [(false, &INKS), (true, &INKS), (false, &COLOUR_BLIND_INKS), (true, &COLOUR_BLIND_INKS)]
        {
            let palette = Palette { depth: ColourDepth::True, night, inks, ascii: false };
            for text in Ink::ALL
                .map(|ink| palette.ink(ink))
                .into_iter()
                .chain([palette.pen(), palette.pencil()])
            {
                assert!(contrast(text.fg, palette.paper().bg) >= 4.5, "{text:?}");
            }
            for patch in Ink::ALL.into_iter().flat_map(|ink| [palette.wash(ink), palette.chip(ink)])
            {
                assert!(contrast(patch.fg, patch.bg) >= 3.5, "{patch:?}");
            }
            for terminal in [0x000000, 0xffffff] {
                assert!(contrast(palette.quiet().fg, Some(Color::from_u32(terminal))) >= 4.0);
            }
        }
    }
}
