//! A terminal's questions to a room. Each has a connection of its own, and blocks until it is answered.

use tokio::time::timeout;

use super::channel::Greeted;
use super::client::{ask_room, greet};
use super::runtime::block_on;
use crate::net::limits::{FIRST_DIAL_TIME, MAX_LISTED_TABLES};
use crate::net::protocol::room::{FromRoom, RoomNews, ToRoom, Visit};
use crate::net::{Address, Failure, Link, Listing, Site};
use crate::table::{Code, TablePlan};

#[derive(Clone, Debug)]
pub struct RoomClient {
    pub address: Address,
    pub code: Option<Code>,
}

impl RoomClient {
    /// Opens a table for friends. Whoever joins it first takes the person's seat, and is in charge.
    pub fn open_table(&self, plan: &TablePlan, starts_when_full: bool) -> Result<Link, Failure> {
        let plan = Box::new(plan.clone());
        let request = ToRoom::Open { code: self.code_text(), plan, starts_when_full };
        let (FromRoom::Opened(placement, public_url), room) = block_on(self.ask(request))? else {
            return Err(Failure::NotATable);
        };
        let (table, fingerprint) = (Some(placement.key), Some(room.fingerprint));
        Ok(Link {
            address: Address { table, fingerprint, ..self.address.clone() },
            code: None,
            public_url: public_url.and_then(|url| url.parse().ok()),
        })
    }

    pub fn list(&self) -> Result<Listing, Failure> {
        block_on(async {
            let (mut answer, mut room) = self.ask(ToRoom::List { code: self.code_text() }).await?;
            let mut tables = Vec::new();
            loop {
                match answer {
                    FromRoom::Listed(table) if tables.len() < MAX_LISTED_TABLES => {
                        tables.push(table)
                    }
                    FromRoom::Unlisted(count) => {
                        return Ok(Listing { tables, unlisted: count as usize });
                    }
                    _ => return Err(Failure::NotATable),
                }
                let next = timeout(FIRST_DIAL_TIME, room.channel.reader.receive()).await;
                answer = next.ok().and_then(Result::ok).ok_or(Failure::LinkLost)?;
            }
        })
    }

    pub fn visit(&self, visit: Visit) -> Result<RoomNews, Failure> {
        match block_on(self.ask(ToRoom::Visit(Visit { code: self.code_text(), ..visit })))? {
            (FromRoom::News(news), _) => Ok(news),
            _ => Err(Failure::NotATable),
        }
    }

    async fn ask(&self, request: ToRoom) -> Result<(FromRoom, Greeted), Failure> {
        let mut room = greet(&self.address, FIRST_DIAL_TIME).await?;
        if !matches!(room.site, Site::Room(_)) {
            return Err(Failure::NotARoom);
        }
        Ok((ask_room(&mut room.channel, request, FIRST_DIAL_TIME).await?, room))
    }

    fn code_text(&self) -> Option<String> {
        self.code.as_ref().map(Code::to_string)
    }
}
