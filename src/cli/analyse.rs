//! `dots analyse`.

use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

use super::errors::WrongUsage;
use super::front_end::{full_screen, require_terminal};
use super::show;
use crate::engine::Grid;
use crate::store::{Home, is_saved_analysis, looks_like_size};
use crate::table::Record;
use crate::tui::Destination;

#[derive(Args)]
pub struct Analyse {
    /// A saved analysis, anything that show reads, or the size of an empty page [default: 4x4]
    #[arg(value_name = "SIZE|FILE")]
    file: Option<PathBuf>,
}

impl Analyse {
    pub fn run(self, home: &Home) -> anyhow::Result<()> {
        let destination = match self.file {
            Some(path) if !path.is_file() && looks_like_size(&path.to_string_lossy()) => {
                let grid = path.to_string_lossy().parse::<Grid>();
                let grid = grid.map_err(|error| WrongUsage(error.into()))?;
                Destination::analysis(&Record::unnamed(grid, 2)?, 0)
            }
            // Saving never writes over a file that is not one of the board's own.
            Some(path) => Destination::analysis_of(
                show::read(&path)?,
                is_saved_analysis(home, &path).then_some(path),
            ),
            None => Destination::analysis(&Record::unnamed(Grid::default(), 2)?, 0),
        };
        let destination = destination
            .context("the analysis board is for games between two; dots review takes any")?;
        require_terminal()?;
        full_screen(home, destination)
    }
}
