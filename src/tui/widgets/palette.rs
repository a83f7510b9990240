//! Colours for each theme, at whatever depth the terminal has.

use ratatui::style::{Color, Style};

use super::capabilities::{Capabilities, Charset, ColourDepth};
use crate::coach::{ChainKind, Tint};
use crate::store::{Settings, Strokes, Theme};
use crate::table::Ink;

/// One colour in true colour, in 256 and in 16. Each is chosen by eye: the nearest match to a
/// pale tint is usually grey.
#[derive(Clone, Copy)]
struct Colour(u32, u8, Color);

const WHITE: Colour = Colour(0xffffff, 231, Color::White);

struct ThemeColours {
    paper: Colour,
    pen: Colour,
    /// Lesser text.
    pencil: Colour,
    /// A line that was drawn some time ago.
    stroke: Colour,
    /// Frames, and the empty part of a bar.
    frame: Colour,
    margin: Colour,
    highlight: Colour,
    key_bar: Colour,
    short_chain: Colour,
    long_chain: Colour,
    closed_loop: Colour,
}

const DAY: ThemeColours = ThemeColours {
    paper: Colour(0xfbf6e7, 231, Color::White),
    pen: Colour(0x2b2c38, 235, Color::Black),
    pencil: Colour(0x6f6c64, 242, Color::DarkGray),
    stroke: Colour(0x76798a, 244, Color::DarkGray),
    frame: Colour(0xd3cbb4, 251, Color::Gray),
    margin: Colour(0xe9a3a3, 217, Color::LightRed),
    highlight: Colour(0xf6e7a9, 229, Color::Gray),
    key_bar: Colour(0x2b2c38, 235, Color::Black),
    short_chain: Colour(0xe6dfc8, 253, Color::Gray),
    long_chain: Colour(0xffd95e, 221, Color::LightYellow),
    closed_loop: Colour(0x8fe0dc, 116, Color::LightCyan),
};

const NIGHT: ThemeColours = ThemeColours {
    paper: Colour(0x1e2230, 234, Color::Black),
    pen: Colour(0xeceef5, 255, Color::White),
    pencil: Colour(0x939ab0, 246, Color::Gray),
    stroke: Colour(0x757d96, 243, Color::Gray),
    frame: Colour(0x454c66, 239, Color::DarkGray),
    margin: Colour(0x74404c, 95, Color::Red),
    highlight: Colour(0x394060, 238, Color::DarkGray),
    key_bar: Colour(0x10121b, 232, Color::Black),
    short_chain: Colour(0x363c52, 237, Color::DarkGray),
    long_chain: Colour(0xe0b040, 179, Color::Yellow),
    closed_loop: Colour(0x4cbdb5, 73, Color::Cyan),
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
    [Colour(0x34343a, 237, Color::Black), Colour(0xc9c9c9, 251, Color::Gray), Colour(0xf0f0f0, 255, Color::White), Colour(0x55575e, 240, Color::DarkGray)],
    [Colour(0xa8327a, 125, Color::Magenta), Colour(0xfbe0f0, 225, Color::Magenta), Colour(0xf29ccb, 218, Color::LightMagenta), Colour(0x4a2540, 53, Color::Magenta)],
];

/// A reason's shades borrow the colours and textures of chains, and are never shown with those.
pub fn looks_like(tint: Tint) -> ChainKind {
    match tint {
        Tint::AtOnce => ChainKind::Loop,
        Tint::Ending => ChainKind::Long,
    }
}

#[derive(Clone, Copy)]
pub struct Palette {
    depth: ColourDepth,
    night: bool,
    inks: &'static [InkColours; 4],
    pub ascii: bool,
    pub strokes: Strokes,
}

impl Palette {
    pub fn new(settings: &Settings, Capabilities { depth, charset }: Capabilities) -> Palette {
        let is_plain = settings.theme == Theme::Ascii;
        let depth = if is_plain { ColourDepth::None } else { depth };
        let ascii = is_plain || charset != Charset::Unicode;
        // Solid strokes need pale washes between them.
        let has_half_blocks = matches!(depth, ColourDepth::Indexed | ColourDepth::True) && !ascii;
        Palette {
            depth,
            night: settings.theme == Theme::Night,
            inks: if settings.colour_blind_inks { &COLOUR_BLIND_INKS } else { &INKS },
            ascii,
            strokes: if has_half_blocks { settings.strokes } else { Strokes::Thin },
        }
    }

    /// Whether there are colours enough for pale washes.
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

    pub fn frame(&self) -> Style {
        self.writing(self.theme().frame)
    }

    /// A line that is not among the newest.
    pub fn stroke(&self) -> Style {
        self.writing(self.theme().stroke)
    }

    /// The strip at the foot of the window, in the colour of what each key does.
    pub fn key_bar(&self) -> Style {
        self.patch(Colour(0xb9bcc9, 250, Color::Gray), self.theme().key_bar)
    }

    pub fn key_name(&self) -> Style {
        self.writing(WHITE).bold()
    }

    /// The corridor through a chain, and the number on it.
    pub fn chain(&self, kind: ChainKind) -> Style {
        let theme = self.theme();
        let tint = match kind {
            ChainKind::Short => theme.short_chain,
            ChainKind::Long => theme.long_chain,
            ChainKind::Loop => theme.closed_loop,
        };
        let number = if kind == ChainKind::Short { theme.pen } else { DAY.pen };
        self.writing(number).bg(self.colour(tint))
    }

    /// The words that name some shaded boxes.
    pub fn tinted_words(&self, tint: Tint) -> Style {
        if self.has_colour() { self.chain(looks_like(tint)) } else { Style::new().underlined() }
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

    /// A claimed box. With few colours it has no background, and is stippled.
    pub fn wash(&self, ink: Ink) -> Style {
        let fill = self.colour(self.inks[ink.index()][2 * usize::from(self.night) + 1]);
        match self.depth {
            ColourDepth::None => Style::new().bold(),
            ColourDepth::Sixteen => self.ink(ink),
            _ => self.ink(ink).bg(fill),
        }
    }

    /// White on a player's ink, which reads on any background.
    pub fn chip(&self, ink: Ink) -> Style {
        let fill = self.inks[ink.index()][0];
        if self.depth == ColourDepth::Sixteen && matches!(fill.2, Color::Green | Color::Yellow) {
            return self.patch(DAY.pen, fill);
        }
        self.patch(WHITE, fill).bold()
    }

    pub fn black_and_white(&self) -> Option<[Color; 2]> {
        let tones = [Colour(0x000000, 16, Color::Black), WHITE];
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
    fn every_theme_is_readable() {
        for (night, inks) in
            [(false, &INKS), (true, &INKS), (false, &COLOUR_BLIND_INKS), (true, &COLOUR_BLIND_INKS)]
        {
            let palette = Palette {
                depth: ColourDepth::True,
                night,
                inks,
                ascii: false,
                strokes: Strokes::Solid,
            };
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
            for patch in ChainKind::ALL
                .map(|kind| palette.chain(kind))
                .into_iter()
                .chain([palette.key_bar()])
            {
                assert!(contrast(patch.fg, patch.bg) >= 4.4, "{patch:?}");
            }
            let against_paper = |style: Style| contrast(style.fg, palette.paper().bg);
            for ink in Ink::ALL {
                let (newest, older) =
                    (against_paper(palette.ink(ink)), against_paper(palette.stroke()));
                assert!(newest > older && older >= 3.0, "{ink:?}: {newest} and {older}");
            }
        }
    }
}
