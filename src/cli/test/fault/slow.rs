//! A program that does too much work.

use gregory_grasshopper::judge::{Case, count};

use crate::cli::report::Outcome;
use crate::cli::source::Failure;
use crate::cli::test::limits::Limits;
use crate::cli::test::narrow::Narrowing;
use crate::cli::test::process::Ending;
use crate::cli::test::tester::{Tester, Trial};
use crate::cli::test::wording::{SOURCE, seconds};

/// Even a wasteful breadth-first search ends at once on a board of this many squares.
const SMALL_BOARD: u64 = 64;

/// A run's time does not tell these apart, so none is named as the cause.
const USUAL_CAUSES: &str = "The time alone does not tell why. Look at each of these:
- Visited squares are kept in a list, which every look-up reads through. Use a set, or an array with a place for each square.
- Squares are marked late. Mark a square as it joins the queue, not as it leaves, or it joins many times.
- Each step or case repeats costly work, such as copying a path, taking from the front of a list or clearing a large array.";

/// The cases that take more work than any before them. A long path on a wide board takes the most.
pub fn ladder(cases: &[Case]) -> Vec<Case> {
    let work = |case: Case| case.area() * u64::from(case.distance().unwrap_or(0));
    let mut ladder: Vec<Case> = Vec::new();
    for &case in cases {
        if ladder.last().is_none_or(|&last| work(case) > work(last)) {
            ladder.push(case);
        }
    }
    ladder
}

/// The longest path took too much time or memory.
pub fn on_long_paths(tester: &Tester, longest: Trial, case_limits: Limits) -> Result<Outcome, Failure> {
    let mut narrowing = Narrowing::new(tester, longest, &is_past_a_limit);
    narrowing.limits = case_limits;
    narrowing.up_the_ladder(&ladder(&tester.cases))?;
    let verdict = on_one_case(tester, &narrowing.smallest, case_limits);
    Ok(Outcome::failed(verdict.into_iter().chain(faults_so_far(tester, &narrowing.smallest))))
}

/// All the cases together took too long.
pub fn on_all_cases(tester: &Tester, all: Trial, case_limits: Limits) -> Result<Outcome, Failure> {
    let other_faults = faults_so_far(tester, &all);
    // The case that it was stuck on has no answer yet.
    let unanswered = tester.unanswered_in(&all);
    let mut narrowing = Narrowing::new(tester, all, &is_past_a_limit);
    narrowing.limits = case_limits;
    let verdict = if narrowing.first_alone(unanswered)? {
        on_one_case(tester, &narrowing.smallest, case_limits)
    } else {
        let search = if tester.is_out_of_time() {
            "The test ran out of time before it found one that is slow alone."
        } else {
            "None was found that is slow alone."
        };
        let (cases, limit) = (count(tester.cases.len(), "case"), seconds(tester.limits.time));
        [
            format!(
                "The program is too slow: {cases} take more than {limit}.\n{search} --time-limit allows more time."
            ),
            USUAL_CAUSES.to_owned(),
        ]
    };
    Ok(Outcome::failed(verdict.into_iter().chain(other_faults)))
}

/// The program starts so slowly that the test ended before the time limit did.
pub fn no_verdict(tester: &Tester, all: &Trial) -> Outcome {
    let verdict = format!(
        "The test ran out of time, with {} of {} answered. It has no verdict on the rest.\n\
        The program is slow even on one tiny case. A larger --time-limit gives the test longer.",
        all.cases.len() - tester.check(all).missing,
        count(all.cases.len(), "case")
    );
    Outcome::failed([verdict].into_iter().chain(faults_so_far(tester, all)))
}

fn is_past_a_limit(trial: &Trial) -> bool {
    matches!(trial.run.ending, Ending::TimedOut | Ending::OutOfMemory)
}

fn on_one_case(tester: &Tester, Trial { cases, run }: &Trial, case_limits: Limits) -> [String; 2] {
    let (verdict, heading) = if run.ending == Ending::OutOfMemory {
        (format!("The program {} on one case alone.", tester.how_it_ended(run)), "Smallest such case found")
    } else {
        let limit = seconds(case_limits.time);
        (format!("The program is too slow: one case alone takes more than {limit}."), "Smallest slow case found")
    };
    let advice = if cases[0].area() <= SMALL_BOARD {
        "On so small a board, look for a loop that never ends, and at whether visited squares are marked at all."
    } else if run.ending == Ending::OutOfMemory {
        "Look at how long the queue grows: a square that is marked as it leaves, not as it joins, joins many times."
    } else {
        USUAL_CAUSES
    };
    [format!("{verdict}\n{advice}"), tester.show(heading, cases[0])]
}

/// What is wrong with the output of a run that had to be ended.
fn faults_so_far(tester: &Tester, trial: &Trial) -> Vec<String> {
    let mut report = tester.check(trial);
    if report.wrong > 0 && !report.has_surplus && trial.cases.len() > 1 {
        let mut paragraphs = tester.reporter.outcome(&report, &trial.cases, SOURCE).paragraphs;
        paragraphs[0].insert_str(0, "In what it printed before it was ended, ");
        return paragraphs;
    }
    report.findings.retain(|finding| finding.starts_with("Format:"));
    report.findings
}
