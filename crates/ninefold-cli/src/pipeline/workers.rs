//! Starting the workers, each on a core of its own.

use std::sync::mpsc::{TryRecvError, channel};

/// Runs `work` on this thread and on `threads - 1` others.
pub fn run_on_each(threads: usize, work: impl Fn() + Sync) {
    if threads <= 1 {
        return work();
    }
    let work = &work;
    let parent_core = cores::to_leave();
    std::thread::scope(|scope| {
        let (started, first_start) = channel();
        for _ in 1..threads {
            let started = started.clone();
            // If the system has no thread to give, the others do its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                let _ = started.send(());
                if let Some(core) = parent_core {
                    cores::leave(core);
                }
                work();
            });
        }
        drop(started);
        // Yielding lets a thread that is queued behind this one start, and leave. Sleeping would
        // not do: on waking, this one would take the core back first, for 2 ms or so.
        while parent_core.is_some() && first_start.try_recv() == Err(TryRecvError::Empty) {
            std::thread::yield_now();
        }
        work();
    });
}

/// In a virtual machine, Linux often starts a thread on its parent's core, and leaves another core
/// idle for 10 ms, which is as long as many a whole run.
#[cfg(target_os = "linux")]
mod cores {
    use crate::seccomp;
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    /// This thread's core, if it is safe to move new threads off it.
    pub fn to_leave() -> Option<usize> {
        seccomp::is_off().then(sched_getcpu).filter(|&core| core < CpuSet::MAX_CPU)
    }

    /// Moves this thread off a core if it is on it, and then leaves it free to run anywhere again.
    pub fn leave(core: usize) {
        if sched_getcpu() != core {
            return;
        }
        let Ok(allowed) = sched_getaffinity(None) else { return };
        let mut others = allowed;
        others.unset(core);
        // With no other core to go to, this fails and the thread stays.
        if sched_setaffinity(None, &others).is_ok() {
            let _ = sched_setaffinity(None, &allowed);
        }
    }

    #[test]
    fn a_thread_that_leaves_a_core_may_return_to_it() {
        let before = sched_getaffinity(None).unwrap();
        if let Some(core) = to_leave() {
            leave(core);
        }
        assert_eq!(sched_getaffinity(None).unwrap(), before);
    }
}

#[cfg(not(target_os = "linux"))]
mod cores {
    pub const fn to_leave() -> Option<usize> {
        None
    }

    pub const fn leave(_: usize) {}
}
