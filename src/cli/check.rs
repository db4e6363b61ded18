//! `gregory compare INPUT OUTPUT`: checks someone's output.

use std::io::Read;
use std::path::Path;

use gregory_grasshopper::judge::compare;

use super::report::{Outcome, Reporter};
use super::source::{Failure, is_standard_input, open, read_cases};

/// A program stuck in a loop prints without end. No honest output needs this much, a case or in all.
const BYTES_A_CASE: usize = 100;
const BYTES_BESIDES: usize = 50_000_000;

/// All the cases are held in memory.
const MOST_CASES: usize = 5_000_000;

pub fn check(reporter: Reporter, input: &Path, output: &Path) -> Result<Outcome, Failure> {
    if is_standard_input(input) && is_standard_input(output) {
        return Err(Failure::input(input, &"it can give INPUT or OUTPUT, but not both"));
    }
    let mut cases = Vec::new();
    read_cases(reporter.problem, input, |more| {
        cases.extend_from_slice(more);
        if cases.len() > MOST_CASES {
            return Err(Failure::input(input, &format!("this is past the limit of {MOST_CASES} cases to compare")));
        }
        Ok(())
    })
    .map_err(|failure| failure.with_hint("the input comes first, and then the output"))?;
    if cases.is_empty() {
        return Err(Failure::input(input, &"there are no cases to compare"));
    }
    let (limit, mut bytes) = (BYTES_BESIDES + BYTES_A_CASE * cases.len(), Vec::new());
    open(output)?.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(|error| Failure::input(output, &error))?;
    if bytes.len() > limit {
        return Err(Failure::input(output, &format!("the output is past the limit of {limit} bytes for this input")));
    }

    let report = compare(reporter.problem, &cases, &String::from_utf8_lossy(&bytes));
    Ok(reporter.outcome(&report, &cases, "the input"))
}
