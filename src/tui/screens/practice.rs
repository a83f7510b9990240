//! A lesson or a run of puzzles, played on the page.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::coach::{Contrast, Exercise, Hint, Stage, Task};
use crate::engine::{Line, LineSet};
use crate::present::{Audience, Catalogue};
use crate::tui::sharing::{ANALYSE_KEY, ONLY_FOR_TWO, WHY_KEY};

use crate::store::{FileError, change_person, change_progress, load_progress};
use crate::table::{Record, State, View, Who};
use crate::tui::board::chains;
use crate::tui::board::layout::GameLayout;
use crate::tui::board::line_input::{LineInput, Presses};
use crate::tui::board::motion::Motion;
use crate::tui::board::view::{BoardView, draw_mistake};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Screen};

use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY, Key, letter_key, rows_for};
use crate::tui::widgets::panel;

pub struct Practice {
    task: Task,
    exercise: Exercise,
    line_input: LineInput,
    /// When the next line to watch is due.
    next_line_at: Option<Instant>,
    shows_chains: bool,
    motion: Motion,
    hint: Option<Hint>,
    notice: Option<String>,
}

impl Practice {
    pub fn new(task: Task, exercise: Exercise) -> Practice {
        let mut ghost_lines = exercise.record.game().position();
        if !task.may_start_on_the_answer() {
            ghost_lines =
                ghost_lines.after(exercise.right_lines().into_iter().collect::<LineSet>());
        }
        Practice {
            task,
            exercise,
            line_input: LineInput::new(ghost_lines),
            next_line_at: None,
            shows_chains: false,
            motion: Motion::default(),
            hint: None,
            notice: None,
        }
    }

    fn attempt(&mut self, command: Command, context: &Context) {
        let position = self.exercise.record.game().position();
        let layout = GameLayout::new(position.grid(), context.window);
        match self.line_input.handle(command, &layout.board, position, Presses::One) {
            Ok(Some(line)) => {
                self.hint = None;
                self.exercise.attempt(line);
                self.after_line(context);
            }
            Ok(None) => {}
            Err(cause) => self.notice = Some(cause.text(context.words)),
        }
    }

    fn show_next_line(&mut self, context: &Context) {
        self.exercise.show_next();
        self.after_line(context);
    }

    /// Sets the time of the next line to watch, or records a success.
    fn after_line(&mut self, context: &Context) {
        let stage = self.exercise.stage();
        self.line_input.page_changed();
        if stage.is_learners_turn() {
            self.line_input.begin_turn(self.exercise.record.game().position());
        }
        self.next_line_at =
            stage.is_showing().then(|| Instant::now() + (context.pace)(&context.settings));
        if context.settings.has_motion() && self.wrong_line_to_show().is_none() {
            self.begin_motion();
        }
        if stage == Stage::Passed
            && let Err(error) = self.record_success(context)
        {
            self.notice = Some(format!("Progress is not being kept: {}", error.problem));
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
        let by_name = self.task.grade().map_or(Ok(()), |grade| {
            change_person(&context.home, &context.settings.last_player(), |person| {
                person.count_puzzle(grade)
            })
        });
        change_progress(&context.home, |progress| self.task.mark_done(progress)).and(by_name)
    }

    fn show_lines_that_are_due(&mut self, context: &Context) {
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
        let for_words: u16 = text
            .iter()
            .chain(&hint)
            .map(|(text, _)| rows_for(text, area.width.saturating_sub(4)) + 2)
            .sum();
        let for_legend = if shows_legend { chains::LEGEND_ROWS } else { 0 };
        if for_words + for_legend + record.players().len() as u16 + 3 <= area.height {
            panel::scores(canvas, &mut area, "Boxes", view);
        }
        canvas.text_panel(&mut area, "Coach", &text);
        if let Some(hint) = hint {
            canvas.text_panel(&mut area, "Hint", &[hint]);
        }
        if shows_legend {
            chains::legend(canvas, &mut area, record.game(), learner);
        }
    }

    fn keys(&self) -> Vec<Key> {
        if self.line_input.is_typing() {
            return LineInput::TYPING_KEYS.to_vec();
        }
        let mut keys = match self.exercise.stage() {
            Stage::FirstTurn | Stage::LaterTurn => {
                [LineInput::KEYS, [LineInput::TAKE_KEY, letter_key("i", "hint"), chains::KEY]]
                    .concat()
            }
            Stage::ShowingRight | Stage::ShowingWrong => {
                vec![("Space", "skip ahead", Some(Command::Space))]
            }
            Stage::Failed { .. } => vec![("Enter", "try again", Some(Command::Enter))],
            Stage::Passed => vec![("Enter", "next", Some(Command::Enter))],
        };
        if self.contrast().is_some() {
            keys.insert(keys.len().min(LineInput::KEYS.len()), WHY_KEY);
        }
        keys.extend((self.exercise.record.players().len() == 2).then_some(ANALYSE_KEY));
        keys.extend([HELP_KEY, BACK_KEY]);
        keys
    }
}

impl Screen for Practice {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (words, stage, learner) = (canvas.words, self.exercise.stage(), self.exercise.learner);
        let view = View::new(State::new(self.record_on_the_page(words)), Who::Keyboard);
        let (record, game) = (view.record(), view.record().game());
        let Some(layout) = GameLayout::fit(canvas, game.grid()) else { return };
        canvas.write(layout.title, &words.task_heading(&self.task), Style::new().bold());
        BoardView::of(record, view.recent_moves(), canvas.palette.ascii).draw(
            canvas,
            &layout.board,
            &self.motion,
        );

        if self.shows_chains {
            chains::draw(canvas, &layout.board, game);
        }
        if stage.is_learners_turn() {
            self.line_input.draw(
                canvas,
                &layout.board,
                game.position(),
                Some(record.player(learner).ink),
            );
        }

        let text = words.stage(&self.task, stage);
        if let Some((_, line)) = self.wrong_line_to_show() {
            draw_mistake(canvas, &layout.board, line, record.player(learner).ink);
        }
        self.draw_panels(canvas, layout.panel, &view, text.detail);
        if self.line_input.is_typing() {
            self.line_input.draw_prompt(canvas, layout.status);
        } else if let Some(notice) = &self.notice {
            canvas.alert(layout.status, notice);
        } else {
            canvas.write(layout.status, &text.status, Style::new().bold());
        }
        canvas.keys(layout.status.x, &self.keys());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        if !command.is_mouse_motion() {
            self.notice = None;
            self.motion.skip();
        }
        let stage = self.exercise.stage();
        match (command, stage) {
            (Command::Back | Command::Leave, _) if !self.line_input.is_typing() => {
                return Next::Close;
            }
            (Command::Letter('w'), _) if let Some(contrast) = self.contrast() => {
                let record = context.words.exercise_record(&self.exercise);
                return Next::Open(Destination::why(
                    contrast,
                    &record,
                    Some(self.exercise.learner),
                ));
            }
            (Command::Letter('z'), _) => {
                let mut record = context.words.exercise_record(&self.exercise);
                // The board's sentences are in the third person.
                record.players_mut()[self.exercise.learner.index()].name =
                    context.settings.last_player();
                let shown = if stage == Stage::Passed {
                    self.exercise.start
                } else {
                    self.record_on_the_page(context.words).len()
                };
                match Destination::analysis(&record, shown) {
                    Some(destination) => return Next::Open(destination),
                    None => self.notice = Some(ONLY_FOR_TWO.to_owned()),
                }
            }
            (Command::Letter('o'), _) => self.shows_chains ^= true,
            (Command::Letter('i'), _) if stage.is_learners_turn() => {
                self.hint = self.exercise.hint();
                if let Some(hint) = &self.hint {
                    self.line_input.point_at(hint.line);
                }
            }
            _ if stage.is_learners_turn() => self.attempt(command, context),
            (Command::Enter | Command::Space, Stage::Failed { .. }) => self.exercise.try_again(),
            (Command::Enter | Command::Space, Stage::Passed) => {
                let next = self.task.next(&load_progress(&context.home).unwrap_or_default());
                return next.and_then(Destination::practice).map_or(Next::Close, Next::Replace);
            }
            (Command::Enter | Command::Space, _) => {
                self.line_input.note_press();
                while self.exercise.stage().is_showing() {
                    self.show_next_line(context);
                }
            }
            _ => {}
        }
        self.show_lines_that_are_due(context);
        Next::Stay
    }

    fn poll(&mut self, context: &mut Context) {
        self.show_lines_that_are_due(context);
        self.motion.advance(Instant::now());
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_line_at.into_iter().chain(self.motion.deadline()).min()
    }

    fn is_typing(&self) -> bool {
        self.line_input.is_typing()
    }
}
