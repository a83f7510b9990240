//! How long a line takes to reach the other seat in a busy room, and whether kills lose any line or result.
//! The baseline is a bare echo over the same loopback, timed under the same load.
#![allow(clippy::unwrap_used)]

mod coached;
mod load;
#[path = "../../tests/support/measure.rs"]
mod measure;
mod phone;
#[path = "../../tests/support/process.rs"]
mod process;
mod round;
mod terminal;

use std::cell::Cell;
use std::process::Command;
use std::rc::Rc;
use std::time::{Duration, Instant};

use load::{Device, LONG_GAME, Load};
use measure::{Samples, cpu_time, peak_mebibytes, time_echoes};
use process::Process;
use tempfile::TempDir;
use tokio::time::sleep;

const MEASURED_TIME: Duration = Duration::from_secs(30);
const COACHED_PUPILS: usize = 30;
const KILLS: usize = 50;
const PEOPLE_IN_A_ROUND: usize = 300;

fn dots(home: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dots"));
    command.args(arguments.split(' ')).env("DOTS_HOME", home.path()).env("DOTS_DISCOVERY", "off");
    command
}

async fn serve(home: &TempDir) -> (Process, String) {
    let command = dots(home, "serve --plain --bind 127.0.0.1 --port 0");
    let start = || {
        let mut room = Process::start(command, Vec::new());
        let address = room.wait_for("Serving at").trim_start_matches("Serving at ").to_owned();
        (room, address)
    };
    tokio::task::spawn_blocking(start).await.unwrap()
}

async fn time_lines(tables: usize, devices: [Device; 2], coached: usize) {
    let home = TempDir::new().unwrap();
    let (room, address) = serve(&home).await;
    let mut seats = Vec::new();
    for _ in 0..tables {
        seats.push((terminal::open_table(&address, LONG_GAME, ["person", "open"]).await, [1, 2]));
    }
    let load = Load::start(&address, &seats, LONG_GAME, devices).await;
    let answers = Rc::new(Cell::new(0));
    let pupil = |pupil| coached::keep_asking(address.clone(), pupil, answers.clone());
    let class: Vec<_> = (0..coached).map(pupil).map(tokio::task::spawn_local).collect();
    report_lines(&format!("{tables} tables, {devices:?}"), &room, &load).await;
    if coached > 0 {
        println!("  the coach gave {coached} pupils {} answers meanwhile", answers.get());
    }
    class.iter().for_each(|pupil| pupil.abort());
}

async fn time_a_round() {
    let home = TempDir::new().unwrap();
    let (mut room, address) = serve(&home).await;
    let round = round::begin(&mut room, &address, PEOPLE_IN_A_ROUND, LONG_GAME).await;
    let load = Load::start(&address, &round.tables, LONG_GAME, [Device::Phone; 2]).await;
    report_lines(&format!("{PEOPLE_IN_A_ROUND} phones in one round"), &room, &load).await;
}

async fn time_pairing(people: usize) {
    let home = TempDir::new().unwrap();
    let (mut room, address) = serve(&home).await;
    let mut times = Vec::new();
    for _ in 0..11 {
        let round = round::begin(&mut room, &address, people, 4).await;
        times.push(round.time);
        for game in round.games {
            room.send(&format!(
                "result {game} {}",
                ["first", "second", "draw"][game * game % 7 % 3]
            ));
        }
        room.wait_for("Every game has its result");
    }
    let times: Samples = times.into_iter().collect();
    let [median, worst] = [50, 100].map(|percent| times.percentile(percent));
    println!(
        "{people} people are paired and stored in {median:.1?} (median of 11 rounds), {worst:.1?} (worst)"
    );
}

async fn report_lines(what: &str, room: &Process, load: &Load) {
    load.take_figures();
    let (pid, baseline) = (room.child.id(), time_echoes(MEASURED_TIME).await);
    let figures = load.take_figures();
    let lines = figures.times.len();
    let times: Samples = figures.times.into_iter().collect();
    times.report(&format!("{what}, {lines} lines"), &baseline);
    println!(
        "  Masters drew {} lines; {} links were lost",
        figures.masters_lines, figures.lost_links
    );
    if cfg!(target_os = "linux") {
        println!(
            "  the room's peak memory: {:.0} MiB; its CPU time: {:.0?}",
            peak_mebibytes(pid),
            cpu_time(pid)
        );
    }
}

fn results_stored(home: &TempDir) -> usize {
    let standings = dots(home, "standings --json").output().unwrap().stdout;
    let standings: serde_json::Value = serde_json::from_slice(&standings).unwrap();
    let points = standings["standings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["points"].as_u64().unwrap());
    points.sum::<u64>() as usize / 2
}

/// By SIGKILL and SIGTERM in turn.
async fn stop(mut room: Process, number: usize) {
    if number.is_multiple_of(2) || cfg!(not(unix)) {
        return room.kill();
    }
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill {}", room.child.id())])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(tokio::task::spawn_blocking(move || room.finish()).await.unwrap(), Some(0));
}

/// The games are short enough to end while the kills go on.
async fn kill_repeatedly() {
    let home = TempDir::new().unwrap();
    let (mut room, address) = serve(&home).await;
    let tables = round::begin(&mut room, &address, 1000, 4).await.tables;
    let load = Load::start(&address, &tables, 4, [Device::Phone, Device::Terminal]).await;
    let mut recoveries = Vec::new();
    for kill in 0..KILLS {
        sleep(Duration::from_millis(1000 + 21 * kill as u64)).await;
        stop(room, kill).await;
        assert!(results_stored(&home) >= load.games_over(), "a result was lost");
        let killed_at = Instant::now();
        (room, _) = serve(&home).await;
        load.all_have_returned_since(killed_at).await;
        recoveries.push(killed_at.elapsed());
    }
    let (figures, recoveries) = (load.take_figures(), recoveries.into_iter().collect::<Samples>());
    println!(
        "{KILLS} kills and SIGTERMs: {} of {} announced lines were lost; {} games ended, and {} results are stored",
        figures.lost_lines,
        figures.announced_lines,
        load.games_over(),
        results_stored(&home),
    );
    let [median, worst] = [50, 100].map(|percent| recoveries.percentile(percent));
    println!("  all 1,000 players were back in {median:.1?} (median), {worst:.1?} (worst)");
    assert_eq!(figures.lost_lines, 0);
}

/// Each part has a runtime of its own, which ends its players.
fn run(part: impl Future<Output = ()>) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    tokio::task::LocalSet::new().block_on(&runtime, part);
}

fn main() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        setrlimit(Resource::Nofile, Rlimit { current: limit.current.max(Some(4096)), ..limit })
            .expect("4,096 open files");
    }
    let parts: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    for (part, device) in [("phones", Device::Phone), ("terminals", Device::Terminal)] {
        for tables in [50, 500].into_iter().filter(|_| is_wanted(part)) {
            run(time_lines(tables, [device; 2], 0));
        }
    }
    if is_wanted("coach") {
        run(time_lines(50, [Device::Phone; 2], COACHED_PUPILS));
    }
    if is_wanted("round") {
        run(time_a_round());
        run(time_pairing(200));
        run(time_pairing(PEOPLE_IN_A_ROUND));
    }
    if is_wanted("kills") {
        run(kill_repeatedly());
    }
}
