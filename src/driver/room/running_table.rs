//! A room's table while it is in memory: a task on the listener's runtime, around the usual host.

use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::timeout_at;

use super::saved_table::{outline, restored, saved};
use crate::driver::computer_turn::ComputerTurn;
use crate::driver::computer_worker::ComputerThreads;
use crate::driver::inbox::Message;
use crate::driver::launch::fresh_stamp;
use crate::driver::peers::Peers;
use crate::net::protocol::room::TableOutline;
use crate::net::{Host, HostOutput, Permit, TableHandle, TableKey, TablePublisher, ToPeer};
use crate::store::{Purpose, SavedTable};
use crate::table::{Kind, Phase, Record, Table, Who};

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
    Usual(Message),
    AllowChat(bool),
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
        let _ = self.orders.send(Order::AllowChat(is_allowed));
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
    wakings: u32,
    host: Host,
    peers: Peers,
    publisher: TablePublisher,
    computer: ComputerTurn,
    owner: Arc<dyn TableOwner>,
    was_over: bool,
}

/// Must be called on the runtime.
pub fn wake(
    key: TableKey,
    saved: &SavedTable,
    options: TableOptions,
    owner: Arc<dyn TableOwner>,
    permit: Permit,
) -> Awake {
    let (mut state, config) = restored(saved);
    state.rules.forbids_chat = options.forbids_chat;
    let host = Host::new(Instant::now(), Table::new(state, |_| fresh_stamp()), config);
    let (orders, inbox) = mpsc::unbounded_channel();
    let (from_peers, from_computer) = (orders.clone(), orders.clone());
    let (handle, publisher) = TableHandle::to(&host, move |event| {
        drop(from_peers.send(Order::Usual(Message::Server(event))))
    });
    let table = RunningTable {
        key,
        purpose: saved.purpose,
        wakings: saved.table.restarts.saturating_add(1),
        host,
        peers: Peers::default(),
        publisher,
        computer: ComputerTurn::new(options.pace, options.threads, move |message| {
            drop(from_computer.send(Order::Usual(message)))
        }),
        owner,
        was_over: saved.record.is_over(),
    };
    tokio::spawn(table.run(inbox, options.idle_time));
    Awake { handle, orders, _permit: permit }
}

impl RunningTable {
    async fn run(mut self, mut inbox: UnboundedReceiver<Order>, idle_time: Duration) {
        // Its count of wakings must be on the disk before anyone hears a revision that rests on it.
        self.save().await;
        let mut idle_at = Instant::now() + idle_time;
        loop {
            self.publish().await;
            let deadlines = [self.host.next_deadline(), self.computer.due_at()];
            let deadline = deadlines.into_iter().flatten().fold(idle_at, Instant::min);
            let order = timeout_at(deadline.into(), inbox.recv()).await.ok().flatten();
            let now = Instant::now();
            match order {
                Some(Order::Usual(Message::Server(event))) => {
                    idle_at = now + idle_time;
                    self.peers.pass_on(event, &mut self.host, now);
                }
                Some(Order::Usual(Message::ComputerChose(answers, line))) => {
                    self.computer.accept(answers, line)
                }
                Some(Order::Usual(_)) => {}
                Some(Order::AllowChat(is_allowed)) => self.host.allow_chat(now, is_allowed),
                Some(Order::Close) => {
                    self.host.close();
                    self.publish().await;
                    return self.owner.discard(self.key);
                }
                Some(Order::Stop) => return,
                None if now >= idle_at => {
                    // A table that cannot be saved would be lost by sleeping.
                    if self.save().await && self.owner.put_to_sleep(self.key) {
                        return;
                    }
                    idle_at = now + idle_time;
                }
                None => self.host.tick(now),
            }
            self.computer.draw_if_due(now, &mut self.host);
        }
    }

    /// Saves what has happened, and only then tells anyone of it.
    async fn publish(&mut self) {
        let outputs = self.host.take_outputs();
        // A phone that becomes the keyboard makes no event, but its token must be kept.
        let has_new_keyboard = |output: &HostOutput| {
            matches!(output, HostOutput::Send(_, ToPeer::Welcome(Who::Keyboard, _)))
        };
        let must_save =
            outputs.iter().any(|output| output.needs_saving() || has_new_keyboard(output));
        if must_save {
            self.save().await;
        }
        let mut has_changed = must_save;
        for output in outputs {
            match output {
                HostOutput::Send(peer, message) => self.peers.send(peer, message),
                HostOutput::Close(peer) => self.peers.close(peer),
                HostOutput::Changed(_) => has_changed = true,
                HostOutput::Chat(_) => {}
            }
        }
        if has_changed {
            self.publisher.follow(&self.host);
            self.computer.follow(self.host.state());
            self.owner.note(outline(self.key, self.host.state()));
        }
    }

    /// On another thread, so that a slow disk holds up this table alone.
    async fn save(&mut self) -> bool {
        let state = self.host.state();
        let is_over = state.phase == Phase::Over;
        let has_just_ended = !std::mem::replace(&mut self.was_over, is_over) && is_over;
        let counts =
            has_just_ended && (self.purpose == Purpose::Paired || is_between_people(&state.record));
        let table = saved(self.purpose, state, self.host.config(), self.wakings, Timestamp::now());
        let (key, owner) = (self.key, self.owner.clone());
        tokio::task::spawn_blocking(move || owner.save(key, &table, counts)).await.unwrap_or(false)
    }
}

fn is_between_people(record: &Record) -> bool {
    record.players().iter().filter(|player| player.kind == Kind::Guest).count() >= 2
}
