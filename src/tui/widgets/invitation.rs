//! How friends can join: the link, its QR code and the addresses to read out.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::area::{after, below};
use super::canvas::Canvas;
use super::form_frame::FormFrame;
use super::qr::Qr;
use crate::driver::Invitation;
use crate::net::Link;

/// Columns that the QR code must leave for the seats.
const LEAST_TEXT: u16 = 24;
/// Columns that the longest label needs.
const FULL_TEXT: u16 = 29;

/// Columns of a frame that are neither the link nor the QR code, and the widest that code gets.
const FRAME_MARGINS: u16 = 8;
const WIDEST_QR: u16 = 39;

/// How wide a frame must be to show the link in one piece beside its QR code.
pub fn wanted_width(invitation: &Invitation) -> u16 {
    invitation.link().map_or(0, |link| link.to_string().len() as u16 + FRAME_MARGINS + WIDEST_QR)
}

/// Takes its room out of the frame's body, and out of its note if a long link needs that too.
pub fn draw(canvas: &mut Canvas, frame: &mut FormFrame, invitation: &Invitation) {
    let (addresses, link) = (invitation.addresses(), invitation.link());
    let has_qr = link.as_ref().is_some_and(|link| draw_qr(canvas, frame, link));
    let mut area = after(frame.body, 2);
    let columns = area.width;
    let mut entry = |label: &str, value: String| {
        let room = canvas.write(area, &format!("{label} "), Style::new());
        let is_beside = value.len() <= usize::from(room.width);
        let start = if is_beside { Rect { height: 1, ..room } } else { below(area, 1) };
        let options = textwrap::Options::new(usize::from(start.width).max(1))
            .word_separator(textwrap::WordSeparator::AsciiSpace)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let rows = textwrap::wrap(&value, options);
        for (offset, text) in (0..).zip(&rows) {
            canvas.write(below(start, offset), text, Style::new().bold());
        }
        area = below(area, u16::from(!is_beside) + rows.len() as u16);
    };
    let (for_phones, for_terminals) = match (&link, has_qr) {
        (None, _) => ("", "Friends pick Join, or type"),
        (_, true) if columns < FULL_TEXT => ("Phones scan, or open", "Terminals join at"),
        (_, true) => ("On a phone, scan this or open", "In dots, pick Join or type"),
        (_, false) => ("On a phone, open", "In dots, pick Join or type"),
    };
    if let Some(link) = link {
        // A link that is broken over two rows cannot be clicked or copied, and the code is shown below.
        let is_long = link.to_string().len() > usize::from(columns);
        entry(for_phones, Link { code: link.code.filter(|_| !is_long), ..link }.to_string());
    }
    entry(for_terminals, addresses[0].to_string());
    for address in addresses[1..].iter().take(2) {
        entry("or", address.to_string());
    }
    if let Some(code) = &invitation.code {
        entry("with the code", code.to_string());
    }
    frame.body = below(frame.body, area.y - frame.body.y + 1);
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
                let qr = Qr::within(text, Size::new(width.saturating_sub(inset), room.height))?;
                let Size { width, height } = qr.size();
                Some((qr, Rect::new(room.right() - width, room.y, width, height)))
            },
        )
    });
    let Some((qr, area)) = placed.filter(|_| !canvas.palette.ascii) else { return false };
    qr.draw(canvas, area);
    frame.body.width = area.x - 1 - body.x;
    if area.bottom() > frame.note.y {
        frame.note.width = area.x - 1 - frame.note.x;
    }
    true
}
