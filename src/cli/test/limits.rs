//! What a program may use, and how long the whole test may take.

use std::time::Duration;

/// The limits on one run.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u32,
}

impl Limits {
    /// Judges count 1,024 × 1,024 bytes to the megabyte.
    pub fn bytes(self) -> u64 {
        u64::from(self.megabytes) << 20
    }

    /// Time for a run of all the cases, and as much again to find the cause. A strict limit leaves no less for that.
    pub fn whole_test(self) -> Duration {
        (2 * self.time).max(Duration::from_secs(20))
    }

    /// The limits on one case alone, for a program that takes `start_up` on a tiny one.
    pub fn for_one_case(self, start_up: Duration) -> Self {
        let time = 2 * start_up + (self.time / 10).max(Duration::from_secs(1));
        Self { time: time.min(self.time), ..self }
    }
}
