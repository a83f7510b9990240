//! A lesson's step, a drill or a puzzle. Each request makes it again from its seed, and replays it.

use serde::{Deserialize, Serialize};

use super::Pupil;
use super::hint::WordedHint;
use super::play_out::PlayOut;
use super::practice::{Action, Bookmark, Practice, Showing, Wanted};
use super::remark::Remarks;
use super::task_name::TaskName;
use crate::coach::{Attempt, Exercise, Hint, Progress, Rung, Stage, Task};
use crate::engine::Line;
use crate::present::{Audience, Catalogue, Hands, RemarkKind};
use crate::store::Text;
use crate::table::View;
use crate::web::responses::{Declined, Packed};
use crate::web::sheet::{Chains, Diagram, Mark, Sheet};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ExerciseBookmark {
    task: TaskName,
    seed: u32,
    rung: Option<usize>,
    /// The learner's, which were all right.
    lines: Vec<Text<Line>>,
    answer: Option<i32>,
    has_stumbled: bool,
}

struct Sitting {
    words: &'static Catalogue,
    task: Task,
    rung: Option<Rung>,
    exercise: Exercise,
    bookmark: ExerciseBookmark,
    to_watch: Option<Showing>,
    hint: Option<Hint>,
    /// What the action has added to the learner's progress.
    attempt: Option<Attempt>,
}

impl Sitting {
    /// At its start, with any lines that lead up to it yet to be shown.
    fn open(words: &'static Catalogue, bookmark: ExerciseBookmark) -> Option<Sitting> {
        let task = bookmark.task.task()?;
        let rung = bookmark.rung.map(|rung| Rung(rung.clamp(1, Rung::TOP.0)));
        let exercise = task.exercise(bookmark.seed.into(), rung)?;
        Some(Sitting {
            words,
            task,
            rung,
            exercise,
            bookmark,
            to_watch: None,
            hint: None,
            attempt: None,
        })
    }

    /// `None` if the bookmark is none that this exercise can have.
    fn replay(&mut self) -> Option<()> {
        self.exercise.show_the_rest();
        for line in self.bookmark.lines.clone() {
            self.draw(line.0)?;
            self.exercise.show_the_rest();
        }
        if let Some(answer) = self.bookmark.answer {
            self.exercise.give_answer(answer);
            self.exercise.show_the_rest();
        }
        self.exercise.has_stumbled |= self.bookmark.has_stumbled;
        Some(())
    }

    fn draw(&mut self, line: Line) -> Option<()> {
        let lines_before = self.exercise.record.len();
        self.exercise.attempt(line);
        (self.exercise.record.len() > lines_before).then_some(())
    }

    fn act(&mut self, action: Action) -> Option<()> {
        let stage = self.exercise.stage();
        match action {
            Action::Show => {}
            Action::Draw { line } => self.draw(line.0)?,
            Action::Answer { number } => {
                self.exercise.give_answer(number);
                self.bookmark.answer = Some(number);
            }
            Action::Hint if stage.is_learners_turn() => self.hint = self.exercise.take_hint(),
            Action::Hint if stage.is_counting() => self.exercise.has_stumbled = true,
            Action::Leave => self.attempt = self.attempt_on_leaving(),
            Action::Hint | Action::StartOver => return None,
        }
        self.watch_what_follows();
        if stage != Stage::Passed && self.exercise.stage() == Stage::Passed {
            self.attempt = Some(Attempt::of_passing(&self.exercise));
        }
        Some(())
    }

    fn attempt_on_leaving(&self) -> Option<Attempt> {
        if self.exercise.stage() == Stage::Reading {
            return Some(Attempt::Unaided);
        }
        self.task.is_given_up_at(&self.exercise).then_some(Attempt::GivenUp)
    }

    fn watch_what_follows(&mut self) {
        if self.exercise.stage().is_showing() {
            let text = self.words.stage(&self.task, &self.exercise, Hands::OnThePage);
            let mut remarks = Remarks::new(self.words);
            remarks.add_text(&text.detail);
            let lines_before = self.exercise.record.len();
            self.to_watch =
                Some(Showing { lines_before, status: text.status, remarks: remarks.all });
            self.exercise.show_the_rest();
        }
    }

    fn into_practice(mut self) -> Practice {
        let (words, exercise, stage) = (self.words, &self.exercise, self.exercise.stage());
        let (record, learner) = (words.exercise_record(exercise), exercise.learner);
        let text = words.stage(&self.task, exercise, Hands::OnThePage);
        let (mut remarks, mut status) = (Remarks::new(words), text.status);
        let mut diagram = Diagram::after(record.len());
        diagram.recent = View::of_record(record.clone()).recent_moves().len();

        let ending = exercise.lines_to_the_ending();
        if let Some(lines) = ending {
            diagram = Diagram::after(lines);
            status = format!("{status}: {}", words.final_boxes(exercise));
        }
        if let Some((lines_before, line)) = exercise.failed_line() {
            diagram = Diagram { lines_drawn: lines_before, ..Diagram::default() };
            diagram.mark(line, Mark::Worse);
        }
        if let Some(contrast) = exercise.contrast() {
            let shades = contrast.shades_of(&contrast.worse);
            diagram.shade(&shades);
            let audience = Audience { record: &record, viewer: Some(learner), shades: &shades };
            if let Some(prose) = words.consequence(contrast, &contrast.worse, audience) {
                remarks.add(prose, RemarkKind::AfterWorse);
            }
        }
        diagram.chains =
            Chains::of(words, &record.game().rewound(diagram.lines_drawn), Some(learner));
        if let Some(working) =
            exercise.working().filter(|_| stage.is_counting() && exercise.has_stumbled)
        {
            remarks.add(words.working(&working).into(), RemarkKind::Mistake);
        }
        remarks.add_text(&text.detail);

        let mut heading = words.task_heading(&self.task);
        if let Some(rung) = self.rung {
            heading = format!("{heading} · {}", words.rung(rung));
        }
        let play_out = exercise
            .contrast()
            .map(|contrast| PlayOut::of(words, contrast, &record, Some(learner)));
        // A lesson's drills are for when it has ended.
        let has_companion = !matches!(self.task, Task::Lesson { .. }) || self.task.ends_a_lesson();
        Practice {
            heading,
            sheet: Sheet::of(words, &record),
            learner: learner.index(),
            to_watch: self.to_watch.take(),
            wanted: wanted_at(stage),
            status,
            remarks: remarks.all,
            diagram,
            // A question is about the chains, and not about finding them.
            turns_chains_on: stage.is_counting() || ending.is_some(),
            hint: self.hint.as_ref().map(|hint| WordedHint::of(words, hint, &record, false)),
            play_out,
            next: self.task.next(&Progress::default()).as_ref().and_then(TaskName::of),
            companion: self
                .task
                .companion()
                .filter(|_| has_companion)
                .as_ref()
                .and_then(TaskName::of),
            may_start_over: false,
            counts_leaving: self.attempt_on_leaving().is_some(),
            bookmark: Bookmark::Exercise(self.into_bookmark()),
        }
    }

    /// After a wrong try it marks the place to try again from.
    fn into_bookmark(mut self) -> ExerciseBookmark {
        self.exercise.try_again();
        let lines = self.exercise.chosen_lines().map(Text).collect();
        ExerciseBookmark { lines, has_stumbled: self.exercise.has_stumbled, ..self.bookmark }
    }
}

fn wanted_at(stage: Stage) -> Wanted {
    match stage {
        Stage::FirstTurn | Stage::LaterTurn => Wanted::Line,
        Stage::Counting { .. } => Wanted::Number,
        Stage::Reading => Wanted::Reading,
        Stage::Failed { .. } => Wanted::AnotherTry,
        Stage::Passed => Wanted::NextTask,
        Stage::LeadingIn | Stage::ShowingRight | Stage::ShowingWrong => Wanted::Nothing,
    }
}

pub(super) async fn begin(pupil: &Pupil<'_>, task: TaskName) -> Result<Packed, Declined> {
    let rung = task.task().ok_or(Declined::Malformed)?.rung_for(&pupil.learner.person);
    let bookmark = ExerciseBookmark {
        task,
        seed: rand::random(),
        rung: rung.map(|rung| rung.0),
        lines: Vec::new(),
        answer: None,
        has_stumbled: false,
    };
    let words = pupil.words();
    let opening = pupil.work(move || {
        let mut sitting = Sitting::open(words, bookmark).ok_or(Declined::Malformed)?;
        sitting.watch_what_follows();
        Ok(Packed::json(&sitting.into_practice()))
    });
    opening.await
}

pub(super) async fn go_on(
    pupil: &Pupil<'_>,
    bookmark: ExerciseBookmark,
    action: Action,
) -> Result<Packed, Declined> {
    let words = pupil.words();
    let acted = pupil.work(move || {
        let mut sitting = Sitting::open(words, bookmark).ok_or(Declined::Malformed)?;
        sitting.replay().and_then(|()| sitting.act(action)).ok_or(Declined::Malformed)?;
        let (task, attempt) = (sitting.task.clone(), sitting.attempt);
        Ok((task, attempt, Packed::json(&sitting.into_practice())))
    });
    let (task, attempt, practice) = acted.await?;
    if let (Some(room), Some(visitor), Some(attempt)) = (pupil.asker.room(), pupil.visitor, attempt)
    {
        room.count_task(visitor, &task, attempt).await;
    }
    Ok(practice)
}
