//! Notes of network games, tickets and the installation's key.

use std::path::PathBuf;

use super::*;
use crate::table::{Kind, Phase};

fn claim(home: &Home, host: &str, is_host_expected: bool) -> Result<Ticket, OtherHost> {
    let (name, host) = (&"Asha".parse().unwrap(), host.to_owned());
    Ticket::claim(
        home,
        Claim { table: 7, host, is_host_expected, name, any_name: true, token: None },
    )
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

/// A saved network game with these files beside it, each given by its folder, ending and text.
fn game_with(home: &Home, files: &[(PathBuf, &str, &str)]) -> PathBuf {
    let mut game = played("3x3", "Bikash,आशा", 5, 1);
    game.players_mut()[1].kind = Kind::Guest;
    let mut saver = Saver::new(home, &game, Who::Keyboard);
    saver.save(&game, None).unwrap();
    let path = saver.close(&game, false).unwrap();
    for (folder, ending, text) in files {
        let file = folder.join(path.file_name().unwrap()).with_extension(ending);
        atomic::replace(&file, text, atomic::Readers::Owner).unwrap();
    }
    path
}

#[test]
fn a_hosts_two_notes_of_format_1_become_one_of_format_2_with_nothing_lost() {
    let (_folder, home) = home();
    let files = [
        (home.notes(), "toml", include_str!("../../../tests/data/game-note-v1.toml")),
        (home.tables(), "toml", include_str!("../../../tests/data/host-note-v1.toml")),
    ];
    let path = game_with(&home, &files);
    let (mut saver, record) = Saver::resume(&home, &path).unwrap();
    let Some(ResumeInfo::Host(mut info)) = saver.resume_info().cloned() else { panic!("no table") };
    let image = info.image.clone().with_record(record.clone());
    assert_eq!((image.state.phase, &image.state.record), (Phase::Paused, &record));

    info.port += 1;
    saver.save(&record, Some(ResumeInfo::Host(info))).unwrap();
    let notes: Vec<_> = fs::read_dir(home.notes()).unwrap().flatten().collect();
    let expected = include_str!("../../../tests/data/game-note-v2-holders.json");
    assert_eq!(fs::read_to_string(notes[0].path()).unwrap(), expected);
    assert_eq!((notes.len(), fs::read_dir(home.tables()).unwrap().count()), (1, 0));
    let written = saver.resume_info().cloned();
    drop(saver);
    assert_eq!(Saver::resume(&home, &path).unwrap().0.resume_info(), written.as_ref());

    let earlier = include_str!("../../../tests/data/game-note-v2.json").replace("4747", "4748");
    fs::write(notes[0].path(), earlier).unwrap();
    assert_eq!(Saver::resume(&home, &path).unwrap().0.resume_info(), written.as_ref());
}

#[test]
fn a_guests_note_of_format_1_opens_whole() {
    for text in [
        include_str!("../../../tests/data/guest-note-v1.toml"),
        include_str!("../../../tests/data/guest-note-closed-v1.toml"),
    ] {
        let (_folder, home) = home();
        let path = game_with(&home, &[(home.tables(), "toml", text)]);
        let (saver, _) = Saver::resume(&home, &path).unwrap();
        let read = toml::Table::try_from(saver.resume_info().unwrap()).unwrap();
        let written: toml::Table = text.parse().unwrap();
        for (key, value) in written["guest"].as_table().unwrap() {
            assert!(key == "version" || read["guest"][key] == *value, "{key}");
        }
    }
}

#[test]
fn a_network_game_whose_note_is_damaged_says_so_and_can_be_played_on_here() {
    let (_folder, home) = home();
    let path = game_with(&home, &[(home.notes(), "json", "{")]);
    assert!(Saver::resume(&home, &path).unwrap_err().to_string().contains(".json"));
    assert_eq!(Saver::resume_without_table(&home, &path).unwrap().1.len(), 5);
}
