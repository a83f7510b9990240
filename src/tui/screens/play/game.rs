//! How a game and its result look.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Play;
use crate::engine::Seat;
use crate::table::{Kind, Who};
use crate::tui::board::chains;
use crate::tui::board::layout::{GameLayout, PanelWidth};
use crate::tui::board::line_input::LineInput;
use crate::tui::board::view::BoardView;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::widgets::area::{after, below, row};
use crate::tui::widgets::canvas::{Canvas, HELP_KEY, Key};
use crate::tui::widgets::chat_log::ChatLog;
use crate::tui::widgets::panel;

const HOW_TO_PLAY: &str = "\
Take turns to join two dots: use the keys below, or click.

Draw the fourth side of a box to claim it and draw again.

The most boxes wins.";

impl Play {
    pub(super) fn picture(&self, canvas: &mut Canvas, context: &Context) {
        let record = self.view.record();
        let Some(layout) = GameLayout::fit(canvas, record.game().grid(), PanelWidth::Usual) else {
            return;
        };
        let mut room = panel::title(canvas, layout.title, "Dots and Boxes", record);
        let earlier_games = self.view.state.earlier_games.games;
        if earlier_games > 0 {
            room = canvas.write(
                room,
                &format!(" · game {}", u32::from(earlier_games) + 1),
                canvas.palette.quiet(),
            );
        }
        if let Some(watching @ 1..) = self.view.state.room.as_ref().map(|room| room.spectators) {
            let you = if self.view.viewer == Who::Spectator { ", you included" } else { "" };
            canvas.write(room, &format!(" · {watching} watching{you}"), canvas.palette.quiet());
        }

        let sheet = BoardView::of(record, self.view.recent_moves(), canvas.palette.ascii);
        sheet.draw(canvas, &layout.board);
        if self.shows_chains {
            chains::draw(canvas, &layout.board, record.game());
        }
        if !record.is_over() && self.view.viewer != Who::Spectator {
            let ink = self.view.own_turn().map(|seat| record.player(seat).ink);
            self.line_input.draw(canvas, &layout.board, record.game().position(), ink);
        }
        let room = panel::scores(canvas, layout.panel, &self.view.state);
        self.side(canvas, room, context);
        self.status(canvas, layout.status);
        canvas.keys(layout.keys, &self.keys());
    }

    fn side(&self, canvas: &mut Canvas, mut area: Rect, context: &Context) {
        let record = self.view.record();
        let is_new = !self.view.has_drawn()
            && self.view.state.tally().games == 0
            && self.view.own_turn().is_some();
        if let Some(warning) =
            self.live.warning.as_ref().or(context.settings_trouble.as_ref().filter(|_| is_new))
        {
            area = below(canvas.paragraph(area, warning, canvas.palette.alert()), 1);
        }
        if let Some(turn) = record.game().turn().filter(|_| self.shows_chains) {
            area =
                chains::legend(canvas, area, record.game(), self.view.only_seat().unwrap_or(turn));
        }
        if let Some(hint) = self.hint {
            area = canvas.paragraph(
                area,
                &format!("{}: {}", hint.line, canvas.words.reason(hint.reason)),
                Style::new().bold(),
            );
            canvas.paragraph(area, &canvas.words.certainty(&hint), Style::new());
            return;
        }
        if self.seeking_hint.is_some() {
            area = below(
                canvas.paragraph(
                    area,
                    &canvas.words.thinking_about_a_hint(),
                    canvas.palette.quiet(),
                ),
                1,
            );
        }
        let for_talk =
            if record.is_over() { area.height.saturating_sub(8) } else { area.height * 2 / 3 };
        let talk_rows =
            self.chat.draw(canvas, below(area, area.height - for_talk), canvas.palette.quiet());
        area.height =
            area.height.saturating_sub(talk_rows + u16::from(talk_rows > 0 && !record.is_over()));
        match record.game().outcome() {
            Some(_) => self.result(canvas, area),
            None if is_new && area.height >= 8 => {
                _ = canvas.paragraph(area, HOW_TO_PLAY, Style::new())
            }
            None => panel::last_lines(canvas, area, record),
        }
    }

    fn result(&self, canvas: &mut Canvas, area: Rect) {
        let record = self.view.record();
        let (headline, winner) = self.view.result_words();
        let style = winner.map_or(Style::new().reversed().bold(), |seat| {
            canvas.palette.chip(record.player(seat).ink)
        });
        canvas.fill(row(area, 0), ' ', style);
        canvas.write(after(area, 1), &headline, style);
        let area = panel::tally(canvas, below(area, 2), &self.view.state);
        if self.view.viewer == Who::Spectator || self.ended.is_some() {
            return;
        }
        if let Who::Guest(ink) = self.view.viewer
            && self.view.state.presence(ink).wants_rematch
        {
            canvas.write(area, "Rematch: it is up to the host", canvas.palette.quiet());
            return;
        }
        let room = canvas.button(
            area,
            " r  Rematch ",
            Style::new().reversed().bold(),
            Command::Letter('r'),
        );
        canvas.write(
            after(room, 1),
            &format!("first: {}", record.players()[1].name),
            canvas.palette.quiet(),
        );
        let room = canvas.button(
            below(area, 2),
            " v  Review ",
            Style::new().reversed().bold(),
            Command::Letter('v'),
        );
        canvas.write(after(room, 2), "with the coach", canvas.palette.quiet());
    }

    fn status(&self, canvas: &mut Canvas, area: Rect) {
        let record = self.view.record();
        if self.line_input.is_typing() {
            self.line_input.draw_prompt(canvas, area);
        } else if self.chat.is_typing() {
            let room = self.countdown(canvas, area);
            self.chat.draw_prompt(canvas, room);
        } else if let Some(notice) =
            self.ended.as_deref().or(self.notice.as_deref()).or(self.hold_up())
        {
            let area = self.countdown(canvas, area);
            canvas.write(area, &format!(" {notice} "), canvas.palette.alert());
        } else if let Some(seat) = record.game().turn() {
            let area = self.countdown(canvas, area);
            let room = panel::seat_chip(canvas, area, record, seat);
            let (news, detail) = self.turn_words(seat, canvas.words);
            let room = canvas.write(after(room, 1), &news, Style::new().bold());
            canvas.write(room, &detail, canvas.palette.quiet());
        } else {
            let room =
                canvas.write(area, &record.verdict().unwrap_or_default(), Style::new().bold());
            if matches!(self.view.viewer, Who::Guest(ink) if self.view.state.presence(ink).wants_rematch)
            {
                canvas.write(room, " · You have asked for a rematch", canvas.palette.quiet());
            }
        }
    }

    fn hold_up(&self) -> Option<&'static str> {
        let paused = if self.view.is_host() {
            "Paused: press p to go on"
        } else {
            "The host has paused the game"
        };
        let offline = self.view.is_offline.then_some("The link to the host is down; trying again…");
        offline.or(self.view.state.is_paused().then_some(paused))
    }

    /// Returns the room that is left in the row.
    fn countdown(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let Some(left) = self.time_left() else { return area };
        let seconds = left.as_secs_f32().ceil();
        let style = if seconds <= 5.0 { canvas.palette.alert() } else { Style::new().reversed() };
        after(canvas.write(area, &format!(" {seconds:>2} s "), style), 1)
    }

    /// Whose turn it is, and what there is to add.
    fn turn_words(&self, seat: Seat, words: &crate::present::Catalogue) -> (String, String) {
        let record = self.view.record();
        let mut detail = match (self.view.own_turn(), self.line_input.armed()) {
            (Some(_), Some(line)) => return (format!("Once more to draw {line}"), String::new()),
            (Some(_), None)
                if record.game().position().open_lines().contains(self.line_input.line()) =>
            {
                let line = self.line_input.line();
                let effect = crate::coach::Effect::of(record.game().position(), line);
                format!(
                    ": {}",
                    if self.shows_chains { words.effect(line, effect) } else { line.to_string() }
                )
            }
            (Some(_), None) => ": move to an open line".to_owned(),
            (None, _) if self.view.is_computers_turn() || !self.view.state.is_empty_seat(seat) => {
                String::new()
            }
            (None, _) => {
                let why = if record.player(seat).kind == Kind::Open {
                    "the seat is open"
                } else {
                    "away"
                };
                format!(
                    ", but {why}{}",
                    if self.view.is_host() { ": press m to deal with it" } else { "" }
                )
            }
        };
        if let Some(winner) = record.game().certain_winner() {
            detail += &format!(" · Decided for {}", record.player(winner).name);
        }
        (self.view.turn_words(seat), detail)
    }

    fn keys(&self) -> Vec<Key> {
        if self.line_input.is_typing() {
            return LineInput::TYPING_KEYS.to_vec();
        }
        if self.chat.is_typing() {
            return ChatLog::TYPING_KEYS.to_vec();
        }
        if self.ended.is_some() {
            return vec![("q", "leave", Some(Command::Leave))];
        }
        let (view, letter) = (&self.view, |letter| Some(Command::Letter(letter)));
        let on_offer = !view.record().game().position().claiming_lines().is_empty();
        let mut keys =
            if view.own_turn().is_some() { LineInput::KEYS.to_vec() } else { Vec::new() };
        let offered = [
            (
                view.record().is_over() && view.viewer != Who::Spectator,
                ("r", "rematch", letter('r')),
            ),
            (self.may_hurry(), ("Space", "skip ahead", Some(Command::Space))),
            (view.own_turn().is_some() && on_offer, LineInput::TAKE_KEY),
            (view.record().is_over(), ("v", "review", letter('v'))),
            (view.may_finish(), ("f", "finish", letter('f'))),
            (view.may_undo(), ("u", "undo", letter('u'))),
            (view.may_redo(), ("y", "redo", letter('y'))),
            (view.own_turn().is_some() && view.may_be_coached(), ("i", "hint", letter('i'))),
            (view.own_turn().is_some() && view.may_be_coached(), chains::KEY),
            (self.is_networked(), ChatLog::KEY),
            (view.is_host(), ("m", "seats", letter('m'))),
            (view.is_host() && !view.record().is_over(), ("p", "pause", letter('p'))),
        ];
        keys.extend(offered.into_iter().filter_map(|(applies, key)| applies.then_some(key)));
        keys.extend([HELP_KEY, ("q", "leave", Some(Command::Leave))]);
        keys
    }
}
