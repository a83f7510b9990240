//! A terminal's questions to a room. Each has a connection of its own, and blocks until it is answered.

use tokio::net::TcpStream;
use tokio::time::timeout;

use super::client::{ask_room, greet};
use super::runtime::block_on;
use super::stream::read_frame;
use crate::net::limits::{FIRST_DIAL_TIME, MAX_LISTED_TABLES};
use crate::net::protocol::room::{FromRoom, RoomNews, RoomSummary, ToRoom, Visit};
use crate::net::protocol::wire::WirePlan;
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
        let request =
            ToRoom::Open { code: self.code_text(), plan: WirePlan::of(plan), starts_when_full };
        let (room, FromRoom::Opened(placement), _) = block_on(self.ask(request))? else {
            return Err(Failure::NotATable);
        };
        Ok(Link {
            address: Address { table: Some(placement.key), ..self.address.clone() },
            code: None,
            public_url: room.public_url.and_then(|url| url.parse().ok()),
        })
    }

    pub fn list(&self) -> Result<Listing, Failure> {
        block_on(async {
            let (_, mut answer, mut stream) =
                self.ask(ToRoom::List { code: self.code_text() }).await?;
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
                let next = timeout(FIRST_DIAL_TIME, read_frame(&mut stream)).await;
                answer = next.ok().flatten().ok_or(Failure::LinkLost)?;
            }
        })
    }

    pub fn visit(&self, visit: Visit) -> Result<RoomNews, Failure> {
        match block_on(self.ask(ToRoom::Visit(Visit { code: self.code_text(), ..visit })))? {
            (_, FromRoom::News(news), _) => Ok(news),
            _ => Err(Failure::NotATable),
        }
    }

    async fn ask(&self, request: ToRoom) -> Result<(RoomSummary, FromRoom, TcpStream), Failure> {
        let (Site::Room(room), mut stream) = greet(&self.address, FIRST_DIAL_TIME).await? else {
            return Err(Failure::NotARoom);
        };
        Ok((room, ask_room(&mut stream, &request, FIRST_DIAL_TIME).await?, stream))
    }

    fn code_text(&self) -> Option<String> {
        self.code.as_ref().map(Code::to_string)
    }
}
