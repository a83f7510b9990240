//! Drawing the keeper's screen.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::{List, Question, RoomScreen};
use crate::present::{Catalogue, size_text};
use crate::table::Name;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::widgets::area::{after, below};
use crate::tui::widgets::canvas::{Canvas, Key, letter_key};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::invitation::NEXT_ADDRESS_KEY;
use crate::tui::widgets::selection::{Selection, in_view};

/// The largest that the frame grows to.
const LARGEST: Size = Size::new(150, 60);
const STANDINGS_WIDTH: u16 = 34;
/// With this many columns for lists, both are shown.
const BOTH_LISTS_WIDTH: u16 = 76;

impl RoomScreen {
    pub(super) fn draw_room(&self, canvas: &mut Canvas, context: &Context) {
        let invitation = self.invitation(context);
        let keys = self.keys(invitation.next_address().is_some());
        let Some(mut frame) = FormFrame::draw_with_size(canvas, LARGEST, &self.heading(), &keys)
        else {
            return;
        };
        invitation.draw(canvas, &mut frame);
        let area = frame.body;
        if area.width >= BOTH_LISTS_WIDTH {
            let width = area.width - STANDINGS_WIDTH;
            self.draw_tables(canvas, Rect { width: width - 1, ..area });
            self.draw_standings(canvas, after(area, width));
        } else if self.list == List::Tables {
            self.draw_tables(canvas, area);
        } else {
            self.draw_standings(canvas, area);
        }
        let question = self.question.as_ref().map(|question| self.ask(question, canvas.words));
        let alert = question.as_ref().or(self.notice.as_ref()).or(self.warning.as_ref());
        frame.note(canvas, &self.who_is_free(), alert.map(String::as_str));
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

    fn ask(&self, question: &Question, words: &Catalogue) -> String {
        match question {
            Question::Pair if self.overview.free_to_play.len() == 1 => {
                format!("Only one is free. Give them the computer on {}?", size_text(self.grid))
            }
            Question::Pair => {
                let count = self.overview.free_to_play.len();
                let odd = if count % 2 == 1 { " One will play the computer." } else { "" };
                format!("Pair all {count} for a round on {}?{odd}", size_text(self.grid))
            }
            Question::CloseTable(table) => {
                format!("Close this table for good? {}", words.outline(table))
            }
            Question::ClearStandings => "Clear the standings?".to_owned(),
            Question::Leave => {
                "Close the room? Its games are kept, and go on when you open it again.".to_owned()
            }
        }
    }

    fn draw_tables(&self, canvas: &mut Canvas, area: Rect) {
        let tables = &self.overview.tables;
        let area = self.draw_heading(canvas, area, List::Tables, "Tables", tables.is_empty());
        let selection = self.selection_in(List::Tables);
        for (offset, index) in
            (0..).zip(in_view(selection.unwrap_or_default(), tables.len(), area.height))
        {
            let (table, is_awake) = &tables[index];
            let style = if *is_awake { Style::new() } else { canvas.palette.pencil() };
            let room = draw_item(canvas, below(area, offset), selection, index);
            canvas.write(room, &canvas.words.outline(table), style);
        }
    }

    fn draw_standings(&self, canvas: &mut Canvas, area: Rect) {
        let standings = &self.overview.standings;
        let area = self.draw_heading(
            canvas,
            area,
            List::Standings,
            "Standings (won-drawn-lost)",
            standings.is_empty(),
        );
        let selection = self.selection_in(List::Standings);
        for (offset, index) in
            (0..).zip(in_view(selection.unwrap_or_default(), standings.len(), area.height))
        {
            let standing = &standings[index];
            let place =
                1 + standings.iter().filter(|other| other.points() > standing.points()).count();
            let results = format!("{}-{}-{}", standing.won, standing.drawn, standing.lost);
            let room = draw_item(canvas, below(area, offset), selection, index);
            let room =
                canvas.write(room, &format!("{place:>2}. {results:<8} "), canvas.palette.pencil());
            canvas.write(room, standing.name.0.as_str(), Style::new());
        }
    }

    /// Returns the room for the list's rows.
    fn draw_heading(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        list: List,
        title: &str,
        is_empty: bool,
    ) -> Rect {
        let style = if list == self.list { Style::new().bold() } else { canvas.palette.pencil() };
        canvas.write(after(area, 2), title, style);
        if is_empty {
            canvas.write(after(below(area, 1), 2), "None yet", canvas.palette.pencil());
        }
        below(area, 1)
    }

    fn selection_in(&self, list: List) -> Option<Selection> {
        (self.list == list).then_some(self.selection)
    }

    fn keys(&self, has_more_addresses: bool) -> Vec<Key> {
        match self.question {
            Some(Question::Pair) => {
                return vec![
                    ("Enter", "pair them", Some(Command::Enter)),
                    ("←→", "size", Some(Command::Right)),
                    ("Esc", "cancel", Some(Command::Back)),
                ];
            }
            Some(_) => return vec![letter_key("y", "yes"), letter_key("n", "no")],
            None => {}
        }
        let (shows_tables, has_table) = (self.list == List::Tables, self.chosen_table().is_some());
        let offered = [
            (true, letter_key("p", "pair")),
            (has_table, ("Enter", "watch", Some(Command::Enter))),
            (has_table, letter_key("x", "close")),
            (!shows_tables && self.rows() > 0, letter_key("x", "clear")),
            (true, letter_key("s", if shows_tables { "standings" } else { "tables" })),
            (
                true,
                letter_key("c", if self.overview.forbids_chat { "chat on" } else { "chat off" }),
            ),
            (has_more_addresses, NEXT_ADDRESS_KEY),
            (true, ("q", "quit", Some(Command::Leave))),
        ];
        offered.into_iter().filter_map(|(applies, key)| applies.then_some(key)).collect()
    }
}

/// Only the list that has the keys shows a choice. Returns the room for the row's text.
fn draw_item(canvas: &mut Canvas, area: Rect, selection: Option<Selection>, index: usize) -> Rect {
    match selection {
        Some(selection) => selection.item(canvas, area, index),
        None => after(area, 2),
    }
}
