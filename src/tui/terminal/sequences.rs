//! What a terminal is told, as bytes, so that it need not be this process's own.

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{Command, cursor};

macro_rules! sequence {
    ($($command:expr),+ $(,)?) => {{
        let mut text = String::new();
        $(let _ = $command.write_ansi(&mut text);)+
        text.into_bytes()
    }};
}

pub fn take_over() -> Vec<u8> {
    sequence!(
        EnterAlternateScreen,
        DisableLineWrap,
        EnableMouseCapture,
        EnableFocusChange,
        cursor::Hide,
        EnableBracketedPaste
    )
}

pub fn give_back() -> Vec<u8> {
    sequence!(
        DisableBracketedPaste,
        DisableMouseCapture,
        DisableFocusChange,
        SetAttribute(Attribute::Reset),
        EnableLineWrap,
        LeaveAlternateScreen,
        cursor::Show
    )
}

/// A terminal that cannot do this passes over it, and the screen has said what to do then.
pub fn copy(text: &str) -> Vec<u8> {
    sequence!(CopyToClipboard::to_clipboard_from(text))
}
