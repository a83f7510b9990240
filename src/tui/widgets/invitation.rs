//! How friends can join: the link, its QR code and the address to read out.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::canvas::{Canvas, take_rows};
use super::form_frame::FormFrame;
use super::qr::Qr;
use super::text_row::{TextRow, width, wrapped};
use crate::driver::Invitation;
use crate::net::{Address, Link, SharedAddress};
use crate::tui::command::{Command, Offer};
use crate::tui::context::{Context, TerminalRequest};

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
        chosen: Option<&Address>,
        context: &Context,
    ) -> InvitationView<'a> {
        let addresses = (context.addresses)(invitation);
        let shown = addresses.iter().position(|shared| Some(&shared.address) == chosen);
        InvitationView { invitation, addresses, shown: shown.unwrap_or(0) }
    }

    pub fn offers(&self) -> Vec<Offer> {
        let mut offers = vec![Offer::new(Command::CopyLink)];
        if self.next_address().is_some() {
            let next = Offer::called(Command::Tab, "address");
            offers.insert(0, next.explained("Show this machine's next address"));
        }
        if self.invitation.ssh_key.is_some() {
            offers.push(Offer::new(Command::ShowHostKey).only_in_help());
        }
        offers
    }

    pub fn show_host_key(&self, context: &mut Context) {
        context.notice =
            self.invitation.ssh_key.as_ref().map(|key| format!("ssh should show this key:\n{key}"));
    }

    /// The terminal does not say whether it has done so.
    pub fn copy_link(&self, context: &mut Context) {
        // One link serves terminals and browsers alike, unless a proxy stands before the browsers.
        let link = match self.link().filter(|link| link.public_url.is_some()) {
            Some(public) => public.to_string(),
            None => self.invitation.link_for_terminals(self.address()),
        };
        context.terminal_requests.push(TerminalRequest::Copy(link.clone()));
        context.notice = Some(format!("Copied, if your terminal allows that:\n{link}"));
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
        if canvas.palette.ascii && Qr::within(&link.to_string(), room, canvas.palette).is_some() {
            return in_spaces;
        }
        Size::new(beside_qr + WIDEST_QR, 0)
    }

    /// Takes its room out of the frame's body, and out of its note if a long link needs that too.
    pub fn draw(&self, canvas: &mut Canvas, frame: &mut FormFrame) {
        let link = self.link();
        let blank = self.address().blank_to_fill();
        let is_whole = |link: &&Link| blank.is_none() || link.public_url.is_some();
        let has_qr =
            link.as_ref().filter(is_whole).is_some_and(|link| draw_qr(canvas, frame, link));
        let (columns, pencil) = (frame.text().width, canvas.palette.pencil());
        let (for_phones, for_terminals) = match (&link, has_qr) {
            (None, _) => ("", "Friends pick Join, or type"),
            (_, true) if columns < FULL_TEXT => ("Phones scan, or open", "Terminals join at"),
            (_, true) => ("On a phone, scan this or open", "In dots, pick Join or type"),
            (_, false) if canvas.palette.ascii => {
                ("On a phone (a larger window shows a QR code), open", "In dots, pick Join or type")
            }
            (_, false) => ("On a phone, open", "In dots, pick Join or type"),
        };
        let mut rows = Vec::new();
        if let Some(link) = link {
            // A link that is broken over two rows cannot be clicked or copied, and the code is shown below.
            let is_long = link.to_string().len() > usize::from(columns);
            let link = Link { code: link.code.filter(|_| !is_long), ..link };
            rows.extend(entry(for_phones, &link.to_string(), columns));
        }
        if self.address().table.is_some() && self.invitation.public_url.is_none() {
            rows.extend(wrapped("In dots, Join takes the same link", Style::new(), columns));
        } else {
            rows.extend(entry(for_terminals, &self.address().to_string(), columns));
        }
        if let Some(command) = self.invitation.ssh_command(self.address()) {
            const LABEL: &str = "From any terminal";
            match &entry(LABEL, &command, frame.under_heading.width)[..] {
                // A command that is broken over two rows cannot be pasted, so it goes over the QR code.
                [row] if width(&command) > columns => canvas.row(frame.under_heading, row.clone()),
                _ => rows.extend(entry(LABEL, &command, columns)),
            }
        }
        rows.extend(blank.map(|blank| TextRow::new().plain(blank)));
        if let Some(code) = &self.invitation.code {
            rows.extend(entry("with the code", &code.to_string(), columns));
        }
        if self.next_address().is_some() {
            let adapter = self.addresses[self.shown].adapter.as_deref().unwrap_or_default();
            let which =
                format!("Address {} of {}: {adapter}", self.shown + 1, self.addresses.len());
            rows.push(TextRow::new().button(which, pencil, Command::Tab));
        }
        rows.push(TextRow::new().styled("Hold Shift to select", pencil));
        let height = rows.len() as u16;
        canvas.rows(frame.text(), rows);
        take_rows(&mut frame.body, height + 1);
    }
}

/// A label and its value, on one row if they fit.
fn entry(label: &str, value: &str, columns: u16) -> Vec<TextRow> {
    let first = TextRow::new().plain(label);
    if first.width() + 1 + width(value) <= columns {
        return vec![first.plain(" ").bold(value)];
    }
    [vec![first], wrapped(value, Style::new().bold(), columns)].concat()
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
                    canvas.palette,
                )?;
                let Size { width, height } = qr.size();
                Some((qr, Rect::new(room.right() - width, room.y, width, height)))
            },
        )
    });
    let Some((qr, area)) = placed else { return false };
    canvas.render(qr, area);
    frame.body.width = area.x - 1 - body.x;
    if area.bottom() > frame.note.y {
        frame.note.width = area.x - 1 - frame.note.x;
        canvas.notice_area = frame.note;
    }
    true
}
