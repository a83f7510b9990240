//! How a game looks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::keys::{BOT_KEY, BOT_TYPING_KEYS, CHAT_TYPING_KEYS, CONFIRMING_KEYS, game_keys};
use super::{HintState, Play, Prompt, result};
use crate::coach::Effect;
use crate::driver::BotFailure;
use crate::present::Catalogue;
use crate::table::{Action, Phase, Request, Status, Turn};
use crate::tui::board::chains;
use crate::tui::board::layout::GameLayout;
use crate::tui::board::line_input::LineInput;
use crate::tui::board::view::BoardView;

use crate::tui::context::Context;
use crate::tui::sharing::{ANALYSE_KEY, PICTURE_KEY, WHY_KEY};
use crate::tui::widgets::area::after;
use crate::tui::widgets::canvas::{Canvas, rows_for};
use crate::tui::widgets::panel;

const HOW_TO_PLAY: &str = "\
Take turns to join two dots: use the keys below, or click.

Draw the fourth side of a box to claim it and draw again.

Whoever has most wins.";

impl Play {
    pub(super) fn draw_game(&self, canvas: &mut Canvas, context: &Context) {
        let (view, record) = (&self.view, self.view.record());
        let Some(layout) = GameLayout::fit(canvas, record.game().grid()) else {
            return;
        };
        panel::title(canvas, layout.title, "Dots and Boxes", view);
        BoardView::of(record, view.recent_moves(), canvas.palette.ascii).draw(
            canvas,
            &layout.board,
            &self.motion,
        );
        self.motion.draw_confetti(canvas, layout.board.paper);
        if self.shows_chains && view.may(Action::ShowChains) {
            chains::draw(canvas, &layout.board, record.game());
        }
        if view.state.phase != Phase::Over && !view.is_watching() {
            let ink = view.own_turn().map(|seat| record.player(seat).ink);
            self.line_input.draw(canvas, &layout.board, record.game().position(), ink);
        }
        self.draw_panels(canvas, layout.panel, context);
        self.draw_status(canvas, layout.status);
        let keys = match self.prompt {
            Some(Prompt::Chat(_)) => CHAT_TYPING_KEYS.to_vec(),
            Some(Prompt::BotCommand(_)) => BOT_TYPING_KEYS.to_vec(),
            Some(Prompt::Confirm(_)) => CONFIRMING_KEYS.to_vec(),
            _ if self.line_input.is_typing() => LineInput::TYPING_KEYS.to_vec(),
            _ if !self.stopped_bots.is_empty() => [vec![BOT_KEY], game_keys(view)].concat(),
            _ => {
                let mut keys = game_keys(view);
                let before_help = keys.len() - 2;
                let has_why =
                    matches!(&self.hint, Some(HintState::Found(hint)) if hint.contrast.is_some());
                if has_why {
                    keys.insert(before_help.min(LineInput::KEYS.len()), WHY_KEY);
                }
                if view.may(Action::Review) {
                    keys.splice(before_help..before_help, [ANALYSE_KEY, PICTURE_KEY]);
                }
                keys
            }
        };
        canvas.keys(layout.status.x, &keys);
    }

    fn draw_panels(&self, canvas: &mut Canvas, mut area: Rect, context: &Context) {
        let (view, record, words) = (&self.view, self.view.record(), canvas.words);
        panel::scores(canvas, &mut area, &words.goal(record), view);
        if let Some(BotFailure { name, fault, .. }) = self.stopped_bots.first() {
            let cause = words.bot_fault(name.as_str(), fault) + ".";
            let is_typing = matches!(self.prompt, Some(Prompt::BotCommand(_)));
            let advice = if is_typing {
                "Type its command below, like: python3 bot.py"
            } else {
                "Press b to start it."
            }
            .to_owned();
            canvas.text_panel(
                &mut area,
                "Bot",
                &[(cause, Style::new()), (advice, Style::new().bold())],
            );
        }
        let warning = self.handle.warning.as_ref().map(|warning| words.warning(warning));
        if let Some(warning) =
            warning.or(context.settings_trouble.clone().filter(|_| view.is_first_turn()))
        {
            canvas.text_panel(&mut area, "Warning", &[(warning, canvas.palette.alert())]);
        }
        match &self.hint {
            Some(HintState::Found(hint)) => {
                let advice = format!("{}. {}", hint.line, words.hint(hint, record));
                let text = [(advice, Style::new().bold()), (words.certainty(hint), Style::new())];
                canvas.text_panel(&mut area, "Hint", &text);
            }
            Some(HintState::Searching(_)) => {
                canvas.text_panel(
                    &mut area,
                    "Hint",
                    &[(words.thinking_about_a_hint(), canvas.palette.pencil())],
                );
            }
            None => {}
        }
        if let Some(turn) = record.turn().filter(|_| self.shows_chains) {
            chains::legend(canvas, &mut area, record.game(), view.only_seat().unwrap_or(turn));
        }

        let is_over = view.state.phase == Phase::Over;
        let for_chat = if is_over {
            area.height.saturating_sub(result::LEAST_ROWS)
        } else {
            area.height * 3 / 4
        };
        let title = if view.may(Action::Chat) { "Chat" } else { "News" };
        self.chat.draw_panel(canvas, &mut area, title, for_chat);
        if is_over {
            result::draw(canvas, &mut area, view);
        } else if view.is_first_turn()
            && area.height >= rows_for(HOW_TO_PLAY, area.width.saturating_sub(4)) + 2
        {
            canvas.text_panel(&mut area, "How to play", &[(HOW_TO_PLAY.to_owned(), Style::new())]);
        } else {
            panel::last_lines(canvas, &mut area, record);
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
        if let Some(Prompt::BotCommand(input)) = &self.prompt {
            return canvas.prompt(area, "Command: ", input);
        }
        if let Some(alert) = self.alert(canvas.words) {
            canvas.alert(area, &alert);
            return;
        }
        let text = canvas.words.status(&self.view);
        match self.view.status {
            Status::Turn(turn) => self.draw_turn(canvas, area, turn, &text.headline, text.details),
            Status::TakeBack(_) if self.view.take_back_to_answer().is_some() => {
                canvas.alert(area, &format!("{}. Allow it? Press y or n", text.headline));
            }
            Status::TakeBack(_) => {
                let room = canvas.write(area, &text.headline, Style::new().bold());
                canvas.write(room, &separated(&text.details), canvas.palette.pencil());
            }
            Status::Over(_) => {
                // The headline is in the panel already.
                let Some((verdict, rest)) = text.details.split_first() else { return };
                let room = canvas.write(area, verdict, Style::new().bold());
                canvas.write(room, &separated(rest), canvas.palette.pencil());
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
            canvas.write(room, &format!("Press again to draw {line}"), Style::new().bold());
            return;
        }
        let mut room =
            canvas.write(room, headline, canvas.palette.ink(record.player(turn.seat).ink));
        if self.view.may(Action::Draw) {
            room = canvas.write(
                room,
                &format!(": {}", self.ghost_text(canvas.words)),
                canvas.palette.pencil(),
            );
        }
        if turn.absence.is_some() && self.view.may(Request::Cover(record.player(turn.seat).ink)) {
            details.insert(1, "Wait, or press m to play on without them".to_owned());
        }
        canvas.write(room, &separated(&details), canvas.palette.pencil());
    }

    fn ghost_text(&self, words: &Catalogue) -> String {
        let (position, line) = (self.view.record().game().position(), self.line_input.line());
        if self.line_input.chosen_dot().is_some() {
            "now click a dot beside it".to_owned()
        } else if !position.open_lines().contains(line) {
            "move to a line that is not drawn".to_owned()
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
