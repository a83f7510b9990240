//! Steps through a saved game, line by line.

use ratatui::style::Style;

use super::{Next, Screen};
use crate::table::{Record, State};
use crate::tui::app::Context;
use crate::tui::canvas::{BACK_KEY, Canvas, HELP_KEY};
use crate::tui::command::Command;
use crate::tui::geometry::Desk;
use crate::tui::panel;
use crate::tui::sheet::Sheet;

pub struct Replay {
    record: Record,
    lines_shown: usize,
}

impl Replay {
    pub fn new(record: Record) -> Replay {
        Replay { record, lines_shown: 0 }
    }
}

impl Screen for Replay {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let record = self.record.rewound(self.lines_shown);
        let Some(desk) = Desk::fit(canvas, record.game().grid()) else { return };
        let last = record.game().moves().last();
        panel::title(canvas, desk.title, "Replay", &record);
        Sheet::of(
            &record,
            last.map(std::slice::from_ref).unwrap_or_default(),
            canvas.palette.ascii,
        )
        .draw(canvas, &desk.page);
        let room = panel::scores(canvas, desk.panel, &State::new(record.clone()));
        panel::last_lines(canvas, room, &record);

        let news = record
            .verdict()
            .or_else(|| {
                last.map(|played| format!("{} by {}", played.line, record.player(played.seat).name))
            })
            .unwrap_or_else(|| "press → for the first line".to_owned());
        canvas.write(
            desk.status,
            &format!("Line {} of {}: {news}", self.lines_shown, self.record.len()),
            Style::new(),
        );
        let keys = [
            ("→", "next line", Some(Command::Right)),
            ("←", "line before", Some(Command::Left)),
            ("Home", "start", Some(Command::First)),
            ("End", "end", Some(Command::Last)),
            HELP_KEY,
            BACK_KEY,
        ];
        canvas.keys(desk.keys, &keys);
    }

    fn handle(&mut self, command: Command, _: &mut Context) -> Next {
        self.lines_shown = match command {
            Command::Right
            | Command::Down
            | Command::PageDown
            | Command::Space
            | Command::Enter => self.lines_shown + 1,
            Command::Left | Command::Up | Command::PageUp => self.lines_shown.saturating_sub(1),
            Command::First => 0,
            Command::Last => usize::MAX,
            Command::Back | Command::Leave => return Next::Close,
            _ => self.lines_shown,
        }
        .min(self.record.len());
        Next::Stay
    }
}
