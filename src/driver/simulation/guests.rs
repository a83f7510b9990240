//! The guests' ends of their connections, and what befalls them.

use std::collections::VecDeque;

use rand::RngExt;

use super::counts::Tried;
use super::{Connection, Player, World};
use crate::engine::Line;
use crate::net::protocol::codec::{decode, encode};
use crate::net::{Failure, GuestOutput, Reason, ToHost};
use crate::table::Event;

impl World<'_> {
    pub fn run_guest(&mut self, index: usize) {
        let (now, watches) = (self.now, self.players[index].watches);
        if self.fault(400) {
            self.counts.add(Tried::GuestCrashes, 1);
            self.restart_guest(index, watches);
        }
        if self.fault(300) {
            self.counts.add(Tried::Cuts, 1);
            // In a room, sometimes for long enough to lose the role of being in charge.
            let longest =
                if self.disk.is_a_rooms() && self.random.random() { 90_000 } else { 8000 };
            self.players[index].cut_off_until = self.within(longest);
            self.connections
                .iter_mut()
                .filter(|link| link.guest == index)
                .for_each(|link| link.is_cut = true);
        }
        while let Some(link) = self.players[index].connection.map(|id| &mut self.connections[id])
            && let Some((_, bytes)) =
                link.to_guest.pop_front_if(|(at, _)| *at <= now && !link.is_cut)
        {
            match bytes {
                Some(bytes) => self.players[index].guest.received(now, decode(&bytes).unwrap()),
                None => self.players[index].guest.lost(now, Failure::LinkLost),
            }
            self.obey_guest(index);
        }
        self.players[index].guest.tick(now);

        let deadline = self.runner.as_ref().and_then(|runner| runner.state().deadline);
        let is_deadline = deadline == Some(now);
        if self.players[index].asked.is_none() && self.pays_attention(is_deadline) {
            self.act_as_guest(index, is_deadline);
        }
        self.obey_guest(index);
    }

    fn act_as_guest(&mut self, index: usize, is_deadline: bool) {
        let Some(view) = self.players[index].guest.view().cloned() else { return };
        if let Some(plan) = self.next_game(&view) {
            self.players[index].asked = Some((None, view.record().clone()));
            self.players[index].guest.rearrange(&plan);
        } else if let Some(request) = self.choose(&view, is_deadline) {
            self.counts.add(Tried::AsksAtDeadline, u64::from(is_deadline));
            self.players[index].asked = Some((Some(request), view.record().clone()));
            self.players[index].guest.request(view.state.revision, request);
        }
    }

    fn obey_guest(&mut self, index: usize) {
        let mut outputs = VecDeque::from(self.players[index].guest.take_outputs());
        while let Some(output) = outputs.pop_front() {
            match output {
                GuestOutput::Dial
                    if self.runner.is_none() || self.now < self.players[index].cut_off_until =>
                {
                    self.players[index].guest.lost(self.now, Failure::NoAnswer);
                }
                GuestOutput::Dial => {
                    self.players[index].connection = Some(self.connections.len());
                    self.connections.push(Connection { guest: index, ..Connection::default() });
                    let player = &mut self.players[index];
                    player.guest.greeted(self.now, player.token);
                }
                GuestOutput::Send(message) => {
                    let is_resent = matches!(message, ToHost::Request(..)) && self.fault(8);
                    self.counts.add(Tried::Resends, u64::from(is_resent));
                    let packet = (self.arrival(), Some(encode(&message)));
                    let link = &mut self.connections[self.players[index].connection.unwrap()];
                    link.to_host.extend(std::iter::repeat_n(packet, 1 + usize::from(is_resent)));
                }
                GuestOutput::HangUp => self.hang_up(index),
                GuestOutput::View(view, events) => {
                    let lines: Vec<Line> = view.record().game().lines().collect();
                    let told = &mut self.players[index].told;
                    for event in events {
                        match event {
                            Event::GameBegan | Event::Rearranged => told.clear(),
                            Event::TookBack(lines) => told.truncate(told.len() - lines.len()),
                            Event::Drew(drawn) => told.push(drawn.played.line),
                            _ => {}
                        }
                    }
                    assert_eq!(*told, lines, "the events do not add up to the board");
                    self.ledger.check_view(&view);
                }
                GuestOutput::Answer(answer) => {
                    let (request, before) =
                        self.players[index].asked.take().expect("an answer to nothing");
                    if let Some(request) = request.filter(|_| answer.is_ok()) {
                        self.ledger.check_accepted(request, &before);
                    }
                }
                // A first attempt has failed, or the seat was freed, and the person tries again.
                GuestOutput::Ended(
                    Failure::NoAnswer | Failure::LinkLost | Failure::Refused(Reason::Removed),
                ) => return self.restart_guest(index, self.players[index].watches),
                // They come back as someone else, or the table would never fill.
                GuestOutput::Ended(Failure::Refused(Reason::KeptOut)) => {
                    self.counts.add(Tried::GuestsKeptOut, 1);
                    self.players[index].token = self.random.random();
                    return self.restart_guest(index, false);
                }
                // The game has started without them.
                GuestOutput::Ended(Failure::Refused(Reason::Full)) => {
                    return self.restart_guest(index, true);
                }
                GuestOutput::Ended(failure) => panic!("a guest was turned away: {failure:?}"),
                GuestOutput::Missed(record, _) => self.ledger.check_result(&record),
                GuestOutput::Chat(_) => {}
            }
            outputs.extend(self.players[index].guest.take_outputs());
        }
    }

    fn hang_up(&mut self, index: usize) {
        if let Some(id) = self.players[index].connection.take() {
            self.connections[id].to_host.push_back((self.now, None));
        }
    }

    /// The person starts `dots` again, with the same ticket.
    fn restart_guest(&mut self, index: usize, watches: bool) {
        self.hang_up(index);
        let Player { token, cut_off_until, .. } = self.players[index];
        self.players[index] = Player { token, ..Player::new(index, watches, cut_off_until) };
    }
}
