//! A room's end of a terminal's connection, until that has chosen a table.

use super::channel::Channel;
use super::newcomer::Newcomer;
use super::port::Arrival;
use crate::net::protocol::room::{FromRoom, RoomRefusal, ToRoom};
use crate::net::{Caller, NewTable, RoomService};

/// `None` unless the terminal has entered a table. Any other request has been answered.
pub async fn hear_request(
    channel: &mut Channel,
    room: &dyn RoomService,
    mut arrival: Arrival,
) -> Option<Newcomer> {
    let request = arrival.time_limit.during(async { channel.reader.receive().await.ok() }).await?;
    let answers = match (request, &arrival.permit) {
        (_, &Err(refusal)) => Err(refusal),
        (ToRoom::Enter(key), _) => match Newcomer::at_table(arrival, Some(key)) {
            Ok(newcomer) => {
                channel.writer.send(FromRoom::Entered(newcomer.summary.clone())).await.ok()?;
                return Some(newcomer);
            }
            Err(refusal) => Err(refusal),
        },
        (request, _) => answer(room, &arrival, request).await,
    };
    for answer in answers.unwrap_or_else(|refusal| vec![FromRoom::Refused(refusal)]) {
        channel.writer.send(answer).await.ok()?;
    }
    None
}

async fn answer(
    room: &dyn RoomService,
    arrival: &Arrival,
    request: ToRoom,
) -> Result<Vec<FromRoom>, RoomRefusal> {
    let from = arrival.from;
    match request {
        ToRoom::Open { code, plan, starts_when_full } => {
            let caller = Caller { from, code: code.as_deref(), visitor: None };
            let placement =
                room.open(caller, NewTable::ForFriends { plan: *plan, starts_when_full }).await?;
            Ok(vec![FromRoom::Opened(placement, arrival.port.other_ways_in())])
        }
        ToRoom::List { code } => {
            let listing = room.list(Caller { from, code: code.as_deref(), visitor: None })?;
            let tables = listing.tables.into_iter().map(FromRoom::Listed);
            Ok(tables.chain([FromRoom::Unlisted(listing.unlisted as u32)]).collect())
        }
        ToRoom::Visit(visit) => {
            let (news, bulletin) = room.visit(from, &visit)?;
            let mut answers = Vec::new();
            if let Some(mut bulletin) = bulletin {
                let standings = std::mem::take(&mut bulletin.standings);
                let games = std::mem::take(&mut bulletin.games);
                answers.push(FromRoom::Bulletin(bulletin));
                answers.extend(standings.into_iter().map(FromRoom::Standing));
                answers.extend(games.into_iter().map(FromRoom::Game));
            }
            answers.push(FromRoom::News(news));
            Ok(answers)
        }
        ToRoom::Enter(_) => Err(RoomRefusal::NoSuchTable),
    }
}
