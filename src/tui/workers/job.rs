//! Work on another thread, whose findings wake the screen. Dropping it stops the work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

use crate::ai::Limit;
use crate::driver::threads;
use crate::tui::context::Context;

pub struct Job<T> {
    pub findings: Receiver<T>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` is given the limit to search under, and a way to report.
    pub fn start(
        context: &Context,
        work: impl FnOnce(Limit, &dyn Fn(T)) + Send + 'static,
    ) -> Job<T> {
        let ((sender, findings), stop, wake) =
            (mpsc::channel(), Arc::<AtomicBool>::default(), context.wake.clone());
        let limit = Limit::none().stop_flag(stop.clone());
        threads::spawn(move || work(limit, &|finding| drop(sender.send(finding).map(|()| wake()))));
        Job { findings, stop }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
