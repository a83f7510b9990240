//! Reading, writing and locking files, whatever they hold.

pub mod atomic;
pub mod json_file;
pub mod lock;
pub mod stray_bytes;
pub mod text_file;
pub mod toml_file;
