//! A running `dots --plain`, read row by row.
#![allow(dead_code, clippy::unwrap_used)]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Process {
    pub child: Child,
    input: Arc<Mutex<std::process::ChildStdin>>,
    rows: Receiver<String>,
    /// The rows read so far.
    pub seen: Vec<String>,
}

impl Process {
    /// With `lines`, it answers each "Your turn" with the first of them that is still open.
    pub fn start(mut command: Command, mut lines: Vec<String>) -> Process {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let input = Arc::new(Mutex::new(child.stdin.take().unwrap()));
        let (output, player, (sender, rows)) =
            (child.stdout.take().unwrap(), input.clone(), mpsc::channel());
        std::thread::spawn(move || {
            for row in BufReader::new(output).lines().map_while(Result::ok) {
                lines.retain(|line| !row.contains(&format!(" draws {line}")));
                if let Some(line) = lines.first().filter(|_| row.starts_with("Your turn")) {
                    let _ = writeln!(player.lock().unwrap(), "{line}");
                }
                let _ = sender.send(row);
            }
        });
        Process { child, input, rows, seen: Vec::new() }
    }

    pub fn send(&self, row: &str) {
        writeln!(self.input.lock().unwrap(), "{row}").unwrap();
    }

    /// The next row that holds `text`.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        while let Ok(row) = self.rows.recv_timeout(PATIENCE) {
            self.seen.push(row.clone());
            if row.contains(text) {
                return row;
            }
        }
        panic!("never saw {text:?} after:\n{}", self.seen.join("\n"));
    }

    pub fn address(&mut self) -> String {
        self.wait_for("Hosting at").trim_start_matches("Hosting at ").to_owned()
    }

    /// Reads to the end, and returns the exit status.
    pub fn finish(&mut self) -> Option<i32> {
        loop {
            match self.rows.recv_timeout(PATIENCE) {
                Ok(row) => self.seen.push(row),
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    return self.child.wait().unwrap().code();
                }
                Err(_) => panic!("it did not exit after:\n{}", self.seen.join("\n")),
            }
        }
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        self.finish();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
