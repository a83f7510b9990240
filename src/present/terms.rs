//! How to play: the rules, some tips, and the game's terms, each in a sentence or two.

use std::ops::Range;

use fluent_bundle::FluentArgs;
use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;

use super::catalogue::{Catalogue, messages};

/// Begins a stem that only suggests its term, and is not a word for it.
const LOOSE: char = '~';

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Term {
    pub entry: Entry,
    /// Parts of words by which a sentence is known to use it, in lower case.
    stems: Vec<String>,
}

impl Term {
    pub fn is_used_in(&self, text: &str) -> bool {
        let text = text.to_lowercase();
        self.stems.iter().any(|stem| text.contains(stem.trim_start_matches(LOOSE)))
    }
}

/// The words of `text` that name a term, each with that term's place in `terms`.
pub fn find_terms(terms: &[Term], text: &str) -> Vec<(Range<usize>, usize)> {
    // Unlike full lower case, this leaves every letter where it was.
    let text = text.to_ascii_lowercase();
    let word_starts: Vec<usize> = text.split_word_bound_indices().map(|(at, _)| at).collect();
    let mut found: Vec<(Range<usize>, usize)> = Vec::new();
    for &start in &word_starts {
        if found.last().is_some_and(|(words, _)| start < words.end) {
            continue;
        }
        let stems = terms.iter().enumerate().flat_map(|(place, term)| {
            let here = term.stems.iter().filter(|stem| text[start..].starts_with(stem.as_str()));
            here.map(move |stem| (stem.len(), place))
        });
        if let Some((length, place)) = stems.max() {
            let end = word_starts.iter().copied().find(|&next| next >= start + length);
            found.push((start..end.unwrap_or(text.len()), place));
        }
    }
    found
}

impl Catalogue {
    pub fn rules(&self) -> Vec<Entry> {
        names_beginning("rule-").map(|name| self.entry(name)).collect()
    }

    pub fn tips(&self) -> Vec<Entry> {
        names_beginning("tip-").map(|name| self.entry(name)).collect()
    }

    /// Those that others rest on come first.
    pub fn terms(&self) -> &[Term] {
        let term = |name| {
            let stems = self.format(&format!("{name}.stems"), &FluentArgs::new());
            Term { entry: self.entry(name), stems: stems.split(", ").map(str::to_owned).collect() }
        };
        self.terms.get_or_init(|| names_beginning("term-").map(term).collect())
    }

    fn entry(&self, name: &str) -> Entry {
        Entry {
            name: self.format(&format!("{name}.name"), &FluentArgs::new()),
            text: self.format(name, &FluentArgs::new()),
        }
    }
}

fn names_beginning(prefix: &'static str) -> impl Iterator<Item = &'static str> {
    messages::ALL.iter().copied().filter(move |name| name.starts_with(prefix))
}
