//! Real hosts and guests on loopback.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use dots::hidden::preamble;
use dots::hidden::terminal::Spectator;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::process::Process;
use crate::sandbox::{Sandbox, all_lines, drawn};

pub const HOST: &str = "host --plain --bind 127.0.0.1 --port 0";

impl Sandbox {
    /// A process that waits to be told what to draw.
    pub fn start(&self, arguments: &str) -> Process {
        Process::start(self.command(arguments), Vec::new())
    }

    /// A process that draws by itself.
    pub fn player(&self, arguments: &str, size: &str) -> Process {
        self.write("home/settings.toml", "pace = \"instant\"");
        Process::start(self.command(arguments), all_lines(size))
    }
}

pub fn preamble_of(version: u8) -> Vec<u8> {
    [&preamble()[..8], &[0, version]].concat()
}

fn lines_of(process: &Process) -> Vec<String> {
    drawn(&process.seen.join("\n")).into_iter().map(|(_, line)| line.to_owned()).collect()
}

/// Every process ends well, having told of each line once, in the order of the host's record.
pub fn assert_same_game(host: &Sandbox, processes: &mut [Process]) {
    processes
        .iter_mut()
        .for_each(|process| assert_eq!(process.finish(), Some(0), "{:?}", process.seen));
    let game = host.games().remove(0);
    assert_ne!(game["result"], "unfinished");
    processes.iter().for_each(|process| assert_eq!(json!(lines_of(process)), game["moves"]));
}

#[test]
fn four_seats_and_a_spectator_end_with_the_same_record_and_no_token_in_it() {
    let (at_host, shared) = (Sandbox::new(), Sandbox::new());
    let mut host = at_host
        .player(&format!("{HOST} --players Asha,open,hard,open --code momo --save copy"), "4");
    let join = format!("join --plain http://{}/ --code MOMO", host.address());
    let mut spectator = shared.start(&format!("{join} --watch"));
    spectator.wait_for("Waiting");
    // The two guests have the same home folder and the same default name.
    let mut everyone = [host, spectator, shared.player(&join, "4"), shared.player(&join, "4")];
    assert_same_game(&at_host, &mut everyone);

    let copy = at_host.read("copy");
    let records = std::fs::read_dir(shared.path("home/games")).unwrap();
    let records: Vec<String> =
        records.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert_eq!(records, [copy.as_str(); 3]);
    let keys: Vec<&str> = copy.lines().filter_map(|row| Some(row.split_once(": ")?.0)).collect();
    assert_eq!(keys, ["game", "started", "seed", "size", "player", "player", "player", "player"]);
}

#[test]
fn a_killed_guest_keeps_the_seat_and_regains_it_by_joining_again() {
    let (at_host, at_guest) = (Sandbox::new(), Sandbox::new());
    let mut host = at_host.player(&format!("{HOST} --size 3"), "3");
    let join = format!("join --plain {}", host.address());
    let mut guest = at_guest.start(&format!("{join} --name Bikash"));
    guest.wait_for("Your turn");
    guest.kill();
    host.wait_for("Bikash is away");
    Sandbox::new().run(&format!("{join} --name Bikash"), "").fails(1, "To watch, add --watch");
    at_guest.run(&format!("{join} --name Chandra"), "").fails(1, "full");
    assert_same_game(&at_host, &mut [at_guest.player(&join, "3"), host]);
}

#[test]
fn a_host_killed_at_fifty_random_moments_loses_no_line() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut kills = 0;
    while kills < 50 {
        // The host and its guests share a folder, which `resume` must not be confused by.
        let dots = Sandbox::new();
        let mut host = dots.player(&format!("{HOST} --size 7 --players open,Asha,open"), "7");
        let address = host.address();
        let guests = ["B", "C"]
            .map(|name| dots.player(&format!("join --plain {address} --name {name}"), "7"));
        let mut known = 0;
        while known < 70 && kills < 50 {
            let moment = known + random.random_range(1..4);
            while lines_of(&host).len() < moment {
                host.wait_for(" draws ");
            }
            host.kill();
            kills += 1;
            known = lines_of(&host).len();
            host = dots.player("resume --plain", "7");
            assert_eq!(host.address(), address);
        }
        let [first, second] = guests;
        assert_same_game(&dots, &mut [host, first, second]);
    }
}

#[test]
fn a_host_that_leaves_says_so_and_both_can_resume() {
    let (at_host, at_guest) = (Sandbox::new(), Sandbox::new());
    let mut host = at_host.start(&format!("{HOST} --size 2"));
    let address = host.address();
    let guest = std::thread::scope(|scope| {
        let guest =
            scope.spawn(|| at_guest.run(&format!("join --plain {address} --save copy"), ""));
        host.wait_for("Your turn");
        host.send("say Asha draws a1-b1\u{1b}[2J");
        host.wait_for("Your turn");
        host.send("quit");
        guest.join().unwrap()
    });
    assert!(
        guest.out.contains("Chat from")
            && drawn(&guest.out).is_empty()
            && !guest.out.contains('\u{1b}')
    );
    guest.fails(1, "the host has closed the table");
    assert_eq!(host.finish(), Some(0));
    let mut host = at_host.player("resume --plain", "2");
    host.address();
    assert_same_game(&at_host, &mut [at_guest.player("resume copy --plain", "2"), host]);
    assert_eq!(at_guest.games(), [at_guest.run("show --json copy", "").json()]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_in_plain_mode_is_leaving_on_purpose() {
    use rustix::process::{Pid, Signal, kill_process};
    let interrupt = |process: &mut Process| {
        kill_process(Pid::from_child(&process.child), Signal::INT).unwrap();
        assert_eq!(process.finish(), None);
    };
    let dots = Sandbox::new();
    let mut host = dots.start(&format!("{HOST} --players Asha,open,open"));
    let join = format!("join --plain {} --name Bikash", host.address());
    let mut guest = dots.start(&join);
    guest.wait_for("Waiting");
    interrupt(&mut guest);
    host.wait_for("Bikash's seat is open again");
    let mut guest = dots.start(&join);
    guest.wait_for("Waiting");
    interrupt(&mut host);
    assert_eq!(guest.finish(), Some(1));
}

#[test]
fn the_timer_draws_for_someone_who_is_still_typing_and_their_late_line_is_dropped() {
    let (at_host, at_guest) = (Sandbox::new(), Sandbox::new());
    let mut host = at_host.start(&format!("{HOST} --size 7 --timer 1 --players open,Asha,Chandra"));
    let mut guest = at_guest.start(&format!("join --plain {} --name Bikash", host.address()));
    let by_timer = guest.wait_for("Bikash draws");
    assert!(by_timer.ends_with("(timer)"), "{by_timer}");
    guest.send("a1-b1");
    assert!(guest.wait_for("Bikash draws").ends_with("(timer)"));
}

#[test]
fn each_failure_to_join_says_what_happened() {
    let dots = Sandbox::new();
    let answered_with = |reply: Vec<u8>| {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let join = format!("join --plain {}", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            let mut stream = listener.accept().unwrap().0;
            assert!(stream.read(&mut [0; 100]).unwrap() > 0);
            stream.write_all(&reply).unwrap();
        });
        dots.run(&join, "")
    };
    answered_with(b"HTTP/1.1 400 Bad Request\r\n\r\n".to_vec()).fails(1, "not as a dots table");
    answered_with(preamble_of(9)).fails(1, "newer dots, so update yours");
    // The versions of an older table and of an older room.
    for version in [2, 3] {
        answered_with(preamble_of(version)).fails(1, "older dots, and must update it");
    }

    let mut host = dots.start(&format!("{HOST} --code momo"));
    let address = host.address();
    let join = format!("join --plain {address}");
    dots.run(&join, "").fails(1, "give it with --code");
    dots.run(&format!("{join} --code dal"), "").fails(1, "wrong code");
    let port = address.rsplit(':').next().unwrap();
    dots.run(&format!("host --plain --bind 127.0.0.1 --port {port}"), "").fails(1, "is in use");
    host.kill();
    dots.run(&join, "").fails(1, "nobody is there");
    dots.run("join --plain 192.168.1", "").fails(2, "\"192.168.1\" is not an address");
    dots.run("join", "").fails(1, "discovery is off");
    dots.run(&format!("{HOST} --timer 601"), "").fails(2, "1 to 600");
    dots.run(&format!("{HOST} --players open,open,open,open"), "").fails(2, "at most 3 guests");
}

/// A way to `address` on which the host's first words are late, and whose connections can be cut.
fn slow_link(address: String, delay: Duration) -> (String, Receiver<TcpStream>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (own_address, (opened, connections)) =
        (listener.local_addr().unwrap().to_string(), mpsc::channel());
    std::thread::spawn(move || {
        for mut near in listener.incoming().take(10).map(Result::unwrap) {
            let Ok(mut far) = TcpStream::connect(&address) else { return };
            let (mut to_near, mut to_far) = (near.try_clone().unwrap(), far.try_clone().unwrap());
            let _ = opened.send(near.try_clone().unwrap());
            std::thread::spawn(move || std::io::copy(&mut near, &mut to_far));
            std::thread::spawn(move || {
                std::thread::sleep(delay);
                std::io::copy(&mut far, &mut to_near)
            });
        }
    });
    (own_address, connections)
}

#[test]
fn a_guest_returns_on_a_link_as_slow_as_the_one_that_they_joined_by() {
    let dots = Sandbox::new();
    let mut host = dots.start(HOST);
    let (address, connections) = slow_link(host.address(), Duration::from_secs(2));
    let mut guest = dots.start(&format!("join --plain {address}"));
    guest.wait_for("Players:");
    connections.recv().unwrap().shutdown(Shutdown::Both).unwrap();
    guest.wait_for("Back at the table");
}

#[test]
fn a_busy_default_port_gives_way_to_the_next() {
    let dots = Sandbox::new();
    let mut hosts = [(); 2].map(|()| dots.start("host --plain --bind 127.0.0.1"));
    let ports = hosts
        .each_mut()
        .map(|host| host.address().rsplit(':').next().unwrap().parse::<u16>().unwrap());
    assert!(
        ports[0] != ports[1] && ports.iter().all(|port| (4747..4800).contains(port)),
        "{ports:?}"
    );
}

#[test]
fn junk_other_versions_and_peers_that_never_read_take_no_seat_and_delay_nobody() {
    let dots = Sandbox::new();
    let mut host = dots.player(&format!("{HOST} --size 7"), "7");
    let address = host.address();
    let sending = |bytes: &[u8]| {
        let mut stream = TcpStream::connect(&address).unwrap();
        stream.write_all(bytes).unwrap();
        stream
    };
    for version in [2, 9] {
        let mut reply = Vec::new();
        sending(&preamble_of(version)).read_to_end(&mut reply).unwrap();
        assert_eq!(reply, preamble());
    }

    let [mut unjoined, mut deaf] = [(); 2].map(|()| Spectator::greet(&address).unwrap());
    unjoined.ping().unwrap();
    deaf.watch().unwrap();
    let nuisances = [
        b"GET / HTTP/1.1\r\nHost: x\r\n\r\n".to_vec(),
        vec![0xff; 2000],
        [preamble(), vec![0xff, 0xff]].concat(),
        [preamble(), vec![0, 1, 0]].concat(),
        preamble()[..3].to_vec(),
    ];
    let _open: Vec<TcpStream> =
        nuisances.iter().chain(&vec![Vec::new(); 150]).map(|bytes| sending(bytes)).collect();
    assert_same_game(&dots, &mut [dots.player(&format!("join --plain {address}"), "7"), host]);
}
