//! `dots join`.

use std::io::{self, Write};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::Args;

use super::errors::{NotJoined, not_joined};
use super::front_end::{FrontEnd, full_screen, has_terminal};
use crate::driver::{JoinPlan, Launch, RoomVisitor, User};
use crate::net::{Address, Failure, Introduction, Link, Listing, RoomClient, TableFinder};
use crate::plain;
use crate::present::Catalogue;
use crate::store::{Home, check_copy_path};
use crate::table::{Code, Name};
use crate::tui::{Destination, JoinChoices};

const LISTING_TIME: Duration = Duration::from_secs(2);

#[derive(Args)]
pub struct Join {
    /// The address or link of a table or a room, like 192.168.1.20:4747 [default: list the tables nearby]
    address: Option<Link>,
    /// What the others will call you [default: the name that you gave the first time]
    #[arg(long)]
    name: Option<Name>,
    /// Watch, and take no seat
    #[arg(long)]
    watch: bool,
    /// In a room, wait to be paired in its next round. With --plain, play that game and exit
    #[arg(long, requires = "address", conflicts_with = "watch")]
    wait: bool,
    /// The word for a private table or room
    #[arg(long, value_name = "WORD")]
    code: Option<Code>,
    #[command(flatten)]
    front_end: FrontEnd,
}

impl Join {
    pub fn run(self, home: &Home) -> anyhow::Result<()> {
        let Join { address, name, watch, wait, code, front_end } = self;
        let (address, in_link) = address.map(|link| (link.address, link.code)).unzip();
        let code = code.or(in_link.flatten());
        if address.is_none() && (front_end.plain || !has_terminal()) {
            return list_nearby();
        }
        let room = address.clone().map(|address| RoomClient { address, code: code.clone() });
        if !front_end.plain
            && !wait
            && !has_terminal()
            && let Some(room) = room.as_ref().filter(|room| room.address.table.is_none())
        {
            match room.list() {
                Ok(listing) => return print_listing(room, &listing),
                Err(failure @ Failure::Room(_)) => {
                    return Err(not_joined(&room.address, failure).into());
                }
                Err(_) => {}
            }
        }
        let mut settings = front_end.prepare(home)?;
        if let Some(name) = name.as_ref().filter(|_| settings.guest_name().is_none()) {
            // A disk that refuses is reported when the game is saved.
            let _ = settings.change(home, |settings| settings.remember_guest_name(name));
        }
        let user = User::Owner(home.clone());
        match address {
            Some(address) if wait => {
                front_end.save.as_deref().map(check_copy_path).transpose()?;
                let room = RoomClient { address: Address { table: None, ..address }, code };
                let (address, name) =
                    (room.address.clone(), name.unwrap_or_else(|| settings.own_name()));
                if !front_end.plain {
                    return full_screen(home, Destination::VisitRoom(room, name));
                }
                let seat = plain::wait_for_a_round(
                    RoomVisitor::new(&user, room, &name),
                    &plain::Standard,
                )?;
                let seat = seat.map_err(|failure| not_joined(&address, failure))?;
                front_end.play(home, &settings, Launch::Join(Box::new(seat)))
            }
            Some(address) if front_end.plain => {
                let any_name = name.is_none();
                let introduction =
                    Introduction { name: name.unwrap_or_else(|| settings.own_name()), code, watch };
                let plan = JoinPlan { any_name, ..JoinPlan::new(&user, address, introduction) };
                let played = front_end.play(home, &settings, Launch::Join(Box::new(plan)));
                let is_a_room = |error: &anyhow::Error| {
                    error
                        .downcast_ref()
                        .is_some_and(|error: &NotJoined| error.failure == Failure::IsARoom)
                };
                match (played, room) {
                    (Err(error), Some(room)) if is_a_room(&error) => print_listing(
                        &room,
                        &room.list().map_err(|failure| not_joined(&room.address, failure))?,
                    ),
                    (played, _) => played,
                }
            }
            address => {
                front_end.save.as_deref().map(check_copy_path).transpose()?;
                full_screen(
                    home,
                    Destination::Join(JoinChoices {
                        address,
                        name,
                        code,
                        watch,
                        copy: front_end.save,
                        invitation: None,
                        token: None,
                        is_from_room: false,
                    }),
                )
            }
        }
    }
}

fn list_nearby() -> anyhow::Result<()> {
    let (sender, lists) = mpsc::channel();
    let _finder = TableFinder::start(move |tables| drop(sender.send(tables))).context(
        "discovery is off, so give the address that the host's screen shows: dots join ADDRESS",
    )?;
    let end = Instant::now() + LISTING_TIME;
    let wait = || lists.recv_timeout(end.checked_duration_since(Instant::now())?).ok();
    let tables = std::iter::from_fn(wait).last().unwrap_or_default();
    let mut out = io::stdout().lock();
    if tables.is_empty() {
        writeln!(
            out,
            "No tables were found nearby. Ask the host for the address, and run: dots join ADDRESS"
        )?;
    }
    for table in tables {
        writeln!(out, "{}  {}", table.address, Catalogue::english().nearby_table(&table.summary))?;
    }
    Ok(())
}

fn print_listing(room: &RoomClient, Listing { tables, unlisted }: &Listing) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    for table in tables {
        let address = Address { table: Some(table.key), ..room.address.clone() };
        writeln!(out, "http://{address}  {}", Catalogue::english().outline(table))?;
    }
    writeln!(
        out,
        "This is a room. Tables to watch: {}. Private tables, which need their links: {unlisted}.",
        tables.len()
    )?;
    Ok(writeln!(out, "Open your own with: dots host --at {}", room.address)?)
}
