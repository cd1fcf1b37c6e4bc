//! Weights, and the two rules that move them down their gradient.

use crate::matrix::{Matrix, dot};
use crate::simd::vectorised;

/// Weights with their latest gradient and its running averages.
pub struct Weights {
    pub values: Matrix,
    pub gradient: Matrix,
    momentum: Matrix,
    mean_square: Matrix,
}

impl Weights {
    pub fn new(values: Matrix) -> Self {
        let zeros = Matrix::zeros(values.height(), values.width);
        Self {
            values,
            gradient: zeros.clone(),
            momentum: zeros.clone(),
            mean_square: zeros,
        }
    }

    /// All that a checkpoint must keep.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        [&mut self.values, &mut self.momentum, &mut self.mean_square]
            .into_iter()
            .flat_map(|matrix| matrix.values.iter_mut())
    }

    /// A step of Adam (Kingma and Ba, 2015), which also clears the gradient.
    pub fn adam(&mut self, rate: f32, decay: f32) {
        let keep = 1.0 - rate * decay;
        let averages = (self.momentum.values.iter_mut()).zip(self.mean_square.values.iter_mut());
        let weights = self
            .values
            .values
            .iter_mut()
            .zip(self.gradient.values.iter_mut());
        vectorised(
            #[inline(always)]
            || {
                for ((weight, gradient), (momentum, mean_square)) in weights.zip(averages) {
                    // The tiny term keeps idle weights clear of subnormal numbers, which are slow.
                    let slope = std::mem::take(gradient) + 1e-15;
                    *momentum += 0.1 * (slope - *momentum);
                    *mean_square += 0.002 * (slope * slope - *mean_square);
                    *weight = keep * *weight - rate * *momentum / (mean_square.sqrt() + 1e-8);
                }
            },
        );
    }

    /// A step of Muon (Jordan and others, 2024): along the momentum, with its singular values
    /// brought near 1, so that rare directions are learned as fast as common ones. It too clears
    /// the gradient.
    pub fn muon(&mut self, rate: f32, decay: f32) {
        let keep = 1.0 - rate * decay;
        let mut step = self.gradient.clone();
        for (momentum, step) in self.momentum.values.iter_mut().zip(step.values.iter_mut()) {
            *momentum = 0.95 * *momentum + *step + 1e-15;
            *step += 0.95 * *momentum;
        }
        self.gradient.values.fill(0.0);
        orthogonalise(&mut step);
        for (weight, step) in self.values.values.iter_mut().zip(step.values.iter()) {
            *weight = keep * *weight - rate * step;
        }
    }
}

/// Five Newton–Schulz steps, with Muon's coefficients.
fn orthogonalise(matrix: &mut Matrix) {
    let norm = dot(&matrix.values, &matrix.values).sqrt();
    matrix
        .values
        .iter_mut()
        .for_each(|value| *value /= norm + 1e-20);
    let mut gram = Matrix::zeros(matrix.width, matrix.width);
    let (mut polynomial, mut next) = (gram.clone(), matrix.clone());
    for _ in 0..5 {
        gram.set_transposed_product(matrix, matrix);
        polynomial.set_product(&gram, &gram);
        for (square, gram) in polynomial.values.iter_mut().zip(gram.values.iter()) {
            *square = 2.0315 * *square - 4.775 * gram;
        }
        for diagonal in polynomial.values.iter_mut().step_by(matrix.width + 1) {
            *diagonal += 3.4445;
        }
        next.set_product(matrix, &polynomial);
        std::mem::swap(matrix, &mut next);
    }
}
