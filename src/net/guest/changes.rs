//! A guest is sent whole tables, so that it can miss nothing. This is the one place where events
//! are worked out from two of them.

use crate::table::{Event, Kind, Phase, Player, SeatChange, State, Status, View, WhyLineStands};

pub fn since(seen: &View, now: &State) -> Vec<Event> {
    let before = &seen.state;
    let mut events = Vec::new();
    if seen.status == Status::Offline {
        events.push(Event::ConnectionRestored);
    }
    events
        .extend(now.record.players().iter().filter_map(|player| seat_change(before, now, player)));
    match (before.phase == Phase::Paused, now.phase == Phase::Paused) {
        (false, true) => events.push(Event::Paused),
        (true, false) => events.push(Event::Resumed),
        _ => {}
    }
    if now.in_charge != before.in_charge {
        events.extend(now.charge_event());
    }
    if now.rules.forbids_chat != before.rules.forbids_chat {
        events.push(Event::ChatSwitched);
    }
    let askers = now.rematch_askers.iter().filter(|&&who| !before.has_asked_for_rematch(who));
    events.extend(askers.map(|&who| Event::AskedForRematch(who)));
    events.extend(take_back_change(before, now));
    events.extend(page_changes(before, now));
    if now.who_is_to_draw() != before.who_is_to_draw() {
        events.extend(now.who_is_to_draw().map(Event::TurnBegan));
    }
    events
}

fn seat_change(before: &State, now: &State, player: &Player) -> Option<Event> {
    let (ink, earlier) = (player.ink, before.player_with(player.ink)?);
    let change = match (earlier.kind, player.kind) {
        (Kind::Guest, Kind::Open) => return before.seat_event(ink, SeatChange::Opened),
        (Kind::Open, Kind::Guest) => SeatChange::Joined,
        // Someone else took the seat while this guest was not looking.
        (Kind::Guest, Kind::Guest) if earlier.name != player.name => SeatChange::Joined,
        _ => before.presence(ink).change_to(now.presence(ink))?,
    };
    now.seat_event(ink, change)
}

fn take_back_change(before: &State, now: &State) -> Option<Event> {
    match (before.line_in_question(), now.line_in_question()) {
        (was, Some(is)) if was != Some(is) => now.take_back_asked_event(),
        (Some(was), None) if now.record.continues(&before.record) => {
            // A host that has restarted knows nothing of the request.
            let why = now.take_backs.last_failure.unwrap_or(WhyLineStands::Overtaken);
            Some(Event::LineStands { name: before.record.player(was.seat).name.clone(), why })
        }
        _ => None,
    }
}

fn page_changes(before: &State, now: &State) -> Vec<Event> {
    if now.phase == Phase::Lobby && now.revision != before.revision {
        let added = now.seat_added_event(before.record.players().len());
        return [Event::Rearranged].into_iter().chain(added).collect();
    }
    if before.phase == Phase::Lobby || before.record.id != now.record.id {
        return now.history();
    }
    let kept =
        before.record.moves().zip(now.record.moves()).take_while(|(old, new)| old == new).count();
    let mut events = Vec::new();
    if kept < before.record.len() {
        events.push(Event::TookBack(before.record.game().lines().skip(kept).collect()));
    }
    events.extend(Event::after(&now.record, kept, before.record.resignations().len()));
    if now.record.ruling() != before.record.ruling() && events.last() != Some(&Event::GameEnded) {
        events.push(Event::GameEnded);
    }
    events
}
