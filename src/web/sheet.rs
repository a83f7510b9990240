//! A game as the web page draws it, at a table, in a review or in a lesson.

use serde::Serialize;

use crate::coach::{ChainKind, Shade, Structure, Tint};
use crate::engine::{Game, Line, LineSet, Seat, Square, SquareSet};
use crate::present::Catalogue;
use crate::table::Record;

/// A box, by its bottom left dot.
type Place = (u8, u8);

/// The page can show it after any number of its lines.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheet {
    size: (u8, u8),
    pub players: Vec<SheetPlayer>,
    moves: Vec<SheetMove>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetPlayer {
    pub name: String,
    pub mark: String,
    ink: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetMove {
    line: String,
    seat: usize,
    claims: Vec<Place>,
    /// Who chose it, if its player did not.
    tag: Option<String>,
}

/// How much of a sheet is shown, and what is laid over it.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Diagram {
    pub lines_drawn: usize,
    /// How many of the last of those are bold.
    pub recent: usize,
    pub marks: Vec<(String, Mark)>,
    pub shaded: Vec<(Place, Tint)>,
    /// For whoever turns them on.
    pub chains: Option<Chains>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Worse,
    Better,
    Hint,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Chains {
    chains: Vec<Chain>,
    safe_lines: Vec<String>,
    /// The count of safe lines, which has no kind, and of each kind of chain.
    legend: Vec<(Option<ChainKind>, String)>,
    /// Whether the viewer wants the long chains odd or even.
    wanted: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chain {
    kind: ChainKind,
    boxes: Vec<Place>,
    lines: Vec<String>,
}

fn places(squares: SquareSet) -> Vec<Place> {
    squares.iter().map(Square::place).collect()
}

fn names(lines: LineSet) -> Vec<String> {
    lines.iter().map(|line| line.to_string()).collect()
}

impl Sheet {
    pub fn of(words: &Catalogue, record: &Record) -> Sheet {
        let grid = record.game().grid();
        let players = record.players().iter().zip(words.marks_in(record));
        let players = players.map(|(player, mark)| SheetPlayer {
            name: player.name.to_string(),
            mark,
            ink: player.ink.index(),
        });
        let moves = record.moves().map(|(played, origin)| SheetMove {
            line: played.line.to_string(),
            seat: played.seat.index(),
            claims: places(played.claimed),
            tag: words.origin(origin),
        });
        Sheet {
            size: (grid.columns(), grid.rows()),
            players: players.collect(),
            moves: moves.collect(),
        }
    }
}

impl Diagram {
    /// With its last line bold.
    pub fn after(lines_drawn: usize) -> Diagram {
        Diagram { lines_drawn, recent: 1, ..Diagram::default() }
    }

    pub fn mark(&mut self, line: Line, mark: Mark) {
        self.marks.push((line.to_string(), mark));
    }

    pub fn shade(&mut self, shades: &[Shade]) {
        for shade in shades {
            self.shaded.extend(places(shade.boxes).into_iter().map(|place| (place, shade.tint)));
        }
    }
}

impl Chains {
    /// With no `viewer` they are for whoever is to draw. `None` once the page is full.
    pub fn of(words: &Catalogue, game: &Game, viewer: Option<Seat>) -> Option<Chains> {
        let (structure, mover) = (Structure::of(game.position()), game.turn()?);
        let chains = structure.chains.iter().map(|chain| Chain {
            kind: chain.kind(),
            boxes: places(chain.squares),
            lines: names(chain.lines),
        });
        let mut legend = vec![(None, words.safe_lines_left(&structure))];
        for kind in structure.kinds_to_count() {
            legend.push((Some(kind), words.chain_count(&structure, kind)));
        }
        let wanted = structure.wanted_by(game, viewer.unwrap_or(mover));
        Some(Chains {
            chains: chains.collect(),
            safe_lines: names(structure.safe_lines),
            legend,
            wanted: wanted.map(|parity| words.wanted_chains(parity)),
        })
    }
}
