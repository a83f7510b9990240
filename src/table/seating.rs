//! Who sits where at a network table.

use super::{Ink, Kind, Manage, Name, Player, Presence, Refusal, Room, State};

impl State {
    pub(super) fn room_mut(&mut self) -> Result<&mut Room, Refusal> {
        self.room.as_mut().ok_or(Refusal::NotHosted)
    }

    fn guest_mut(&mut self, ink: Ink) -> Result<&mut Player, Refusal> {
        let is_guests = |player: &&mut Player| {
            player.ink == ink && matches!(player.kind, Kind::Guest | Kind::Open)
        };
        self.record.players_mut().iter_mut().find(is_guests).ok_or(Refusal::NotAGuest)
    }

    pub(super) fn seat_guest(&mut self, ink: Ink, name: &Name) -> Result<(), Refusal> {
        self.open_seats().find(|&open| open == ink).ok_or(Refusal::Taken)?;
        self.fill_seat(ink, name, Kind::Guest)?;
        self.set_presence(ink, true)
    }

    fn fill_seat(&mut self, ink: Ink, name: &Name, kind: Kind) -> Result<(), Refusal> {
        let others = self.record.players().iter().filter(|player| player.ink != ink);
        let name = name.distinct_from(others.map(|player| &player.name));
        *self.guest_mut(ink)? = Player { name, ink, kind };
        Ok(())
    }

    pub(super) fn set_presence(&mut self, ink: Ink, is_here: bool) -> Result<(), Refusal> {
        let presence = &mut self.room_mut()?.presence[ink.index()];
        if presence.is_here != is_here {
            *presence = Presence { is_here, ..Presence::default() };
        }
        Ok(())
    }

    /// Once play has begun the seat keeps its name, which its lines were drawn under.
    pub(super) fn free(&mut self, ink: Ink) -> Result<(), Refusal> {
        let name =
            if self.in_lobby() { Name::of_open_seat() } else { self.guest_mut(ink)?.name.clone() };
        self.fill_seat(ink, &name, Kind::Open)?;
        self.set_presence(ink, false)
    }

    pub(super) fn manage(&mut self, order: Manage) -> Result<(), Refusal> {
        let in_lobby = self.room_mut()?.in_lobby;
        match order {
            Manage::Start | Manage::Move { .. } if !in_lobby => return Err(Refusal::Started),
            Manage::Cover(..) | Manage::Pause(_) if in_lobby => return Err(Refusal::NotStarted),
            Manage::Start => {
                let seated =
                    self.record.players().iter().filter(|player| player.kind != Kind::Open);
                self.begin(
                    self.record
                        .reseated(seated.cloned().collect())
                        .map_err(|_| Refusal::TooFewPlayers)?,
                );
            }
            Manage::Move { ink, earlier } => {
                let players = self.record.players_mut();
                if let Some(from) = players.iter().position(|player| player.ink == ink) {
                    let to = if earlier {
                        from.saturating_sub(1)
                    } else {
                        (from + 1).min(players.len() - 1)
                    };
                    players.swap(from, to);
                }
            }
            Manage::Free(ink) => self.free(ink)?,
            Manage::Cover(ink, _) if self.presence(ink).is_here => return Err(Refusal::Taken),
            Manage::Cover(ink, is_covered) => {
                self.guest_mut(ink)?;
                self.room_mut()?.presence[ink.index()].is_covered = is_covered;
            }
            Manage::Pause(is_paused) => self.room_mut()?.is_paused = is_paused,
        }
        Ok(())
    }
}
