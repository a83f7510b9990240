//! The few operations that the network is made of, on rows of numbers.
//!
//! Nothing is fused or reordered, so every processor gives the same results to the last bit.

use fearless_simd::{Simd, SimdBase, f32x16};

pub const WIDTH: usize = 64;
/// A row is worked on in parts of this many numbers.
const PART: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

/// What is added to a row. Each number is a row's place among the weights or the activations.
#[derive(Clone, Copy, Debug)]
pub enum Term {
    Weights(usize),
    Activation(usize),
    /// Lane by lane.
    Scaled {
        activation: usize,
        weights: usize,
    },
    /// The sum of two activations, with its negative lanes made zero (a ReLU).
    Rectified(usize, usize),
}

/// One step of a judgement, which a trainer can follow backwards.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Add {
        to: usize,
        term: Term,
    },
    /// `count` rows times the square matrix that starts at `weights`.
    Product {
        to: usize,
        from: usize,
        count: usize,
        weights: usize,
    },
}

impl Row {
    pub const ZERO: Row = Row([0.0; WIDTH]);

    #[inline(always)]
    pub fn add(&mut self, value_in: impl Fn(usize) -> f32) {
        for lane in 0..WIDTH {
            self.0[lane] += value_in(lane);
        }
    }

    #[inline(always)]
    fn part<S: Simd>(&self, simd: S, index: usize) -> f32x16<S> {
        f32x16::load_array_ref(simd, &self.0.as_chunks().0[index])
    }

    /// Adds in eight lanes, which the compiler may not do to a plain sum of floats.
    #[inline(always)]
    pub(super) fn total(&self) -> f32 {
        let mut lanes = [0.0; 8];
        for part in self.0.as_chunks::<8>().0 {
            for lane in 0..8 {
                lanes[lane] += part[lane];
            }
        }
        let [a, b, c, d, e, f, g, h] = lanes;
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }
}

/// Adds to each row of `to` the rows of `matrix`, each times `factor(that row of to, this row)`.
#[inline(always)]
pub fn add_product<S: Simd>(
    simd: S,
    to: &mut [Row],
    matrix: &[Row],
    factor: impl Fn(usize, usize) -> f32,
) {
    // The rows of a block share each load of the matrix, and their sums fill the registers.
    let mut product = Product { simd, to, done: 0, matrix, factor };
    if S::f32s::LEN >= PART {
        product.add_blocks::<4, 4>();
        product.add_blocks::<3, 4>();
        product.add_blocks::<2, 4>();
    } else {
        product.add_blocks::<4, 1>();
        product.add_blocks::<2, 2>();
    }
    product.add_blocks::<1, 4>();
}

struct Product<'a, S, Factor> {
    simd: S,
    to: &'a mut [Row],
    /// How many rows have had their share.
    done: usize,
    matrix: &'a [Row],
    factor: Factor,
}

impl<S: Simd, Factor: Fn(usize, usize) -> f32> Product<'_, S, Factor> {
    #[inline(always)]
    fn add_blocks<const ROWS: usize, const PARTS: usize>(&mut self) {
        while self.done + ROWS <= self.to.len() {
            for block in 0..WIDTH / PART / PARTS {
                self.add_block::<ROWS, PARTS>(block * PARTS);
            }
            self.done += ROWS;
        }
    }

    #[inline(always)]
    fn add_block<const ROWS: usize, const PARTS: usize>(&mut self, first_part: usize) {
        let to = &mut self.to[self.done..][..ROWS];
        let mut sums = [[f32x16::splat(self.simd, 0.0); PARTS]; ROWS];
        for index in 0..self.matrix.len() {
            for row in 0..ROWS {
                let factor = (self.factor)(self.done + row, index);
                for part in 0..PARTS {
                    sums[row][part] +=
                        self.matrix[index].part(self.simd, first_part + part) * factor;
                }
            }
        }
        for row in 0..ROWS {
            for part in 0..PARTS {
                let sum = to[row].part(self.simd, first_part + part) + sums[row][part];
                sum.store_array(&mut to[row].0.as_chunks_mut().0[first_part + part]);
            }
        }
    }
}

/// A judgement under way. Each operation makes new rows, and returns the place of the first.
pub(super) struct Computation<'a, S, Recorder> {
    pub weights: &'a [Row],
    pub rows: &'a mut Vec<Row>,
    pub simd: S,
    pub record: Recorder,
}

impl<S: Simd, Recorder: FnMut(Step)> Computation<'_, S, Recorder> {
    /// Adds to the row that [`Computation::keep`] is given next.
    #[inline(always)]
    pub fn add(&mut self, sum: &mut Row, term: Term) {
        (self.record)(Step::Add { to: self.rows.len(), term });
        match term {
            Term::Weights(index) => {
                let row = &self.weights[index];
                sum.add(|lane| row.0[lane]);
            }
            Term::Activation(index) => {
                let row = &self.rows[index];
                sum.add(|lane| row.0[lane]);
            }
            Term::Scaled { activation, weights } => {
                let (row, scales) = (&self.rows[activation], &self.weights[weights]);
                sum.add(|lane| row.0[lane] * scales.0[lane]);
            }
            Term::Rectified(first, second) => {
                let (first, second) = (&self.rows[first], &self.rows[second]);
                sum.add(|lane| {
                    let value = first.0[lane] + second.0[lane];
                    if value > 0.0 { value } else { 0.0 }
                });
            }
        }
    }

    #[inline(always)]
    pub fn keep(&mut self, row: Row) -> usize {
        self.rows.push(row);
        self.rows.len() - 1
    }

    #[inline(always)]
    pub fn sum<const COUNT: usize>(&mut self, terms: [Term; COUNT]) -> usize {
        let mut sum = Row::ZERO;
        for index in 0..COUNT {
            self.add(&mut sum, terms[index]);
        }
        self.keep(sum)
    }

    #[inline(always)]
    pub fn product(&mut self, from: usize, count: usize, weights: usize) -> usize {
        let to = self.rows.len();
        (self.record)(Step::Product { to, from, count, weights });
        for _ in 0..count {
            self.rows.push(Row::ZERO);
        }
        let (earlier, products) = self.rows.split_at_mut(to);
        let inputs = &earlier[from..][..count];
        add_product(
            self.simd,
            products,
            &self.weights[weights..][..WIDTH],
            #[inline(always)]
            |row, lane| inputs[row].0[lane],
        );
        to
    }
}
