//! The shell round a room's state: one lock, which is never held for I/O, and carrying out effects.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Instant;

use futures_util::future::BoxFuture;
use tokio::sync::oneshot;

use super::running_table::{Awake, TableOptions, TableOwner, wake};
use super::state::{Effects, RoomState};
use super::update::RoomUpdate;
use super::writer::Batch;
use crate::coach::{Attempt, Learner, Task};
use crate::driver::runner::Time;
use crate::net::limits::AWAKE_TABLES;
use crate::net::protocol::greeting::RoomSummary;
use crate::net::protocol::room::{
    Bulletin, Placement, RoomNews, RoomRefusal, TableOutline, Visit, VisitorId,
};
use crate::net::{Caller, Listing, NewTable, Quota, RoomService, TableHandle, TableKey};
use crate::table::{State, TableImage};

pub struct Service {
    summary: RoomSummary,
    options: TableOptions,
    awake_tables: Quota,
    this: Weak<Service>,
    locked: Mutex<Locked>,
}

struct Locked {
    state: RoomState,
    awake: HashMap<TableKey, Awake>,
    alarms: Vec<Weak<dyn Fn() + Send + Sync>>,
    /// `None` once the room has closed.
    outlets: Option<(Sender<Batch>, Sender<RoomUpdate>)>,
}

impl Locked {
    fn sound_alarms(&self) {
        self.alarms.iter().filter_map(Weak::upgrade).for_each(|alarm| alarm());
    }

    /// Under the lock, so that batches reach the disk in the order that they were made.
    fn carry_out(&mut self, reply: Option<oneshot::Sender<bool>>) {
        let effects = self.state.take_effects();
        if effects.may_be_news() {
            self.sound_alarms();
        }
        let Effects { batch, changes, orders, updates, .. } = effects;
        for (key, order) in orders {
            if let Some(table) = self.awake.get(&key) {
                table.give(order);
            }
            if self.state.outline(key).is_none() {
                self.awake.remove(&key);
            }
        }
        let Some((writer, keeper)) = &self.outlets else { return };
        for update in updates {
            let _ = keeper.send(update);
        }
        if !changes.is_empty() || reply.is_some() {
            let _ = writer.send(Batch { number: batch, changes, reply });
        }
    }
}

impl Service {
    pub fn new(
        state: RoomState,
        summary: RoomSummary,
        options: TableOptions,
        writer: Sender<Batch>,
        keeper: Sender<RoomUpdate>,
    ) -> Arc<Service> {
        let locked = Locked {
            state,
            awake: HashMap::new(),
            alarms: Vec::new(),
            outlets: Some((writer, keeper)),
        };
        Arc::new_cyclic(|this| Service {
            summary,
            options,
            awake_tables: Quota::new(AWAKE_TABLES),
            this: this.clone(),
            locked: Mutex::new(locked),
        })
    }

    pub fn with_state<T>(&self, act: impl FnOnce(&mut RoomState) -> T) -> T {
        let mut locked = self.lock();
        let outcome = act(&mut locked.state);
        locked.carry_out(None);
        outcome
    }

    /// The receiver hears whether all that has changed so far is on the disk.
    pub fn with_state_stored<T>(
        &self,
        act: impl FnOnce(&mut RoomState) -> T,
    ) -> (T, oneshot::Receiver<bool>) {
        let (mut locked, (reply, is_stored)) = (self.lock(), oneshot::channel());
        let outcome = act(&mut locked.state);
        locked.carry_out(Some(reply));
        (outcome, is_stored)
    }

    /// Nobody is told, so that they keep trying until the room is back.
    pub fn stop_tables(&self) {
        self.lock().awake.values().for_each(Awake::stop);
    }

    /// Lets the writer finish.
    pub fn end_writing(&self) {
        self.lock().outlets = None;
    }

    fn lock(&self) -> MutexGuard<'_, Locked> {
        self.locked.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl RoomService for Service {
    fn summary(&self) -> RoomSummary {
        self.summary.clone()
    }

    fn enter(&self, from: IpAddr, key: TableKey) -> Result<TableHandle, RoomRefusal> {
        let mut locked = self.lock();
        if let Some(table) = locked.awake.get(&key) {
            return Ok(table.handle.clone());
        }
        let permit = self.awake_tables.take(from)?;
        let owner = self.this.upgrade().ok_or(RoomRefusal::NoSuchTable)?;
        let image = locked.state.wake(key).ok_or(RoomRefusal::NoSuchTable)?;
        let table = wake(key, image, self.options.clone(), owner, permit);
        let handle = table.handle.clone();
        locked.awake.insert(key, table);
        Ok(handle)
    }

    fn outline(&self, key: TableKey) -> Option<TableOutline> {
        self.lock().state.outline(key)
    }

    fn open(
        &self,
        caller: Caller,
        table: NewTable,
    ) -> BoxFuture<'_, Result<Placement, RoomRefusal>> {
        let (placement, is_stored) =
            self.with_state_stored(|room| room.open(Time::now(), caller, table));
        Box::pin(async move {
            let placement = placement?;
            if is_stored.await == Ok(true) {
                return Ok(placement);
            }
            self.with_state(|room| room.close_table(placement.key));
            Err(RoomRefusal::DiskFailed)
        })
    }

    fn list(&self, caller: Caller) -> Result<Listing, RoomRefusal> {
        self.with_state(|room| room.list(Time::now(), caller))
    }

    fn visit(
        &self,
        from: IpAddr,
        visit: &Visit,
    ) -> Result<(RoomNews, Option<Bulletin>), RoomRefusal> {
        let heard = self.with_state(|room| room.visit(Time::now(), from, visit));
        // That someone is waiting is not stored.
        if visit.is_waiting {
            self.lock().sound_alarms();
        }
        heard
    }

    fn watch(&self, alarm: Weak<dyn Fn() + Send + Sync>) {
        let alarms = &mut self.lock().alarms;
        alarms.retain(|alarm| alarm.strong_count() > 0);
        alarms.push(alarm);
    }

    fn look(&self, visit: &Visit) -> Result<(RoomNews, Option<Bulletin>), RoomRefusal> {
        self.lock().state.look(Instant::now(), visit)
    }

    fn image_of(&self, key: TableKey) -> Option<TableImage> {
        self.lock().state.image_of(key)
    }

    fn learner(&self, caller: Caller) -> Result<Learner, RoomRefusal> {
        self.with_state(|room| room.learner(Time::now(), caller))
    }

    fn count_task(&self, visitor: VisitorId, task: &Task, attempt: Attempt) -> BoxFuture<'_, ()> {
        let ((), is_stored) =
            self.with_state_stored(|room| room.count_task(Time::now(), visitor, task, attempt));
        Box::pin(async { _ = is_stored.await })
    }

    fn note_hint(&self, key: TableKey) {
        self.with_state(|room| room.note_hint(key));
    }
}

impl TableOwner for Service {
    fn store(&self, key: TableKey, image: TableImage) -> oneshot::Receiver<bool> {
        self.with_state_stored(|room| room.store_table(Time::now(), key, image)).1
    }

    fn note_who_is_at(&self, key: TableKey, state: &State) {
        self.lock().state.note_who_is_at(key, state);
    }

    fn put_to_sleep(&self, key: TableKey) -> bool {
        let mut locked = self.lock();
        if locked.awake.get(&key).is_some_and(|table| table.handle.is_shared()) {
            return false;
        }
        locked.awake.remove(&key);
        locked.state.put_to_sleep(Time::now(), key);
        locked.carry_out(None);
        true
    }
}
