//! Keys and the mouse, as commands.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    First,
    Last,
    PageUp,
    PageDown,
    Tab,
    Enter,
    Space,
    /// Esc: out of whatever is open, but never out of a game.
    Back,
    Leave,
    Help,
    /// A key whose meaning is the screen's own.
    Letter(char),
    /// A change to the text being typed.
    Edit(InputRequest),
    Hover(Position),
    Click(Position),
    /// The mouse is over a list's item.
    Point(usize),
    /// A click on a list's item.
    Pick(usize),
    /// A click on an arrow beside a form's value.
    Step(usize, isize),
}

pub fn is_control(event: &Event, letter: char) -> bool {
    event.as_key_press_event().is_some_and(|key| {
        key.code == KeyCode::Char(letter) && key.modifiers == KeyModifiers::CONTROL
    })
}

/// What an event asks for. While `typing`, letters are text.
pub fn commands(event: &Event, typing: bool) -> Vec<Command> {
    let command = match event {
        // Windows reports releases too.
        Event::Key(key) if key.kind == KeyEventKind::Release => None,
        Event::Key(key) if typing => typing_command(*key),
        Event::Key(key) => key_command(*key),
        Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Moved | MouseEventKind::Drag(_) => Some(Command::Hover(at)),
                MouseEventKind::Down(MouseButton::Left) => Some(Command::Click(at)),
                MouseEventKind::ScrollUp => Some(Command::PageUp),
                MouseEventKind::ScrollDown => Some(Command::PageDown),
                _ => None,
            }
        }
        Event::Paste(text) if typing => {
            return text.chars().map(|c| Command::Edit(InputRequest::InsertChar(c))).collect();
        }
        _ => None,
    };
    command.into_iter().collect()
}

fn typing_command(key: KeyEvent) -> Option<Command> {
    match key.code {
        KeyCode::Enter | KeyCode::Esc | KeyCode::Tab | KeyCode::Up | KeyCode::Down => {
            key_command(key)
        }
        _ => to_input_request(&Event::Key(key)).map(Command::Edit),
    }
}

fn key_command(key: KeyEvent) -> Option<Command> {
    // Control with Alt is how Windows reports AltGr, which some layouts need for `?` and `:`.
    let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    Some(match key.code {
        KeyCode::Char(_) if held == KeyModifiers::CONTROL || held == KeyModifiers::ALT => {
            return None;
        }
        KeyCode::Up | KeyCode::Char('k') => Command::Up,
        KeyCode::Down | KeyCode::Char('j') => Command::Down,
        KeyCode::Left | KeyCode::Char('h') => Command::Left,
        KeyCode::Right | KeyCode::Char('l') => Command::Right,
        KeyCode::Home => Command::First,
        KeyCode::End => Command::Last,
        KeyCode::PageUp => Command::PageUp,
        KeyCode::PageDown => Command::PageDown,
        KeyCode::Tab | KeyCode::BackTab => Command::Tab,
        KeyCode::Enter => Command::Enter,
        KeyCode::Char(' ') => Command::Space,
        KeyCode::Esc => Command::Back,
        KeyCode::Char('q' | 'Q') => Command::Leave,
        KeyCode::Char('?') | KeyCode::F(1) => Command::Help,
        KeyCode::Char(letter) => Command::Letter(letter.to_ascii_lowercase()),
        _ => return None,
    })
}
