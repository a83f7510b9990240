//! Computer players, and the exact solver under them.
//!
//! ```
//! use dots::ai::{Computer, Level, Limit};
//! use dots::engine::Game;
//!
//! let mut game = Game::new("3x3".parse()?, 2)?;
//! let mut computer = Computer::new(Level::Hard, 7);
//! while let Some(line) = computer.choose(&game, &Limit::none()) {
//!     game.draw(line)?;
//! }
//! assert_eq!(game.scores().iter().sum::<usize>(), 9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
pub(crate) mod book;
mod computer;

mod ladder;
mod level;
mod limit;
mod many_players;
mod master;
mod quick_start;
mod random;
mod search_progress;
mod simple;
pub(crate) mod solver;

pub use computer::Computer;
pub use level::{Level, ParseLevelError};
pub use limit::Limit;
pub use solver::Solver;

pub(crate) use analysis::{Query, Reach, Solution};
pub(crate) use limit::{Budget, Stopped};
pub(crate) use master::{Chances, obvious_line};
pub(crate) use quick_start::quick_start;
pub(crate) use random::{Random, random_stream};
pub(crate) use search_progress::{Frontier, SearchProgress};
pub(crate) use simple::{normal_choices, normal_line};
pub(crate) use solver::cores;
