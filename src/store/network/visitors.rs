//! What a host keeps for those who come by SSH, in a file for each.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::store::config::Settings;
use crate::store::error::FileError;
use crate::store::files::atomic::Readers;
use crate::store::files::toml_file::{self, Version};
use crate::store::home::Home;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct VisitorNote {
    version: Version<1>,
    /// What stood before the `@` when they last accepted a name.
    pub login: Option<String>,
    /// The key of the room's table at which they have an unfinished game of their own choosing.
    pub table: Option<String>,
    #[serde(default)]
    pub settings: Settings,
}

/// It reaches nothing else of the host's.
#[derive(Clone, Debug)]
pub struct VisitorFiles {
    folder: PathBuf,
    most: usize,
}

impl VisitorFiles {
    pub fn new(home: &Home, most: usize) -> VisitorFiles {
        VisitorFiles { folder: home.visitors(), most }
    }

    /// Half of the secret, so that a list of the folder gives nobody's away.
    fn path(&self, visitor: u128) -> PathBuf {
        self.folder.join(format!("{:016x}.toml", visitor >> 64))
    }

    pub fn read(&self, visitor: u128) -> Result<VisitorNote, FileError> {
        Ok(toml_file::read(&self.path(visitor))?.unwrap_or_default())
    }

    pub fn write(&self, visitor: u128, note: &VisitorNote) -> Result<(), FileError> {
        let path = self.path(visitor);
        if !path.exists() {
            self.make_way();
        }
        toml_file::write(&path, note, Readers::Owner)
    }

    /// The note that has gone unchanged for longest goes.
    fn make_way(&self) {
        let notes: Vec<_> = fs::read_dir(&self.folder).into_iter().flatten().flatten().collect();
        if notes.len() < self.most {
            return;
        }
        let changed_at = |note: &&fs::DirEntry| note.metadata().and_then(|it| it.modified()).ok();
        if let Some(oldest) = notes.iter().min_by_key(changed_at) {
            let _ = fs::remove_file(oldest.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;
    use crate::store::Theme;

    #[test]
    fn a_note_of_format_1_is_read_and_the_oldest_makes_way() {
        let folder = tempfile::tempdir().unwrap();
        let files = VisitorFiles::new(&Home::at(folder.path()), 2);
        let [first, second, third] = [1, 2, 3].map(|number| number << 64);
        fs::create_dir(&files.folder).unwrap();
        fs::write(files.path(first), include_str!("../../../tests/data/visitor-1.toml")).unwrap();
        let note = files.read(first).unwrap();
        assert_eq!(note.settings.guest_name().unwrap().as_str(), "Asha");
        assert_eq!((note.login.as_deref(), note.settings.theme), (Some("asha"), Theme::Night));

        files.write(second, &note).unwrap();
        let file = fs::File::options().write(true).open(files.path(second)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        files.write(third, &note).unwrap();
        let kept = [first, second, third].map(|visitor| files.read(visitor).unwrap() == note);
        assert_eq!(kept, [true, false, true]);
    }
}
