//! The narrow vector layer: everything the kernel asks of a CPU.
//!
//! A back end's type may be named only by its entry point in `backend.rs`, which runs after the
//! CPU's features have been checked. That is what makes the intrinsics behind these methods sound.
//!
//! Code that is generic over [`Vector`] is `#[inline(always)]` and uses loops, not closures: only
//! code that is inlined into the entry point is compiled with the entry point's CPU features.

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(crate) mod avx512;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
pub(crate) mod neon;
pub(crate) mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) mod simd128;
#[cfg(target_arch = "x86_64")]
pub(crate) mod sse41;
#[cfg(target_arch = "x86_64")]
pub(crate) mod twice;

/// No back end has more lanes than this.
pub(crate) const MAX_LANES: usize = 32;

/// Eight little-endian `u16`s.
pub(crate) type Block = [u8; 16];

/// A block for each eight lanes. A back end takes as many as it has room for.
pub(crate) type Blocks<'a> = [&'a Block; MAX_LANES / 8];

/// A value for each of [`MAX_LANES`] lanes. A narrower vector takes them a group at a time.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Wide(pub [u16; MAX_LANES]);

impl Wide {
    pub const ZERO: Self = Self([0; MAX_LANES]);
    /// Each lane's own number.
    pub const NUMBERS: Self = {
        let mut numbers = Self::ZERO;
        let mut lane = 0;
        while lane < MAX_LANES {
            numbers.0[lane] = lane as u16;
            lane += 1;
        }
        numbers
    };

    #[inline(always)]
    fn group<const LANES: usize>(&self, group: usize) -> &[u16; LANES] {
        &self.0.as_chunks().0[group % (MAX_LANES / LANES)]
    }

    #[inline(always)]
    fn group_mut<const LANES: usize>(&mut self, group: usize) -> &mut [u16; LANES] {
        &mut self.0.as_chunks_mut().0[group % (MAX_LANES / LANES)]
    }
}

/// `LANES` values of `u16`. A *test* is a vector whose lanes are all ones or all zeros.
pub(crate) trait Vector: Copy {
    const LANES: usize;
    /// A bit for each lane.
    const ALL_LANES: u32 = first_lanes(Self::LANES);

    fn splat(value: u16) -> Self;
    fn load(blocks: Blocks) -> Self;
    /// Stores lanes `8 * part..8 * part + 8`.
    fn store(self, part: usize, block: &mut Block);
    /// Takes lanes `LANES * group..LANES * (group + 1)`.
    fn read(wide: &Wide, group: usize) -> Self;
    fn write(self, wide: &mut Wide, group: usize);

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn shift_left<const BITS: i32>(self) -> Self;
    fn shift_right<const BITS: i32>(self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// `yes` in the lanes where this test holds, else `no`.
    fn select(self, yes: Self, no: Self) -> Self;
    /// One bit for each lane where this test holds.
    fn lanes(self) -> u32;
    /// Replaces each byte, which must be below 16, with that entry of `table`.
    fn look_up(self, table: &Block) -> Self;
    /// Within each eight lanes: `a0 b0 a1 b1 a2 b2 a3 b3` and `a4 b4 a5 b5 a6 b6 a7 b7`.
    fn interleave(self, other: Self) -> (Self, Self);

    /// The even blocks of `self` and then of `other`, and the same for the odd ones.
    #[inline(always)]
    fn unzip_blocks(self, other: Self) -> (Self, Self) {
        let mut blocks = [[0; 16]; MAX_LANES / 4];
        for part in 0..Self::LANES / 8 {
            self.store(part, &mut blocks[part]);
            other.store(part, &mut blocks[Self::LANES / 8 + part]);
        }
        let [a, b, c, d, e, f, g, h] = &blocks;
        (Self::load([a, c, e, g]), Self::load([b, d, f, h]))
    }

    #[inline(always)]
    fn repeat(block: &Block) -> Self {
        Self::load([block; _])
    }

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::zero())
    }

    /// The inverse of [`Vector::lanes`].
    #[inline(always)]
    fn test_of(lanes: u32) -> Self {
        const BITS: Block = [1, 0, 2, 0, 4, 0, 8, 0, 16, 0, 32, 0, 64, 0, 128, 0];
        let blocks = lanes.to_le_bytes();
        let blocks = [&[blocks[0]; 16], &[blocks[1]; 16], &[blocks[2]; 16], &[blocks[3]; 16]];
        let bits = Self::repeat(&BITS);
        Self::load(blocks).and(bits).equals(bits)
    }

    #[inline(always)]
    fn minus_one(self) -> Self {
        self.add(Self::splat(u16::MAX))
    }

    // AVX-512 has an instruction for any logic of three operands. The compiler often misses it, so
    // that back end spells the rest of these out.

    #[inline(always)]
    fn in_any([a, b, c]: [Self; 3]) -> Self {
        a.or(b).or(c)
    }

    /// The bits that are in at least two of the three.
    #[inline(always)]
    fn in_two([a, b, c]: [Self; 3]) -> Self {
        a.and(b).or(c.and(a.xor(b)))
    }

    #[inline(always)]
    fn without_either(self, a: Self, b: Self) -> Self {
        self.without(a.or(b))
    }

    /// Adds the bits in which `a` and `b` differ.
    #[inline(always)]
    fn or_difference(self, a: Self, b: Self) -> Self {
        self.or(a.xor(b))
    }

    /// What a row and a column have in common, but only what is not `loose` if there is any such.
    /// The `wider` two differ from them only in loose digits, and are known sooner.
    #[inline(always)]
    fn cell([row, column]: [Self; 2], _wider: [Self; 2], loose: Self) -> Self {
        let common = row.and(column);
        let tight = common.without(loose);
        tight.is_zero().select(common, tight)
    }
}

/// Three perfect shuffles transpose an 8×8 table.
#[inline(always)]
pub(crate) fn transpose<V: Vector>(mut rows: [V; 8]) -> [V; 8] {
    for _ in 0..3 {
        let before = rows;
        for i in 0..4 {
            (rows[2 * i], rows[2 * i + 1]) = before[i].interleave(before[i + 4]);
        }
    }
    rows
}

/// Transposes the blocks of as many vectors as a vector has blocks.
#[inline(always)]
pub(crate) fn transpose_blocks<V: Vector>(mut rows: [V; 4]) -> [V; 4] {
    let parts = V::LANES / 8;
    for _ in 0..parts.ilog2() {
        let before = rows;
        for i in 0..parts / 2 {
            (rows[i], rows[parts / 2 + i]) = before[2 * i].unzip_blocks(before[2 * i + 1]);
        }
    }
    rows
}

/// Reads eight `u16`s from `offset` bytes into each lane's row: vector `i` gets every `i`th.
#[inline(always)]
pub(crate) fn load_columns<V: Vector, const N: usize>(rows: &[[u8; N]], offset: usize) -> [V; 8] {
    let rows = &rows[..V::LANES];
    let mut vectors = [V::zero(); 8];
    for (i, vector) in vectors.iter_mut().enumerate() {
        let block = |part: usize| &rows[(i + 8 * part) % V::LANES][offset..].as_chunks().0[0];
        *vector = V::load([block(0), block(1), block(2), block(3)]);
    }
    transpose(vectors)
}

/// The inverse of [`load_columns`].
#[inline(always)]
pub(crate) fn store_columns<V: Vector, const N: usize>(
    columns: [V; 8],
    rows: &mut [[u8; N]],
    offset: usize,
) {
    let rows = &mut rows[..V::LANES];
    for (i, vector) in transpose(columns).into_iter().enumerate() {
        for part in 0..V::LANES / 8 {
            vector.store(part, &mut rows[i + 8 * part][offset..].as_chunks_mut().0[0]);
        }
    }
}

/// A bit for each of the first `count` lanes.
pub(crate) const fn first_lanes(count: usize) -> u32 {
    ((1_u64 << count) - 1) as u32
}

/// The lane numbers in a result of [`Vector::lanes`].
#[inline(always)]
pub(crate) fn each_lane(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize % MAX_LANES)?;
        lanes &= lanes - 1;
        Some(lane)
    })
}

/// Writes two-operand methods of [`Vector`] that are one intrinsic each.
#[allow(unused_macros, reason = "targets with only the portable back end have no intrinsics")]
macro_rules! one_intrinsic {
    ($($method:ident => $intrinsic:ident,)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "WebAssembly's intrinsics are safe")]
        fn $method(self, other: Self) -> Self {
            // SAFETY: the CPU has this back end's features; see the module's comment.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}
#[allow(unused_imports, reason = "as for the macro")]
use one_intrinsic;
