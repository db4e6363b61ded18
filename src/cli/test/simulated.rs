//! Tests of all that depends on time, with a simulated program and clock.

use std::cell::Cell;
use std::process::ExitStatus;
use std::time::Duration;

use gregory_grasshopper::judge::{Case, Problem, Reader};
use indicatif::ProgressBar;

use super::process::{Ending, Run, Runner};
use super::{Failure, Limits, Reporter, Tester, examine};

const PROBLEM: Problem = Problem::Grasshopper;

/// What the program does on a case.
enum Deed {
    AnswersAfter(f64),
    AnswersWrongly,
    /// It prints a line for each square, which takes a millisecond.
    Chatters,
    Crashes,
}

struct Simulation {
    start_up: f64,
    /// Whether its output survives when it does not end well.
    flushes: bool,
    /// It is given a case, and how many came before in this run.
    behaviour: fn(Case, usize) -> Deed,
    clock: Cell<Duration>,
}

impl Runner for Simulation {
    fn run(&self, input: &str, limits: Limits) -> Result<Run, Failure> {
        let mut cases = Vec::new();
        Reader::new(PROBLEM).feed(input.as_bytes(), &mut cases).unwrap();
        let (mut ending, mut time, mut output) = (Ending::Finished, self.start_up, String::new());
        for (before, &case) in cases.iter().enumerate() {
            let deed = (self.behaviour)(case, before);
            time += match deed {
                Deed::AnswersAfter(seconds) => seconds,
                Deed::Chatters => {
                    output += &"a square\n".repeat(case.area() as usize);
                    case.area() as f64 / 1000.0
                }
                _ => 0.0,
            };
            match deed {
                _ if time > limits.time.as_secs_f64() => ending = Ending::TimedOut,
                Deed::AnswersAfter(_) | Deed::Chatters => PROBLEM.write_answers(&[case], &mut output),
                Deed::AnswersWrongly => output.push_str("77\n"),
                Deed::Crashes => ending = Ending::Crashed(ExitStatus::default()),
            }
            if ending != Ending::Finished {
                output.truncate(if self.flushes { output.len() } else { 0 });
                break;
            }
        }
        let time = Duration::from_secs_f64(time).min(limits.time);
        self.clock.set(self.clock.get() + time);
        Ok(Run { ending, time, read_input: true, output, errors: String::new() })
    }

    fn elapsed(&self) -> Duration {
        self.clock.get()
    }
}

impl Simulation {
    fn new(start_up: f64, behaviour: fn(Case, usize) -> Deed) -> Self {
        Self { start_up, flushes: false, behaviour, clock: Cell::default() }
    }

    /// Every report must come within twice the time limit.
    #[track_caller]
    fn assert_report(&self, time_limit: u64, present: &[&str], absent: &[&str]) {
        self.clock.take();
        let limits = Limits { time: Duration::from_secs(time_limit), megabytes: 1 };
        let tester = Tester::new(Reporter { problem: PROBLEM, page: "" }, self, limits, ProgressBar::hidden());
        let report = examine(&tester).unwrap().paragraphs.join("\n");
        assert!(present.iter().all(|words| report.contains(words)), "{report}");
        assert!(!absent.iter().any(|words| report.contains(words)), "{report}");
        assert!(self.elapsed() < Duration::from_secs(2 * time_limit.max(10)), "{:?}", self.elapsed());
    }
}

const AT_ONCE: Deed = Deed::AnswersAfter(0.0);

#[test]
fn a_slow_search_is_shown_on_a_small_case_and_no_one_cause_is_named() {
    let looks_up_in_a_list = Simulation::new(0.05, |case, _| Deed::AnswersAfter(case.area().pow(2) as f64 / 1e7));
    let present = ["too slow: one case alone", "in a list", "marked late", "Smallest slow case"];
    looks_up_in_a_list.assert_report(10, &present, &["input   100 100"]);
    looks_up_in_a_list.assert_report(1, &present, &[]);
}

#[test]
fn a_loop_that_never_ends_is_found_in_the_time_that_is_left() {
    let program =
        Simulation::new(0.05, |case, _| Deed::AnswersAfter(if case.distance().is_none() { 1e6 } else { 0.0 }));
    program.assert_report(10, &["a loop that never ends", "input   1 2 1 1 1 2"], &[]);
}

#[test]
fn slowness_that_adds_up_blames_no_case() {
    let program = Simulation::new(0.05, |_, _| Deed::AnswersAfter(0.01));
    program.assert_report(10, &["5743 cases take more than 10 s", "ran out of time"], &["input  ", "None was found"]);
}

#[test]
fn a_program_that_prints_too_much_to_be_quick_is_told_of_the_printing() {
    let program = Simulation { flushes: true, ..Simulation::new(0.05, |_, _| Deed::Chatters) };
    program.assert_report(10, &["prints extra text: it printed 2 lines for 1 case", "a square"], &["too slow"]);
}

#[test]
fn wrong_answers_before_a_time_out_are_reported_too() {
    let behaviour = |case: Case, _| if case.area() == 2 { Deed::AnswersWrongly } else { Deed::AnswersAfter(0.01) };
    let program = Simulation { flushes: true, ..Simulation::new(0.05, behaviour) };
    program.assert_report(10, &["too slow", "before it was ended, 8 of "], &["of 5743 answers"]);
}

#[test]
fn a_slow_program_that_crashes_gets_the_best_that_there_is_time_for() {
    let behaviour = |case: Case, _| if case.numbers()[..2] == [50, 100] { Deed::Crashes } else { AT_ONCE };
    let program = Simulation::new(3.0, behaviour);
    program.assert_report(10, &["crashed", "ran out of time"], &["State", "again", "on this case alone"]);
    program.assert_report(100, &["crashed", "input   50 100 "], &["ran out of time"]);
    Simulation { flushes: true, ..program }.assert_report(10, &["crashed", "input   50 100 "], &["ran out of time"]);
}

#[test]
fn state_is_blamed_only_when_there_was_time_to_see_it() {
    let crashes = |_, before: usize| if before == 100 { Deed::Crashes } else { AT_ONCE };
    let errs = |_, before: usize| if before == 100 { Deed::AnswersWrongly } else { AT_ONCE };
    for (behaviour, verdict) in [(crashes as fn(Case, usize) -> Deed, "crashed"), (errs, "1 of 5743 answers is wrong")]
    {
        Simulation::new(0.05, behaviour).assert_report(10, &[verdict, "State survives"], &[]);
        Simulation::new(3.0, behaviour).assert_report(10, &[verdict], &["State survives", "again"]);
    }
}

#[test]
fn a_slow_start_passes_if_there_is_time_and_else_gets_no_verdict() {
    Simulation::new(8.0, |_, _| AT_ONCE).assert_report(10, &["All right"], &["Note"]);
    Simulation::new(9.5, |_, _| AT_ONCE).assert_report(10, &["no verdict"], &["All right", "too slow"]);
}
