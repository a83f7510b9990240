//! The analysis board: draw for either side, and see every line's value as it is proven.

use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::panels::{draw_variations, value_tags};
use super::{play_on, read_paste};
use crate::ai::Solver;
use crate::coach::{Contrast, Discovery, ProvenValues, Variations, discover, lead, solver};
use crate::engine::{Line, Position};
use crate::present::Catalogue;
use crate::store::AnalysisFile;
use crate::store::Home;
use crate::table::{Record, View};
use crate::tui::board::chains;
use crate::tui::board::layout::GameLayout;
use crate::tui::board::line_input::LineInput;
use crate::tui::board::view::Board;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::{Keymap, Place};
use crate::tui::screen::{Destination, Letters, Next, Outcome, Screen};
use crate::tui::sharing::keep_picture;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::line_list::{self, stepped};
use crate::tui::widgets::scores;
use crate::tui::widgets::text_row::TextRow;
use crate::tui::workers::Job;

const TABLE_MEBIBYTES: usize = 128;

pub struct AnalysisBoard {
    home: Home,
    variations: Variations,
    /// As it is on the page.
    record: Record,
    line_input: LineInput,
    solver: Arc<Solver>,
    values: ProvenValues,
    guess: Option<Line>,
    /// `None` once it has ended, which it says by finding `None`.
    proving: Option<Job<Option<Discovery>>>,
    explaining: Option<Job<Option<Contrast>>>,
    file: AnalysisFile,
    has_unsaved_lines: bool,
    shows_chains: bool,
    /// As they were before a variation was removed, until the next key.
    before_removal: Option<Variations>,
}

impl AnalysisBoard {
    pub fn new(
        home: Home,
        variations: Variations,
        file: Option<PathBuf>,
        context: &Context,
    ) -> AnalysisBoard {
        let record = variations.record();
        let file = AnalysisFile::new(file, &variations);
        let mut board = AnalysisBoard {
            home,
            line_input: LineInput::new(record.game()),
            record,
            variations,
            solver: Arc::new(solver(TABLE_MEBIBYTES)),
            values: ProvenValues::default(),
            guess: None,
            proving: None,
            explaining: None,
            file,
            has_unsaved_lines: false,
            shows_chains: false,
            before_removal: None,
        };
        board.start_proving(context);
        board
    }

    fn position(&self) -> Position {
        self.record.game().position()
    }

    fn start_proving(&mut self, context: &Context) {
        let (solver, game, missing) =
            (self.solver.clone(), self.record.game().clone(), self.values.missing(self.position()));
        self.proving = (!missing.is_empty()).then(|| {
            Job::start(context, move |limit, report| {
                discover(&solver, &game, &missing, &limit, |discovery| report(Some(discovery)));
                report(None);
            })
        });
    }

    /// After any change to the variations or the place in them.
    fn follow(&mut self, context: &Context) {
        let record = self.variations.record();
        if record != self.record {
            self.take_discoveries();
            (self.record, self.guess, self.explaining) = (record, None, None);
            self.line_input.follow(self.record.game());
            self.start_proving(context);
        }
    }

    fn take_discoveries(&mut self) {
        while let Some(discovery) =
            self.proving.as_ref().and_then(|job| job.findings.try_recv().ok())
        {
            match discovery {
                Some(Discovery::Value(position, value)) => self.values.add(position, value),
                Some(Discovery::Guess(line)) => self.guess = Some(line),
                None => self.proving = None,
            }
        }
    }

    fn best_line(&self) -> Option<Line> {
        let position = self.position();
        self.values.best_lines(position).iter().min_by_key(|&line| position.naturalness(line))
    }

    /// Starts to work out why the line under the ghost is worse than the best.
    fn explain(&mut self, context: &Context) -> Result<(), String> {
        let position = self.position();
        let is_proven_worse = |&line: &Line| {
            self.values.of_line(position, line).is_some()
                && !self.values.best_lines(position).contains(line)
        };
        let (best, line) = self
            .best_line()
            .zip(self.line_input.aimed_line().filter(is_proven_worse))
            .ok_or("First aim at a line that is proven worse than the best")?;
        let (solver, game) = (self.solver.clone(), self.record.game().clone());
        self.explaining = Some(Job::start(context, move |limit, report| {
            report(Contrast::of(&solver, &game, best, line, &mut limit.start()).ok().flatten());
        }));
        Ok(())
    }

    fn save(&mut self, context: &mut Context) -> Result<(), String> {
        let path = self
            .file
            .save(&self.home, &self.variations)
            .map_err(|error| format!("Not saved: {}", error.problem))?;
        self.has_unsaved_lines = false;
        context.announce_file("Analysis", path);
        Ok(())
    }

    fn remove_variation(&mut self, context: &mut Context) -> Result<(), String> {
        if self.variations.current() == 0 {
            return Err("The main variation cannot be removed".to_owned());
        }
        self.before_removal = Some(self.variations.clone());
        self.variations.remove();
        self.has_unsaved_lines = true;
        let undo = context.keymap.key_for(Command::Undo);
        context.notice = Some(format!("The variation is removed. Press {undo} to bring it back"));
        Ok(())
    }

    fn step(&mut self, command: Command) -> Result<(), String> {
        self.variations.show(stepped(command, self.variations.shown(), 0..=self.lines_in_path())?);
        Ok(())
    }

    fn lines_in_path(&self) -> usize {
        self.variations.paths()[self.variations.current()].len()
    }

    fn choose_lines(&mut self, command: Command, context: &Context) -> Result<(), String> {
        if self.record.is_over() && !command.is_mouse_motion() {
            return Err("The game is over: step back first".to_owned());
        }
        for line in self.line_input.handle(command, self.position(), context)? {
            let is_new = self.variations.draw(line).map_err(|error| error.to_string())?;
            self.has_unsaved_lines |= is_new;
        }
        Ok(())
    }

    fn draw_verdict(&self, canvas: &mut Canvas, area: &mut Rect) {
        let (words, position, pencil) = (canvas.words, self.position(), canvas.palette.pencil());
        let Some(mover) = self.record.turn() else {
            let verdict = words.verdict(&self.record).unwrap_or_default();
            return canvas.text_panel(area, "Game over", &[(verdict, Style::new().bold())]);
        };
        let mut text = Vec::new();
        match (self.values.of_position(position), self.guess) {
            (Some(value), _) => text.push((
                words.with_best_play(&self.record, mover, lead(self.record.game()) + value),
                Style::new().bold(),
            )),
            (None, Some(line)) => text.push((words.masters_guess(line), Style::new().bold())),
            (None, None) => {}
        }
        let open = position.open_lines();
        let known =
            open.iter().filter(|&line| self.values.of_line(position, line).is_some()).count();
        if self.values.best_lines(position) == open {
            text.push(("Every line is as good as any other.".to_owned(), pencil));
        } else if known > 0 {
            let name = &self.record.player(mover).name;
            text.push((format!("After a line marked +3, {name} wins by 3."), pencil));
        }
        if self.proving.is_some() {
            text.push((format!("Proving: {known} of {} lines…", open.len()), pencil));
        } else if known < open.len() {
            text.push((
                "A ? is beyond the solver's reach. Draw more lines first.".to_owned(),
                pencil,
            ));
        }
        canvas.text_panel(area, "Analysis", &text);
    }

    fn status(&self, words: &Catalogue, keymap: &Keymap) -> TextRow {
        let Some(mover) = self.record.turn() else { return TextRow::new() };
        if self.explaining.is_some() {
            return TextRow::new().bold("Playing both lines out…");
        }
        let position = self.position();
        let value =
            self.line_input.aimed_line().and_then(|line| self.values.of_line(position, line));
        let result = value
            .map(|value| words.final_result(&self.record, mover, lead(self.record.game()) + value));
        let worth = result.map(|result| format!(" · {result}")).unwrap_or_default();
        TextRow::new()
            .bold(format!("{} to draw", self.record.player(mover).name))
            .plain(format!(": {}{worth}", self.line_input.advice(position, keymap)))
    }
}

impl Screen for AnalysisBoard {
    fn place(&self) -> Place {
        Place::Board
    }

    fn letters(&self) -> Letters {
        Letters::text_if(self.line_input.is_typing())
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let is_open = !self.record.is_over();
        let for_lines = self.line_input.offers(is_open.then(|| self.position()));
        if self.line_input.is_typing() {
            return for_lines;
        }
        let mut offers = vec![
            Offer::group(&[Command::Earlier, Command::Later], "step").explained("Step back and on"),
            Offer::new(Command::Why).explained("Show why the aimed line is worse than the best"),
            Offer::new(Command::NextVariation).possible_if(self.variations.paths().len() > 1),
            Offer::called(Command::Hint, "best").explained("Aim at a best line"),
            Offer::called(Command::NewGame, "play on")
                .explained("Play on from here, against anyone"),
            Offer::new(Command::Save),
            Offer::new(Command::EditPosition),
            Offer::new(Command::Chains),
            Offer::called(Command::Remove, "remove this variation")
                .possible_if(self.variations.current() > 0)
                .only_in_help(),
            Offer::new(Command::Picture).only_in_help(),
            Offer::group(&[Command::Undo, Command::Redo], "step back and on too").only_in_help(),
            Offer::group(&[Command::First, Command::Last], "go to either end").only_in_help(),
        ];
        let is_way_back = |offer: &Offer| offer.command() == Command::Back;
        offers.extend(for_lines.into_iter().map(|offer| {
            let is_in_bar = is_way_back(&offer);
            offer.in_bar_if(is_in_bar)
        }));
        offers
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (record, position, palette) = (&self.record, self.position(), canvas.palette);
        let Some(layout) = GameLayout::fit(canvas, position.grid()) else { return };
        let view = View::of_record(record.clone());
        let (about, lines) = (canvas.words.about(&view), self.lines_in_path());
        layout.draw_title(
            canvas,
            "Analysis",
            &format!("{about} · line {} of {lines}", record.len()),
        );
        let mut board = Board::of_last_line(record, palette);
        if let Some(ink) = record.turn().map(|seat| record.player(seat).ink) {
            board.shows_chains = self.shows_chains;
            board.marks.push(self.line_input.mark(position, ink));
            board.marks.extend(value_tags(palette, record.game(), &self.values, self.guess, ink));
        }
        layout.draw_board(canvas, board);
        let mut area = layout.panel;
        scores::draw(canvas, &mut area, &canvas.words.goal(record), &view);
        self.draw_verdict(canvas, &mut area);
        if let Some(mover) = record.turn().filter(|_| self.shows_chains) {
            chains::legend(canvas, &mut area, record.game(), mover);
        }
        draw_variations(canvas, &mut area, &self.variations);
        line_list::draw(canvas, area, &self.variations.whole_record(), record.len());
        let prompt = self.line_input.prompt(layout.status.width);
        canvas
            .row(layout.status, prompt.unwrap_or_else(|| self.status(canvas.words, canvas.keymap)));
    }

    fn question(&self, command: Command, context: &Context) -> Option<String> {
        let save = context.keymap.key_for(Command::Save);
        (command == Command::Leave && self.has_unsaved_lines)
            .then(|| format!("This analysis is not saved; {save} saves it. Leave anyway?"))
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        let mut before_removal = None;
        if !command.is_mouse_motion() {
            self.explaining = None;
            before_removal = self.before_removal.take();
        }
        match command {
            Command::Undo if let Some(variations) = before_removal => self.variations = variations,
            Command::Undo => self.step(Command::Earlier)?,
            Command::Redo => self.step(Command::Later)?,
            Command::Earlier
            | Command::Later
            | Command::First
            | Command::Last
            | Command::ShowLines(_) => self.step(command)?,
            Command::Pick(index) => self.variations.choose(index),
            Command::NextVariation if self.variations.paths().len() == 1 => {
                return Err("There is no variation. Step back and draw another line".to_owned());
            }
            Command::NextVariation => self
                .variations
                .choose((self.variations.current() + 1) % self.variations.paths().len()),
            Command::Remove => self.remove_variation(context)?,
            Command::Hint => {
                let best = self.best_line().or(self.guess).ok_or("No best line is known")?;
                if self.line_input.aimed_line() == Some(best) {
                    return Err(format!("{best} is aimed at already"));
                }
                self.line_input.aim_at(best);
            }
            Command::Why => self.explain(context)?,
            Command::Chains => self.shows_chains = !self.shows_chains,
            Command::Save => self.save(context)?,
            Command::Picture => return keep_picture(&self.record, context),
            Command::EditPosition => {
                return Ok(Next::Open(Destination::PositionEditor(Box::new(self.record.clone()))));
            }
            Command::NewGame => return play_on(self.record.clone()),
            _ => self.choose_lines(command, context)?,
        }
        self.follow(context);
        Ok(Next::Stay)
    }

    fn take_paste(&mut self, text: &str, _: &mut Context) -> Option<Outcome> {
        if self.line_input.is_typing() {
            return None;
        }
        let analysis = read_paste(text, self.position().grid())
            .map(|parsed| Destination::analysis_of(parsed, None));
        Some(analysis.map(|destination| destination.map_or(Next::Stay, Next::Open)))
    }

    fn poll(&mut self, _: &mut Context) {
        self.take_discoveries();
    }

    fn next_screen(&mut self) -> Next {
        let Some(Ok(found)) = self.explaining.as_ref().map(|job| job.findings.try_recv()) else {
            return Next::Stay;
        };
        self.explaining = None;
        found.map_or(Next::Stay, |contrast| {
            Next::Open(Destination::why(&contrast, &self.record, None))
        })
    }
}
