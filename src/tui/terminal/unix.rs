//! Signals, job control and hang-ups.

use std::io;
use std::sync::mpsc::Sender;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::wake::Wake;

pub(in crate::tui) fn watch_for_signals(wakes: &Sender<Wake>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let on_signal = wakes.clone();
    std::thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            on_signal.send(match signal {
                SIGTSTP => Wake::Suspend,
                SIGCONT => Wake::Continued,
                _ => Wake::Quit,
            })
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

/// Whether a shell is there to continue a stopped job. A session's own group has none above it.
pub fn can_be_continued() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Asks the whole job to stop, as the terminal would have done outside raw mode.
pub fn signal_job_to_stop() {
    let _ = kill_current_process_group(Signal::TSTP);
}

/// Returns when the process is continued.
pub fn stop_process() {
    let _ = kill_process(getpid(), Signal::STOP);
}

/// A job in the background is stopped if it touches the terminal.
pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}
