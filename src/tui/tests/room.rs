//! A keeper's screen and the terminals that visit its room, over loopback.

use std::time::Instant;

use super::network::knock;
use super::*;

/// A room's screens look for news by a timer, which other tests leave unheard.
fn until_it_shows<'a>(test: &'a mut TestApp, text: &str) -> &'a mut TestApp {
    let end = Instant::now() + PATIENCE;
    while !test.text().contains(text) && Instant::now() < end {
        let due = test.app.deadline().unwrap_or(end);
        let _ = test.woken.recv_timeout(due.saturating_duration_since(Instant::now()));
        test.app.advance();
    }
    test.shows(text)
}

/// Until a visit has been answered, it could reach the room after a later one.
fn until_answered(visitor: &mut TestApp) -> &mut TestApp {
    while visitor.app.deadline().is_none() {
        visitor.take_news();
    }
    visitor
}

fn room() -> (TestApp, String) {
    let mut keeper = TestApp::menu();
    let text = keeper.open_row("Open a room").shows("None yet").text();
    let address = text.split_whitespace().find(|word| word.starts_with("127.")).unwrap().to_owned();
    (keeper, address)
}

/// A visitor asks for news every second, and at once when it starts or stops waiting.
fn visitor(address: &str, name: &str) -> TestApp {
    let mut visitor = knock(address, name);
    until_answered(visitor.wait_for("Play whoever is waiting"));
    visitor
}

#[test]
fn the_keeper_pairs_a_round_watches_it_turns_chat_off_and_sees_the_standings() {
    let (mut keeper, address) = room();
    keeper.press("p").says("Nobody is free to pair");
    let [mut asha, mut bikash] = ["Asha", "Bikash"].map(|name| visitor(&address, name));
    until_it_shows(&mut keeper, "2 free to play")
        .press("p←")
        .says("Pair all 2 for a round on 3×3?")
        .press("\n");
    asha.press("\n").wait_for("You are in");
    bikash.press("\n").wait_for("Asha to draw");
    until_it_shows(&mut keeper, "3×3 · Asha: 0, Bikash: 0").press("m").shows("chat is off");
    bikash.wait_for("Chat is off in this room");

    keeper.press("\n").wait_for("1 watching, you included");
    asha.wait_for("Your turn").press("xy");
    keeper.wait_for("Bikash wins").press("⎋").press("s");
    until_it_shows(&mut keeper, "1. 1-0-0    Bikash")
        .shows("2. 0-0-1    Asha")
        .press("xy")
        .shows("None yet");
    keeper.press("sx").says("Close this table for good?").press("y").shows("None yet");
    asha.wait_for("closed the table");
}

#[test]
fn two_who_wait_are_paired_and_one_who_opens_a_table_is_in_charge_until_they_leave() {
    let (_keeper, address) = room();
    let [mut asha, mut bikash] = ["Asha", "Bikash"].map(|name| visitor(&address, name));
    asha.press("↓\n").wait_for("Send them the table's link");
    let text = text_of(&asha.picture(120, 30));
    let link = text.split_whitespace().find(|word| word.starts_with("http://")).unwrap();
    let mut chandra = knock(link, "Chandra");
    chandra.wait_for("You are in");
    asha.wait_for("Chandra").press("s←\n").wait_for("Lobby · 3×3").press("q");
    chandra.wait_for("You are now in charge").shows("s change");

    until_answered(asha.wait_for("Play whoever is waiting")).press("↑\n");
    until_it_shows(&mut bikash, "someone is").press("\n").wait_for("You are in");
    until_it_shows(&mut asha, "Bikash to draw");
}
