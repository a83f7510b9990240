//! A tournament's standings, large enough in their marks to be read from across a room.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::Block;

use super::canvas::{Canvas, take_rows};
use super::selection::scrollbar;
use super::text_row::TextRow;
use crate::present::results_text;
use crate::table::Ink;
use crate::tournament::{PersonId, Standing};

const LEAST_COLUMN_WIDTH: u16 = 34;
const WIDEST_COLUMN: u16 = 50;
/// Of a row: the points, the results, the byes and the opponents' points.
const FIGURES_WIDTH: u16 = 17;
const PODIUM_HEIGHTS: (u16, u16) = (8, 18);
const WIDEST_STEP: u16 = 34;

/// In as many columns as it needs and fit. It turns whole pages, round and round, to show the rest.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    standings: &[Standing],
    own: Option<PersonId>,
    page: isize,
) {
    let per_column = usize::from(area.height.saturating_sub(1)).max(1);
    let fitting = usize::from((area.width + 2) / (LEAST_COLUMN_WIDTH + 2)).max(1);
    let columns = standings.len().div_ceil(per_column).clamp(1, fitting);
    let pages = standings.len().div_ceil(per_column * columns).max(1);
    let first = page.rem_euclid(pages as isize) as usize * per_column * columns;
    let shown = first..standings.len().min(first + per_column * columns);

    let places = Layout::horizontal(vec![Length(WIDEST_COLUMN); columns]).spacing(2).split(area);
    for (&place, part) in places.iter().zip(standings[shown.clone()].chunks(per_column)) {
        let figures = place.width.saturating_sub(FIGURES_WIDTH + 1);
        let heading =
            TextRow::new().tab_to(figures).styled("Pts W-D-L Bye Opp", canvas.palette.pencil());
        let rows: Vec<TextRow> =
            part.iter().map(|standing| row(canvas, standing, own, figures)).collect();
        canvas.rows(place, [heading].into_iter().chain(rows));
    }
    scrollbar(canvas, area, shown, standings.len());
}

fn row(canvas: &Canvas, standing: &Standing, own: Option<PersonId>, figures: u16) -> TextRow {
    let is_own = Some(standing.person) == own;
    let name = if is_own { canvas.palette.highlight().bold() } else { Style::new().bold() };
    TextRow::new()
        .plain(format!("{:>2}{} ", standing.place, if is_own { "▶" } else { "." }))
        .styled(standing.name.as_str(), name)
        .tab_to(figures)
        .bold(format!("{:>3}", standing.results.points()))
        .plain(format!(
            " {:>5} {:>3} {:>3}",
            results_text(standing.results),
            standing.results.byes,
            standing.tie_break
        ))
}

/// Takes its room from the top of `area`. Those who share a place share its step.
pub fn draw_podium(canvas: &mut Canvas, area: &mut Rect, standings: &[Standing]) {
    let podium = take_rows(area, (area.height / 2).clamp(PODIUM_HEIGHTS.0, PODIUM_HEIGHTS.1));
    let steps = Layout::horizontal([Length(WIDEST_STEP.min(podium.width * 3 / 10)); 3])
        .spacing(1)
        .flex(Flex::Center)
        .split(podium);
    // Second, first and third, as on any podium, with their heights in eighths of it.
    let looks = [(2, 3, Ink::Blue), (1, 5, Ink::Red), (3, 2, Ink::Green)];
    for (&step, (place, eighths, ink)) in steps.iter().zip(looks) {
        let winners: Vec<&Standing> = standings.iter().filter(|row| row.place == place).collect();
        let Some(first) = winners.first() else { continue };
        let [above, block] =
            step.layout(&Layout::vertical([Fill(1), Length(podium.height * eighths / 8)]));
        let centred = |text: &str, style: Style| {
            let row = TextRow::new().styled(text, style).cut_to(step.width);
            TextRow::new().tab_to((step.width - row.width()) / 2).then(row)
        };
        let mut names: Vec<String> = winners.iter().map(|row| row.name.to_string()).collect();
        let room = usize::from(above.height).max(1);
        if names.len() > room {
            let more = names.len() - (room - 1);
            names.splice(room - 1.., [format!("and {more} more")]);
        }
        for (name, row) in names.iter().rev().zip(above.rows().rev()) {
            canvas.row(row, centred(name, canvas.palette.ink(ink).bold()));
        }
        let style = canvas.palette.chip(ink);
        let label = ["★ 1st ★", "2nd", "3rd"][place as usize - 1];
        let points = match first.results.points() {
            1 => "1 point".to_owned(),
            points => format!("{points} points"),
        };
        canvas.render(Block::new().style(style), block);
        canvas.rows(
            block.centered_vertically(Length(2)),
            [centred(label, style.bold()), centred(&points, style)],
        );
    }
}
