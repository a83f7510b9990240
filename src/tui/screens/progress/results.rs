//! Someone's results against the computer, with a row for each level and a column for each size.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Cell, Row, Table};

use crate::ai::Level;
use crate::coach::{Category, Person, Results};
use crate::engine::Grid;
use crate::present::size_text;
use crate::tui::widgets::canvas::Canvas;

const COLUMN_WIDTH: u16 = 12;

/// Returns a note on how to read it, and on the games that it leaves out.
pub fn draw(canvas: &mut Canvas, area: Rect, person: &Person) -> String {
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
    let mut rows = Vec::new();
    for level in Level::LADDER.into_iter().rev() {
        if sizes.iter().all(|&size| unaided(size, level).games() == 0) {
            continue;
        }
        let mut cells = vec![Cell::new(level.to_string()).style(Style::new().bold())];
        cells.extend(sizes.iter().map(|&size| match unaided(size, level) {
            results if results.games() == 0 => Cell::new("·").style(canvas.palette.frame()),
            Results { won, drawn, lost } => Cell::new(format!("{won}W {drawn}D {lost}L")),
        }));
        rows.push(Row::new(cells));
    }
    let headings = sizes.iter().map(|size| size.map_or("Earlier".to_owned(), size_text));
    let header = Row::new([String::new()].into_iter().chain(headings)).style(Style::new().bold());
    let widths = vec![Constraint::Length(COLUMN_WIDTH); sizes.len() + 1];
    if !rows.is_empty() {
        canvas.render(Table::new(rows, widths).header(header).column_spacing(0), area);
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
