//! A keeper's screen and the terminals that visit its room, over loopback.

use std::time::Instant;

use super::network::knock;
use super::*;

/// The keeper's screen looks for news by a timer, which other tests leave unheard.
fn until_it_shows<'a>(test: &'a mut TestApp, text: &str) -> &'a mut TestApp {
    let end = Instant::now() + PATIENCE;
    while !test.text().contains(text) && Instant::now() < end {
        let due = test.app.deadline().unwrap_or(end);
        let _ = test.woken.recv_timeout(due.saturating_duration_since(Instant::now()));
        test.app.advance();
    }
    test.shows(text)
}

fn room() -> (TestApp, String) {
    let mut keeper = TestApp::menu();
    let text = keeper.open_row("Open a room").shows("0 here").says("Anyone who can reach").text();
    let address = text.split_whitespace().find(|word| word.starts_with("127.")).unwrap().to_owned();
    (keeper, address)
}

fn visitor(address: &str, name: &str) -> TestApp {
    let mut visitor = knock(address, name);
    visitor.wait_for("You are in");
    visitor
}

#[test]
fn the_keeper_runs_two_rounds_corrects_a_result_and_ends_with_a_podium() {
    let (mut keeper, address) = room();
    keeper.press("p").says("A round needs two people");
    let [mut asha, mut other] = ["Asha", "Asha"].map(|name| visitor(&address, name));
    other.says("so you are Asha 2");
    until_it_shows(&mut keeper, "2 here").press("↓\nBikash\n").shows("Bikash");
    keeper.press("p←").says("Pair 2 people for round 1 on 3×3, 5 min, and 3 s a turn?").press("\n");
    asha.wait_for("Bikash").wait_for("5:00");
    other.wait_for("boxes left");
    keeper.shows("1 game is still going").press("m");
    other.wait_for("Chat is off in this room");

    keeper.press("\n").wait_for("1 watching, you included").press("⎋").shows("Round 1");
    asha.press("xy").wait_for("Bikash wins");
    until_it_shows(&mut keeper, "Bikash beat Asha").press("p\n");
    // The new round takes them from the game that has ended.
    while asha.text().contains("Game over") {
        asha.take_news();
    }
    asha.wait_for("boxes left");
    keeper.press("e").says("Not every game is over");
    keeper.press("r←←").says("drew with").says("That ends the game").press("\n");
    asha.wait_for("A draw, by the keeper's decision");
    keeper.press("e").shows("1st").shows("3 points").press("w").says("Saved 1 game in");
    asha.wait_for("1st").says("Your place: 2 of 2, with 1 point");
    asha.press("→").shows("Round 1: Bikash beat Asha");
    keeper.press("ty").says("This is tournament 2").press("xy").shows("removed");
    asha.wait_for("has taken you out");
}

#[test]
fn two_who_wait_are_paired_and_one_who_opens_a_table_is_in_charge_until_they_leave() {
    let (_keeper, address) = room();
    let [mut asha, mut bikash] = ["Asha", "Bikash"].map(|name| visitor(&address, name));
    asha.press("↓\n").wait_for("Send them the table's link");
    let text = text_of(&asha.picture(120, 30));
    let link = text.split_whitespace().find(|word| word.starts_with("http://")).unwrap();
    let mut chandra = knock(link, "Chandra");
    chandra.wait_for("Lobby");
    asha.wait_for("Chandra").press("s←\n").wait_for("Lobby · 3×3").press("q");
    chandra.wait_for("You are now in charge").shows("s change");

    asha.wait_for("Play whoever is waiting").press("↑\n");
    bikash.wait_for("someone is").press("\n");
    asha.wait_for("16 boxes left").shows("Bikash");
    bikash.wait_for("16 boxes left").shows("Asha");
}

#[test]
fn a_terminal_that_came_by_a_friends_link_is_paired_too() {
    let (mut keeper, address) = room();
    let mut asha = visitor(&address, "Asha");
    asha.press("↓\n").wait_for("Send them the table's link");
    let text = text_of(&asha.picture(120, 30));
    let link = text.split_whitespace().find(|word| word.starts_with("http://")).unwrap();
    let mut chandra = knock(link, "Chandra");
    chandra.wait_for("Lobby");
    until_it_shows(&mut keeper, "2 here").press("p\n");
    chandra.wait_for("16 boxes left").shows("Asha").shows("5:00");
}
