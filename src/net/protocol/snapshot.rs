//! A table's state to and from the wire. Coming in, everything goes through the rules.

use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::wire::{Extras, Snapshot, WireLine, WirePlayer};
use crate::engine::{Direction, Grid, Line};
use crate::table::{
    GameId, Ink, Kind, Origin, PendingTakeBack, Phase, Player, Presence, Record, Revision, Rules,
    State, Tally, Who,
};

/// As an `Ask` or a snapshot gives it.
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
            earlier_firsts: state.earlier_games.firsts_of(&player.name),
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
            timer_seconds: state.rules.timer_seconds(),
            milliseconds_left: state
                .deadline
                .map(|end| end.saturating_duration_since(now).as_millis() as u32),
            spectators: state.spectators,
            earlier_games: state.earlier_games.games,
            earlier_draws: state.earlier_games.draws,
        }
    }

    /// The snapshot as version 1 can read it, in which the computer has four levels and only stands
    /// in for those away.
    pub(super) fn in_version_1(mut self) -> Snapshot {
        for player in &mut self.players {
            if let Ok(kind) = player.kind.parse::<Kind>() {
                player.kind = kind.in_version_1().to_string();
            }
        }
        for (_, origin) in &mut self.lines {
            *origin = (*origin).min(Origin::Cover as u8);
        }
        self
    }

    /// `None` if no legal game could have led here. A host of version 1 sends no `extras`.
    pub(crate) fn replay(&self, extras: Option<&Extras>, now: Instant) -> Option<State> {
        let record = self.record(extras.map_or(&[], |extras| &extras.resignations))?;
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
        let firsts = state
            .record
            .players()
            .iter()
            .zip(&self.players)
            .map(|(player, sent)| (player.name.clone(), sent.earlier_firsts));
        state.earlier_games = Tally::new(self.earlier_games, self.earlier_draws, firsts);
        for player in &self.players {
            let ink = ink_from_wire(player.ink)?.index();
            state.presence[ink] = match (player.is_here, player.is_covered) {
                (true, _) => Presence::Here,
                (false, true) => Presence::Covered,
                (false, false) => Presence::Away,
            };
            state.wants_rematch[ink] = player.wants_rematch;
        }
        match extras {
            Some(extras) => extras.apply(&mut state)?,
            None => state.older_editions.push(Who::Keyboard),
        }
        Some(state)
    }

    fn record(&self, resignations: &[(u8, u8)]) -> Option<Record> {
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
        let mut resignations = resignations.iter().peekable();
        for drawn in 0..=self.lines.len() {
            while let Some(&(ink, _)) =
                resignations.next_if(|&&(_, lines)| usize::from(lines) == drawn)
            {
                let seat =
                    record.game().seats().find(|&seat| record.player(seat).ink as u8 == ink)?;
                record.resign(seat).then_some(())?;
            }
            let Some(&(line, origin)) = self.lines.get(drawn) else { break };
            record.turn()?;
            record.draw(line_from_wire(line)?, *Origin::ALL.get(usize::from(origin))?).ok()?;
        }
        resignations.next().is_none().then_some(record)
    }
}

fn guest_to_wire(who: Who) -> Option<u8> {
    if let Who::Guest(ink) = who { Some(ink as u8) } else { None }
}

impl Extras {
    pub(crate) fn of(state: &State) -> Extras {
        let (record, take_backs) = (&state.record, &state.take_backs);
        let resignations = record.resignations().iter().map(|resignation| {
            (record.player(resignation.seat).ink as u8, resignation.after_lines as u8)
        });
        let have_left = Ink::ALL.into_iter().filter(|&ink| state.presence(ink) == Presence::Left);
        Extras {
            resignations: resignations.collect(),
            have_left: have_left.map(|ink| ink as u8).collect(),
            speak_version_1: state
                .older_editions
                .iter()
                .copied()
                .filter_map(guest_to_wire)
                .collect(),
            forbids_take_backs: state.rules.forbids_take_backs,
            take_back: take_backs.pending.as_ref().map(|pending| {
                (pending.asker as u8, pending.awaited.iter().copied().map(guest_to_wire).collect())
            }),
            declined_take_backs: take_backs
                .declined
                .iter()
                .map(|&(ink, line)| (ink as u8, line as u8))
                .collect(),
            in_charge: guest_to_wire(state.in_charge),
            forbids_chat: state.rules.forbids_chat,
            starts_when_full: state.rules.starts_when_full,
        }
    }

    fn apply(&self, state: &mut State) -> Option<()> {
        state.rules.forbids_take_backs = self.forbids_take_backs;
        state.rules.forbids_chat = self.forbids_chat;
        state.rules.starts_when_full = self.starts_when_full;
        if let Some(ink) = self.in_charge {
            state.in_charge = Who::Guest(ink_from_wire(ink)?);
        }
        for &ink in &self.have_left {
            state.presence[ink_from_wire(ink)?.index()] = Presence::Left;
        }
        for &ink in &self.speak_version_1 {
            state.older_editions.push(Who::Guest(ink_from_wire(ink)?));
        }
        for &(ink, line) in &self.declined_take_backs {
            state.take_backs.declined.push((ink_from_wire(ink)?, line.into()));
        }
        if let Some((asker, awaited)) = &self.take_back {
            let who = |ink: &Option<u8>| {
                ink.map_or(Some(Who::Keyboard), |ink| ink_from_wire(ink).map(Who::Guest))
            };
            let awaited = awaited.iter().map(who).collect::<Option<_>>()?;
            state.take_backs.pending =
                Some(PendingTakeBack { asker: ink_from_wire(*asker)?, awaited });
            state.line_in_question()?;
        }
        Some(())
    }
}
