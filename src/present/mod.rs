//! Turns statuses, events, refusals and the coach's reasons into whole sentences, from the
//! catalogues in `locales/`. Every front end takes its words from here, and nothing is decided here.

mod account;
mod catalogue;
mod coach;
mod computer;
mod contrast;
mod event;
pub mod keeper;
mod names;
mod network;
mod offer;
mod outlook;
mod picture;
mod practice;
mod prose;
mod refusal;
mod result;
mod review;
mod room;
mod session;
mod status;
mod terms;
mod web_page;

pub use catalogue::Catalogue;
pub use contrast::Audience;
pub use practice::Hands;
pub use prose::Prose;
pub use result::{final_score, score_list};
pub use review::RemarkKind;
pub use room::results_text;
pub use status::{clock_text, size_text};
pub use terms::{Entry, Term, find_terms};

#[cfg(test)]
mod tests;

/// An error's cause with its first letter in upper case. A line keeps its notation.
pub fn sentence(cause: impl ToString) -> String {
    let mut text = cause.to_string();
    if let [b'a'..=b'z', b'a'..=b'z' | b' ', ..] = text.as_bytes() {
        text[..1].make_ascii_uppercase();
    }
    text
}

/// A sentence with its first letter in lower case, to follow "dots: " or an address.
pub fn clause(mut sentence: String) -> String {
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    sentence
}
