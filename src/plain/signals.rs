//! Ctrl-C and SIGTERM. A row is read only on a turn, so at other times they are the way to leave.

use std::io;
use std::time::Duration;

#[cfg(unix)]
use signal_hook::consts::{SIGINT, SIGTERM};

/// Calls `stop` at the first signal, and ends the process if it has not ended within `goodbye_time`.
#[cfg(unix)]
pub fn watch(goodbye_time: Duration, stop: impl FnOnce(i32) + Send + 'static) -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            stop(signal);
            std::thread::sleep(goodbye_time);
            exit_by(signal);
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn watch(_: Duration, _: impl FnOnce(i32) + Send + 'static) -> io::Result<()> {
    Ok(())
}

/// Ends as the signal would have, so that a shell can tell.
pub fn exit_by(signal: i32) {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}
