//! What screens are drawn with, apart from the board.

pub mod area;
pub mod ascii;
pub mod big_text;
pub mod canvas;
pub mod capabilities;
pub mod chat_log;
pub mod confirmation;
pub mod form_frame;
pub mod invitation;
pub mod palette;
pub mod panel;
pub mod pixels;
mod qr;
pub mod selection;
pub mod setup_form;
pub mod tabs;
pub mod text_field;
