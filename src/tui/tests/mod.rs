//! Keys go in and pictures come out, with a real table behind them and no terminal.

mod analysis;
mod coach;
mod evening;
mod ghost;
mod keys;
mod look;
mod network;
mod pictures;
mod playing;
mod progress;
mod qr;
mod room;
mod saved_games;
mod slips;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;

use super::app::App;
use super::context::Context;
use super::screen::Destination;
use super::widgets::capabilities::{Capabilities, Charset, ColourDepth};
use super::widgets::text_row::width;
use crate::driver::Launch;
use crate::present::Catalogue;
use crate::pty::PATIENCE;
use crate::store::{Home, Pace, Saver, Settings, Strokes};
use crate::table::fixtures::setup;
use crate::table::{Record, Who};

struct TestApp {
    app: App,
    woken: Receiver<()>,
    _folder: TempDir,
}

impl TestApp {
    /// The menu, or the given game.
    fn with(
        game: Option<Record>,
        capabilities: impl Into<Capabilities>,
        prepare: impl Fn(&Home, &mut Settings),
    ) -> TestApp {
        TestApp::in_folder(TempDir::new().unwrap(), game, capabilities, prepare)
    }

    fn reading_settings(text: &str) -> TestApp {
        let folder = TempDir::new().unwrap();
        std::fs::write(Home::at(folder.path()).settings(), text).unwrap();
        TestApp::in_folder(folder, None, ColourDepth::True, |_, _| {})
    }

    fn in_folder(
        folder: TempDir,
        game: Option<Record>,
        capabilities: impl Into<Capabilities>,
        prepare: impl Fn(&Home, &mut Settings),
    ) -> TestApp {
        let home = Home::at(folder.path());
        let (wake, woken) = mpsc::channel();
        let mut context = Context::new(
            crate::driver::User::Owner(home.clone()),
            Catalogue::english(),
            crate::cli::FRONT_ENDS,
            Arc::new(move || wake.send(()).unwrap_or(())),
        );
        context.change_settings(|settings| settings.remember(&setup("4x4", "Asha,normal")));
        context.settings.pace = Pace::Instant;
        // Thin lines can be read in a picture's text.
        (context.settings.strokes, context.settings.motion) = (Strokes::Thin, false);
        prepare(&home, &mut context.settings);
        context.bind = Some([127, 0, 0, 1].into());
        context.find_tables = |_| None;
        let destination = game.map_or(Destination::Menu, |record| {
            Destination::Game(Launch::at_keyboard(
                Saver::new(&home, &record, Who::Keyboard),
                record,
            ))
        });
        TestApp { app: App::new(context, capabilities.into(), destination), woken, _folder: folder }
    }

    fn menu() -> TestApp {
        TestApp::with(None, ColourDepth::True, |_, _| {})
    }

    fn game(record: Record) -> TestApp {
        TestApp::with(Some(record), ColourDepth::True, |_, _| {})
    }

    /// Goes down a list to the row that says this, and presses Enter.
    fn open_row(&mut self, words: &str) -> &mut TestApp {
        for _ in 0..40 {
            let is_chosen =
                |row: &str| row.contains(['▶', '>']) && row.contains(&format!(" {words}"));
            if self.text().lines().any(is_chosen) {
                return self.press("\n");
            }
            self.press("↓");
        }
        panic!("no {words} in:\n{}", self.text());
    }

    fn event(&mut self, event: Event) -> &mut TestApp {
        self.app.queue(event);
        self.settle()
    }

    /// Until the screen has taken all of its input.
    fn settle(&mut self) -> &mut TestApp {
        self.app.advance();
        while self.app.is_waiting() {
            self.take_news();
        }
        self
    }

    fn take_news(&mut self) {
        assert!(
            self.woken.recv_timeout(PATIENCE).is_ok(),
            "nothing more happened:\n{}",
            self.text()
        );
        self.app.advance();
    }

    fn press(&mut self, keys: &str) -> &mut TestApp {
        for key in keys.chars() {
            self.event(key_event(key));
        }
        self
    }

    fn wait_for(&mut self, text: &str) -> &mut TestApp {
        let end = std::time::Instant::now() + PATIENCE;
        while !self.text().contains(text) {
            // A room has news every second, whether or not it is what is awaited.
            assert!(std::time::Instant::now() < end, "no {text:?} in:\n{}", self.text());
            self.take_news();
        }
        self
    }

    fn picture(&mut self, columns: u16, rows: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        self.app.draw(&mut buffer);
        buffer
    }

    fn text(&mut self) -> String {
        text_of(&self.picture(80, 24))
    }

    /// Like `shows`, wherever the rows break. A path's length differs from system to system.
    #[track_caller]
    fn says(&mut self, expected: &str) -> &mut TestApp {
        let text = self.text().replace('│', " ");
        let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.contains(expected), "no {expected:?} in:\n{text}");
        self
    }

    #[track_caller]
    fn shows(&mut self, expected: &str) -> &mut TestApp {
        let text = self.text();
        assert!(text.contains(expected), "no {expected:?} in:\n{text}");
        self
    }
}

/// Some symbols stand for keys that type nothing.
fn key_event(key: char) -> Event {
    let with_control = |letter| KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
    Event::Key(match key {
        '←' => KeyCode::Left.into(),
        '→' => KeyCode::Right.into(),
        '↑' => KeyCode::Up.into(),
        '↓' => KeyCode::Down.into(),
        '\n' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '⎋' => KeyCode::Esc.into(),
        '⇱' => KeyCode::Home.into(),
        '⇲' => KeyCode::End.into(),
        '⌫' => KeyCode::Backspace.into(),
        '↷' => with_control('r'),
        '⤓' => with_control('s'),
        letter => KeyCode::Char(letter).into(),
    })
}

fn text_of(buffer: &Buffer) -> String {
    let mut text = String::new();
    for cells in buffer.content.chunks(buffer.area.width.into()) {
        let mut row = String::new();
        let mut x = 0;
        while let Some(cell) = cells.get(x) {
            row += cell.symbol();
            x += usize::from(width(cell.symbol()).max(1));
        }
        text += row.trim_end();
        text.push('\n');
    }
    text
}
