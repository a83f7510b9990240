use std::io::ErrorKind;

use fluent_bundle::FluentResource;

use super::catalogue::{best_of, messages};
use super::*;
use crate::coach::{Effect, LESSONS, Stage, Task};
use crate::net::Failure;

#[test]
fn every_catalogue_parses_and_is_named_for_a_language() {
    for &(language, source) in messages::SOURCES {
        assert_eq!(Catalogue::new(language, source).language(), language);
        let errors = FluentResource::try_new(source.to_owned()).err().map(|(_, errors)| errors);
        assert_eq!(errors, None, "{language}");
    }
}

#[test]
fn a_language_is_chosen_by_preference_and_falls_back_to_english_message_by_message() {
    let german = "line-is-safe = { $line } ist sicher\nline-claims = { $typo }";
    let catalogues = [Catalogue::new("en", ""), Catalogue::new("de", german)];
    let chosen = |accepted| best_of(&catalogues, accepted).map(Catalogue::language);
    assert_eq!(chosen("fr,de-AT;q=0.8,en;q=0.5").as_deref(), Some("de"));
    assert_eq!(chosen("de_CH").as_deref(), Some("de"));
    assert_eq!(chosen("fr"), None);

    let effect = |effect| catalogues[1].effect("a1-b1".parse().unwrap(), effect);
    assert_eq!(effect(Effect::Safe), "a1-b1 ist sicher");
    assert_eq!(effect(Effect::Gives(11)), "a1-b1 gives away 11 boxes");
    assert_eq!(effect(Effect::Claims(1)), "a1-b1 claims one box");
}

#[test]
fn every_step_of_every_lesson_has_a_task_and_a_moral() {
    for (lesson, steps) in LESSONS.iter().map(|lesson| lesson.steps.len()).enumerate() {
        for task in (0..steps).map(|step| Task::Lesson { lesson, step }) {
            for stage in [Stage::FirstTurn, Stage::Passed] {
                assert!(Catalogue::english().stage(&task, stage).detail.ends_with(['.', '?']));
            }
        }
    }
}

#[test]
fn a_mac_that_cannot_reach_a_table_is_told_about_its_local_network_permission() {
    let advice =
        |error, system| Catalogue::english().failure(Failure::of_connecting(error, system));
    assert!(advice(ErrorKind::HostUnreachable, "macos").contains("Local Network"));
    assert!(advice(ErrorKind::ConnectionRefused, "macos").starts_with("Nobody is there"));
    assert!(advice(ErrorKind::HostUnreachable, "linux").contains("the same network"));
}

#[test]
fn a_script_that_terminals_cannot_shape_is_left_to_the_web_page() {
    let catalogues = [
        Catalogue::new("de", "number-words = null eins zwei"),
        Catalogue::new("ne", "number-words = शून्य एक दुई"),
        Catalogue::new("ar", "number-words = صفر واحد اثنان"),
    ];
    assert_eq!(catalogues.each_ref().map(Catalogue::suits_terminals), [true, false, false]);
    assert_eq!(best_of(&catalogues, "ne").map(Catalogue::language).as_deref(), Some("ne"));
}
