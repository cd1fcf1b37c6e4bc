//! One pass of value iteration over a block, with the widest vectors that the processor has.

use super::lanes::{Group, MAX_FACES, MAX_GROUP};

/// A certain win, in the fixed point of the iteration: the file's 16 bits and 12 more.
pub(super) const WIN: u32 = 0xFFFF << EXTRA_BITS;
pub(super) const EXTRA_BITS: u32 = 12;

/// The slots along each edge of a [`Cube`]: three vectors of the widest kind.
pub(super) const EDGE: usize = 48;

/// A slot that holds no lane and is always worth 0, where moves that don't exist are sent.
const NOWHERE: usize = EDGE - 1;
const _: () = assert!(MAX_GROUP <= NOWHERE);

/// The values of the positions that differ only in their third lane.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Row(pub [u32; EDGE]);

impl Row {
    pub const ZERO: Self = Self([0; EDGE]);
}

/// For each slot, that of the same lane from the other side of the board.
const FLIPS: Row = {
    let (mut flips, mut slot) = (Row::ZERO, 0);
    while slot < EDGE {
        flips.0[slot] = slot as u32 ^ 1;
        slot += 1;
    }
    flips
};

/// A block's values for the player who has just moved, by the slots of the three lanes.
pub(super) type Cube = [[Row; EDGE]];

/// The moves that keep a lane in its group.
pub(super) struct Stays {
    size: usize,
    /// For each face, the slot that each slot leads to.
    targets: [Row; MAX_FACES],
    /// For each face, whether any slot leads anywhere.
    has_face: [bool; MAX_FACES],
    /// All ones where the opponent's column is full.
    opponent_full: Row,
}

impl Stays {
    pub fn new(number: u8, group: &Group) -> Self {
        let mut stays = Self {
            size: group.lanes.len(),
            targets: [Row([NOWHERE as u32; EDGE]); MAX_FACES],
            has_face: [false; MAX_FACES],
            opponent_full: Row::ZERO,
        };
        for (slot, lane) in group.lanes.iter().enumerate() {
            stays.opponent_full.0[slot] = if lane.opponent_full { u32::MAX } else { 0 };
            for (face, next) in lane.moves().filter(|(_, next)| next.group == number) {
                stays.targets[face].0[slot] = next.slot.into();
                stays.has_face[face] = true;
            }
        }
        stays
    }
}

/// All that a sweep needs to know of a block.
pub(super) struct Sweep<'a> {
    pub faces: usize,
    pub stays: &'a [Stays; 3],
    /// For each row and then each face, the value of the best move out of the block.
    pub exits: &'a [Row],
}

/// The vector instructions to use. All give the same bits, since the arithmetic is on integers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Simd(Instructions);

#[derive(Clone, Copy, Debug)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Simd {
    /// Those that this processor has, from the slowest to the fastest.
    pub fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            Some(Instructions::Portable),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(Instructions::Avx2),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx512f").then_some(Instructions::Avx512),
        ];
        kinds.into_iter().flatten().map(Self)
    }

    pub fn fastest() -> Self {
        let portable = Self(Instructions::Portable);
        Self::available().last().unwrap_or(portable)
    }
}

impl Sweep<'_> {
    /// Looks one move ahead from `old` into `new`, and returns the largest change.
    #[allow(unsafe_code)]
    pub fn run(&self, simd: Simd, old: &Cube, new: &mut Cube) -> u32 {
        match simd.0 {
            Instructions::Portable => self.run_with(shuffle, old, new),
            // SAFETY: only `Simd::available` makes this value, after detecting AVX2.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::run_avx2(self, old, new) },
            // SAFETY: only `Simd::available` makes this value, after detecting AVX-512F.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::run_avx512(self, old, new) },
        }
    }

    /// Plain loops, which the compiler vectorises for each caller that it inlines them into.
    #[inline(always)]
    fn run_with(&self, shuffle: impl Fn(&Row, &Row) -> Row, old: &Cube, new: &mut Cube) -> u32 {
        let [first, second, third] = self.stays;
        // Multiplying by this divides a sum by the number of faces, to within one unit.
        let reciprocal = u64::from((1_u64 << 32).div_ceil(self.faces as u64) as u32);
        let mut change = Row::ZERO;
        let rows = (0..first.size).flat_map(|x| (0..second.size).map(move |y| (x, y)));
        for ((x, y), exits) in rows.zip(self.exits.chunks_exact(self.faces)) {
            let mut sums = Row::ZERO;
            for (face, exit) in exits.iter().enumerate() {
                let in_first = &old[first.targets[face].0[x] as usize][y];
                let in_second = &old[x][second.targets[face].0[y] as usize];
                let mut best = zip(exit, &zip(in_first, in_second, u32::max), u32::max);
                if third.has_face[face] {
                    best = zip(&best, &shuffle(&old[x][y], &third.targets[face]), u32::max);
                }
                sums = zip(&sums, &best, u32::wrapping_add);
            }
            // Where the third column is full too the game is over, and the exits hold its result.
            let two_full = first.opponent_full.0[x] & second.opponent_full.0[y];
            let mut kept = Row::ZERO;
            for z in 0..EDGE {
                let mean = ((u64::from(sums.0[z]) * reciprocal) >> 32) as u32;
                let is_over = two_full & third.opponent_full.0[z];
                kept.0[z] = WIN.wrapping_sub((mean & !is_over) | (exits[0].0[z] & is_over));
            }
            // That is the value for the player who has just moved, who sees each lane flipped.
            let turned = shuffle(&kept, &FLIPS);
            let difference = zip(&turned, &old[x ^ 1][y ^ 1], u32::abs_diff);
            change = zip(&change, &difference, u32::max);
            new[x ^ 1][y ^ 1] = turned;
        }
        change.0.into_iter().fold(0, u32::max)
    }
}

#[inline(always)]
fn zip(left: &Row, right: &Row, combine: impl Fn(u32, u32) -> u32) -> Row {
    let mut row = Row::ZERO;
    for z in 0..EDGE {
        row.0[z] = combine(left.0[z], right.0[z]);
    }
    row
}

#[inline(always)]
fn shuffle(row: &Row, slots: &Row) -> Row {
    zip(slots, slots, |slot, _| row.0[NOWHERE.min(slot as usize)])
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{
        __m512i, _mm512_mask_permutexvar_epi32, _mm512_permutex2var_epi32, _mm512_set1_epi32,
        _mm512_test_epi32_mask,
    };
    use std::mem::transmute;

    use super::{Cube, Row, Sweep, shuffle};

    #[target_feature(enable = "avx2")]
    pub fn run_avx2(sweep: &Sweep, old: &Cube, new: &mut Cube) -> u32 {
        sweep.run_with(shuffle, old, new)
    }

    #[target_feature(enable = "avx512f")]
    pub fn run_avx512(sweep: &Sweep, old: &Cube, new: &mut Cube) -> u32 {
        sweep.run_with(|row, slots| shuffle_in_registers(row, slots), old, new)
    }

    #[inline]
    #[target_feature(enable = "avx512f")]
    #[allow(unsafe_code)]
    fn shuffle_in_registers(row: &Row, slots: &Row) -> Row {
        // SAFETY: the types have the same size, and any bits are valid for both.
        let [[low, middle, high], [a, b, c]] =
            unsafe { transmute::<[Row; 2], [[__m512i; 3]; 2]>([*row, *slots]) };
        let pick = |slots| {
            let is_high = _mm512_test_epi32_mask(slots, _mm512_set1_epi32(32));
            let lower = _mm512_permutex2var_epi32(low, slots, middle);
            _mm512_mask_permutexvar_epi32(lower, is_high, slots, high)
        };
        // SAFETY: as above.
        unsafe { transmute::<[__m512i; 3], Row>([pick(a), pick(b), pick(c)]) }
    }
}
