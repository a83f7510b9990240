//! The game's terms, each explained in a sentence.

use fluent_bundle::FluentArgs;
use serde::Serialize;

use super::catalogue::{Catalogue, messages};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Term {
    pub name: String,
    pub meaning: String,
    /// Parts of words by which a sentence is known to use it, in lower case.
    #[serde(skip)]
    #[cfg_attr(test, ts(skip))]
    stems: Vec<String>,
}

impl Term {
    pub fn is_used_in(&self, text: &str) -> bool {
        let text = text.to_lowercase();
        self.stems.iter().any(|stem| text.contains(stem))
    }
}

impl Catalogue {
    /// Those that others rest on come first.
    pub fn terms(&self) -> Vec<Term> {
        let text = |name: &str| self.format(name, &FluentArgs::new());
        let term = |name: &&str| Term {
            name: text(&format!("{name}.name")),
            meaning: text(name),
            stems: text(&format!("{name}.stems")).split(", ").map(str::to_owned).collect(),
        };
        messages::ALL.iter().filter(|name| name.starts_with("term-")).map(term).collect()
    }
}
