//! Choosing a back end, and each one's entry point.
#![allow(unsafe_code, reason = "calling code that needs CPU features")]

use crate::search::search;
use crate::text::ReadLines;
use crate::vector::{self, Vector};
use crate::{Digits, Host, Request, Tally};

/// A vector instruction set that this CPU has. The private field is the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Sse41,
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
    Portable,
}

/// A module with simd128 does not load without it, so another back end would only add to its size.
const NEEDS_PORTABLE: bool = !cfg!(all(target_arch = "wasm32", target_feature = "simd128"));

impl Backend {
    /// The back ends that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            #[cfg(target_arch = "x86_64")]
            (
                Kind::Avx512,
                is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx2"),
            ),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx2, is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "x86_64")]
            (Kind::Sse41, is_x86_feature_detected!("sse4.1")),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            (Kind::Neon, std::arch::is_aarch64_feature_detected!("neon")),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            (Kind::Simd128, true),
            (Kind::Portable, NEEDS_PORTABLE),
        ];
        kinds.into_iter().filter(|&(_, present)| present).map(|(kind, _)| Self(kind))
    }

    /// The fastest back end that this CPU can run.
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self(Kind::Portable))
    }

    /// The name that users choose it by.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => "avx512",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Kind::Sse41 => "sse4.1",
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kind::Neon => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Simd128 => "simd128",
            Kind::Portable => "portable",
        }
    }

    /// Searches every puzzle and overwrites its tally. No cell may be above 9.
    ///
    /// # Panics
    /// If there is not one tally for each puzzle.
    pub fn search(
        self,
        puzzles: &[Digits],
        request: Request,
        tallies: &mut [Tally],
        host: &mut dyn Host,
    ) {
        assert_eq!(puzzles.len(), tallies.len(), "one tally for each puzzle");
        #[allow(unused_mut, reason = "only x86-64 has the shortcut")]
        let mut job = Job { puzzles, request, tallies, host };
        #[cfg(target_arch = "x86_64")]
        // SAFETY: that value exists only once `available` has detected AVX2.
        if self.at_most_16_lanes().0 == Kind::Avx2 && unsafe { try_shortcut_avx2(&mut job) } {
            return;
        }
        // Most of 32 lanes would idle, and a round of them costs more.
        let is_small = puzzles.len() <= 16 && request.limit <= 2;
        if is_small { self.at_most_16_lanes() } else { self }.run(job);
    }

    /// Fills grids from the start of the text, for as long as it is lines of 81 digits or dots with
    /// this ending, and returns how many. It may leave junk in the next grid.
    pub fn read_lines(self, text: &[u8], ending: &[u8], grids: &mut [Digits]) -> usize {
        self.at_most_16_lanes().run(ReadLines { text, ending, grids })
    }

    /// Does plain code's work with the widest vectors that a compiler uses well. The closure and its
    /// loops must be `#[inline(always)]`, so that they are compiled again for those.
    #[inline]
    pub fn widely<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.at_most_16_lanes().0 == Kind::Avx2 {
            #[target_feature(enable = "avx2")]
            fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: that value exists only once `available` has detected AVX2.
            return unsafe { with_avx2(work) };
        }
        work()
    }

    /// AVX2 in place of AVX-512. `available` offers that only beside AVX2, so the result is as much
    /// a proof as `self`.
    #[must_use]
    pub fn at_most_16_lanes(self) -> Self {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => Self(Kind::Avx2),
            _ => self,
        }
    }

    /// [`Backend::run`], for work that fills 32 lanes and spends much of its time finding its operands.
    pub(crate) fn run_on_all_lanes<T: Task>(self, task: T) -> T::Output {
        #[cfg(target_arch = "x86_64")]
        if self.0 == Kind::Avx2 {
            // SAFETY: `available` makes this value only after detecting AVX2.
            return unsafe { run_avx2_twice(task) };
        }
        self.run(task)
    }

    pub(crate) fn run<T: Task>(self, task: T) -> T::Output {
        match self.0 {
            // SAFETY: `available` makes this value only after detecting AVX-512BW.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { run_avx512(task) },
            // SAFETY: `available` makes this value only after detecting AVX2.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { run_avx2(task) },
            // SAFETY: `available` makes this value only after detecting SSE4.1.
            #[cfg(target_arch = "x86_64")]
            Kind::Sse41 => unsafe { run_sse41(task) },
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kind::Neon => task.run::<vector::neon::Neon>(),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Simd128 => task.run::<vector::simd128::Simd128>(),
            Kind::Portable if NEEDS_PORTABLE => run_portable(task),
            Kind::Portable => unreachable!("`available` does not offer it"),
        }
    }
}

/// Work that is written once for every back end.
pub(crate) trait Task {
    type Output;

    fn run<V: Vector>(self) -> Self::Output;
}

pub(crate) struct Job<'a> {
    pub puzzles: &'a [Digits],
    pub request: Request,
    pub tallies: &'a mut [Tally],
    pub host: &'a mut dyn Host,
}

impl Task for Job<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        search::<V>(self);
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn try_shortcut_avx2(job: &mut Job) -> bool {
    crate::alone::try_shortcut::<vector::avx2::Avx2>(job)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn run_avx2<T: Task>(task: T) -> T::Output {
    task.run::<vector::avx2::Avx2>()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn run_avx2_twice<T: Task>(task: T) -> T::Output {
    task.run::<vector::twice::Twice<vector::avx2::Avx2>>()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw")]
fn run_avx512<T: Task>(task: T) -> T::Output {
    task.run::<vector::avx512::Avx512>()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "sse4.1")]
fn run_sse41<T: Task>(task: T) -> T::Output {
    task.run::<vector::sse41::Sse41>()
}

#[inline(never)]
fn run_portable<T: Task>(task: T) -> T::Output {
    task.run::<vector::portable::Portable>()
}
