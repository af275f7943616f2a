//! Choosing a back end, and each one's entry point.
#![allow(unsafe_code, reason = "calling code that needs CPU features")]

use crate::search::search;
use crate::{Digits, Host, Request, Tally, vector};

/// A vector instruction set that this CPU has. The private field is the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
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

impl Backend {
    /// The back ends that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx2, is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "x86_64")]
            (Kind::Sse41, is_x86_feature_detected!("sse4.1")),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            (Kind::Neon, std::arch::is_aarch64_feature_detected!("neon")),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            (Kind::Simd128, true),
            (Kind::Portable, true),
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
        let job = Job { puzzles, request, tallies, host };
        match self.0 {
            // SAFETY: `available` makes this value only after detecting AVX2.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { search_avx2(job) },
            // SAFETY: `available` makes this value only after detecting SSE4.1.
            #[cfg(target_arch = "x86_64")]
            Kind::Sse41 => unsafe { search_sse41(job) },
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kind::Neon => search::<vector::neon::Neon>(job),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Simd128 => search::<vector::simd128::Simd128>(job),
            Kind::Portable => search_portable(job),
        }
    }
}

pub(crate) struct Job<'a> {
    pub puzzles: &'a [Digits],
    pub request: Request,
    pub tallies: &'a mut [Tally],
    pub host: &'a mut dyn Host,
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn search_avx2(mut job: Job) {
    if !crate::alone::try_shortcut::<vector::avx2::Avx2>(&mut job) {
        search::<vector::avx2::Avx2>(job);
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "sse4.1")]
fn search_sse41(job: Job) {
    search::<vector::sse41::Sse41>(job);
}

#[inline(never)]
fn search_portable(job: Job) {
    search::<vector::portable::Portable>(job);
}
