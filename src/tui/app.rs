//! The stack of open screens, and what they share.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossterm::event::Event;
use ratatui::buffer::Buffer;

use super::Opening;
use super::canvas::{Canvas, Targets};
use super::command::{Command, commands};
use super::palette::{Depth, Palette, in_ascii};
use super::screens::{Help, Join, Menu, Next, Review, School, Screen, screen_for};
use crate::net::{Browser, NearbyTable};
use crate::store::{FileError, Home, Problem, Settings};

/// What every screen may use.
pub struct Context {
    pub home: Home,
    pub settings: Settings,
    /// Why the settings could not be read or saved.
    pub settings_trouble: Option<String>,
    /// Printed in the shell on the way out.
    pub farewell: Option<String>,
    /// Wakes the event loop from another thread.
    pub wake: Arc<dyn Fn() + Send + Sync>,
    /// The pause between the computer's lines, which tests stretch.
    pub pace: fn(&Settings) -> Duration,
    /// Where a table opened from the menu listens, and how others are found. Tests keep both to this machine.
    pub bind: Option<IpAddr>,
    pub browse: fn(OnTables) -> Option<Browser>,
    pub rings_bell: bool,
    depth: Depth,
}

type OnTables = Box<dyn Fn(Vec<NearbyTable>) + Send>;

impl Context {
    pub fn new(home: Home, depth: Depth, wake: Arc<dyn Fn() + Send + Sync>) -> Context {
        let loaded = Settings::load(&home);
        let settings_trouble = loaded.as_ref().err().map(trouble_with_settings);
        Context {
            home,
            settings: loaded.unwrap_or_default(),
            settings_trouble,
            farewell: None,
            wake,
            pace: |settings| settings.pace.per_line(),
            bind: None,
            browse: Browser::start,
            rings_bell: false,
            depth,
        }
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        self.settings_trouble =
            self.settings.change(&self.home, change).err().as_ref().map(trouble_with_settings);
    }
}

fn trouble_with_settings(error: &FileError) -> String {
    match error.problem {
        Problem::Damaged(_) => {
            format!("Settings are off until this file is mended or removed. {error}")
        }
        _ => format!("Settings are not being kept. {error}"),
    }
}

pub struct App {
    pub context: Context,
    screens: Vec<Box<dyn Screen>>,
    /// Input that waits while the table answers, so that fast typing acts on the new page.
    queued: VecDeque<Event>,
    targets: Targets,
}

impl App {
    pub fn new(context: Context, opening: Opening) -> App {
        let first: Box<dyn Screen> = match opening {
            Opening::Menu => Box::new(Menu::new(&context)),
            Opening::Game(launch) => screen_for(launch, &context),
            Opening::Review(record) => Box::new(Review::new(*record, None, &context)),
            Opening::School(subject) => Box::new(School::new(subject, &context)),
            Opening::Join(choices) => Box::new(Join::new(choices, &context)),
        };
        App { context, screens: vec![first], queued: VecDeque::new(), targets: Targets::default() }
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    pub fn is_waiting(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_waiting())
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.screens.last()?.deadline()
    }

    pub fn queue(&mut self, event: Event) {
        self.queued.push_back(event);
    }

    /// Takes in the workers' news, then as much input as the top screen is ready for.
    pub fn advance(&mut self) {
        for screen in &mut self.screens {
            screen.poll(&mut self.context);
        }
        if let Some(next) = self.screens.last_mut().map(|screen| screen.onward()) {
            self.go(next);
        }
        while !self.is_waiting()
            && let Some(event) = self.queued.pop_front()
        {
            let typing = self.screens.last().is_some_and(|screen| screen.is_typing());
            commands(&event, typing).into_iter().for_each(|command| self.obey(command));
        }
    }

    fn obey(&mut self, command: Command) {
        let Some(screen) = self.screens.last_mut() else { return };
        let command = match command {
            Command::Click(at) => self.targets.at(at).unwrap_or(command),
            Command::Hover(at) => match self.targets.at(at) {
                Some(Command::Pick(index) | Command::Step(index, _)) => Command::Point(index),
                _ => command,
            },
            _ => command,
        };
        let next = match command {
            _ if self.targets.blind && !matches!(command, Command::Leave | Command::Back) => {
                Next::Stay
            }
            Command::Help if !screen.is_help() => Next::open(Help::default()),
            _ => screen.handle(command, &mut self.context),
        };
        self.go(next);
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => return,
            Next::Open(screen) => self.screens.push(screen),
            Next::Become(mut screen) => {
                self.close_top();
                screen.poll(&mut self.context);
                self.screens.push(screen);
            }
            Next::Close => {
                self.close_top();
                if let Some(screen) = self.screens.last_mut() {
                    screen.uncovered(&self.context);
                }
            }
        }
        self.targets = Targets::default();
    }

    fn close_top(&mut self) {
        if let Some(screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let palette = Palette::new(&self.context.settings, self.context.depth);
        let mut canvas = Canvas::new(buffer, palette);
        if let Some(screen) = self.screens.last_mut() {
            screen.draw(&mut canvas, &self.context);
        }
        self.targets = canvas.targets;
        for cell in buffer.content.iter_mut().filter(|_| palette.ascii) {
            if let Some(symbol) = in_ascii(cell.symbol()) {
                cell.set_symbol(symbol);
            }
        }
    }

    pub fn close(mut self) -> Option<String> {
        while self.is_running() {
            self.close_top();
        }
        self.context.farewell
    }
}
