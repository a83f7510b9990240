//! What screens are drawn with, apart from the board.

mod ascii;
pub mod big_text;
pub mod canvas;
pub mod capabilities;
pub mod chat_log;
pub mod coach_text;
pub mod form_frame;
pub mod invitation;
pub mod key_bar;
pub mod line_list;
pub mod palette;
pub mod pixels;
mod qr;
pub mod scores;
pub mod selection;
pub mod setup_form;
pub mod standings;
pub mod text_field;
pub mod text_row;
