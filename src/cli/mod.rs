//! Arguments, and one small file a command.

mod analyse;
mod arena;
mod bench;
mod engine;
mod errors;
mod flags;
mod front_end;
mod host;
mod join;
mod play;
mod progress;
mod resume;
mod review;
mod serve;
mod show;
mod solve;
mod standings;

#[cfg(test)]
pub(crate) use front_end::FRONT_ENDS;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use errors::{WrongUsage, warn};
use front_end::{full_screen, require_terminal};

use crate::store::Home;
use crate::tui::{Destination, Subject};

const AFTER_HELP: &str = "\
Run dots with no command for the menu, from which every game can be started.

Environment:
  DOTS_HOME           Keep games and settings in this folder
  DOTS_DISCOVERY=off  Neither announce tables nor look for them
  NO_COLOR            Use no colour";

/// Dots and Boxes for the terminal
#[derive(Parser)]
#[command(name = "dots", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play at this terminal; by default, you against Normal on 4x4
    Play(play::Play),
    /// Go on with a saved game
    Resume(resume::Resume),
    /// Open a table for friends on the same network, at a terminal or on a phone
    Host(host::Host),
    /// Open a room of many tables, for a class or for friends far apart
    Serve(serve::Serve),
    /// Print the standings of this machine's room
    Standings(standings::Standings),
    /// Join a friend's table, or list those nearby or in a room
    Join(join::Join),
    /// Print a record's page and result
    Show(show::Show),
    /// Go through a game with the coach
    Review(review::Review),
    /// Open the analysis board, which proves the value of every line
    #[command(alias = "analyze")]
    Analyse(analyse::Analyse),
    /// Learn the game, in two courses of short lessons
    Learn,
    /// Solve puzzles
    Puzzle,
    /// Find the exact value of a position, and a best line
    Solve(solve::Solve),
    /// Be a computer player on standard input and output
    Engine(engine::Engine),
    /// Play levels or engines against each other
    Match(arena::Match),
    /// Run a fixed search, and count its nodes
    Bench,
    /// Print completions for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

/// The commands and their flags, from which completions and the manual are written.
pub fn command() -> clap::Command {
    Arguments::command()
}

/// Runs the program with the process's own arguments.
pub fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse().command) else { return ExitCode::SUCCESS };
    // A reader that has seen enough, such as `head`, is no failure.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    warn(format_args!("{error:#}"));
    if error.is::<WrongUsage>() { ExitCode::from(2) } else { ExitCode::FAILURE }
}

fn run(command: Option<Command>) -> anyhow::Result<()> {
    let home = Home::find();
    let open = |destination| require_terminal().and_then(|()| full_screen(&home, destination));
    match command {
        None => open(Destination::Menu),
        Some(Command::Host(host)) => host.run(&home),
        Some(Command::Serve(serve)) => serve.run(&home),
        Some(Command::Standings(standings)) => standings.run(&home),
        Some(Command::Join(join)) => join.run(&home),
        Some(Command::Play(play)) => play.run(&home),
        Some(Command::Resume(resume)) => resume.run(&home),
        Some(Command::Show(show)) => show.run(),
        Some(Command::Review(review)) => review.run(&home),
        Some(Command::Analyse(analyse)) => analyse.run(&home),
        Some(Command::Learn) => open(Destination::Learn(Subject::Lessons)),
        Some(Command::Puzzle) => open(Destination::Learn(Subject::Puzzles)),
        Some(Command::Solve(solve)) => solve.run(),
        Some(Command::Bench) => bench::run(),
        Some(Command::Engine(engine)) => engine.run(),
        Some(Command::Match(arena)) => arena.run(),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut self::command(), "dots", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}
