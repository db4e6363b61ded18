//! A program that crashes, or that has to be ended.

use std::mem::discriminant;

use gregory_grasshopper::judge::compare;

use crate::cli::report::Outcome;
use crate::cli::source::Failure;
use crate::cli::test::narrow::Narrowing;
use crate::cli::test::process::Ending;
use crate::cli::test::tester::{Tester, Trial};
use crate::cli::test::wording::{END_OF_INPUT, OUT_OF_TIME, STATE, UNSTEADY, error_excerpt, output_excerpt};

/// Narrows down a run of all the cases that ended badly. `known` is a single case that crashed before.
pub fn find_case(tester: &Tester, all: Trial, known: Option<Trial>) -> Result<Outcome, Failure> {
    let ending = discriminant(&all.run.ending);
    let ends_alike = |trial: &Trial| discriminant(&trial.run.ending) == ending;
    // A crash loses the output that was not flushed, so it came where the output stops, or later.
    let unanswered = tester.unanswered_in(&all);
    let mut narrowing = Narrowing::new(tester, known.unwrap_or(all), &ends_alike);
    if !narrowing.fails(&unanswered[..1])? {
        let needs_earlier_cases = unanswered.len() < tester.cases.len() && !narrowing.fails(unanswered)?;
        narrowing.anywhere_in(if needs_earlier_cases { &tester.cases } else { unanswered })?;
    }
    if narrowing.smallest.cases.len() == 1 {
        return Ok(on_one_case(tester, &narrowing.smallest));
    }

    let is_steady = narrowing.fails_again()?;
    let Trial { cases, run } = &narrowing.smallest;
    let last_passes_alone = tester.run(&cases[cases.len() - 1..])?.run.ending == Ending::Finished;
    let cause = match run.ending {
        _ if tester.is_out_of_time() => OUT_OF_TIME,
        _ if !is_steady || !last_passes_alone => UNSTEADY,
        Ending::OutOfMemory => "Look for memory that is kept from case to case. --memory-limit allows more.",
        _ => STATE,
    };
    let verdict = format!("The program {}.\n{cause}", tester.how_it_ended(run));
    Ok(Outcome::failed([verdict, error_excerpt(run), tester.list(cases)]))
}

/// The verdict on a run of one case that does not finish well.
pub fn on_one_case(tester: &Tester, Trial { cases, run }: &Trial) -> Outcome {
    let is_tiny = cases[0] == tester.cases[0];
    let first_line = run.output.lines().next().unwrap_or_default();
    let has_answered = compare(tester.reporter.problem, cases, first_line).passed();
    let advice = match run.ending {
        Ending::Crashed(_) if has_answered && !is_tiny => "Look for a write past the end of an array.",
        // The first case needs no search, and output that was never flushed can hide its answer.
        Ending::OutOfMemory if is_tiny => {
            "This case needs no search. Look at how it finds the end of the input, and at the size of its arrays."
        }
        _ if is_tiny && (has_answered || run.ending == Ending::TimedOut) => END_OF_INPUT,
        _ => "",
    };
    let when = if has_answered { " after it gave the right answer" } else { "" };
    let verdict = format!("The program {}{when}.\n{advice}", tester.how_it_ended(run));
    Outcome::failed([
        verdict.trim_end().to_owned(),
        if run.ending == Ending::Flooded { output_excerpt(run) } else { String::new() },
        error_excerpt(run),
        if has_answered { tester.list(cases) } else { tester.show("It does that on this case alone", cases[0]) },
    ])
}
