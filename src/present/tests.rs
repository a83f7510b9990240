use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;

use fluent_bundle::FluentResource;

use super::catalogue::{best_of, messages};
use super::*;
use crate::coach::Effect;
use crate::net::Failure;

#[test]
fn every_catalogue_parses_and_is_named_for_a_language() {
    for &(language, source) in messages::SOURCES {
        assert_eq!(Catalogue::new(language, source).language(), language);
        let errors = FluentResource::try_new(source.to_owned()).err().map(|(_, errors)| errors);
        assert_eq!(errors, None, "{language}");
    }
}

/// Each message's text, by its name.
fn definitions(source: &str) -> BTreeMap<&str, String> {
    let (mut all, mut name) = (BTreeMap::<_, String>::new(), "");
    for mut row in source.lines().filter(|row| !row.starts_with('#')) {
        if row.starts_with(char::is_alphabetic) {
            (name, row) = row.split_once('=').map(|(name, text)| (name.trim(), text)).unwrap();
        }
        all.entry(name).or_default().push_str(row);
    }
    all
}

/// The variables that a message uses, directly or through others, or else the name that is missing.
fn variables<'a>(
    all: &'a BTreeMap<&str, String>,
    name: &'a str,
) -> Result<BTreeSet<&'a str>, &'a str> {
    let text = all.get(name).ok_or(name)?;
    let first_word = |text: &'a str| {
        let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
        text.trim_start().split(|letter| !is_in_name(letter)).next().unwrap()
    };
    let mut used: BTreeSet<_> = text.split('$').skip(1).map(first_word).collect();
    for word in text.split('{').skip(1).map(first_word) {
        if word.starts_with(|letter: char| letter.is_ascii_lowercase()) {
            used.extend(variables(all, word)?);
        }
    }
    Ok(used)
}

fn faults_of_translation(english: &str, translation: &str) -> Vec<String> {
    let (english, translation) = (definitions(english), definitions(translation));
    let mut faults = Vec::new();
    // A part is judged within the messages that use it, and each language may have its own.
    let names = english
        .keys()
        .chain(translation.keys())
        .filter(|name| !name.is_empty() && !name.starts_with("part-"));
    for name in names.collect::<BTreeSet<_>>() {
        match (variables(&english, name), variables(&translation, name)) {
            (Err(_), _) => faults.push(format!("{name} is not in the English")),
            (_, Err(missing)) => faults.push(format!("{missing} is missing")),
            (Ok(given), Ok(used)) => faults.extend(
                used.difference(&given).map(|variable| format!("{name} is not given ${variable}")),
            ),
        }
    }
    faults
}

#[test]
fn every_catalogue_has_every_message_and_only_the_english_variables() {
    let (_, english) = messages::SOURCES.iter().find(|(language, _)| *language == "en").unwrap();
    for (language, source) in messages::SOURCES {
        assert_eq!(faults_of_translation(english, source), [""; 0], "in locales/{language}.ftl");
    }
}

#[test]
fn each_kind_of_fault_in_a_translation_is_found() {
    let english = "a = A\nb = { part-b }\npart-b = { $name }\nc = C\nd = D";
    let translation = "b = { $name }\nc =\n  { SPELL($boxes) }\nd = { part-d }\nf = F";
    assert_eq!(
        faults_of_translation(english, translation),
        ["a is missing", "c is not given $boxes", "part-d is missing", "f is not in the English"]
    );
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
fn every_language_explains_the_terms_that_a_reason_uses() {
    let used = |catalogue: &Catalogue, text: &str| -> Vec<String> {
        let terms = catalogue.terms().iter().filter(|term| term.is_used_in(text));
        terms.map(|term| term.entry.name.clone()).collect()
    };
    let text = "Blunder: missed the double-cross. Then you have to open the chain of 6.";
    assert_eq!(
        used(Catalogue::english(), text),
        ["Chain", "Long chain", "Open", "Double-cross", "Blunder"]
    );
    for catalogue in Catalogue::all() {
        for term in catalogue.terms() {
            let name = &term.entry.name;
            assert!(used(catalogue, name).contains(name), "{name}");
        }
    }
}

#[test]
fn whole_words_name_a_term_and_the_longest_name_wins() {
    let terms = Catalogue::english().terms();
    let text = "Long chains are unsafe: leave two, and Chandra opens the loop";
    let found = find_terms(terms, text).into_iter();
    let found: Vec<_> = found.map(|(at, term)| (&text[at], &*terms[term].entry.name)).collect();
    assert_eq!(found, [("Long chains", "Long chain"), ("opens", "Open"), ("loop", "Loop")]);
}

#[test]
fn every_language_has_each_lessons_every_text() {
    let attributes = |source: &str| -> Vec<(String, usize)> {
        let all = definitions(source).into_iter();
        all.map(|(name, text)| (name.to_owned(), text.matches("    .").count()))
            .filter(|&(_, count)| count > 0)
            .collect()
    };
    let english = attributes(messages::SOURCES[0].1);
    assert!(english.iter().any(|(name, _)| name == "lesson-loops"));
    for (language, source) in messages::SOURCES {
        assert_eq!(attributes(source), english, "in locales/{language}.ftl");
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
