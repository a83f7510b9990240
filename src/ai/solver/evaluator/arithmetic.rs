//! The few operations that the network is made of, on rows of numbers.
//!
//! Nothing is fused or reordered, so every processor gives the same results to the last bit.

pub const WIDTH: usize = 48;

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
pub fn add_product(to: &mut [Row], matrix: &[Row], factor: impl Fn(usize, usize) -> f32) {
    // Half of each of three rows fills the registers, and they share each load of the matrix.
    let (triples, rest) = to.as_chunks_mut::<3>();
    for (triple, rows) in triples.iter_mut().enumerate() {
        add_block::<3, { WIDTH / 2 }>(rows, 3 * triple, 0, matrix, &factor);
        add_block::<3, { WIDTH / 2 }>(rows, 3 * triple, WIDTH / 2, matrix, &factor);
    }
    for (index, row) in rest.iter_mut().enumerate() {
        add_block::<1, WIDTH>(
            std::array::from_mut(row),
            3 * triples.len() + index,
            0,
            matrix,
            &factor,
        );
    }
}

#[inline(always)]
fn add_block<const ROWS: usize, const LANES: usize>(
    to: &mut [Row; ROWS],
    first_row: usize,
    first_lane: usize,
    matrix: &[Row],
    factor: &impl Fn(usize, usize) -> f32,
) {
    let mut sums = [[0.0; LANES]; ROWS];
    for index in 0..matrix.len() {
        for row in 0..ROWS {
            let factor = factor(first_row + row, index);
            for lane in 0..LANES {
                sums[row][lane] += factor * matrix[index].0[first_lane + lane];
            }
        }
    }
    for row in 0..ROWS {
        for lane in 0..LANES {
            to[row].0[first_lane + lane] += sums[row][lane];
        }
    }
}

/// A judgement under way. Each operation makes new rows, and returns the place of the first.
pub(super) struct Computation<'a, Recorder> {
    pub weights: &'a [Row],
    pub rows: &'a mut Vec<Row>,
    pub record: Recorder,
}

impl<Recorder: FnMut(Step)> Computation<'_, Recorder> {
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
            products,
            &self.weights[weights..][..WIDTH],
            #[inline(always)]
            |row, lane| inputs[row].0[lane],
        );
        to
    }
}
