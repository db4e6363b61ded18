//! `gregory test -- COMMAND`: runs someone's program on our cases, and then on fewer to find the cause.

mod capture;
mod limits;
mod memory;
mod narrow;
mod process;
#[cfg(test)]
mod simulated;
mod tester;
mod wording;

/// A file for each way to fail.
mod fault {
    pub mod crash;
    pub mod extra_text;
    pub mod input;
    pub mod slow;
    pub mod wrong;
}

use std::ffi::OsString;
use std::time::Duration;

use fault::{crash, extra_text, input, slow, wrong};
use indicatif::{ProgressBar, ProgressStyle};
pub use limits::Limits;
use process::{Ending, Program};
use tester::Tester;

use super::report::{Outcome, Reporter};
use super::source::Failure;

pub fn test(reporter: Reporter, command: &[OsString], limits: Limits) -> Result<Outcome, Failure> {
    examine(&Tester::new(reporter, &Program::new(command)?, limits, progress(limits)))
}

fn examine(tester: &Tester) -> Result<Outcome, Failure> {
    let first = tester.run(&tester.cases[..1])?;
    if !first.run.read_input {
        return Ok(input::unread(tester, &first.run));
    } else if first.run.ending != Ending::Finished {
        return Ok(crash::on_one_case(tester, &first));
    }

    // A slow search shows on the longest path within a second or so, which leaves time to find a smaller case.
    let case_limits = tester.limits.for_one_case(first.run.time);
    let mut crashed = None;
    if tester.time_left() >= case_limits.time + tester.limits.time {
        let ladder = slow::ladder(&tester.cases);
        let longest = tester.run_within(&ladder[ladder.len() - 1..], case_limits)?;
        match longest.run.ending {
            Ending::TimedOut if extra_text::is_heavy(&longest) => return extra_text::find_case(tester, longest),
            Ending::TimedOut | Ending::OutOfMemory => return slow::on_long_paths(tester, longest, case_limits),
            Ending::Crashed(_) => crashed = Some(longest),
            _ => {}
        }
    }

    let all = tester.run(&tester.cases)?;
    match (all.run.ending, crashed) {
        (Ending::Crashed(_) | Ending::OutOfMemory, crashed) => crash::find_case(tester, all, crashed),
        (_, Some(longest)) => Ok(crash::on_one_case(tester, &longest)),
        (Ending::Flooded, None) => extra_text::find_case(tester, all),
        (Ending::TimedOut, None) if extra_text::is_heavy(&all) => extra_text::find_case(tester, all),
        (Ending::TimedOut, None) => slow::on_all_cases(tester, all, case_limits),
        (Ending::CutShort, None) => Ok(slow::no_verdict(tester, &all)),
        (Ending::Finished, None) => match tester.check(&all) {
            report if report.passed() => input::pass_with_notes(tester, &report),
            // Answers that are shifted by other lines are not known to be wrong.
            report if report.has_surplus && report.wrong > 0 => extra_text::find_case(tester, all),
            report => wrong::find_cause(tester, all, &report),
        },
    }
}

/// A line on standard error that is drawn only on a terminal, and is wiped when it is dropped.
fn progress(limits: Limits) -> ProgressBar {
    let template = format!("{{spinner}} {{msg}} ({{elapsed}} of at most {:.0}s)", limits.whole_test().as_secs_f64());
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    let progress = ProgressBar::new_spinner().with_style(style.tick_chars("|/-\\ "));
    progress.enable_steady_tick(Duration::from_millis(120));
    progress
}
