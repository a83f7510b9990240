//! Signals, job control and hang-ups.

use std::io;
use std::sync::mpsc::Sender;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use super::wake::Wake;

pub(in crate::tui) fn watch_for_signals(wakes: &Sender<Wake>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT])?;
    let on_signal = wakes.clone();
    std::thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            on_signal.send(if signal == SIGCONT { Wake::Continued } else { Wake::Quit })
        })
    });
    // A closed terminal signals only its session's leader, which may not pass that on.
    let on_hang_up = wakes.clone();
    std::thread::spawn(move || {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            let _ = on_hang_up.send(Wake::Quit);
        }
    });
    Ok(())
}

/// Stops the whole job, as the terminal would have done outside raw mode.
pub fn stop_job() {
    let _ = kill_current_process_group(Signal::TSTP);
}
