//! The little linear algebra that the fit needs, with every sum in a fixed order. A library would
//! choose its order by the processor, and the weights could then not be reproduced.

use std::ops::{Deref, DerefMut};

use crate::simd::vectorised;

/// The part of a product that is kept in registers at a time.
const TILE_ROWS: usize = 8;
const TILE_COLUMNS: usize = 32;

/// Numbers in rows of equal width.
#[derive(Clone)]
pub struct Matrix {
    pub width: usize,
    pub values: Aligned,
}

impl Matrix {
    pub fn zeros(height: usize, width: usize) -> Self {
        let values = Aligned::zeros(height * width);
        Self { width, values }
    }

    pub fn from_fn(
        height: usize,
        width: usize,
        mut value: impl FnMut(usize, usize) -> f32,
    ) -> Self {
        let mut matrix = Self::zeros(height, width);
        for (index, number) in matrix.values.iter_mut().enumerate() {
            *number = value(index / width, index % width);
        }
        matrix
    }

    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    #[inline(always)]
    pub fn row(&self, index: usize) -> &[f32] {
        &self.values[index * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, index: usize) -> &mut [f32] {
        &mut self.values[index * self.width..][..self.width]
    }

    pub fn transposed(&self) -> Self {
        let mut result = Self::zeros(self.width, self.height());
        for (y, row) in self.rows().enumerate() {
            for (x, &value) in row.iter().enumerate() {
                result.values[x * result.width + y] = value;
            }
        }
        result
    }

    /// Sets this to `left × right`. Its sides must be whole numbers of tiles.
    pub fn set_product(&mut self, left: &Self, right: &Self) {
        self.set_tiles(
            #[inline(always)]
            |top, column| {
                let mut rows = [left.row(top); TILE_ROWS];
                for (y, row) in rows.iter_mut().enumerate() {
                    *row = left.row(top + y);
                }
                let mut tile = [[0.0; TILE_COLUMNS]; TILE_ROWS];
                for (k, right) in (0..left.width).zip(right.rows()) {
                    let factors = std::array::from_fn(|y| rows[y][k]);
                    add_outer_product(&mut tile, &factors, part(right, column));
                }
                tile
            },
        );
    }

    /// Sets this to the transpose of `left`, times `right`.
    pub fn set_transposed_product(&mut self, left: &Self, right: &Self) {
        self.set_tiles(
            #[inline(always)]
            |top, column| {
                let mut tile = [[0.0; TILE_COLUMNS]; TILE_ROWS];
                for (left, right) in left.rows().zip(right.rows()) {
                    add_outer_product(&mut tile, part(left, top), part(right, column));
                }
                tile
            },
        );
    }

    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = &[f32]> {
        self.values.chunks_exact(self.width)
    }

    #[inline(always)]
    fn set_tiles(&mut self, tile: impl Fn(usize, usize) -> Tile) {
        vectorised(
            #[inline(always)]
            || {
                for top in (0..self.height()).step_by(TILE_ROWS) {
                    for column in (0..self.width).step_by(TILE_COLUMNS) {
                        for (y, values) in tile(top, column).iter().enumerate() {
                            self.row_mut(top + y)[column..][..TILE_COLUMNS].copy_from_slice(values);
                        }
                    }
                }
            },
        );
    }
}

/// The slices' lengths must be multiples of 16.
#[inline(always)]
pub fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut sums = [0.0; 16];
    for (left, right) in left
        .as_chunks::<16>()
        .0
        .iter()
        .zip(right.as_chunks::<16>().0)
    {
        for x in 0..16 {
            sums[x] += left[x] * right[x];
        }
    }
    sums.iter().sum()
}

#[inline(always)]
pub fn add(sums: &mut [f32], factor: f32, terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

#[inline(always)]
fn part<const N: usize>(row: &[f32], start: usize) -> &[f32; N] {
    row[start..]
        .first_chunk()
        .expect("the sides are whole tiles")
}

type Tile = [[f32; TILE_COLUMNS]; TILE_ROWS];

#[inline(always)]
fn add_outer_product(tile: &mut Tile, left: &[f32; TILE_ROWS], right: &[f32; TILE_COLUMNS]) {
    #[inline(always)]
    fn add_row(sums: &mut [f32; TILE_COLUMNS], factor: f32, right: &[f32; TILE_COLUMNS]) {
        for x in 0..TILE_COLUMNS {
            sums[x] = factor.mul_add(right[x], sums[x]);
        }
    }
    // Written out, because the compiler keeps the tile in memory if this is a loop.
    add_row(&mut tile[0], left[0], right);
    add_row(&mut tile[1], left[1], right);
    add_row(&mut tile[2], left[2], right);
    add_row(&mut tile[3], left[3], right);
    add_row(&mut tile[4], left[4], right);
    add_row(&mut tile[5], left[5], right);
    add_row(&mut tile[6], left[6], right);
    add_row(&mut tile[7], left[7], right);
}

/// Numbers that start on a cache line, so that no vector load straddles two.
pub struct Aligned {
    memory: Vec<f32>,
    start: usize,
}

impl Aligned {
    fn zeros(count: usize) -> Self {
        let mut memory = vec![0.0; count + 16];
        let start = memory.as_ptr().align_offset(64).min(16);
        memory.truncate(start + count);
        Self { memory, start }
    }
}

impl Clone for Aligned {
    fn clone(&self) -> Self {
        let mut clone = Self::zeros(self.len());
        clone.copy_from_slice(self);
        clone
    }
}

impl Deref for Aligned {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        &self.memory[self.start..]
    }
}

impl DerefMut for Aligned {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.memory[self.start..]
    }
}
