//! The listener's end of a connection from another `dots`.

use std::time::Instant;

use tokio::net::TcpStream;

use super::channel::Channel;
use super::newcomer::Newcomer;
use super::port::Arrival;
use super::room_greeting;
use crate::net::protocol::wire::{Join, ToHost};

pub async fn serve(stream: TcpStream, mut arrival: Arrival) {
    let port = arrival.port.clone();
    let greeting = Channel::accept(stream, &port.key, port.site());
    let Some(mut channel) = arrival.time_limit.during(greeting).await else { return };
    let newcomer = match port.room() {
        Some(room) => room_greeting::hear_request(&mut channel, room, arrival).await,
        None => Newcomer::at_table(arrival, None).ok(),
    };
    if let Some(mut newcomer) = newcomer {
        let first_message = async { channel.reader.receive().await.ok() };
        let Some(ToHost::Join(join)) = newcomer.time_limit.during(first_message).await else {
            return;
        };
        relay(&mut channel, newcomer, join).await;
    }
    channel.close().await;
}

/// Carries messages both ways until either side is done.
async fn relay(Channel { reader, writer }: &mut Channel, newcomer: Newcomer, join: Join) {
    let (peer, mut from_table) = newcomer.join(join);
    let read = async {
        while let Ok(message) = reader.receive().await {
            peer.pass_on(message).await;
        }
    };
    let write = async {
        while let Some(message) = from_table.recv().await {
            if writer.send(message.for_a_terminal(Instant::now())).await.is_err() {
                break;
            }
        }
    };
    tokio::select! {
        () = read => {}
        () = write => {}
    }
}
