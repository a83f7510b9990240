//! The text that the web page needs before it can reach the table, or between its messages.

use std::collections::BTreeMap;

use fluent_bundle::FluentArgs;

use super::catalogue::{Catalogue, messages};

/// The variables that the web page fills in.
const VARIABLES: [&str; 8] =
    ["box", "first", "line", "message", "name", "number", "second", "seconds"];
const PREFIX: &str = "web-";

impl Catalogue {
    /// Each `web-` message by the rest of its name.
    pub fn web_page_text(&self) -> BTreeMap<&'static str, String> {
        let names = messages::ALL.iter().filter_map(|name| name.strip_prefix(PREFIX));
        names.map(|name| (name, self.web_page_message(name))).collect()
    }

    /// One of those, with its variables left as `{name}`.
    pub fn web_page_message(&self, name: &str) -> String {
        let blanks = FluentArgs::from_iter(VARIABLES.map(|name| (name, format!("{{{name}}}"))));
        self.format(&format!("{PREFIX}{name}"), &blanks)
    }
}
