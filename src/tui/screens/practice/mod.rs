//! A lesson, or a run of drills or puzzles, played on the page.

mod draw;

use std::time::Instant;

use crate::coach::{Attempt, Contrast, Exercise, Hint, Rung, Stage, Task};
use crate::present::Catalogue;
use crate::table::Record;
use crate::tui::board::line_input::LineInput;
use crate::tui::board::motion::Motion;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Destination, Letters, Next, Outcome, Screen};
use crate::tui::sharing::analyse;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::line_list::stepped;
use crate::tui::widgets::text_field::TextField;

pub struct Practice {
    task: Task,
    exercise: Exercise,
    rung: Option<Rung>,
    line_input: LineInput,
    /// To a question, as far as it has been typed.
    answer: TextField,
    /// When the next line to watch is due.
    next_line_at: Option<Instant>,
    /// How many lines are on the page, if it has gone back from the end of a finished exercise.
    looking_back_at: Option<usize>,
    shows_chains: bool,
    motion: Motion,
    hint: Option<Hint>,
}

impl Practice {
    pub fn new(task: Task, exercise: Exercise, rung: Option<Rung>, context: &Context) -> Practice {
        let stage = exercise.stage();
        Practice {
            task,
            rung,
            line_input: LineInput::new(exercise.record.game()),
            answer: TextField::default(),
            exercise,
            next_line_at: stage.is_showing().then(|| next_line_due(context)),
            looking_back_at: None,
            // A question is about the chains, and not about finding them.
            shows_chains: stage.is_counting(),
            motion: Motion::default(),
            hint: None,
        }
    }

    fn answer(&mut self, command: Command, context: &mut Context) -> Result<(), String> {
        match command {
            Command::Edit(request) => self.answer.edit(request),
            Command::Hint => self.exercise.has_stumbled = true,
            Command::Enter => {
                let typed = std::mem::take(&mut self.answer);
                let number = typed.text().parse().map_err(|_| "Type a number of boxes first")?;
                self.exercise.give_answer(number);
                self.next_line_at =
                    self.exercise.stage().is_showing().then(|| next_line_due(context));
            }
            _ if command.is_mouse_motion() => {}
            _ => return Err("This one wants a number, and not a line".to_owned()),
        }
        Ok(())
    }

    fn go_on(&self, context: &mut Context) -> Outcome {
        if self.exercise.stage() == Stage::Reading {
            self.count(Attempt::Unaided, context);
        }
        match self.task.next(&context.progress()) {
            Some(next) => Destination::practice(next, context).map(Next::Replace),
            None => Ok(Next::Close),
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
            Stage::Reading => {
                return Err("There is nothing to draw here. Press Enter to go on".to_owned());
            }
            Stage::Failed { .. } => return Err("Press Enter to try again".to_owned()),
            _ => {}
        }
        if command == Command::Hint {
            self.hint = self.exercise.take_hint();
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
        self.next_line_at = stage.is_showing().then(|| next_line_due(context));
        if stage == Stage::Passed {
            self.looking_back_at = self.exercise.lines_to_the_ending();
            self.shows_chains |= self.looking_back_at.is_some();
            self.count(Attempt::of_passing(&self.exercise), context);
        }
        if self.lines_on_the_page() < self.exercise.record.len() {
            self.motion.skip();
        } else if context.settings.motion {
            self.begin_motion();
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

    fn count(&self, attempt: Attempt, context: &mut Context) {
        let counted = context.user.count_task(&self.task, &context.settings.last_player(), attempt);
        if let Err(error) = counted {
            context.notice = Some(format!("Progress is not being kept: {}", error.problem));
        }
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

    fn lines_on_the_page(&self) -> usize {
        let before_wrong_line = self.exercise.failed_line().map(|(before, _)| before);
        before_wrong_line.or(self.looking_back_at).unwrap_or(self.exercise.record.len())
    }

    fn record_on_the_page(&self, words: &Catalogue) -> Record {
        words.exercise_record(&self.exercise).rewound(self.lines_on_the_page())
    }
}

fn next_line_due(context: &Context) -> Instant {
    Instant::now() + (context.pace)(&context.settings)
}

impl Screen for Practice {
    fn place(&self) -> Place {
        Place::Board
    }

    fn letters(&self) -> Letters {
        if self.exercise.stage().is_counting() {
            return Letters::CommandsAndDigits;
        }
        Letters::text_if(self.line_input.is_typing())
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let (stage, record) = (self.exercise.stage(), &self.exercise.record);
        let mut offers =
            self.line_input.offers(stage.is_learners_turn().then(|| record.game().position()));
        let enter = match stage {
            _ if self.line_input.is_typing() => return offers,
            Stage::FirstTurn | Stage::LaterTurn => None,
            Stage::Counting { .. } => Some("answer"),
            Stage::LeadingIn | Stage::ShowingRight | Stage::ShowingWrong => Some("skip ahead"),
            Stage::Failed { .. } => Some("try again"),
            Stage::Reading | Stage::Passed => Some("next"),
        };
        if stage == Stage::Passed {
            offers = vec![
                Offer::group(&[Command::Left, Command::Right], "step"),
                Offer::group(&[Command::Earlier, Command::Later], "step too").only_in_help(),
            ];
        }
        offers.splice(..0, enter.map(|label| Offer::called(Command::Enter, label)));
        let is_at_work = stage.is_learners_turn() || stage.is_counting();
        let companion = match self.task {
            Task::Drill { .. } => {
                Offer::called(Command::NewGame, "lesson").explained("Study this idea's lesson")
            }
            _ => Offer::called(Command::NewGame, "drills")
                .explained("Do ten drills on this lesson's idea")
                .in_bar_if(stage == Stage::Passed && self.task.ends_a_lesson()),
        };
        offers.extend([
            Offer::new(Command::Why).possible_if(self.contrast().is_some()),
            Offer::called(Command::Hint, "hint")
                .explained("Show a good line, or how to count")
                .possible_if(is_at_work),
            Offer::new(Command::Chains).in_bar_if(is_at_work),
            Offer::new(Command::Terms),
            companion.possible_if(self.task.companion().is_some()),
            Offer::new(Command::Analyse).possible_if(record.players().len() == 2),
        ]);
        offers
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.draw_page(canvas);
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
            (Command::NewGame, _) => {
                let companion = self.task.companion().ok_or("This has no drills")?;
                return Destination::practice(companion, context).map(Next::Replace);
            }
            (Command::Enter, Stage::Reading | Stage::Passed) => return self.go_on(context),
            (Command::Left | Command::Right | Command::Earlier | Command::Later, Stage::Passed) => {
                let lines = self.exercise.start..=self.exercise.record.len();
                self.looking_back_at = Some(stepped(command, self.lines_on_the_page(), lines)?);
            }
            (_, Stage::Counting { .. }) => self.answer(command, context)?,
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

    /// What was solved counts, though its ending was not watched. So does a drill that was too hard.
    fn close(mut self: Box<Self>, context: &mut Context) {
        self.skip_ahead(context);
        if self.task.is_given_up_at(&self.exercise) {
            self.count(Attempt::GivenUp, context);
        }
    }
}
