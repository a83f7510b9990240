//! How a game and its result look.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::keys::{CHAT_TYPING_KEYS, CONFIRMING_KEYS, game_keys};
use super::{HintState, Play, Prompt};
use crate::coach::Effect;
use crate::present::Catalogue;
use crate::table::{Action, Phase, Request, Status, Turn};
use crate::tui::board::chains;
use crate::tui::board::layout::{GameLayout, PanelWidth};
use crate::tui::board::line_input::LineInput;
use crate::tui::board::view::BoardView;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::widgets::area::{after, below, row};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::panel;

const HOW_TO_PLAY: &str = "\
Take turns to join two dots: use the keys below, or click.

Draw the fourth side of a box to claim it and draw again.

The most boxes wins.";

impl Play {
    pub(super) fn draw_game(&self, canvas: &mut Canvas, context: &Context) {
        let (view, record) = (&self.view, self.view.record());
        let Some(layout) = GameLayout::fit(canvas, record.game().grid(), PanelWidth::Usual) else {
            return;
        };
        panel::title(canvas, layout.title, "Dots and Boxes", view);
        BoardView::of(record, view.recent_moves(), canvas.palette.ascii)
            .draw(canvas, &layout.board);
        if self.shows_chains && view.may(Action::ShowChains) {
            chains::draw(canvas, &layout.board, record.game());
        }
        if view.state.phase != Phase::Over && !view.is_watching() {
            let ink = view.own_turn().map(|seat| record.player(seat).ink);
            self.line_input.draw(canvas, &layout.board, record.game().position(), ink);
        }
        let room = panel::scores(canvas, layout.panel, view);
        self.draw_panel(canvas, room, context);
        self.draw_status(canvas, layout.status);
        let keys = match self.prompt {
            Some(Prompt::Chat(_)) => CHAT_TYPING_KEYS.to_vec(),
            Some(Prompt::Confirm(_)) => CONFIRMING_KEYS.to_vec(),
            _ if self.line_input.is_typing() => LineInput::TYPING_KEYS.to_vec(),
            _ => game_keys(view),
        };
        canvas.keys(layout.keys, &keys);
    }

    fn draw_panel(&self, canvas: &mut Canvas, mut area: Rect, context: &Context) {
        let (view, record, words) = (&self.view, self.view.record(), canvas.words);
        let warning = self.handle.warning.as_ref().map(|warning| words.warning(warning));
        if let Some(warning) =
            warning.or(context.settings_trouble.clone().filter(|_| view.is_first_turn()))
        {
            area = below(canvas.paragraph(area, &warning, canvas.palette.alert()), 1);
        }
        if let Some(turn) = record.turn().filter(|_| self.shows_chains) {
            area = chains::legend(canvas, area, record.game(), view.only_seat().unwrap_or(turn));
        }
        match &self.hint {
            Some(HintState::Found(hint)) => {
                let advice = format!("{}: {}", hint.line, words.reason(hint.reason));
                area = canvas.paragraph(area, &advice, Style::new().bold());
                canvas.paragraph(area, &words.certainty(hint), Style::new());
                return;
            }
            Some(HintState::Searching(_)) => {
                area = below(
                    canvas.paragraph(area, &words.thinking_about_a_hint(), canvas.palette.quiet()),
                    1,
                )
            }
            None => {}
        }

        let is_over = view.state.phase == Phase::Over;
        let for_chat = if is_over { area.height.saturating_sub(8) } else { area.height * 2 / 3 };
        let chat_rows =
            self.chat.draw(canvas, below(area, area.height - for_chat), canvas.palette.quiet());
        area.height = area.height.saturating_sub(chat_rows + u16::from(chat_rows > 0 && !is_over));
        if is_over {
            self.draw_result(canvas, area);
        } else if view.is_first_turn() && area.height >= 8 {
            canvas.paragraph(area, HOW_TO_PLAY, Style::new());
        } else {
            panel::last_lines(canvas, area, record);
        }
    }

    fn draw_result(&self, canvas: &mut Canvas, area: Rect) {
        let (record, result) = (self.view.record(), canvas.words.result(&self.view));
        let button = Style::new().reversed().bold();
        let style =
            result.subject.map_or(button, |seat| canvas.palette.chip(record.player(seat).ink));
        canvas.fill(row(area, 0), ' ', style);
        canvas.write(after(area, 1), &result.headline, style);
        let area = panel::tally(canvas, below(area, 2), &self.view.state);
        if self.view.may(Request::Rematch) {
            let room = canvas.button(area, " r  Rematch ", button, Command::Letter('r'));
            canvas.write(
                after(room, 1),
                &format!("first: {}", record.players()[1].name),
                canvas.palette.quiet(),
            );
        }
        if self.view.may(Action::Review) {
            let room = canvas.button(below(area, 2), " v  Review ", button, Command::Letter('v'));
            canvas.write(after(room, 2), "with the coach", canvas.palette.quiet());
        }
    }

    fn draw_status(&self, canvas: &mut Canvas, area: Rect) {
        if self.line_input.is_typing() {
            return self.line_input.draw_prompt(canvas, area);
        }
        let area = self.draw_countdown(canvas, area);
        if let Some(Prompt::Chat(input)) = &self.prompt {
            return canvas.prompt(area, self.chat_label(), input);
        }
        if let Some(alert) = self.alert(canvas.words) {
            canvas.alert(area, &alert);
            return;
        }
        let text = canvas.words.status(&self.view);
        match self.view.status {
            Status::Turn(turn) => self.draw_turn(canvas, area, turn, &text.headline, text.details),
            Status::TakeBack(_) if self.view.take_back_to_answer().is_some() => {
                canvas.alert(area, &format!("{}. Press y to allow it, or n", text.headline));
            }
            Status::TakeBack(_) => {
                let room = canvas.write(area, &text.headline, Style::new().bold());
                canvas.write(room, &separated(&text.details), canvas.palette.quiet());
            }
            Status::Over(_) => {
                // The headline is in the panel already.
                let Some((verdict, rest)) = text.details.split_first() else { return };
                let room = canvas.write(area, verdict, Style::new().bold());
                canvas.write(room, &separated(rest), canvas.palette.quiet());
            }
            _ if self.view.may(Request::Resume) => {
                _ = canvas.alert(area, &format!("{}: press p to go on", text.headline))
            }
            _ => _ = canvas.alert(area, &text.headline),
        }
    }

    /// Returns the room that is left in the row.
    fn draw_countdown(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let Some(left) = self.time_left() else { return area };
        let seconds = left.as_secs_f32().ceil();
        let style = if seconds <= 5.0 { canvas.palette.alert() } else { Style::new().reversed() };
        after(canvas.write(area, &format!(" {seconds:>2} s "), style), 1)
    }

    fn draw_turn(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        turn: Turn,
        headline: &str,
        mut details: Vec<String>,
    ) {
        let record = self.view.record();
        let room = after(panel::seat_chip(canvas, area, record, turn.seat), 1);
        if let Some(line) = self.line_input.armed() {
            canvas.write(room, &format!("Once more to draw {line}"), Style::new().bold());
            return;
        }
        let mut room = canvas.write(room, headline, Style::new().bold());
        if self.view.may(Action::Draw) {
            room = canvas.write(
                room,
                &format!(": {}", self.ghost_text(canvas.words)),
                canvas.palette.quiet(),
            );
        }
        if turn.absence.is_some() && self.view.may(Request::Cover(record.player(turn.seat).ink)) {
            details.insert(1, "Press m for your choices".to_owned());
        }
        canvas.write(room, &separated(&details), canvas.palette.quiet());
    }

    fn ghost_text(&self, words: &Catalogue) -> String {
        let (position, line) = (self.view.record().game().position(), self.line_input.line());
        if self.line_input.chosen_dot().is_some() {
            "click a dot beside it".to_owned()
        } else if !position.open_lines().contains(line) {
            "move to an open line".to_owned()
        } else if self.shows_chains {
            words.effect(line, Effect::of(position, line))
        } else {
            line.to_string()
        }
    }
}

fn separated(details: &[String]) -> String {
    details.iter().map(|detail| format!(" · {detail}")).collect()
}
