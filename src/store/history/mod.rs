//! The folder of saved games, and keeping the game that is being played in it.

mod copies;
mod listing;
mod naming;
mod resume;
mod saver;
mod slot;

pub use copies::check_copy_path;
pub use listing::{SavedGame, latest_unfinished, saved_games};
pub use naming::file_name;
pub use saver::Saver;
