//! A table's state to and from the wire. Coming in, everything goes through the rules.

use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::wire::{Snapshot, WireLine, WirePlayer};
use crate::engine::{Direction, Grid, Line};
use crate::table::{GameId, Ink, Origin, Player, Presence, Record, Revision, Room, State, Tally};

pub fn line_to_wire(line: Line) -> WireLine {
    let (x, y) = line.dots()[0];
    (x, y, line.direction() == Direction::Down)
}

pub fn line_from_wire((x, y, is_down): WireLine) -> Option<Line> {
    Line::from_dot(x, y, if is_down { Direction::Down } else { Direction::Across })
}

pub fn ink_from_wire(ink: u8) -> Option<Ink> {
    Ink::ALL.get(usize::from(ink)).copied()
}

impl Snapshot {
    pub(super) fn of(state: &State, now: Instant) -> Snapshot {
        let (record, room) = (&state.record, state.room.clone().unwrap_or_default());
        let player = |player: &Player| {
            let Presence { is_here, is_covered, wants_rematch } = state.presence(player.ink);
            WirePlayer {
                name: player.name.to_string(),
                ink: player.ink as u8,
                kind: player.kind.to_string(),
                is_here,
                is_covered,
                wants_rematch,
                earlier_firsts: state.earlier_games.firsts[player.ink.index()],
            }
        };
        Snapshot {
            revision: state.revision.0,
            game: record.id.0,
            started: record.started.as_second(),
            seed: record.seed,
            size: (record.game().grid().columns(), record.game().grid().rows()),
            players: record.players().iter().map(player).collect(),
            lines: record
                .moves()
                .map(|(played, origin)| (line_to_wire(played.line), origin as u8))
                .collect(),
            in_lobby: room.in_lobby,
            is_paused: room.is_paused,
            timer_seconds: room.timer.map(|timer| timer.as_secs() as u16),
            milliseconds_left: room
                .deadline
                .map(|end| end.saturating_duration_since(now).as_millis() as u32),
            spectators: room.spectators,
            earlier_games: state.earlier_games.games,
            earlier_draws: state.earlier_games.draws,
        }
    }

    /// `None` if no lawful game could have led here.
    pub(crate) fn replay(&self, now: Instant) -> Option<State> {
        let mut tally =
            Tally { games: self.earlier_games, draws: self.earlier_draws, ..Tally::default() };
        let mut room = Room {
            in_lobby: self.in_lobby,
            timer: self.timer_seconds.map(|seconds| Duration::from_secs(seconds.into())),
            deadline: self.milliseconds_left.map(|left| now + Duration::from_millis(left.into())),
            is_paused: self.is_paused,
            spectators: self.spectators,
            ..Room::default()
        };
        let mut players: Vec<Player> = Vec::new();
        for sent @ &WirePlayer { is_here, is_covered, wants_rematch, .. } in &self.players {
            let ink = ink_from_wire(sent.ink)
                .filter(|&ink| players.iter().all(|other| other.ink != ink))?;
            room.presence[ink.index()] = Presence { is_here, is_covered, wants_rematch };
            tally.firsts[ink.index()] = sent.earlier_firsts;
            players.push(Player {
                name: sent.name.parse().ok()?,
                ink,
                kind: sent.kind.parse().ok()?,
            });
        }
        let mut record = Record::new(Grid::new(self.size.0, self.size.1)?, players).ok()?;
        (record.id, record.seed) = (GameId(self.game), self.seed);
        record.started = Timestamp::from_second(self.started)
            .ok()
            .filter(|&time| time >= Timestamp::UNIX_EPOCH)?;
        for &(line, origin) in &self.lines {
            record.draw(line_from_wire(line)?, *Origin::ALL.get(usize::from(origin))?).ok()?;
        }
        Some(State::hosted(record, room, Revision(self.revision), tally))
    }
}
