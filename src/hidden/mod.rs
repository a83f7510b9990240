//! What the tests, benchmarks and fuzz targets need. None of it is promised.

mod fuzzing;
pub mod terminal;
mod winner;

pub use fuzzing::{fuzz_frames, fuzz_keys, fuzz_record};
pub use winner::{mover_wins, movers_chance};

pub use crate::ai::book::{builder as book, value_builder as book_values};
pub use crate::coach::{Rating, level_for};
pub use crate::net::TableKey;
pub use crate::net::protocol::codec::preamble;

/// What `examples/train` needs of the evaluator and the searches.
pub mod training {
    pub use crate::ai::solver::evaluator::{
        Activations, BadWeights, Evaluator, Judgement, MATRICES, Row, Step, Term, WIDTH,
        add_product, initial_weights,
    };
    pub use crate::ai::solver::{Finding, Question, Rope, TreeSearch};
}
