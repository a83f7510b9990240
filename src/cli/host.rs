//! `dots host`.

use std::net::IpAddr;

use anyhow::bail;
use clap::Args;

use super::errors::{WrongUsage, not_joined};
use super::flags::{Players, TimeFlags};
use super::front_end::FrontEnd;
use crate::driver::{HostPlan, JoinPlan, Launch, User};
use crate::engine::Grid;
use crate::net::{Address, Introduction, Link, PublicUrl, RoomClient};
use crate::store::{Home, check_copy_path};
use crate::table::{Code, Kind, MAX_GUESTS, Name, Setup, TablePlan};

#[derive(Args)]
#[allow(rustdoc::bare_urls, reason = "these comments are the help text")]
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
    #[command(flatten)]
    time: TimeFlags,
    /// 0 for any free port [default: 4747, or the next free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Listen at this address only [default: all of this machine's]
    #[arg(long, value_name = "IP")]
    bind: Option<IpAddr>,
    /// Make the table private: guests must give this word. With --at, the room's code
    #[arg(long, value_name = "WORD")]
    code: Option<Code>,
    /// Let nobody ask to take a line back
    #[arg(long)]
    no_takebacks: bool,
    /// Serve no web page for phones, and show no link or QR code
    #[arg(long)]
    no_web: bool,
    /// Let nobody play by ssh
    #[arg(long)]
    no_ssh: bool,
    /// Where browsers reach the table through a proxy or a tunnel, like https://dots.example.org
    #[arg(long, value_name = "URL", conflicts_with = "no_web")]
    public_url: Option<PublicUrl>,
    /// Open the table in the room at this address, and be in charge of it from here
    #[arg(long, value_name = "ADDRESS", conflicts_with_all = ["port", "bind", "no_web", "no_ssh", "public_url"])]
    at: Option<Link>,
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
            time: self.time.chosen(),
            ..usual
        };
        if let Some(Link { address, code, .. }) = self.at {
            let room = RoomClient {
                address: Address { table: None, ..address },
                code: self.code.or(code),
            };
            let plan = TablePlan { forbids_take_backs: self.no_takebacks, ..TablePlan::new(setup) };
            let introduction = opener_in(&plan, settings.own_name()).map_err(WrongUsage)?;
            self.front_end.save.as_deref().map(check_copy_path).transpose()?;
            let opened = room
                .open_table(&plan, starts_when_full)
                .map_err(|failure| not_joined(&room.address, failure))?;
            let plan = JoinPlan::as_opener(&User::Owner(home.clone()), opened, introduction);
            let launch = Launch::Join(Box::new(plan));
            return self.front_end.play(home, &settings, launch);
        }
        let plan = HostPlan {
            public_url: self.public_url,
            forbids_take_backs: self.no_takebacks,
            code: self.code,
            bind: self.bind,
            port: self.port,
            starts_when_full,
            no_web: self.no_web,
            no_ssh: self.no_ssh,
        };
        let bots = self.players.unwrap_or_default().bots;
        self.front_end.play(home, &settings, Launch::host(home, &setup, plan)?.with_bots(bots)?)
    }
}

/// The one person in the plan, or else a spectator.
fn opener_in(plan: &TablePlan, own_name: Name) -> anyhow::Result<Introduction> {
    let players = plan.players();
    if players.iter().any(|player| player.kind == Kind::Bot) {
        bail!("a bot cannot play in a room; host the table here, without --at");
    }
    let mut people = players.into_iter().filter(|player| player.kind == Kind::Person);
    match (people.next(), people.next()) {
        (Some(person), None) => Ok(Introduction { name: person.name, code: None, watch: false }),
        (None, _) => Ok(Introduction { name: own_name, code: None, watch: true }),
        (Some(_), Some(second)) => bail!(
            "in a room a terminal has one seat; write open for {}, who can then join by the link",
            second.name
        ),
    }
}
