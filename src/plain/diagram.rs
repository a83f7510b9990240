//! The page in ASCII.

use crate::engine::{Direction, Line, column_letter};
use crate::table::{Record, marks};

pub fn diagram(record: &Record) -> String {
    let game = record.game();
    let (columns, rows) = (game.grid().columns(), game.grid().rows());
    let drawn = game.position().drawn_lines();
    let has =
        |x, y, direction| Line::from_dot(x, y, direction).is_some_and(|line| drawn.contains(line));
    let marks = marks(record.players(), false);
    let mark = |x, y| {
        let claim = game.claims().find(|(square, _)| square.place() == (x, y));
        claim.map_or(' ', |(_, seat)| marks[seat.index()])
    };
    let row_of = |cell: &dyn Fn(u8) -> String| {
        (0..=columns).map(cell).collect::<String>().trim_end().to_owned()
    };

    let mut text = Vec::new();
    for y in (0..=rows).rev() {
        if y < rows {
            let side = |x| if has(x, y, Direction::Down) { '|' } else { ' ' };
            text.push(format!("   {}", row_of(&|x| format!("{} {} ", side(x), mark(x, y)))));
        }
        let top = |x| if has(x, y, Direction::Across) { "+---" } else { "+   " }.to_owned();
        text.push(format!("{}  {}", y + 1, row_of(&top)));
    }
    text.push(format!("   {}", row_of(&|x| format!("{}   ", column_letter(x)))));
    text.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n")
}
