//! Drawing the keeper's screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;

use super::{List, RoomScreen};
use crate::present::size_text;
use crate::table::Name;
use crate::tui::context::Context;
use crate::tui::widgets::canvas::{Canvas, indented};
use crate::tui::widgets::form_frame::{FormFrame, POINTER_COLUMNS};
use crate::tui::widgets::text_row::TextRow;

/// The largest that the frame grows to.
const LARGEST: Size = Size::new(150, 60);
const STANDINGS_WIDTH: u16 = 34;
/// With this many columns for lists, both are shown.
const BOTH_LISTS_WIDTH: u16 = 76;

impl RoomScreen {
    pub(super) fn draw_room(&self, canvas: &mut Canvas, context: &Context) {
        let Some(mut frame) = FormFrame::draw_with_size(canvas, LARGEST, &self.heading()) else {
            return;
        };
        self.invitation(context).draw(canvas, &mut frame);
        if frame.body.width >= BOTH_LISTS_WIDTH {
            let columns = Layout::horizontal([Fill(1), Length(STANDINGS_WIDTH)]).spacing(1);
            let [tables, standings] = frame.body.layout(&columns);
            self.draw_list(canvas, tables, List::Tables);
            self.draw_list(canvas, standings, List::Standings);
        } else {
            self.draw_list(canvas, frame.body, self.list);
        }
        let question = self.is_pairing.then(|| self.pairing_question());
        frame.note(canvas, &self.who_is_free(), question.as_deref().or(self.warning.as_deref()));
    }

    fn heading(&self) -> String {
        let in_use = self.overview.tables.iter().filter(|&&(_, is_awake)| is_awake).count();
        let count = self.overview.tables.len();
        let tables = match count {
            1 if in_use == 1 => "1 table".to_owned(),
            _ if in_use == count => format!("{count} tables"),
            _ => format!("{in_use} of {count} tables"),
        };
        format!(
            "Room · {tables} in use{}",
            if self.overview.forbids_chat { " · chat is off" } else { "" }
        )
    }

    fn who_is_free(&self) -> String {
        let names: Vec<&str> = self.overview.free_to_play.iter().map(Name::as_str).collect();
        match names.len() {
            0 => "Everyone scans the one code. Those who have given a name are listed here, for you to pair.".to_owned(),
            count => format!("{count} free to play: {}", names.join(", ")),
        }
    }

    fn pairing_question(&self) -> String {
        let (count, size) = (self.overview.free_to_play.len(), size_text(self.grid));
        if count == 1 {
            return format!("Only one is free. Give them the computer on {size}?");
        }
        let odd = if count % 2 == 1 { " One will play the computer." } else { "" };
        format!("Pair all {count} for a round on {size}?{odd}")
    }

    /// Only the list that has the keys shows a choice.
    fn draw_list(&self, canvas: &mut Canvas, area: Rect, list: List) {
        let (title, rows) = match list {
            List::Tables => ("Tables", self.table_rows(canvas)),
            List::Standings => ("Standings (won-drawn-lost)", self.standing_rows(canvas)),
        };
        let pencil = canvas.palette.pencil();
        let [heading, body] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let style = if list == self.list { Style::new().bold() } else { pencil };
        canvas.row(indented(heading, POINTER_COLUMNS), TextRow::new().styled(title, style));
        if rows.is_empty() {
            canvas.row(indented(body, POINTER_COLUMNS), TextRow::new().styled("None yet", pencil));
        } else if list == self.list {
            self.selection.draw(canvas, body, rows);
        } else {
            canvas.rows(indented(body, POINTER_COLUMNS), rows);
        }
    }

    fn table_rows(&self, canvas: &Canvas) -> Vec<TextRow> {
        let rows = self.overview.tables.iter().map(|(table, is_awake)| {
            let style = if *is_awake { Style::new() } else { canvas.palette.pencil() };
            TextRow::new().styled(canvas.words.outline(table), style)
        });
        rows.collect()
    }

    fn standing_rows(&self, canvas: &Canvas) -> Vec<TextRow> {
        let standings = &self.overview.standings;
        let rows = standings.iter().map(|standing| {
            let place =
                1 + standings.iter().filter(|other| other.points() > standing.points()).count();
            let results = format!("{}-{}-{}", standing.won, standing.drawn, standing.lost);
            TextRow::new()
                .styled(format!("{place:>2}. {results:<8} "), canvas.palette.pencil())
                .plain(standing.name.0.as_str())
        });
        rows.collect()
    }
}
