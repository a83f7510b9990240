//! Running sockets: on a thread of their own, or on the caller's.

use std::io;
use std::thread::JoinHandle;

use tokio::runtime::{Builder, Runtime};

use crate::net::Failure;

/// For name look-ups.
const BLOCKING_THREADS: usize = 8;

/// Runs a future to its end on a new thread.
pub fn spawn(work: impl Future<Output = ()> + Send + 'static) -> io::Result<JoinHandle<()>> {
    let runtime = new_runtime()?;
    std::thread::Builder::new().spawn(move || finish(runtime, work))
}

pub fn block_on<T>(work: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    finish(new_runtime().map_err(|_| Failure::LinkLost)?, work)
}

fn new_runtime() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().max_blocking_threads(BLOCKING_THREADS).build()
}

fn finish<T>(runtime: Runtime, work: impl Future<Output = T>) -> T {
    let result = runtime.block_on(work);
    // A name look-up cannot be cancelled, and is not worth waiting for.
    runtime.shutdown_background();
    result
}
