//! Turns statuses, events, refusals and the coach's reasons into whole sentences, from the
//! catalogues in `locales/`. Every front end takes its words from here, and nothing is decided here.

mod catalogue;
mod coach;
mod practice;
mod review;

pub use catalogue::Catalogue;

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
