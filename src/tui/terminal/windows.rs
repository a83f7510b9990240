//! Input from the Windows console.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::Event;

use super::wake::Wake;
use super::windows_input::{Console, WindowsInput};

struct SystemConsole;

impl Console for SystemConsole {
    fn read(&mut self) -> io::Result<Event> {
        crossterm::event::read()
    }

    fn has_event_within(&mut self, wait: Duration) -> io::Result<bool> {
        crossterm::event::poll(wait)
    }
}

pub(in crate::tui) fn watch_for_input(wakes: Sender<Wake>) {
    std::thread::spawn(move || {
        let mut input = WindowsInput::new(SystemConsole);
        while let Ok(event) = input.read() {
            let _ = wakes.send(Wake::Input(event));
        }
        let _ = wakes.send(Wake::Quit);
    });
}

/// Windows ends the process itself when its console closes, and every line is saved by then.
pub(in crate::tui) fn watch_for_signals(_: &Sender<Wake>) -> io::Result<()> {
    Ok(())
}
