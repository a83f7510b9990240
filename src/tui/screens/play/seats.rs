//! The lobby, which is also the list of seats during a game: who is here, and how to join.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Size};

use super::{Pane, Play};
use crate::engine::Seat;
use crate::present::Catalogue;
use crate::table::{Action, Ink, LobbyStatus, Phase, Request, Shift, Status};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::widgets::canvas::{Canvas, indented};
use crate::tui::widgets::form_frame::{FormFrame, POINTER_COLUMNS};
use crate::tui::widgets::invitation::InvitationView;
use crate::tui::widgets::scores::{chip, seat_chip};
use crate::tui::widgets::selection::Selection;
use crate::tui::widgets::text_row::TextRow;

impl Play {
    pub(super) fn open_seats(&mut self) {
        let mut seats = self.view.record().game().seats();
        let empty = seats.find(|&seat| self.view.seat_status(seat).is_empty());
        let chosen = self.view.awaited_seat().or(empty);
        self.pane = Pane::Seats(Selection(chosen.map_or(0, Seat::index)));
    }

    pub(super) fn ink_at(&self, selection: Selection) -> Ink {
        let players = self.view.record().players();
        players[selection.0.min(players.len() - 1)].ink
    }

    fn invitation_view(&self, context: &Context) -> Option<InvitationView<'_>> {
        let invitation = self.handle.invitation.as_ref()?;
        Some(InvitationView::new(invitation, self.chosen_address.as_ref(), context))
    }

    pub(super) fn seat_offers(&self, selection: Selection, context: &Context) -> Vec<Offer> {
        let (view, ink) = (&self.view, self.ink_at(selection));
        let is_in_lobby = view.state.phase == Phase::Lobby;
        let mut offers = Vec::new();
        if is_in_lobby {
            let start = Offer::called(Command::Enter, "start");
            offers.push(start.possible_if(view.may(Request::Start)));
        }
        offers.extend(self.invitation_view(context).iter().flat_map(InvitationView::offers));
        offers.push(Offer::new(Command::Chat).possible_if(view.may(Action::Chat)));
        if view.is_in_charge() {
            let may_cover = view.may(Request::Cover(ink)) || view.may(Request::Uncover(ink));
            let free =
                Offer::called(Command::FreeSeat, if is_in_lobby { "remove" } else { "free seat" });
            offers.extend([
                Offer::new(Command::CoverSeat).possible_if(may_cover),
                free.possible_if(view.may(Request::Free(ink))),
                Offer::called(Command::NewGame, "change")
                    .explained("Change the size, seats or timer")
                    .possible_if(view.may(Action::Rearrange)),
                Offer::new(Command::AddSeat)
                    .in_bar_if(view.state.open_seats().next().is_none())
                    .possible_if(view.may(Request::AddSeat)),
                Offer::group(&[Command::Up, Command::Down], "choose"),
                Offer::group(&[Command::Left, Command::Right], "reorder")
                    .explained("Move the chosen seat earlier or later")
                    .possible_if(view.may(Action::MoveSeats)),
            ]);
        }
        offers.push(Offer::new(Command::Settings).only_in_help());
        if is_in_lobby {
            offers.push(Offer::new(Command::Leave));
        } else {
            offers.push(Offer::called(Command::Seats, "return to the game").only_in_help());
            offers.push(Offer::new(Command::Back));
        }
        offers
    }

    pub(super) fn manage_seats(
        &mut self,
        command: Command,
        mut selection: Selection,
        context: &mut Context,
    ) -> Result<(), String> {
        let (count, ink) = (self.view.record().players().len(), self.ink_at(selection));
        selection.follow(command, count);
        match command {
            Command::Back | Command::Seats => {
                self.pane = Pane::Game;
                return Ok(());
            }
            Command::Tab => {
                self.chosen_address =
                    self.invitation_view(context).and_then(|shown| shown.next_address());
            }
            Command::CopyLink if let Some(shown) = self.invitation_view(context) => {
                shown.copy_link(context)
            }
            Command::ShowHostKey if let Some(shown) = self.invitation_view(context) => {
                shown.show_host_key(context)
            }
            Command::Enter => self.ask(Request::Start, context)?,
            Command::Left | Command::Right => {
                let shift = if command == Command::Left { Shift::Earlier } else { Shift::Later };
                self.ask(Request::MoveSeat(ink, shift), context)?;
                selection = Selection(shift.applied_to(selection.0, count));
            }
            Command::AddSeat => self.ask(Request::AddSeat, context)?,
            Command::FreeSeat => self.ask(Request::Free(ink), context)?,
            Command::CoverSeat if self.view.may(Request::Uncover(ink)) => {
                self.ask(Request::Uncover(ink), context)?
            }
            Command::CoverSeat => self.ask(Request::Cover(ink), context)?,
            _ => {}
        }
        self.pane = Pane::Seats(selection);
        Ok(())
    }

    pub(super) fn draw_seats(&self, canvas: &mut Canvas, selection: Selection, context: &Context) {
        let (view, words) = (&self.view, canvas.words);
        let place = if view.state.phase == Phase::Lobby { "Lobby" } else { "Seats" };
        let heading = format!("{place} · {}", words.about_seats(view));
        let invitation = self.invitation_view(context);
        let size = invitation.as_ref().map_or(Size::ZERO, |shown| shown.wanted_size(canvas));
        let Some(mut frame) = FormFrame::draw_with_size(canvas, size, &heading) else { return };
        let whole_note = frame.note;
        if let Some(invitation) = &invitation {
            invitation.draw(canvas, &mut frame);
        }
        let rows: Vec<TextRow> =
            view.record().game().seats().map(|seat| self.seat_row(canvas, seat)).collect();
        let [seats, chat] =
            frame.body.layout(&Layout::vertical([Length(rows.len() as u16), Fill(1)]).spacing(1));
        if view.is_in_charge() {
            selection.draw(canvas, seats, rows);
        } else {
            canvas.rows(indented(seats, POINTER_COLUMNS), rows);
        }
        let chat = indented(chat, POINTER_COLUMNS);
        canvas.rows(chat, self.chat.rows(canvas.palette, chat));

        if let Some(prompt) = self.prompt_row(frame.note.width) {
            return canvas.row(frame.note, prompt);
        }
        let dismissal = self.dismissal.map(|failure| words.failure(failure));
        let warning =
            dismissal.or(self.handle.warning.as_ref().map(|warning| words.warning(warning)));
        let hint = if frame.note == whole_note {
            self.seat_hint(words, invitation.as_ref())
        } else {
            String::new()
        };
        frame.note(canvas, &hint, warning.as_deref());
    }

    fn seat_row(&self, canvas: &Canvas, seat: Seat) -> TextRow {
        let (record, palette) = (self.view.record(), canvas.palette);
        let player = record.player(seat);
        let (mark, name) = if self.view.is_unfilled(seat) {
            (chip(palette, player.ink, ' '), "")
        } else {
            (seat_chip(palette, record, seat), player.name.as_str())
        };
        let status = canvas.words.seat_status(self.view.seat_status(seat));
        mark.styled(format!(" {status}"), palette.pencil()).tab_to(15).plain(name)
    }

    fn seat_hint(&self, words: &Catalogue, invitation: Option<&InvitationView>) -> String {
        let hint = match self.view.status {
            Status::Offline => return words.status(&self.view).headline,
            Status::Lobby(LobbyStatus::Seated | LobbyStatus::Watching) => {
                let text = words.status(&self.view);
                return format!("{}. {}.", text.headline, text.details.join(". "));
            }
            Status::Lobby(LobbyStatus::NeedsPlayers)
                if self.view.state.ink_in_charge().is_some() =>
            {
                "Waiting for a friend. Send them the table's link."
            }
            Status::Lobby(LobbyStatus::NeedsPlayers)
                if invitation.is_some_and(|shown| !shown.leads_outside()) =>
            {
                "Waiting for friends, but only this machine can reach that address. Connect to their network, and do not use --bind."
            }
            Status::Lobby(LobbyStatus::NeedsPlayers)
                if invitation.is_some_and(|shown| shown.next_address().is_some()) =>
            {
                "Waiting for a friend to join. If nobody can, press Tab for this machine's next address, and check that the firewall lets dots in."
            }
            Status::Lobby(LobbyStatus::NeedsPlayers) => {
                "Waiting for a friend to join. If nobody can, check that you are all on the same network, and that the firewall lets dots in."
            }
            Status::Lobby(LobbyStatus::ReadyToStart) => {
                "The top seat draws first. Enter starts the game, without any seat that is still open."
            }
            Status::Over(Some(_)) if self.view.seat_to_cover().is_none() => {
                return words.rematch(&self.view).unwrap_or_default();
            }
            _ if self.view.is_in_charge() => {
                "A guest who is away keeps their seat. The computer can play for them until they return, or you can free the seat for someone else."
            }
            _ => "",
        };
        hint.to_owned()
    }
}
