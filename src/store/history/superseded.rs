//! Keeping one record of a game for someone who has both watched it and played in it.

use super::naming::path_for;
use super::note::resume_info;
use super::slot::delete_game;
use crate::store::home::Home;
use crate::store::record::read_record;
use crate::table::{Ink, Record, Who};

/// Deletes the records of this game that hold no seat, and no line that `keeper`'s record lacks.
pub fn delete_superseded(home: &Home, record: &Record, keeper: Who) {
    for other in Ink::ALL.map(Who::Guest).into_iter().chain([Who::Spectator]) {
        let path = path_for(home, record, other);
        let Some(info) = resume_info(home, &path) else { continue };
        if other != keeper
            && info.reason_to_pass_over().is_some()
            && read_record(&path).is_ok_and(|earlier| record.continues(&earlier.record))
        {
            // One that is open belongs to someone else who shares this folder.
            let _ = delete_game(home, &path);
        }
    }
}
