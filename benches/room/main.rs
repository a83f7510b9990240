//! How long a line takes to reach the other seat in a busy room, and whether kills lose any.
//! The baseline is a bare echo over the same loopback, timed under the same load.
#![allow(clippy::unwrap_used)]

mod load;
#[path = "../../tests/support/measure.rs"]
mod measure;
mod phone;
#[path = "../../tests/support/process.rs"]
mod process;
mod terminal;

use std::process::Command;
use std::time::{Duration, Instant};

use load::{Device, Load};
use measure::{Samples, cpu_time, peak_mebibytes};
use process::Process;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::sleep;

const MEASURED_TIME: Duration = Duration::from_secs(30);
const KILLS: usize = 20;

async fn serve(home: &TempDir) -> (Process, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dots"));
    command.args(["serve", "--plain", "--bind", "127.0.0.1", "--port", "0"]);
    command.env("DOTS_HOME", home.path()).env("DOTS_DISCOVERY", "off");
    let start = || {
        let mut room = Process::start(command, Vec::new());
        let address = room.wait_for("Serving at").trim_start_matches("Serving at ").to_owned();
        (room, address)
    };
    tokio::task::spawn_blocking(start).await.unwrap()
}

async fn time_echoes() -> Samples {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let mut stream = terminal::connect(&listener.local_addr().unwrap().to_string()).await.unwrap();
    std::thread::spawn(move || {
        let (stream, _) = listener.accept().unwrap();
        std::io::copy(&mut &stream, &mut &stream)
    });
    let (end, mut times) = (Instant::now() + MEASURED_TIME, Vec::new());
    while Instant::now() < end {
        sleep(Duration::from_millis(20)).await;
        let start = Instant::now();
        stream.write_u64(0).await.unwrap();
        stream.read_u64().await.unwrap();
        times.push(start.elapsed());
    }
    times.into_iter().collect()
}

async fn time_lines(tables: usize, devices: [Device; 2]) {
    let home = TempDir::new().unwrap();
    let (room, address) = serve(&home).await;
    let load = Load::start(&address, tables, devices).await;
    load.take_figures();
    let (pid, baseline) = (room.child.id(), time_echoes().await);
    let figures = load.take_figures();
    let lines = figures.times.len();
    let times: Samples = figures.times.into_iter().collect();
    times.report(&format!("{tables} tables, {devices:?}, {lines} lines"), &baseline);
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

async fn kill_repeatedly() {
    let home = TempDir::new().unwrap();
    let (mut room, address) = serve(&home).await;
    let load = Load::start(&address, 500, [Device::Phone, Device::Terminal]).await;
    let mut recoveries = Vec::new();
    for kill in 0..KILLS {
        sleep(Duration::from_millis(1000 + 53 * kill as u64)).await;
        room.kill();
        let killed_at = Instant::now();
        (room, _) = serve(&home).await;
        load.all_have_returned_since(killed_at).await;
        recoveries.push(killed_at.elapsed());
    }
    let (figures, recoveries) = (load.take_figures(), recoveries.into_iter().collect::<Samples>());
    println!(
        "{KILLS} kills: {} of {} announced lines were lost; all 1,000 players were back in {:.1?} (median), {:.1?} (worst)",
        figures.lost_lines,
        figures.announced_lines,
        recoveries.percentile(50),
        recoveries.percentile(100),
    );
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
            run(time_lines(tables, [device; 2]));
        }
    }
    if is_wanted("kills") {
        run(kill_repeatedly());
    }
}
