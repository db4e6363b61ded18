//! Runs the program on any cases, until the time for the whole test is up.

use std::cell::Cell;
use std::time::Duration;

use gregory_grasshopper::judge::{Case, Report, compare, count, test_cases};
use indicatif::ProgressBar;

use super::limits::Limits;
use super::process::{Ending, Run, Runner};
use crate::cli::report::Reporter;
use crate::cli::source::Failure;

/// The time kept back to end the last run and write the report.
const WINDING_UP: Duration = Duration::from_secs(2);

/// Some cases, and what the program did with them.
pub struct Trial {
    pub cases: Vec<Case>,
    pub run: Run,
}

pub struct Tester<'a> {
    pub reporter: Reporter<'a>,
    pub cases: Vec<Case>,
    pub limits: Limits,
    program: &'a dyn Runner,
    progress: ProgressBar,
    runs: Cell<usize>,
    is_out_of_time: Cell<bool>,
}

impl<'a> Tester<'a> {
    pub fn new(reporter: Reporter<'a>, program: &'a dyn Runner, limits: Limits, progress: ProgressBar) -> Self {
        let cases = test_cases(reporter.problem);
        Self { reporter, cases, limits, program, progress, runs: Cell::new(0), is_out_of_time: Cell::new(false) }
    }

    pub fn run(&self, cases: &[Case]) -> Result<Trial, Failure> {
        self.run_within(cases, self.limits)
    }

    pub fn run_within(&self, cases: &[Case], limits: Limits) -> Result<Trial, Failure> {
        self.run_input(cases, &self.reporter.problem.input(cases), limits)
    }

    /// Every run goes through here, so none outlasts the whole test.
    pub fn run_input(&self, cases: &[Case], input: &str, limits: Limits) -> Result<Trial, Failure> {
        let time = limits.time.min(self.time_left());
        let mut run = if time.is_zero() {
            Run { ending: Ending::TimedOut, time, read_input: false, output: String::new(), errors: String::new() }
        } else {
            self.runs.set(self.runs.get() + 1);
            self.progress.set_message(format!("Run {}, on {}", self.runs.get(), count(cases.len(), "case")));
            self.program.run(input, Limits { time, ..limits })?
        };
        if run.ending == Ending::TimedOut && time < limits.time {
            run.ending = Ending::CutShort;
            self.is_out_of_time.set(true);
        }
        Ok(Trial { cases: cases.to_vec(), run })
    }

    pub fn time_left(&self) -> Duration {
        self.limits.whole_test().saturating_sub(WINDING_UP + self.program.elapsed())
    }

    /// Whether a run was cut short. From then on, a failure that is not found may still be there.
    pub fn is_out_of_time(&self) -> bool {
        self.is_out_of_time.get()
    }

    /// The cases from where the output of a run of them all stops. If it does not stop short, that is all of them.
    pub fn unanswered_in(&self, all: &Trial) -> &[Case] {
        &self.cases[self.check(all).stops_at.unwrap_or(0)..]
    }

    pub fn check(&self, trial: &Trial) -> Report {
        compare(self.reporter.problem, &trial.cases, &trial.run.output)
    }
}
