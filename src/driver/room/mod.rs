//! A room of tables behind one port, and its keeper's handle on it.
//!
//! `state/` decides everything. A table that someone is at is also a task, on the listener's one
//! thread, and all that changes is committed by the writer's.

mod new_table;
mod running_table;
mod service;
#[cfg(test)]
mod simulation;
mod state;
#[cfg(test)]
mod tests;
mod update;
mod visiting;
mod writer;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use jiff::Timestamp;
#[cfg(test)]
pub(super) use new_table::{Identity, opened};
use rand::SeedableRng;
use rand::rngs::StdRng;
use running_table::TableOptions;
use service::Service;
use state::KeeperRefusal;
use state::RoomState;
pub use state::{Attendance, GameAtTable, KeeperCommand, RoomOverview};
pub use update::RoomUpdate;
pub use visiting::{Heard, RoomVisitor, VISIT_INTERVAL};
use writer::{Batch, write_batches};

use crate::driver::computer::worker::ComputerThreads;
use crate::driver::runner::Time;
use crate::driver::serving::binding::{Binding, IfBusy, ListenError, OpenPort};
use crate::driver::serving::invitation::Invitation;
use crate::driver::serving::listening::Listening;
use crate::driver::session::launch::LaunchError;
use crate::driver::session::options::SessionOptions;
use crate::net::protocol::greeting::RoomSummary;
use crate::net::{Address, DEFAULT_PORT, PublicUrl, ServerOptions, Serving, TableKey};
use crate::store::{FileError, Home, OpenedRoom, RoomDatabase, save_round_records};
use crate::table::Code;

/// A table that nobody has been connected to for this long goes to sleep.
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
    pub no_ssh: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum NotSaved {
    #[error(transparent)]
    Refused(#[from] KeeperRefusal),
    #[error(transparent)]
    File(#[from] FileError),
}

pub struct Room {
    home: Home,
    service: Arc<Service>,
    listening: Listening,
    writer: JoinHandle<Result<(), FileError>>,
    /// Where this machine reaches the room.
    own_address: SocketAddr,
    /// Dropping this ends the sweeps.
    _sweeping: Sender<()>,
}

impl Room {
    /// The updates end when the room is closed.
    pub fn open(
        home: &Home,
        plan: RoomPlan,
        options: SessionOptions,
    ) -> Result<(Room, Receiver<RoomUpdate>), LaunchError> {
        let OpenedRoom { database, contents, unsaved, faults } = RoomDatabase::open(home)?;
        let open = open_port(home, &plan, contents.settings.ports)?;
        let handlers = options.front_ends.handlers_for(&open);
        let OpenPort { listener, binding, key, .. } = open;
        let ((to_writer, batches), (to_keeper, updates)) = (mpsc::channel(), mpsc::channel());
        let _ = to_writer.send(Batch { number: 0, changes: unsaved, reply: None });
        for fault in faults {
            let _ = to_keeper.send(RoomUpdate::Unreadable(fault));
        }

        let RoomPlan { bind, port, code, public_url, .. } = plan;
        let id = rand::random();
        let service = Service::new(
            RoomState::new(contents, code.clone(), StdRng::from_rng(&mut rand::rng())),
            RoomSummary { room: id, is_private: code.is_some() },
            TableOptions {
                pace: options.pace,
                idle_time: IDLE_TIME,
                threads: ComputerThreads::for_a_room(),
            },
            to_writer,
            to_keeper,
        );
        let writer = start_writer(database, batches, &service);
        let ((), is_stored) = service.with_state_stored(|room| {
            room.set_ports(port.unwrap_or(DEFAULT_PORT), binding.port);
            room.remove_abandoned(Timestamp::now());
        });
        // Links are given out only once a restart would find their port. A failure is among the updates.
        let _ = is_stored.blocking_recv();

        let serving =
            ServerOptions { serving: Serving::Room(service.clone()), key, handlers, public_url };
        let listening =
            Listening::start(listener, serving, id, code).map_err(|error| binding.error(error))?;
        let own_ip = bind.filter(|ip| !ip.is_unspecified()).unwrap_or(Ipv4Addr::LOCALHOST.into());
        let room = Room {
            home: home.clone(),
            _sweeping: sweep_regularly(&service),
            service,
            listening,
            writer,
            own_address: (own_ip, binding.port).into(),
        };
        Ok((room, updates))
    }

    pub fn invitation(&self) -> &Invitation {
        &self.listening.invitation
    }

    /// For the keeper, who watches a table as any spectator does.
    pub fn address_of(&self, key: TableKey) -> Address {
        Address { table: Some(key), ..self.own_address.into() }
    }

    pub fn overview(&self) -> RoomOverview {
        self.service.with_state(|room| room.overview(Instant::now()))
    }

    pub fn obey(&self, command: KeeperCommand) -> Result<(), KeeperRefusal> {
        self.service.with_state(|room| room.obey(Time::now(), command))
    }

    /// Returns once the disk has all that has changed so far, or has refused it, and says which.
    pub fn wait_for_the_disk(&self) -> bool {
        let ((), is_stored) = self.service.with_state_stored(|_| ());
        is_stored.blocking_recv() == Ok(true)
    }

    /// Returns how many there were, and their folder.
    pub fn save_records(&self, round: u32) -> Result<(usize, PathBuf), NotSaved> {
        let (tournament, games) = self.service.with_state(|room| room.records_of(round))?;
        Ok((games.len(), save_round_records(&self.home, tournament, round, &games)?))
    }

    /// The tables are kept, and their players go on trying to reach them. An error means that the
    /// disk still refuses the latest changes.
    pub fn close(self) -> Result<(), FileError> {
        self.service.stop_tables();
        self.listening.stop();
        self.service.end_writing();
        self.writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn start_writer(
    database: RoomDatabase,
    batches: Receiver<Batch>,
    service: &Arc<Service>,
) -> JoinHandle<Result<(), FileError>> {
    let service = Arc::downgrade(service);
    let report = move |result: Result<u64, FileError>| {
        let Some(service) = service.upgrade() else { return };
        service.with_state(|room| match result {
            Ok(batch) => room.note_stored(batch),
            Err(error) => room.note_not_stored(error.to_string()),
        });
    };
    std::thread::spawn(move || write_batches(database, &batches, report))
}

/// If any port will do, the one that the players' links have is tried first.
fn open_port(
    home: &Home,
    plan: &RoomPlan,
    last: Option<(u16, u16)>,
) -> Result<OpenPort, ListenError> {
    let at = |port| Binding {
        ip: plan.bind,
        port,
        serves_web: true,
        serves_ssh: !plan.no_ssh,
        public_url: None,
    };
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

fn sweep_regularly(service: &Arc<Service>) -> Sender<()> {
    let ((sweeping, ended), service) = (mpsc::channel(), Arc::downgrade(service));
    std::thread::spawn(move || {
        while ended.recv_timeout(SWEEP_INTERVAL) == Err(RecvTimeoutError::Timeout)
            && let Some(service) = service.upgrade()
        {
            service.with_state(|room| room.remove_abandoned(Timestamp::now()));
        }
    });
    sweeping
}
