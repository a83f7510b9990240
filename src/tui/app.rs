//! The stack of open screens, and passing input to the top one.
//!
//! What input does depends on what the screen shows, and never on when it came: nothing here reads
//! a clock, and input that arrives while the screen is about to change waits for it.

use std::collections::VecDeque;
use std::time::Instant;

use crossterm::event::{Event, KeyEvent};
use ratatui::buffer::Buffer;
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

use super::command::{Command, Offer, is_offered};
use super::context::{Context, TerminalRequest};
use super::keymap::{Key, Place, without_shift_and_alt_gr};
use super::mouse::{FocusingClick, Mouse};
use super::screen::{Destination, Letters, Next, Outcome, Screen};
use super::screens::open;
use super::widgets::canvas::{Canvas, Targets};
use super::widgets::capabilities::Capabilities;
use super::widgets::key_bar;
use super::widgets::palette::Palette;

/// A command that is waiting for a yes.
struct Question {
    command: Command,
    text: String,
}

pub struct App {
    pub context: Context,
    screens: Vec<Box<dyn Screen>>,
    /// Input that waits while the table answers, so that fast typing acts on the new page.
    queued: VecDeque<Event>,
    /// A command that the top screen has put off, which comes before all of those.
    put_off: Option<Command>,
    question: Option<Question>,
    targets: Targets,
    mouse: Mouse,
    capabilities: Capabilities,
}

impl App {
    pub fn new(mut context: Context, capabilities: Capabilities, first: Destination) -> App {
        let screens = match open(first, &mut context) {
            Ok(screen) => vec![screen],
            Err(refusal) => {
                context.farewell = Some(refusal);
                Vec::new()
            }
        };
        App {
            context,
            screens,
            queued: VecDeque::new(),
            put_off: None,
            question: None,
            targets: Targets::default(),
            mouse: Mouse::default(),
            capabilities,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    pub fn is_waiting(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_waiting())
    }

    pub fn is_about_to_change(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_about_to_change())
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.screens.last()?.deadline()
    }

    /// Keys that are for the terminal itself, such as Ctrl-C, wait for nothing.
    pub fn queue(&mut self, event: Event) {
        let key = event.as_key_press_event().map(Key::from);
        let command = key.and_then(|key| self.context.keymap.command(key, Place::List));
        match command.and_then(TerminalRequest::of) {
            Some(request) => self.context.terminal_requests.push(request),
            None => self.queued.push_back(event),
        }
    }

    /// Takes in the workers' news, then as much input as the top screen is ready for.
    pub fn advance(&mut self) {
        self.take_news();
        while self.is_running() && !self.is_waiting() {
            let outcome = if let Some(command) = self.put_off.take() {
                self.obey(command)
            } else if let Some(event) = self.queued.pop_front() {
                self.take_event(event)
            } else {
                return;
            };
            self.follow(outcome);
        }
    }

    fn take_news(&mut self) {
        for screen in &mut self.screens {
            screen.poll(&mut self.context);
        }
        let top = self.screens.len().saturating_sub(1);
        let mut screens = self.screens.iter_mut().enumerate();
        if let Some(recalled) = screens.position(|(index, screen)| screen.take_recall(index < top))
        {
            self.question = None;
            while self.screens.len() > recalled + 1 {
                self.queued.clear();
                self.follow(Ok(Next::Close));
            }
        }
        let Some(screen) = self.screens.last_mut() else { return };
        // A yes is only ever for the words that were read.
        self.question.take_if(|question| {
            screen.question(question.command, &self.context).as_ref() != Some(&question.text)
        });
        let next = screen.next_screen();
        self.follow(Ok(next));
    }

    fn take_event(&mut self, event: Event) -> Outcome {
        match event {
            Event::Key(press) if !press.is_release() => return self.take_key(press),
            Event::Paste(text) => return self.take_paste(&text),
            Event::Mouse(event) => match self.mouse.command(event, &self.targets) {
                Ok(Some(command)) => return self.obey(command),
                Ok(None) => {}
                Err(FocusingClick) => {
                    return Err("That click only brought dots to the front".to_owned());
                }
            },
            Event::FocusGained => self.mouse.gain_focus(),
            Event::FocusLost => self.mouse.lose_focus(),
            Event::Key(_) | Event::Resize(..) => {}
        }
        Ok(Next::Stay)
    }

    fn take_key(&mut self, press: KeyEvent) -> Outcome {
        let Some(screen) = self.screens.last() else { return Ok(Next::Stay) };
        self.mouse.note_key();
        let key = Key::from(press);
        let bound = self.context.keymap.command(key, screen.place());
        if let Some(question) = self.question.take() {
            return self.answer(question, bound);
        }
        let edit = to_input_request(&Event::Key(without_shift_and_alt_gr(press)));
        let is_text = match screen.letters() {
            Letters::Commands => false,
            Letters::StartText => key.character().is_some_and(|letter| !" ?".contains(letter)),
            Letters::Text => true,
            Letters::CommandsAndDigits => {
                matches!(
                    edit,
                    Some(InputRequest::InsertChar('0'..='9') | InputRequest::DeletePrevChar)
                )
            }
        };
        if let Some(edit) = edit.filter(|_| is_text) {
            return self.obey(Command::Edit(edit));
        }
        match bound.filter(|&command| self.is_open_to(command)) {
            Some(command) => self.obey(command),
            None if is_text => Err(format!("{key} does nothing while you type")),
            None if matches!(bound, Some(Command::Yes | Command::No)) => {
                Err(format!("{key} is an answer, and no question is waiting for one"))
            }
            None => {
                let help = self.context.keymap.key_for(Command::Help);
                Err(format!("{key} does nothing here. Press {help} for what does"))
            }
        }
    }

    /// What is pasted is only ever text, on one row.
    fn take_paste(&mut self, text: &str) -> Outcome {
        self.question = None;
        self.context.notice = None;
        let Some(screen) = self.screens.last_mut() else { return Ok(Next::Stay) };
        if let Some(outcome) = screen.take_paste(text, &mut self.context) {
            return outcome;
        }
        if !self.is_open_to(Command::Edit(InputRequest::InsertChar(' '))) {
            return Err("Nothing here takes pasted text".to_owned());
        }
        let row = text.replace("\r\n", " ").replace(char::is_whitespace, " ");
        for letter in row.chars() {
            self.carry_out(Command::Edit(InputRequest::InsertChar(letter)))?;
        }
        Ok(Next::Stay)
    }

    /// The top screen's offers, then the help and the way back unless it has its own.
    fn offers(&self) -> Vec<Offer> {
        let Some(screen) = self.screens.last() else { return Vec::new() };
        let mut offers = screen.offers(&self.context);
        if self.context.home().is_err() {
            // They would only be refused.
            offers.retain(|offer| !matches!(offer.command(), Command::Analyse | Command::Picture));
        }
        let is_way_back = |offer: &Offer| matches!(offer.command(), Command::Back | Command::Leave);
        let own_way_back = offers.iter().find(|offer| is_way_back(offer)).cloned();
        offers.retain(|offer| !is_way_back(offer));
        if screen.letters() != Letters::Text && !is_offered(&offers, Command::Help) {
            offers.push(Offer::new(Command::Help));
        }
        offers.push(own_way_back.unwrap_or(Offer::new(Command::Back)));
        offers
    }

    fn is_open_to(&self, command: Command) -> bool {
        let wants_text = |screen: &dyn Screen| screen.letters() != Letters::Commands;
        match command {
            Command::Back | Command::Leave => true,
            Command::Edit(_) if self.screens.last().is_some_and(|top| wants_text(&**top)) => true,
            Command::Edit(_) => is_offered(&self.offers(), Command::TypeLine),
            _ => !self.context.keymap.knows(command) || is_offered(&self.offers(), command),
        }
    }

    fn obey(&mut self, command: Command) -> Outcome {
        if command.is_mouse_motion() {
            return if self.question.is_some() { Ok(Next::Stay) } else { self.carry_out(command) };
        }
        self.context.notice = None;
        if let Some(question) = self.question.take() {
            return self.answer(question, Some(command));
        }
        let is_way_back = matches!(command, Command::Back | Command::Leave);
        if (self.targets.is_too_small && !is_way_back) || !self.is_open_to(command) {
            return Ok(Next::Stay);
        }
        let command = if is_way_back { self.way_back(command) } else { command };
        let Some(screen) = self.screens.last_mut() else { return Ok(Next::Stay) };
        if screen.puts_off(command) {
            self.put_off = Some(command);
            return Ok(Next::Stay);
        }
        match screen.question(command, &self.context) {
            Some(text) => self.question = Some(Question { command, text }),
            None => return self.carry_out(command),
        }
        Ok(Next::Stay)
    }

    /// Esc and `q` are alike: both cancel what a screen has open, or else leave the screen.
    fn way_back(&self, pressed: Command) -> Command {
        let Some(screen) = self.screens.last() else { return pressed };
        if is_offered(&screen.offers(&self.context), Command::Back) {
            Command::Back
        } else if pressed == Command::Back && screen.place() == Place::Menu {
            pressed
        } else {
            Command::Leave
        }
    }

    /// Anything but a yes is a no, and does nothing else. To leave, a second `q` is a yes too.
    fn answer(&mut self, question: Question, answer: Option<Command>) -> Outcome {
        self.context.notice = None;
        match (question.command, answer) {
            (_, Some(Command::Yes)) | (Command::Back | Command::Leave, Some(Command::Leave)) => {
                self.carry_out(question.command)
            }
            _ => Ok(Next::Stay),
        }
    }

    fn carry_out(&mut self, command: Command) -> Outcome {
        let Some(screen) = self.screens.last_mut() else { return Ok(Next::Stay) };
        let has_its_own = |command| is_offered(&screen.offers(&self.context), command);
        match command {
            Command::Back | Command::Leave if has_its_own(Command::Back) => {
                screen.handle(Command::Back, &mut self.context)
            }
            Command::Back | Command::Leave => Ok(Next::Close),
            Command::Help if !has_its_own(command) => {
                let place = screen.place();
                Ok(Next::Open(Destination::Actions(self.offers(), place)))
            }
            Command::Terms if !has_its_own(Command::Help) => {
                let (place, text) = (screen.place(), self.targets.coach_text.clone());
                Ok(Next::Open(Destination::Terms(self.offers(), place, text)))
            }
            _ => screen.handle(command, &mut self.context),
        }
    }

    fn follow(&mut self, outcome: Outcome) {
        match outcome {
            Err(refusal) => return self.context.notice = Some(refusal),
            Ok(Next::Stay) => return,
            Ok(Next::Open(destination)) => match open(destination, &mut self.context) {
                Ok(screen) => self.screens.push(screen),
                Err(refusal) => return self.context.notice = Some(refusal),
            },
            Ok(Next::Replace(destination)) => {
                self.close_top();
                match open(destination, &mut self.context) {
                    Ok(mut screen) => {
                        screen.poll(&mut self.context);
                        self.screens.push(screen);
                    }
                    Err(refusal) => self.context.notice = Some(refusal),
                }
            }
            Ok(Next::Close) => {
                self.close_top();
                if let Some(screen) = self.screens.last_mut() {
                    screen.on_return(&self.context);
                }
            }
            Ok(Next::CloseAndRun(command)) => {
                self.follow(Ok(Next::Close));
                match TerminalRequest::of(command) {
                    Some(request) => self.context.terminal_requests.push(request),
                    None => self.put_off = Some(command),
                }
            }
        }
        self.targets = Targets::default();
        self.question = None;
    }

    fn close_top(&mut self) {
        if let Some(screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let Some((screen, covered)) = self.screens.split_last() else { return };
        let context = &self.context;
        let palette = Palette::new(&context.settings, self.capabilities);
        let mut canvas = Canvas::new(buffer, palette, context.words, &context.keymap);
        canvas.in_question = self.question.as_ref().map(|question| question.command);
        screen.draw(&mut canvas, context);
        if let Some(reminder) = covered.iter().find_map(|screen| screen.reminder(context)) {
            canvas.reminder(&reminder);
        }
        if let Some(question) = &self.question {
            let [yes, no] = [Command::Yes, Command::No].map(|key| context.keymap.key_for(key));
            canvas.notice(&format!("{} {yes}/{no}", question.text));
            key_bar::draw(&mut canvas, &[Offer::new(Command::Yes), Offer::new(Command::No)]);
        } else if !canvas.targets.is_too_small {
            if let Some(notice) = &context.notice {
                canvas.notice(notice);
            }
            key_bar::draw(&mut canvas, &self.offers());
        }
        self.targets = canvas.finish(self.capabilities);
        self.context.window = buffer.area;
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
