//! A room's table while it is in memory: a task on the listener's runtime, around the runner.

use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::timeout_at;

use super::saved_table::outline;
use crate::driver::computer::worker::{ComputerThreads, ComputerWorker};
use crate::driver::runner::{Effect, Input, Runner, Time};
use crate::driver::serving::peers::Peers;
use crate::driver::session::launch::fresh_stamp;
use crate::net::protocol::room::TableOutline;
use crate::net::{Permit, ServerEvent, TableHandle, TableKey, TablePublisher};
use crate::store::{Purpose, SavedTable, Text, Version};
use crate::table::{Chooser, Kind, Record, TableImage};

/// What a running table needs of its room.
pub trait TableOwner: Send + Sync + 'static {
    /// Blocks. Returns whether the table is now on the disk.
    fn save(&self, key: TableKey, table: &SavedTable, counts_in_standings: bool) -> bool;
    fn note(&self, outline: TableOutline);
    /// Whether the table may leave memory, which it may not if someone is on their way to it.
    fn put_to_sleep(&self, key: TableKey) -> bool;
    /// The table has stopped after being closed, and will write no more.
    fn discard(&self, key: TableKey);
}

enum Order {
    Peer(ServerEvent),
    Input(Input),
    /// For good, and everyone is told.
    Close,
    /// With the room. Nobody is told, so that they keep trying until it is back.
    Stop,
}

/// The room's hold on a running table.
pub struct Awake {
    pub handle: TableHandle,
    orders: UnboundedSender<Order>,
    _permit: Permit,
}

impl Awake {
    pub fn allow_chat(&self, is_allowed: bool) {
        let _ = self.orders.send(Order::Input(Input::AllowChat(is_allowed)));
    }

    pub fn close(&self) {
        let _ = self.orders.send(Order::Close);
    }

    pub fn stop(&self) {
        let _ = self.orders.send(Order::Stop);
    }
}

pub struct TableOptions {
    pub pace: Duration,
    pub threads: ComputerThreads,
    pub forbids_chat: bool,
    pub idle_time: Duration,
}

struct RunningTable {
    key: TableKey,
    purpose: Purpose,
    runner: Runner,
    peers: Peers,
    publisher: TablePublisher,
    computer: ComputerWorker,
    owner: Arc<dyn TableOwner>,
    was_over: bool,
}

/// Must be called on the runtime.
pub fn wake(
    key: TableKey,
    saved: SavedTable,
    options: TableOptions,
    owner: Arc<dyn TableOwner>,
    permit: Permit,
) -> Awake {
    let mut image = saved.image.reopened();
    image.state.rules.forbids_chat = options.forbids_chat;
    let was_over = image.state.record.is_over();
    let runner = Runner::new(Time::now(), image, |_| fresh_stamp(), options.pace);
    let (orders, inbox) = mpsc::unbounded_channel();
    let (from_peers, from_computer) = (orders.clone(), orders.clone());
    let (handle, publisher) =
        TableHandle::to(runner.host(), move |event| drop(from_peers.send(Order::Peer(event))));
    let table = RunningTable {
        key,
        purpose: saved.purpose,
        runner,
        peers: Peers::default(),
        publisher,
        computer: ComputerWorker::new(options.threads, move |answers, line| {
            let _ = from_computer.send(Order::Input(Input::ComputerChose(answers, line)));
        }),
        owner,
        was_over,
    };
    tokio::spawn(table.run(inbox, options.idle_time));
    Awake { handle, orders, _permit: permit }
}

impl RunningTable {
    async fn run(mut self, mut inbox: UnboundedReceiver<Order>, idle_time: Duration) {
        self.step(Input::Tick).await;
        let mut idle_at = Instant::now() + idle_time;
        loop {
            let deadline = self.runner.next_deadline().map_or(idle_at, |due| due.min(idle_at));
            match timeout_at(deadline.into(), inbox.recv()).await.ok().flatten() {
                Some(Order::Peer(event)) => {
                    idle_at = Instant::now() + idle_time;
                    let input = self.peers.input_for(event);
                    self.step(input).await;
                }
                Some(Order::Input(input)) => self.step(input).await,
                Some(Order::Close) => {
                    self.step(Input::Close).await;
                    return self.owner.discard(self.key);
                }
                Some(Order::Stop) => return,
                None if Instant::now() >= idle_at => {
                    // A table that cannot be saved would be lost by sleeping.
                    if self.store(self.runner.image()).await && self.owner.put_to_sleep(self.key) {
                        return;
                    }
                    idle_at = Instant::now() + idle_time;
                }
                None => self.step(Input::Tick).await,
            }
        }
    }

    async fn step(&mut self, input: Input) {
        for effect in self.runner.handle(Time::now(), input) {
            match effect {
                Effect::Store(image) => {
                    self.store(*image).await;
                    self.publisher.follow(self.runner.host());
                }
                Effect::Send(peer, message) => self.peers.send(peer, message),
                Effect::Disconnect(peer) => self.peers.close(peer),
                Effect::Show(change) => self.owner.note(outline(self.key, &change.state)),
                Effect::Think(Chooser::Level(level)) => {
                    let state = self.runner.state();
                    self.computer.think(&state.record, state.revision, level);
                }
                Effect::StopThinking => self.computer.stop(),
                // A room's table has no keyboard of its own, and runs nobody's program.
                Effect::ShowChat(_) | Effect::Answer(_) | Effect::Think(Chooser::Bot(_)) => {}
            }
        }
    }

    /// On another thread, so that a slow disk holds up this table alone.
    async fn store(&mut self, image: TableImage) -> bool {
        let record = &image.state.record;
        let has_just_ended = record.is_over() && !self.was_over;
        self.was_over = record.is_over();
        let counts =
            has_just_ended && (self.purpose == Purpose::Paired || is_between_people(record));
        let visited = Text(Timestamp::now());
        let table = SavedTable { version: Version, purpose: self.purpose, visited, image };
        let (key, owner) = (self.key, self.owner.clone());
        tokio::task::spawn_blocking(move || owner.save(key, &table, counts)).await.unwrap_or(false)
    }
}

fn is_between_people(record: &Record) -> bool {
    record.players().iter().filter(|player| player.kind == Kind::Guest).count() >= 2
}
