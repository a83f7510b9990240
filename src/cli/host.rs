//! `dots host`.

use std::net::IpAddr;
use std::time::Duration;

use clap::Args;

use super::flags::{Players, parse_timer};
use super::front_end::FrontEnd;
use crate::driver::{HostPlan, Launch};
use crate::engine::Grid;
use crate::store::Home;
use crate::table::{Code, MAX_GUESTS, Name, Setup};

#[derive(Args)]
pub struct Host {
    /// Boxes across and down, each 1 to 7, like 4 or 5x3
    #[arg(long, value_name = "S", default_value_t)]
    size: Grid,
    /// The seats in order, as for play; open waits for a guest. The game starts when all are taken
    #[arg(long, value_name = "LIST", value_parser = Players::with_guests)]
    players: Option<Players>,
    /// What the others will call you, if there is no --players [default: the name that you last used]
    #[arg(long, conflicts_with = "players")]
    name: Option<Name>,
    /// Time for each line, 1 to 600; when it runs out the table draws one
    #[arg(long, value_name = "SECONDS", value_parser = parse_timer)]
    timer: Option<Duration>,
    /// 0 for any free port [default: 4747, or the next free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Listen at this address only [default: all of this machine's]
    #[arg(long, value_name = "IP")]
    bind: Option<IpAddr>,
    /// Make the table private: guests must give this word
    #[arg(long, value_name = "WORD")]
    code: Option<Code>,
    /// Let nobody ask to take a line back
    #[arg(long)]
    no_takebacks: bool,
    /// Serve no web page for phones, and show no link or QR code
    #[arg(long)]
    no_web: bool,
    #[command(flatten)]
    front_end: FrontEnd,
}

impl Host {
    pub fn run(self, home: &Home) -> anyhow::Result<()> {
        let settings = self.front_end.prepare(home)?;
        // Plain mode reads nothing in the lobby, so its host cannot say when to start.
        let starts_when_full = self.players.is_some() || self.front_end.plain;
        let usual = Setup::hosting(
            self.name.unwrap_or_else(|| settings.own_name()),
            if self.front_end.plain { 1 } else { MAX_GUESTS },
        );
        let setup = Setup {
            grid: self.size,
            entrants: self.players.as_ref().map_or(usual.entrants, Players::entrants),
            timer: self.timer,
            ..usual
        };
        let plan = HostPlan {
            forbids_take_backs: self.no_takebacks,
            code: self.code,
            bind: self.bind,
            port: self.port,
            starts_when_full,
            no_web: self.no_web,
        };
        let bots = self.players.unwrap_or_default().bots;
        self.front_end.play(home, &settings, Launch::host(home, &setup, plan)?.with_bots(bots)?)
    }
}
