//! How a lesson, a drill or a puzzle looks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Practice;
use crate::coach::{Shade, Stage};
use crate::present::{Audience, Hands, RemarkKind};
use crate::table::View;
use crate::tui::board::chains;
use crate::tui::board::layout::GameLayout;
use crate::tui::board::view::{Board, LineTag, Mark};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::coach_text::CoachText;
use crate::tui::widgets::scores;
use crate::tui::widgets::text_row::TextRow;

impl Practice {
    pub(super) fn draw_page(&self, canvas: &mut Canvas) {
        let (words, stage) = (canvas.words, self.exercise.stage());
        let view = View::of_record(self.record_on_the_page(words));
        let record = view.record();
        let (position, ink) = (record.game().position(), record.player(self.exercise.learner).ink);
        let Some(layout) = GameLayout::fit(canvas, position.grid()) else { return };
        let rung = self.rung.map(|rung| words.rung(rung)).unwrap_or_default();
        layout.draw_title(canvas, &words.task_heading(&self.task), &rung);
        let text = words.stage(&self.task, &self.exercise, Hands::OnKeys);
        let mut status = TextRow::new().bold(text.status);
        let mut board = Board::of(record, view.recent_moves(), canvas.palette);
        board.motion = self.motion.clone();
        board.shows_chains = self.shows_chains;
        board.shades = self.shades();
        if stage.is_learners_turn() {
            board.marks.push(self.line_input.mark(position, ink));
            status = status.plain(format!(": {}", self.line_input.advice(position, canvas.keymap)));
        } else if self.looking_back_at.is_some() && self.exercise.record.is_over() {
            status = status.plain(format!(": {}", words.final_boxes(&self.exercise)));
        } else if stage.is_counting() {
            status = self.answer.after(status.plain(": "), layout.status.width);
        }
        let wrong_line = self.exercise.failed_line();
        board.marks.extend(wrong_line.map(|(_, line)| Mark::Compared(line, ink, LineTag::Worse)));
        layout.draw_board(canvas, board);
        self.draw_panels(canvas, layout.panel, &view, text.detail);
        canvas.row(layout.status, self.line_input.prompt(layout.status.width).unwrap_or(status));
    }

    fn shades(&self) -> Vec<Shade> {
        match (self.exercise.contrast(), &self.hint) {
            _ if self.shows_chains => Vec::new(),
            (Some(contrast), _) if self.exercise.failed_line().is_some() => {
                contrast.shades_of(&contrast.worse)
            }
            (_, Some(hint)) => hint.shades(),
            _ => Vec::new(),
        }
    }

    /// The words matter more than the score. The instructions stay beside a hint if there is room.
    fn draw_panels(&self, canvas: &mut Canvas, mut area: Rect, view: &View, detail: String) {
        let (words, record, learner) = (canvas.words, view.record(), self.exercise.learner);
        let shades = self.shades();
        let audience = Audience { record, viewer: Some(learner), shades: &shades };
        let mut text = CoachText::for_panel(canvas.palette, area);
        if let Some(contrast) =
            self.exercise.contrast().filter(|_| self.exercise.failed_line().is_some())
            && let Some(prose) = words.consequence(contrast, &contrast.worse, audience)
        {
            text.add_remark(prose, RemarkKind::AfterWorse);
        }
        text.add(detail, Style::new());

        let mut help = CoachText::for_panel(canvas.palette, area);
        for paragraph in self.hint.iter().flat_map(|hint| words.hint(hint, record, &shades)) {
            help.add(paragraph, Style::new().bold());
        }
        let stage = self.exercise.stage();
        if let Some(working) =
            self.exercise.working().filter(|_| stage.is_counting() && self.exercise.has_stumbled)
        {
            help.add(words.working(&working), Style::new().bold());
        }

        let shows_legend =
            self.shows_chains && (stage.is_learners_turn() || stage == Stage::Reading);
        let for_legend = if shows_legend { chains::LEGEND_ROWS } else { 0 };
        let for_words = text.panel_height() + help.panel_height();
        if for_words + for_legend + scores::height(record) <= area.height {
            scores::draw(canvas, &mut area, "Boxes", view);
        }
        if for_words <= area.height || help.is_empty() {
            text.draw_panel(canvas, &mut area, "Coach");
        }
        help.draw_panel(canvas, &mut area, "Hint");
        if shows_legend {
            chains::legend(canvas, &mut area, record.game(), learner);
        }
    }
}
