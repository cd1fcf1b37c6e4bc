//! The fitted network: five vectors, summed and passed through two small layers.
//!
//! It uses only the additions, multiplications and divisions of IEEE 754, each sum in a fixed
//! order, so every processor gives the same bits with any width of vector.
//!
//! `weights.bin`, which the example `fit_advisor` writes, holds in little-endian order:
//! - the vectors, as `i16`;
//! - for each layer, an `f32` weight for each input and then each output, and a bias for each output;
//! - an `f32` weight for each output of the last layer.

#[cfg(target_arch = "x86_64")]
mod x86;

use super::inputs::{Inputs, VECTORS};

/// The widths of the vectors and of the two layers.
const WIDTHS: [usize; 3] = [96, 64, 32];

const FIRST_LAYER: usize = 2 * VECTORS * WIDTHS[0];
const SECOND_LAYER: usize = FIRST_LAYER + 4 * (WIDTHS[0] + 1) * WIDTHS[1];
const OUTPUT: usize = SECOND_LAYER + 4 * (WIDTHS[1] + 1) * WIDTHS[2];
const BYTES: usize = OUTPUT + 4 * WIDTHS[2];
const _: () = assert!(BYTES <= 512 * 1024);

/// Aligned so that no vector load straddles two cache lines.
#[repr(align(64))]
struct Weights([u8; BYTES]);

static WEIGHTS: Weights = Weights(*include_bytes!("../weights.bin"));

/// As many numbers as the widest register holds, and the same as they stand in the weights.
const BLOCK: usize = 16;
type Block = [f32; BLOCK];
type StoredBlock = [[u8; 4]; BLOCK];

/// How many positions take each step together. Their waits then overlap.
const BATCH: usize = 9;

/// The network, compiled for one kind of vector instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Network(unsafe fn(&[Inputs], &mut [f32]));

impl Network {
    /// From the slowest to the fastest.
    pub fn available() -> impl DoubleEndedIterator<Item = Self> {
        let kinds = [
            Some(Self(evaluate_portably)),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(Self(x86::evaluate_avx2)),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx512f").then_some(Self(x86::evaluate_avx512)),
        ];
        kinds.into_iter().flatten()
    }

    pub fn fastest() -> Self {
        (Self::available().next_back()).unwrap_or(Self(evaluate_portably))
    }

    /// Sets the value of each position for the player who has just moved.
    #[allow(unsafe_code)]
    pub fn evaluate(self, positions: &[Inputs], values: &mut [f32]) {
        // SAFETY: `available` offers a function only if the processor has its instructions.
        unsafe { self.0(positions, values) }
    }
}

/// The two operations in which the kinds of instructions differ.
struct Operations<A, P> {
    /// Gives `sums + factor × weights`, rounding both the product and the sum.
    add_product: A,
    /// Gives a bit for each number above zero.
    positives: P,
}

fn evaluate_portably(positions: &[Inputs], values: &mut [f32]) {
    let operations = Operations {
        add_product: |mut sums: Block, factor: f32, weights: &StoredBlock| {
            for x in 0..BLOCK {
                sums[x] += factor * f32::from_le_bytes(weights[x]);
            }
            sums
        },
        positives: |block: Block| {
            (0..BLOCK).fold(0, |bits, x| bits | u16::from(block[x] > 0.0) << x)
        },
    };
    operations.evaluate(positions, values);
}

impl<A: Fn(Block, f32, &StoredBlock) -> Block, P: Fn(Block) -> u16> Operations<A, P> {
    #[inline(always)]
    fn evaluate(&self, positions: &[Inputs], values: &mut [f32]) {
        let mut squares = [[[0.0; BLOCK]; WIDTHS[0] / BLOCK]; BATCH];
        let mut first = [[[0.0; BLOCK]; WIDTHS[1] / BLOCK]; BATCH];
        let mut second = [[[0.0; BLOCK]; WIDTHS[2] / BLOCK]; BATCH];
        for (positions, values) in positions.chunks(BATCH).zip(values.chunks_mut(BATCH)) {
            for (squares, inputs) in squares.iter_mut().zip(positions) {
                square_sums(inputs, squares.as_flattened_mut());
            }
            for index in 0..positions.len() {
                first[index] = self.layer(FIRST_LAYER, &squares[index]);
            }
            for index in 0..positions.len() {
                second[index] = self.layer(SECOND_LAYER, &first[index]);
            }
            for (value, signals) in values.iter_mut().zip(&second) {
                *value = squash(logit(signals));
            }
        }
    }

    /// The weighted sums of the inputs that are above zero. The others, over half, are skipped.
    #[inline(always)]
    fn layer<const INPUTS: usize, const OUTPUTS: usize>(
        &self,
        start: usize,
        inputs: &[Block; INPUTS],
    ) -> [Block; OUTPUTS] {
        let rows = &numbers(start).as_chunks().0.as_chunks::<OUTPUTS>().0[..=INPUTS * BLOCK];
        let mut sums = [[0.0; BLOCK]; OUTPUTS];
        let mut add_row = |row: usize, factor: f32| {
            for (sums, weights) in sums.iter_mut().zip(&rows[row]) {
                *sums = (self.add_product)(*sums, factor, weights);
            }
        };
        add_row(INPUTS * BLOCK, 1.0);
        for (first_row, blocks) in (0..).step_by(64).zip(inputs.chunks(64 / BLOCK)) {
            let mut active = 0;
            for (index, &block) in blocks.iter().enumerate() {
                active |= u64::from((self.positives)(block)) << (BLOCK * index);
            }
            while active != 0 {
                let row = first_row + active.trailing_zeros() as usize;
                add_row(row, inputs.as_flattened()[row]);
                active &= active - 1;
            }
        }
        sums
    }
}

/// Adds up the five vectors, and squares each sum that is above zero.
#[inline(always)]
fn square_sums(inputs: &Inputs, squares: &mut [f32]) {
    let vectors = numbers(0).as_chunks::<{ WIDTHS[0] }>().0;
    let vector = |index: usize| &vectors[usize::from(inputs[index])];
    let [a, b, c, d, e] = [vector(0), vector(1), vector(2), vector(3), vector(4)];
    for x in 0..WIDTHS[0] {
        let term = |vector: &[[u8; 2]; WIDTHS[0]]| i16::from_le_bytes(vector[x]);
        let sum = f32::from((term(a) + term(b) + term(c) + term(d) + term(e)).max(0));
        squares[x] = sum * sum;
    }
}

#[inline(always)]
fn logit(signals: &[Block; WIDTHS[2] / BLOCK]) -> f32 {
    let mut terms = [0.0; BLOCK];
    for (signals, weights) in signals.iter().zip(numbers(OUTPUT).as_chunks::<BLOCK>().0) {
        for x in 0..BLOCK {
            let signal = if signals[x] > 0.0 { signals[x] } else { 0.0 };
            terms[x] += signal * f32::from_le_bytes(weights[x]);
        }
    }
    for half in [8, 4, 2, 1] {
        for x in 0..half {
            terms[x] += terms[x + half];
        }
    }
    terms[0]
}

/// Nearly the logistic function, without `exp`, whose last bits differ between platforms.
#[inline(always)]
fn squash(logit: f32) -> f32 {
    let odds_against = (0..6).fold(1.0 - logit.clamp(-16.0, 16.0) / 64.0, |power, _| {
        power * power
    });
    1.0 / (1.0 + odds_against)
}

/// The weights from byte `start` on, as numbers of `SIZE` bytes.
#[inline(always)]
fn numbers<const SIZE: usize>(start: usize) -> &'static [[u8; SIZE]] {
    WEIGHTS.0[start..].as_chunks().0
}

#[cfg(test)]
mod tests {
    use super::super::inputs::inputs;
    use super::*;
    use crate::Rng;
    use crate::dice::Position;

    fn random_inputs() -> Vec<Inputs> {
        let (mut position, mut rng) = (Position::default(), Rng::new(1));
        let next = |_| {
            position.roll(&mut rng).unwrap();
            position
                .play(rng.pick(position.legal_moves()).unwrap())
                .unwrap();
            if position.is_over() {
                position = Position::default();
            }
            inputs(&position)
        };
        (0..1000).map(next).collect()
    }

    fn plain_value(inputs: Inputs) -> f64 {
        let weight = |start, index: usize| f64::from(f32::from_le_bytes(numbers(start)[index]));
        let layer = |start, signals: Vec<f64>, width: usize| -> Vec<f64> {
            let signals = [signals, vec![1.0]].concat();
            let sum = |x| {
                (0..signals.len())
                    .map(|y| signals[y] * weight(start, y * width + x))
                    .sum()
            };
            (0..width).map(|x| f64::max(sum(x), 0.0)).collect()
        };
        let square = |x| {
            let term = |input| i16::from_le_bytes(numbers(0)[usize::from(input) * WIDTHS[0] + x]);
            inputs
                .map(term)
                .map(f64::from)
                .iter()
                .sum::<f64>()
                .max(0.0)
                .powi(2)
        };
        let first = layer(FIRST_LAYER, (0..WIDTHS[0]).map(square).collect(), WIDTHS[1]);
        let second = layer(SECOND_LAYER, first, WIDTHS[2]);
        let logit: f64 = (0..WIDTHS[2]).map(|x| second[x] * weight(OUTPUT, x)).sum();
        1.0 / (1.0 + (1.0 - logit.clamp(-16.0, 16.0) / 64.0).powi(64))
    }

    #[test]
    fn every_kind_of_vector_gives_the_same_bits_and_the_plain_value() {
        let positions = random_inputs();
        let values = |network: Network| {
            let mut values = vec![0.0; positions.len()];
            network.evaluate(&positions, &mut values);
            values
        };
        let expected = values(Network::fastest());
        for network in Network::available() {
            assert_eq!(values(network), expected);
        }
        for (&inputs, value) in positions.iter().zip(expected) {
            assert!(
                (plain_value(inputs) - f64::from(value)).abs() < 1e-5,
                "{inputs:?}"
            );
        }
    }

    #[test]
    fn no_five_vectors_overflow() {
        let mut terms = numbers(0)[..VECTORS * WIDTHS[0]]
            .iter()
            .copied()
            .map(i16::from_le_bytes);
        assert!(terms.all(|term| term.checked_mul(5).is_some()));
    }
}
