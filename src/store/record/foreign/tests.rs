use serde_json::json;

use crate::engine::{Direction, Line, Move, column_letter};
use crate::store::error::Damage;
use crate::store::{Parsed, parse_record};
use crate::table::Record;
use crate::table::fixtures::played;

fn opened(text: &str) -> Parsed {
    parse_record(text).unwrap_or_else(|damage| panic!("{damage} in:\n{text}"))
}

fn refusal(text: &str) -> String {
    parse_record(text)
        .map(|parsed| parsed.record)
        .map_err(|damage: Damage| damage.to_string())
        .unwrap_err()
}

fn way(line: Line) -> char {
    if line.direction() == Direction::Across { 'h' } else { 'v' }
}

fn each(record: &Record, write: impl Fn(&Move) -> String) -> Vec<String> {
    record.game().moves().iter().map(write).collect()
}

/// The game in each format that can hold it.
fn in_every_format(record: &Record) -> Vec<String> {
    let grid = record.game().grid();
    let from_top = |y: u8| grid.rows() - y;
    let ksquares = each(record, |played| {
        let [a, b] = played.line.dots();
        format!("({}, {}) - ({}, {})", b.0, from_top(b.1), a.0, from_top(a.1))
    });
    let open_spiel = each(record, |played| {
        let [a, b] = played.line.dots();
        format!("P{}({},{},{})", played.seat.index() + 1, way(played.line), from_top(b.1), a.0)
    });
    let little_golem = each(record, |played| {
        let [a, b] = played.line.dots();
        format!("{}{}", char::from(b'a' + a.0 + b.0), a.1 + b.1 + 1)
    });
    let numbered: Vec<String> =
        (1..).zip(&little_golem).map(|(number, text)| format!("{number}.{text}")).collect();
    let mut texts = vec![
        format!("# A game\n{},{}\n{}\n", grid.columns(), grid.rows(), ksquares.join("\n")),
        format!("{grid} {}", open_spiel.join(" ")),
        format!("{grid}\n{open_spiel:?}"),
        format!("{grid} {}", little_golem.concat()),
        format!("{grid}\n{}", numbered.join(" ")),
    ];
    if grid.to_string() == "5x5" {
        let parts = record.game().moves().iter().map(|played| {
            let (x, y) = played.line.dots()[0];
            (
                ["r", "b"][played.seat.index()],
                format!("{}{}", column_letter(x), y + 1),
                way(played.line),
            )
        });
        let game: Vec<_> = parts
            .clone()
            .map(|(by, dot, way)| json!({"piece": format!("{by}({dot},{way})")}))
            .collect();
        let pieces: Vec<_> = parts
            .map(|(by, dot, way)| json!({"coordinate": format!("{dot}{way}"), "player": by}))
            .collect();
        texts.push(json!({"R": "Asha", "B": "Devi", "game": game}).to_string());
        texts.push(format!("{:#}", json!({"pieces": pieces, "winner": "U"})));
    }
    texts
}

#[test]
fn seeded_games_come_back_whole_through_every_format() {
    for seed in 0..200 {
        let size = ["5x5", "2x2", "7x7", "3x6", "7x1"][seed as usize % 5];
        let record = played(size, "A,B", 2 + (7 * seed as usize) % 120, seed);
        for text in in_every_format(&record) {
            assert_eq!(opened(&text).record.game(), record.game(), "{text}");
        }
    }
}

#[test]
fn each_formats_example_is_the_same_five_lines() {
    for text in [
        r#"{"R":"Asha","B":"Devi","game":[{"piece":"r(a1,h)"},{"piece":"b(a1,v)"},{"piece":"r(a2,h)"},{"piece":"b(b1,v)"},{"piece":"b(c2,v)"}]}"#,
        "2,2\n(0, 2) - (1, 2)\n(0, 1) - (0, 2)\n(0, 1) - (1, 1)\n(1, 1) - (1, 2)\n(2, 0) - (2, 1)",
        "2x2 P1(h,2,0) P2(v,1,0) P1(h,1,0) P2(v,1,1) P2(v,0,2)",
        "2x2 b1a2b3c2e4",
        "2x2 b1 a2 b3 c2 e4",
    ] {
        let lines: Vec<String> =
            opened(text).record.game().lines().map(|line| line.to_string()).collect();
        assert_eq!(lines, ["a1-b1", "a1-a2", "a2-b2", "b1-b2", "c2-c3"], "{text}");
    }
}

#[test]
fn what_is_illegal_or_unclear_is_refused_by_its_row_and_move() {
    for (text, cause) in [
        (
            "{\"game\":[\n{\"piece\":\"r(a1,h)\"},\n{\"piece\":\"r(a1,v)\"}]}",
            "row 3: move 2, \"r(a1,v)\": it is given to Player 1",
        ),
        (r#"{"game":[{"piece":"r(f1,h)"}]}"#, "move 1, \"r(f1,h)\": f1-g1 is off the 5x5 page"),
        (r#"{"game":[{"piece":"x(a1,h)"}]}"#, "move 1"),
        (r#"{"game":[{"piece":"r(a1,h)"}"#, "JSON is damaged"),
        ("2,2\n(0, 0) - (1, 1)", "row 2: move 1"),
        ("2,2\n(0, 0) - (1, 0)\n(1, 0) - (0, 0)", "row 3: move 2"),
        ("9,9\n(0, 0) - (1, 0)", "row 1: a KSquares record begins"),
        ("P1(h,2,0)", "type one before them"),
        ("2x2 P1(h,2,0) P1(h,1,0)", "move 2"),
        ("2x2 P1(h,2,0) P2(v,2,0)", "move 2"),
        ("2x2 b1a2b2", "move 3, \"b2\""),
        ("+---+\n| A\n+---+", "row 2: box a1 has a mark, but not four sides"),
        ("+---+\n|   |\n+---+", "no owner's mark"),
        ("+---+   +\n\n+---+", "row 3: a row of this diagram has 3 dots"),
        ("+---+\n |\n+---+", "row 2: \"|\" is not under a dot"),
        ("+---+\n| A |\n+---+\nA 0 Asha\nB 0 Devi", "row 4: the score is 0"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_result_that_the_rules_do_not_give_is_noted_and_so_is_a_guess_at_the_format() {
    let notes = |text: &str| opened(text).notes.join("\n");
    let stated = notes(r#"{"R":"Asha","winner":"R","RScore":13,"game":[{"piece":"r(a1,h)"}]}"#);
    assert!(
        stated.contains("Asha has 13 boxes, but after move 1") && stated.contains("Asha won, but"),
        "{stated}"
    );
    assert!(
        notes("2,2\n(0, 0) - (1, 0)").contains("KSquares")
            && notes("2x2 b1a2").contains("Little Golem")
    );
    assert!(notes("+---+   +\n| A |\n+---+   +").contains("whose turn"));
    assert_eq!(notes("2x2 b1c1 a1b1"), "");
}

#[test]
fn every_format_reads_the_same_in_a_markdown_fence() {
    let record = played("5x5", "A,B", 30, 1);
    let mut texts = in_every_format(&record);
    texts.push(crate::store::record_text(&record, &[]));
    for text in texts {
        for (open, close) in
            [("```json", "```"), ("Our game:\n\n~~~~", "~~~~\nGood luck!"), ("```", "")]
        {
            let parsed = opened(&format!("{open}\n{text}\n{close}"));
            assert_eq!((parsed.record.game(), parsed.identified), (record.game(), false), "{text}");
        }
    }
}

#[test]
fn fenced_json_may_have_words_around_it_and_keeps_its_row_numbers() {
    let block = "```json\n{\"game\":[\n{\"piece\":\"r(a1,h)\"}]}\n```\n";
    let text = format!("Here it is:\n{block}Good luck!");
    assert_eq!(opened(&text).record.len(), 1);
    assert!(refusal(&text.replace("a1", "f1")).starts_with("row 4: move 1"));
    assert!(refusal(&block.repeat(2)).contains("JSON is damaged"));
}

#[test]
fn a_size_or_lines_outside_a_fence_are_still_read() {
    assert_eq!(opened("3x2\n```\na1-b1\n```\nb1-c1").record, opened("3x2 a1-b1 b1-c1").record);
}
