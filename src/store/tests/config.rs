//! Settings and progress that other copies and other versions of `dots` also use.

use super::*;
use crate::ai::Level;
use crate::coach::{Category, Difficulty};
use crate::store::config::change_person;
use crate::table::Name;

fn write(path: &Path, contents: impl AsRef<[u8]>) {
    atomic::replace(path, contents, atomic::Readers::Anyone).unwrap();
}

fn solve_one(progress: &mut crate::coach::Progress) {
    *progress.puzzles_solved.entry("gentle".to_owned()).or_default() += 1;
}

#[test]
fn changes_made_at_the_same_moment_are_all_kept() {
    let (_folder, home) = home();
    std::thread::scope(|scope| {
        for _ in 0..5 {
            scope.spawn(|| {
                for _ in 0..21 {
                    change_progress(&home, solve_one).unwrap();
                    Settings::default().change(&home, |settings| settings.bell ^= true).unwrap();
                }
            });
        }
    });
    assert_eq!(load_progress(&home).unwrap().puzzles_solved["gentle"], 105);
    assert!(Settings::load(&home).unwrap().value.bell);
    assert_eq!(fs::read_dir(home.locks()).unwrap().count(), 0);
}

#[test]
fn a_newer_format_is_named_whatever_else_it_holds_and_is_left_alone() {
    let (_folder, home) = home();
    let text = "added = 1\ntheme = 7\nresults = 3\nversion = 3\n";
    write(&home.settings(), text);
    write(&home.progress(), text);
    for error in [
        Settings::load(&home).unwrap_err(),
        Settings::default().change(&home, |settings| settings.bell = true).unwrap_err(),
        load_progress(&home).unwrap_err(),
        change_progress(&home, solve_one).unwrap_err(),
    ] {
        assert!(matches!(error.problem, Problem::NewerFormat { found: 3, .. }), "{error}");
        assert_eq!(fs::read_to_string(error.path).unwrap(), text);
    }
}

#[test]
fn an_unknown_key_at_any_depth_is_a_warning_and_is_kept() {
    let (_folder, home) = home();
    let text = format!("sound = true\n{SETTINGS_V1}hat = \"red\"\n[sounds]\nwin = 3\n");
    write(&home.settings(), text);
    Settings::default().change(&home, |settings| settings.pace = Pace::Slow).unwrap();
    let Loaded { value, warning } = Settings::load(&home).unwrap();
    assert_eq!((value.theme, value.pace), (Theme::Night, Pace::Slow));
    let keys = r#""last-game.seats.hat" or "sound" or "sounds""#;
    assert!(warning.unwrap().to_string().contains(keys));

    write(&home.progress(), "streak = 4\n[results.hard]\nwon = 2\nresigned = 1\n");
    change_progress(&home, solve_one).unwrap();
    let stored: toml::Table = fs::read_to_string(home.progress()).unwrap().parse().unwrap();
    let hard = &stored["results"]["hard"];
    let kept =
        [&stored["streak"], &hard["won"], &hard["resigned"], &stored["puzzles-solved"]["gentle"]];
    assert_eq!(kept.map(|value| value.as_integer().unwrap()), [4, 2, 1, 1]);
}

#[test]
fn a_name_with_a_stray_byte_in_the_settings_is_a_warning_and_is_kept() {
    let (_folder, home) = home();
    write(&home.settings(), b"# caf\xe9\nguest-name = \"Ren\xe9\"\n");
    let warning = Settings::load(&home).unwrap().warning.unwrap().problem.to_string();
    assert!(warning.starts_with("row 2: a name has a byte that is not UTF-8"), "{warning}");
    Settings::default().change(&home, |settings| settings.bell = true).unwrap();
    let kept = b"# caf\xe9\nguest-name = \"Ren\xe9\"\nbell = true\n";
    assert_eq!(fs::read(home.settings()).unwrap(), kept);
}

#[test]
fn progress_with_no_name_goes_once_to_the_first_person_who_adds_to_it() {
    let (_folder, home) = home();
    let (asha, bikash) = ("Asha".parse().unwrap(), "Bikash".parse().unwrap());
    write(&home.progress(), include_str!("../../../tests/data/progress-v1.toml"));
    let earlier = |name: &Name| {
        let person = load_people(&home, name).unwrap().value.person(name.as_str());
        (
            person.results(None, Level::Hard, Category::Unaided).games(),
            person.solved(Difficulty::Gentle),
        )
    };
    assert_eq!(earlier(&asha), (7, 4));

    let game = played("4x4", "Asha,hard", usize::MAX, 1);
    Saver::new(&home, &game.rewound(0), Who::Keyboard).count_result(&game).unwrap();
    assert_eq!([earlier(&asha), earlier(&bikash)], [(7, 4), (0, 0)]);
    assert_eq!(load_people(&home, &bikash).unwrap().value.person("ASHA").games().len(), 1);
}

#[test]
fn numbered_levels_and_bots_are_read_and_written_back_the_same() {
    let text = include_str!("../../../tests/data/record-v2-seats.dots");
    assert_eq!(
        record_text(&read(text.as_bytes()).unwrap(), &[]),
        text.replace("record 2", "record 3")
    );
}

#[test]
fn settings_never_seat_a_bot() {
    let (_folder, home) = home();
    let with_bot = crate::table::fixtures::setup("4x4", "Asha,bot");
    Settings::default().change(&home, |settings| settings.remember(&with_bot)).unwrap();
    let text = fs::read_to_string(home.settings()).unwrap();
    assert!(!text.to_lowercase().contains("bot"), "{text}");
}

#[test]
fn a_change_to_the_settings_touches_only_its_own_value() {
    let (_folder, home) = home();
    let text = "# Mine\npace   =  'fast'  # for Asha\n\n# Dark\ntheme = 'night'\n\n[keys] # few\nundo = 'U'\n# End\n";
    write(&home.settings(), text);
    Settings::default().change(&home, |settings| settings.pace = Pace::Slow).unwrap();
    assert_eq!(fs::read_to_string(home.settings()).unwrap(), text.replace("'fast'", "\"slow\""));
}

#[test]
fn comments_outlast_the_values_that_they_were_beside_in_any_layout() {
    let seat = |name| {
        format!(
            "# note {name}\n[[last-game.seats]]\nkind = 'person'\nname = '{name}' # note on it\n"
        )
    };
    let seats = ["A", "B", "C"].map(seat).concat();
    let addresses = "recent-addresses = [\n 'a', # note 1\n 'b', # note 2\n 'c' # note 3\n]\n";
    let inline = "seats = [{kind = 'person', name = '#A'}, # note\n {kind = 'easy', name = 'B'}]";
    for text in [
        format!(
            "{addresses}[last-game]\nsize = '3'\nquick = false\n# note\ntimer = 5 # note\nstarts = 1\n{seats}"
        ),
        format!("last-game = {{ size = '3', quick = false, starts = 1, {inline} }} # note"),
        format!(
            "last-game.size = '3' # note\nlast-game.quick = true\nlast-game.starts = 1\nlast-game.{inline}"
        ),
        "# note alone".to_owned(),
    ] {
        let (_folder, home) = home();
        write(&home.settings(), &text);
        let mut settings = Settings::load(&home).unwrap().value;
        for players in ["Devi,hard", "A,B,easy,D", "easy,E,F"] {
            let change = |settings: &mut Settings| {
                settings.remember(&crate::table::fixtures::setup("4x4", players));
                settings.remember_address(players);
            };
            settings.change(&home, change).unwrap();
            let stored = fs::read_to_string(home.settings()).unwrap();
            assert_eq!(Settings::load(&home).unwrap().value, settings, "{stored}");
            assert_eq!(
                stored.matches("# note").count(),
                text.matches("# note").count(),
                "{stored}"
            );
        }
    }
}

#[test]
fn someone_stored_under_two_spellings_is_one_person_with_everything_of_both() {
    let (_folder, home) = home();
    let (composed, decomposed) = ("Jos\u{e9}", "Jose\u{301}");
    let entry = |name: &str, day: u8| {
        format!(
            "[people.'{name}']\ngames = ['2020-03-0{day} hard won']\ngames-checked = 1\n\
             mistakes.wrong-chain = 1\npuzzles-solved.gentle = {day}\nresults.4x4.hard.won = 1\n"
        )
    };
    write(&home.people(), entry(composed, 1) + &entry(decomposed, 2));
    let name: Name = decomposed.parse().unwrap();
    change_person(&home, &name, |person| person.count_puzzle(Difficulty::Gentle)).unwrap();

    let people = load_people(&home, &name).unwrap().value;
    assert_eq!(people.names().count(), 1);
    let person = people.person(composed);
    assert_eq!(person, people.person(decomposed));
    let days: Vec<i8> = person.games().iter().map(|game| game.date.day()).collect();
    let won = person.results("4x4".parse().ok(), Level::Hard, Category::Unaided).won;
    assert_eq!((days, won, person.solved(Difficulty::Gentle)), (vec![1, 2], 2, 4));
    assert_eq!((person.games_checked, person.mistakes()[0].1), (2, 2));
}
