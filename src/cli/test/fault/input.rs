//! Trouble with reading the input.

use gregory_grasshopper::judge::Report;

use crate::cli::report::Outcome;
use crate::cli::source::Failure;
use crate::cli::test::process::{Ending, Run};
use crate::cli::test::tester::Tester;
use crate::cli::test::wording::{END_OF_INPUT, error_excerpt};

pub fn unread(tester: &Tester, run: &Run) -> Outcome {
    let verdict = match run.ending {
        Ending::Finished => "The program reads no input.".to_owned(),
        _ => format!("The program {} before it read any input.", tester.how_it_ended(run)),
    };
    let advice = match run.ending {
        Ending::OutOfMemory => "Look at the size of its arrays. --memory-limit allows more.",
        _ => "The cases come on standard input, not in a file or in the code.",
    };
    Outcome::failed([format!("{verdict}\n{advice}"), error_excerpt(run)])
}

/// No problem allows a blank last line, so tripping over one is no failure. But some judges' files have one.
pub fn pass_with_notes(tester: &Tester, report: &Report) -> Result<Outcome, Failure> {
    let cases = &tester.cases[..3];
    let trial = tester.run_input(cases, &(tester.reporter.problem.input(cases) + "\n"), tester.limits)?;
    let trouble = match trial.run.ending {
        Ending::CutShort => None,
        Ending::Finished => (!tester.check(&trial).passed()).then(|| "printed something else".to_owned()),
        _ => Some(tester.how_it_ended(&trial.run)),
    };
    let notes = trouble.map(|trouble| {
        let note = format!("Note: with a blank last line in the input, the program {trouble}.");
        [format!("{note}\nA judge's file may have one. {END_OF_INPUT}"), error_excerpt(&trial.run)]
    });
    Ok(Outcome::new(true, [report.summary()].into_iter().chain(notes.into_iter().flatten())))
}
