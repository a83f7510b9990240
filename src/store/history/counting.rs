//! Adding a finished game to the progress of the people who played it here.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::coach::{Category, GameResult, Review};
use crate::store::config::change_person;
use crate::store::error::FileError;
use crate::store::home::Home;
use crate::table::{Kind, Record};

pub fn count_result(home: &Home, record: &Record, was_helped: bool) -> Result<(), FileError> {
    let Some(result) = GameResult::of(record) else { return Ok(()) };
    let grid = record.game().grid();
    let category = Category::of(grid, was_helped);
    let today = Timestamp::now().to_zoned_datetime(TimeZone::system()).date();
    change_person(home, &result.name, |person| person.count_result(&result, grid, category, today))
}

/// This searches for a moment, so it comes after the result has been shown.
pub fn count_mistakes(home: &Home, record: &Record) -> Result<(), FileError> {
    let is_person = |&seat: &_| record.player(seat).kind == Kind::Person;
    let seats: Vec<_> = record.game().seats().filter(is_person).collect();
    if seats.is_empty() {
        return Ok(());
    }
    let Some(review) = Review::at_a_glance(record) else { return Ok(()) };
    for seat in seats {
        let own = review.habits(seat);
        change_person(home, &record.player(seat).name, |person| person.count_mistakes(&own))?;
    }
    Ok(())
}
