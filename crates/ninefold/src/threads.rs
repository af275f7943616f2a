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
                if let Some(home) = home {
                    cores::leave(home);
                }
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
    use nix::sched::{sched_getaffinity, sched_getcpu, sched_setaffinity};
    use nix::unistd::Pid;

    const THIS_THREAD: Pid = Pid::from_raw(0);

    pub fn current() -> Option<usize> {
        sched_getcpu().ok()
    }

    /// Moves this thread off a core if it is on it, and then leaves it free to run anywhere again.
    pub fn leave(core: usize) {
        if current() == Some(core)
            && let Ok(allowed) = sched_getaffinity(THIS_THREAD)
        {
            let mut others = allowed;
            // With no other core to go to, the thread stays.
            let _ = others
                .unset(core)
                .and_then(|()| sched_setaffinity(THIS_THREAD, &others))
                .and_then(|()| sched_setaffinity(THIS_THREAD, &allowed));
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod cores {
    pub const fn current() -> Option<usize> {
        None
    }

    pub const fn leave(_: usize) {}
}

#[cfg(test)]
mod tests {
    use super::run_on_each;
    use std::collections::HashSet;
    use std::sync::Mutex;

    #[test]
    fn the_work_runs_once_on_each_thread() {
        for threads in [1, 2, 9] {
            let ran_on = Mutex::new(Vec::new());
            run_on_each(threads, || ran_on.lock().unwrap().push(std::thread::current().id()));
            let ran_on = ran_on.into_inner().unwrap();
            assert_eq!((ran_on.len(), HashSet::<_>::from_iter(ran_on).len()), (threads, threads));
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_thread_that_leaves_a_core_may_return_to_it() {
        let allowed = || nix::sched::sched_getaffinity(nix::unistd::Pid::from_raw(0)).unwrap();
        let before = allowed();
        super::cores::leave(super::cores::current().unwrap());
        assert_eq!(allowed(), before);
    }
}
