//! The progress display of a long command.

use std::ops::Deref;

use indicatif::{ProgressBar, ProgressStyle};

/// Shown on a terminal until it is dropped, and then cleared.
pub struct Progress {
    bar: ProgressBar,
    #[cfg(unix)]
    _quiet: Option<unix::QuietControlKeys>,
}

impl Progress {
    pub fn show(bar: ProgressBar, style: ProgressStyle) -> Progress {
        Progress {
            #[cfg(unix)]
            _quiet: unix::QuietControlKeys::start(),
            bar: bar.with_style(style),
        }
    }
}

impl Deref for Progress {
    type Target = ProgressBar;

    fn deref(&self) -> &ProgressBar {
        &self.bar
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

#[cfg(unix)]
mod unix {
    use std::io::stderr;

    use rustix::process::getpgrp;
    use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcgetpgrp, tcsetattr};

    /// The display fills its last row, so an echoed `^C` would wrap, and leave its first row behind.
    pub struct QuietControlKeys;

    impl QuietControlKeys {
        pub fn start() -> Option<QuietControlKeys> {
            // Not `then_some`, which would make one and drop it.
            if set_echo(false)? { Some(QuietControlKeys) } else { None }
        }
    }

    impl Drop for QuietControlKeys {
        fn drop(&mut self) {
            set_echo(true);
        }
    }

    /// Gives the setting that it had. A job in the background would be stopped for changing it.
    fn set_echo(is_on: bool) -> Option<bool> {
        tcgetpgrp(stderr()).ok().filter(|&foreground| foreground == getpgrp())?;
        let mut modes = tcgetattr(stderr()).ok()?;
        let was_on = modes.local_modes.contains(LocalModes::ECHOCTL);
        modes.local_modes.set(LocalModes::ECHOCTL, is_on);
        tcsetattr(stderr(), OptionalActions::Now, &modes).ok()?;
        Some(was_on)
    }
}
