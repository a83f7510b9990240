//! What the event loop sleeps until.

use crossterm::event::Event;

/// Why the event loop stopped sleeping.
pub enum Wake {
    Input(Event),
    /// A screen's worker has news.
    News,
    Resized,
    #[cfg_attr(not(unix), expect(dead_code))]
    Job(JobControl),
    Quit,
}

#[cfg_attr(not(unix), expect(dead_code))]
pub enum JobControl {
    /// Ctrl-Z, or a signal from outside, asks the process to stop until it is continued.
    Suspend,
    /// The process was stopped, and someone else may have used the terminal.
    Continued,
}
