//! Keys and the mouse, as commands.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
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
    /// The left button has gone down.
    Click(Position),
    /// The mouse has moved with the button held, or the button has come up, since a [`Command::Click`].
    Drag {
        from: Position,
        to: Position,
    },
    Drop {
        from: Position,
        to: Position,
    },
    /// The mouse is over a list's item.
    Point(usize),
    /// A click on a list's item.
    Pick(usize),
    /// A click on a heading.
    OpenTab(usize),
    /// A click on an arrow beside a form's value.
    Step(usize, isize),
}

impl Command {
    /// Whether it is only the mouse moving or letting go, which answers no question.
    pub fn is_mouse_motion(self) -> bool {
        matches!(
            self,
            Command::Hover(_) | Command::Point(_) | Command::Drag { .. } | Command::Drop { .. }
        )
    }
}

pub fn is_control(event: &Event, letter: char) -> bool {
    event.as_key_press_event().is_some_and(|key| {
        key.code == KeyCode::Char(letter) && key.modifiers == KeyModifiers::CONTROL
    })
}

/// What the letter keys are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Letters {
    Commands,
    /// The start of some text, as on a row that holds a name. The other keys are commands.
    StartText,
    Text,
}

/// What an event asks for. `pressed_at` is where the left button went down, if it is held.
pub fn commands(event: &Event, letters: Letters, pressed_at: Option<Position>) -> Vec<Command> {
    let command = match event {
        Event::Key(key) if key.is_release() => None,
        Event::Key(key) => match (letters, key.code) {
            (Letters::Text, _) => typing_command(*key),
            (Letters::StartText, KeyCode::Char(letter)) if !matches!(letter, ' ' | '?') => {
                typing_command(*key)
            }
            _ => key_command(*key),
        },
        Event::Mouse(mouse) => {
            let to = Position::new(mouse.column, mouse.row);
            match (mouse.kind, pressed_at) {
                (MouseEventKind::Drag(MouseButton::Left), Some(from)) => {
                    Some(Command::Drag { from, to })
                }
                (MouseEventKind::Up(MouseButton::Left), Some(from)) => {
                    Some(Command::Drop { from, to })
                }
                (MouseEventKind::Moved | MouseEventKind::Drag(_), _) => Some(Command::Hover(to)),
                (MouseEventKind::Down(MouseButton::Left), _) => Some(Command::Click(to)),
                (MouseEventKind::ScrollUp, _) => Some(Command::PageUp),
                (MouseEventKind::ScrollDown, _) => Some(Command::PageDown),
                _ => None,
            }
        }
        // What is pasted is only ever text, on one row.
        Event::Paste(text) => {
            let row = text.replace("\r\n", " ").replace(char::is_whitespace, " ");
            return row.chars().map(|c| Command::Edit(InputRequest::InsertChar(c))).collect();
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
