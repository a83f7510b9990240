use super::*;
use crate::table::fixtures::{next_stamp, record};
use crate::table::{Credentials, TimeControl};

const PACE: Duration = Duration::from_millis(300);
const TIMER: Duration = Duration::from_secs(2);

fn started(players: &str, time: TimeControl) -> (Runner, Time) {
    let mut state = State::new(record("3x3", players, ""));
    state.rules.time = time;
    let (time, image) = (Time::now(), TableImage { state, credentials: Credentials::default() });
    let mut runner = Runner::new(time, image, next_stamp, PACE);
    assert!(matches!(runner.handle(time, Input::Tick)[..], [Effect::Store(_), Effect::Show(_)]));
    (runner, time)
}

fn after(time: Time, pause: Duration) -> Time {
    Time { steady: time.steady + pause, wall: time.wall + pause }
}

fn draw(runner: &Runner, line: &str) -> Input {
    Input::Request(runner.state().revision, Request::Draw(line.parse().unwrap()))
}

#[test]
fn a_line_is_stored_shown_thought_about_and_answered_in_that_order() {
    use Effect::{Answer, Show, Store, Think};
    let (mut runner, time) = started("Asha,normal", TimeControl::Untimed);
    let effects = runner.handle(time, draw(&runner, "a1-b1"));
    assert!(matches!(effects[..], [Store(_), Show(_), Think(_), Answer(Ok(()))]), "{effects:?}");
    assert!(matches!(runner.handle(time, draw(&runner, "b1-c1"))[..], [Answer(Err(_))]));

    let chosen = Input::ComputerChose(runner.state().revision, "c3-c4".parse().unwrap());
    assert!(runner.handle(time, chosen).is_empty());
    assert_eq!(runner.next_deadline(), Some(time.steady + PACE));
    runner.handle(after(time, PACE), Input::Tick);
    assert_eq!(runner.state().record.len(), 2);
}

#[test]
fn a_machine_that_slept_with_its_steady_clock_stopped_costs_nobody_a_turn() {
    for (nap, lines) in [(Duration::ZERO, 1), (Duration::from_secs(600), 0)] {
        let (mut runner, mut time) = started("Asha,Bikash", TimeControl::Timer(2));
        time.wall += nap;
        for _ in 0..10 {
            time = after(time, TIMER / 10);
            runner.handle(time, Input::Tick);
        }
        assert_eq!(runner.state().record.len(), lines);
    }
}
