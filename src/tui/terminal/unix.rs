//! Signals, job control and hang-ups.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::wake::Wake;

pub(in crate::tui) fn watch_for_signals(wakes: &Sender<Wake>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    let on_signal = wakes.clone();
    std::thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            on_signal.send(match signal {
                SIGTSTP => Wake::Suspend,
                SIGCONT => Wake::Continued,
                // After a key that it does not know, crossterm reports no resize until the next key.
                SIGWINCH => Wake::Resized,
                _ => Wake::Quit,
            })
        })
    });
    // A closed terminal signals only its session's leader, which may not pass that on.
    let on_hang_up = wakes.clone();
    std::thread::spawn(move || {
        let input = io::stdin();
        let wait_for = |events| {
            let mut watched = [PollFd::new(&input, events)];
            // An interruption only brings another look.
            let _ = poll(&mut watched, None);
            watched[0].revents()
        };
        wait_for_hang_up(wait_for, || input.is_terminal());
        let _ = on_hang_up.send(Wake::Quit);
    });
    Ok(())
}

/// Linux reports a hang-up unasked. macOS watches only what is asked for, and may call a hang-up
/// input, so this wakes for keys too, and then asks whether the terminal is still there.
fn wait_for_hang_up(mut wait_for: impl FnMut(PollFlags) -> PollFlags, is_open: impl Fn() -> bool) {
    const TIME_FOR_KEYS_TO_BE_READ: Duration = Duration::from_millis(100);
    while !wait_for(PollFlags::IN).contains(PollFlags::HUP) && is_open() {
        std::thread::sleep(TIME_FOR_KEYS_TO_BE_READ);
    }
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

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_hang_up_is_noticed_where_poll_watches_only_what_it_is_asked_to() {
        for hang_up in [PollFlags::IN | PollFlags::HUP, PollFlags::IN, PollFlags::NVAL] {
            let wakes = Cell::new(0);
            let like_macos = |events: PollFlags| {
                assert!(!events.is_empty(), "this would sleep for ever");
                wakes.set(wakes.get() + 1);
                if wakes.get() == 1 { PollFlags::IN } else { hang_up }
            };
            wait_for_hang_up(like_macos, || wakes.get() < 2);
            assert_eq!(wakes.get(), 2, "a key is no hang-up");
        }
    }
}
