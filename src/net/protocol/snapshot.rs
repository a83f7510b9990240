//! A table's state to and from the wire. Coming in, everything goes through the rules.

use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::wire::{Snapshot, WireLine, WirePlayer};
use crate::engine::{Direction, Grid, Line};
use crate::table::{
    GameId, Ink, Origin, Phase, Player, Presence, Record, Revision, Rules, State, Tally,
};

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
    pub(crate) fn of(state: &State, now: Instant) -> Snapshot {
        let record = &state.record;
        let player = |player: &Player| WirePlayer {
            name: player.name.to_string(),
            ink: player.ink as u8,
            kind: player.kind.to_string(),
            is_here: state.presence(player.ink) == Presence::Here,
            is_covered: state.presence(player.ink) == Presence::Covered,
            wants_rematch: state.wants_rematch[player.ink.index()],
            earlier_firsts: state.earlier_games.firsts[player.ink.index()],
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
            in_lobby: state.phase == Phase::Lobby,
            is_paused: state.phase == Phase::Paused,
            timer_seconds: state.rules.timer.map(|timer| timer.as_secs() as u16),
            milliseconds_left: state
                .deadline
                .map(|end| end.saturating_duration_since(now).as_millis() as u32),
            spectators: state.spectators,
            earlier_games: state.earlier_games.games,
            earlier_draws: state.earlier_games.draws,
        }
    }

    /// `None` if no legal game could have led here.
    pub(crate) fn replay(&self, now: Instant) -> Option<State> {
        let record = self.record()?;
        let phase = match Phase::of_game(&record) {
            Phase::Playing if self.in_lobby => Phase::Lobby,
            Phase::Playing if self.is_paused => Phase::Paused,
            phase => phase,
        };
        let timer = self.timer_seconds.map(|seconds| Duration::from_secs(seconds.into()));
        let mut state = State::at_network_table(record, phase, Rules { timer, ..Rules::default() });
        state.revision = Revision(self.revision);
        state.deadline =
            self.milliseconds_left.map(|left| now + Duration::from_millis(left.into()));
        state.spectators = self.spectators;
        state.earlier_games =
            Tally { games: self.earlier_games, draws: self.earlier_draws, ..Tally::default() };
        for player in &self.players {
            let ink = ink_from_wire(player.ink)?.index();
            state.presence[ink] = match (player.is_here, player.is_covered) {
                (true, _) => Presence::Here,
                (false, true) => Presence::Covered,
                (false, false) => Presence::Away,
            };
            state.wants_rematch[ink] = player.wants_rematch;
            state.earlier_games.firsts[ink] = player.earlier_firsts;
        }
        Some(state)
    }

    fn record(&self) -> Option<Record> {
        let mut players: Vec<Player> = Vec::new();
        for sent in &self.players {
            let ink = ink_from_wire(sent.ink)
                .filter(|&ink| players.iter().all(|other| other.ink != ink))?;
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
        Some(record)
    }
}
