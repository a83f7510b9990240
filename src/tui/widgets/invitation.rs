//! How friends can join: the link, its QR code and the address to read out.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::area::{after, below};
use super::canvas::{Canvas, Key};
use super::form_frame::FormFrame;
use super::qr::{Modules, Qr};
use crate::driver::Invitation;
use crate::net::{Address, Link, SharedAddress};
use crate::tui::command::Command;

pub const NEXT_ADDRESS_KEY: Key = ("Tab", "address", Some(Command::Tab));

/// Columns that the QR code must leave for the seats.
const LEAST_TEXT: u16 = 24;
/// Columns that the longest label needs.
const FULL_TEXT: u16 = 29;

/// Columns of a frame that are neither the link nor the QR code, and the widest that code gets.
const FRAME_MARGINS: u16 = 8;
const WIDEST_QR: u16 = 39;
/// The row of keys, which is not on a frame's paper.
const FRAME_ROWS: u16 = 1;

/// An invitation at one of this machine's addresses, which the host can step through.
pub struct InvitationView<'a> {
    invitation: &'a Invitation,
    addresses: Vec<SharedAddress>,
    shown: usize,
}

impl InvitationView<'_> {
    /// At `chosen` if the machine still has it, or else at the likeliest.
    pub fn new<'a>(
        invitation: &'a Invitation,
        addresses: Vec<SharedAddress>,
        chosen: Option<&Address>,
    ) -> InvitationView<'a> {
        let shown = addresses.iter().position(|shared| Some(&shared.address) == chosen);
        InvitationView { invitation, addresses, shown: shown.unwrap_or(0) }
    }

    pub fn address(&self) -> &Address {
        &self.addresses[self.shown].address
    }

    pub fn leads_outside(&self) -> bool {
        self.addresses[self.shown].leads_outside || self.invitation.public_url.is_some()
    }

    pub fn next_address(&self) -> Option<Address> {
        let count = self.addresses.len();
        (count > 1).then(|| self.addresses[(self.shown + 1) % count].address.clone())
    }

    fn link(&self) -> Option<Link> {
        self.invitation.link(self.address())
    }

    /// How large a frame must be to show the link in one piece beside its QR code.
    pub fn wanted_size(&self, canvas: &Canvas) -> Size {
        let Some(link) = self.link() else { return Size::ZERO };
        let beside_qr = link.to_string().len() as u16 + FRAME_MARGINS;
        let in_spaces = Size::new(beside_qr + 2 * WIDEST_QR, WIDEST_QR + FRAME_ROWS);
        let window = canvas.area();
        let room = Size::new(
            window.width.saturating_sub(beside_qr),
            window.height.saturating_sub(FRAME_ROWS),
        );
        match modules(canvas) {
            Modules::Spaces if Qr::within(&link.to_string(), room, Modules::Spaces).is_some() => {
                in_spaces
            }
            _ => Size::new(beside_qr + WIDEST_QR, 0),
        }
    }

    /// Takes its room out of the frame's body, and out of its note if a long link needs that too.
    pub fn draw(&self, canvas: &mut Canvas, frame: &mut FormFrame) {
        let link = self.link();
        let has_qr = link.as_ref().is_some_and(|link| draw_qr(canvas, frame, link));
        let mut area = after(frame.body, 2);
        let (for_phones, for_terminals) = match (&link, has_qr) {
            (None, _) => ("", "Friends pick Join, or type"),
            (_, true) if area.width < FULL_TEXT => ("Phones scan, or open", "Terminals join at"),
            (_, true) => ("On a phone, scan this or open", "In dots, pick Join or type"),
            (_, false) if canvas.palette.ascii => {
                ("On a phone (a larger window shows a QR code), open", "In dots, pick Join or type")
            }
            (_, false) => ("On a phone, open", "In dots, pick Join or type"),
        };
        if let Some(link) = link {
            // A link that is broken over two rows cannot be clicked or copied, and the code is shown below.
            let is_long = link.to_string().len() > usize::from(area.width);
            let link = Link { code: link.code.filter(|_| !is_long), ..link };
            area = draw_entry(canvas, area, for_phones, &link.to_string());
        }
        area = if self.address().table.is_some() && self.invitation.public_url.is_none() {
            canvas.paragraph(area, "In dots, Join takes the same link", Style::new())
        } else {
            draw_entry(canvas, area, for_terminals, &self.address().to_string())
        };
        if let Some(code) = &self.invitation.code {
            area = draw_entry(canvas, area, "with the code", &code.to_string());
        }
        if self.next_address().is_some() {
            let adapter = self.addresses[self.shown].adapter.as_deref().unwrap_or_default();
            let which =
                format!("Address {} of {}: {adapter}", self.shown + 1, self.addresses.len());
            canvas.button(area, &which, canvas.palette.pencil(), Command::Tab);
            area = below(area, 1);
        }
        frame.body = below(frame.body, area.y - frame.body.y + 1);
    }
}

/// A label and its value, on one row if they fit. Returns the room that is left below.
fn draw_entry(canvas: &mut Canvas, area: Rect, label: &str, value: &str) -> Rect {
    let room = canvas.write(area, &format!("{label} "), Style::new());
    let is_beside = value.len() <= usize::from(room.width);
    let start = if is_beside { Rect { height: 1, ..room } } else { below(area, 1) };
    let options = textwrap::Options::new(usize::from(start.width).max(1))
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let rows = textwrap::wrap(value, options);
    for (offset, text) in (0..).zip(&rows) {
        canvas.write(below(start, offset), text, Style::new().bold());
    }
    below(area, u16::from(!is_beside) + rows.len() as u16)
}

fn modules(canvas: &Canvas) -> Modules {
    if canvas.palette.ascii { Modules::Spaces } else { Modules::HalfBlocks }
}

/// Returns whether there was room.
fn draw_qr(canvas: &mut Canvas, frame: &mut FormFrame, link: &Link) -> bool {
    let (body, paper) = (frame.body, frame.paper);
    let width_beside = |text: u16| paper.right().saturating_sub(body.x + text + 1);
    let (beside_link, widest) =
        (width_beside(link.to_string().len() as u16 + 2), width_beside(LEAST_TEXT));
    // Without its code the link still leads to the table, which then asks for it.
    let texts = [link.to_string(), Link { code: None, ..link.clone() }.to_string()];
    let placed = texts.iter().find_map(|text| {
        [(body, 2, beside_link), (body, 2, widest), (paper, 0, widest)].into_iter().find_map(
            |(room, inset, width)| {
                let qr = Qr::within(
                    text,
                    Size::new(width.saturating_sub(inset), room.height),
                    modules(canvas),
                )?;
                let Size { width, height } = qr.size();
                Some((qr, Rect::new(room.right() - width, room.y, width, height)))
            },
        )
    });
    let Some((qr, area)) = placed else { return false };
    qr.draw(canvas, area);
    frame.body.width = area.x - 1 - body.x;
    if area.bottom() > frame.note.y {
        frame.note.width = area.x - 1 - frame.note.x;
    }
    true
}
