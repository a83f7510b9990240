//! The analysis board: draw for either side, and see every line's value as it is proven.

use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::panels::{draw_values, draw_variations, signed};
use super::read_paste;
use crate::ai::Solver;
use crate::coach::{Contrast, Discovery, ProvenValues, Variations, discover, lead, solver};
use crate::engine::{Line, Position};
use crate::store::{new_analysis_path, save_analysis};
use crate::table::{Record, State, View, Who};
use crate::tui::board::chains;
use crate::tui::board::layout::GameLayout;
use crate::tui::board::line_input::{LineInput, Presses};
use crate::tui::board::motion::Motion;
use crate::tui::board::view::BoardView;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, HelpTopic, Next, Screen};
use crate::tui::sharing::{PICTURE_KEY, WHY_KEY, keep_picture};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY, Key, letter_key};
use crate::tui::widgets::panel;
use crate::tui::workers::Job;

const TABLE_MEBIBYTES: usize = 128;
const UNSAVED: &str = "This analysis is not saved. Press s to save it, or Esc again to leave";

pub struct AnalysisBoard {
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
    file: Option<PathBuf>,
    has_unsaved_lines: bool,
    shows_chains: bool,
    notice: Option<String>,
    is_confirming_leaving: bool,
    /// As they were before a variation was removed, until the next key.
    before_removal: Option<Variations>,
}

impl AnalysisBoard {
    pub fn new(
        variations: Variations,
        file: Option<PathBuf>,
        notice: Option<String>,
        context: &Context,
    ) -> AnalysisBoard {
        let record = variations.record();
        let mut board = AnalysisBoard {
            line_input: LineInput::new(record.game().position()),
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
            notice,
            is_confirming_leaving: false,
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
            self.line_input.page_changed();
            self.line_input.begin_turn(self.position());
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
    fn explain(&mut self, context: &Context) {
        let (position, line) = (self.position(), self.line_input.line());
        let is_worse = position.open_lines().contains(line)
            && !self.values.best_lines(position).contains(line);
        let Some(best) =
            self.best_line().filter(|_| is_worse && self.values.of_line(position, line).is_some())
        else {
            self.notice = Some(
                "Move to a line that is proven worse than the best, and w shows why".to_owned(),
            );
            return;
        };
        let (solver, game) = (self.solver.clone(), self.record.game().clone());
        self.notice = Some("Playing both lines out…".to_owned());
        self.explaining = Some(Job::start(context, move |limit, report| {
            report(Contrast::of(&solver, &game, best, line, &mut limit.start()).ok().flatten());
        }));
    }

    fn save(&mut self, context: &mut Context) {
        let path = self.file.get_or_insert_with(|| new_analysis_path(&context.home));
        let saved =
            save_analysis(path, &self.variations.main_line(), &self.variations.paths()[1..]);
        self.has_unsaved_lines &= saved.is_err();
        self.notice = Some(match saved {
            Ok(()) => context.announce_file("Analysis", path),
            Err(error) => format!("Not saved: {}", error.problem),
        });
    }

    fn choose_line(&mut self, command: Command, context: &Context) {
        let layout = GameLayout::new(self.position().grid(), context.window);
        let chosen = self.line_input.handle(command, &layout.board, self.position(), Presses::One);
        match chosen.and_then(|line| Ok(line.map(|line| self.variations.draw(line)).transpose()?)) {
            Ok(is_new) => self.has_unsaved_lines |= is_new == Some(true),
            Err(cause) => self.notice = Some(cause.text(context.words)),
        }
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
                words.with_best_play(&self.record, lead(self.record.game()) + value),
                Style::new().bold(),
            )),
            (None, Some(line)) => text.push((words.masters_guess(line), Style::new().bold())),
            (None, None) => {}
        }
        let open = position.open_lines();
        let known =
            open.iter().filter(|&line| self.values.of_line(position, line).is_some()).count();
        if known > 0 {
            text.push((
                format!(
                    "A number is what {} gains on the other from here.",
                    self.record.player(mover).name
                ),
                pencil,
            ));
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

    fn status(&self) -> String {
        let Some(mover) = self.record.turn() else { return String::new() };
        let (position, line) = (self.position(), self.line_input.line());
        let about_line = match self
            .values
            .of_line(position, line)
            .filter(|_| position.open_lines().contains(line))
        {
            Some(value) => format!(" · {line} is worth {}", signed(value)),
            None => String::new(),
        };
        format!("{} to draw{about_line}", self.record.player(mover).name)
    }

    fn keys(&self) -> Vec<Key> {
        if self.line_input.is_typing() {
            return LineInput::TYPING_KEYS.to_vec();
        }
        let mut keys = vec![letter_key("u", "undo"), letter_key("y", "redo"), WHY_KEY];
        keys.extend((self.variations.paths().len() > 1).then_some(letter_key("n", "variation")));
        keys.extend([
            letter_key("m", "set up"),
            letter_key("r", "play on"),
            letter_key("s", "save"),
        ]);
        keys.extend([letter_key("i", "best"), PICTURE_KEY, chains::KEY, HELP_KEY, BACK_KEY]);
        keys
    }
}

impl Screen for AnalysisBoard {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (record, position) = (&self.record, self.position());
        let Some(layout) = GameLayout::fit(canvas, position.grid()) else { return };
        let view = View::new(State::new(record.clone()), Who::Keyboard);
        let room = panel::title(canvas, layout.title, "Analysis", &view);
        let lines = self.variations.paths()[self.variations.current()].len();
        canvas.write(
            room,
            &format!(" · line {} of {lines}", record.len()),
            canvas.palette.pencil(),
        );
        BoardView::of_last_line(record, canvas.palette.ascii).draw(
            canvas,
            &layout.board,
            &Motion::default(),
        );
        if let Some(ink) = record.turn().map(|seat| record.player(seat).ink) {
            if self.shows_chains {
                chains::draw(canvas, &layout.board, record.game());
            }
            self.line_input.draw(canvas, &layout.board, position, Some(ink));
            draw_values(canvas, &layout.board, position, &self.values, self.guess, ink);
        }
        let mut area = layout.panel;
        panel::scores(canvas, &mut area, &canvas.words.goal(record), &view);
        self.draw_verdict(canvas, &mut area);
        draw_variations(canvas, &mut area, &self.variations);
        panel::last_lines(canvas, &mut area, record);

        if self.line_input.is_typing() {
            self.line_input.draw_prompt(canvas, layout.status);
        } else if let Some(notice) = &self.notice {
            canvas.alert(layout.status, notice);
        } else {
            canvas.write(layout.status, &self.status(), Style::new().bold());
        }
        canvas.keys(layout.status.x, &self.keys());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        let (mut is_confirmed, mut before_removal) = (false, None);
        if !command.is_mouse_motion() {
            (self.notice, self.explaining) = (None, None);
            is_confirmed = std::mem::take(&mut self.is_confirming_leaving);
            before_removal = self.before_removal.take();
        }
        let shown = self.variations.shown();
        match command {
            _ if self.line_input.is_typing() => self.choose_line(command, context),
            Command::Back | Command::Leave if self.has_unsaved_lines && !is_confirmed => {
                (self.notice, self.is_confirming_leaving) = (Some(UNSAVED.to_owned()), true);
            }
            Command::Back | Command::Leave => return Next::Close,
            Command::Letter('u') if let Some(variations) = before_removal => {
                self.variations = variations
            }
            Command::Letter('u') | Command::PageUp => self.variations.show(shown.saturating_sub(1)),
            Command::Letter('y') | Command::PageDown => self.variations.show(shown + 1),
            Command::First => self.variations.show(0),
            Command::Last => self.variations.show(usize::MAX),
            Command::Pick(index) => self.variations.choose(index),
            Command::Letter('n') => self
                .variations
                .choose((self.variations.current() + 1) % self.variations.paths().len()),
            Command::Letter('x') if self.variations.current() > 0 => {
                self.before_removal = Some(self.variations.clone());
                self.notice = Some("The variation is removed. Press u to bring it back".to_owned());
                self.variations.remove();
                self.has_unsaved_lines = true;
            }
            Command::Letter('x') => {
                self.notice = Some("The main line cannot be removed".to_owned())
            }
            Command::Letter('i') => {
                if let Some(line) = self.best_line().or(self.guess) {
                    self.line_input.point_at(line);
                }
            }
            Command::Letter('w') => self.explain(context),
            Command::Letter('o') => self.shows_chains ^= true,
            Command::Letter('s') => self.save(context),
            Command::Letter('p') => self.notice = Some(keep_picture(&self.record, context)),
            Command::Letter('m') => {
                return Next::Open(Destination::PositionEditor(Box::new(self.record.clone())));
            }
            Command::Letter('r') if self.record.is_over() => {
                self.notice = Some("The game is over: step back first".to_owned())
            }
            Command::Letter('r') => {
                return Next::Open(Destination::PlayOn(Box::new(self.record.clone())));
            }
            _ => self.choose_line(command, context),
        }
        if matches!(command, Command::Letter(_)) {
            self.line_input.note_other_key();
        }
        self.follow(context);
        Next::Stay
    }

    fn take_paste(&mut self, text: &str) -> Option<Next> {
        if self.line_input.is_typing() {
            return None;
        }
        match read_paste(text, self.position().grid()) {
            Ok(parsed) => Destination::analysis_of(parsed, None).map(Next::Open),
            Err(cause) => {
                self.notice = Some(cause);
                Some(Next::Stay)
            }
        }
    }

    fn poll(&mut self, _: &mut Context) {
        self.take_discoveries();
    }

    fn next_screen(&mut self) -> Next {
        let Some(Ok(found)) = self.explaining.as_ref().map(|job| job.findings.try_recv()) else {
            return Next::Stay;
        };
        (self.explaining, self.notice) = (None, None);
        found.map_or(Next::Stay, |contrast| {
            Next::Open(Destination::why(&contrast, &self.record, None))
        })
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(HelpTopic::Analysis)
    }

    fn is_typing(&self) -> bool {
        self.line_input.is_typing()
    }
}
