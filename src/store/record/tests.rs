use super::{parse_record, record_text};

const RECORD_V2: &str = include_str!("../../../tests/data/record-v2.dots");

#[test]
fn a_format_2_record_opens_whole_and_is_written_with_the_same_rows() {
    let record = parse_record(RECORD_V2).unwrap().record;
    let resigned: Vec<_> =
        record.resignations().iter().map(|each| (each.seat.index(), each.after_lines)).collect();
    assert_eq!(
        (resigned, record.outcome().unwrap().winners()[0].index()),
        (vec![(1, 2), (0, 6)], 2)
    );
    assert_eq!(record_text(&record, &[]), RECORD_V2.replace("record 2", "record 3"));
}

#[test]
fn a_resignation_that_cannot_be_is_reported_with_its_row() {
    for (text, expected) in [
        (
            RECORD_V2.replace("red resigns", "violet resigns"),
            "row 12: no player has \"violet\" ink",
        ),
        (RECORD_V2.replace("blue resigns", "red resigns"), "row 17: red cannot resign"),
        (format!("{RECORD_V2}7. a3-b3"), "row 18: a3-b3 comes after the resignation"),
    ] {
        let message = parse_record(&text).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn an_analysis_of_a_position_that_was_set_up_opens_whole() {
    let parsed = parse_record(include_str!("../../../tests/data/record-v2-start.dots")).unwrap();
    let game = parsed.record.game();
    assert_eq!(
        (game.scores(), game.turn().unwrap().index(), game.position().open_lines().len()),
        (&[0, 1][..], 1, 6)
    );
    assert_eq!(format!("{:?}", parsed.variations), "[[c1-c2, b3-c3, a2-a3]]");
    let again = parse_record(&super::analysis_text(&parsed.record, &parsed.variations)).unwrap();
    assert_eq!((again.record, again.variations), (parsed.record, parsed.variations));
}
