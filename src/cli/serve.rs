//! `dots serve`.

use std::net::IpAddr;

use anyhow::{bail, ensure};
use clap::Args;

use super::front_end::{FRONT_ENDS, full_screen, has_terminal};
use crate::driver::{Room, RoomPlan, SessionOptions};
use crate::net::PublicUrl;
use crate::plain;
use crate::present::{clause, keeper};
use crate::store::{Home, Settings};
use crate::table::Code;
use crate::tui::Destination;

#[derive(Args)]
#[allow(rustdoc::bare_urls, reason = "these comments are the help text")]
pub struct Serve {
    /// 0 for any free port [default: 4747, or the next free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Listen at this address only [default: all of this machine's]
    #[arg(long, value_name = "IP")]
    bind: Option<IpAddr>,
    /// Make the room private: this word is needed to open or list tables, or to be paired
    #[arg(long, value_name = "WORD")]
    code: Option<Code>,
    /// Where browsers reach the room through a proxy or a tunnel, like https://dots.example.org
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Let nobody play by ssh
    #[arg(long)]
    no_ssh: bool,
    /// Run with no screen, as on a server, and read the keeper's commands from any input
    #[arg(long)]
    plain: bool,
}

impl Serve {
    pub fn run(self, home: &Home) -> anyhow::Result<()> {
        let Serve { port, bind, code, public_url, no_ssh, plain } = self;
        let plan = RoomPlan { bind, port, code, public_url, no_ssh };
        if !plain && !has_terminal() {
            bail!("there is no terminal to draw on; add --plain to run the room without one");
        }
        let settings = Settings::load(home).map(|loaded| loaded.value).unwrap_or_default();
        let (room, updates) = Room::open(
            home,
            plan,
            SessionOptions { pace: settings.pace.per_line(), front_ends: FRONT_ENDS },
        )?;
        if plain {
            let closed = plain::serve(room, updates)?;
            ensure!(closed.is_ok(), clause(keeper::room_closed(&closed)));
            return Ok(());
        }
        full_screen(home, Destination::Room(Box::new(room), updates))
    }
}
