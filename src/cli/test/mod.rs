//! `gregory test -- COMMAND`: runs someone's program on our cases, and then on fewer to find the cause.

mod narrow;
mod process;

use std::ffi::OsString;
use std::time::{Duration, Instant};

use gregory_grasshopper::judge::{Case, Report, compare, count, printable, test_cases};
use narrow::{SHORT_RUN, first_alone, least, shortest_run};
use process::{Ending, MOST_OUTPUT, Program, Run};

use super::report::{Outcome, Reporter};
use super::source::Failure;

const SOURCE: &str = "`gregory cases`";
const END_OF_INPUT: &str = "Look at how it finds the end of the input.";
/// Even a search that marks squares late ends at once on a board of this many squares.
const SMALL_BOARD: u64 = 64;
/// The search for a slow case gives up after this many times the limit for one.
const PATIENCE: u32 = 40;

pub fn test(reporter: Reporter, command: &[OsString], limit: Duration) -> Result<Outcome, Failure> {
    Tester { reporter, program: Program::new(command)?, cases: test_cases(reporter.problem), limit }.test()
}

struct Tester<'a> {
    reporter: Reporter<'a>,
    program: Program<'a>,
    cases: Vec<Case>,
    limit: Duration,
}

impl Tester<'_> {
    fn test(&self) -> Result<Outcome, Failure> {
        let first = self.run(&self.cases[..1])?;
        if !first.read_input {
            return Ok(self.no_input(&first));
        } else if first.ending != Ending::Finished {
            return Ok(self.bad_ending(&self.cases[..1], &first));
        }

        // Marking late fills the memory as well as the time, so the longest path is tried first, and briefly.
        let case_limit = (2 * first.time + (self.limit / 10).max(Duration::from_secs(1))).min(self.limit);
        let longest = self.cases.iter().copied().max_by_key(|case| case.distance());
        if self.is_slow(longest.as_slice(), case_limit)? {
            return self.slow(case_limit, longest);
        }

        let all = self.run(&self.cases)?;
        let report = self.check(&self.cases, &all);
        match all.ending {
            Ending::TimedOut => self.slow(case_limit, None),
            Ending::Crashed(_) | Ending::Flooded => self.crash(),
            Ending::Finished if report.passed() => self.with_blank_last_line(&report),
            Ending::Finished => self.wrong(&report, &all),
        }
    }

    fn run(&self, cases: &[Case]) -> Result<Run, Failure> {
        self.program.run(&self.reporter.problem.input(cases), self.limit)
    }

    fn is_slow(&self, cases: &[Case], limit: Duration) -> Result<bool, Failure> {
        Ok(self.program.run(&self.reporter.problem.input(cases), limit)?.ending == Ending::TimedOut)
    }

    fn check(&self, cases: &[Case], run: &Run) -> Report {
        compare(self.reporter.problem, cases, &run.output)
    }

    fn no_input(&self, run: &Run) -> Outcome {
        let verdict = match run.ending {
            Ending::Finished => "The program reads no input.".to_owned(),
            _ => format!("The program {} before it read any input.", self.how_it_ended(run)),
        };
        let advice = "The cases come on standard input, not in a file or in the code.";
        Outcome::failed([format!("{verdict}\n{advice}"), end_of_errors(run)])
    }

    fn slow(&self, case_limit: Duration, known: Option<Case>) -> Result<Outcome, Failure> {
        let started = Instant::now();
        let has_time = || started.elapsed() < case_limit.saturating_mul(PATIENCE);
        let found = first_alone(&self.cases, &mut |cases| Ok(has_time() && self.is_slow(cases, case_limit)?))?;
        let Some(case) = found.or(known) else {
            return Ok(Outcome::failed([format!(
                "The program is too slow: {} take more than {}, though none was found that is slow alone.\n\
                Look at the work that every case repeats, such as clearing a large array, and at whether squares are \
                marked as they join the queue. --time-limit allows more time.",
                count(self.cases.len(), "case"),
                seconds(self.limit)
            )]));
        };
        let advice = if case.area() <= SMALL_BOARD {
            "On so small a board, that is a loop that never ends. Look at whether visited squares are marked at all."
        } else {
            "The usual cause is marking late. Mark a square as it joins the queue, not as it leaves, \
            or it joins many times."
        };
        let verdict =
            format!("The program is too slow: one case alone takes more than {}.\n{advice}", seconds(case_limit));
        Ok(Outcome::failed([verdict, self.show("Smallest slow case found", case)]))
    }

    fn crash(&self) -> Result<Outcome, Failure> {
        // A crash loses the output that was not flushed, so only shorter inputs can tell where it was.
        let mut crashes = |cases: &[Case]| Ok(self.run(cases)?.ending != Ending::Finished);
        let length = least(self.cases.len(), |length| crashes(&self.cases[..length]))?;
        let cases = shortest_run(&self.cases[..length], &mut crashes)?;
        let run = self.run(&cases)?;
        if run.ending == Ending::Finished {
            return Ok(Outcome::failed([format!("The program crashed. {UNSTEADY}")]));
        }
        Ok(self.bad_ending(&cases, &run))
    }

    /// The verdict on a run of the fewest cases that does not finish well.
    fn bad_ending(&self, cases: &[Case], run: &Run) -> Outcome {
        let verdict = format!("The program {}", self.how_it_ended(run));
        let &[case] = cases else {
            return Outcome::failed([format!("{verdict}.\n{STATE}"), end_of_errors(run), self.list(cases)]);
        };
        if run.output.lines().next().map(str::trim_end) == Some(&self.reporter.problem.answer(case)) {
            let advice =
                if case == self.cases[0] { END_OF_INPUT } else { "Look for a write past the end of an array." };
            let verdict = format!("{verdict} after it gave the right answer.\n{advice}");
            return Outcome::failed([verdict, end_of_errors(run), self.list(cases)]);
        }
        // Output that was never flushed can hide a right answer.
        let may_be_waiting = run.ending == Ending::TimedOut && case == self.cases[0];
        let advice = if may_be_waiting { format!("\n{END_OF_INPUT}") } else { String::new() };
        Outcome::failed([
            verdict + "." + &advice,
            end_of_errors(run),
            self.show("It does that on this case alone", case),
        ])
    }

    fn wrong(&self, report: &Report, all: &Run) -> Result<Outcome, Failure> {
        let mut outcome = self.reporter.outcome(report, &self.cases, SOURCE);
        if all.output.trim().is_empty() {
            let verdict = "The program read the input and ended, but printed nothing.\nAnswers go to standard output.";
            return Ok(Outcome::failed([verdict.to_owned(), end_of_errors(all)]));
        }
        let first_wrong = report.first.as_ref().filter(|_| report.wrong > 0);
        let Some(index) = first_wrong.map(|first| first.index).or(report.stops_at).filter(|_| !report.has_surplus)
        else {
            return Ok(outcome);
        };
        let mut fails = |cases: &[Case]| {
            let again = self.check(cases, &self.run(cases)?);
            // Among fewer cases, a wrong number may pass for a way to write `impossible`.
            let repeats = first_wrong
                .zip(again.first)
                .is_some_and(|(before, now)| before.given == now.given && cases[now.index] == self.cases[index]);
            Ok(again.wrong + again.missing > 0 || repeats)
        };
        let cases = shortest_run(&self.cases[..=index], &mut fails)?;
        if !fails(&cases)? {
            outcome.paragraphs = vec![format!("{}\n{UNSTEADY}", report.summary()), self.list(&cases)];
            return Ok(outcome);
        }
        let again = self.check(&cases, &self.run(&cases)?);
        let verdict = match cases[..] {
            [case] if case == self.cases[index] && first_wrong.is_some() => return Ok(outcome),
            [case] => {
                let given = again.first.and_then(|first| first.given);
                let verdict = if given.is_some() { "a wrong answer" } else { "no answer" };
                let shown = self.reporter.case("It does that on this case alone", case, given.as_deref());
                return Ok(Outcome::failed([format!("The program gives {verdict} to a case."), shown]));
            }
            _ if report.wrong == 0 => format!(
                "The program stops answering after {}, though it answers the next one alone.\n\
                It must go on until the input ends.",
                count(index, "case")
            ),
            _ => format!("{}\nCase {} passes alone. {STATE}", report.summary(), index + 1),
        };
        let mut paragraphs = vec![verdict, self.list(&cases)];
        paragraphs.extend(again.first.filter(|_| again.wrong > 0).map(|first| {
            self.reporter.case("The case that then goes wrong", cases[first.index], first.given.as_deref())
        }));
        Ok(Outcome::failed(paragraphs))
    }

    /// Judges' files often end in a blank line, which a program that reads by lines may trip over.
    fn with_blank_last_line(&self, report: &Report) -> Result<Outcome, Failure> {
        let cases = &self.cases[..3];
        let run = self.program.run(&(self.reporter.problem.input(cases) + "\n"), self.limit)?;
        let trouble = match run.ending {
            Ending::Finished if self.check(cases, &run).passed() => {
                return Ok(self.reporter.outcome(report, cases, SOURCE));
            }
            Ending::Finished => "printed something else".to_owned(),
            _ => self.how_it_ended(&run),
        };
        let verdict = format!("Every answer is right, but with a blank last line in the input the program {trouble}.");
        Ok(Outcome::failed([format!("{verdict}\nA judge's file may have one. {END_OF_INPUT}"), end_of_errors(&run)]))
    }

    fn how_it_ended(&self, run: &Run) -> String {
        match run.ending {
            Ending::Finished => "ended".to_owned(),
            Ending::Crashed(status) => format!("crashed ({status})"),
            Ending::TimedOut => format!("was still running after {}", seconds(self.limit)),
            Ending::Flooded => format!("printed more than {} MB", MOST_OUTPUT / 1_000_000),
        }
    }

    fn show(&self, heading: &str, case: Case) -> String {
        self.reporter.case(&format!("{heading}: line {} of {SOURCE}", case.line()), case, None)
    }

    /// The input that shows the failure.
    fn list(&self, cases: &[Case]) -> String {
        let heading = format!("The shortest failing input found has {}", count(cases.len(), "case"));
        if cases.len() > SHORT_RUN {
            let (first, last) = (cases[0].line(), cases[cases.len() - 1].line());
            return format!("{heading}: those that start on lines {first} to {last} of {SOURCE}.");
        }
        format!("{heading}:\n  {}", self.reporter.problem.input(cases).trim_end().replace('\n', "\n  "))
    }
}

const STATE: &str = "State survives between cases: start each with an empty queue and fresh marks and distances.";
const UNSTEADY: &str = "It did not fail in the same way when run again. Look for a variable that is read before it is \
    set, an index out of range, or chance.";

fn seconds(time: Duration) -> String {
    format!("{} s", (time.as_secs_f64() * 100.0).round() / 100.0)
}

/// The last lines of the error output, where a traceback names its cause.
fn end_of_errors(run: &Run) -> String {
    let tidy = |line: &str| printable(&line.chars().take(200).collect::<String>().replace('\t', "    "));
    let last = run.errors.trim_end().lines().rev().take(10);
    let lines = last.fold(String::new(), |later, line| format!("\n  {}{later}", tidy(line)));
    if lines.is_empty() { lines } else { format!("The end of its error output:{lines}") }
}
