//! Narrows a failure down to the fewest cases, in few runs.

use gregory_grasshopper::judge::Case;

use super::limits::Limits;
use super::process::Ending;
use super::tester::{Tester, Trial};
use crate::cli::source::Failure;

/// A longer run is not thinned out, as that takes a run of the program for each case.
pub const SHORT_RUN: usize = 20;

/// The search for the smallest input that shows a fault. It holds the best so far, since time may run out at any run.
pub struct Narrowing<'a> {
    pub smallest: Trial,
    pub limits: Limits,
    tester: &'a Tester<'a>,
    shows_fault: &'a dyn Fn(&Trial) -> bool,
}

impl<'a> Narrowing<'a> {
    pub fn new(tester: &'a Tester<'a>, failed: Trial, shows_fault: &'a dyn Fn(&Trial) -> bool) -> Self {
        Self { smallest: failed, limits: tester.limits, tester, shows_fault }
    }

    /// Runs the program, and tells whether it was seen to fail.
    pub fn fails(&mut self, cases: &[Case]) -> Result<bool, Failure> {
        if self.tester.is_out_of_time() {
            return Ok(false);
        }
        let trial = self.tester.run_within(cases, self.limits)?;
        let fails = trial.run.ending != Ending::CutShort && (self.shows_fault)(&trial);
        let size = |trial: &Trial| (trial.cases.len(), trial.cases[0].area());
        if fails && size(&trial) <= size(&self.smallest) {
            self.smallest = trial;
        }
        Ok(fails)
    }

    /// Whether the smallest input fails a second time.
    pub fn fails_again(&mut self) -> Result<bool, Failure> {
        self.fails(&self.smallest.cases.clone())
    }

    /// Narrows down cases that fail together, somewhere among them.
    pub fn anywhere_in(&mut self, cases: &[Case]) -> Result<(), Failure> {
        let length = least(cases.len(), |length| self.fails(&cases[..length]))?;
        self.at_last_of(&cases[..length])
    }

    /// Narrows down cases that fail together, at the last of them.
    pub fn at_last_of(&mut self, cases: &[Case]) -> Result<(), Failure> {
        let last = |length: usize| &cases[cases.len() - length..];
        let mut run = last(least(cases.len(), |length| self.fails(last(length)))?).to_vec();
        // Often one earlier case does the harm, and those in between play no part.
        if let [first, _, .., last] = run[..]
            && self.fails(&[first, last])?
        {
            run = vec![first, last];
        }
        if run.len() <= SHORT_RUN {
            for index in (0..run.len()).rev() {
                let without = [&run[..index], &run[index + 1..]].concat();
                if !without.is_empty() && self.fails(&without)? {
                    run = without;
                }
            }
        }
        Ok(())
    }

    /// Finds the first case that fails alone, of cases that grow ever harder and of which the last does.
    pub fn up_the_ladder(&mut self, ladder: &[Case]) -> Result<(), Failure> {
        let mut unsure = ladder.split_last().map_or(ladder, |(_, easier)| easier);
        while !unsure.is_empty() {
            let (easier, rest) = unsure.split_at(unsure.len() / 2);
            unsure = if self.fails(&rest[..1])? { easier } else { &rest[1..] };
        }
        Ok(())
    }

    /// Looks for the first case that fails alone, in groups that double. A group that passes is passed over.
    pub fn first_alone(&mut self, mut cases: &[Case]) -> Result<bool, Failure> {
        let mut size = 1;
        while !cases.is_empty() {
            let (group, rest) = cases.split_at(cases.len().min(size));
            if self.fails(group)? && (group.len() == 1 || self.first_alone(group)?) {
                return Ok(true);
            }
            (cases, size) = (rest, 2 * size);
        }
        Ok(false)
    }
}

/// The least number from 1 to `most` that passes a test, given that `most` does. Small numbers are cheap to
/// test, so this doubles until it has gone past, and then halves the gap.
fn least(most: usize, mut test: impl FnMut(usize) -> Result<bool, Failure>) -> Result<usize, Failure> {
    let (mut too_small, mut enough) = (0, most);
    while too_small + 1 < enough {
        let guess = (2 * too_small + 1).min(too_small.midpoint(enough));
        *(if test(guess)? { &mut enough } else { &mut too_small }) = guess;
    }
    Ok(enough)
}
