//! A room with no screen, as a server runs it.

use super::narrator;
use crate::driver::Room;
use crate::present::Catalogue;

/// Runs until the process is ended. Every line is saved already, so no signal needs catching.
pub fn serve(room: &Room) {
    // A reader that has taken the first row and gone is no reason to close the room.
    let _ = narrator::serving(room.invitation());
    for update in &room.updates {
        narrator::complain(Catalogue::english().room_update(&update));
    }
}
