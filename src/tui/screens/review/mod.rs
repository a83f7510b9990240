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
use crate::tui::board::chains;
use crate::tui::board::layout::GameLayout;
use crate::tui::board::motion::Motion;
use crate::tui::board::view::{BoardView, draw_better_line, draw_mistake};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::sharing::{ANALYSE_KEY, ONLY_FOR_TWO, PICTURE_KEY, WHY_KEY, keep_picture};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY, Key, letter_key, rows_for};
use crate::tui::widgets::panel;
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
    notice: Option<String>,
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
            notice: None,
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
    fn jump(&mut self, is_forward: bool) {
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
        match next {
            Some(index) => self.shown = index + 1,
            None => self.notice = Some(format!("No more {} that way", self.stops_are())),
        }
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
        let for_remarks = 2 + remarks
            .iter()
            .map(|(text, _)| rows_for(text, area.width.saturating_sub(4)))
            .sum::<u16>();
        let players = self.review.record.players().len() as u16;
        let rows_each_way = (area.height / 10).clamp(1, 4);
        let for_graph = if self.review.is_between_two() {
            graph::rows_needed(rows_each_way)
        } else {
            players + 2
        };
        // The room that is kept for remarks is fixed, so that the scores do not come and go.
        let kept_for_remarks = if self.review.is_between_two() { 15 } else { 3 };
        if for_graph + players + 3 + kept_for_remarks <= area.height {
            panel::scores(canvas, &mut area, &canvas.words.goal(view.record()), view);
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

    fn keys(&self) -> Vec<Key> {
        let mut keys = vec![
            ("←→", "step", Some(Command::Right)),
            ("↑↓", self.stops_are(), Some(Command::Down)),
        ];
        if self.contrast().is_some() {
            keys.extend([WHY_KEY, letter_key("s", "lesson")]);
        }
        if self.review.is_between_two() {
            keys.extend([letter_key("t", "retry"), ANALYSE_KEY]);
        }
        keys.extend([chains::KEY, PICTURE_KEY, HELP_KEY, BACK_KEY]);
        keys
    }

    fn open_or_say(&mut self, destination: Option<Destination>, otherwise: &str) -> Next {
        self.notice = destination.is_none().then(|| otherwise.to_owned());
        destination.map_or(Next::Stay, Next::Open)
    }
}

impl Screen for ReviewScreen {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (record, words) = (self.record_on_the_page(), canvas.words);
        let Some(layout) = GameLayout::fit(canvas, record.game().grid()) else { return };
        let view = View::new(State::new(record.clone()), Who::Keyboard);
        let room = canvas.write(layout.title, "Review  ", Style::new().bold());
        let progress = if self.job.is_some() { " · analysing…" } else { "" };
        canvas.write(room, &(score_list(&record) + progress), canvas.palette.pencil());

        let page = if self.contrast().is_some() {
            BoardView::of(&record, &[], canvas.palette.ascii)
        } else {
            BoardView::of_last_line(&record, canvas.palette.ascii)
        };
        page.draw(canvas, &layout.board, &Motion::default());
        if self.shows_chains {
            chains::draw(canvas, &layout.board, record.game());
        }
        if let Some((contrast, seat)) = self.contrast().zip(record.game().turn()) {
            let ink = record.player(seat).ink;
            draw_mistake(canvas, &layout.board, contrast.worse.lines[0], ink);
            draw_better_line(canvas, &layout.board, contrast.better.lines[0], ink);
        }
        self.draw_panels(canvas, layout.panel, &view);
        match &self.notice {
            Some(notice) => canvas.alert(layout.status, notice),
            None => canvas.write(
                layout.status,
                &words.place_in_review(&self.review, self.shown),
                Style::new(),
            ),
        };
        canvas.keys(layout.status.x, &self.keys());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        let no_mistake = if self.review.is_between_two() {
            "That is for a mistake: ↑ and ↓ go to them"
        } else {
            "The coach finds mistakes only in games between two"
        };
        if command.is_mouse_motion() {
            return Next::Stay;
        }
        (self.seeks_first_stop, self.notice) = (false, None);
        let (record, count) = (&self.review.record, self.review.record.len());
        match command {
            Command::Right | Command::PageDown | Command::Space | Command::Enter => {
                self.shown = (self.shown + 1).min(count)
            }
            Command::Left | Command::PageUp => self.shown = self.shown.saturating_sub(1),
            Command::Down => self.jump(true),
            Command::Up => self.jump(false),
            Command::First => self.shown = 0,
            Command::Last => self.shown = count,
            Command::Pick(shown) => self.shown = shown.min(count),
            Command::Letter('o') => self.shows_chains ^= true,
            Command::Letter('p') => {
                self.notice = Some(keep_picture(&self.record_on_the_page(), context))
            }
            Command::Letter('w') => {
                let why = self
                    .contrast()
                    .map(|contrast| Destination::why(contrast, record, self.reviewer));
                return self.open_or_say(why, no_mistake);
            }
            Command::Letter('s') => {
                let lesson = self
                    .mistake()
                    .map(|mistake| Task::Lesson { lesson: mistake.lesson(), step: 0 });
                return self.open_or_say(lesson.and_then(Destination::practice), no_mistake);
            }
            Command::Letter('z') => {
                return self.open_or_say(
                    Destination::analysis(record, self.record_on_the_page().len()),
                    ONLY_FOR_TWO,
                );
            }
            Command::Letter('t') if self.review.is_between_two() => {
                let before = record.rewound(self.shown.saturating_sub(1));
                return Next::Open(Destination::Game(Launch::retry(&context.home, before)));
            }
            Command::Back | Command::Leave => return Next::Close,
            _ => {}
        }
        Next::Stay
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
                self.notice =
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
