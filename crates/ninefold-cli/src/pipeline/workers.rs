//! Starting the workers.

/// Runs `work` on this thread and on `threads - 1` others.
pub fn run_on_each(threads: usize, work: impl Fn() + Sync) {
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to give, the others do its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, &work);
        }
        if threads > 1 {
            // Linux often queues a new thread behind its parent, so let it start and find a core.
            std::thread::yield_now();
        }
        work();
    });
}
