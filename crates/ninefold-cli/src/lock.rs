//! Locking a mutex without a `Result` to unwrap, and waiting for a turn at one.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// No lock guards anything that a panic could leave half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A value that threads take turns at, in an order that the value keeps.
pub struct Turns<T> {
    value: Mutex<T>,
    changed: Condvar,
    /// The threads that are waiting. It is used only under the lock.
    sleepers: AtomicUsize,
}

impl<T> Turns<T> {
    pub const fn new(value: T) -> Self {
        Self { value: Mutex::new(value), changed: Condvar::new(), sleepers: AtomicUsize::new(0) }
    }

    pub fn lock(&self) -> MutexGuard<'_, T> {
        lock(&self.value)
    }

    /// Waits for as long as `must_wait` holds.
    pub fn lock_unless(&self, must_wait: impl FnMut(&mut T) -> bool) -> MutexGuard<'_, T> {
        let value = self.lock();
        self.sleepers.fetch_add(1, Relaxed);
        let value = self.changed.wait_while(value, must_wait);
        self.sleepers.fetch_sub(1, Relaxed);
        value.unwrap_or_else(PoisonError::into_inner)
    }

    /// Lets the waiting threads look again, once the lock is free.
    pub fn pass_on(&self, _held: &MutexGuard<'_, T>) {
        // Waking costs a system call, even with nobody to wake.
        if self.sleepers.load(Relaxed) > 0 {
            self.changed.notify_all();
        }
    }
}
