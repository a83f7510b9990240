//! What the event loop sleeps until.

use crossterm::event::Event;

/// Why the event loop stopped sleeping.
pub enum Wake {
    Input(Event),
    /// A screen's worker has news.
    News,
    #[cfg_attr(not(unix), expect(dead_code))]
    Resized,
    /// Ctrl-Z, or a signal from outside, asks the process to stop until it is continued.
    #[cfg_attr(not(unix), expect(dead_code))]
    Suspend,
    /// The process was stopped, and someone else may have used the terminal.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    Quit,
}
