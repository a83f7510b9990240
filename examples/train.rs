//! Trains Master's evaluator from nothing, and writes its weights into the source tree.

fn main() -> std::io::Result<()> {
    let weights = dots::hidden::train(|progress| println!("{progress}"));
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/ai/solver/evaluator.bin"), weights)
}
