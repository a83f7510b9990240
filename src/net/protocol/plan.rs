//! A table's plan to and from the wire.

use std::time::Duration;

use super::snapshot::ink_from_wire;
use super::wire::WirePlan;
use crate::engine::{Grid, SEATS};
use crate::table::{Entrant, Setup, TIMER_SECONDS, TablePlan};

impl WirePlan {
    pub(crate) fn of(TablePlan { setup, inks, forbids_take_backs }: &TablePlan) -> WirePlan {
        let seats = setup.entrants.iter().zip(inks);
        WirePlan {
            size: (setup.grid.columns(), setup.grid.rows()),
            seats: seats
                .map(|(entrant, &ink)| {
                    (ink as u8, entrant.kind.to_string(), entrant.name.to_string())
                })
                .collect(),
            first: setup.first as u8,
            quick: setup.quick,
            timer_seconds: setup.timer.map(|timer| timer.as_secs() as u16),
            forbids_take_backs: *forbids_take_backs,
        }
    }

    /// `None` for what no set-up could have made.
    pub(crate) fn meaning(&self) -> Option<TablePlan> {
        let (mut entrants, mut inks) = (Vec::new(), Vec::new());
        for (ink, kind, name) in &self.seats {
            inks.push(ink_from_wire(*ink).filter(|ink| !inks.contains(ink))?);
            entrants.push(Entrant { kind: kind.parse().ok()?, name: name.parse().ok()? });
        }
        let first = usize::from(self.first);
        let has_fit_timer =
            self.timer_seconds.is_none_or(|seconds| TIMER_SECONDS.contains(&seconds));
        if !SEATS.contains(&entrants.len()) || first >= entrants.len() || !has_fit_timer {
            return None;
        }
        let setup = Setup {
            grid: Grid::new(self.size.0, self.size.1)?,
            entrants,
            first,
            quick: self.quick,
            timer: self.timer_seconds.map(|seconds| Duration::from_secs(seconds.into())),
        };
        Some(TablePlan { setup, inks, forbids_take_backs: self.forbids_take_backs })
    }
}
