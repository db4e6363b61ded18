//! Sentences and excerpts that several verdicts share.

use std::time::Duration;

use gregory_grasshopper::judge::{Case, count, crash_message, printable};

use super::capture::MOST_OUTPUT;
use super::narrow::SHORT_RUN;
use super::process::{Ending, Run};
use super::tester::Tester;

pub const SOURCE: &str = "`gregory cases`";
pub const END_OF_INPUT: &str = "Look at how it finds the end of the input.";
pub const STATE: &str = "State survives between cases: start each with an empty queue and fresh marks and distances.";
pub const UNSTEADY: &str = "It did not fail in the same way when run again. Look for a variable that is read before it \
    is set, an index out of range, or chance.";
pub const OUT_OF_TIME: &str = "The test ran out of time before it found one case that does so alone. \
    A larger --time-limit gives it longer.";

/// The lines that are shown from each end of a long text.
const EXCERPT: usize = 6;

impl Tester<'_> {
    /// What follows "The program".
    pub fn how_it_ended(&self, run: &Run) -> String {
        match run.ending {
            Ending::Finished => "ended".to_owned(),
            Ending::Crashed(status) => format!("crashed ({status})"),
            Ending::TimedOut => format!("was still running after {}", seconds(self.limits.time)),
            Ending::OutOfMemory => format!("was ended at the memory limit of {} MB", self.limits.megabytes),
            Ending::Flooded => format!("printed more than {} MB", MOST_OUTPUT / 1_000_000),
            Ending::CutShort => "was still running when the test ran out of time".to_owned(),
        }
    }

    pub fn show(&self, heading: &str, case: Case) -> String {
        self.reporter.case(&format!("{heading}: line {} of {SOURCE}", case.line()), case, None)
    }

    /// The input that shows the failure.
    pub fn list(&self, cases: &[Case]) -> String {
        let heading = format!("The shortest failing input found has {}", count(cases.len(), "case"));
        if cases.len() > SHORT_RUN {
            let (first, last) = (cases[0].line(), cases[cases.len() - 1].line());
            return format!("{heading}: those that start on lines {first} to {last} of {SOURCE}.");
        }
        indented(&heading, self.reporter.problem.input(cases).lines())
    }
}

pub fn seconds(time: Duration) -> String {
    format!("{} s", (time.as_secs_f64() * 100.0).round() / 100.0)
}

/// Both ends of a crash's message, as Java names the cause first and Python last. Of other error output, the end.
pub fn error_excerpt(run: &Run) -> String {
    let message = crash_message(&run.errors);
    let lines: Vec<_> = message.unwrap_or(&run.errors).trim_end().lines().collect();
    if lines.len() <= 2 * EXCERPT {
        return indented("Its error output", lines);
    }
    let (start, end) = (&lines[..if message.is_some() { EXCERPT } else { 0 }], &lines[lines.len() - EXCERPT..]);
    let gap = format!("({} left out)", count(lines.len() - start.len() - end.len(), "line"));
    indented("Its error output", [start, &[&gap], end].concat())
}

pub fn output_excerpt(run: &Run) -> String {
    indented("Its output starts", run.output.lines().take(EXCERPT))
}

/// Lines under a heading, made short and printable. With no lines there is no heading.
fn indented<'a>(heading: &str, lines: impl IntoIterator<Item = &'a str>) -> String {
    let tidy = |line: &str| printable(&line.chars().take(200).collect::<String>().replace('\t', "    "));
    let lines: Vec<_> = lines.into_iter().map(tidy).collect();
    if lines.is_empty() { String::new() } else { format!("{heading}:\n  {}", lines.join("\n  ")) }
}
