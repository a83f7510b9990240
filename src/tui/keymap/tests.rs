use std::fmt::Write;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::bindings::SECTIONS;
use super::*;
use crate::store::Settings;

fn key(name: &str) -> Key {
    name.parse().unwrap()
}

/// The keymap for a `[keys]` table, and its errors in words.
fn rebound(rows: &str) -> (Keymap, Vec<String>) {
    let settings: Settings = toml::from_str(&format!("[keys]\n{rows}")).unwrap();
    let (keymap, errors) = Keymap::with_choices(&settings.chosen_keys());
    (keymap, errors.iter().map(ToString::to_string).collect())
}

#[test]
fn a_key_means_one_thing_in_each_place_and_no_action_on_a_board_has_a_column_letter() {
    let keymap = Keymap::default();
    for entry in &keymap.entries {
        for other in &keymap.entries {
            let names = (entry.binding.name, other.binding.name);
            assert_eq!(entry.key_shared_with(other), None, "{names:?}");
        }
        let same_name = bindings::all().filter(|other| other.name == entry.binding.name);
        assert_eq!(same_name.count(), 1);
    }
    for letter in COLUMN_LETTERS {
        let typed = Command::Edit(InputRequest::InsertChar(letter));
        assert_eq!(keymap.command(key(&letter.to_string()), Place::Board), Some(typed));
    }
}

#[test]
fn shift_caps_lock_and_alt_gr_make_no_difference() {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    for (letter, modifiers, command) in [
        ('H', KeyModifiers::NONE, Command::Left),
        ('L', KeyModifiers::SHIFT, Command::Right),
        ('@', alt_gr, Command::Seats),
        ('?', alt_gr | KeyModifiers::SHIFT, Command::Help),
    ] {
        let pressed = KeyEvent::new(KeyCode::Char(letter), modifiers).into();
        assert_eq!(Keymap::default().command(pressed, Place::Board), Some(command));
    }
}

#[test]
fn keys_can_be_replaced_swapped_added_and_taken_away() {
    let (keymap, errors) =
        rebound("undo = 'i'\nhint = 'U'\nup = 8\npicture = ['Ctrl-P', 'ö']\nresign = ''");
    assert_eq!(errors, [""; 0]);
    for (name, command) in [
        ("i", Some(Command::Undo)),
        ("u", Some(Command::Hint)),
        ("8", Some(Command::Up)),
        ("up", Some(Command::Up)),
        ("k", None),
        ("ctrl-p", Some(Command::Picture)),
        ("Ö", Some(Command::Picture)),
        ("x", None),
    ] {
        assert_eq!(keymap.command(key(name), Place::Board), command, "{name}");
    }
}

#[test]
fn a_choice_that_cannot_be_followed_is_named_and_costs_no_other() {
    for (row, message) in [
        ("hint = 'u'", "hint keeps its usual key, since u is the key for undo"),
        ("hint = 'enter'", "hint keeps its usual key, since Enter is the key for enter"),
        ("hint = 'ctrl-c'", "hint keeps its usual key, since Ctrl-C is the key for quit"),
        ("hint = 'c'", "hint keeps its usual key, since c begins a typed line"),
        ("hint = 'banana'", "\"banana\" is not a key"),
        ("hint = true", "\"true\" is not a key"),
        ("hint = 'ctrl-m'", "\"ctrl-m\" is a key that terminals cannot tell from others"),
        ("hint = 'alt-i'", "\"alt-i\" is a key that terminals cannot tell from others"),
        ("hnit = 'f5'", "there is no action called \"hnit\"; the nearest is hint"),
        ("juggle = 'f5'", "there is no action called \"juggle\""),
        ("help = []", "help keeps its usual key, since it cannot do without one"),
        ("quit = 'f5'", "the key for quit cannot be changed"),
    ] {
        let (keymap, errors) = rebound(&format!("{row}\nchains = 'f2'"));
        assert!(errors.len() == 1 && errors[0].contains(message), "{errors:?}");
        assert_eq!(keymap.command(key("i"), Place::Board), Some(Command::Hint));
        assert_eq!(keymap.command(key("f2"), Place::Board), Some(Command::Chains));
    }
}

fn manual_tables() -> String {
    let mut text = String::new();
    for section in SECTIONS {
        writeln!(text, "\n### {}\n\n| Keys | Does | Action |\n| --- | --- | --- |", section.title)
            .unwrap();
        for binding in section.bindings {
            let entry = Entry::usual(binding);
            let keys = entry.fixed_key.iter().chain(&entry.keys).map(|key| format!("`{key}`"));
            let keys = keys.collect::<Vec<_>>().join(" ");
            let keys = if keys.is_empty() { "In the help" } else { &keys };
            let name = if binding.places.is_empty() {
                String::new()
            } else {
                format!("`{}`", binding.name)
            };
            writeln!(text, "| {keys} | {} | {name} |", binding.about).unwrap();
        }
    }
    text
}

#[test]
fn the_manual_has_the_keymaps_tables() {
    const MARK: &str =
        "<!-- The rest is written from the keymap by INSTA_UPDATE=always cargo test -->\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
    let manual = std::fs::read_to_string(path).unwrap();
    let (prose, tables) = manual.split_once(MARK).unwrap();
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        return std::fs::write(path, format!("{prose}{MARK}{}", manual_tables())).unwrap();
    }
    assert_eq!(tables, manual_tables());
}
