//! Input, signals and job control.

use std::io;
use std::sync::mpsc::Sender;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::JobControl;
use super::decoder::Decoder;
use super::wake::Wake;

pub(in crate::tui) fn watch_for_signals(wakes: &Sender<Wake>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    let on_signal = wakes.clone();
    std::thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            on_signal.send(match signal {
                SIGTSTP => Wake::Job(JobControl::Suspend),
                SIGCONT => Wake::Job(JobControl::Continued),
                SIGWINCH => Wake::Resized,
                _ => Wake::Quit,
            })
        })
    });
    Ok(())
}

/// A closed terminal signals only its session's leader, so the end of input is a reason to quit too.
pub(in crate::tui) fn watch_for_input(wakes: Sender<Wake>) {
    std::thread::spawn(move || {
        let mut decoder = Decoder::default();
        while read_into(&mut decoder).is_ok() {
            for event in decoder.take_events() {
                let _ = wakes.send(Wake::Input(event));
            }
        }
        let _ = wakes.send(Wake::Quit);
    });
}

/// It reads only once there is input, since a job in the background is stopped if it reads.
fn read_into(decoder: &mut Decoder) -> io::Result<()> {
    let input = io::stdin();
    let patience = decoder.patience().and_then(|wait| Timespec::try_from(wait).ok());
    let mut bytes = [0; 4096];
    let read = match poll(&mut [PollFd::new(&input, PollFlags::IN)], patience.as_ref()) {
        Ok(0) => {
            decoder.note_silence();
            return Ok(());
        }
        Ok(_) => rustix::io::read(&input, &mut bytes),
        Err(error) => Err(error),
    };
    match read {
        Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
        Ok(count) => decoder.feed(&bytes[..count]),
        Err(Errno::INTR | Errno::AGAIN) => {}
        Err(error) => return Err(error.into()),
    }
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
