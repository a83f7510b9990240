//! Timings and process figures for the benchmarks.
#![allow(dead_code, clippy::unwrap_used)]

use std::fs;
use std::time::{Duration, Instant};

use tokio::io::{AsyncReadExt, AsyncWriteExt};

/// Timings, in order of size.
pub struct Samples(Vec<Duration>);

impl FromIterator<Duration> for Samples {
    fn from_iter<I: IntoIterator<Item = Duration>>(times: I) -> Samples {
        let mut times: Vec<Duration> = times.into_iter().collect();
        times.sort_unstable();
        Samples(times)
    }
}

impl Samples {
    pub fn percentile(&self, percent: usize) -> Duration {
        self.0[(self.0.len() - 1) * percent / 100]
    }

    pub fn report(&self, what: &str, baseline: &Samples) {
        let [median, slow, worst] = [50, 99, 100].map(|percent| self.percentile(percent));
        let ratio = median.as_secs_f64() / baseline.percentile(50).as_secs_f64();
        println!(
            "{what}: median {median:.2?} ({ratio:.1} times the baseline), 99% {slow:.2?}, worst {worst:.2?}"
        );
    }
}

/// The baseline for anything on loopback: a bare echo, fifty times a second.
pub async fn time_echoes(time: Duration) -> Samples {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let mut stream = tokio::net::TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
    stream.set_nodelay(true).unwrap();
    std::thread::spawn(move || {
        let (stream, _) = listener.accept().unwrap();
        std::io::copy(&mut &stream, &mut &stream)
    });
    let (end, mut times) = (Instant::now() + time, Vec::new());
    while Instant::now() < end {
        tokio::time::sleep(Duration::from_millis(20)).await;
        let start = Instant::now();
        stream.write_u64(0).await.unwrap();
        stream.read_u64().await.unwrap();
        times.push(start.elapsed());
    }
    times.into_iter().collect()
}

/// The programs to measure: this build, and then the one that `DOTS_COMPARE` names, if it is set.
pub fn builds() -> Vec<String> {
    [env!("CARGO_BIN_EXE_dots").to_owned()]
        .into_iter()
        .chain(std::env::var("DOTS_COMPARE"))
        .collect()
}

/// Measures each build `rounds` times, taking turns so that a change in the machine's load affects all alike.
pub fn compare(
    what: &str,
    baseline: &Samples,
    rounds: usize,
    mut measure: impl FnMut(&str) -> Vec<Duration>,
) {
    let builds = builds();
    let mut times = vec![Vec::new(); builds.len()];
    for _ in 0..rounds {
        for (build, times) in builds.iter().zip(&mut times) {
            times.extend(measure(build));
        }
    }
    let samples: Vec<Samples> = times.into_iter().map(Samples::from_iter).collect();
    samples[0].report(what, baseline);
    if let [this, other] = &samples[..] {
        let ratio = this.percentile(50).div_duration_f64(other.percentile(50));
        println!("  {ratio:.2} times the other build's median of {:.2?}", other.percentile(50));
    }
}

/// The time that all of a process's threads have spent running.
pub fn cpu_time(process: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let figures =
        threads.map(|thread| fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap());
    Duration::from_nanos(
        figures.map(|row| row.split(' ').next().unwrap().parse::<u64>().unwrap()).sum(),
    )
}

pub fn peak_mebibytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let row = status.lines().find(|row| row.starts_with("VmHWM")).unwrap();
    row.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}
