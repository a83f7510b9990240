//! How much time people are given: none, an allowance for each line, or a clock for the whole game.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

const TIMER_SECONDS: RangeInclusive<u16> = 1..=600;
const CLOCK_SECONDS: RangeInclusive<f64> = 1.0..=180.0 * 60.0;
const MOST_INCREMENT_SECONDS: u16 = 180;

/// As text it is `off`, a timer's seconds, or a clock like `5+3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TimeControl {
    #[default]
    Untimed,
    /// When a line's seconds run out, the table draws it.
    Timer(u16),
    /// Whoever runs out loses.
    Clock(Clock),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub seconds: u16,
    /// The seconds that each turn adds.
    pub increment: u16,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimeError {
    #[error("a timer is 1 to 600 seconds")]
    Timer,
    #[error(
        "write a clock like 5+3: minutes for the game, above 0 and up to 180, then the whole seconds that each turn adds, up to 180"
    )]
    Clock,
}

impl TimeControl {
    /// Those that menus step through.
    pub const CHOICES: [TimeControl; 12] = [
        TimeControl::Untimed,
        TimeControl::Timer(5),
        TimeControl::Timer(10),
        TimeControl::Timer(20),
        TimeControl::Timer(30),
        TimeControl::Timer(60),
        TimeControl::Timer(120),
        TimeControl::clock_of(1, 2),
        TimeControl::clock_of(3, 2),
        TimeControl::clock_of(5, 3),
        TimeControl::clock_of(10, 5),
        TimeControl::clock_of(15, 10),
    ];

    pub const fn clock_of(minutes: u16, increment: u16) -> TimeControl {
        TimeControl::Clock(Clock { seconds: 60 * minutes, increment })
    }

    pub fn parse_timer(seconds: &str) -> Result<TimeControl, TimeError> {
        match seconds.parse() {
            Ok(seconds) if TIMER_SECONDS.contains(&seconds) => Ok(TimeControl::Timer(seconds)),
            _ => Err(TimeError::Timer),
        }
    }

    pub fn parse_clock(text: &str) -> Result<TimeControl, TimeError> {
        text.parse().map(TimeControl::Clock)
    }

    /// The allowance for each line.
    pub fn timer(self) -> Option<Duration> {
        match self {
            TimeControl::Timer(seconds) => Some(Duration::from_secs(seconds.into())),
            _ => None,
        }
    }

    pub fn clock(self) -> Option<Clock> {
        if let TimeControl::Clock(clock) = self { Some(clock) } else { None }
    }
}

impl Clock {
    /// With no more decimals than it needs.
    pub fn minutes(self) -> String {
        let minutes = format!("{:.3}", f64::from(self.seconds) / 60.0);
        minutes.trim_end_matches('0').trim_end_matches('.').to_owned()
    }
}

impl FromStr for Clock {
    type Err = TimeError;

    fn from_str(text: &str) -> Result<Clock, TimeError> {
        let (minutes, increment) = text.split_once('+').ok_or(TimeError::Clock)?;
        let minutes: f64 = minutes.trim().parse().map_err(|_| TimeError::Clock)?;
        let increment: u16 = increment.trim().parse().map_err(|_| TimeError::Clock)?;
        let seconds = (60.0 * minutes).round();
        if !CLOCK_SECONDS.contains(&seconds) || increment > MOST_INCREMENT_SECONDS {
            return Err(TimeError::Clock);
        }
        Ok(Clock { seconds: seconds as u16, increment })
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.minutes(), self.increment)
    }
}

impl FromStr for TimeControl {
    type Err = TimeError;

    fn from_str(text: &str) -> Result<TimeControl, TimeError> {
        match text {
            "off" => Ok(TimeControl::Untimed),
            _ if text.contains('+') => TimeControl::parse_clock(text),
            _ => TimeControl::parse_timer(text),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TimeControl::Untimed => f.write_str("off"),
            TimeControl::Timer(seconds) => seconds.fmt(f),
            TimeControl::Clock(clock) => clock.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_clock_reads_back_as_it_is_written_and_nonsense_is_refused() {
        for seconds in 1..=180 * 60 {
            let clock = TimeControl::Clock(Clock { seconds, increment: seconds % 181 });
            assert_eq!(clock.to_string().parse(), Ok(clock));
        }
        assert_eq!("0.5+0".parse(), Ok(Clock { seconds: 30, increment: 0 }));
        for text in ["5", "0+3", "-1+0", "181+0", "5+181", "5+1.5", "NaN+0", "inf+0", "+", "5+3+1"]
        {
            assert_eq!(text.parse::<Clock>(), Err(TimeError::Clock), "{text}");
        }
    }
}
