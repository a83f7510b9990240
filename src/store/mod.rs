//! Records, settings and progress on disk.

mod analyses;
mod config;
mod error;
mod files;
mod history;
mod home;
mod network;
mod record;
mod room;

pub use analyses::{AnalysisFile, is_saved_analysis, save_picture, saved_analyses};
pub use config::{
    Loaded, Pace, Settings, Strokes, Theme, change_progress, count_task, load_people,
    load_progress, load_progress_with_warning, matched_level, with_matched_levels,
};
pub use error::{FileError, Problem};
pub use files::toml_file::Text;
pub use history::{
    SavedGame, Saver, check_copy_path, count_mistakes, delete_game, file_name, record_paths,
    saved_games, unfinished_games,
};
pub use home::Home;
pub use network::{
    Claim, GuestResumeInfo, HostResumeInfo, OtherHost, ResumeInfo, Ticket, VisitorFiles,
    VisitorNote, host_secret, visitor_secret,
};
pub use record::{
    Parsed, looks_like_size, notation_words, parse_record, read_record, read_record_from,
    record_text,
};
pub use room::{
    Backlog, LadderGame, OpenedRoom, Purpose, RoomChange, RoomContents, RoomDatabase, RoomSettings,
    SavedLearner, SavedTable, read_room, save_round_records,
};

#[cfg(test)]
mod tests;
