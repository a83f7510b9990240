//! Seeded chance.

/// Rand's portable generator, so that a seed means the same game on every machine.
pub(crate) type Random = rand::rngs::ChaCha8Rng;

/// One of the many independent streams that a seed holds.
pub(crate) fn random_stream(seed: u64, stream: u64) -> Random {
    let mut random = <Random as rand::SeedableRng>::seed_from_u64(seed);
    random.set_stream(stream);
    random
}
