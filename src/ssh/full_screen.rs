//! A client's terminal, for the full screen.

use std::collections::HashMap;
use std::io;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use tokio::sync::watch;

use super::visit::{Ending, FrontEnd, Input, Output};
use crate::net::limits::{SSH_LONGEST_INPUT, SSH_WINDOW};
use crate::tui::{self, Capabilities, Decoder, DistantTerminal, Wake};

/// For a client that gives no size.
const USUAL_WINDOW: (u16, u16) = (80, 24);

struct Terminal {
    capabilities: Capabilities,
    size: watch::Receiver<(u16, u16)>,
    output: Output,
}

impl DistantTerminal for Terminal {
    fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    fn size(&self) -> (u16, u16) {
        *self.size.borrow()
    }

    fn write(&self, bytes: Vec<u8>) -> io::Result<()> {
        self.output.write(bytes)
    }
}

struct Keys {
    decoder: Decoder,
    size: watch::Sender<(u16, u16)>,
    wakes: Sender<Wake>,
}

pub fn prepare(
    environment: HashMap<&'static str, String>,
    (columns, rows): (u32, u32),
    output: Output,
) -> (Box<dyn Input>, FrontEnd) {
    let capabilities =
        Capabilities::from_environment(|name| environment.get(name).cloned().unwrap_or_default());
    let ((wakes, woken), (new_size, size)) =
        (mpsc::channel(), watch::channel(within_limit(columns, rows)));
    let keys = Keys { decoder: Decoder::default(), size: new_size, wakes: wakes.clone() };
    let front_end = move |visitor, arrival| {
        let terminal = Terminal { capabilities, size, output };
        if let Some(farewell) = tui::visit(visitor, arrival, &terminal, (wakes, woken)) {
            let _ = terminal.output.print(&farewell);
        }
        None
    };
    (Box::new(keys), Box::new(front_end))
}

fn within_limit(columns: u32, rows: u32) -> (u16, u16) {
    if columns == 0 || rows == 0 {
        return USUAL_WINDOW;
    }
    (columns.min(SSH_WINDOW.0.into()) as u16, rows.min(SSH_WINDOW.1.into()) as u16)
}

impl Keys {
    fn wake(&self, wake: Wake) {
        let _ = self.wakes.send(wake);
    }

    fn pass_events_on(&mut self) {
        for event in self.decoder.take_events() {
            self.wake(Wake::Input(event));
        }
    }
}

impl Input for Keys {
    fn feed(&mut self, bytes: &[u8]) -> Result<Vec<u8>, Ending> {
        for byte in bytes.chunks(1) {
            self.decoder.feed(byte);
            if self.decoder.unfinished_bytes() > SSH_LONGEST_INPUT {
                return Err(Ending::TooMuchInput);
            }
        }
        self.pass_events_on();
        Ok(Vec::new())
    }

    fn end(&mut self) {
        self.wake(Wake::Quit);
    }

    fn resize(&mut self, columns: u32, rows: u32) {
        self.size.send_replace(within_limit(columns, rows));
        self.wake(Wake::Resized);
    }

    fn patience(&self) -> Option<Duration> {
        self.decoder.patience()
    }

    fn note_silence(&mut self) {
        self.decoder.note_silence();
        self.pass_events_on();
    }

    fn follows_the_table(&self) -> bool {
        false
    }
}

impl Drop for Keys {
    fn drop(&mut self) {
        self.end();
    }
}
