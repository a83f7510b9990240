//! How long one player in a match took over its lines.

use std::fmt;
use std::time::Duration;

/// For the pipes and the scheduler, which a player cannot help.
const ALLOWANCE: Duration = Duration::from_millis(50);

#[derive(Clone, Debug, Default)]
pub struct TimeUsed {
    lines: u64,
    total: Duration,
    longest: Duration,
    /// Lines that took more than `--movetime` and the allowance.
    late: u64,
}

impl TimeUsed {
    pub const HEADING: &str = "   Lines    Mean ms  Longest ms     Late";

    pub fn add(&mut self, time: Duration, movetime: Option<Duration>) {
        self.lines += 1;
        self.total += time;
        self.longest = self.longest.max(time);
        if movetime.is_some_and(|movetime| time > movetime + ALLOWANCE) {
            self.late += 1;
        }
    }

    /// `None` if it has drawn no line.
    fn mean_milliseconds(&self) -> Option<f64> {
        (self.lines > 0).then(|| milliseconds(self.total) / self.lines as f64)
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::json!({
            "lines": self.lines,
            "total_ms": milliseconds(self.total),
            "mean_ms": self.mean_milliseconds(),
            "longest_ms": milliseconds(self.longest),
            "late": self.late,
        })
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

impl fmt::Display for TimeUsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mean, longest) = (self.mean_milliseconds().unwrap_or(0.0), milliseconds(self.longest));
        write!(f, "{:>8} {mean:>10.1} {longest:>11.1} {:>8}", self.lines, self.late)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_late_only_past_a_movetime_and_its_allowance() {
        let mut used = TimeUsed::default();
        for (time, movetime) in [(60, Some(10)), (500, Some(10)), (340, None)] {
            used.add(Duration::from_millis(time), movetime.map(Duration::from_millis));
        }
        assert_eq!(used.to_string(), "       3      300.0       500.0        1");
    }
}
