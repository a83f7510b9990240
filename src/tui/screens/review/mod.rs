//! Steps through a game with the coach, beside a summary of how it ran.

mod graph;
mod lines;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::coach::{Contrast, Finding, GradedMistake, Review, Task};
use crate::driver::Launch;
use crate::engine::{Line, Seat};
use crate::present::score_list;
use crate::store::change_progress;
use crate::table::{Record, View};
use crate::tui::board::layout::GameLayout;
use crate::tui::board::view::{Board, LineTag, Mark};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Destination, Next, Outcome, Screen};
use crate::tui::sharing::{analyse, keep_picture};
use crate::tui::widgets::canvas::{Canvas, take_rows};
use crate::tui::widgets::coach_text::CoachText;
use crate::tui::widgets::line_list::{self, stepped};
use crate::tui::widgets::scores;
use crate::tui::widgets::text_row::TextRow;
use crate::tui::workers::Job;

/// What is kept for the coach's words above a list of lines, so that the list stays still.
const COACH_ROWS: u16 = 14;
const LEAST_LIST_ROWS: u16 = 6;

pub struct ReviewScreen {
    review: Review,
    /// `None` once the analysis has ended, which it says by finding `None`.
    job: Option<Job<Option<Finding>>>,
    /// For a deep mistake, whose two lines are played out only if someone asks.
    explaining: Option<Job<Option<Contrast>>>,
    /// How many lines have been drawn. The last of them is the one under discussion.
    shown: usize,
    /// Until a key is pressed, the review goes to its focus as that is found.
    follows_focus: bool,
    shows_chains: bool,
    reviewer: Option<Seat>,
}

impl ReviewScreen {
    pub fn new(record: Record, reviewer: Option<Seat>, context: &Context) -> ReviewScreen {
        let (user, analysed) = (context.user.clone(), record.clone());
        let job = Job::start(context, move |limit, report| {
            user.review(analysed, limit, |finding| report(Some(finding)));
            report(None);
        });
        ReviewScreen {
            shown: record.len(),
            reviewer: reviewer.or(record.only_person()),
            review: Review::new(record),
            job: Some(job),
            explaining: None,
            follows_focus: true,
            shows_chains: false,
        }
    }

    pub fn from_the_start(record: Record, context: &Context) -> ReviewScreen {
        ReviewScreen { shown: 0, follows_focus: false, ..ReviewScreen::new(record, None, context) }
    }

    fn index(&self) -> Option<usize> {
        self.shown.checked_sub(1)
    }

    fn mistake(&self) -> Option<GradedMistake> {
        self.review.verdicts[self.index()?]?.mistake
    }

    fn drawn_and_better(&self) -> Option<(Line, Line)> {
        self.review.drawn_and_better(self.index()?)
    }

    fn record_on_the_page(&self) -> Record {
        self.review.record.rewound(self.review.lines_on_the_page(self.shown))
    }

    /// From a stop it goes along their list, and from any other line to the nearest that way.
    fn jump(&mut self, is_forward: bool) -> Result<(), String> {
        let mut stops = self.review.stops(self.reviewer);
        if !is_forward {
            stops.reverse();
        }
        let is_that_way =
            |&&stop: &&usize| if is_forward { stop >= self.shown } else { stop < self.shown };
        let nearest = |&&stop: &&usize| {
            (self.review.order_of_stop(stop, self.reviewer), stop.abs_diff(self.shown))
        };
        let next = match stops.iter().position(|&stop| Some(stop) == self.index()) {
            Some(place) => stops.get(place + 1),
            None => stops.iter().filter(is_that_way).min_by_key(nearest),
        };
        self.shown = next.ok_or(format!("No more {} that way", self.stops_are()))? + 1;
        Ok(())
    }

    fn stops_are(&self) -> &'static str {
        if self.review.is_between_two() { "mistakes" } else { "gifts" }
    }

    fn why(&mut self, context: &Context) -> Outcome {
        let (drawn, better) = self.drawn_and_better().ok_or(self.no_mistake())?;
        if let Some(contrast) = self.index().and_then(|index| self.review.contrasts.get(&index)) {
            return Ok(Next::Open(Destination::why(contrast, &self.review.record, self.reviewer)));
        }
        let (user, before) = (context.user.clone(), self.record_on_the_page().game().clone());
        self.explaining = Some(Job::start(context, move |limit, report| {
            report(user.play_out(before, better, drawn, &limit));
        }));
        Ok(Next::Stay)
    }

    fn remarks(&self, canvas: &Canvas, area: Rect) -> CoachText {
        let (words, review) = (canvas.words, &self.review);
        let mut text = CoachText::for_panel(canvas.palette, area);
        let is_at_the_outset = self.follows_focus && self.job.is_none() && self.mistake().is_none();
        if let Some(conclusion) = review.conclusion().filter(|_| is_at_the_outset) {
            text.add(words.conclusion(conclusion), Style::new());
        }
        let shades = if self.shows_chains { Vec::new() } else { review.shades(self.shown) };
        for (prose, kind) in words.remarks(review, self.shown, self.reviewer, &shades) {
            text.add_remark(prose, kind);
        }
        text
    }

    /// The coach's words come first for room, then the summary, its graph, and a list of lines.
    /// Returns whether there was room for that list.
    fn draw_panels(&self, canvas: &mut Canvas, mut area: Rect, on_the_page: Record) -> bool {
        let (review, remarks) = (&self.review, self.remarks(canvas, area));
        let title = score_list(&on_the_page);
        let spare = area.height.saturating_sub(remarks.panel_height());
        if review.is_between_two() {
            let tallest = (area.height / 12).clamp(1, 4);
            let rows_each_way = (1..=tallest).rfind(|&rows| graph::rows_needed(rows) <= spare);
            if graph::SUMMARY_ROWS <= spare {
                graph::summary(canvas, &mut area, review, self.shown, rows_each_way.unwrap_or(0));
            }
        } else {
            let view = View::of_record(on_the_page);
            if 2 * scores::height(view.record()) + 3 <= area.height {
                scores::draw(canvas, &mut area, &canvas.words.goal(view.record()), &view);
            }
            graph::how_scores_ran(canvas, &mut area, review, self.shown);
        }
        let for_coach = COACH_ROWS.max(remarks.panel_height());
        let has_list = for_coach + LEAST_LIST_ROWS <= area.height;
        let mut above_list = take_rows(&mut area, if has_list { for_coach } else { u16::MAX });
        remarks.draw_panel(canvas, &mut above_list, &title);
        let grade = |index| {
            let grade = review.grade(index)?;
            Some(format!("{} {}", lines::grade_symbol(grade), grade.keyword()))
        };
        line_list::draw_with_notes(canvas, area, &review.record, self.shown, grade);
        has_list
    }

    fn no_mistake(&self) -> &'static str {
        if self.review.is_between_two() {
            "That is for a mistake: ↑ and ↓ go to them"
        } else {
            "The coach finds mistakes only in games between two"
        }
    }

    fn keep_as_puzzle(&self, index: usize, context: &mut Context) {
        if let Some(before) = self.review.puzzle_before(index, self.reviewer)
            && let Ok(home) = context.home()
        {
            let kept = change_progress(home, |progress| progress.keep_mistake(before));
            context.notice =
                kept.err().map(|error| format!("Not kept as a puzzle: {}", error.problem));
        }
    }
}

impl Screen for ReviewScreen {
    fn place(&self) -> Place {
        Place::Board
    }

    fn offers(&self, context: &Context) -> Vec<Offer> {
        let is_between_two = self.review.is_between_two();
        let jump = if is_between_two { "Jump between mistakes" } else { "Jump between gifts" };
        vec![
            Offer::group(&[Command::Left, Command::Right], "step")
                .explained("Step through the game"),
            Offer::group(&[Command::Up, Command::Down], self.stops_are()).explained(jump),
            Offer::new(Command::Why).possible_if(self.mistake().is_some()),
            Offer::new(Command::Terms).in_bar_if(is_between_two),
            Offer::called(Command::Enter, "lesson")
                .explained("Study the lesson for this kind of mistake")
                .possible_if(self.mistake().is_some()),
            Offer::called(Command::NewGame, "retry")
                .explained("Try again from before this line, against Master")
                .possible_if(is_between_two && context.home().is_ok()),
            Offer::new(Command::Analyse).possible_if(is_between_two),
            Offer::new(Command::Chains),
            Offer::new(Command::Picture).only_in_help(),
            Offer::group(&[Command::Earlier, Command::Later], "step too").only_in_help(),
            Offer::group(&[Command::First, Command::Last], "go to either end").only_in_help(),
        ]
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let record = self.record_on_the_page();
        let Some(layout) = GameLayout::fit(canvas, record.game().grid()) else { return };
        let progress = if self.job.is_some() { " · analysing…" } else { "" };
        let place = canvas.words.place_in_review(&self.review, self.shown);
        layout.draw_title(canvas, "Review", &(place + progress));
        let mut board = Board::of_last_line(&record, canvas.palette);
        board.shows_chains = self.shows_chains;
        board.shades = self.review.shades(self.shown);
        if let Some(((drawn, better), seat)) = self.drawn_and_better().zip(record.game().turn()) {
            let ink = record.player(seat).ink;
            board.newest.clear();
            board.marks.push(Mark::Compared(drawn, ink, LineTag::Worse));
            board.marks.push(Mark::Compared(better, ink, LineTag::Better));
        }
        canvas.render(board, layout.board.paper);
        let has_list = self.draw_panels(canvas, layout.panel, record);
        if self.explaining.is_some() {
            canvas.row(layout.status, TextRow::new().bold("Playing both lines out…"));
        } else if !has_list {
            lines::draw_row(canvas, layout.status, &self.review, self.shown);
        }
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        if command.is_mouse_motion() {
            return Ok(Next::Stay);
        }
        (self.follows_focus, self.explaining) = (false, None);
        let record = &self.review.record;
        match command {
            Command::Down => self.jump(true)?,
            Command::Up => self.jump(false)?,
            Command::Chains => self.shows_chains = !self.shows_chains,
            Command::Picture => return keep_picture(&self.record_on_the_page(), context),
            Command::Analyse => return analyse(record, self.record_on_the_page().len()),
            Command::Why => return self.why(context),
            Command::Enter => {
                let lesson = Task::lesson_on(self.mistake().ok_or(self.no_mistake())?.idea);
                return Destination::practice(lesson, context).map(Next::Open);
            }
            Command::NewGame if !self.review.is_between_two() => {
                return Err("Only a game between two can be tried again".to_owned());
            }
            Command::NewGame => {
                let before = record.rewound(self.shown.saturating_sub(1));
                return Ok(Next::Open(Destination::Game(Launch::retry(context.home()?, before))));
            }
            _ => self.shown = stepped(command, self.shown, 0..=record.len())?,
        }
        Ok(Next::Stay)
    }

    fn poll(&mut self, context: &mut Context) {
        while let Some(finding) = self.job.as_ref().and_then(|job| job.findings.try_recv().ok()) {
            match finding {
                Some(finding @ Finding::Line { index, .. }) => {
                    self.review.add(finding);
                    self.keep_as_puzzle(index, context);
                }
                Some(finding) => self.review.add(finding),
                None => self.job = None,
            }
        }
        if self.follows_focus
            && (self.job.is_none() || self.review.has_found_focus())
            && let Some(index) = self.review.focus(self.reviewer)
        {
            self.shown = index + 1;
        }
    }

    fn next_screen(&mut self) -> Next {
        let Some(Ok(found)) = self.explaining.as_ref().map(|job| job.findings.try_recv()) else {
            return Next::Stay;
        };
        self.explaining = None;
        let why = |contrast| Destination::why(&contrast, &self.review.record, self.reviewer);
        found.map(why).map_or(Next::Stay, Next::Open)
    }
}
