//! Opening a room's database, and committing to it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::contents::{Backlog, RoomChange, RoomContents};
use super::moving_in::{self, TABLES_FOLDER};
use super::reading::Reading;
use super::writing;
use crate::store::error::{FileError, Problem, in_file};
use crate::store::files::lock::Lock;
use crate::store::home::Home;

const FILE: &str = "room.sqlite";
/// What each format adds to the one before.
const SCHEMAS: [&str; 2] = [include_str!("schema-1.sql"), include_str!("schema-2.sql")];
const FORMAT: i64 = SCHEMAS.len() as i64;

/// While it is held, no other `dots` opens the same room.
pub struct RoomDatabase {
    folder: PathBuf,
    /// Made for the first commit, so that a room can open on a full disk.
    connection: Option<Connection>,
    _lock: Option<Lock>,
}

pub struct OpenedRoom {
    pub database: RoomDatabase,
    pub contents: RoomContents,
    /// What of that the database has yet to be given.
    pub unsaved: Vec<RoomChange>,
    /// Why the rest could not be read. None of it has been deleted.
    pub faults: Vec<FileError>,
}

impl RoomDatabase {
    pub fn open(home: &Home) -> Result<OpenedRoom, FileError> {
        let (folder, path) = (home.room(), home.room().join(FILE));
        let lock = Lock::take(home, Path::new("the room")).map_err(|_| Problem::RoomInUse);
        let _lock = Some(lock.map_err(in_file(&folder))?);
        // An older room let anyone list its tables' keys.
        make_private(&folder);
        make_private(&folder.join(TABLES_FOLDER));

        let (mut reading, mut faults) = (Reading::default(), Vec::new());
        let mut is_saved = true;
        match read_file(&path, Access::Alone, None, &mut reading) {
            Ok(()) => {}
            Err(problem) if is_damage(&problem) => {
                faults
                    .push(FileError { path: set_aside(&folder).map_err(in_file(&path))?, problem });
                is_saved = false;
            }
            Err(problem) => return Err(FileError { path, problem }),
        }
        let Reading { mut contents, mut moved_in, bad_rows } = reading;
        faults
            .extend(bad_rows.into_iter().map(|problem| FileError { path: path.clone(), problem }));
        faults.extend(moving_in::take_in(&folder, &mut contents, &mut moved_in));

        let mut unsaved = Vec::new();
        if !is_saved || !moved_in.is_empty() {
            unsaved = contents.as_changes();
            unsaved.extend(moved_in.into_iter().map(RoomChange::MovedIn));
        }
        let database = RoomDatabase { folder, connection: None, _lock };
        Ok(OpenedRoom { database, contents, unsaved, faults })
    }

    /// All of it or none. It returns once the disk has it, and only then is the backlog emptied.
    pub fn commit(&mut self, backlog: &mut Backlog) -> Result<(), FileError> {
        if !backlog.is_empty() {
            self.write(backlog).map_err(in_file(&self.folder.join(FILE)))?;
            backlog.0.clear();
        }
        Ok(())
    }

    fn write(&mut self, backlog: &Backlog) -> Result<(), Problem> {
        let connection = match &mut self.connection {
            Some(connection) => connection,
            None => self.connection.insert(connect_to_write(&self.folder)?),
        };
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut moved_in = Vec::new();
        for change in backlog.0.values() {
            writing::write(&transaction, change)?;
            if let RoomChange::MovedIn(file) = change {
                moved_in.push(file.as_str());
            }
        }
        transaction.commit()?;
        if !moved_in.is_empty() {
            // The next start finishes whatever this leaves.
            let _ = moving_in::delete_moved_in(&self.folder, connection, moved_in.into_iter());
        }
        Ok(())
    }
}

#[cfg(test)]
impl RoomDatabase {
    pub fn in_memory() -> RoomDatabase {
        let mut connection = Connection::open_in_memory().unwrap();
        create_tables(&mut connection).unwrap();
        RoomDatabase { folder: PathBuf::new(), connection: Some(connection), _lock: None }
    }

    pub fn contents(&self) -> RoomContents {
        let mut reading = Reading::default();
        reading.read(self.connection.as_ref().unwrap(), None).unwrap();
        assert!(reading.bad_rows.is_empty(), "{:?}", reading.bad_rows);
        reading.contents
    }
}

/// The room as it is on the disk, whether it is running or not, with the current tournament unless
/// another is named. Also gives why any part of it could not be read.
pub fn read_room(
    home: &Home,
    tournament: Option<u32>,
) -> Result<(RoomContents, Vec<FileError>), FileError> {
    let (folder, path) = (home.room(), home.room().join(FILE));
    let mut reading = Reading::default();
    read_file(&path, Access::Shared, tournament, &mut reading).map_err(in_file(&path))?;
    let Reading { mut contents, mut moved_in, bad_rows } = reading;
    let mut faults: Vec<FileError> =
        bad_rows.into_iter().map(|problem| FileError { path: path.clone(), problem }).collect();
    if tournament.is_none_or(|number| number == contents.settings.tournament) {
        faults.extend(moving_in::take_in(&folder, &mut contents, &mut moved_in));
    }
    Ok((contents, faults))
}

#[derive(PartialEq, Eq)]
enum Access {
    /// SQLite then needs no file of shared memory, for which a full disk has no room.
    Alone,
    Shared,
}

fn read_file(
    path: &Path,
    access: Access,
    tournament: Option<u32>,
    reading: &mut Reading,
) -> Result<(), Problem> {
    if !fs::exists(path)? {
        return Ok(());
    }
    let mut connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    if access == Access::Alone {
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    }
    let snapshot = connection.transaction()?;
    match format_of(&snapshot)? {
        0 => Ok(()),
        1..=FORMAT => Ok(reading.read(&snapshot, tournament)?),
        found => Err(Problem::NewerFormat { found, known: FORMAT }),
    }
}

/// 0 until it has its tables.
fn format_of(database: &Connection) -> rusqlite::Result<i64> {
    database.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn connect_to_write(folder: &Path) -> Result<Connection, Problem> {
    fs::create_dir_all(folder)?;
    make_private(folder);
    let path = folder.join(FILE);
    // SQLite gives its other files the permissions of this one.
    match File::create_new(&path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error.into()),
        _ => make_private(&path),
    }
    let mut connection = Connection::open(&path)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    // Each commit waits for the disk, so that not even a power cut loses one.
    connection.pragma_update(None, "synchronous", "FULL")?;
    create_tables(&mut connection)?;
    Ok(connection)
}

fn create_tables(connection: &mut Connection) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let found = format_of(&transaction)?;
    for (format, schema) in (1..=FORMAT).zip(SCHEMAS).filter(|&(format, _)| format > found) {
        transaction.execute_batch(schema)?;
        transaction.pragma_update(None, "user_version", format)?;
    }
    transaction.commit()
}

fn is_damage(problem: &Problem) -> bool {
    let Problem::Database(error) = problem else { return false };
    matches!(error.sqlite_error_code(), Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt))
}

/// Makes way for a new database, and returns the old one's path.
fn set_aside(folder: &Path) -> io::Result<PathBuf> {
    let name = format!("damaged-{}.sqlite", Timestamp::now().as_second());
    for ending in ["-wal", "-shm"] {
        let _ =
            fs::rename(folder.join(FILE.to_owned() + ending), folder.join(name.clone() + ending));
    }
    fs::rename(folder.join(FILE), folder.join(&name))?;
    Ok(folder.join(name))
}

/// Some disks, such as memory sticks, have no permissions to set.
#[cfg(unix)]
fn make_private(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    let mode = if path.is_dir() { 0o700 } else { 0o600 };
    let _ = fs::set_permissions(path, fs::Permissions::from_mode(mode));
}

/// On Windows a user's folders are private already.
#[cfg(not(unix))]
fn make_private(_: &Path) {}
