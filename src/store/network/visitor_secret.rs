//! The secrets by which rooms know this installation as one person. Each room has its own, so that
//! no keeper can pass for their visitors elsewhere.

use serde::{Deserialize, Serialize};

use crate::store::files::atomic::Readers;
use crate::store::files::lock::Lock;
use crate::store::files::toml_file::{self, Text, Version};
use crate::store::home::Home;

#[derive(Serialize, Deserialize)]
struct VisitorFile {
    version: Version<1>,
    secret: Text<u128>,
}

/// For the room with this fingerprint. It is made at the first visit.
pub fn visitor_secret(home: &Home, fingerprint: &str) -> u128 {
    let path = home.visited_rooms().join(format!("{fingerprint}.toml"));
    let _lock = Lock::wait_for(home, &path);
    if let Ok(Some(VisitorFile { secret, .. })) = toml_file::read(&path) {
        return secret.0;
    }
    let file = VisitorFile { version: Version, secret: Text(rand::random()) };
    // If the disk refuses, it lasts as long as the visit, and saving a game gives the warning.
    let _ = toml_file::write(&path, &file, Readers::Owner);
    file.secret.0
}
