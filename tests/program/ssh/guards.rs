//! A visitor can do nothing but play, and only within the limits.

use std::net::TcpListener;

use super::{Client, choose, host, room};
use crate::process::Process;
use crate::sandbox::Sandbox;

#[test]
fn commands_file_transfer_and_forwarding_are_refused() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "--players open,open");
    let client = Client::new(&address);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let target = listener.local_addr().unwrap();
    for (request, refusal) in [
        ("asha@ touch made".to_owned(), "this is a game"),
        ("-tt asha@ sh".to_owned(), "this is a game"),
        ("asha@ scp -f home/key.toml".to_owned(), "this is a game"),
        ("-s asha@ sftp".to_owned(), "subsystem request failed"),
        (format!("-W {target} asha@"), "administratively prohibited"),
        (
            format!("-N -o ExitOnForwardFailure=yes -R 127.0.0.1:0:{target} asha@"),
            "remote port forwarding failed",
        ),
        (
            format!(
                "-N -o ExitOnForwardFailure=yes -R {}:{target} asha@",
                dots.path("made").display()
            ),
            "remote port forwarding failed",
        ),
        ("-o Ciphers=aes128-cbc asha@".to_owned(), "no matching cipher"),
        (
            "-o KexAlgorithms=diffie-hellman-group14-sha1 asha@".to_owned(),
            "no matching key exchange",
        ),
    ] {
        let (status, printed) = client.run(&request);
        assert!(status != 0 && printed.contains(refusal), "{request}: {printed}");
    }
    assert!(listener.accept().is_err() && !dots.path("made").exists());
}

#[test]
fn a_visitors_screens_have_no_files_no_bots_and_nothing_of_the_hosts() {
    let dots = Sandbox::new();
    dots.write("home/settings.toml", "guest-name = \"Keeper\"\ntheme = \"ascii\"");
    // So that nothing of theirs can be kept, and a message has cause to name a path.
    dots.write("home/visitors", "");
    let mut command = dots.command("serve --plain --bind 127.0.0.1 --port 0");
    command.env("USER", "keeper");
    let mut room = Process::start(command, Vec::new());
    let client = Client::new(&room.wait_for("Serving at"));
    let mut pty = client.enter("asha");
    choose(&mut pty, "Settings");
    pty.wait_for("Paper");
    pty.send("\x1b[C");
    pty.wait_for("cannot keep your name and settings");
    pty.send("q");
    choose(&mut pty, "Play the computer");
    pty.wait_for("Your turn");
    pty.send("\x1a");
    pty.wait_for("a machine of your own");
    pty.send("xy");
    pty.wait_for("v review");
    pty.send("z");
    pty.wait_for("z does nothing here");
    pty.send("vs");
    pty.wait_for("a machine of your own");
    pty.send("qs");
    choose(&mut pty, "Normal");
    // Every kind of seat goes by.
    for _ in 0..20 {
        let before = pty.text();
        pty.send("\x1b[C");
        pty.wait_until("the next kind", |pty| pty.text() != before);
        assert!(!pty.text().contains("Your bot"));
    }
    pty.send("\x03");
    assert_eq!(pty.exit_code(), 0);
    let seen = String::from_utf8_lossy(&pty.bytes).into_owned();
    assert!(!seen.contains("eeper") && !seen.contains(dots.path("").to_str().unwrap()));
    assert!(!dots.path("home/games").exists() && !dots.path("home/pictures").exists());
}

#[test]
fn a_private_table_asks_for_its_code_and_counts_wrong_ones() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "--players open,Asha --code momo");
    let clients = [Client::new(&address), Client::new(&address)];
    let mut friend = clients[0].enter("bikash");
    friend.wait_for("What is its code?");
    friend.send("momo\r");
    friend.wait_for("Your turn");
    let mut guesser = clients[1].piped("zed", Vec::new());
    guesser.send(&"dal\n".repeat(10));
    assert_eq!(guesser.finish(), Some(1));
    assert_eq!(guesser.seen.iter().filter(|row| row.contains("wrong")).count(), 5);
}

#[test]
fn too_much_input_ends_only_that_visit_and_a_huge_window_is_cut_to_the_limit() {
    let dots = Sandbox::new();
    let (_room, address) = room(&dots, "--port 0");
    let clients = [Client::new(&address), Client::new(&address)];
    let [mut asha, mut zed] = [clients[0].enter("asha"), clients[1].enter("zed")];
    zed.wait_for("Play the computer");
    zed.send(&format!("\x1b[200~{}", "x".repeat(5000)));
    assert_eq!(zed.exit_code(), 1);
    assert!(zed.is_restored() && zed.text().contains("too much input"), "{}", zed.text());
    asha.wait_for("Play the computer");
    asha.resize(500, 200);
    asha.wait_until("the key bar to move", |pty| pty.find("? help").iter().any(|at| at.1 == 99));
}

#[test]
fn past_the_limit_on_visits_the_refusal_says_why_and_a_place_comes_free() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "--code momo");
    let client = Client::new(&address);
    let visit = |_| {
        let mut visit = client.piped("asha", Vec::new());
        visit.wait_for("Type the code");
        visit
    };
    let mut visits: Vec<Process> = (0..60).map(visit).collect();
    let (status, printed) = client.run("-T asha@");
    assert!(status == 1 && printed.contains("as many visitors as it can take"), "{printed}");
    visits[0].send("momo\nquit");
    visits[0].finish();
    Client::new(&address).piped("bikash", Vec::new()).wait_for("Type the code");
}

#[test]
fn a_handshake_that_goes_on_and_on_is_cut_off() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "--code momo");
    let client = Client::new(&address);
    let with_padding = |bytes| {
        let variables = (0..10).map(|number| format!("PAD{number}={}", "x".repeat(bytes)));
        client.run(&format!("-T -o 'SetEnv {}' asha@", variables.collect::<Vec<_>>().join(" ")))
    };
    assert!(with_padding(1000).1.contains("Type the code"));
    let (status, printed) = with_padding(10_000);
    assert!(status == 255 && !printed.contains("Type the code"), "{printed}");
}

#[test]
fn no_ssh_serves_none_and_shows_no_command() {
    let dots = Sandbox::new();
    for (mut server, address) in [host(&dots, "--no-ssh"), room(&dots, "--port 0 --no-ssh")] {
        let (status, printed) = Client::new(&address).run("asha@");
        assert!(status == 255 && printed.contains("kex_exchange_identification"), "{printed}");
        server.kill();
        assert!(server.seen.iter().all(|row| !row.contains("ssh -p")));
    }
}
