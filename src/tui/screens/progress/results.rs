//! Someone's results against the computer, with a row for each level and a column for each size.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::ai::Level;
use crate::coach::{Category, Person, Results};
use crate::engine::Grid;
use crate::present::size_text;
use crate::tui::widgets::area::{after, below};
use crate::tui::widgets::canvas::Canvas;

const COLUMN_WIDTH: u16 = 12;

/// Returns a note on how to read it, and on the games that it leaves out.
pub fn draw(canvas: &mut Canvas, mut area: Rect, person: &Person) -> String {
    let unaided = |size, level| person.results(size, level, Category::Unaided);
    let games_on = |&size: &Option<Grid>| -> u64 {
        Level::LADDER.iter().map(|&level| unaided(size, level).games()).sum()
    };
    let mut sizes = person.sizes();
    sizes.retain(|size| games_on(size) > 0);
    // Where they do not all fit, those that were played least give way.
    while sizes.len() >= usize::from(area.width / COLUMN_WIDTH)
        && let Some(least) = (0..sizes.len()).min_by_key(|&index| games_on(&sizes[index]))
    {
        sizes.remove(least);
    }
    if sizes.is_empty() {
        canvas.paragraph(
            area,
            "Nothing yet. Finish a game against the computer, with no hint or undo.",
            Style::new(),
        );
    }
    for (column, size) in (1..).zip(&sizes) {
        let heading = size.map_or("Earlier".to_owned(), size_text);
        canvas.write(after(area, column * COLUMN_WIDTH), &heading, Style::new().bold());
    }
    for level in Level::LADDER.into_iter().rev() {
        if sizes.iter().all(|&size| unaided(size, level).games() == 0) {
            continue;
        }
        area = below(area, 1);
        canvas.write(area, &level.to_string(), Style::new().bold());
        for (column, &size) in (1..).zip(&sizes) {
            let results @ Results { won, drawn, lost } = unaided(size, level);
            let (text, style) = match results.games() {
                0 => ("·".to_owned(), canvas.palette.frame()),
                _ => (format!("{won}W {drawn}D {lost}L"), Style::new()),
            };
            canvas.write(after(area, column * COLUMN_WIDTH), &text, style);
        }
    }
    let mut note = "Games won, drawn and lost.".to_owned();
    if let Some(helped) = total(person, Category::Helped) {
        note += &format!(" With a hint or undo: {helped}.");
    }
    if let Some(tiny) = total(person, Category::Tiny) {
        note += &format!(" On pages of under {} boxes: {tiny}.", Category::FEWEST_BOXES);
    }
    note
}

/// `None` if there are no such games.
fn total(person: &Person, category: Category) -> Option<String> {
    let mut sum = Results::default();
    for size in person.sizes() {
        for Results { won, drawn, lost } in
            Level::LADDER.map(|level| person.results(size, level, category))
        {
            sum.won = sum.won.saturating_add(won);
            sum.drawn = sum.drawn.saturating_add(drawn);
            sum.lost = sum.lost.saturating_add(lost);
        }
    }
    (sum.games() > 0).then(|| format!("{}W {}D {}L", sum.won, sum.drawn, sum.lost))
}
