mod rules;

use std::collections::HashSet;

use super::drill::drill;
use super::puzzle::{self, daily_puzzle, puzzle};
use super::*;
use crate::ai::{Limit, Query, Solver, normal_line, random_stream};
use crate::coach::tests::Minimax;
use crate::coach::{Person, Progress, lead};
use crate::engine::Line;
use crate::present::Hands;
use crate::present::{Catalogue, score_list};

/// Tries each wrong line on a small page, or one on a large, and sees it cost something.
fn try_wrong_lines(exercise: &mut Exercise, minimax: &mut Minimax) -> usize {
    let (position, right) = (exercise.record.game().position(), exercise.right_lines());
    let so_far: Vec<Line> = exercise.record.game().lines().collect();
    let is_small = position.open_lines().len() <= 16;
    let wrong: Vec<Line> =
        position.open_lines().iter().filter(|line| !right.contains(line)).collect();
    if is_small && exercise.record.players().len() == 2 {
        let best = minimax.value(position);
        assert!(right.iter().all(|&line| minimax.worth(position, line) == best));
        assert!(wrong.iter().all(|&line| minimax.worth(position, line) < best));
    }
    for &line in wrong.iter().take(if is_small { usize::MAX } else { 1 }) {
        exercise.attempt(line);
        (0..position.open_lines().len()).for_each(|_| exercise.show_next());
        assert!(matches!(exercise.stage(), Stage::Failed { got, best } if got < best));
        exercise.try_again();
        so_far[exercise.record.len()..].iter().for_each(|&line| exercise.attempt(line));
        assert_eq!(exercise.record.game().position(), position);
    }
    wrong.len()
}

/// Does an exercise, with a mistake wherever one can be made. Returns its right answers.
fn work_through(exercise: &mut Exercise) -> String {
    let (mut answers, mut minimax, mut wrong_ways) = (String::new(), Minimax::default(), 0);
    loop {
        match exercise.stage() {
            Stage::Reading => return answers,
            Stage::Passed => break,
            Stage::Counting { .. } => {
                let answer = exercise.working().unwrap().answer();
                exercise.give_answer(answer + 1);
                assert_eq!(exercise.stage(), Stage::Counting { wrong_answer: Some(answer + 1) });
                exercise.give_answer(answer);
                (answers, wrong_ways) = (format!(" {answer}"), 1);
            }
            stage if stage.is_learners_turn() => {
                wrong_ways += try_wrong_lines(exercise, &mut minimax);
                let right = exercise.right_lines();
                answers += &format!(" {right:?}");
                exercise.attempt(right[0]);
            }
            _ => exercise.show_next(),
        }
    }
    assert!(wrong_ways > 0 && exercise.has_stumbled, "it cannot be failed: {answers}");
    answers
}

/// The snapshot has the answers and the scores that the lessons' words speak of.
#[test]
fn each_lesson_accepts_exactly_the_best_lines_and_plays_out_the_rest() {
    let (words, mut answers) = (Catalogue::english(), String::new());
    for (lesson, steps) in LESSONS.iter().map(|lesson| lesson.steps.len()).enumerate() {
        for task in (0..steps).map(|step| Task::Lesson { lesson, step }) {
            let mut exercise = task.exercise(0, None).unwrap();
            assert!(words.stage(&task, &exercise, Hands::OnKeys).detail.ends_with(['.', '?']));
            answers += &format!("\n{}:{}", LESSONS[lesson].id, work_through(&mut exercise));
            answers += &format!(" {}", score_list(&words.exercise_record(&exercise)));
            assert!(words.stage(&task, &exercise, Hands::OnKeys).detail.ends_with(['.', '?']));
        }
    }
    insta::assert_snapshot!(answers);
}

#[test]
fn every_idea_has_drills_at_every_rung_which_name_it_when_solved() {
    let words = Catalogue::english();
    assert_eq!(Idea::all().count(), 13);
    for idea in Idea::all() {
        for rung in 1..=Rung::TOP.0 {
            let game = drill(idea, Rung(rung), rung as u64);
            let mut exercise = Exercise::new(&game, idea.goal()).unwrap();
            work_through(&mut exercise);
            let moral = words.stage(&Task::drills_on(idea), &exercise, Hands::OnKeys).detail;
            assert!(moral.contains(&words.idea_name(idea)), "{moral}");
        }
    }
}

#[test]
fn drills_rise_and_fall_with_the_person_and_come_in_tens() {
    let (mut person, idea) = (Person::default(), Idea::Sacrifices);
    let mut rung_after = |attempt| {
        Task::drills_on(idea).credit(&mut person, attempt);
        person.rung(idea).0
    };
    let rising: Vec<usize> = (0..11).map(|_| rung_after(Attempt::Unaided)).collect();
    assert_eq!(rising, [1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5]);
    assert_eq!([rung_after(Attempt::Stumbled), rung_after(Attempt::GivenUp)], [4, 3]);
    assert_eq!(person.rung(Idea::Pairs), Rung(1));

    let set =
        std::iter::successors(Some(Task::drills_on(idea)), |task| task.next(&Progress::default()));
    assert_eq!(set.count(), DRILLS_IN_A_SET);
}

#[test]
fn in_every_puzzle_the_obvious_lines_lose_and_few_lines_win() {
    let solver = Solver::with_memory(8 << 20);
    for (seed, difficulty) in (0..200).zip(Difficulty::ALL.into_iter().cycle()) {
        let game = puzzle(difficulty, seed);
        let lines = solver.analyse(game.position(), Query::EveryLine, &Limit::none(), |_| {}).lines;
        let winners: HashSet<Line> = lines
            .iter()
            .filter(|&&(_, worth)| lead(&game) + worth > 0)
            .map(|&(line, _)| line)
            .collect();
        assert!((1..=puzzle::MOST_WINNING_LINES).contains(&winners.len()));
        assert!((0..30).all(|seed| {
            !winners.contains(&normal_line(game.position(), &mut random_stream(seed, 0)).unwrap())
        }));
        assert_eq!(
            Exercise::puzzle(&game).unwrap().right_lines().into_iter().collect::<HashSet<_>>(),
            winners
        );
    }
}

#[test]
fn a_date_has_one_puzzle_for_everyone() {
    let lines = |day| {
        format!("{:?}", daily_puzzle(jiff::civil::date(2027, 1, day)).lines().collect::<Vec<_>>())
    };
    assert_ne!(lines(1), lines(2));
    insta::assert_snapshot!(lines(1));
}
