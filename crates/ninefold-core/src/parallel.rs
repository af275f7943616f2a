//! Spreading a slice over threads.
//!
//! Each call names its own number of threads, the library keeps no global pool, and WebAssembly has
//! no threads at all. With rayon, each call would have to build a pool, which costs more than this.

use std::sync::{Mutex, PoisonError};

/// The number of threads to use when the caller asks for `requested`, where 0 means every core.
pub fn thread_count(requested: usize) -> usize {
    match requested {
        0 => std::thread::available_parallelism().map_or(1, usize::from),
        count => count,
    }
}

/// Runs `work` on every job. Threads take the next job as they finish, since jobs vary in cost.
pub fn for_each<J>(
    threads: usize,
    jobs: impl ExactSizeIterator<Item = J> + Send,
    work: impl Fn(J) + Sync,
) {
    let threads = threads.min(jobs.len());
    if threads <= 1 {
        return jobs.for_each(work);
    }
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let take_jobs = || std::iter::from_fn(next).for_each(&work);
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to give, the others do its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, take_jobs);
        }
        // Linux often queues a new thread behind its parent, so let it start and find a core.
        std::thread::yield_now();
        take_jobs();
    });
}

/// Maps each item, in order. A thread takes `chunk_len` of them at a time.
pub fn map_each<T: Sync, R: Send>(
    threads: usize,
    items: impl IntoIterator<Item = T>,
    chunk_len: usize,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let items: Vec<T> = items.into_iter().collect();
    map_chunks(threads, &items, chunk_len, |chunk| chunk.iter().map(&work).collect())
}

/// Maps chunks of `items`, and joins the results in order.
pub fn map_chunks<T: Sync, R: Send>(
    threads: usize,
    items: &[T],
    chunk_len: usize,
    work: impl Fn(&[T]) -> Vec<R> + Sync,
) -> Vec<R> {
    if items.len() <= chunk_len {
        return work(items);
    }
    let mut results: Vec<Vec<R>> = items.chunks(chunk_len).map(|_| Vec::new()).collect();
    let jobs = items.chunks(chunk_len).zip(&mut results);
    for_each(threads, jobs, |(chunk, result)| *result = work(chunk));
    let mut joined = Vec::with_capacity(items.len());
    results.into_iter().for_each(|result| joined.extend(result));
    joined
}
