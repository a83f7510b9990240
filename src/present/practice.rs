//! The words of lessons, drills and puzzles.

use fluent_bundle::FluentArgs;

use super::catalogue::{Catalogue, message};
use crate::coach::{
    Course, DRILLS_IN_A_SET, Difficulty, Exercise, Idea, LESSONS, Rung, Stage, Task, Working,
};
use crate::table::{Name, Record};

/// How the learner draws, which decides what they are told to press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hands {
    OnKeys,
    OnThePage,
}

impl Hands {
    /// As the catalogue's `$hands`.
    fn keyword(self) -> &'static str {
        match self {
            Hands::OnKeys => "keys",
            Hands::OnThePage => "page",
        }
    }
}

/// How an exercise stands, in a few words and in full.
pub struct StageText {
    pub status: String,
    pub detail: String,
}

impl Catalogue {
    pub fn lesson_title(&self, lesson: usize) -> String {
        self.format(&format!("lesson-{}", LESSONS[lesson].id), &FluentArgs::new())
    }

    pub fn difficulty(&self, difficulty: Difficulty) -> String {
        message!(self, PRACTICE_DIFFICULTY, "difficulty" => difficulty.keyword())
    }

    pub fn course(&self, course: Course) -> String {
        message!(self, PRACTICE_COURSE, "course" => course_keyword(course))
    }

    pub fn idea_name(&self, idea: Idea) -> String {
        self.idea_text(idea, "name")
    }

    pub fn about_course(&self, course: Course) -> String {
        message!(self, PRACTICE_ABOUT_COURSE, "course" => course_keyword(course))
    }

    pub fn about_drills(&self) -> String {
        message!(self, PRACTICE_ABOUT_DRILLS)
    }

    pub fn todays_puzzle(&self) -> String {
        message!(self, PRACTICE_TODAYS_PUZZLE)
    }

    /// Nothing for none.
    pub fn puzzles_solved(&self, count: u32) -> Option<String> {
        (count > 0).then(|| message!(self, PRACTICE_SOLVED, "count" => count))
    }

    pub fn trying_again_from(&self, line: usize) -> String {
        message!(self, PRACTICE_RETRY, "number" => line)
    }

    /// Beside a game that is played on from a line of its review.
    pub fn about_trying_again(&self) -> String {
        message!(self, PRACTICE_TRYING_AGAIN)
    }

    pub fn lesson_would_help(&self) -> String {
        message!(self, PRACTICE_WOULD_HELP)
    }

    pub fn drills_would_help(&self) -> String {
        message!(self, PRACTICE_DRILLS_WOULD_HELP)
    }

    pub fn rung(&self, rung: Rung) -> String {
        message!(self, PRACTICE_RUNG, "rung" => rung.0, "rungs" => Rung::TOP.0)
    }

    pub fn task_heading(&self, task: &Task) -> String {
        match *task {
            Task::Lesson { lesson, step } => message!(self, PRACTICE_LESSON,
                "number" => lesson + 1, "lessons" => LESSONS.len(),
                "title" => self.lesson_title(lesson),
                "step" => step + 1, "steps" => LESSONS[lesson].steps.len()),
            Task::Drill { idea, number } => message!(self, PRACTICE_DRILL,
                "number" => number, "drills" => DRILLS_IN_A_SET, "idea" => self.idea_name(idea)),
            Task::Puzzle(difficulty) => {
                message!(self, PRACTICE_PUZZLE, "difficulty" => difficulty.keyword())
            }
            Task::Daily(date) => message!(self, PRACTICE_DAILY, "date" => date.to_string()),
            Task::Mistake(_) => message!(self, PRACTICE_MISTAKE),
        }
    }

    pub fn stage(&self, task: &Task, exercise: &Exercise, hands: Hands) -> StageText {
        let instructions = self.instructions(task, hands);
        let (status, detail) = match exercise.stage() {
            Stage::LeadingIn => (message!(self, PRACTICE_LEADING_IN), instructions),
            Stage::Reading => {
                (message!(self, PRACTICE_READING, "hands" => hands.keyword()), instructions)
            }
            Stage::Counting { wrong_answer: None } => {
                (message!(self, PRACTICE_COUNTING, "hands" => hands.keyword()), instructions)
            }
            Stage::Counting { wrong_answer: Some(answer) } => {
                (message!(self, PRACTICE_MISCOUNTED, "answer" => answer), instructions)
            }
            Stage::FirstTurn => (message!(self, PRACTICE_YOUR_TURN), instructions),
            Stage::LaterTurn => (
                message!(self, PRACTICE_YOUR_TURN),
                message!(self, PRACTICE_PLAY_ON, "hands" => hands.keyword()),
            ),
            Stage::ShowingRight => (message!(self, PRACTICE_RIGHT), instructions),
            Stage::ShowingWrong => {
                (message!(self, PRACTICE_WRONG), message!(self, PRACTICE_WRONG_DETAIL))
            }
            Stage::Failed { got, best } => {
                let mut detail =
                    message!(self, PRACTICE_FAILED_DETAIL, "got" => got, "best" => best);
                if let Some(idea) = task.idea() {
                    detail += &format!("\n\n{}", self.idea_text(idea, "idea"));
                }
                (message!(self, PRACTICE_FAILED), detail)
            }
            Stage::Passed => (message!(self, PRACTICE_PASSED), self.moral(task, exercise, hands)),
        };
        StageText { status, detail }
    }

    /// The exercise's game, with its players named "You", "Coach" and so on.
    pub fn exercise_record(&self, exercise: &Exercise) -> Record {
        let mut record = exercise.record.clone();
        let players = record.players().len();
        // Inks are given out from the learner's seat on.
        for player in record.players_mut() {
            let place = player.ink.index();
            player.name = Name::made_up(
                message!(self, PRACTICE_PLAYER, "place" => place, "players" => players),
            );
        }
        record
    }

    fn instructions(&self, task: &Task, hands: Hands) -> String {
        match *task {
            Task::Lesson { lesson, step } => {
                self.lesson_text(lesson, &format!("task-{}", step + 1), hands)
            }
            Task::Drill { idea, .. } => self.lesson_text(idea.lesson(), "drill", hands),
            Task::Puzzle(_) | Task::Daily(_) => message!(self, PRACTICE_PUZZLE_TASK),
            Task::Mistake(_) => message!(self, PRACTICE_MISTAKE_TASK),
        }
    }

    /// Beside a page that has gone back from the end of an exercise.
    pub fn final_boxes(&self, exercise: &Exercise) -> String {
        let game = exercise.record.game();
        message!(self, PRACTICE_FINAL_BOXES, "own" => game.score(exercise.learner), "boxes" => game.grid().squares().len())
    }

    /// How to come to a question's answer, with the answer left out.
    pub fn working(&self, working: &Working) -> String {
        match working {
            Working::Trade(lengths) => {
                let lengths: Vec<String> = lengths.iter().map(usize::to_string).collect();
                message!(self, PRACTICE_WORKING_TRADE, "lengths" => lengths.join(", "))
            }
            Working::Control { bonus, .. } => {
                message!(self, PRACTICE_WORKING_CONTROL, "bonus" => *bonus, "sum" => sum_of(working))
            }
        }
    }

    fn moral(&self, task: &Task, exercise: &Exercise, hands: Hands) -> String {
        let the_idea = |idea| message!(self, PRACTICE_IDEA, "name" => self.idea_name(idea), "idea" => self.idea_text(idea, "idea"));
        let mut paragraphs = Vec::new();
        match *task {
            Task::Lesson { lesson, step } => {
                paragraphs.push(self.lesson_text(lesson, &format!("moral-{}", step + 1), hands));
                let course = Course::of(lesson);
                if task.ends_a_lesson() && lesson + 1 == course.lessons().end {
                    paragraphs.push(message!(self, PRACTICE_COURSE_DONE, "course" => course_keyword(course), "hands" => hands.keyword()));
                }
            }
            Task::Drill { idea, number } => {
                paragraphs.extend(exercise.working().map(|working| {
 message!(self, PRACTICE_WORKED_OUT, "working" => self.working(&working), "answer" => working.answer()) }));
                paragraphs.push(the_idea(idea));
                if number == DRILLS_IN_A_SET {
                    paragraphs.push(message!(self, PRACTICE_DRILLS_DONE, "drills" => number));
                }
            }
            Task::Daily(_) => {
                paragraphs.push(message!(self, PRACTICE_DAILY_DONE, "hands" => hands.keyword()))
            }
            Task::Puzzle(_) => paragraphs.push(message!(self, PRACTICE_PUZZLE_MORAL)),
            Task::Mistake(_) => paragraphs.push(message!(self, PRACTICE_MISTAKE_MORAL)),
        }
        paragraphs.extend(exercise.idea.map(the_idea));
        paragraphs.join("\n\n")
    }

    fn idea_text(&self, idea: Idea, attribute: &str) -> String {
        self.format(&format!("lesson-{}.{attribute}", idea.keyword()), &FluentArgs::new())
    }

    fn lesson_text(&self, lesson: usize, attribute: &str, hands: Hands) -> String {
        let name = format!("lesson-{}.{attribute}", LESSONS[lesson].id);
        self.format(&name, &FluentArgs::from_iter([("hands", hands.keyword())]))
    }
}

fn course_keyword(course: Course) -> &'static str {
    match course {
        Course::First => "first",
        Course::Second => "second",
    }
}

/// Such as `1 + 2 - 4`.
fn sum_of(working: &Working) -> String {
    let mut sum = String::new();
    for term in working.terms() {
        sum += &match (sum.is_empty(), term < 0) {
            (true, _) => term.to_string(),
            (false, true) => format!(" - {}", -term),
            (false, false) => format!(" + {term}"),
        };
    }
    sum
}
