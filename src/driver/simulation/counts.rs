//! How often each fault and request came up, so that none goes untried.

#[derive(Debug, Default)]
pub struct Counts {
    pub host_kills: u32,
    pub host_stalls: u32,
    pub guest_crashes: u32,
    pub cuts: u32,
    pub resends: u32,
    pub asks_at_deadline: u32,
    pub timer_lines: u32,
    pub take_backs: u32,
    pub resignations: u32,
    pub changes_of_size: u32,
    pub changes_of_charge: u32,
    pub sleeps: u32,
}

impl Counts {
    pub fn rarest(&self) -> u32 {
        [
            self.host_kills,
            self.host_stalls,
            self.guest_crashes,
            self.cuts,
            self.resends,
            self.asks_at_deadline,
            self.timer_lines,
            self.take_backs,
            self.resignations,
            self.changes_of_size,
            self.changes_of_charge,
            self.sleeps,
        ]
        .into_iter()
        .fold(u32::MAX, u32::min)
    }
}
