//! Checks someone's output against the right answers.

mod crash;
mod diagnose;
mod layout;
mod mistake;
mod pattern;
mod reply;
mod stray_hop;

use std::borrow::Cow;

use crash::Crash;
pub use crash::crash_message;
pub use diagnose::Diagnosis;
use diagnose::diagnose;
use layout::{Layout, Reply, lines};
pub use mistake::{Area, Mistake};
use pattern::describe_pattern;
use reply::{Meaning, Said, read_stand_in};
use stray_hop::describe_stray_hop;

use super::problem::IMPOSSIBLE;
use super::read::words::number;
use super::text::{count, quote};
use super::{Case, Problem};

/// A case that was not answered as the judge wants.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct FailedCase {
    /// Its place among the cases, from 0.
    pub index: usize,
    /// What was printed for it, shortened and safe to show, if anything was.
    pub given: Option<String>,
}

/// The outcome of [`compare`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The number of cases.
    pub cases: usize,
    /// Answers that are wrong however they are spelled.
    pub wrong: usize,
    /// Answers that are right but not written as the judge wants, such as `-1` for `impossible`.
    pub slips: usize,
    /// Cases with no answer.
    pub missing: usize,
    /// Lines that answer no case.
    pub extra: usize,
    /// Whether there are more answers than cases, so that some may be paired with the wrong one.
    pub has_surplus: bool,
    /// The first case that the output does not reach. It is not blamed, as the cause may come later.
    pub stops_at: Option<usize>,
    /// Every failing case before that, in order.
    pub failing: Vec<usize>,
    /// The first wrong answer, or failing that the first of the other failing cases.
    pub first: Option<FailedCase>,
    /// The known mistake that gives the same answers.
    pub diagnosis: Option<Diagnosis>,
    /// The line that names the cause, if the output holds a message about a crash.
    pub crash: Option<String>,
    /// Sentences on the format, on the cause and on what to look at.
    pub findings: Vec<String>,
}

impl Report {
    /// Whether a judge would accept the output.
    #[must_use]
    pub const fn passed(&self) -> bool {
        self.wrong + self.slips + self.missing + self.extra == 0 && self.crash.is_none()
    }

    /// The verdict in one sentence.
    #[must_use]
    pub fn summary(&self) -> String {
        let Self { cases, wrong, missing, .. } = *self;
        if wrong > 0 {
            let opening = if self.crash.is_some() { "The program crashed, and " } else { "" };
            let verb = if wrong == 1 { "is" } else { "are" };
            format!("{opening}{wrong} of {} {verb} wrong.", count(cases - missing, "answer"))
        } else if self.crash.is_some() {
            format!("The program crashed. Its output answers {} of {cases}.", count(cases - missing, "case"))
        } else if self.stops_at == Some(0) {
            "The program printed nothing, or not one whole answer.".to_owned()
        } else if self.stops_at.is_some() {
            format!("The output stops after {} of {cases}.", count(cases - missing, "case"))
        } else if missing > 0 {
            format!("No answer is wrong, but {missing} of {} got none.", count(cases, "case"))
        } else if self.passed() {
            format!("All right: {}, with no mistake.", count(cases, "case"))
        } else {
            "No answer is wrong, but a judge would refuse the format.".to_owned()
        }
    }
}

/// Checks an output with a line for each case. Line ends and trailing white space do not count.
///
/// ```
/// use gregory_grasshopper::judge::{Case, Problem, compare};
///
/// let cases = [Case::new([2, 2, 1, 1, 1, 2], 1)?, Case::new([8, 8, 1, 1, 2, 2], 2)?];
/// let report = compare(Problem::Grasshopper, &cases, "-1\n2\n");
/// assert_eq!((report.slips, report.wrong), (1, 1));
/// # Ok::<(), gregory_grasshopper::judge::Fault>(())
/// ```
#[must_use]
pub fn compare(problem: Problem, cases: &[Case], output: &str) -> Report {
    let output = without_encoding(output);
    let crash = Crash::find(problem, &output);
    let output = crash.as_ref().map_or(&*output, |crash| &crash.answers);
    let Layout { replies, silent_on, extra_lines, surplus, findings } = Layout::of(problem, cases, output);
    let mut report =
        Report { cases: cases.len(), extra: extra_lines, has_surplus: surplus > 0, findings, ..Report::default() };
    if cases.first().is_some_and(|&case| lines(output).take(2).any(|line| line == problem.case_name(case))) {
        report
            .findings
            .insert(0, "The output starts with the first case of the input. Is it the right file?".to_owned());
    }

    let rights = cases.iter().map(|&case| Meaning::right_for(case)).enumerate();
    let spoken = rights.filter(|&(_, right)| Some(right) != silent_on).zip(&replies);
    let mut answers: Vec<_> =
        spoken.map(|((index, right), reply)| Said { index, right, given: reply.meaning }).collect();
    read_stand_in(cases, &mut answers);
    report.missing = cases.len() - answers.len();
    report.stops_at = (report.missing > 0 && silent_on.is_none()).then_some(answers.len());
    grade(problem, &cases[..report.stops_at.unwrap_or(cases.len())], &answers, &replies, &mut report);

    if report.wrong > 0 {
        report.diagnosis = diagnose(problem, cases, &answers, &mut report.findings);
        // Where lines and cases do not pair up, a pattern could come from the shift alone.
        match (report.diagnosis.is_some(), report.has_surplus || report.missing > 0) {
            (true, _) => {}
            (false, false) => match describe_stray_hop(problem, cases, &answers) {
                Some(finding) => report.findings.push(finding),
                None => describe_pattern(cases, &answers, &mut report.findings),
            },
            (false, true) => {
                report
                    .findings
                    .push("Lines were paired with cases in order, so good answers may count as wrong.".to_owned());
            }
        }
    }
    report.crash = crash.map(|crash| crash.cause);
    if let Some(cause) = &report.crash {
        report.findings.insert(0, format!("Its error message says `{cause}`."));
    }
    if let Some(index) = report.stops_at {
        report.findings.push(describe_stop(index, &problem.case_name(cases[index]), report.crash.is_some()));
    }
    report
}

/// Removes what decoding leaves behind: a byte order mark for each write, or the zeros of UTF-16 that has no mark.
fn without_encoding(output: &str) -> Cow<'_, str> {
    let has_zeros_from = |start| output.len() > 1 && output.bytes().skip(start).step_by(2).all(|byte| byte == 0);
    let is_wide = has_zeros_from(0) != has_zeros_from(1);
    if output.is_ascii() && !is_wide {
        return output.into();
    }
    output.chars().filter(|&letter| letter != '\u{feff}' && !(is_wide && letter == '\0')).collect()
}

/// Counts and lists the failing cases, and describes the first slip.
fn grade(problem: Problem, cases: &[Case], answers: &[Said], replies: &[Reply], report: &mut Report) {
    let (mut answered, mut wanted) = (answers.iter().zip(replies).peekable(), String::new());
    for (index, &case) in cases.iter().enumerate() {
        let answer = answered.next_if(|(said, _)| said.index == index);
        let mut is_first_wrong = false;
        if let Some((said, reply)) = answer {
            wanted.clear();
            problem.write_answer(case, &mut wanted);
            if said.is_wrong() {
                report.wrong += 1;
                is_first_wrong = report.wrong == 1;
            } else if reply.runs_on || reply.text != wanted {
                report.slips += 1;
                report.findings.extend((report.slips == 1).then(|| describe_slip(*reply, &wanted)));
            } else {
                continue;
            }
        }
        report.failing.push(index);
        if is_first_wrong || report.first.is_none() {
            report.first = Some(FailedCase { index, given: answer.map(|(_, reply)| quote(reply.text)) });
        }
    }
}

fn describe_slip(Reply { text, runs_on, .. }: Reply, wanted: &str) -> String {
    let given = quote(text);
    if runs_on {
        format!("Format: there is no line break after `{given}`. The judge wants each answer on a line of its own.")
    } else if text.trim_start() == wanted {
        let gap = if text.starts_with('\t') { "tab" } else { "space" };
        format!("Format: there is a {gap} before `{wanted}`. Print the answer at the start of its line.")
    } else {
        let is_stand_in = wanted == IMPOSSIBLE && number(text).is_some();
        let advice = if is_stand_in { " That value stands for `impossible`: print the word." } else { "" };
        format!("Format: the output has `{given}` where the judge wants `{wanted}`.{advice}")
    }
}

fn describe_stop(index: usize, case_name: &str, has_crashed: bool) -> String {
    if index == 0 && !has_crashed {
        return "The usual causes: it crashed or was stopped before it flushed its output, it was not given the input, \
            or it writes to a file or to standard error."
            .to_owned();
    }
    let cause = if has_crashed { "The crash" } else { "A crash, a slow case or an early end" };
    format!(
        "The first case with no answer is number {}, `{case_name}`. {cause} is there or later, since a program that \
        is killed loses the output that it has not flushed.",
        index + 1
    )
}
