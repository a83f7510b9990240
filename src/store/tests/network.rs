//! Tickets and the installation's key.

use super::*;

fn claim(home: &Home, host: &str, is_host_expected: bool) -> Result<Ticket, OtherHost> {
    let (name, host) = (&"Asha".parse().unwrap(), host.to_owned());
    Ticket::claim(home, Claim { table: 7, host, is_host_expected, name, any_name: true })
}

fn token(home: &Home, host: &str, is_host_expected: bool) -> Result<u128, OtherHost> {
    claim(home, host, is_host_expected).map(|ticket| ticket.token())
}

#[test]
fn a_ticket_from_before_there_were_keys_keeps_its_seat_and_then_keeps_to_its_host() {
    let (_folder, home) = home();
    let path = home.tables().join("0000000000000007-1.ticket");
    let text = include_str!("../../../tests/data/ticket-v1.toml");
    atomic::replace(&path, text, atomic::Readers::Owner).unwrap();
    assert_eq!(token(&home, "first", false), Ok(u128::MAX));
    assert_eq!(token(&home, "second", false), Err(OtherHost));
    assert_ne!(token(&home, "second", true).unwrap(), u128::MAX);
    assert_eq!(token(&home, "first", false), Ok(u128::MAX));
}

#[test]
fn where_nothing_can_be_locked_a_second_guest_does_not_take_the_firsts_token() {
    let (_folder, home) = home();
    atomic::replace(&home.locks(), "not a folder", atomic::Readers::Anyone).unwrap();
    let first = claim(&home, "host", false).unwrap();
    assert_ne!(token(&home, "host", false), Ok(first.token()));
}

#[test]
fn deleting_a_game_deletes_its_ticket_and_no_other() {
    let (_folder, home) = home();
    let game = played("3x3", "Asha,Bikash", 5, 1);
    let mut saver = Saver::new(&home, &game, Who::Keyboard);
    saver.save(&game, None).unwrap();
    let path = saver.close(&game, false).unwrap();
    let [mut own, other] = [(); 2].map(|()| claim(&home, "host", false).unwrap());
    own.note_record(&path);
    let kept = other.token();
    drop((own, other));
    delete_game(&home, &path).unwrap();
    assert_eq!(fs::read_dir(home.tables()).unwrap().count(), 1);
    assert_eq!(token(&home, "host", false), Ok(kept));
}

#[test]
fn the_key_is_made_once_and_kept_private_and_a_damaged_one_is_not_replaced() {
    let (_folder, home) = home();
    assert_eq!(host_secret(&home).unwrap(), host_secret(&home).unwrap());
    #[cfg(unix)]
    assert_eq!(atomic::Readers::of(&home.host_key()), atomic::Readers::Owner);
    fs::write(home.host_key(), include_str!("../../../tests/data/key-v1.toml")).unwrap();
    assert_eq!(host_secret(&home).unwrap(), std::array::from_fn(|index| index as u8));
    fs::write(home.host_key(), "version = 1\nsecret = [1]").unwrap();
    assert!(host_secret(&home).unwrap_err().to_string().contains("key.toml"));
}
