//! Checks someone's output against the right answers.

use super::Case;
use super::pattern::Pattern;
use super::reply::meaning;
use super::word::quote;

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
    let layout = Layout::of(cases, output, &mut report);
    let mut replies = layout.replies(output);
    let (mut pattern, mut digits) = (Pattern::default(), itoa::Buffer::new());
    let (mut first_wrong, mut first_missing, mut first_slip) = (None, None, None);
    for (index, &case) in cases.iter().enumerate() {
        let right = case.distance();
        let Some(reply) = (layout != Layout::SilentOn(right)).then(|| replies.next()).flatten() else {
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
    if layout != Layout::Uneven {
        pattern.describe(&mut report.findings);
    } else if report.wrong > 0 {
        report.findings.push("Lines were paired with cases in order, so good answers may count as wrong.".to_owned());
    }
    report.first = first_wrong.or(first_missing).or(first_slip);
    report
}

/// How the output's lines pair up with the cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layout {
    LineEach,
    /// One for each once lines that hold no answer, such as prompts, are left out.
    WithChatter,
    /// The answers stand side by side.
    WordEach,
    /// Nothing is printed for the cases with this right answer, and all the rest are right.
    SilentOn(Option<u32>),
    Uneven,
}

impl Layout {
    /// Finds the layout that gives each case one answer, and reports what is amiss with it.
    fn of(cases: &[Case], output: &str, report: &mut Report) -> Self {
        let mut find = |text: String| report.findings.push(text);
        let filled = Self::LineEach.replies(output).count();
        let blank = lines(output).count() - filled;
        if blank > 0 {
            find(format!("Format: the output has {}; the judge wants none.", count(blank, "blank line")));
        }
        report.extra = blank + filled.saturating_sub(cases.len());
        let fits = |layout: Self| layout.replies(output).count() == cases.len();
        let is_silent_on = |skipped: Option<u32>| {
            let rest = cases.iter().map(|case| case.distance()).filter(|&right| right != skipped);
            filled > 0 && rest.map(|right| Ok(right.map(i64::from))).eq(Self::LineEach.replies(output).map(meaning))
        };
        if filled == cases.len() {
            Self::LineEach
        } else if fits(Self::WithChatter) {
            let chatter = Self::LineEach.replies(output).find(|line| meaning(line).is_err()).map(quote);
            let (extra, example) = (count(filled - cases.len(), "extra line"), chatter.unwrap_or_default());
            find(format!("Format: the output has {extra} with no answer, such as `{example}`."));
            Self::WithChatter
        } else if fits(Self::WordEach) && Self::WordEach.replies(output).all(|word| meaning(word).is_ok()) {
            find("Format: the judge wants each answer on a line of its own.".to_owned());
            report.slips += cases.len() - filled;
            Self::WordEach
        } else if is_silent_on(None) {
            find("Format: the lines fit if nothing is printed where the answer is `impossible`.".to_owned());
            Self::SilentOn(None)
        } else if is_silent_on(Some(0)) {
            find("Format: the lines fit if nothing is printed where the answer is 0.".to_owned());
            Self::SilentOn(Some(0))
        } else {
            let which = if filled < cases.len() { "missing" } else { "extra" };
            let (has, needs) = (count(filled, "line"), count(cases.len(), "case"));
            find(format!("Format: the output has {has} for {needs}: {} {which}.", filled.abs_diff(cases.len())));
            Self::Uneven
        }
    }

    fn replies(self, output: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        let filled = lines(output).filter(|line| !line.is_empty());
        match self {
            Self::WordEach => Box::new(output.split_ascii_whitespace()),
            _ => Box::new(filled.filter(move |line| self != Self::WithChatter || meaning(line).is_ok())),
        }
    }
}

/// Lines that end in LF, CR LF or CR, without their trailing white space.
fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len());
        let (line, rest) = text.split_at_checked(end).filter(|_| !text.is_empty())?;
        let line_end = match rest.as_bytes() {
            // What Windows makes of a program that prints its own CR LF.
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        text = rest.get(line_end..).unwrap_or_default();
        Some(line.trim_end())
    })
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
