//! The coach's paragraphs, with the words that name shaded boxes and the terms that can be tapped.

use serde::Serialize;

use crate::coach::Tint;
use crate::present::{Catalogue, Prose, RemarkKind, Term, find_terms};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Remark {
    kind: RemarkKind,
    /// Each has its text, the tint of the boxes that it names, and its term's place in the glossary.
    phrases: Vec<(String, Option<Tint>, Option<usize>)>,
}

/// Paragraphs that are read together, in which only a term's first use is marked.
pub struct Remarks<'a> {
    glossary: &'a [Term],
    marked: Vec<usize>,
    pub all: Vec<Remark>,
}

impl<'a> Remarks<'a> {
    pub fn new(words: &'a Catalogue) -> Remarks<'a> {
        Remarks { glossary: words.terms(), marked: Vec::new(), all: Vec::new() }
    }

    pub fn add_text(&mut self, text: &str) {
        for paragraph in text.split("\n\n") {
            self.add(paragraph.to_owned().into(), RemarkKind::Plain);
        }
    }

    pub fn add(&mut self, Prose(parts): Prose, kind: RemarkKind) {
        let mut phrases = Vec::new();
        for (text, tint) in parts {
            let mut taken = 0;
            for (words, term) in find_terms(self.glossary, &text) {
                if !self.marked.contains(&term) {
                    self.marked.push(term);
                    phrases.push((text[taken..words.start].to_owned(), tint, None));
                    phrases.push((text[words.clone()].to_owned(), tint, Some(term)));
                    taken = words.end;
                }
            }
            phrases.push((text[taken..].to_owned(), tint, None));
        }
        phrases.retain(|(text, ..)| !text.is_empty());
        self.all.push(Remark { kind, phrases });
    }
}
