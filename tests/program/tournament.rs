//! A tournament from plain mode: the keeper's commands, `join --wait`, `standings` and the clock.

use serde_json::{Value, json};

use crate::process::Process;
use crate::room::{serve, start};
use crate::sandbox::{Sandbox, all_lines};

/// With `lines`, it plays its game by itself.
fn waiting(pupil: &Sandbox, address: &str, name: &str, lines: Vec<String>) -> Process {
    let command = pupil.command(&format!("join --plain --wait {address} --name '{name}'"));
    let mut process = Process::start(command, lines);
    assert!(process.wait_for("Waiting").starts_with("Waiting"));
    process
}

fn column(standings: &Value, name: &str) -> Vec<u64> {
    let rows = standings["standings"].as_array().unwrap();
    rows.iter().map(|row| row[name].as_u64().unwrap()).collect()
}

#[test]
fn four_terminals_play_three_rounds_through_a_restart_and_the_standings_are_their_own_games() {
    let (server, pupils) = (Sandbox::new(), [(); 4].map(|()| Sandbox::new()));
    let (mut room, address) = serve(&server, "");
    for round in 1..=3 {
        let names = pupils.iter().zip(["Asha", "Asha", "=1+1", "Dev"]);
        let mut players: Vec<Process> =
            names.map(|(pupil, name)| waiting(pupil, &address, name, all_lines("2"))).collect();
        room.send("round 2");
        room.wait_for(&format!("Round {round}"));
        assert!(players.iter_mut().all(|player| player.finish() == Some(0)));
        room.kill();
        (room, _) = serve(&server, "");
    }

    let standings = server.run("standings --json", "").json();
    assert_eq!(standings["rounds"], 3);
    for (pupil, name) in pupils.iter().zip(["Asha", "Asha 2", "=1+1", "Dev"]) {
        let (mut won, mut drawn, mut opponents) = (0, 0, Vec::new());
        for game in pupil.games() {
            let seat = usize::from(game["players"][1] == name);
            won += u32::from(game["winners"] == json!([seat]));
            drawn += u32::from(game["result"] == "draw");
            opponents.push(game["players"][1 - seat].to_string());
        }
        opponents.sort();
        opponents.dedup();
        assert_eq!(opponents.len(), 3);
        let row = standings["standings"]
            .as_array()
            .unwrap()
            .iter()
            .find(|row| row["name"] == name)
            .unwrap();
        let expected = json!({"place": row["place"], "name": name, "points": 2 * won + drawn, "won": won, "drawn": drawn, "lost": 3 - won - drawn, "byes": 0});
        assert_eq!(*row, expected);
    }
    let csv = server.run("standings --csv", "").ok().out;
    assert!(
        csv.starts_with("place,name,points,won,drawn,lost,byes,tie_break\n")
            && csv.contains(",'=1+1,"),
        "{csv}"
    );

    room.send("save 2");
    room.wait_for("Saved 2 games");
    assert_eq!(
        server.run("show --json home/tournament-1/round-2/game-003.dots", "").json()["turn"],
        Value::Null
    );
    room.send("new");
    room.wait_for("tournament 2");
    assert_eq!(server.run("standings --json", "").json(), json!({"rounds": 0, "standings": []}));
    assert_eq!(server.run("standings --json --tournament 1", "").json(), standings);
    server.run("standings --tournament 3", "").fails(1, "no tournament 3");
}

#[test]
fn the_keeper_renames_gives_a_bye_and_decides_a_game_and_a_clock_ends_the_next() {
    let (server, pupils) = (Sandbox::new(), [(); 3].map(|()| Sandbox::new()));
    let (mut room, address) = serve(&server, "");
    let names = pupils.iter().zip(["Go to bed", "Bikash", "Chandra"]);
    let mut players: Vec<Process> =
        names.map(|(pupil, name)| waiting(pupil, &address, name, Vec::new())).collect();
    for (command, answer) in [
        ("rename go to bed to Asha", "#1 Asha: here"),
        ("round 3x2 off", "Round 1: 1 game on 3×2, no timer."),
    ] {
        room.send(command);
        room.wait_for(answer);
    }
    let bye = room.wait_for("has a bye");
    let names = ["Asha", "Bikash", "Chandra"];
    // The one with the bye goes on waiting.
    let mut playing: Vec<_> =
        players.iter_mut().zip(names).filter(|(_, name)| !bye.contains(name)).collect();
    for (player, _) in &mut playing {
        player.wait_for("Players:");
    }
    room.send("result 1 draw");
    for (player, _) in &mut playing {
        assert_eq!(player.wait_for("Game over"), "Game over: A draw, by the keeper's decision.");
        assert_eq!(player.finish(), Some(0));
    }
    room.send("standings");
    room.wait_for("2           0-0-0     1");
    assert_eq!(column(&server.run("standings --json", "").json(), "points"), [2, 1, 1]);

    room.send("out #3");
    room.wait_for("Chandra: sitting out");
    let (late, later) = (Sandbox::new(), Sandbox::new());
    for name in ["Asha", "Bikash"] {
        room.send(&format!("remove {name}"));
        room.wait_for("removed");
    }
    let mut idle = [&late, &later].map(|pupil| waiting(pupil, &address, "Late", Vec::new()));
    room.send("round 0.02+0");
    idle[0].wait_for("wins on time");
    assert_eq!(late.games()[0]["out_of_time"], json!([0]));
    room.wait_for("Every game has its result");
}

#[test]
fn a_clock_runs_at_one_keyboard_and_is_not_offered_with_a_timer() {
    let dots = Sandbox::new();
    let mut game = start(&dots, "play --plain --players hard,Asha --clock 0.02+0");
    assert_eq!(game.wait_for("Game over"), "Game over: Hard wins on time.");
    game.finish();
    let shown = &dots.games()[0];
    assert_eq!((&shown["out_of_time"], &shown["resigned"]), (&json!([1]), &json!([])));
    dots.run("play --plain --clock 5+3 --timer 5", "").fails(2, "cannot be used with");
    dots.run("play --plain --clock 5", "").fails(2, "like 5+3");

    dots.run("play --plain --players Asha,Bikash --clock 1+100", "a1-b1\nb1-c1\n").ok();
    assert!(dots.run("resume --plain", "").ok().out.contains("Your clock has 2:"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_that_ends_on_a_full_disk_is_stored_once_there_is_room_and_sigterm_closes_cleanly() {
    use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};
    let (server, pupils) = (Sandbox::new(), [(); 2].map(|()| Sandbox::new()));
    let mut command = std::process::Command::new("sh");
    let script = format!("trap '' XFSZ && exec \"$0\" {} 2>&1", crate::room::SERVE);
    command.args(["-c", &script, crate::sandbox::DOTS]).envs(server.environment());
    let mut room = Process::start(command, Vec::new());
    let address = room.wait_for("Serving at").trim_start_matches("Serving at ").to_owned();
    let pid = Pid::from_child(&room.child);
    let limit_files =
        |current| prlimit(Some(pid), Resource::Fsize, Rlimit { current, maximum: None }).unwrap();

    let mut players = pupils.each_ref().map(|pupil| waiting(pupil, &address, "Asha", Vec::new()));
    room.send("round 2 off");
    players.iter_mut().for_each(|player| drop(player.wait_for("Players:")));
    limit_files(Some(0));
    players.iter().for_each(|player| player.send("resign"));
    room.wait_for("dots: not saved");
    players[0].wait_for("Game over");
    assert_eq!(column(&server.run("standings --json", "").json(), "won"), [0, 0]);

    limit_files(None);
    kill_process(pid, Signal::TERM).unwrap();
    assert_eq!(room.finish(), Some(0));
    assert_eq!(column(&server.run("standings --json", "").json(), "won"), [1, 0]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_room_opens_on_a_full_disk_with_what_it_had_and_says_that_it_cannot_save() {
    let server = Sandbox::new();
    server.write("home/room/room.json", include_str!("../data/room-1.json"));
    server.run(crate::room::SERVE, "quit\n").ok();
    let mut command = std::process::Command::new("sh");
    let script = format!("trap '' XFSZ && ulimit -f 0 && exec \"$0\" {} 2>&1", crate::room::SERVE);
    command.args(["-c", &script, crate::sandbox::DOTS]).envs(server.environment());
    let mut room = Process::start(command, Vec::new());
    room.wait_for("dots: not saved");
    room.send("standings");
    room.wait_for("2-1-0");
    room.send("quit");
    room.wait_for("NOT saved");
    assert_eq!(room.finish(), Some(1));
}
