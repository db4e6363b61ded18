//! A program that ends well, with the wrong output. Running it on fewer cases shows whether they affect each other.

use gregory_grasshopper::judge::{Report, count};

use crate::cli::report::Outcome;
use crate::cli::source::Failure;
use crate::cli::test::narrow::Narrowing;
use crate::cli::test::process::Ending;
use crate::cli::test::tester::{Tester, Trial};
use crate::cli::test::wording::{SOURCE, STATE, UNSTEADY, error_excerpt};

pub fn find_cause(tester: &Tester, all: Trial, report: &Report) -> Result<Outcome, Failure> {
    if all.run.output.trim().is_empty() {
        let verdict = "The program read the input and ended, but printed nothing.\nAnswers go to standard output.";
        return Ok(Outcome::failed([verdict.to_owned(), error_excerpt(&all.run)]));
    }
    let from_output_alone = tester.reporter.outcome(report, &tester.cases, SOURCE);
    let first_wrong = report.first.as_ref().filter(|_| report.wrong > 0);
    let Some(index) = first_wrong.map(|first| first.index).or(report.stops_at) else { return Ok(from_output_alone) };

    let is_wrong = |trial: &Trial| {
        let again = tester.check(trial);
        // Among fewer cases, a wrong number may pass for a way to write `impossible`.
        let repeats = first_wrong
            .zip(again.first)
            .is_some_and(|(before, now)| before.given == now.given && trial.cases[now.index] == tester.cases[index]);
        trial.run.ending != Ending::TimedOut && (again.wrong + again.missing > 0 || repeats)
    };
    let mut narrowing = Narrowing::new(tester, all, &is_wrong);
    let fails_alone = narrowing.fails(&tester.cases[index..=index])?;
    let fails_after_others = !fails_alone && narrowing.fails(&tester.cases[..=index])?;
    if fails_after_others {
        narrowing.at_last_of(&tester.cases[..=index])?;
    }
    let is_steady = fails_alone || fails_after_others && narrowing.fails_again()?;
    let cases = &narrowing.smallest.cases;
    let again = tester.check(&narrowing.smallest);

    let verdict = match cases[..] {
        _ if tester.is_out_of_time() => return Ok(from_output_alone),
        _ if !is_steady => {
            return Ok(Outcome::failed([format!("{}\n{UNSTEADY}", report.summary()), tester.list(cases)]));
        }
        [case] if case == tester.cases[index] && first_wrong.is_some() && again.missing == 0 => {
            return Ok(from_output_alone);
        }
        [case] => {
            let given = again.first.and_then(|first| first.given);
            let verdict = if given.is_some() { "a wrong answer" } else { "no answer" };
            let shown = tester.reporter.case("It does that on this case alone", case, given.as_deref());
            return Ok(Outcome::failed([format!("The program gives {verdict} to a case."), shown]));
        }
        _ if report.wrong == 0 => format!(
            "The program stops answering after {}, though it answers the next one alone.\n\
            It must go on until the input ends.",
            count(index, "case")
        ),
        _ => format!("{}\nCase {} passes alone. {STATE}", report.summary(), index + 1),
    };
    let then_wrong = again
        .first
        .filter(|_| again.wrong > 0)
        .map(|first| tester.reporter.case("The case that then goes wrong", cases[first.index], first.given.as_deref()));
    Ok(Outcome::failed([verdict, tester.list(cases)].into_iter().chain(then_wrong)))
}
