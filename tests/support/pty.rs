//! A program in a real pseudo-terminal, seen through a terminal emulator.
#![allow(dead_code, clippy::unwrap_used)]

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub fn emulator(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub emulator: vt100::Parser,
    /// Everything that the program has written.
    pub bytes: Vec<u8>,
    master: Box<dyn MasterPty + Send>,
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Pty {
    pub fn spawn(command: CommandBuilder, columns: u16, rows: u16) -> Pty {
        let pair = native_pty_system()
            .openpty(PtySize { rows, cols: columns, ..PtySize::default() })
            .unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let input = pair.master.take_writer().unwrap();
        Pty {
            child,
            emulator: emulator(columns, rows),
            bytes: Vec::new(),
            master: pair.master,
            input,
            output,
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.input.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.emulator = emulator(columns, rows);
        self.master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
    }

    pub fn click(&mut self, (column, row): (u16, u16)) {
        let place = format!("{};{}", column + 1, row + 1);
        self.send(&format!("\x1b[<35;{place}M\x1b[<0;{place}M\x1b[<0;{place}m"));
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    /// The column and row of each place where `text` starts.
    pub fn find(&self, text: &str) -> Vec<(u16, u16)> {
        let mut found = Vec::new();
        for (y, row) in (0..).zip(self.text().lines()) {
            found.extend(
                row.match_indices(text).map(|(at, _)| (row[..at].chars().count() as u16, y)),
            );
        }
        found
    }

    /// Takes in the next output. False if none comes in time, or the program has ended.
    pub fn read(&mut self, patience: Duration) -> bool {
        let Ok(chunk) = self.output.recv_timeout(patience) else { return false };
        self.emulator.process(&chunk);
        self.bytes.extend(chunk);
        true
    }

    pub fn wait_until(&mut self, what: &str, is_met: impl Fn(&Pty) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_met(self) {
            let more = Instant::now() < deadline && self.read(PATIENCE);
            assert!(more, "never saw {what}:\n{}", self.text());
        }
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |pty| pty.text().contains(text));
    }

    pub fn exit_code(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(PATIENCE) {}
        assert!(Instant::now() < deadline, "it did not exit:\n{}", self.text());
        self.child.wait().unwrap().exit_code()
    }

    /// Whether every mode that a full-screen program changes is as a shell expects it.
    #[cfg(unix)]
    pub fn is_restored(&self) -> bool {
        let screen = self.emulator.screen();
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        modes.contains("ICANON")
            && modes.contains("ECHOCTL")
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}
