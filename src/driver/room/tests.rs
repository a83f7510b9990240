//! The room's state, with a clock that the tests move.

use std::time::SystemTime;

use jiff::SignedDuration;

use super::*;
use crate::ai::Level;
use crate::coach::{Attempt, Category, Task};
use crate::net::limits::{BROWSER_SILENCE, KEPT_TABLES, MAX_LEARNERS};
use crate::net::protocol::room::{Limited, Part, RoomNews, RoomRefusal, Visit};
use crate::net::{Caller, NewTable};
use crate::store::RoomContents;
use crate::table::fixtures::setup;
use crate::table::{Forfeit, GameId, Origin, Phase, TableImage, TablePlan};
use crate::tournament::{GameResult, Person, PersonId, Results, Round};

const SCHOOL: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1));
const PUPIL: Caller = Caller { from: SCHOOL, code: None, visitor: None };

struct TestRoom {
    state: RoomState,
    time: Time,
}

impl TestRoom {
    fn of(contents: RoomContents) -> TestRoom {
        let time = Time { steady: Instant::now(), wall: SystemTime::UNIX_EPOCH };
        TestRoom { state: RoomState::new(contents, None, StdRng::seed_from_u64(1)), time }
    }

    /// Their secrets and their ids both count from 1.
    fn with(names: &[&str]) -> TestRoom {
        let mut room = TestRoom::of(RoomContents::default());
        for (secret, name) in (1..).zip(names) {
            room.say(Visit { name: Some(name.to_string()), ..visit(secret) }).unwrap();
        }
        room
    }

    /// Returns what the keeper is told.
    fn store(&mut self) -> Vec<RoomUpdate> {
        let mut effects = self.state.take_effects();
        self.state.note_stored(effects.batch);
        effects.updates.extend(self.state.take_effects().updates);
        effects.updates
    }

    fn say(&mut self, visit: Visit) -> Result<RoomNews, RoomRefusal> {
        self.time.steady += Duration::from_millis(1);
        self.state.visit(self.time, SCHOOL, &visit).map(|(news, _)| news)
    }

    fn news(&mut self, secret: u128) -> RoomNews {
        self.say(visit(secret)).unwrap()
    }

    fn obey(&mut self, command: KeeperCommand) -> Result<(), KeeperRefusal> {
        self.state.obey(self.time, command)
    }

    fn round(&mut self) {
        self.obey(KeeperCommand::BeginRound(Round::default())).unwrap();
        self.store();
    }

    /// Returns the table's key.
    fn resign(&mut self, secret: u128) -> TableKey {
        let placement = self.news(secret).placement.unwrap();
        let mut image = self.state.wake(placement.key).unwrap();
        let side = image.credentials.tokens.iter().position(|&token| token == placement.token);
        let seat = image.state.record.game().seats().nth(side.unwrap()).unwrap();
        image.state.record.forfeit(seat, Forfeit::Resigned);
        image.state.phase = Phase::Over;
        self.state.store_table(self.time, placement.key, image);
        placement.key
    }

    fn overview(&self) -> RoomOverview {
        self.state.overview(self.time.steady)
    }

    fn standings(&self) -> Vec<String> {
        let rows = self.overview().standings.into_iter();
        rows.map(|row| format!("{} {}", row.name, crate::present::results_text(row.results)))
            .collect()
    }

    fn open(&mut self, players: &str) -> Result<TableKey, RoomRefusal> {
        let table = NewTable::ForFriends {
            plan: TablePlan::new(setup("3", players)),
            starts_when_full: true,
        };
        self.state.open(self.time, PUPIL, table).map(|placement| placement.key)
    }
}

fn visit(secret: u128) -> Visit {
    Visit { visitor: secret, ..Visit::default() }
}

#[test]
fn namesakes_are_two_people_and_one_who_changes_their_name_is_one() {
    let mut room = TestRoom::with(&["Asha", "asha"]);
    assert!(!room.news(1).has_namesake && room.news(2).has_namesake);
    for _ in 0..2 {
        room.round();
        room.resign(1);
    }
    assert_eq!(room.standings(), ["asha 2 2-0-0", "Asha 0-0-2"]);
    room.say(Visit { name: Some("Asha K".to_owned()), ..visit(2) }).unwrap();
    assert_eq!(room.standings(), ["Asha K 2-0-0", "Asha 0-0-2"]);
}

#[test]
fn a_rematch_at_a_rounds_table_does_not_count() {
    let mut room = TestRoom::with(&["Asha", "Bikash"]);
    room.round();
    let key = room.resign(1);
    let mut rematch = room.state.wake(key).unwrap();
    rematch.state.record.id = GameId(2);
    room.state.store_table(room.time, key, rematch);
    assert_eq!(room.standings(), ["Bikash 1-0-0", "Asha 0-0-1"]);
}

#[test]
fn a_round_pairs_those_who_are_here_and_never_breaks_up_a_game() {
    let mut room = TestRoom::with(&["Asha", "Bikash"]);
    room.round();
    let game = room.news(1).placement;
    for (secret, name) in [(3, "Gone"), (4, "Resting"), (5, "Late"), (6, "Later")] {
        room.say(Visit {
            name: Some(name.to_owned()),
            sits_out: Some(secret == 4),
            ..visit(secret)
        })
        .unwrap();
    }
    room.time.steady += BROWSER_SILENCE;
    for secret in [1, 4, 5, 6] {
        room.news(secret);
    }
    room.round();
    let parts = [1, 2, 3, 4, 5, 6].map(|secret| room.news(secret).person.unwrap().1);
    use Part::{Playing, Ready, SittingOut};
    assert_eq!(parts, [Playing(1), Playing(1), Ready, SittingOut, Playing(2), Playing(2)]);
    assert_eq!(room.news(1).placement, game);
    assert_eq!(room.obey(KeeperCommand::NewTournament), Err(KeeperRefusal::GamesStillGoing(2)));
}

#[test]
fn nobody_hears_of_a_round_before_it_is_stored_and_everyone_hears_that_it_is_not() {
    let mut room = TestRoom::with(&["Asha", "Bikash"]);
    room.obey(KeeperCommand::BeginRound(Round::default())).unwrap();
    room.state.note_not_stored("the disk is full".to_owned());
    assert!(matches!(room.state.take_effects().updates[..], [RoomUpdate::NotSaved(_)]));
    assert!(room.news(1).is_unsaved && room.news(1).placement.is_none());
    assert_eq!(room.open("Asha,open"), Err(RoomRefusal::DiskFailed));
    assert!(matches!(
        room.store()[..],
        [RoomUpdate::SavingWorksAgain, RoomUpdate::RoundBegan { number: 1, .. }]
    ));
    assert!(!room.news(1).is_unsaved && room.news(1).placement.is_some());
}

#[test]
fn the_keeper_renames_removes_and_corrects() {
    let mut room = TestRoom::with(&["Rude Name", "Bikash"]);
    room.round();
    let key = room.news(1).placement.unwrap().key;
    room.obey(KeeperCommand::Rename(PersonId(1), "Ravi".parse().unwrap())).unwrap();
    room.say(Visit { name: Some("Ruder Name".to_owned()), ..visit(1) }).unwrap();
    assert_eq!(room.standings(), ["Ravi 0-0-0", "Bikash 0-0-0"]);
    assert!(room.state.outline(key).unwrap().scores.contains(&("Ravi".to_owned(), 0)));

    room.obey(KeeperCommand::Remove(PersonId(1))).unwrap();
    assert_eq!(room.say(visit(1)), Err(RoomRefusal::Removed));
    assert_eq!(room.state.wake(key).unwrap().state.phase, Phase::Over);
    assert_eq!(room.standings(), ["Bikash 1-0-0"]);
    room.obey(KeeperCommand::Restore(PersonId(1))).unwrap();
    room.obey(KeeperCommand::SetResult(1, GameResult::Drawn)).unwrap();
    assert_eq!(room.standings(), ["Ravi 0-1-0", "Bikash 0-1-0"]);
    let (_, saved) = &room.state.records_of(1).unwrap().1[0];
    assert_eq!(GameResult::of(saved), Some(GameResult::Drawn));
    let taken = room.obey(KeeperCommand::Rename(PersonId(1), "bikash".parse().unwrap()));
    assert!(matches!(taken, Err(KeeperRefusal::NameTaken(_))));
    assert_eq!(
        room.obey(KeeperCommand::SetResult(2, GameResult::Void)),
        Err(KeeperRefusal::NoSuchGame(2))
    );
}

#[test]
fn results_that_went_by_name_belong_to_the_first_of_that_name_to_come() {
    let mut contents = RoomContents::default();
    contents.people.insert(PersonId(1), Person::new(None, "Asha".parse().unwrap()));
    contents.tournament.carried_over.insert(PersonId(1), Results { won: 2, ..Results::default() });
    let mut room = TestRoom::of(contents);
    let points = [7, 8].map(|secret| {
        let news = room.say(Visit { name: Some("Asha".to_owned()), ..visit(secret) }).unwrap();
        (news.person.unwrap().0.to_string(), news.standing.map(|(row, _)| row.results.points()))
    });
    assert_eq!(points, [("Asha".to_owned(), Some(4)), ("Asha 2".to_owned(), None)]);
}

#[test]
fn someone_who_went_offline_while_waiting_is_not_paired_with_one_who_comes_later() {
    let mut room = TestRoom::with(&["Asha", "Bikash", "Chandra"]);
    let mut wait = |secret| {
        room.store();
        room.say(Visit { is_waiting: true, ..visit(secret) }).unwrap().placement
    };
    assert_eq!([1, 2, 2, 2, 3, 2].map(&mut wait), [None; 6]);
    let [Some(second), Some(third), None] = [2, 3, 1].map(&mut wait) else {
        panic!("2 and 3 meet")
    };
    assert!(second.key == third.key && second.token != third.token);
    assert_eq!(room.news(3).placement, None, "a wait that was cancelled leads to no table");
}

#[test]
fn a_room_opens_no_table_that_would_need_a_keyboard_or_a_program_of_its_own() {
    let mut room = TestRoom::with(&[]);
    for players in ["Asha,Bikash", "Asha,bot", "Asha,guest"] {
        assert_eq!(room.open(players), Err(RoomRefusal::BadPlan));
    }
    let at_one_phone = NewTable::AtOnePhone(TablePlan::new(setup("3", "Asha,open")));
    assert_eq!(room.state.open(room.time, PUPIL, at_one_phone), Err(RoomRefusal::BadPlan));
    assert!(room.overview().tables.is_empty());
}

#[test]
fn an_abandoned_table_goes_only_when_it_is_still_abandoned_a_day_later() {
    let mut room = TestRoom::with(&["Asha", "Bikash"]);
    room.round();
    let mut sweep_at = |hours| {
        room.state.remove_abandoned(Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hours));
        format!("{:?}", room.store())
    };
    assert_eq!(sweep_at(14 * 24), "[]");
    // The date is wrong for one start, and later for another.
    assert_eq!(
        [15 * 24, 15 * 24 + 23, 1].map(&mut sweep_at),
        ["[WillRemoveTables(1)]", "[]", "[]"]
    );
    assert_eq!(sweep_at(20 * 24), "[WillRemoveTables(1)]");
    assert!(sweep_at(21 * 24).contains("RemovedTables(1)"));
    assert_eq!(room.overview().games[0].game.result, Some(GameResult::Void));
}

#[test]
fn a_finished_table_makes_way_when_its_opener_has_as_many_as_they_may() {
    let mut room = TestRoom::with(&[]);
    let keys: Vec<_> =
        (0..KEPT_TABLES.each_address).map(|_| room.open("Asha,open").unwrap()).collect();
    assert_eq!(room.open("Asha,open"), Err(RoomRefusal::AddressLimit(Limited::Tables)));
    let mut image = room.state.wake(keys[5]).unwrap();
    image.state.phase = Phase::Over;
    room.state.store_table(room.time, keys[5], image);
    room.state.put_to_sleep(room.time, keys[5]);
    assert!(room.open("Asha,open").is_ok() && room.state.outline(keys[5]).is_none());
}

#[tokio::test]
async fn a_table_sleeps_when_nobody_holds_it_and_wakes_at_a_later_revision() {
    use crate::net::RoomService;
    let mut room = TestRoom::with(&[]);
    let key = room.open("Asha,open").unwrap();
    let idle_time = Duration::from_millis(1);
    let options =
        TableOptions { pace: Duration::ZERO, idle_time, threads: ComputerThreads::for_one_table() };
    let (summary, (to_writer, batches)) =
        (RoomSummary { room: 1, is_private: false }, mpsc::channel());
    let service = Service::new(room.state, summary, options, to_writer, mpsc::channel().0);
    start_writer(RoomDatabase::in_memory(), batches, &service);
    let is_awake = || service.with_state(|room| room.overview(Instant::now()).tables[0].1);
    for _ in 0..2 {
        assert!(!is_awake());
        let handle = service.enter(SCHOOL, key).unwrap();
        assert!(!running_table::TableOwner::put_to_sleep(&*service, key));
        drop(handle);
        while is_awake() {
            tokio::task::yield_now().await;
        }
    }
    assert_eq!(service.with_state(|room| room.wake(key)).unwrap().state.revision.restarts(), 3);
}

#[test]
fn a_win_against_the_computer_counts_once_and_as_helped_after_a_hint_or_an_undo() {
    let mut room = TestRoom::with(&[]);
    let learner = Caller { visitor: Some(7), ..PUPIL };
    let mut win = |help: fn(&mut TestRoom, TableKey, &TableImage)| {
        let plan = TablePlan::new(setup("3x3", "Asha,easy"));
        let key = room.state.open(room.time, learner, NewTable::AtOnePhone(plan)).unwrap().key;
        let mut image = room.state.wake(key).unwrap();
        help(&mut room, key, &image);
        let computer = image.state.record.game().seats().nth(1).unwrap();
        image.state.record.forfeit(computer, Forfeit::Resigned);
        image.state.phase = Phase::Over;
        for _ in 0..2 {
            room.state.store_table(room.time, key, image.clone());
        }
        let person = room.state.learner(room.time, learner).unwrap().person;
        let grid = Some(image.state.record.game().grid());
        [Category::Unaided, Category::Helped].map(|how| person.results(grid, Level::Easy, how).won)
    };
    assert_eq!(win(|room, key, _| room.state.note_hint(key)), [0, 1]);
    let draw_and_undo = |room: &mut TestRoom, key, before: &TableImage| {
        let mut after = before.clone();
        after.state.record.draw("a1-b1".parse().unwrap(), Origin::Player).unwrap();
        room.state.store_table(room.time, key, after);
        room.state.store_table(room.time, key, before.clone());
    };
    assert_eq!(win(draw_and_undo), [0, 2]);
    assert_eq!(win(|_, _, _| {}), [1, 2]);
}

#[test]
fn at_the_limit_a_learner_with_no_name_makes_way_before_one_who_has_been_idle_longer() {
    let mut room = TestRoom::with(&["Asha"]);
    let task = Task::Lesson { lesson: 0, step: 0 };
    for secret in 1..=MAX_LEARNERS as u128 + 1 {
        room.time.wall += Duration::from_secs(1);
        room.state.count_task(room.time, secret, &task, Attempt::Unaided);
    }
    let is_kept = [1, 2, 3].map(|secret| {
        let caller = Caller { visitor: Some(secret), ..PUPIL };
        room.state.learner(room.time, caller).unwrap().progress().has_done_lesson(0)
    });
    assert_eq!(is_kept, [true, false, true]);
}

#[test]
fn a_seat_that_comes_only_once_it_is_stored_is_news_then() {
    let mut room = TestRoom::with(&["Asha", "Bikash"]);
    room.store();
    room.obey(KeeperCommand::BeginRound(Round::default())).unwrap();
    let paired = room.state.take_effects();
    assert!(paired.may_be_news() && room.news(1).placement.is_none());
    assert!(!room.state.take_effects().may_be_news());
    room.state.note_stored(paired.batch);
    assert!(room.state.take_effects().may_be_news() && room.news(1).placement.is_some());
}
