//! A thread for sockets.

use std::io;
use std::thread::JoinHandle;

/// Runs a future to its end on a new thread.
pub fn spawn(work: impl Future<Output = ()> + Send + 'static) -> io::Result<JoinHandle<()>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    std::thread::Builder::new().spawn(move || {
        runtime.block_on(work);
        // A name look-up cannot be cancelled, and is not worth waiting for.
        runtime.shutdown_background();
    })
}
