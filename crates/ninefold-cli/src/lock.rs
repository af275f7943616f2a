//! Locking a mutex without a `Result` to unwrap.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// No lock guards anything that a panic could leave half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
