//! A room of tables behind one port, and its keeper's handle on it.
//!
//! Each table is a file. One that someone is at is also a task, on the listener's one thread.

mod directory;
mod running_table;
pub(super) mod saved_table;
mod standings;
mod state;
mod visitors;

#[cfg(test)]
mod tests;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

pub use state::RoomUpdate;
use state::{RoomConfig, RoomState};

use crate::driver::serving::binding::{Binding, IfBusy, ListenError, OpenPort};
use crate::driver::serving::invitation::Invitation;
use crate::driver::serving::listening::Listening;
use crate::driver::session::launch::LaunchError;
use crate::driver::session::options::SessionOptions;
use crate::engine::Grid;
use crate::net::protocol::greeting::RoomSummary;
use crate::net::protocol::room::{RoomRefusal, TableOutline};
use crate::net::{Address, DEFAULT_PORT, PublicUrl, ServerOptions, Serving, TableKey};
use crate::store::{Home, RoomFolder, Standing};
use crate::table::{Code, Name};

/// A table that nobody has been connected to for this long leaves memory.
const IDLE_TIME: Duration = Duration::from_secs(30);
/// How often abandoned tables are looked for.
const SWEEP_INTERVAL: Duration = Duration::from_secs(3600);

#[derive(Clone, Debug, Default)]
pub struct RoomPlan {
    pub bind: Option<IpAddr>,
    /// `None` for the default, or the next free one after it.
    pub port: Option<u16>,
    pub code: Option<Code>,
    pub public_url: Option<PublicUrl>,
}

/// The room as its keeper sees it.
#[derive(Clone, Debug, Default)]
pub struct RoomOverview {
    /// Each with whether it is awake. Those that are come first.
    pub tables: Vec<(TableOutline, bool)>,
    /// Those whom a round would pair.
    pub free_to_play: Vec<Name>,
    pub standings: Vec<Standing>,
    pub forbids_chat: bool,
}

pub struct Room {
    pub updates: Receiver<RoomUpdate>,
    state: Arc<RoomState>,
    listening: Listening,
    /// Where this machine reaches the room.
    own_address: SocketAddr,
    /// Dropping this ends the sweeps.
    _sweeping: Sender<()>,
}

impl Room {
    pub fn open(home: &Home, plan: RoomPlan, options: SessionOptions) -> Result<Room, LaunchError> {
        let folder = RoomFolder::open(home)?;
        let mut file = folder.read_room()?;
        let OpenPort { listener, binding, key, .. } = open_port(home, &plan, file.ports)?;
        file.ports = Some((plan.port.unwrap_or(DEFAULT_PORT), binding.port));
        folder.write_room(&file)?;

        let RoomPlan { bind, code, public_url, .. } = plan;
        let id = rand::random();
        let summary = RoomSummary { room: id, is_private: code.is_some() };
        let (sender, updates) = mpsc::channel();
        let config = RoomConfig {
            summary,
            code: code.clone(),
            pace: options.pace,
            idle_time: IDLE_TIME,
            updates: sender,
        };
        let state = RoomState::restore(folder, file, config)?;
        state.remove_abandoned();

        let serving = ServerOptions {
            serving: Serving::Room(state.clone()),
            key,
            serve_browser: Some(options.serve_browser),
            public_url,
        };
        let listening =
            Listening::start(listener, serving, id, code).map_err(|error| binding.error(error))?;
        let own_ip = bind.filter(|ip| !ip.is_unspecified()).unwrap_or(Ipv4Addr::LOCALHOST.into());
        Ok(Room {
            updates,
            _sweeping: sweep_regularly(&state),
            state,
            listening,
            own_address: (own_ip, binding.port).into(),
        })
    }

    pub fn invitation(&self) -> &Invitation {
        &self.listening.invitation
    }

    /// For the keeper, who watches a table as any spectator does.
    pub fn address_of(&self, key: TableKey) -> Address {
        Address { table: Some(key), ..self.own_address.into() }
    }

    pub fn overview(&self) -> RoomOverview {
        let file = self.state.file();
        let free_to_play = self.state.visitors().free_names(Instant::now());
        let directory = self.state.directory();
        let tables = directory
            .in_order()
            .into_iter()
            .map(|entry| (entry.outline.clone(), entry.awake.is_some()));
        RoomOverview {
            tables: tables.collect(),
            free_to_play,
            standings: file.standings,
            forbids_chat: file.forbids_chat,
        }
    }

    /// Returns how many tables that made.
    pub fn pair_everyone(&self, grid: Grid) -> Result<usize, RoomRefusal> {
        self.state.pair_everyone(grid)
    }

    pub fn close_table(&self, key: TableKey) {
        self.state.close_table(key);
    }

    pub fn allow_chat(&self, is_allowed: bool) {
        self.state.change_file(|file| file.forbids_chat = !is_allowed);
        for table in self.state.directory().awake() {
            table.allow_chat(is_allowed);
        }
    }

    pub fn clear_standings(&self) {
        self.state.change_file(|file| file.standings.clear());
    }

    /// The tables stay on the disk, and their players go on trying to reach them.
    pub fn close(self) {
        for table in self.state.directory().awake() {
            table.stop();
        }
        self.listening.stop();
    }
}

/// If any port will do, the one that the players' links have is tried first.
fn open_port(
    home: &Home,
    plan: &RoomPlan,
    last: Option<(u16, u16)>,
) -> Result<OpenPort, ListenError> {
    let at = |port| Binding { ip: plan.bind, port, serves_web: true, public_url: None };
    let asked = plan.port.unwrap_or(DEFAULT_PORT);
    if let Some((asked_before, had)) = last
        && asked_before == asked
        && matches!(plan.port, None | Some(0))
        && let Ok(port) = at(had).open(home, IfBusy::Fail)
    {
        return Ok(port);
    }
    at(asked).open(home, if plan.port.is_some() { IfBusy::Fail } else { IfBusy::TakeNextPort })
}

fn sweep_regularly(state: &Arc<RoomState>) -> Sender<()> {
    let ((sweeping, ended), state) = (mpsc::channel(), Arc::downgrade(state));
    std::thread::spawn(move || {
        while ended.recv_timeout(SWEEP_INTERVAL) == Err(RecvTimeoutError::Timeout)
            && let Some(state) = state.upgrade()
        {
            state.remove_abandoned();
        }
    });
    sweeping
}
