//! A host's screen and its guests' screens, joined over loopback.

use insta::assert_snapshot;

use super::*;
use crate::net::HostKey;
use crate::store::host_secret;
use crate::tui::context::TerminalRequest;

/// A host in the lobby of a 3×3 table, and its address. `keys` start from the list's last row.
pub fn host(keys: &str) -> (TestApp, String) {
    hosted(TestApp::menu(), keys)
}

pub fn hosted(mut host: TestApp, keys: &str) -> (TestApp, String) {
    host.open_row("Host")
        .shows("What should the others call you?")
        .press("\n←↑")
        .press(keys)
        .press("\n")
        .wait_for("127.0.0.");
    let address =
        host.text().split_whitespace().find(|word| word.starts_with("127.")).unwrap().to_owned();
    (host, address)
}

pub fn knock(address: &str, name: &str) -> TestApp {
    let mut guest = TestApp::with(None, ColourDepth::True, |_, settings| settings.bell = true);
    guest
        .open_row("Join")
        .press(&format!("{address}\n"))
        .shows("What should the others call you?")
        .press(&format!("{name}\n"));
    guest
}

/// A host and a guest on 3×3. The host has drawn b2-c2.
pub fn table() -> (TestApp, TestApp) {
    let (mut host, address) = host("");
    let mut guest = knock(&address, "Bikash");
    host.wait_for("Bikash").press("\n\n");
    guest.wait_for("Your turn");
    (host, guest)
}

#[test]
fn a_table_from_lobby_to_first_lines_with_chat_a_bell_and_a_spectator() {
    let (mut host, address) = host("");
    let mut guest = knock(&address, "Bikash");
    guest.wait_for("You are in").press("m<b>नमस्ते\n");
    assert_eq!(
        Settings::load(guest.app.context.home().unwrap())
            .unwrap()
            .value
            .guest_name()
            .unwrap()
            .as_str(),
        "Bikash"
    );
    // The port, and so the QR code, differ from run to run.
    let lobby = host.wait_for("Bikash: <b>नमस्ते").text().replace(&address, "ADDRESS");
    let lobby = lobby.replace(&format!("-p {}", address.rsplit(':').next().unwrap()), "-p PORT");
    let rows: Vec<&str> = lobby.lines().map(|row| row.trim_end_matches([' ', '▄'])).collect();
    assert_snapshot!("lobby", rows.join("\n"));

    host.press("\n").shows("Your turn").press("\n");
    guest
        .wait_for("Your turn")
        .press("u")
        .shows("There is nothing to undo")
        .press("i")
        .shows("The coach is off");
    assert!(guest.app.context.terminal_requests.contains(&TerminalRequest::Ring));
    let mut late = knock(&address, "Chandra");
    late.wait_for("The table is full")
        .press("\n")
        .wait_for("1 watching, you included")
        .shows("b2-c2");
    assert_snapshot!("guest", guest.wait_for("1 watching").text());

    host.press("p");
    guest.wait_for("has paused");
    host.press("q").shows("Close the table for everyone?").press("q");
    late.wait_for("The host has closed the table");
}

#[test]
fn the_host_covers_for_a_guest_who_has_left_and_the_guest_comes_back_by_continue() {
    let (mut host, address) = host("");
    let mut guest = knock(&address, "Bikash");
    host.wait_for("Bikash").press("\n\n");
    guest.wait_for("Your turn").press("q").shows("Your seat is kept").press("q");
    host.wait_for("Bikash has left · You can let the computer play: press @")
        .press("@")
        .shows("a computer plays")
        .press("a⎋")
        .wait_for("Your turn");
    guest.open_row("Continue").wait_for("Asha to draw").shows("away");
    host.wait_for("Bikash is back");
}

#[test]
fn a_private_table_asks_for_its_code_and_its_timer_shows_to_everyone() {
    let (mut host, address) = host("↑↑→→→→→→↓\nmomo\n");
    host.shows("with the code momo").shows("120 s a line");
    let mut guest = knock(&address, "Bikash");
    guest
        .wait_for("What is its code?")
        .press("dal\n")
        .wait_for("wrong code")
        .press("Momo\n")
        .wait_for("You are in");
    host.wait_for("Bikash").press("\n").shows(" s   A  Your turn");
    guest.wait_for(" s   A  Asha to draw");
    knock(&format!("http://{address}/#momo"), "Chandra").wait_for("The table is full");
}

#[test]
fn a_key_copies_the_link_and_the_lobby_says_how_to_select_it() {
    let (mut host, address) = host("↑\nmomo\n");
    host.shows("Hold Shift to select").shows("c copy link").press("c").shows("Copied");
    let key = HostKey::new(host_secret(host.app.context.home().unwrap()).unwrap());
    let link = format!("http://{address}/#momo,key={}", key.fingerprint());
    assert_eq!(host.app.context.terminal_requests, [TerminalRequest::Copy(link)]);
}

#[test]
fn a_name_is_asked_for_once_and_an_address_is_offered_again() {
    let mut host = TestApp::menu();
    host.press("hMaya\n").shows("Maya").press("⎋h").shows("Open the table").shows("Maya");
    let (_host, address) = self::host("");
    let mut guest = knock(&address, "Bikash");
    guest.wait_for("You are in").press("qi").says(&format!("Joined before {address}"));
    guest
        .press("↓↓Dawa\n")
        .says("Your name Dawa")
        .press("↑\n")
        .wait_for("You are in")
        .shows("Dawa");
}

#[test]
fn nobody_is_away_from_a_page_that_is_looked_back_at() {
    let (mut host, mut guest) = table();
    host.press(":a1-b1\n");
    guest.wait_for("Your turn").press(",").shows("After line 0");
    assert!(!text_of(&guest.picture(80, 24)).contains("away"));
}
