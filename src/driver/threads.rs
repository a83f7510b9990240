//! Threads that work for one visitor. A panic on such a thread ends that visit and nothing else.

use std::cell::Cell;
use std::thread::JoinHandle;

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// From now on, and for the threads that this one starts with [`spawn`].
pub fn contain_panics() {
    IS_CONTAINED.set(true);
}

pub fn are_panics_contained() -> bool {
    IS_CONTAINED.get()
}

pub fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> JoinHandle<T> {
    let is_contained = are_panics_contained();
    std::thread::spawn(move || {
        IS_CONTAINED.set(is_contained);
        work()
    })
}
