//! The stack of open screens, and passing input to the top one.

use std::collections::VecDeque;
use std::time::Instant;

use crossterm::event::Event;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::command::{Command, Letters, commands};
use super::context::Context;
use super::screen::{Destination, Next, Screen};
use super::screens::open;
use super::widgets::ascii;
use super::widgets::canvas::{Canvas, Targets};
use super::widgets::capabilities::{Capabilities, ColourDepth};
use super::widgets::palette::Palette;

pub struct App {
    pub context: Context,
    screens: Vec<Box<dyn Screen>>,
    /// Input that waits while the table answers, so that fast typing acts on the new page.
    queued: VecDeque<Event>,
    targets: Targets,
    /// Where the left button went down on the top screen, while it is held.
    pressed_at: Option<Position>,
    capabilities: Capabilities,
}

impl App {
    pub fn new(context: Context, capabilities: Capabilities, first: Destination) -> App {
        let screens = vec![open(first, &context)];
        App {
            context,
            screens,
            queued: VecDeque::new(),
            targets: Targets::default(),
            pressed_at: None,
            capabilities,
        }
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
        let top = self.screens.len().saturating_sub(1);
        let mut screens = self.screens.iter_mut().enumerate();
        if let Some(recalled) = screens.position(|(index, screen)| screen.take_recall(index < top))
        {
            while self.screens.len() > recalled + 1 {
                self.queued.clear();
                self.go(Next::Close);
            }
        }
        if let Some(next) = self.screens.last_mut().map(|screen| screen.next_screen()) {
            self.go(next);
        }
        while !self.is_waiting()
            && let Some(event) = self.queued.pop_front()
        {
            if let Event::Paste(text) = &event
                && let Some(next) =
                    self.screens.last_mut().and_then(|screen| screen.take_paste(text))
            {
                self.go(next);
                continue;
            }
            let letters = match self.screens.last() {
                Some(screen) if screen.is_typing() => Letters::Text,
                Some(screen) if screen.starts_text() => Letters::StartText,
                _ => Letters::Commands,
            };
            match letters {
                Letters::Commands => self.context.recent_letters.note(&event, Instant::now()),
                Letters::StartText | Letters::Text => self.context.recent_letters.clear(),
            }
            for command in commands(&event, letters, self.pressed_at) {
                self.obey(command);
            }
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
        match command {
            Command::Click(at) => self.pressed_at = Some(at),
            Command::Drag { .. } => {}
            _ => self.pressed_at = None,
        }
        let next = match command {
            _ if self.targets.is_too_small
                && !matches!(command, Command::Leave | Command::Back) =>
            {
                Next::Stay
            }
            Command::Help if let Some(topic) = screen.help_topic() => {
                Next::Open(Destination::Help(topic))
            }
            _ => screen.handle(command, &mut self.context),
        };
        self.go(next);
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => return,
            Next::Open(destination) => self.screens.push(open(destination, &self.context)),
            Next::Replace(destination) => {
                self.close_top();
                let mut screen = open(destination, &self.context);
                screen.poll(&mut self.context);
                self.screens.push(screen);
            }
            Next::Close => {
                self.close_top();
                if let Some(screen) = self.screens.last_mut() {
                    screen.on_return(&self.context);
                }
            }
        }
        (self.targets, self.pressed_at) = (Targets::default(), None);
    }

    fn close_top(&mut self) {
        if let Some(screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let palette = Palette::new(&self.context.settings, self.capabilities);
        self.context.window = buffer.area;
        let mut canvas = Canvas::new(buffer, palette, self.context.words);
        if let Some(screen) = self.screens.last() {
            screen.draw(&mut canvas, &self.context);
        }
        self.targets = canvas.targets;
        if self.capabilities.depth == ColourDepth::Sixteen {
            // Many terminals brighten bold black to a faint grey.
            for cell in buffer.content.iter_mut().filter(|cell| cell.fg == Color::Black) {
                cell.modifier.remove(Modifier::BOLD);
            }
        }
        if palette.ascii {
            ascii::respell(buffer, self.capabilities.charset);
        }
    }

    pub fn close(mut self) -> Option<String> {
        while self.is_running() {
            self.close_top();
        }
        let mut rows = self.context.files_saved;
        rows.extend(self.context.farewell);
        (!rows.is_empty()).then(|| rows.join("\n"))
    }
}
