//! Starting the workers, each on a core of its own.

use std::sync::mpsc::{TryRecvError, channel};

/// Runs `work` on this thread and on `threads - 1` others.
pub fn run_on_each(threads: usize, work: impl Fn() + Sync) {
    if threads <= 1 {
        return work();
    }
    let (home, work) = (cores::current(), &work);
    std::thread::scope(|scope| {
        let (started, first_start) = channel();
        for _ in 1..threads {
            let started = started.clone();
            // If the system has no thread to give, the others do its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                let _ = started.send(());
                cores::leave(home);
                work();
            });
        }
        // Yielding lets a thread that is queued behind this one start, and leave. Sleeping would
        // not do: on waking, this one would take the core back first, for 2 ms or so.
        drop(started);
        while first_start.try_recv() == Err(TryRecvError::Empty) {
            std::thread::yield_now();
        }
        work();
    });
}

/// In a virtual machine, Linux often starts a thread on its parent's core, and leaves another core
/// idle for 10 ms, which is as long as many a whole run.
#[cfg(target_os = "linux")]
mod cores {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    pub fn current() -> usize {
        sched_getcpu()
    }

    /// Moves this thread off a core if it is on it, and then leaves it free to run anywhere again.
    pub fn leave(core: usize) {
        if current() == core
            && core < CpuSet::MAX_CPU
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut others = allowed;
            others.unset(core);
            // With no other core to go to, the thread stays.
            let _ =
                sched_setaffinity(None, &others).and_then(|()| sched_setaffinity(None, &allowed));
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod cores {
    pub const fn current() -> usize {
        0
    }

    pub const fn leave(_: usize) {}
}
