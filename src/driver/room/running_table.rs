//! A room's table while it is awake: a task on the listener's runtime, around the runner.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::sync::oneshot;
use tokio::time::timeout_at;

use super::state::TableOrder;
use crate::driver::computer::worker::{ComputerThreads, ComputerWorker};
use crate::driver::runner::{Effect, Input, Runner, Time};
use crate::driver::serving::peers::Peers;
use crate::driver::session::launch::fresh_stamp;
use crate::net::{Permit, ServerEvent, TableHandle, TableKey, TablePublisher};
use crate::table::{Chooser, State, TableImage};

/// What a running table needs of its room.
pub trait TableOwner: Send + Sync + 'static {
    /// The receiver hears once the disk has it, or has refused it for now.
    fn store(&self, key: TableKey, image: TableImage) -> oneshot::Receiver<bool>;
    fn note_who_is_at(&self, key: TableKey, state: &State);
    /// Whether the table may go to sleep, which it may not if someone is on their way to it.
    fn put_to_sleep(&self, key: TableKey) -> bool;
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
    pub fn give(&self, order: TableOrder) {
        let _ = self.orders.send(match order {
            TableOrder::Heed(notice) => Order::Input(Input::FromRoom(notice)),
            TableOrder::Close => Order::Close,
        });
    }

    pub fn stop(&self) {
        let _ = self.orders.send(Order::Stop);
    }
}

#[derive(Clone)]
pub struct TableOptions {
    pub pace: Duration,
    pub threads: ComputerThreads,
    pub idle_time: Duration,
}

struct RunningTable {
    key: TableKey,
    runner: Runner,
    peers: Peers,
    publisher: TablePublisher,
    computer: ComputerWorker,
    owner: Arc<dyn TableOwner>,
}

/// Must be called on the runtime.
pub fn wake(
    key: TableKey,
    image: TableImage,
    options: TableOptions,
    owner: Arc<dyn TableOwner>,
    permit: Permit,
) -> Awake {
    let runner = Runner::new(Time::now(), image, |_| fresh_stamp(), options.pace);
    let (orders, inbox) = mpsc::unbounded_channel();
    let (from_peers, from_computer) = (orders.clone(), orders.clone());
    let (handle, publisher) =
        TableHandle::to(runner.host(), move |event| drop(from_peers.send(Order::Peer(event))));
    let table = RunningTable {
        key,
        runner,
        peers: Peers::default(),
        publisher,
        computer: ComputerWorker::new(options.threads, move |answers, line| {
            let _ = from_computer.send(Order::Input(Input::ComputerChose(answers, line)));
        }),
        owner,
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
                Some(Order::Close) => return self.step(Input::Close).await,
                Some(Order::Stop) => return self.step(Input::Stop).await,
                None if Instant::now() >= idle_at => {
                    if !self.is_clock_running() && self.owner.put_to_sleep(self.key) {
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
                    // A slow disk holds up this table alone. If it fails, the room says so and tries again.
                    let _ = self.owner.store(self.key, *image).await;
                    self.publisher.follow(self.runner.host());
                }
                Effect::Send(peer, message) => self.peers.send(peer, message),
                Effect::Disconnect(peer) => self.peers.close(peer),
                Effect::Show(change) => self.owner.note_who_is_at(self.key, &change.state),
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

    /// A clock runs out whether or not anyone is there to see it, so that a round ends on time.
    fn is_clock_running(&self) -> bool {
        let state = self.runner.state();
        state.rules.time.clock().is_some() && state.deadline.is_some()
    }
}
