//! A lesson or a run of puzzles, played on the page.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::coach::{Contrast, Exercise, Hint, Stage, Task};
use crate::engine::Line;
use crate::present::{Audience, Catalogue};
use crate::store::{FileError, count_task, load_progress};
use crate::table::{Record, State, View, Who};
use crate::tui::board::chains;
use crate::tui::board::layout::GameLayout;
use crate::tui::board::line_input::LineInput;
use crate::tui::board::motion::Motion;
use crate::tui::board::view::{Board, Mark};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Destination, Letters, Next, Outcome, Screen};
use crate::tui::sharing::analyse;
use crate::tui::widgets::canvas::{Canvas, panel_height};
use crate::tui::widgets::scores;
use crate::tui::widgets::text_row::TextRow;

pub struct Practice {
    task: Task,
    exercise: Exercise,
    line_input: LineInput,
    /// When the next line to watch is due.
    next_line_at: Option<Instant>,
    shows_chains: bool,
    motion: Motion,
    hint: Option<Hint>,
}

impl Practice {
    pub fn new(task: Task, exercise: Exercise) -> Practice {
        Practice {
            task,
            line_input: LineInput::new(exercise.record.game()),
            exercise,
            next_line_at: None,
            shows_chains: false,
            motion: Motion::default(),
            hint: None,
        }
    }

    /// A key for the learner's next turn first shows what comes before it.
    fn attempt(&mut self, command: Command, context: &mut Context) -> Result<(), String> {
        let stage = self.exercise.stage();
        if command.is_mouse_motion() && !stage.is_learners_turn() {
            return Ok(());
        }
        self.skip_ahead(context);
        match self.exercise.stage() {
            Stage::Passed => return Err("This one is done. Press Enter to go on".to_owned()),
            Stage::Failed { .. } => return Err("Press Enter to try again".to_owned()),
            _ => {}
        }
        if command == Command::Hint {
            self.hint = self.exercise.hint();
            if let Some(hint) = &self.hint {
                self.line_input.aim_at(hint.line);
            }
            return Ok(());
        }
        let position = self.exercise.record.game().position();
        for line in self.line_input.handle(command, position, context)? {
            // A wrong line among those that were taken together is the last.
            if self.exercise.stage().is_learners_turn() {
                self.hint = None;
                self.exercise.attempt(line);
                self.after_line(context);
            }
        }
        Ok(())
    }

    fn skip_ahead(&mut self, context: &mut Context) {
        while self.exercise.stage().is_showing() {
            self.show_next_line(context);
        }
    }

    fn analyse(&self, context: &Context) -> Outcome {
        let mut record = context.words.exercise_record(&self.exercise);
        // The board's sentences are in the third person.
        record.players_mut()[self.exercise.learner.index()].name = context.settings.last_player();
        if self.exercise.stage() == Stage::Passed {
            return analyse(&record, self.exercise.start);
        }
        analyse(&record, self.record_on_the_page(context.words).len())
    }

    fn show_next_line(&mut self, context: &mut Context) {
        self.exercise.show_next();
        self.after_line(context);
    }

    /// Sets the time of the next line to watch, or records a success.
    fn after_line(&mut self, context: &mut Context) {
        let stage = self.exercise.stage();
        self.line_input.follow(self.exercise.record.game());
        self.next_line_at =
            stage.is_showing().then(|| Instant::now() + (context.pace)(&context.settings));
        if context.settings.motion && self.wrong_line_to_show().is_none() {
            self.begin_motion();
        }
        if stage == Stage::Passed
            && let Err(error) = self.record_success(context)
        {
            context.notice = Some(format!("Progress is not being kept: {}", error.problem));
        }
    }

    fn begin_motion(&mut self) {
        let (record, now) = (&self.exercise.record, Instant::now());
        if let Some(&played) = record.game().moves().last() {
            self.motion = Motion::of_line(played, now);
        }
        if self.exercise.stage() == Stage::Passed {
            self.motion.add_win(vec![record.player(self.exercise.learner).ink], false, now);
        }
    }

    fn record_success(&self, context: &Context) -> Result<(), FileError> {
        count_task(&context.home, &self.task, &context.settings.last_player())
    }

    fn show_lines_that_are_due(&mut self, context: &mut Context) {
        while self.next_line_at.is_some_and(|due| due <= Instant::now()) {
            self.show_next_line(context);
        }
    }

    /// Of a wrong try once it has been played out, or else of a hint.
    fn contrast(&self) -> Option<&Contrast> {
        let of_wrong_try = self.exercise.contrast().filter(|_| !self.exercise.stage().is_showing());
        of_wrong_try.or(self.hint.as_ref().and_then(|hint| hint.contrast.as_ref()))
    }

    /// After a wrong try, the page goes back to where it was made.
    fn wrong_line_to_show(&self) -> Option<(usize, Line)> {
        self.exercise.wrong_line().filter(|_| matches!(self.exercise.stage(), Stage::Failed { .. }))
    }

    fn record_on_the_page(&self, words: &Catalogue) -> Record {
        let record = words.exercise_record(&self.exercise);
        record.rewound(self.wrong_line_to_show().map_or(record.len(), |(before, _)| before))
    }

    /// The instructions stay beside a hint, and matter more than the score.
    fn draw_panels(&self, canvas: &mut Canvas, mut area: Rect, view: &View, detail: String) {
        let (words, record, learner) = (canvas.words, view.record(), self.exercise.learner);
        let audience = Audience { record, viewer: Some(learner) };
        let mut text = vec![(detail, Style::new())];
        if let Some(contrast) =
            self.exercise.contrast().filter(|_| self.wrong_line_to_show().is_some())
        {
            text.insert(0, (words.after_worse(contrast, audience), Style::new().bold()));
        }
        let hint = self.hint.as_ref().map(|hint| (words.hint(hint, record), Style::new().bold()));
        let shows_legend = self.shows_chains && self.exercise.stage().is_learners_turn();
        let for_words = panel_height(area, &text)
            + hint.as_ref().map_or(0, |hint| panel_height(area, std::slice::from_ref(hint)));
        let for_legend = if shows_legend { chains::LEGEND_ROWS } else { 0 };
        if for_words + for_legend + scores::height(record) <= area.height {
            scores::draw(canvas, &mut area, "Boxes", view);
        }
        canvas.text_panel(&mut area, "Coach", &text);
        if let Some(hint) = hint {
            canvas.text_panel(&mut area, "Hint", &[hint]);
        }
        if shows_legend {
            chains::legend(canvas, &mut area, record.game(), learner);
        }
    }
}

impl Screen for Practice {
    fn place(&self) -> Place {
        Place::Board
    }

    fn letters(&self) -> Letters {
        Letters::text_if(self.line_input.is_typing())
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let (stage, record) = (self.exercise.stage(), &self.exercise.record);
        let mut offers =
            self.line_input.offers(stage.is_learners_turn().then(|| record.game().position()));
        let enter = match stage {
            _ if self.line_input.is_typing() => return offers,
            Stage::FirstTurn | Stage::LaterTurn => None,
            Stage::ShowingRight | Stage::ShowingWrong => Some("skip ahead"),
            Stage::Failed { .. } => Some("try again"),
            Stage::Passed => Some("next"),
        };
        offers.splice(..0, enter.map(|label| Offer::called(Command::Enter, label)));
        offers.extend([
            Offer::new(Command::Why).possible_if(self.contrast().is_some()),
            Offer::new(Command::Hint).possible_if(stage.is_learners_turn()),
            Offer::new(Command::Chains).in_bar_if(stage.is_learners_turn()),
            Offer::new(Command::Analyse).possible_if(record.players().len() == 2),
        ]);
        offers
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (words, stage) = (canvas.words, self.exercise.stage());
        let view = View::new(State::new(self.record_on_the_page(words)), Who::Keyboard);
        let record = view.record();
        let (position, ink) = (record.game().position(), record.player(self.exercise.learner).ink);
        let Some(layout) = GameLayout::fit(canvas, position.grid()) else { return };
        layout.draw_title(canvas, &words.task_heading(&self.task), "");
        let text = words.stage(&self.task, stage);
        let mut status = TextRow::new().bold(text.status);
        let mut board = Board::of(record, view.recent_moves(), canvas.palette);
        board.motion = self.motion.clone();
        board.shows_chains = self.shows_chains;
        if stage.is_learners_turn() {
            board.marks.push(self.line_input.mark(position, ink));
            status = status.plain(format!(": {}", self.line_input.advice(position, canvas.keymap)));
        }
        board.marks.extend(self.wrong_line_to_show().map(|(_, line)| Mark::Mistake(line, ink)));
        layout.draw_board(canvas, board);
        self.draw_panels(canvas, layout.panel, &view, text.detail);
        canvas.row(layout.status, self.line_input.prompt(layout.status.width).unwrap_or(status));
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        if !command.is_mouse_motion() {
            self.motion.skip();
        }
        match (command, self.exercise.stage()) {
            (Command::Why, _) => {
                let contrast = self.contrast().ok_or("That is for a hint, or a wrong try")?;
                let record = context.words.exercise_record(&self.exercise);
                let why = Destination::why(contrast, &record, Some(self.exercise.learner));
                return Ok(Next::Open(why));
            }
            (Command::Analyse, _) => return self.analyse(context),
            (Command::Chains, _) => self.shows_chains = !self.shows_chains,
            (Command::Enter, Stage::Failed { .. }) => {
                self.exercise.try_again();
                self.line_input = LineInput::new(self.exercise.record.game());
            }
            (Command::Enter, Stage::Passed) => {
                let next = self.task.next(&load_progress(&context.home).unwrap_or_default());
                return Ok(next.and_then(Destination::practice).map_or(Next::Close, Next::Replace));
            }
            (Command::Enter, stage) if stage.is_showing() => self.skip_ahead(context),
            _ => self.attempt(command, context)?,
        }
        self.show_lines_that_are_due(context);
        Ok(Next::Stay)
    }

    fn poll(&mut self, context: &mut Context) {
        self.show_lines_that_are_due(context);
        self.motion.advance(Instant::now());
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_line_at.into_iter().chain(self.motion.deadline()).min()
    }
}
