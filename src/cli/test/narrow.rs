//! Narrows a failure down to the fewest cases, in few runs. `fails` runs the program on some cases.

use gregory_grasshopper::judge::Case;

use crate::cli::source::Failure;

pub type Fails<'a> = &'a mut dyn FnMut(&[Case]) -> Result<bool, Failure>;

/// A longer run is not thinned out, as that takes a run of the program for each case.
pub const SHORT_RUN: usize = 20;

/// The least number from 1 to `most` that passes a test, given that `most` does. Small numbers are cheap to
/// test, so this doubles until it has gone past, and then halves the gap.
pub fn least(most: usize, mut test: impl FnMut(usize) -> Result<bool, Failure>) -> Result<usize, Failure> {
    let (mut too_small, mut enough) = (0, most);
    while too_small + 1 < enough {
        let guess = (2 * too_small + 1).min(too_small.midpoint(enough));
        *(if test(guess)? { &mut enough } else { &mut too_small }) = guess;
    }
    Ok(enough)
}

/// The shortest run that still fails, of cases that fail together at the last of them.
pub fn shortest_run(cases: &[Case], fails: Fails) -> Result<Vec<Case>, Failure> {
    let last = |length: usize| &cases[cases.len() - length..];
    let mut run = last(least(cases.len(), |length| fails(last(length)))?).to_vec();
    // Often one earlier case does the harm, and those in between play no part.
    if let [first, _, .., last] = run[..]
        && fails(&[first, last])?
    {
        run = vec![first, last];
    }
    if run.len() <= SHORT_RUN {
        for index in (0..run.len()).rev() {
            let without = [&run[..index], &run[index + 1..]].concat();
            if !without.is_empty() && fails(&without)? {
                run = without;
            }
        }
    }
    Ok(run)
}

/// The first case that fails alone. A group that passes together is passed over.
pub fn first_alone(cases: &[Case], fails: Fails) -> Result<Option<Case>, Failure> {
    if !fails(cases)? {
        return Ok(None);
    }
    if let [case] = cases {
        return Ok(Some(*case));
    }
    let (front, back) = cases.split_at(cases.len() / 2);
    match first_alone(front, fails)? {
        None => first_alone(back, fails),
        found => Ok(found),
    }
}
