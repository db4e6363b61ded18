//! Checks someone's output against the right answers.

mod layout;
mod pattern;
mod reply;

use layout::Layout;
use pattern::Pattern;
use reply::meaning;

use super::Case;
use super::text::{count, quote};

/// A case that was not answered as the judge wants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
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
    /// The first wrong answer; failing that the first missing one, and then the first slip.
    pub first: Option<Mistake>,
    /// Sentences on the format, and on what the wrong answers share.
    pub findings: Vec<String>,
}

impl Report {
    /// Whether a judge would accept the output.
    #[must_use]
    pub const fn passed(&self) -> bool {
        self.wrong + self.slips + self.missing + self.extra == 0
    }

    /// The verdict in one sentence.
    #[must_use]
    pub fn summary(&self) -> String {
        let Self { cases, wrong, missing, .. } = *self;
        if wrong > 0 {
            format!("{wrong} of {} {} wrong.", count(cases - missing, "answer"), if wrong == 1 { "is" } else { "are" })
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
/// use gregory_grasshopper::judge::{Case, compare};
///
/// let cases = [Case::new([2, 2, 1, 1, 1, 2], 1)?, Case::new([8, 8, 1, 1, 2, 2], 2)?];
/// let report = compare(&cases, "-1\n2\n");
/// assert_eq!((report.slips, report.wrong), (1, 1));
/// # Ok::<(), gregory_grasshopper::judge::Fault>(())
/// ```
#[must_use]
pub fn compare(cases: &[Case], output: &str) -> Report {
    let mut report = Report { cases: cases.len(), ..Report::default() };
    let output = output.trim_start_matches('\u{feff}').trim_end();
    if cases.first().is_some_and(|case| output.starts_with(&case.to_string())) {
        report.findings.push("The output starts with the first case of the input. Is it the right file?".to_owned());
    }
    let layout = Layout::of(cases, output, &mut report.findings);
    (report.extra, report.slips) = (layout.extra_lines, layout.crowded_answers);
    let mut replies = layout.split.replies(output);
    let (mut pattern, mut digits) = (Pattern::default(), itoa::Buffer::new());
    let (mut first_wrong, mut first_missing, mut first_slip) = (None, None, None);
    for (index, &case) in cases.iter().enumerate() {
        let right = case.distance();
        let Some(reply) = (layout.silent_on != Some(right)).then(|| replies.next()).flatten() else {
            report.missing += 1;
            first_missing.get_or_insert(Mistake { index, given: None });
            continue;
        };
        let mistake = || Mistake { index, given: Some(quote(reply)) };
        if reply == case.answer(&mut digits) {
            pattern.add_right(case, right);
        } else if meaning(reply) == Ok(right.map(i64::from)) {
            pattern.add_right(case, right);
            report.slips += 1;
            if first_slip.is_none() {
                let (given, wanted) = (quote(reply), case.expected());
                report.findings.push(format!("Format: the output has `{given}` where the judge wants `{wanted}`."));
                first_slip = Some(mistake());
            }
        } else {
            pattern.add_wrong(case, right, meaning(reply));
            report.wrong += 1;
            first_wrong.get_or_insert_with(mistake);
        }
    }
    // Where lines and cases do not pair up, a pattern could come from the shift alone.
    if layout.is_even {
        pattern.describe(&mut report.findings);
    } else if report.wrong > 0 {
        report.findings.push("Lines were paired with cases in order, so good answers may count as wrong.".to_owned());
    }
    report.first = first_wrong.or(first_missing).or(first_slip);
    report
}
