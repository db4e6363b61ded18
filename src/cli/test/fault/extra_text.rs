//! A program that prints so much besides its answers that they cannot be checked.

use gregory_grasshopper::judge::count;

use super::crash;
use crate::cli::report::Outcome;
use crate::cli::source::Failure;
use crate::cli::test::narrow::Narrowing;
use crate::cli::test::process::Ending;
use crate::cli::test::tester::{Tester, Trial};
use crate::cli::test::wording::output_excerpt;

/// More lines than any banner or prompt would have.
const MANY_LINES: usize = 100;

/// Printing takes time, so a program that prints this much is not known to be slow without it.
pub fn is_heavy(trial: &Trial) -> bool {
    line_count(trial) > trial.cases.len() + MANY_LINES
}

fn line_count(trial: &Trial) -> usize {
    trial.run.output.lines().filter(|line| !line.trim().is_empty()).count()
}

pub fn find_case(tester: &Tester, failed: Trial) -> Result<Outcome, Failure> {
    // Many cases can make a flood of a few lines each, so it is the lines that are sought.
    let has_extra = |trial: &Trial| trial.run.ending == Ending::Flooded || line_count(trial) > trial.cases.len();
    let mut narrowing = Narrowing::new(tester, failed, &has_extra);
    narrowing.anywhere_in(&tester.cases)?;

    let trial = &narrowing.smallest;
    let amount = match trial.run.ending {
        Ending::Flooded if trial.cases.len() == 1 => return Ok(crash::on_one_case(tester, trial)),
        Ending::Flooded => tester.how_it_ended(&trial.run),
        _ => format!("printed {}", count(line_count(trial), "line")),
    };
    let verdict = format!(
        "The program prints extra text: it {amount} for {}.\n\
        The judge wants one line a case. Remove the rest, or send it to standard error, and test again.",
        count(trial.cases.len(), "case")
    );
    Ok(Outcome::failed([verdict, output_excerpt(&trial.run), tester.list(&trial.cases)]))
}
