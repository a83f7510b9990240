//! A terminal's questions to a room. Each has a connection of its own, and blocks until it is answered.

use tokio::time::timeout;

use super::channel::Greeted;
use super::client::{ask_room, greet};
use super::runtime::block_on;
use crate::net::limits::{FIRST_DIAL_TIME, MAX_BULLETIN_ROWS, MAX_LISTED_TABLES};
use crate::net::protocol::room::{Bulletin, FromRoom, OtherWaysIn, RoomNews, ToRoom, Visit};
use crate::net::{Address, Failure, Fingerprint, Listing, Site};
use crate::table::{Code, TablePlan};

#[derive(Clone, Debug)]
pub struct RoomClient {
    pub address: Address,
    pub code: Option<Code>,
}

impl RoomClient {
    /// Opens a table for friends. Whoever joins it first takes the person's seat, and is in charge.
    pub fn open_table(
        &self,
        plan: &TablePlan,
        starts_when_full: bool,
    ) -> Result<(Address, OtherWaysIn), Failure> {
        let plan = Box::new(plan.clone());
        let request = ToRoom::Open { code: self.code_text(), plan, starts_when_full };
        let (FromRoom::Opened(placement, ways_in), room) = block_on(self.ask(request))? else {
            return Err(Failure::NotATable);
        };
        let (table, fingerprint) = (Some(placement.key), Some(room.fingerprint));
        Ok((Address { table, fingerprint, ..self.address.clone() }, ways_in))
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
                answer = next_answer(&mut room).await?;
            }
        })
    }

    /// A visitor's secret is for one room, so the visit is made up once that has shown its key.
    pub fn visit(
        &self,
        visit_for: impl FnOnce(Fingerprint) -> Visit,
    ) -> Result<(RoomNews, Option<Bulletin>), Failure> {
        block_on(async {
            let mut room = self.greet().await?;
            let visit = Visit { code: self.code_text(), ..visit_for(room.fingerprint) };
            let mut answer =
                ask_room(&mut room.channel, ToRoom::Visit(visit), FIRST_DIAL_TIME).await?;
            let mut bulletin: Option<Bulletin> = None;
            for _ in 0..MAX_BULLETIN_ROWS {
                match (answer, &mut bulletin) {
                    (FromRoom::News(news), _) => return Ok((news, bulletin)),
                    (FromRoom::Bulletin(head), None) => bulletin = Some(head),
                    (FromRoom::Standing(row), Some(bulletin)) => bulletin.standings.push(row),
                    (FromRoom::Game(game), Some(bulletin)) => bulletin.games.push(game),
                    _ => break,
                }
                answer = next_answer(&mut room).await?;
            }
            Err(Failure::NotATable)
        })
    }

    async fn greet(&self) -> Result<Greeted, Failure> {
        let room = greet(&self.address, FIRST_DIAL_TIME).await?;
        if matches!(room.site, Site::Room(_)) { Ok(room) } else { Err(Failure::NotARoom) }
    }

    async fn ask(&self, request: ToRoom) -> Result<(FromRoom, Greeted), Failure> {
        let mut room = self.greet().await?;
        Ok((ask_room(&mut room.channel, request, FIRST_DIAL_TIME).await?, room))
    }

    fn code_text(&self) -> Option<String> {
        self.code.as_ref().map(Code::to_string)
    }
}

async fn next_answer(room: &mut Greeted) -> Result<FromRoom, Failure> {
    let next = timeout(FIRST_DIAL_TIME, room.channel.reader.receive()).await;
    next.ok().and_then(Result::ok).ok_or(Failure::LinkLost)
}
