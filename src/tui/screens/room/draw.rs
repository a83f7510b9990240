//! Drawing the keeper's screen, which a class may be reading from a projector.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;

use super::choice::Choice;
use super::{RoomScreen, Tab};
use crate::driver::Attendance;
use crate::present::keeper;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::widgets::canvas::{Canvas, indented, take_rows};
use crate::tui::widgets::form_frame::{FormFrame, POINTER_COLUMNS};
use crate::tui::widgets::standings;
use crate::tui::widgets::text_row::{TextRow, width};

/// The largest that the frame grows to.
const LARGEST: Size = Size::new(150, 60);
const TAB_NAMES: [&str; 4] = ["People", "Games", "Standings", "Tables"];
const TABS_WIDTH: u16 = 38;
const STANDINGS_WIDTH: u16 = 38;
/// With this many columns, the games have the standings beside them.
const BOTH_WIDTH: u16 = 88;
const PEOPLE_WIDTH: u16 = 44;

impl RoomScreen {
    pub(super) fn draw_room(&self, canvas: &mut Canvas, context: &Context) {
        let Some(mut frame) = FormFrame::draw_with_size(canvas, LARGEST, "") else { return };
        frame.tabs(canvas, &TAB_NAMES, self.tab as usize);
        if self.tab != Tab::People {
            self.draw_way_in(canvas, indented(frame.heading, TABS_WIDTH), context);
        }
        let hint = match self.tab {
            Tab::People => {
                self.invitation(context).draw(canvas, &mut frame);
                self.draw_people(canvas, frame.body)
            }
            Tab::Games => self.draw_games(canvas, frame.body),
            Tab::Standings => self.draw_standings(canvas, frame.text()),
            Tab::Tables => self.draw_tables(canvas, frame.body),
        };
        if let Some(Choice::Name(_, typed)) = &self.choice {
            let label = TextRow::new().bold("New name: ");
            return canvas.row(frame.note, typed.after(label, frame.note.width));
        }
        let question = self.choice.as_ref().and_then(|choice| choice.question(&self.overview));
        frame.note(canvas, &hint, question.as_deref().or(self.not_saved.as_deref()));
    }

    /// For latecomers, while the QR code is not on show.
    fn draw_way_in(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let address = self.invitation(context).address().to_string();
        let row = TextRow::new().styled("Join at ", canvas.palette.pencil()).bold(address);
        if self.room.invitation().public_url.is_none() && row.width() <= area.width {
            canvas.row(indented(area, area.width - row.width()), row);
        }
    }

    /// This and the other views each return the hint that goes under them.
    fn draw_people(&self, canvas: &mut Canvas, mut area: Rect) -> String {
        let room = &self.overview;
        let heading = TextRow::new().bold(keeper::head_count(room));
        canvas.row(indented(take_rows(&mut area, 1), POINTER_COLUMNS), heading);
        area.width = area.width.saturating_sub(1).min(PEOPLE_WIDTH);
        let rows = room.people.iter().map(|&(id, ref name, attendance)| {
            let (name_style, word_style) = match attendance {
                Attendance::Here | Attendance::Playing => (Style::new().bold(), Style::new()),
                Attendance::Away | Attendance::AwayFromGame => {
                    (Style::new(), canvas.palette.alert())
                }
                Attendance::SittingOut | Attendance::Removed => {
                    (canvas.palette.pencil(), canvas.palette.pencil())
                }
            };
            let word = keeper::attendance(attendance);
            let number = if attendance == Attendance::Removed {
                format!(" #{}", id.0)
            } else {
                String::new()
            };
            TextRow::new()
                .styled(keeper::shown_name(name, attendance) + &number, name_style)
                .tab_to(area.width.saturating_sub(POINTER_COLUMNS + width(word)))
                .styled(word, word_style)
        });
        let rows = rows.collect();
        self.selection.draw(canvas, area, rows);

        let pair = canvas.keymap.key_for(Command::Pair);
        match (room.people.len(), &self.room.invitation().code) {
            (0, None) => {
                format!("Everyone scans the code and types a name. {}", keeper::OPEN_TO_ALL)
            }
            (0 | 1, _) => "Everyone scans the code and types a name.".to_owned(),
            _ if room.games_still_going() > 0 => {
                keeper::games_still_going(room.games_still_going())
            }
            _ if room.settings.is_finished => {
                let new = canvas.keymap.key_for(Command::NewTournament);
                format!("The tournament is over. Press {new} to start another.")
            }
            _ => format!("Press {pair} to pair those who are here for round {}.", room.rounds + 1),
        }
    }

    fn draw_games(&self, canvas: &mut Canvas, mut area: Rect) -> String {
        let (room, pair) = (&self.overview, canvas.keymap.key_for(Command::Pair));
        if room.games.is_empty() {
            return format!("There has been no round yet. Press {pair} to pair the first.");
        }
        if area.width >= BOTH_WIDTH {
            let [games, beside] =
                area.layout(&Layout::horizontal([Fill(1), Length(STANDINGS_WIDTH)]).spacing(2));
            standings::draw(canvas, beside, &room.standings, None, 0);
            area = games;
        }
        let heading = format!("Round {} · {}", room.rounds, keeper::round_terms(room.usual_round));
        canvas
            .row(indented(take_rows(&mut area, 1), POINTER_COLUMNS), TextRow::new().bold(heading));
        let mut rows = Vec::new();
        let mut round_above = room.rounds;
        for row in &room.games {
            let style = if row.game.result.is_none() { Style::new().bold() } else { Style::new() };
            let mut text = TextRow::new()
                .styled(format!("{:>3}  ", row.game.number), canvas.palette.pencil())
                .styled(keeper::game_row(row), style);
            if row.game.round != room.rounds {
                text = text.styled(format!("  round {}", row.game.round), canvas.palette.pencil());
            }
            rows.push(text.starting_a_group_if(row.game.round != round_above));
            round_above = row.game.round;
        }
        self.selection.draw(canvas, area, rows);

        let [result, end] =
            [Command::SetResult, Command::EndTournament].map(|key| canvas.keymap.key_for(key));
        let going = room.games_still_going();
        let next = match going {
            0 => format!("Press {pair} for the next round, or {end} for the podium."),
            _ => format!("Press {result} to end the chosen one with a result."),
        };
        format!("{} {next}", keeper::games_still_going(going))
    }

    fn draw_standings(&self, canvas: &mut Canvas, mut area: Rect) -> String {
        let room = &self.overview;
        if room.standings.is_empty() {
            return keeper::NO_STANDINGS.to_owned();
        }
        if room.settings.is_finished {
            standings::draw_podium(canvas, &mut area, &room.standings);
            take_rows(&mut area, 1);
        }
        standings::draw(canvas, area, &room.standings, None, self.page);
        let heading = canvas.words.standings_heading(room.rounds, room.settings.is_finished);
        format!("{heading}. {}", canvas.words.how_places_are_decided())
    }

    fn draw_tables(&self, canvas: &mut Canvas, area: Rect) -> String {
        let rows = self.overview.tables.iter().map(|(table, is_awake)| {
            let style = if *is_awake { Style::new() } else { canvas.palette.pencil() };
            TextRow::new().styled(canvas.words.outline(table), style)
        });
        let rows = rows.collect();
        self.selection.draw(canvas, area, rows);
        let chat = if self.overview.settings.forbids_chat { "off" } else { "on" };
        format!(
            "Games that people start for themselves are listed here, and do not count. Chat is {chat} at every table."
        )
    }
}
