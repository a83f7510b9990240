//! A game as text: the record format, and lists of lines typed by hand.

mod comments;
mod fault;
mod fence;
mod foreign;
mod format;
mod full_page;
mod reader;
mod rows;
mod start;
mod typed_list;
mod variations;
mod words;
mod writer;

pub use comments::with_comments_of;
pub use full_page::lists_every_line;
pub use reader::{Parsed, is_in_record_format, parse_record, read_record, read_record_from};
pub use words::{looks_like_size, words as notation_words};
pub use writer::{analysis_text, record_text};

#[cfg(test)]
mod tests;
