//! The lobby, which is also the list of seats during a game: who is here, and how to join.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::keys::{CHAT_KEY, CHAT_TYPING_KEYS, LEAVE_KEY};
use super::{Pane, Play, Prompt};

use crate::engine::Seat;
use crate::present::Catalogue;
use crate::table::{Action, Ink, LobbyStatus, Phase, Request, Shift, Status};
use crate::tui::board::line_input::InputError;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::widgets::area::{after, below, row};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY, Key, letter_key};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::invitation::{InvitationView, NEXT_ADDRESS_KEY};
use crate::tui::widgets::panel::{chip, seat_chip};
use crate::tui::widgets::selection::Selection;

impl Play {
    pub(super) fn open_seats(&mut self) {
        let empty = self
            .view
            .record()
            .game()
            .seats()
            .position(|seat| self.view.seat_status(seat).is_empty());
        self.pane = Pane::Seats(Selection(empty.unwrap_or(0)));
    }

    fn ink_at(&self, selection: Selection) -> Ink {
        let players = self.view.record().players();
        players[selection.0.min(players.len() - 1)].ink
    }

    fn invitation_view(&self, context: &Context) -> Option<InvitationView<'_>> {
        let invitation = self.handle.invitation.as_ref()?;
        Some(InvitationView::new(
            invitation,
            (context.addresses)(invitation),
            self.chosen_address.as_ref(),
        ))
    }

    pub(super) fn show_next_address(&mut self, context: &Context) {
        self.chosen_address = self.invitation_view(context).and_then(|shown| shown.next_address());
    }

    pub(super) fn manage_seats(
        &mut self,
        command: Command,
        mut selection: Selection,
    ) -> Result<(), InputError> {
        if !self.view.is_in_charge() {
            return Ok(());
        }
        let (count, ink) = (self.view.record().players().len(), self.ink_at(selection));
        let may_arrange = self.view.may(Action::MoveSeats);
        selection.follow(command, count);
        let request = match command {
            Command::Enter if may_arrange => Some(Request::Start),
            Command::Left | Command::Right if may_arrange => {
                let shift = if command == Command::Left { Shift::Earlier } else { Shift::Later };
                selection = Selection(shift.applied_to(selection.0, count));
                Some(Request::MoveSeat(ink, shift))
            }
            Command::Letter('x') => Some(Request::Free(ink)),
            Command::Letter('a') if self.view.may(Request::Uncover(ink)) => {
                Some(Request::Uncover(ink))
            }
            Command::Letter('a') => Some(Request::Cover(ink)),
            _ => None,
        };
        self.pane = Pane::Seats(selection);
        request.map_or(Ok(()), |request| self.ask(request))
    }

    pub(super) fn draw_seats(&self, canvas: &mut Canvas, selection: Selection, context: &Context) {
        let (view, words) = (&self.view, canvas.words);
        let place = if view.state.phase == Phase::Lobby { "Lobby" } else { "Seats" };
        let heading = format!("{place} · {}", words.about_seats(view));
        let invitation = self.invitation_view(context);
        let size = invitation.as_ref().map_or(Size::ZERO, |shown| shown.wanted_size(canvas));
        let keys = self.seat_keys(selection, invitation.as_ref());
        let Some(mut frame) = FormFrame::draw_with_size(canvas, size, &heading, &keys) else {
            return;
        };
        let whole_note = frame.note;
        if let Some(invitation) = &invitation {
            invitation.draw(canvas, &mut frame);
        }
        let mut area = frame.body;
        for seat in view.record().game().seats() {
            let room = if view.is_in_charge() {
                selection.item(canvas, area, seat.index())
            } else {
                after(row(area, 0), 2)
            };
            self.draw_seat(canvas, room, seat);
            area = below(area, 1);
        }
        let chat = after(below(area, 1), 2);
        self.chat.draw(canvas, Rect { height: chat.height.saturating_sub(1), ..chat });

        if let Some(Prompt::Chat(input)) = &self.prompt {
            return canvas.prompt(frame.note, self.chat_label(), input);
        }
        let warning = self.alert(words).or(self
            .handle
            .warning
            .as_ref()
            .map(|warning| words.warning(warning)));
        let limits = words.limits(view).map(|limits| format!(" {limits}.")).unwrap_or_default();
        let hint = if frame.note == whole_note {
            self.seat_hint(words, invitation.as_ref()) + &limits
        } else {
            String::new()
        };
        frame.note(canvas, &hint, warning.as_deref());
    }

    fn draw_seat(&self, canvas: &mut Canvas, area: Rect, seat: Seat) {
        let (record, is_unfilled) = (self.view.record(), self.view.is_unfilled(seat));
        let player = record.player(seat);
        let room = if is_unfilled {
            chip(canvas, area, player.ink, ' ')
        } else {
            seat_chip(canvas, area, record, seat)
        };
        canvas.write(
            after(room, 1),
            &canvas.words.seat_status(self.view.seat_status(seat)),
            canvas.palette.pencil(),
        );
        if !is_unfilled {
            canvas.write(after(room, 12), player.name.as_str(), Style::new());
        }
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
            _ if self.view.is_in_charge() => {
                "A guest who is away keeps their seat. The computer can play for them until they return, or you can free the seat for someone else."
            }
            _ => "",
        };
        hint.to_owned()
    }

    fn seat_keys(&self, selection: Selection, invitation: Option<&InvitationView>) -> Vec<Key> {
        if let Some(Prompt::Chat(_)) = self.prompt {
            return CHAT_TYPING_KEYS.to_vec();
        }
        let (view, ink) = (&self.view, self.ink_at(selection));
        let in_lobby = view.state.phase == Phase::Lobby;
        let offered = [
            (view.may(Request::Start), ("Enter", "start", Some(Command::Enter))),
            (invitation.is_some_and(|shown| shown.next_address().is_some()), NEXT_ADDRESS_KEY),
            (view.is_in_charge(), ("↑↓", "choose", None)),
            (view.may(Action::MoveSeats), ("←→", "reorder", None)),
            (view.may(Action::Rearrange), letter_key("n", "change")),
            (
                view.may(Request::Cover(ink)) || view.may(Request::Uncover(ink)),
                letter_key("a", "computer plays"),
            ),
            (
                view.may(Request::Free(ink)),
                letter_key("x", if in_lobby { "remove" } else { "free seat" }),
            ),
            (view.may(Action::Chat), CHAT_KEY),
            (true, HELP_KEY),
            (true, if in_lobby { LEAVE_KEY } else { BACK_KEY }),
        ];
        offered.into_iter().filter_map(|(applies, key)| applies.then_some(key)).collect()
    }
}
