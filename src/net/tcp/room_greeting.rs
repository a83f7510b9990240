//! A room's end of a terminal's connection, until that has chosen a table.

use std::net::IpAddr;

use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::newcomer::Newcomer;
use super::port::Arrival;
use super::stream::{read_frame, send_last};
use crate::net::protocol::codec::{ROOM_VERSION, frame, preamble_of};
use crate::net::protocol::room::{FromRoom, RoomRefusal, ToRoom};
use crate::net::{Caller, NewTable, RoomService};

/// `None` unless the terminal has entered a table. Any other request has been answered.
pub async fn greet(stream: &mut TcpStream, mut arrival: Arrival) -> Option<Newcomer> {
    let port = arrival.port.clone();
    let room = port.room()?;
    let hear_request = async {
        stream
            .write_all(&[preamble_of(ROOM_VERSION), frame(&room.summary())].concat())
            .await
            .ok()?;
        read_frame(stream).await
    };
    let answers = match (arrival.time_limit.during(hear_request).await?, &arrival.permit) {
        (_, &Err(refusal)) => Err(refusal),
        (ToRoom::Enter(key), _) => match Newcomer::at_table(arrival, Some(key)) {
            Ok(mut newcomer) => {
                let entered = frame(&FromRoom::Entered(newcomer.summary.clone()));
                newcomer.time_limit.during(async { stream.write_all(&entered).await.ok() }).await?;
                return Some(newcomer);
            }
            Err(refusal) => Err(refusal),
        },
        (request, _) => answer(room, arrival.from, request),
    };
    let answers = answers.unwrap_or_else(|refusal| vec![FromRoom::Refused(refusal)]);
    send_last(stream, &answers.iter().flat_map(frame).collect::<Vec<u8>>()).await;
    None
}

fn answer(
    room: &dyn RoomService,
    from: IpAddr,
    request: ToRoom,
) -> Result<Vec<FromRoom>, RoomRefusal> {
    match request {
        ToRoom::Open { code, plan, starts_when_full } => {
            let plan = plan.meaning().ok_or(RoomRefusal::BadPlan)?;
            let caller = Caller { from, code: code.as_deref(), visitor: None };
            Ok(vec![FromRoom::Opened(
                room.open(caller, NewTable::ForFriends { plan, starts_when_full })?,
            )])
        }
        ToRoom::List { code } => {
            let listing = room.list(Caller { from, code: code.as_deref(), visitor: None })?;
            let tables = listing.tables.into_iter().map(FromRoom::Listed);
            Ok(tables.chain([FromRoom::Unlisted(listing.unlisted as u32)]).collect())
        }
        ToRoom::Visit(visit) => Ok(vec![FromRoom::News(room.visit(from, &visit)?)]),
        ToRoom::Enter(_) => Err(RoomRefusal::NoSuchTable),
    }
}
