//! What the tests, benchmarks and fuzz targets need. None of it is promised.

pub use crate::ai::book::{builder as book, value_builder as book_values};
pub use crate::coach::{Rating, level_for};
pub use crate::net::TableKey;
pub use crate::net::protocol::codec::{VERSION, decode, frame, messages, preamble, preamble_of};
pub use crate::net::protocol::snapshot::line_to_wire;
pub use crate::net::protocol::{room, wire};
use crate::net::{Guest, Introduction};
use crate::store::{read_record_from, record_text};
use crate::table::Name;

/// What `examples/train` needs of the evaluator and the searches.
pub mod training {
    pub use crate::ai::solver::evaluator::{
        Activations, BadWeights, Evaluator, Judgement, Row, Step, Term, WIDTH, add_product,
        initial_weights,
    };
    pub use crate::ai::solver::{Question, Rope, TreeSearch, vectorised};
}

/// Decodes any bytes as each side would, and has a guest act on what a host might have sent.
pub fn fuzz_frames(bytes: &[u8]) {
    for message in messages::<wire::ToHost>(bytes) {
        assert_eq!(messages(&frame(&message)).next(), Some(message));
    }
    for message in messages::<room::ToRoom>(bytes) {
        if let room::ToRoom::Open { plan, .. } = message
            && let Some(plan) = plan.meaning()
        {
            assert_eq!(plan.players().len(), plan.inks.len());
        }
    }
    let now = std::time::Instant::now();
    let mut guest =
        Guest::new(Introduction { name: Name::made_up("Guest"), code: None, watch: false });
    guest.greeted(now, 0, 0);
    guest.received(now, wire::ToGuest::Welcome(Some(0)));
    for message in messages(bytes) {
        guest.received(now, message);
    }
    if let Some(view) = guest.view() {
        assert_reads_back(view.record());
    }
}

/// Reads any bytes as a record. One that opens must be the same after being saved.
pub fn fuzz_record(bytes: &[u8]) {
    if let Ok(parsed) = read_record_from(bytes, "fuzz".as_ref()) {
        assert_reads_back(&parsed.record);
    }
}

fn assert_reads_back(record: &crate::table::Record) {
    let again = read_record_from(record_text(record, &[]).as_bytes(), "fuzz".as_ref());
    let again = again.expect("a saved record opens").record;
    assert_eq!((again.players(), again.game()), (record.players(), record.game()));
}
