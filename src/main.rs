//! The `dots` program.

fn main() -> std::process::ExitCode {
    dots::cli::main()
}
