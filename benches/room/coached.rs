//! A class that keeps the coach as busy as it can be, each pupil asking again as soon as it has answered.

use std::cell::Cell;
use std::rc::Rc;

use dots::ai::{Computer, Level, Limit};
use dots::engine::{Game, Grid};
use serde_json::json;

use crate::phone::Http;

/// As a list of lines, which is one way to write a record.
fn finished_game(seed: u64) -> String {
    let (mut game, mut player) =
        (Game::new(Grid::default(), 2).unwrap(), Computer::new(Level::Normal, seed));
    let mut text = "4x4".to_owned();
    while let Some(line) = player.choose(&game, &Limit::none()) {
        game.draw(line).unwrap();
        text += &format!(" {line}");
    }
    text
}

/// A review, a hint in a game that is tried again, and a drill, for ever.
pub async fn keep_asking(address: String, pupil: usize, answers: Rc<Cell<usize>>) {
    let mut http = Http::to(&address).await.unwrap();
    let mut ask = async |question| {
        let request = json!({"pass": {"visitor": pupil.to_string()}, "question": question});
        let answer: Option<serde_json::Value> = http.fetch("coach", request).await;
        answers.set(answers.get() + usize::from(answer.is_some()));
        answer.unwrap_or_default()
    };
    for round in 0.. {
        let game = json!({"record": finished_game(1000 * round + pupil as u64)});
        ask(json!({"type": "review", "game": game})).await;
        let retry = ask(json!({"type": "retry", "game": game, "step": 10})).await;
        ask(json!({"type": "practise", "bookmark": retry["bookmark"], "action": {"type": "hint"}}))
            .await;
        ask(json!({"type": "begin", "task": {"kind": "drill", "idea": "sacrifices", "number": 1}}))
            .await;
    }
}
