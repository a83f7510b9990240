mod analyses;
mod config;
mod history;
mod migration;
mod network;
mod room;

use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

use super::files::{atomic, toml_file};

use super::*;
use crate::present::score_list;
use crate::table::fixtures::{played, record};
use crate::table::{GameId, Origin, Record, Who};

const RECORD_V1: &str = include_str!("../../../tests/data/record-v1.dots");
const SETTINGS_V1: &str = include_str!("../../../tests/data/settings-v1.toml");

fn home() -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path().join("home"));
    (folder, home)
}

fn read(bytes: &[u8]) -> Result<Record, String> {
    let parsed = read_record_from(bytes, Path::new("game"));
    parsed.map(|parsed| parsed.record).map_err(|error| error.problem.to_string())
}

#[test]
fn a_format_1_record_opens_whole_and_is_written_in_format_2() {
    let record = read(RECORD_V1.as_bytes()).unwrap();
    assert_eq!(score_list(&record), "आशा: 1, Hard: 1, Bikash #1: 2");
    assert_eq!(record_text(&record, &[]), RECORD_V1.replace("record 1", "record 3"));
}

#[test]
fn any_name_survives_being_saved() {
    for name in ["\"quoted\"", "back\\\"slash # x", "a;", "size: 3", "(x)", "dots record 2", "'"] {
        let record = record("3x3", &format!("{name},hard"), "a1-b1");
        assert_eq!(read(record_text(&record, &[]).as_bytes()), Ok(record));
    }
}

#[test]
fn a_record_saved_on_windows_reads_the_same() {
    let windows = format!("\u{feff}{}", RECORD_V1.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16, RECORD_V1.replace('\n', "\r").as_bytes()] {
        assert_eq!(read(bytes), read(RECORD_V1.as_bytes()));
    }
}

#[test]
fn a_list_typed_by_hand_reads_the_same_as_a_clean_one() {
    let clean = read(b"3x2 a1-b1 c2-c3 b1-b2").unwrap();
    assert_eq!((clean.len(), clean.game().grid().to_string()), (3, "3x2".to_owned()));
    for text in [
        "3 X 2\n1. A1 - B1\n2. c3c2 # good\n3.b1–b2\n",
        "Friday's game\n\n3×2;a1-b1;c2-c3;b1-b2;;",
        "2 friends, 1 page\n3x2\ta1-b1\u{a0}c2 c3,\nb1-b2.",
        "5x5 was too big\nSize: 3 x2\n1) a1-b1 2) c2-c3 3) b1-b2",
        "\"3x2\",\n1,\"a1-b1\"\n2,\"c2-c3\"\n3,\"b1-b2\"",
        "2\n3x2\n1\na1-b1\n2\nc2-c3\n3\nb1-b2",
        "3x2\n3x2 a1-b1 c2-c3 b1-b2",
        "2026\n3x2\n1. a1-b1 c2-c3\n2. b1-b2",
    ] {
        assert_eq!(read(text.as_bytes()).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn damage_is_reported_with_its_row_and_cause() {
    for (text, expected) in [
        ("3x3\na1-b1\n\na1-b1", "row 4: a1-b1 is already drawn"),
        ("3x3\na1-b1 d1-e1", "row 2: d1-e1 is off the 3x3 page"),
        ("3x3\na1-b2\nb1-c1", "row 2: \"a1-b2\" is not a line: diagonals"),
        ("3x3 oops a1-b1\nb1-c1", "row 1: \"oops\" is not a line"),
        ("5 3 a1-b1", "row 1: \"3\" is not a line"),
        ("# hello\n9x9 a1-b1", "row 2: \"9x9\" is not a size"),
        ("5x5\n2\na1-b1 b1-c1", "row 2: \"2\" could be the size, and so could \"5x5\""),
        ("5x5\n2 a1-b1", "row 2: \"2\" could be the size"),
        ("5x5 final\n2\na1-b1", "row 2: \"2\" could be the size"),
        ("5\n2\na1-b1", "row 2: \"2\" could be the size"),
        ("5x5\n\n3x3\na1-b1", "row 3: \"3x3\" could be the size"),
        ("1. a1-b1", "row 1: no size"),
        ("", "row 1: this is not a game"),
        (&RECORD_V1.replace("record 1", "record 4"), "row 1: the record is in format 4"),
        (&RECORD_V1.replace("green", "red"), "row 7: two players have red ink"),
        (&RECORD_V1.replace("hard", "hardest"), "row 7: \"hardest\" is not one of"),
        (&RECORD_V1.replace("seed", "sed"), "row 4: \"sed\" is not one of"),
        (&RECORD_V1.replace("size: 2x2\n", ""), "row 9: a row like \"size: 4x4\""),
    ] {
        let message = read(text.as_bytes()).unwrap_err();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_stray_byte_is_harmless_in_a_title_or_comment_and_named_in_a_size_or_line() {
    assert_eq!(read(b"2026 \x96 caf\xe9\n3x2 a1-b1 # Ren\xe9"), read(b"3x2 a1-b1"));
    for (bytes, row) in [
        (&b"3\xd72 a1-b1"[..], 1),
        (b"Friday\n5\xd75\n2\na1-b1", 2),
        (b"Friday\n3x2\xa0a1-b1", 2),
        (b"3x2\nb1-b2\na1\x96b1", 3),
        (b"dots record 1\nsize: 3\xd72", 2),
        (b"3\0x\x002\0", 1),
    ] {
        let expected = "this row has a byte that is not UTF-8 text: save the file as UTF-8";
        assert_eq!(read(bytes), Err(format!("row {row}: {expected}")));
    }
}

#[test]
fn endless_input_is_refused_at_one_mebibyte() {
    let error = read_record_from(io::repeat(b' '), Path::new("endless")).unwrap_err();
    assert!(matches!(error.problem, Problem::TooLarge));
}

#[test]
fn a_game_is_open_in_one_place_at_a_time() {
    let (_folder, home) = home();
    let game = played("3x3", "Asha,hard", 5, 1);
    let mut saver = Saver::new(&home, &game, Who::Keyboard);
    saver.save(&game, None).unwrap();
    let path = saved_games(&home).next().unwrap().unwrap().path;
    assert!(matches!(Saver::resume(&home, &path).unwrap_err().problem, Problem::InUse));
    assert_eq!(saver.close(&game, false).as_ref(), Some(&path));
    assert_eq!(Saver::resume(&home, &path).unwrap().1, game);
}

#[test]
fn resuming_an_old_copy_keeps_the_longer_game_and_the_copys_comments() {
    let (folder, home) = home();
    let game = played("3x3", "Asha,hard", 8, 1);
    Saver::new(&home, &game, Who::Keyboard).save(&game, None).unwrap();
    let copy = folder.path().join("copy.dots");
    fs::write(&copy, record_text(&game.rewound(2), &[]) + "# what if?").unwrap();

    let (mut saver, mut branch) = Saver::resume(&home, &copy).unwrap();
    for line in branch.game().position().open_lines().iter().take(2) {
        branch.draw(line, Origin::Player).unwrap();
        saver.save(&branch, None).unwrap();
    }
    let mut lengths: Vec<usize> =
        saved_games(&home).map(|game| game.unwrap().record.len()).collect();
    lengths.sort_unstable();
    assert_eq!(lengths, [4, 8]);
    let updated = parse_record(&fs::read_to_string(&copy).unwrap()).unwrap();
    assert_eq!((updated.record.len(), updated.comments), (4, vec!["what if?".to_owned()]));
}

#[test]
fn an_extra_copy_overwrites_only_its_own_game() {
    let (folder, home) = home();
    let game = played("3x3", "Asha,hard", 5, 1);
    let mut other = game.clone();
    other.id = GameId(2);
    let copy = folder.path().join("copy");
    let mut saver = Saver::new(&home, &game, Who::Keyboard);
    for foreign in [
        "shopping list",
        "3x3",
        &record_text(&other, &[]),
        &record_text(&played("3x3", "Asha,hard", 6, 1), &[]),
    ] {
        fs::write(&copy, foreign).unwrap();
        assert!(matches!(saver.copy_to(&copy, &game).unwrap_err().problem, Problem::NotOurs));
    }
    fs::write(&copy, record_text(&game.rewound(1), &[])).unwrap();
    saver.copy_to(&copy, &game).unwrap();
    saver.save(&game, None).unwrap();
    saver.save(&other, None).unwrap();
    assert_eq!(read_record(&copy).unwrap().record, game);
}

#[test]
fn format_1_settings_open_whole() {
    let settings: Settings = toml_file::parse(SETTINGS_V1).unwrap();
    assert_eq!((settings.theme, settings.pace), (Theme::Night, Pace::Fast));
    assert!(settings.colour_blind_inks && settings.confirm_lines);
    assert_eq!((settings.strokes, settings.motion), (Strokes::Solid, true));
    let setup = settings.setup();
    let names: Vec<String> = setup.players().iter().map(|player| player.name.to_string()).collect();
    assert_eq!((setup.grid.to_string(), setup.first, setup.quick), ("5x5".to_owned(), 1, true));
    assert_eq!(names, ["आशा", "Hard"]);
}

#[test]
fn damaged_settings_are_reported_and_left_as_they_are() {
    let (_folder, home) = home();
    for (good, bad, expected) in [
        ("\"fast\"", "\"warp\"", "row 4: unknown variant `warp`"),
        ("\"fast\"", "instant", "row 4: text needs straight quotes: write pace = \"instant\""),
        ("\"fast\"", "“fast” # x", "row 4: text needs straight quotes: write pace = \"fast\""),
        ("\"5x5\"", "5x5", "row 8: text needs straight quotes: write size = \"5x5\""),
        ("\"fast\"", "[fast]", "row 4: each word in the list for pace needs straight quotes"),
        ("quick = true", "quick = Yes", "row 9: Yes is not a value: write quick = true"),
        ("pace =", "pace\u{a0}=", "row 4: this row has a no-break space"),
        ("5x5", "9x9", "row 8: \"9x9\" is not a size"),
        ("version = 1", "version = 2", "it is in format 2, which is newer"),
        ("starts = 2", "starts = 3", "row 7: last-game has no seat 3"),
    ] {
        let text = SETTINGS_V1.replace(good, bad);
        atomic::replace(&home.settings(), &text, atomic::Readers::Anyone).unwrap();
        let error =
            Settings::default().change(&home, |settings| settings.pace = Pace::Slow).unwrap_err();
        assert!(error.problem.to_string().starts_with(expected), "{error}");
        assert_eq!(fs::read_to_string(home.settings()).unwrap(), text);
    }
}

#[test]
fn two_copies_keep_each_others_settings() {
    let (_folder, home) = home();
    Settings::default().change(&home, |settings| settings.theme = Theme::Night).unwrap();
    Settings::default().change(&home, |settings| settings.pace = Pace::Slow).unwrap();
    let stored = Settings::load(&home).unwrap().value;
    assert_eq!((stored.theme, stored.pace), (Theme::Night, Pace::Slow));
}

#[test]
fn a_game_that_is_resigned_before_its_first_line_is_kept() {
    let ((_folder, home), mut game) = (home(), record("3x3", "Asha,hard", ""));
    let mut saver = Saver::new(&home, &game, Who::Keyboard);
    game.forfeit(game.turn().unwrap(), crate::table::Forfeit::Resigned);
    saver.save(&game, None).unwrap();
    assert_eq!(read(&fs::read(saver.close(&game, false).unwrap()).unwrap()), Ok(game));
}

#[test]
fn a_last_save_that_failed_is_tried_again_on_closing() {
    let (_folder, home) = home();
    let (earlier, game) =
        (record("3x3", "Asha,hard", "a1-b1"), record("3x3", "Asha,hard", "a1-b1 b1-c1"));
    let mut saver = Saver::new(&home, &earlier, Who::Keyboard);
    saver.save(&earlier, None).unwrap();
    // Nothing can be renamed over a folder, as on Windows nothing can over some open files.
    let path = saver.path().to_owned();
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    assert!(saver.save(&game, None).is_err());
    fs::remove_dir(&path).unwrap();
    assert_eq!(saver.close(&game, false), Some(path.clone()));
    assert_eq!(read(&fs::read(path).unwrap()), Ok(game));
    assert_eq!(fs::read_dir(home.games()).unwrap().count(), 1);
}

#[test]
fn format_3_says_who_ran_out_of_time_who_was_absent_and_what_the_keeper_ruled() {
    let text = include_str!("../../../tests/data/record-v3.dots");
    let record = read(text.as_bytes()).unwrap();
    let causes: Vec<_> = record.resignations().iter().map(|made| made.cause.keyword()).collect();
    assert_eq!(
        (causes, record.outcome()),
        (vec!["timeout", "absent"], Some(crate::engine::Outcome::Draw))
    );
    assert_eq!(record_text(&record, &[]), text);
}
