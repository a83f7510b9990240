use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use rand::RngExt;
use tempfile::TempDir;

use super::directory::Directory;
use super::standings;
use super::state::{RoomConfig, RoomState};
use super::visitors::Visitors;
use crate::ai::random_stream;
use crate::net::limits::{Allowance, KEPT_TABLES};
use crate::net::protocol::greeting::RoomSummary;
use crate::net::protocol::room::{Limited, Placement, Progress, RoomRefusal, TableOutline, Visit};
use crate::net::{Caller, NewTable, RoomService, TableKey};
use crate::store::{Home, Purpose, RoomFile, RoomFolder, SavedTable};
use crate::table::fixtures::{played, setup};
use crate::table::{Ink, Kind, Presence, TableImage, TablePlan, Who};

const SCHOOL: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1));
const PUPIL: Caller = Caller { from: SCHOOL, code: None, visitor: None };

fn room_in(folder: &TempDir) -> Arc<RoomState> {
    let folder = RoomFolder::open(&Home::at(folder.path())).unwrap();
    let config = RoomConfig {
        summary: RoomSummary { room: 1, is_private: false },
        code: None,
        pace: Duration::ZERO,
        idle_time: Duration::from_millis(1),
        updates: mpsc::channel().0,
    };
    RoomState::restore(folder, RoomFile::default(), config).unwrap()
}

fn for_friends(players: &str) -> NewTable {
    NewTable::ForFriends { plan: TablePlan::new(setup("3", players)), starts_when_full: true }
}

fn visit(visitor: u128) -> Visit {
    Visit {
        visitor,
        code: None,
        name: Some(format!("Pupil {visitor}")),
        is_waiting: false,
        last_placement: None,
    }
}

#[tokio::test]
async fn a_table_sleeps_when_nobody_holds_it_and_wakes_at_a_later_revision() {
    let folder = TempDir::new().unwrap();
    let room = room_in(&folder);
    let key = room.open(PUPIL, for_friends("Asha,open")).unwrap().key;
    let is_awake = || room.directory().get(key).unwrap().awake.is_some();
    let wakings = || {
        let file =
            std::fs::read_to_string(folder.path().join(format!("room/tables/{key}.json"))).unwrap();
        serde_json::from_str::<SavedTable>(&file).unwrap().image.state.revision.restarts()
    };
    for waking in 1..=2 {
        assert!(!is_awake());
        let handle = room.enter(SCHOOL, key).unwrap();
        // It notes each time that it would have slept.
        let woken = room.directory().get(key).unwrap().visited;
        while room.directory().get(key).unwrap().visited == woken {
            tokio::task::yield_now().await;
        }
        assert!(is_awake());
        drop(handle);
        while is_awake() {
            tokio::task::yield_now().await;
        }
        assert_eq!(wakings(), waking);
    }
}

#[test]
fn a_room_opens_no_table_that_would_need_a_keyboard_or_a_program_of_its_own() {
    let folder = TempDir::new().unwrap();
    let room = room_in(&folder);
    let at_one_phone = NewTable::AtOnePhone(TablePlan::new(setup("3", "Asha,open")));
    for table in [
        for_friends("Asha,Bikash"),
        for_friends("Asha,bot"),
        for_friends("Asha,guest"),
        at_one_phone,
    ] {
        assert_eq!(room.open(PUPIL, table), Err(RoomRefusal::BadPlan));
    }
    assert!(room.directory().in_order().is_empty());
}

#[test]
fn a_finished_table_is_kept_for_a_day_and_makes_way_and_an_unfinished_one_is_kept_for_two_weeks() {
    let mut directory = Directory::with_allowance(Allowance { each_address: 2, ..KEPT_TABLES });
    let [playing, over] = [Progress::Playing(None), Progress::Over].map(|progress| {
        let (key, permit) = (TableKey::random(), directory.permit_for(SCHOOL).unwrap());
        let outline =
            TableOutline { key, size: (3, 3), scores: vec![("Asha".to_owned(), 0)], progress };
        directory.insert(Purpose::ForFriends, outline, Timestamp::UNIX_EPOCH, Some(permit));
        key
    });
    let refusal = directory.permit_for(SCHOOL).unwrap_err();
    assert_eq!(refusal, RoomRefusal::AddressLimit(Limited::Tables));
    assert_eq!(directory.to_make_way(SCHOOL, refusal), Some(over));
    assert_eq!(directory.to_make_way([192, 0, 2, 2].into(), refusal), None);

    let expired = |directory: &Directory, hours| {
        directory.expired(Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hours))
    };
    assert_eq!(
        [24, 25, 14 * 24].map(|hours| expired(&directory, hours)),
        [vec![], vec![over], vec![over]]
    );
    directory.remove(over);
    assert_eq!(expired(&directory, 14 * 24 + 1), [playing]);
    assert!(directory.permit_for(SCHOOL).is_ok());
}

/// Pupils visit, wait, fall asleep and miss answers, while the keeper starts rounds.
#[test]
fn nobody_is_given_a_second_table_before_they_have_heard_of_the_first() {
    for seed in 0..200 {
        let (mut random, mut now, mut visitors) =
            (random_stream(seed, 0), Instant::now(), Visitors::new());
        let (mut heard, mut owed) = (BTreeMap::new(), BTreeMap::new());
        let mut placed = 0;
        for _ in 0..300 {
            now += Duration::from_millis(random.random_range(0..800));
            let id = random.random_range(0..9);
            let visit = Visit {
                is_waiting: random.random_ratio(1, 4),
                last_placement: heard.get(&id).copied(),
                ..visit(id)
            };
            visitors.note(now, SCHOOL, &visit).unwrap();
            let pairs = match visitors.opponent_for(now, id) {
                Some(opponent) => vec![(opponent, Some(id))],
                None if random.random_ratio(1, 20) => {
                    let round = visitors.round(now, |_| 0);
                    assert_eq!(round.len(), visitors.free_names(now).len().div_ceil(2));
                    round
                }
                None => Vec::new(),
            };
            for pair in pairs {
                let placement = Placement { key: TableKey::random(), table: 0 };
                visitors.place(pair, placement);
                for id in [pair.0].into_iter().chain(pair.1) {
                    assert_eq!(owed.insert(id, placement), None, "seed {seed}");
                    placed += 1;
                }
            }
            assert_eq!(visitors.news_for(now, id).placement, owed.get(&id).copied(), "seed {seed}");
            if random.random_ratio(3, 4)
                && let Some(placement) = owed.remove(&id)
            {
                heard.insert(id, placement.key);
            }
        }
        assert!(placed > 10);
    }
}

#[test]
fn a_round_pairs_the_nearest_in_points_who_did_not_just_meet_and_another_sits_out_each_time() {
    let (now, mut visitors) = (Instant::now(), Visitors::new());
    let placement = Placement { key: TableKey::random(), table: 0 };
    let mut next_round = || {
        for id in (1..=5).chain(1..=5) {
            visitors
                .note(now, SCHOOL, &Visit { last_placement: Some(placement.key), ..visit(id) })
                .unwrap();
        }
        let round = visitors.round(now, |name| name.as_str()["Pupil ".len()..].parse().unwrap());
        round.iter().for_each(|&pair| visitors.place(pair, placement));
        round
    };
    assert_eq!(next_round(), [(1, None), (5, Some(4)), (3, Some(2))]);
    assert_eq!(next_round(), [(2, None), (5, Some(3)), (4, Some(1))]);
}

#[test]
fn the_standings_count_each_guest_once_and_no_computer() {
    let mut standings = Vec::new();
    for seed in 0..20 {
        let mut record = played("2", "Asha,Bikash,normal", usize::MAX, seed);
        record.players_mut()[..2].iter_mut().for_each(|player| player.kind = Kind::Guest);
        standings::count(&mut standings, &record);
    }
    assert_eq!(
        standings.iter().map(|row| row.won + row.drawn + row.lost).collect::<Vec<_>>(),
        [20, 20]
    );
    assert!(standings[0].points() > standings[1].points());
}

#[test]
fn files_of_every_format_open() {
    let [migrated, current] = [
        include_str!("../../../tests/data/room-table-1.json"),
        include_str!("../../../tests/data/room-table-2.json"),
    ]
    .map(|text| {
        let folder = TempDir::new().unwrap();
        let room = RoomFolder::open(&Home::at(folder.path())).unwrap();
        std::fs::create_dir_all(folder.path().join("room/tables")).unwrap();
        std::fs::write(folder.path().join("room/tables/table.json"), text).unwrap();
        room.read_table("table").unwrap().unwrap()
    });
    assert_eq!(migrated, current);
    let TableImage { state, credentials } = current.image;
    assert_eq!((state.revision.restarts(), credentials.table), (3, 7));
    assert_eq!((state.record.len(), state.in_charge), (2, Who::Guest(Ink::Red)));
    assert_eq!(
        (state.presence(Ink::Blue), credentials.tokens),
        (Presence::Covered, [Some(11), Some(22), None, None])
    );
    let room: RoomFile =
        serde_json::from_str(include_str!("../../../tests/data/room-1.json")).unwrap();
    assert_eq!(
        (room.ports, room.forbids_chat, room.standings[0].points()),
        (Some((4747, 4748)), true, 5)
    );
}
