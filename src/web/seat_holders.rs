//! Which browser each seat was last carried to. The host gives a seat to its token's newest
//! connection, so without this a browser that slept through a move would take the seat back on waking.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::messages::JoinRequest;
use crate::net::protocol::wire::Token;

/// A number that a browser makes up for itself.
pub type Holder = u128;

#[derive(Clone, Default)]
pub struct SeatHolders(Arc<Mutex<HashMap<Token, Option<Holder>>>>);

impl SeatHolders {
    /// Whether the request may go on to the host. Only tokens that hold seats are remembered.
    pub fn admit(&self, request: &JoinRequest, seat_tokens: &[Option<Token>]) -> bool {
        let (token, holder) = (request.token.0, request.holder.map(|holder| holder.0));
        if request.watch || !seat_tokens.contains(&Some(token)) {
            return true;
        }
        let mut holders = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        holders.retain(|&token, _| seat_tokens.contains(&Some(token)));
        if request.takes_over {
            holders.insert(token, holder);
        }
        holders.get(&token).is_none_or(|&last| last == holder)
    }
}
