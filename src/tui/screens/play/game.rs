//! How a game looks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Awaited, HintState, Pane, Play, Prompt, result};
use crate::coach::{Effect, Shade};
use crate::driver::BotFailure;
use crate::table::{Action, Phase, Request, Status, Turn, View};
use crate::tui::board::chains;
use crate::tui::board::layout::GameLayout;
use crate::tui::board::view::{Board, Mark};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Letters, Screen};
use crate::tui::widgets::canvas::{Canvas, PANEL_ROWS, panel_height};
use crate::tui::widgets::coach_text::CoachText;
use crate::tui::widgets::text_row::{TextRow, width};
use crate::tui::widgets::{line_list, scores};

const HOW_TO_PLAY: &str = "\
Take turns to join two dots: use the keys below, or click.

Draw the fourth side of a box to claim it and draw again.

Whoever has most wins.";

impl Play {
    pub(super) fn draw_game(&self, canvas: &mut Canvas, context: &Context) {
        let (view, record) = (&self.view, self.view.record());
        let Some(layout) = GameLayout::fit(canvas, record.game().grid()) else { return };
        if matches!(self.pane, Pane::Past(_)) {
            self.draw_past(canvas, &layout);
        } else {
            layout.draw_title(canvas, "Dots and Boxes", &canvas.words.about(view));
            let mut board = Board::of(record, view.recent_moves(), canvas.palette);
            board.motion = self.motion.clone();
            board.shows_chains = self.shows_chains && view.may(Action::ShowChains);
            board.shades = self.shades();
            if let Some(seat) = view.own_turn() {
                board.marks.push(self.line_input.mark(board.position, record.player(seat).ink));
            }
            if matches!(view.status, Status::TakeBack(_))
                || canvas.in_question == Some(Command::Undo)
            {
                board.marks.extend(
                    view.moves_to_take_back().iter().map(|played| Mark::ToErase(played.line)),
                );
            }
            layout.draw_board(canvas, board);
            self.draw_panels(canvas, layout.panel, context);
        }
        self.draw_status(canvas, layout.status);
    }

    /// The boxes that a hint speaks of.
    fn shades(&self) -> Vec<Shade> {
        match &self.hint {
            Some(HintState::Found(hint)) if !self.shows_chains => hint.shades(),
            _ => Vec::new(),
        }
    }

    fn draw_past(&self, canvas: &mut Canvas, layout: &GameLayout) {
        let (record, shown, palette) = (self.view.record(), self.lines_shown(), canvas.palette);
        let past = View::of_record(record.rewound(shown));
        let back = canvas.keymap.key_for(Command::Back);
        let banner = format!(" Looking back: line {shown} of {} · {back} returns ", record.len());
        canvas.row(
            layout.title,
            TextRow::new().button(banner, palette.alert().bold(), Command::Back),
        );
        let mut board = Board::of_last_line(past.record(), palette);
        let shows_chains = self.shows_chains && self.view.may(Action::ShowChains);
        board.shows_chains = shows_chains;
        layout.draw_board(canvas, board);
        let mut area = layout.panel;
        scores::draw(canvas, &mut area, &format!("After line {shown}"), &past);
        if let Some(turn) = past.record().turn().filter(|_| shows_chains) {
            chains::legend(
                canvas,
                &mut area,
                past.record().game(),
                self.view.only_seat().unwrap_or(turn),
            );
        }
        line_list::draw(canvas, area, record, shown);
    }

    fn draw_panels(&self, canvas: &mut Canvas, mut area: Rect, context: &Context) {
        let (view, record, words) = (&self.view, self.view.record(), canvas.words);
        scores::draw(canvas, &mut area, &words.goal(record), view);
        if let Some(BotFailure { name, fault, .. }) = self.stopped_bots.first() {
            let advice = if matches!(self.prompt, Some((Prompt::BotCommand, _))) {
                "Type its command below, like: python3 bot.py"
            } else {
                "On its turn, press Enter to start it."
            };
            let cause = words.bot_fault(name.as_str(), fault) + ".";
            let text = [(cause, Style::new()), (advice.to_owned(), Style::new().bold())];
            canvas.text_panel(&mut area, "Bot", &text);
        }
        if let Some(absence) = words.absence(view) {
            let mut text = vec![(absence + ".", Style::new())];
            if view.may(Request::ClaimWin) {
                let key = canvas.keymap.key_for(Command::Finish);
                text.push((format!("Press {key} to claim it, or wait."), Style::new().bold()));
            }
            canvas.text_panel(&mut area, "Waiting", &text);
        }
        if view.state.is_unsaved {
            let text = [(words.room_is_unsaved(), canvas.palette.alert())];
            canvas.text_panel(&mut area, "Warning", &text);
        }
        // What is being typed has the status row, where the request would be.
        if view.take_back_to_answer().is_some() && self.letters() == Letters::Text {
            let request = format!("{}.", words.status(view).headline);
            let advice = "To answer, first press Enter or Esc.".to_owned();
            let text = [(request, canvas.palette.alert()), (advice, Style::new())];
            canvas.text_panel(&mut area, "Request", &text);
        }
        // The status row cuts a long reason for leaving the table short of its advice.
        let dismissal = self.dismissal.map(|failure| words.failure(failure));
        let warning = dismissal.filter(|text| width(text) + 2 > canvas.notice_area.width).or(self
            .handle
            .warning
            .as_ref()
            .map(|warning| words.warning(warning)));
        if let Some(warning) =
            warning.or(context.settings_warning().filter(|_| view.is_first_turn()))
        {
            canvas.text_panel(&mut area, "Warning", &[(warning, canvas.palette.alert())]);
        }
        match &self.hint {
            Some(HintState::Found(hint)) => {
                let mut text = CoachText::for_panel(canvas.palette, area);
                for (index, paragraph) in
                    words.hint(hint, record, &self.shades()).into_iter().enumerate()
                {
                    text.add(
                        paragraph,
                        if index == 0 { Style::new().bold() } else { Style::new() },
                    );
                }
                text.add(words.certainty(hint, record), Style::new());
                text.draw_panel(canvas, &mut area, &format!("Hint: {}", hint.line));
            }
            Some(HintState::Searching(_)) => {
                let text = [(words.thinking_about_a_hint(), canvas.palette.pencil())];
                canvas.text_panel(&mut area, "Hint", &text);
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
            let next_step =
                self.next_step_rows(canvas, area, area.height.saturating_sub(result::LEAST_ROWS));
            let for_next_step =
                if next_step.is_empty() { 0 } else { next_step.len() as u16 + PANEL_ROWS };
            result::draw(canvas, &mut area, view, for_next_step);
            if !next_step.is_empty() {
                canvas.panel_of(&mut area, "Next", next_step);
            }
        }
        let how_to_play = [(HOW_TO_PLAY.to_owned(), Style::new())];
        if view.is_first_turn() && area.height >= panel_height(area, &how_to_play) {
            canvas.text_panel(&mut area, "How to play", &how_to_play);
        }
        line_list::draw(canvas, area, record, record.len());
    }

    fn draw_status(&self, canvas: &mut Canvas, area: Rect) {
        let countdown = self.countdown(canvas);
        let room = area.width.saturating_sub(countdown.width());
        canvas.notice_area.x += countdown.width();
        canvas.notice_area.width = room;
        let prompt = self.prompt_row(room).or_else(|| self.line_input.prompt(room));
        let status = prompt.unwrap_or_else(|| self.status(canvas));
        canvas.row(area, countdown.then(status));
    }

    fn countdown(&self, canvas: &Canvas) -> TextRow {
        // A clock is beside its player.
        let has_timer = self.view.state.rules.time.timer().is_some();
        let Some(left) = self.time_left().filter(|_| has_timer) else { return TextRow::new() };
        let seconds = left.as_secs_f32().ceil();
        let style = if seconds <= 5.0 { canvas.palette.alert() } else { Style::new().reversed() };
        TextRow::new().styled(format!(" {seconds:>2} s "), style).plain(" ")
    }

    fn status(&self, canvas: &Canvas) -> TextRow {
        let (view, palette) = (&self.view, canvas.palette);
        let alert = |text: String| TextRow::new().styled(format!(" {text} "), palette.alert());
        let key = |command| canvas.keymap.key_for(command);
        if let Some(failure) = self.dismissal {
            return alert(canvas.words.failure(failure));
        }
        if let Some(bot) = self.awaited_bot() {
            return alert(format!("{} is not running: press Enter to start it", bot.name));
        }
        let mut text = canvas.words.status(view);
        // The last detail then says that the computer can play.
        if let Some(remedy) = text.details.last_mut().filter(|_| view.seat_to_cover().is_some()) {
            *remedy += &format!(": press {}", key(Command::Seats));
        }
        match view.status {
            Status::Turn(turn) => self.turn(canvas, turn, &text.headline, &text.details),
            Status::TakeBack(_) if view.take_back_to_answer().is_some() => alert(format!(
                "{}. Allow it? {}/{}",
                text.headline,
                key(Command::Yes),
                key(Command::No)
            )),
            Status::TakeBack(_) => TextRow::new()
                .bold(text.headline)
                .styled(separated(&text.details), palette.pencil()),
            // The headline is in the panel already.
            Status::Over(_) if view.is_asked_for_rematch() => {
                let asked = canvas.words.rematch(view).unwrap_or_default();
                alert(format!("{asked}: press {} to play", key(Command::Rematch)))
            }
            Status::Over(_) => {
                // The verdict gives way to what the rematch waits for, and that to what can be done.
                let mut details = &text.details[..];
                while details.len() > 1 && width(&details.join(" · ")) > canvas.notice_area.width {
                    details = &details[1..];
                }
                match details.split_first() {
                    Some((first, rest)) => {
                        TextRow::new().bold(first).styled(separated(rest), palette.pencil())
                    }
                    None => TextRow::new(),
                }
            }
            _ if view.may(Request::Resume) => {
                alert(format!("{}: press {} to go on", text.headline, key(Command::Pause)))
            }
            _ => alert(text.headline).styled(separated(&text.details), palette.pencil()),
        }
    }

    fn turn(&self, canvas: &Canvas, turn: Turn, headline: &str, details: &[String]) -> TextRow {
        let (record, palette) = (self.view.record(), canvas.palette);
        let ink = record.player(turn.seat).ink;
        let mut row = scores::seat_chip(palette, record, turn.seat)
            .plain(" ")
            .styled(headline, palette.ink(ink));
        if matches!(self.awaited, Some(Awaited::Computer)) || self.is_finding_a_hint() {
            row = row.plain(": your keys will follow");
        } else if self.awaited.is_some() && !self.handle.is_in_this_process {
            row = row.plain(": sending…");
        } else if self.view.may(Action::Draw) && matches!(self.pane, Pane::Game) {
            row = row.plain(format!(": {}", self.ghost_text(canvas)));
        }
        // What to press matters more than that the game is decided, which the key bar shows too.
        let is_crowded = row.width() + width(&separated(details)) > canvas.notice_area.width;
        if is_crowded && self.view.may(Action::Draw) {
            row
        } else if is_crowded && turn.absence.is_some() {
            // The details name the player too, and end with what can be done.
            scores::seat_chip(palette, record, turn.seat).plain(" ").plain(details.join(" · "))
        } else {
            row.styled(separated(details), palette.pencil())
        }
    }

    fn ghost_text(&self, canvas: &Canvas) -> String {
        let position = self.view.record().game().position();
        match self.line_input.aimed_line() {
            Some(line) if self.shows_chains && !self.line_input.is_half_chosen() => {
                canvas.words.effect(line, Effect::of(position, line))
            }
            _ => self.line_input.advice(position, canvas.keymap),
        }
    }
}

fn separated(details: &[String]) -> String {
    details.iter().map(|detail| format!(" · {detail}")).collect()
}
