//! The folder of saved games, and keeping the game that is being played in it.

mod copies;
mod counting;
mod index;
mod listing;
mod naming;
mod note;
mod resume;
mod saver;
mod slot;
mod source_file;
mod superseded;

pub use copies::check_copy_path;
pub use counting::count_mistakes;
pub use index::record_paths;
pub use listing::{SavedGame, saved_games, unfinished_games};
pub use naming::file_name;
pub use saver::Saver;
pub use slot::delete_game;
