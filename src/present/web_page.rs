//! The text that the web page needs before it can reach the table, or between its messages.

use std::collections::BTreeMap;

use fluent_bundle::FluentArgs;

use super::catalogue::{Catalogue, messages};

/// The variables that the web page fills in.
const VARIABLES: [&str; 7] = ["box", "first", "line", "message", "name", "second", "seconds"];

impl Catalogue {
    /// Each `web-` message by the rest of its name, with its variables left as `{name}`.
    pub fn web_page_text(&self) -> BTreeMap<&'static str, String> {
        let blanks = FluentArgs::from_iter(VARIABLES.map(|name| (name, format!("{{{name}}}"))));
        let entry =
            |&name: &&'static str| Some((name.strip_prefix("web-")?, self.format(name, &blanks)));
        messages::ALL.iter().filter_map(entry).collect()
    }
}
