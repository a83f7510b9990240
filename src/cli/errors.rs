//! Telling the user what went wrong.

use std::io::{self, Write};

/// A fault in the arguments that shows only once they are taken together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongUsage(pub anyhow::Error);

pub fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "dots: {message}");
}
