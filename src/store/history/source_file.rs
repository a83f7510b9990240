//! What a file had besides its game, when the game was resumed from it.

use crate::store::error::FileError;
use crate::store::files::atomic::Readers;
use crate::store::files::stray_bytes::StrayBytes;
use crate::store::record::record_text;
use crate::table::Record;

/// What every save must keep. A new game has the default.
#[derive(Debug)]
pub struct FileExtras {
    pub comments: Vec<String>,
    pub stray_bytes: StrayBytes,
    pub readers: Readers,
}

impl Default for FileExtras {
    fn default() -> FileExtras {
        FileExtras {
            comments: Vec::new(),
            stray_bytes: StrayBytes::default(),
            readers: Readers::Anyone,
        }
    }
}

impl FileExtras {
    pub fn add_comments(&mut self, mut comments: Vec<String>) {
        comments.retain(|comment| !self.comments.contains(comment));
        self.comments.extend(comments);
    }

    /// The whole file for a record.
    pub fn bytes_with(&self, record: &Record) -> Vec<u8> {
        self.stray_bytes.restored_in(&record_text(record, &self.comments))
    }
}

/// What the player is told, once.
#[derive(Debug, Default)]
pub struct FileRemarks {
    /// What was wrong with the file, though it opened.
    pub warning: Option<FileError>,
    /// What was assumed about another program's file.
    pub notes: Vec<String>,
}
