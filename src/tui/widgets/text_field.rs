//! Text that is being typed.

use tui_input::{Input, InputRequest};

use crate::engine::is_unprintable;

/// Applies a keystroke to a field, keeping out what could not be shown and keeping it short.
pub fn edit(input: &mut Input, request: InputRequest) {
    const MAX_BYTES: usize = 800;
    match request {
        InputRequest::InsertChar(c) if is_unprintable(c) || input.value().len() >= MAX_BYTES => {}
        _ => drop(input.handle(request)),
    }
}

/// A field whose text is as if selected: typing replaces it, and an arrow keeps it.
pub struct TextField {
    pub input: Input,
    is_untouched: bool,
}

impl TextField {
    pub fn new(text: &str) -> TextField {
        TextField { input: Input::new(text.to_owned()), is_untouched: true }
    }

    pub fn edit(&mut self, request: InputRequest) {
        if std::mem::take(&mut self.is_untouched) && matches!(request, InputRequest::InsertChar(_))
        {
            self.input.reset();
        }
        edit(&mut self.input, request);
    }
}
