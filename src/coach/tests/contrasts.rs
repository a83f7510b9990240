//! Each figure in a reason is worked out again here, from the lines alone, and found in its sentence.

use super::*;
use crate::engine::Game;
use crate::present::Audience;

/// The boxes of the mover and of the other in each part of a continuation.
#[derive(Default)]
struct Figures {
    at_once: [usize; 2],
    offered: usize,
    traded: [usize; 2],
    ending: [usize; 2],
    /// Whether it is the mover who opens the first long chain.
    opens: Option<bool>,
}

fn count(before: &Game, lines: &[Line]) -> Figures {
    let (mut game, mut figures, mut is_at_once) = (before.clone(), Figures::default(), true);
    for &line in lines {
        let (is_own, was_quiet) =
            (game.turn() == before.turn(), take_all(&mut game.position()) == 0);
        let claimed = game.draw(line).unwrap();
        let on_offer = take_all(&mut game.position());
        if !is_at_once && was_quiet && on_offer >= 3 {
            figures.opens.get_or_insert(is_own);
        }
        let part = match figures.opens {
            _ if is_at_once => &mut figures.at_once,
            None => &mut figures.traded,
            Some(_) => &mut figures.ending,
        };
        part[usize::from(!is_own)] += claimed;
        if is_at_once && is_own && claimed == 0 && figures.offered == 0 {
            figures.offered = on_offer;
        }
        is_at_once &= on_offer > 0;
    }
    figures
}

impl Figures {
    /// What a clause puts to the mover's credit, in points of margin.
    fn credit(&self, clause: Clause) -> i32 {
        let margin = |[own, other]: [usize; 2]| own as i32 - other as i32;
        match clause {
            Clause::Gift => -2 * self.offered as i32,
            Clause::Exchange => margin(self.at_once),
            Clause::Trade => margin(self.traded),
            Clause::Ending => margin(self.ending),
        }
    }

    /// Phrases that a clause's sentence must have. A is the mover.
    fn phrases(&self, clause: Clause) -> Vec<String> {
        let ([own, other], last) = (self.traded, self.ending[0] + self.ending[1]);
        match (clause, self.at_once[0] + self.at_once[1], self.opens) {
            (Clause::Gift | Clause::Exchange, 0, _) => vec!["gives nothing".to_owned()],
            (Clause::Gift | Clause::Exchange, boxes, _) => vec![format!(" {boxes} box")],
            (Clause::Trade, ..) if own + other > 0 => {
                vec![format!("give {own} to you and {other} to Other.")]
            }
            (Clause::Ending, _, Some(opens)) => {
                let opener = if opens { "you (have|do)" } else { "Other (has|does)" };
                let share =
                    format!("( of {last}.|you get {} of the last {last} boxes)", self.ending[0]);
                vec![opener.to_owned(), share]
            }
            _ => Vec::new(),
        }
    }
}

/// `phrase` may end in choices, as in `you (have|do)`.
fn says(sentence: &str, phrase: &str) -> bool {
    let (start, choices) = phrase.split_once('(').unwrap_or((phrase, ""));
    choices
        .trim_end_matches(')')
        .split('|')
        .any(|choice| sentence.contains(&format!("{start}{choice}")))
}

fn check_reason(contrast: &Contrast, record: &Record, lost: i32) {
    let mut record = record.clone();
    record.players_mut()[contrast.mover().next(2).index()].name = "Other".parse().unwrap();
    let audience = Audience { record: &record, viewer: Some(contrast.mover()), shades: &[] };
    let mut told = 0;
    for (side, sign) in [(&contrast.better, 1), (&contrast.worse, -1)] {
        let figures = count(&contrast.before, &side.lines);
        let sentence =
            Catalogue::english().consequence(contrast, side, audience).unwrap().to_string();
        for &clause in &contrast.reason {
            told += sign * figures.credit(clause);
            for phrase in figures.phrases(clause) {
                assert!(says(&sentence, &phrase), "no {phrase:?} in {sentence:?}");
            }
        }
        let rows = Catalogue::english().account(side, audience).rows;
        let ((_, score), rows) = rows.split_last().unwrap();
        assert_eq!(rows.iter().map(|(_, row)| row.mover).sum::<usize>(), score.mover);
        assert_eq!(rows.iter().map(|(_, row)| row.other).sum::<usize>(), score.other);
        let own = figures.at_once[0] + figures.traded[0] + figures.ending[0];
        assert_eq!(score.mover, contrast.before.score(contrast.mover()) + own);
    }
    assert!(4 * told >= 3 * lost && told <= 2 * lost + 2, "{told} is told of a loss of {lost}");
}

#[test]
fn every_reason_has_true_figures_that_account_for_the_loss() {
    let (mut blunders, mut explained, mut named_levels, mut avoided) = (0, 0, 0, 0);
    for seed in 0..200 {
        let levels = [2 + seed as usize % 7, 2 + seed as usize / 7 % 7];
        let record = game_between(["3x3", "4x3", "4x4", "5x5"][seed as usize % 4], levels, seed);
        let (review, mut solver) = (reviewed(&record, 40_000), Solver::with_memory(4 << 20));
        for (index, verdict) in review.verdicts.iter().enumerate() {
            let Some((verdict, mistake)) =
                verdict.and_then(|verdict| Some((verdict, verdict.mistake?)))
            else {
                continue;
            };
            assert_eq!(review.contrasts.contains_key(&index), mistake.grade != Grade::Deep);
            let Some(contrast) = review.contrasts.get(&index) else { continue };
            let [better, worse] =
                [&contrast.better, &contrast.worse].map(|side| side.account.final_score);
            assert_eq!(
                (better.margin(), worse.margin()),
                (verdict.margin, verdict.margin - verdict.lost)
            );
            if contrast.has_reason() {
                check_reason(contrast, &record, verdict.lost);
            }
            if mistake.grade == Grade::Blunder {
                blunders += 1;
                explained += usize::from(contrast.has_reason());
            }
            // Above Hard a level's sight changes from game to game.
            if mistake.seen_by.number() <= Level::Hard.number() {
                let mut game = contrast.before.clone();
                let line =
                    Computer::new(mistake.seen_by, seed).choose(&game, &Limit::none()).unwrap();
                game.draw(line).unwrap();
                let margin = lead(&game) + solver.value(game.position(), &Limit::none()).unwrap();
                let is_own_turn =
                    game.turn().map_or(0, |seat| seat.index()) == contrast.mover().index();
                named_levels += 1;
                avoided += usize::from(if is_own_turn { margin } else { -margin } > worse.margin());
            }
        }
    }
    println!("{explained} of {blunders} blunders have a reason");
    println!("the level that is named does better in {avoided} of {named_levels} mistakes");
    assert!(blunders > 300 && 10 * explained >= 9 * blunders, "{explained} of {blunders}");
    assert!(10 * avoided >= 8 * named_levels, "{avoided} of {named_levels}");
}
