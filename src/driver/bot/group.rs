//! Ending everything that a bot has started, however `dots` itself ends.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};

/// Waits for its input to close, and then kills its whole group. It outlasts the signals that a
/// bot's script may send to that group.
const WATCHER: &str = "trap '' HUP INT QUIT TERM; read -r nothing; kill -s KILL 0";

/// A process group that is killed when this is dropped.
///
/// Its leader is a shell that waits on a pipe from `dots`. The system closes the pipe even if `dots`
/// is killed or panics, when no handler or destructor of ours would run.
pub struct ProcessGroup {
    leader: Child,
}

impl ProcessGroup {
    /// Makes `command` start in a new group. With no shell to watch one, it stays in that of `dots`,
    /// where Ctrl-C reaches it.
    pub fn around(command: &mut Command) -> Option<ProcessGroup> {
        let leader = Command::new("/bin/sh")
            .args(["-c", WATCHER])
            .env_clear()
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .ok()?;
        command.process_group(leader.id().cast_signed());
        Some(ProcessGroup { leader })
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // The leader cannot be left to do it: it stops with its group if a bot reads the terminal.
        let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        let _ = self.leader.wait();
    }
}
