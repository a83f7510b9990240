//! How a game and its result look.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Play;
use crate::engine::{Outcome, Seat};
use crate::table::Origin;
use crate::tui::app::Context;
use crate::tui::canvas::{Canvas, HELP_KEY, Key, after, below, row};
use crate::tui::command::Command;
use crate::tui::geometry::Desk;
use crate::tui::panel;
use crate::tui::pen::Pen;
use crate::tui::sheet::Sheet;

const HOW_TO_PLAY: &str = "\
Take turns to join two dots.

Draw the fourth side of a box to claim it and draw again.

The most boxes wins.";

impl Play {
    pub(super) fn picture(&mut self, canvas: &mut Canvas, context: &Context) {
        let record = self.view.record();
        let Some(desk) = Desk::fit(canvas, record.game().grid()) else { return };
        let room = panel::title(canvas, desk.title, "Dots and Boxes", record);
        let earlier_games = self.view.state.tally().games - u32::from(record.is_over());
        if earlier_games > 0 {
            canvas.write(room, &format!(" · game {}", earlier_games + 1), canvas.palette.quiet());
        }

        let sheet = Sheet::of(record, self.view.recent_moves(), canvas.palette.ascii);
        sheet.draw(canvas, &desk.page);
        if !record.is_over() {
            let ink = self.view.own_turn().map(|seat| record.player(seat).ink);
            self.pen.draw(canvas, &desk.page, &sheet, ink);
        }
        let room = panel::scores(canvas, desk.panel, record);
        self.side(canvas, room, context);
        self.status(canvas, desk.status);
        canvas.keys(desk.keys, &self.keys());
    }

    fn side(&self, canvas: &mut Canvas, mut area: Rect, context: &Context) {
        let record = self.view.record();
        let is_new = !self.view.may_undo()
            && self.view.state.tally().games == 0
            && !self.view.is_computers_turn();
        if let Some(warning) =
            self.warning.as_ref().or(context.settings_trouble.as_ref().filter(|_| is_new))
        {
            area = below(canvas.paragraph(area, warning, canvas.palette.alert()), 1);
        }
        match record.game().outcome() {
            Some(outcome) => self.result(canvas, area, &outcome),
            None if is_new => _ = canvas.paragraph(area, HOW_TO_PLAY, Style::new()),
            None => panel::last_lines(canvas, area, record),
        }
    }

    fn result(&self, canvas: &mut Canvas, area: Rect, outcome: &Outcome) {
        let record = self.view.record();
        let (headline, style) = match *outcome {
            Outcome::Win(seat) if self.view.only_seat() == Some(seat) => {
                ("You win!".to_owned(), Some(seat))
            }
            Outcome::Win(seat) => (format!("Winner: {}", record.player(seat).name), Some(seat)),
            Outcome::Shared(_) => ("First place is shared".to_owned(), None),
            Outcome::Draw => ("A draw".to_owned(), None),
        };
        let style = style.map_or(Style::new().reversed().bold(), |seat| {
            canvas.palette.chip(record.player(seat).ink)
        });
        canvas.fill(row(area, 0), ' ', style);
        canvas.write(after(area, 1), &headline, style);
        let area = panel::tally(canvas, below(area, 2), &self.view.state);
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
    }

    fn status(&self, canvas: &mut Canvas, area: Rect) {
        let record = self.view.record();
        if self.pen.is_typing() {
            self.pen.draw_prompt(canvas, area);
        } else if let Some(notice) = &self.notice {
            canvas.write(area, &format!(" {notice} "), canvas.palette.alert());
        } else if let Some(seat) = record.game().turn() {
            let room = panel::seat_chip(canvas, area, record, seat);
            let (news, detail) = self.turn_words(seat);
            let room = canvas.write(after(room, 1), &news, Style::new().bold());
            canvas.write(room, &detail, canvas.palette.quiet());
        } else {
            canvas.write(area, &record.verdict().unwrap_or_default(), Style::new().bold());
        }
    }

    /// Whose turn it is, and what there is to add.
    fn turn_words(&self, seat: Seat) -> (String, String) {
        let record = self.view.record();
        let name = &record.player(seat).name;
        let last = record.moves().next_back().filter(|&(_, origin)| origin != Origin::Quick);
        let claim =
            ["", "A box! ", "Two boxes! "][last.map_or(0, |(played, _)| played.claimed.len())];
        let news = match (self.view.only_seat() == Some(seat), claim) {
            (true, "") => "Your turn".to_owned(),
            (true, _) => format!("{claim}Draw again"),
            (false, "") => format!("{name} to draw"),
            (false, _) => format!("{claim}{name} draws again"),
        };
        let mut detail = match (self.view.own_turn(), self.pen.armed()) {
            (Some(_), Some(line)) => return (format!("Once more to draw {line}"), String::new()),
            (Some(_), None) => format!(": {}", self.pen.line()),
            (None, _) => String::new(),
        };
        if let Some(winner) = record.game().certain_winner() {
            detail += &format!("  ·  Decided: nobody can catch {}", record.player(winner).name);
        }
        (news, detail)
    }

    fn keys(&self) -> Vec<Key> {
        if self.pen.is_typing() {
            return Pen::TYPING_KEYS.to_vec();
        }
        let (view, letter) = (&self.view, |letter| Some(Command::Letter(letter)));
        let on_offer = !view.record().game().position().claiming_lines().is_empty();
        let mut keys = if view.own_turn().is_some() { Pen::KEYS.to_vec() } else { Vec::new() };
        let offered = [
            (view.record().is_over(), ("r", "rematch", letter('r'))),
            (view.is_computers_turn(), ("Space", "skip ahead", Some(Command::Space))),
            (view.own_turn().is_some() && on_offer, Pen::TAKE_KEY),
            (view.may_finish(), ("f", "finish", letter('f'))),
            (view.may_undo(), ("u", "undo", letter('u'))),
            (view.may_redo(), ("r", "redo", letter('r'))),
        ];
        keys.extend(offered.into_iter().filter_map(|(applies, key)| applies.then_some(key)));
        keys.extend([HELP_KEY, ("q", "leave", Some(Command::Leave))]);
        keys
    }
}
