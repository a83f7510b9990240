//! Steps through a game with the coach, beside a graph of how it ran.

mod graph;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::coach::{Contrast, Finding, Mistake, Review, Task};
use crate::driver::Launch;
use crate::engine::Seat;
use crate::present::{RemarkKind, score_list};
use crate::store::change_progress;
use crate::table::{Record, State, View, Who};
use crate::tui::board::layout::GameLayout;
use crate::tui::board::view::{Board, Mark};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Destination, Next, Outcome, Screen};
use crate::tui::sharing::{analyse, keep_picture};
use crate::tui::widgets::canvas::{Canvas, panel_height};
use crate::tui::widgets::line_list::stepped;
use crate::tui::widgets::scores;
use crate::tui::widgets::text_row::TextRow;
use crate::tui::workers::Job;

pub struct ReviewScreen {
    review: Review,
    /// `None` once the analysis has ended, which it says by finding `None`.
    job: Option<Job<Option<Finding>>>,
    /// How many lines have been drawn. The last of them is the one under discussion.
    shown: usize,
    /// Until a key is pressed, the review goes to its first stop as that is found.
    seeks_first_stop: bool,
    shows_chains: bool,
    reviewer: Option<Seat>,
}

impl ReviewScreen {
    pub fn new(record: Record, reviewer: Option<Seat>, context: &Context) -> ReviewScreen {
        let analysed = record.clone();
        let job = Job::start(context, move |limit, report| {
            Review::analyse(&analysed, &limit.time(Review::TIME), |finding| report(Some(finding)));
            report(None);
        });
        ReviewScreen {
            shown: record.len(),
            reviewer: reviewer.or(record.only_person()),
            review: Review::new(record),
            job: Some(job),
            seeks_first_stop: true,
            shows_chains: false,
        }
    }

    pub fn from_the_start(record: Record, context: &Context) -> ReviewScreen {
        ReviewScreen {
            shown: 0,
            seeks_first_stop: false,
            ..ReviewScreen::new(record, None, context)
        }
    }

    fn index(&self) -> Option<usize> {
        self.shown.checked_sub(1)
    }

    fn contrast(&self) -> Option<&Contrast> {
        self.review.contrasts.get(&self.index()?)
    }

    fn mistake(&self) -> Option<Mistake> {
        self.review.verdicts[self.index()?]?.mistake
    }

    /// A mistake is shown on the page where the choice was made.
    fn record_on_the_page(&self) -> Record {
        self.review.record.rewound(self.shown - usize::from(self.contrast().is_some()))
    }

    /// From a stop it goes along their list, and from any other line to the nearest that way.
    fn jump(&mut self, is_forward: bool) -> Result<(), String> {
        let mut stops = self.review.stops(self.reviewer);
        if !is_forward {
            stops.reverse();
        }
        let is_that_way =
            |&&stop: &&usize| if is_forward { stop >= self.shown } else { stop < self.shown };
        let nearest =
            |stop: &&usize| (!self.review.is_by(**stop, self.reviewer), stop.abs_diff(self.shown));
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

    fn remarks(&self, canvas: &Canvas) -> Vec<(String, Style)> {
        let (words, mut remarks) = (canvas.words, Vec::new());
        if let Some(conclusion) =
            self.review.conclusion().filter(|_| self.seeks_first_stop && self.job.is_none())
        {
            remarks.push((words.conclusion(conclusion), Style::new()));
        }
        let Some(index) = self.index() else { return remarks };
        let ink = self.review.record.player(self.review.record.game().moves()[index].seat).ink;
        for (text, kind) in words.remarks(&self.review, index, self.reviewer) {
            let style = match kind {
                RemarkKind::Plain | RemarkKind::AfterWorse => Style::new(),
                RemarkKind::Mistake => Style::new().bold(),
                RemarkKind::AfterBetter => canvas.palette.ink(ink).not_bold(),
            };
            remarks.push((text, style));
        }
        remarks
    }

    /// The coach's words come first for room, then the graph, and then the scores.
    fn draw_panels(&self, canvas: &mut Canvas, mut area: Rect, view: &View) {
        let remarks = self.remarks(canvas);
        let for_remarks = panel_height(area, &remarks);
        let players = self.review.record.players().len() as u16;
        let rows_each_way = (area.height / 10).clamp(1, 4);
        let for_graph = if self.review.is_between_two() {
            graph::rows_needed(rows_each_way)
        } else {
            players + 2
        };
        // The room that is kept for remarks is fixed, so that the scores do not come and go.
        let kept_for_remarks = if self.review.is_between_two() { 15 } else { 3 };
        if for_graph + scores::height(view.record()) + kept_for_remarks <= area.height {
            scores::draw(canvas, &mut area, &canvas.words.goal(view.record()), view);
        }
        if !self.review.is_between_two() {
            graph::how_scores_ran(canvas, &mut area, &self.review, self.shown);
        } else if for_graph + for_remarks <= area.height {
            graph::who_was_winning(canvas, &mut area, &self.review, self.shown, rows_each_way);
        }
        if !remarks.is_empty() {
            canvas.text_panel(&mut area, "Coach", &remarks);
        }
    }

    fn no_mistake(&self) -> &'static str {
        if self.review.is_between_two() {
            "That is for a mistake: ↑ and ↓ go to them"
        } else {
            "The coach finds mistakes only in games between two"
        }
    }
}

impl Screen for ReviewScreen {
    fn place(&self) -> Place {
        Place::Board
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let is_between_two = self.review.is_between_two();
        let jump = if is_between_two { "Jump between mistakes" } else { "Jump between gifts" };
        vec![
            Offer::group(&[Command::Left, Command::Right], "step")
                .explained("Step through the game"),
            Offer::group(&[Command::Up, Command::Down], self.stops_are()).explained(jump),
            Offer::new(Command::Why).possible_if(self.contrast().is_some()),
            Offer::called(Command::Enter, "lesson")
                .explained("Study the lesson for this kind of mistake")
                .possible_if(self.mistake().is_some()),
            Offer::called(Command::NewGame, "retry")
                .explained("Try again from before this line, against Master")
                .possible_if(is_between_two),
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
        let overlay = if self.shows_chains { " · chains" } else { "" };
        let progress = if self.job.is_some() { " · analysing…" } else { "" };
        layout.draw_title(canvas, "Review", &(score_list(&record) + overlay + progress));
        let mut board = Board::of_last_line(&record, canvas.palette);
        board.shows_chains = self.shows_chains;
        if let Some((contrast, seat)) = self.contrast().zip(record.game().turn()) {
            let ink = record.player(seat).ink;
            board.newest.clear();
            board.marks.push(Mark::Mistake(contrast.worse.lines[0], ink));
            board.marks.push(Mark::Better(contrast.better.lines[0], ink));
        }
        canvas.render(board, layout.board.paper);
        self.draw_panels(canvas, layout.panel, &View::new(State::new(record), Who::Keyboard));
        let place = canvas.words.place_in_review(&self.review, self.shown);
        canvas.row(layout.status, TextRow::new().plain(place));
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        self.seeks_first_stop = false;
        let record = &self.review.record;
        match command {
            Command::Down => self.jump(true)?,
            Command::Up => self.jump(false)?,
            Command::Chains => self.shows_chains = !self.shows_chains,
            Command::Picture => return keep_picture(&self.record_on_the_page(), context),
            Command::Analyse => return analyse(record, self.record_on_the_page().len()),
            Command::Why => {
                let contrast = self.contrast().ok_or(self.no_mistake())?;
                return Ok(Next::Open(Destination::why(contrast, record, self.reviewer)));
            }
            Command::Enter => {
                let lesson = self.mistake().ok_or(self.no_mistake())?.lesson();
                let practice = Destination::practice(Task::Lesson { lesson, step: 0 });
                return Ok(practice.map_or(Next::Stay, Next::Open));
            }
            Command::NewGame if !self.review.is_between_two() => {
                return Err("Only a game between two can be tried again".to_owned());
            }
            Command::NewGame => {
                let before = record.rewound(self.shown.saturating_sub(1));
                return Ok(Next::Open(Destination::Game(Launch::retry(&context.home, before))));
            }
            _ => self.shown = stepped(command, self.shown, 0..=record.len())?,
        }
        Ok(Next::Stay)
    }

    fn poll(&mut self, context: &mut Context) {
        while let Some(finding) = self.job.as_ref().and_then(|job| job.findings.try_recv().ok()) {
            let Some(finding) = finding else {
                self.job = None;
                break;
            };
            let index = finding.index;
            self.review.add(finding);
            if let Some(before) = self.review.puzzle_before(index, self.reviewer) {
                let kept = change_progress(&context.home, |progress| progress.keep_mistake(before));
                context.notice =
                    kept.err().map(|error| format!("Not kept as a puzzle: {}", error.problem));
            }
        }
        if self.seeks_first_stop
            && let Some(index) = self.review.first_stop(self.reviewer)
        {
            self.shown = index + 1;
        }
    }
}
