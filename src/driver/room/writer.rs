//! The thread that commits a room's changes. Whatever has gathered during one commit goes in the
//! next, so many tables share each wait for the disk.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use tokio::sync::oneshot;

use crate::store::{Backlog, FileError, RoomChange, RoomDatabase};

const RETRY_PAUSE: Duration = Duration::from_secs(1);

pub struct Batch {
    pub number: u64,
    pub changes: Vec<RoomChange>,
    /// Told whether the first try stored it.
    pub reply: Option<oneshot::Sender<bool>>,
}

/// Runs until no more can come, and says whether everything was stored by then. `report` is given
/// the number of the last batch after each commit, before any reply.
pub fn write_batches(
    mut database: RoomDatabase,
    batches: &Receiver<Batch>,
    report: impl Fn(Result<u64, FileError>),
) -> Result<(), FileError> {
    let (mut backlog, mut last_number) = (Backlog::default(), 0);
    loop {
        let patience = if backlog.is_empty() { Duration::MAX } else { RETRY_PAUSE };
        let first = match batches.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => return database.commit(&mut backlog),
            first => first.ok(),
        };
        let mut replies = Vec::new();
        for batch in first.into_iter().chain(batches.try_iter()) {
            last_number = batch.number;
            backlog.add(batch.changes);
            replies.extend(batch.reply);
        }
        let result = database.commit(&mut backlog);
        let is_stored = result.is_ok();
        report(result.map(|()| last_number));
        for reply in replies {
            let _ = reply.send(is_stored);
        }
    }
}
