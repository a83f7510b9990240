//! The secret half of this installation's key.

use serde::{Deserialize, Serialize};

use crate::store::error::FileError;
use crate::store::files::atomic::Readers;
use crate::store::files::lock::Lock;
use crate::store::files::toml_file::{self, Version};
use crate::store::home::Home;

#[derive(Serialize, Deserialize)]
struct KeyFile {
    version: Version<1>,
    secret: [u8; 32],
}

/// It is made when it is first needed.
pub fn host_secret(home: &Home) -> Result<[u8; 32], FileError> {
    let path = home.host_key();
    // Two hosts that start together must not each make one.
    let _lock = Lock::wait_for(home, &path);
    if let Some(file) = toml_file::read::<KeyFile>(&path)? {
        return Ok(file.secret);
    }
    let file = KeyFile { version: Version, secret: rand::random() };
    // If the disk refuses, the key lasts as long as the table, whose own saving gives the warning.
    let _ = toml_file::write(&path, &file, Readers::Owner);
    Ok(file.secret)
}
