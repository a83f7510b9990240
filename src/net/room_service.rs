//! What a listener asks of the room that it serves. The driver provides it.

use std::net::IpAddr;
use std::sync::Weak;

use futures_util::future::BoxFuture;

use super::protocol::greeting::RoomSummary;
use super::protocol::room::{
    Bulletin, Placement, RoomNews, RoomRefusal, TableOutline, Visit, VisitorId,
};
use super::table_key::TableKey;
use super::tcp::TableHandle;
use crate::coach::{Attempt, Learner, Task};
use crate::table::{TableImage, TablePlan};

/// A table that someone wants opened.
#[derive(Clone, Debug)]
pub enum NewTable {
    /// One phone plays for all the people in the plan.
    AtOnePhone(TablePlan),
    /// The person in the plan is the opener, who will be in charge.
    ForFriends { plan: TablePlan, starts_when_full: bool },
}

/// Who is asking. Someone whom the room knows already is not held up by others' wrong codes.
#[derive(Clone, Copy, Debug)]
pub struct Caller<'a> {
    pub from: IpAddr,
    pub code: Option<&'a str>,
    pub visitor: Option<VisitorId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// The games that the room has paired, which anyone in it may watch.
    pub tables: Vec<TableOutline>,
    /// How many others are in use.
    pub unlisted: usize,
}

pub trait RoomService: Send + Sync {
    fn summary(&self) -> RoomSummary;
    /// Wakes the table if need be. It stays awake while the handle is held.
    fn enter(&self, from: IpAddr, key: TableKey) -> Result<TableHandle, RoomRefusal>;
    fn outline(&self, key: TableKey) -> Option<TableOutline>;
    /// It is answered once the table is stored.
    fn open(
        &self,
        caller: Caller,
        table: NewTable,
    ) -> BoxFuture<'_, Result<Placement, RoomRefusal>>;
    fn list(&self, caller: Caller) -> Result<Listing, RoomRefusal>;
    fn visit(
        &self,
        from: IpAddr,
        visit: &Visit,
    ) -> Result<(RoomNews, Option<Bulletin>), RoomRefusal>;
    /// The news again, for a visit that is being held until there is some.
    fn look(&self, visit: &Visit) -> Result<(RoomNews, Option<Bulletin>), RoomRefusal>;
    /// For as long as it lives, `alarm` is called whenever a visit might bring news. It must not block.
    fn watch(&self, alarm: Weak<dyn Fn() + Send + Sync>);
    /// A table as it was last stored. That does not wake it.
    fn image_of(&self, key: TableKey) -> Option<TableImage>;
    fn learner(&self, caller: Caller) -> Result<Learner, RoomRefusal>;
    /// It is answered once that is stored, or the disk has refused it for now.
    fn count_task(&self, visitor: VisitorId, task: &Task, attempt: Attempt) -> BoxFuture<'_, ()>;
    /// The game at that table is then one that had help.
    fn note_hint(&self, key: TableKey);
}
