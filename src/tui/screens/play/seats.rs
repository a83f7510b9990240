//! The lobby, which is also the list of seats during a game: who is here, and how to join.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Play;
use crate::driver::Invitation;
use crate::engine::Seat;
use crate::table::{Kind, Manage, Request, Who};
use crate::tui::command::Command;
use crate::tui::widgets::area::{after, below};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY, Key};
use crate::tui::widgets::chat_log::ChatLog;
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::invitation;
use crate::tui::widgets::panel::{chip, seat_chip, size_text};
use crate::tui::widgets::selection::Selection;

impl Play {
    pub(super) fn open_seat_list(&mut self) {
        let empty =
            self.view.record().game().seats().position(|seat| self.view.state.is_empty_seat(seat));
        self.seat_list = Some(Selection(empty.unwrap_or(0)));
    }

    fn chosen_seat(&self) -> Seat {
        let seats = self.view.record().game().seats();
        seats.take(self.seat_list.unwrap_or_default().0 + 1).last().unwrap_or(Seat::FIRST)
    }

    pub(super) fn manage_seats(&mut self, command: Command) {
        if !self.view.is_host() {
            return;
        }
        let (count, in_lobby) = (self.view.record().players().len(), self.view.state.in_lobby());
        let ink = self.view.record().player(self.chosen_seat()).ink;
        let choice = self.seat_list.get_or_insert_default();
        choice.follow(command, count);
        let order = match command {
            Command::Enter if in_lobby => Manage::Start,
            Command::Left | Command::Right if in_lobby => {
                let earlier = command == Command::Left;
                choice.0 = if earlier {
                    choice.0.saturating_sub(1)
                } else {
                    (choice.0 + 1).min(count - 1)
                };
                Manage::Move { ink, earlier }
            }
            Command::Letter('x') => Manage::Free(ink),
            Command::Letter('a') => Manage::Cover(ink, !self.view.state.presence(ink).is_covered),
            _ => return,
        };
        self.ask(Request::Manage(order));
    }

    pub(super) fn draw_seats(&self, canvas: &mut Canvas) {
        let state = &self.view.state;
        let room = state.room.clone().unwrap_or_default();
        let timer = room
            .timer
            .map_or("no timer".to_owned(), |timer| format!("{} s a line", timer.as_secs()));
        let watching = if room.spectators > 0 {
            format!(" · {} watching", room.spectators)
        } else {
            String::new()
        };
        let place = if room.in_lobby { "Lobby" } else { "Seats" };
        let heading =
            format!("{place} · {} · {timer}{watching}", size_text(state.record.game().grid()));
        let Some(mut frame) = FormFrame::draw(canvas, &heading, &self.seat_keys()) else { return };

        let whole_note = frame.note;
        if let Some(invitation) = &self.invitation {
            invitation::draw(canvas, &mut frame, invitation);
        }
        let mut area = frame.body;
        let choice = if self.view.is_host() {
            Selection(self.chosen_seat().index())
        } else {
            Selection(usize::MAX)
        };
        for seat in state.record.game().seats() {
            let room = choice.item(canvas, area, seat.index());
            let player = state.record.player(seat);
            let is_unfilled = player.kind == Kind::Open && state.in_lobby();
            let room = after(
                if is_unfilled {
                    chip(canvas, room, player.ink, ' ')
                } else {
                    seat_chip(canvas, room, &state.record, seat)
                },
                1,
            );
            let is_own = self.view.only_seat() == Some(seat) && self.ended.is_none();
            canvas.write(
                room,
                if is_own { "you" } else { self.view.standing(seat) },
                canvas.palette.pencil(),
            );
            canvas.write(
                after(room, 11),
                if is_unfilled { "" } else { player.name.as_str() },
                Style::new(),
            );
            area = below(area, 1);
        }
        let talk = after(below(area, 1), 2);
        self.chat.draw(
            canvas,
            Rect { height: talk.height.saturating_sub(1), ..talk },
            canvas.palette.pencil(),
        );
        let warning = self.ended.as_ref().or(self.notice.as_ref()).or(self.live.warning.as_ref());
        frame.note(
            canvas,
            if self.chat.is_typing() || frame.note != whole_note { "" } else { self.seat_hint() },
            warning.map(String::as_str),
        );
        self.chat.draw_prompt(canvas, frame.note);
    }

    fn seat_hint(&self) -> &'static str {
        let state = &self.view.state;
        let seated = state.record.players().len() - state.open_seats().count();
        let is_unreachable = |invitation: &Invitation| invitation.addresses()[0].ip().is_loopback();
        match (self.view.is_host(), state.in_lobby()) {
            _ if self.view.is_offline => "The link to the host is down; trying again.",
            (false, true) if self.view.viewer == Who::Spectator => {
                "You are watching. The game begins when the host starts it."
            }
            (false, true) => "You are in. The game begins when the host starts it.",
            (false, false) => "",
            (true, true) if seated < 2 && self.invitation.as_ref().is_some_and(is_unreachable) => {
                "Only this machine can reach that address. For friends to join, connect to a network, and host without --bind."
            }
            (true, true) if seated < 2 => {
                "Waiting for a friend to join. If nobody can, check that you are all on the same network, and that the firewall lets dots in."
            }
            (true, true) => {
                "The top seat draws first. Enter starts the game, without any seat that is still open."
            }
            (true, false) => {
                "A guest who is away keeps their seat. The computer can play for them until they return, or you can free the seat for someone else."
            }
        }
    }

    fn seat_keys(&self) -> Vec<Key> {
        if self.chat.is_typing() {
            return ChatLog::TYPING_KEYS.to_vec();
        }
        let (is_host, in_lobby) = (self.view.is_host(), self.view.state.in_lobby());
        let (seat, letter) = (self.chosen_seat(), |letter| Some(Command::Letter(letter)));
        let is_guest = self.view.record().player(seat).kind == Kind::Guest;
        let offered = [
            (is_host && in_lobby, ("Enter", "start", Some(Command::Enter))),
            (is_host, ("↑↓", "choose", None)),
            (is_host && in_lobby, ("←→", "reorder", None)),
            (
                is_host && !in_lobby && self.view.state.is_empty_seat(seat),
                ("a", "computer plays", letter('a')),
            ),
            (
                is_host && is_guest,
                ("x", if in_lobby { "remove" } else { "free seat" }, letter('x')),
            ),
            (self.ended.is_none(), ChatLog::KEY),
            (true, HELP_KEY),
            (in_lobby, ("q", "leave", Some(Command::Leave))),
            (!in_lobby, BACK_KEY),
        ];
        offered.into_iter().filter_map(|(applies, key)| applies.then_some(key)).collect()
    }
}
