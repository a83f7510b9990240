use insta::assert_snapshot;
use ratatui::style::Color;

use super::*;
use crate::engine::Outcome;
use crate::store::Theme;
use crate::table::fixtures::{played, record};

const FOUR: &str = "Asha,Bikash,Chandra,Dawa";

fn finished(players: &str, is_wanted: impl Fn(&Outcome) -> bool) -> Record {
    let mut games = (0..).map(|seed| played("4x4", players, usize::MAX, seed));
    games.find(|game| is_wanted(&game.game().outcome().unwrap())).unwrap()
}

/// One screen on each screen and popup.
fn every_screen(depth: ColourDepth, theme: Theme) -> Vec<TestApp> {
    let screen = |game: Option<Record>, keys: &str| {
        let mut screen = TestApp::with(game, depth, |home, settings| {
            (settings.theme, settings.strokes) = (theme, Strokes::Solid);
            let people = home.games().with_file_name("people.toml");
            std::fs::write(people, include_str!("../../../tests/data/people-v1.toml")).unwrap();
            let over = played("3x3", FOUR, usize::MAX, 1);
            Saver::new(home, &over, Who::Keyboard).save(&over, None).unwrap();
        });
        screen.press(keys);
        screen
    };
    let games = [
        ("7x7", 90, ""),
        ("1x1", 0, ":a1"),
        ("1x7", 12, "u"),
        ("7x1", 12, "!"),
        ("3x3", 24, ""),
        ("6x6", 44, "o"),
        ("5x5", 50, ",,"),
        ("4x4", 9, "?"),
        ("4x4", 9, "q"),
    ];
    let games = games.map(|(size, lines, keys)| screen(Some(played(size, FOUR, lines, 1)), keys));
    let menus = [
        ("Set up", "↓←↓\nx"),
        ("Host", ""),
        ("Host", "\n"),
        ("Host", "\n\nmHello\nm"),
        ("Host", "\n↓↓↓→→\n\n\n"),
        ("Join", "::1"),
        ("Join", "::1\n"),
        ("Saved games", ""),
        ("Saved games", "\n→→"),
        ("Learn", ""),
        ("Learn", "↓↓↓↓↓\no"),
        ("Puzzles", ""),
        ("Puzzles", "\noi"),
        ("Progress", ""),
        ("Progress", "→"),
        ("Progress", "←"),
        ("Settings", ""),
        ("Help", ""),
        ("Help", "←"),
        ("Help", "→↓"),
        ("Help", "→→"),
        ("Analyse", ""),
        ("Analyse", "↓\n\n"),
    ];
    let menus = menus.map(|(entry, keys)| {
        let mut screen = screen(None, "");
        screen.open_row(entry).press(keys);
        screen
    });
    menus.into_iter().chain(games).chain([screen(None, "")]).collect()
}

#[test]
fn menus() {
    assert_snapshot!("menu", TestApp::menu().text());
    assert_snapshot!("setup", TestApp::menu().press("↓\n↓←↓↓↓\nआशा\n").text());
    assert_snapshot!("settings", TestApp::menu().open_row("Settings").text());
    assert_snapshot!("help_keys", TestApp::menu().press("?").text());
    assert_snapshot!("help_glossary", TestApp::menu().press("?←").text());
}

#[test]
fn games() {
    assert_snapshot!("first_turn", TestApp::game(record("4x4", "Asha,normal", "")).text());
    assert_snapshot!("six_by_six", TestApp::game(played("6x6", FOUR, 58, 2)).text());
    assert_snapshot!(
        "too_small",
        text_of(&TestApp::game(played("7x7", FOUR, 9, 2)).picture(60, 12))
    );
}

#[test]
fn results() {
    let result =
        |players, wanted: fn(&Outcome) -> bool| TestApp::game(finished(players, wanted)).text();
    assert_snapshot!("win", result("Asha,normal", |outcome| matches!(outcome, Outcome::Win(_))));
    assert_snapshot!("draw", result("Asha,Bikash", |outcome| *outcome == Outcome::Draw));
    assert_snapshot!("shared", result(FOUR, |outcome| matches!(outcome, Outcome::Shared(_))));
}

#[test]
fn owners_cursor_and_last_lines_are_clear_in_ascii() {
    let game = Some(played("4x4", "Asha,Anil,Émile", 30, 2));
    assert_snapshot!(
        "ascii",
        TestApp::with(game, ColourDepth::True, |_, settings| settings.theme = Theme::Ascii).text()
    );
}

#[test]
fn every_size_fits_80_by_24_with_four_players() {
    for (columns, rows) in (1..=7).flat_map(|columns| (1..=7).map(move |rows| (columns, rows))) {
        for (lines, key) in [(3, "Enter draw"), (usize::MAX, "Rematch")] {
            let text = TestApp::game(played(&format!("{columns}x{rows}"), FOUR, lines, 1)).text();
            let last_column = char::from(b'a' + columns as u8);
            assert!(
                text.contains(&format!(" {} ", rows + 1))
                    && text.contains(&format!(" {last_column}")),
                "{text}"
            );
            assert!(
                FOUR.split(',').chain([key, "q leave"]).all(|part| text.contains(part)),
                "{text}"
            );
        }
    }
}

#[test]
fn every_screen_renders_from_1_by_1_to_500_by_200() {
    let small = (1..=82).step_by(3).flat_map(|columns| (1..=25).map(move |rows| (columns, rows)));
    let sizes: Vec<_> =
        small.chain([(60, 20), (500, 1), (1, 200), (500, 24), (80, 200), (500, 200)]).collect();
    for mut screen in every_screen(ColourDepth::True, Theme::Paper) {
        for &(columns, rows) in &sizes {
            let text = text_of(&screen.picture(columns, rows));
            let is_small = text.contains("too small");
            assert!(!(is_small && columns >= 80 && rows >= 24), "{text}");
            assert!(is_small || !((30..40).contains(&columns) && rows >= 5), "{text}");
        }
    }
}

#[test]
fn no_screen_uses_more_colour_than_the_terminal_has() {
    for (depth, theme) in [
        (ColourDepth::Indexed, Theme::Paper),
        (ColourDepth::Sixteen, Theme::Night),
        (ColourDepth::None, Theme::Paper),
        (ColourDepth::True, Theme::Ascii),
    ] {
        let is_allowed = |colour| match (colour, depth) {
            (Color::Reset, _) | (Color::Indexed(_), ColourDepth::Indexed) => true,
            (Color::Rgb(..) | Color::Indexed(_), _) => false,
            (_, depth) => depth == ColourDepth::Sixteen,
        };
        for mut screen in every_screen(depth, theme) {
            let picture = screen.picture(80, 24);
            assert!(picture.content.iter().all(|cell| is_allowed(cell.fg) && is_allowed(cell.bg)));
            assert!(theme != Theme::Ascii || text_of(&picture).is_ascii(), "{}", text_of(&picture));
        }
    }
}

#[test]
fn names_in_any_script_leave_the_page_where_it_was() {
    let layout = |players: &str| {
        let picture = TestApp::game(played("6x6", players, 70, 2)).picture(80, 24);
        let is_drawing = |symbol: &str| "●━┃═║▀".contains(symbol);
        picture.content.iter().map(|cell| (is_drawing(cell.symbol()), cell.bg)).collect::<Vec<_>>()
    };
    assert_eq!(
        layout(&format!("क्षितिज श्रेष्ठ,{},👩\u{200d}🔬❤\u{fe0f},عائشة", "美".repeat(32))),
        layout(FOUR)
    );
}

#[test]
fn the_linux_console_gets_colour_and_names_but_no_symbol_that_its_fonts_confuse() {
    let console = Capabilities { depth: ColourDepth::Sixteen, charset: Charset::FewSymbols };
    let game = Some(played("4x4", "Zoë,Bikash", 20, 1));
    let picture = TestApp::with(game, console, |_, _| {}).picture(80, 24);
    let text = text_of(&picture);
    assert!(text.contains("Zoë") && text.replace('ë', "").is_ascii(), "{text}");
    assert!(picture.content.iter().any(|cell| cell.bg == Color::Blue));
}

#[test]
fn a_review_and_its_why_fit_small_windows() {
    let mut screen = TestApp::game(played("5x2", "Asha,normal", 40, 1));
    screen.press("v").wait_for("why");
    while screen.text().contains("analysing") {
        screen.take_news();
    }
    let small = text_of(&screen.press("⇱").picture(60, 20));
    assert!(small.contains(" Accuracy") && !small.contains('…'), "{small}");
    let why = screen.press("↓w").shows("Worse:").picture(80, 24);
    assert!((0..23).all(|y| why[(79, y)].symbol() == " "), "{}", text_of(&why));
}
