//! What someone between a host and a guest can learn or change, and how a guest knows its host.

use std::fs;
use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use dots::hidden::preamble;

use crate::network::{HOST, assert_same_game};
use crate::process::Process;
use crate::sandbox::Sandbox;

#[derive(Clone, Copy, Debug)]
enum Fault {
    Alter,
    Replay,
    Drop,
    Cut,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    ToHost,
    ToGuest,
}

/// Late enough for the guest to be seated and playing.
const FAULTY_FRAME: usize = 5;

#[derive(Default)]
struct Recording {
    bytes: Vec<u8>,
    connections: usize,
}

/// A relay to `host` that records everything, and commits one fault on each of its first connections.
fn relay(host: String, faults: Vec<(Way, Fault)>) -> (String, Arc<Mutex<Recording>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let recording = Arc::new(Mutex::new(Recording::default()));
    let shared = recording.clone();
    std::thread::spawn(move || {
        for (number, near) in listener.incoming().take(30).map(Result::unwrap).enumerate() {
            let Ok(far) = TcpStream::connect(&host) else { return };
            shared.lock().unwrap().connections += 1;
            for (way, from, to) in [(Way::ToHost, &near, &far), (Way::ToGuest, &far, &near)] {
                let fault = faults.get(number).filter(|fault| fault.0 == way).map(|fault| fault.1);
                let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                let shared = shared.clone();
                std::thread::spawn(move || {
                    let _ = carry(&mut from, &mut to, fault, &shared);
                    let _ = to.shutdown(Shutdown::Write);
                });
            }
        }
    });
    (address, recording)
}

fn carry(
    from: &mut TcpStream,
    to: &mut TcpStream,
    fault: Option<Fault>,
    recording: &Mutex<Recording>,
) -> io::Result<()> {
    to.set_nodelay(true)?;
    let mut greeting = preamble();
    from.read_exact(&mut greeting)?;
    to.write_all(&greeting)?;
    for number in 0.. {
        let mut frame = vec![0; 2];
        from.read_exact(&mut frame)?;
        frame.resize(2 + usize::from(u16::from_be_bytes([frame[0], frame[1]])), 0);
        from.read_exact(&mut frame[2..])?;
        recording.lock().unwrap().bytes.extend(&frame);
        match fault.filter(|_| number == FAULTY_FRAME) {
            Some(Fault::Alter) => frame[2] ^= 1,
            Some(Fault::Replay) => frame.extend_from_within(..),
            Some(Fault::Drop) => frame.clear(),
            Some(Fault::Cut) => return to.write_all(&frame[..frame.len() / 2]),
            None => {}
        }
        to.write_all(&frame)?;
    }
    Ok(())
}

fn tokens(dots: &Sandbox) -> Vec<u128> {
    let files = fs::read_dir(dots.path("home/tables")).unwrap().map(|file| file.unwrap().path());
    let tickets = files.filter(|path| path.extension().is_some_and(|ending| ending == "ticket"));
    let token = |text: String| text.parse::<toml::Table>().unwrap()["token"].as_str()?.parse().ok();
    tickets.map(|path| token(fs::read_to_string(path).unwrap()).unwrap()).collect()
}

#[test]
fn a_recording_of_a_whole_private_game_has_no_code_token_name_line_or_chat() {
    let (at_host, at_guest) = (Sandbox::new(), Sandbox::new());
    let mut host = at_host.player(&format!("{HOST} --size 3 --code sukuti"), "3");
    let (address, recording) = relay(host.address(), Vec::new());
    let join = format!("join --plain {address} --name Bikash --code sukuti");
    let mut guest = at_guest.start(&join);
    guest.wait_for("Your turn");
    guest.send("say meet me at the chautari");
    host.wait_for("chautari");
    let token = tokens(&at_guest)[0];
    guest.kill();
    assert_same_game(&at_host, &mut [at_guest.player(&join, "3"), host]);

    let recorded = &recording.lock().unwrap().bytes;
    assert!(recorded.len() > 24 * 100, "every line's table has passed");
    let token_as_text = token.to_string();
    let texts = ["sukuti", "chautari", "Bikash", "a1-b1", &token_as_text].map(str::as_bytes);
    for secret in texts.into_iter().chain([&token.to_le_bytes()[..], &token.to_be_bytes()]) {
        assert!(!recorded.windows(secret.len()).any(|bytes| bytes == secret), "{secret:?}");
    }
}

#[test]
fn an_altered_replayed_dropped_or_cut_frame_ends_the_link_and_loses_nothing() {
    let kinds = [Fault::Alter, Fault::Replay, Fault::Drop, Fault::Cut];
    let faults = [Way::ToHost, Way::ToGuest].map(|way| kinds.map(|fault| (way, fault))).concat();
    let (at_host, at_guest) = (Sandbox::new(), Sandbox::new());
    let mut host = at_host.player(&format!("{HOST} --size 7"), "7");
    let (address, recording) = relay(host.address(), faults.clone());
    let guest = at_guest.player(&format!("join --plain {address}"), "7");
    assert_same_game(&at_host, &mut [guest, host]);
    assert!(recording.lock().unwrap().connections > faults.len());
}

fn link_of(host: &mut Process) -> String {
    host.wait_for("In dots, join").rsplit(' ').next().unwrap().to_owned()
}

#[test]
fn a_link_leads_only_to_the_installation_that_gave_it() {
    let (first, second) = (Sandbox::new(), Sandbox::new());
    let mut hosts = [first.start(HOST), first.start(HOST), second.start(HOST)];
    let links = hosts.each_mut().map(link_of);
    let [own, again, other] = links.each_ref().map(|link| link.split_once("#key=").unwrap());
    assert!(own.1 == again.1 && own.1 != other.1);
    let guest = Sandbox::new();
    guest.run(&format!("join --plain '{}#key={}'", own.0, other.1), "").fails(1, "key has changed");
    assert!(!guest.path("home/tables").exists());
    guest.start(&format!("join --plain '{}'", links[0])).wait_for("Players:");
}

/// A guest who has drawn a line and been killed, as has the host, whose address this returns.
fn interrupted_game(at_host: &Sandbox, at_guest: &Sandbox) -> String {
    let mut host = at_host.start(&format!("{HOST} --size 2 --players open,Asha"));
    let address = host.address();
    let mut guest = at_guest.start(&format!("join --plain {address}"));
    guest.wait_for("Your turn");
    guest.send("a1-b1");
    guest.wait_for("draws a1-b1");
    guest.kill();
    host.kill();
    address
}

#[test]
fn a_token_is_not_shown_to_a_host_whose_key_has_changed_and_still_serves_once_it_is_back() {
    let (at_host, at_guest) = (Sandbox::new(), Sandbox::new());
    let address = interrupted_game(&at_host, &at_guest);
    let key = at_host.read("home/key.toml");
    fs::remove_file(at_host.path("home/key.toml")).unwrap();
    let mut impostor = at_host.start("resume --plain");
    let link = link_of(&mut impostor);
    for command in ["resume --plain".to_owned(), format!("join --plain {address}")] {
        at_guest.run(&command, "").fails(1, "key has changed");
    }
    // A new link vouches for the new key, but the seat's token is not for it.
    at_guest.run(&format!("join --plain '{link}'"), "").fails(1, "full");
    impostor.kill();

    at_host.write("home/key.toml", &key);
    let mut host = at_host.player("resume --plain", "2");
    host.address();
    assert_same_game(&at_host, &mut [at_guest.player("resume --plain", "2"), host]);
}

#[test]
fn resuming_does_not_join_another_table_that_has_taken_the_address() {
    let (at_host, at_guest) = (Sandbox::new(), Sandbox::new());
    let address = interrupted_game(&at_host, &at_guest);
    let port = address.rsplit(':').next().unwrap();
    let mut other = at_host.start(&format!("host --plain --bind 127.0.0.1 --port {port}"));
    other.address();
    at_guest.run("resume --plain", "").fails(1, "another table has taken that address");
    assert_eq!(tokens(&at_guest).len(), 1);
}
