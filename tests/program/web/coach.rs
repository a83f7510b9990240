//! The coach's route, with no browser: every lesson, drill and puzzle, and what it must refuse.

use serde_json::{Value, json};

use crate::room::{post, serve};
use crate::sandbox::Sandbox;

fn ask(address: &str, question: Value) -> (u16, Value) {
    post(address, "", "/coach", &json!({"pass": {"visitor": "7"}, "question": question}))
}

fn act(address: &str, practice: &Value, action: Value) -> Value {
    let question = json!({"type": "practise", "bookmark": practice["bookmark"], "action": action});
    let (status, practice) = ask(address, question.clone());
    assert_eq!(status, 200, "{question}");
    practice
}

/// By its hints, or by trying each number. Returns the task that comes next.
fn solve(address: &str, task: &Value) -> Value {
    let mut practice = ask(address, json!({"type": "begin", "task": task})).1;
    let mut numbers = 0..50;
    loop {
        let action = match practice["wanted"].as_str().unwrap_or_else(|| panic!("{task}")) {
            "line" if practice["hint"].is_null() => json!({"type": "hint"}),
            "line" => json!({"type": "draw", "line": practice["hint"]["line"]}),
            "number" => json!({"type": "answer", "number": numbers.next().unwrap()}),
            "reading" => return act(address, &practice, json!({"type": "leave"}))["next"].take(),
            "nextTask" => return practice["next"].take(),
            other => panic!("{other} in {task}"),
        };
        practice = act(address, &practice, action);
        let text = practice["remarks"].to_string() + practice["status"].as_str().unwrap();
        assert!(!text.contains("Enter") && !text.contains("Press o"), "{text}");
    }
}

#[test]
fn both_courses_a_drill_on_each_idea_and_each_puzzle_can_be_done_and_are_kept_through_a_kill() {
    let sandbox = Sandbox::new();
    let (mut room, address) = serve(&sandbox, "");
    let studies = ask(&address, json!({"type": "studies"})).1;
    let mut task = studies["nextLesson"]["task"].clone();
    while task["kind"] == "lesson" {
        task = solve(&address, &task);
    }
    let lists = [&studies["drills"]["studies"], &studies["puzzles"]];
    for study in lists.into_iter().flat_map(|list| list.as_array().unwrap()) {
        solve(&address, &study["task"]);
    }

    room.kill();
    let (_room, address) = serve(&sandbox, "");
    let studies = ask(&address, json!({"type": "studies"})).1;
    assert_eq!(studies["nextLesson"], Value::Null);
    let lists = [&studies["drills"]["studies"], &studies["puzzles"]];
    for study in lists.into_iter().flat_map(|list| list.as_array().unwrap()) {
        assert!(study["standing"].is_string() || study["isDone"] == true, "{study}");
    }
}

#[test]
fn what_the_page_would_never_ask_is_refused_and_the_coach_goes_on() {
    let sandbox = Sandbox::new();
    let (_room, address) = serve(&sandbox, "");
    let finished = json!({"record": "1x1 a1-b1 a1-a2 a2-b2 b1-b2"});
    let unfinished = json!({"record": "7x7 a1-b1"});
    let lesson = json!({"kind": "lesson", "lesson": "loops", "step": 0});
    let exercise = |lines: &[&str]| json!({"exercise": {"task": lesson, "seed": 0, "lines": lines, "hasStumbled": false}});
    let show = json!({"type": "show"});
    for question in [
        json!({"type": "review", "game": unfinished}),
        json!({"type": "review", "game": {"record": "not a game"}}),
        json!({"type": "playOut", "game": finished, "step": 0}),
        json!({"type": "playOut", "game": finished, "step": 5}),
        json!({"type": "begin", "task": {"kind": "lesson", "lesson": "loops", "step": 9}}),
        json!({"type": "begin", "task": {"kind": "drill", "idea": "loops", "number": 0}}),
        json!({"type": "practise", "bookmark": exercise(&["g7-h7"]), "action": show}),
        json!({"type": "practise", "bookmark": exercise(&[]), "action": {"type": "startOver"}}),
        json!({"type": "practise", "bookmark": {"retry": {"record": "3x3", "start": 9}}, "action": show}),
    ] {
        assert_eq!(ask(&address, question.clone()).0, 400, "{question}");
    }
    assert_eq!(ask(&address, json!({"type": "hint"})).0, 410);
    assert_eq!(ask(&address, json!({"type": "review", "game": finished})).0, 200);
    assert_eq!(ask(&address, json!({"type": "retry", "game": finished, "step": 99})).0, 200);
}

#[test]
fn the_coach_works_only_for_someone_who_has_been_let_in() {
    let sandbox = Sandbox::new();
    let (_room, room) = serve(&sandbox, "--code momo");
    assert_eq!(ask(&room, json!({"type": "studies"})).1["reason"], "CodeNeeded");
    let (_host, table) = super::host(&sandbox, "--players open,open");
    assert_eq!(ask(&table, json!({"type": "studies"})).0, 410);

    // Even then, nobody is given a hint against another person.
    let mut first = super::Link::join(&table, 1, None);
    let _second = super::Link::join(&table, 2, None);
    while first.next("scene")["mayDraw"] != true {}
    let on_link =
        |kind| post(&table, "", "/coach", &json!({"link": first.id, "question": {"type": kind}})).0;
    assert_eq!((on_link("studies"), on_link("hint")), (200, 400));
}
