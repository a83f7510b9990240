//! A hosted table to and from what is kept of it on disk.

use std::time::Duration;

use super::binding::Binding;
use crate::net::HostConfig;
use crate::store::{HeldSeat, HostResumeInfo, TableInfo, Text, Version};
use crate::table::{Ink, Kind, Phase, Record, Revision, Rules, State, Tally};

pub fn resume_info(state: &State, config: &HostConfig, binding: &Binding) -> HostResumeInfo {
    HostResumeInfo {
        version: Version,
        bind: binding.ip,
        port: binding.port,
        serves_web: binding.serves_web,
        public_url: binding.public_url.as_ref().map(ToString::to_string),
        table: table_info(state, config, binding.restarts),
    }
}

pub fn binding_on_reopening(info: &HostResumeInfo) -> Binding {
    Binding {
        ip: info.bind,
        port: info.port,
        serves_web: info.serves_web,
        public_url: info.public_url.as_ref().and_then(|url| url.parse().ok()),
        restarts: info.table.restarts.saturating_add(1),
    }
}

pub fn table_info(state: &State, config: &HostConfig, restarts: u32) -> TableInfo {
    let guests = state.record.players().iter().filter_map(|player| {
        Some(HeldSeat {
            name: Text(player.name.clone()),
            token: Text(config.tokens[player.ink.index()]?),
        })
    });
    let (tally, players) = (&state.earlier_games, state.record.players());
    let sitting_out =
        tally.firsts().iter().filter(|(name, _)| players.iter().all(|player| player.name != *name));
    TableInfo {
        id: Text(config.table),
        restarts,
        code: config.code.clone().map(Text),
        timer_seconds: state.rules.timer_seconds(),
        starts_when_full: state.rules.starts_when_full,
        in_lobby: state.phase == Phase::Lobby,
        is_paused: state.phase == Phase::Paused,
        earlier_games: state.earlier_games.games,
        earlier_draws: state.earlier_games.draws,
        earlier_firsts: Ink::ALL
            .map(|ink| state.player_with(ink).map_or(0, |player| tally.firsts_of(&player.name))),
        forbids_take_backs: state.rules.forbids_take_backs,
        sitting_out: sitting_out.map(|(name, firsts)| (Text(name.clone()), *firsts)).collect(),
        guests: guests.collect(),
    }
}

/// The table as its two files left it. A kill may have come between writing them.
pub fn reopened(mut record: Record, info: &TableInfo) -> (State, HostConfig) {
    let code = info.code.clone().map(|code| code.0);
    let mut config = HostConfig { table: info.id.0, code, ..HostConfig::default() };
    for player in record.players_mut().iter_mut().filter(|player| player.kind == Kind::Guest) {
        match info.guests.iter().find(|seat| seat.name.0 == player.name) {
            Some(seat) => {
                config.tokens[player.ink.index()] = Some(seat.token.0);
            }
            None => player.kind = Kind::Open,
        }
    }

    let has_open_seat = record.players().iter().any(|player| player.kind == Kind::Open);
    let phase = match Phase::of_game(&record) {
        Phase::Playing
            if record.len() == 0
                && record.resignations().is_empty()
                && (info.in_lobby || has_open_seat) =>
        {
            Phase::Lobby
        }
        Phase::Playing if info.is_paused => Phase::Paused,
        phase => phase,
    };
    let timer = info.timer_seconds.map(|seconds| Duration::from_secs(seconds.into()));
    let rules = Rules {
        timer,
        starts_when_full: info.starts_when_full,
        forbids_take_backs: info.forbids_take_backs,
        ..Rules::default()
    };
    let mut state = State::at_network_table(record, phase, rules);
    state.revision = Revision::after_restarts(info.restarts.saturating_add(1));
    let seated = state
        .record
        .players()
        .iter()
        .map(|player| (player.name.clone(), info.earlier_firsts[player.ink.index()]));
    let sitting_out = info.sitting_out.iter().map(|(name, firsts)| (name.0.clone(), *firsts));
    state.earlier_games =
        Tally::new(info.earlier_games, info.earlier_draws, seated.chain(sitting_out));
    (state, config)
}
