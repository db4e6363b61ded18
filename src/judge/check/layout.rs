//! How the lines of someone's output pair up with the cases.

use super::reply::meaning;
use crate::judge::Case;
use crate::judge::text::{count, quote};

/// Which parts of an output are its replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    Lines,
    /// The lines that hold an answer, without prompts and the like.
    Answers,
    Words,
}

impl Split {
    pub fn replies(self, output: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        let is_reply = move |line: &&str| !line.is_empty() && (self == Self::Lines || meaning(line).is_ok());
        match self {
            Self::Words => Box::new(output.split_ascii_whitespace()),
            _ => Box::new(lines(output).filter(is_reply)),
        }
    }
}

#[derive(Debug)]
pub(super) struct Layout {
    pub split: Split,
    /// Nothing is printed for the cases with this right answer, and all the rest are right.
    #[expect(clippy::option_option, reason = "an answer is itself an option")]
    pub silent_on: Option<Option<u32>>,
    /// Whether every reply is known to belong to its case.
    pub is_even: bool,
    pub extra_lines: usize,
    /// Answers that share a line with the one before.
    pub crowded_answers: usize,
}

impl Layout {
    /// Finds the likeliest pairing, and describes what is amiss with it.
    pub fn of(cases: &[Case], output: &str, findings: &mut Vec<String>) -> Self {
        let mut find = |text: &[&str]| findings.push("Format: ".to_owned() + &text.concat());
        let rights = || cases.iter().map(|case| case.distance());
        let is_right = |(reply, right): &(&str, Option<u32>)| meaning(reply) == Ok(right.map(i64::from));
        let matches = |split: Split| split.replies(output).zip(rights()).filter(is_right).count();

        let filled = Split::Lines.replies(output).count();
        let blank = lines(output).count() - filled;
        if blank > 0 {
            find(&["the output has ", &count(blank, "blank line"), "; the judge wants none."]);
        }
        // A line that starts with a digit is taken for an answer here, which spares most a closer look.
        let is_chatter = |line: &&str| !line.as_bytes()[0].is_ascii_digit() && meaning(line).is_err();
        let mut split = Split::Lines;
        if let Some(chatter) = Split::Lines.replies(output).find(is_chatter)
            && matches(Split::Answers) > matches(Split::Lines).saturating_sub(usize::from(filled > cases.len()))
        {
            split = Split::Answers;
            let extra = count(filled - split.replies(output).count(), "extra line");
            find(&["the output has ", &extra, " with no answer, such as `", &quote(chatter), "`."]);
        }
        let replies = split.replies(output).count();
        let extra_lines = blank + filled - replies.min(cases.len());
        let layout = Self { split, silent_on: None, is_even: true, extra_lines, crowded_answers: 0 };
        if replies == cases.len() {
            return layout;
        }

        let words = || Split::Words.replies(output);
        if words().count() == cases.len() && words().all(|word| meaning(word).is_ok()) {
            find(&["the judge wants each answer on a line of its own."]);
            return Self { split: Split::Words, crowded_answers: cases.len() - filled, ..layout };
        }
        for (skipped, name) in [(None, "`impossible`"), (Some(0), "0")] {
            let rest = || rights().filter(|&right| right != skipped);
            if replies > 0 && rest().count() == replies && split.replies(output).zip(rest()).all(|pair| is_right(&pair))
            {
                find(&["the lines fit if nothing is printed where the answer is ", name, "."]);
                return Self { silent_on: Some(skipped), ..layout };
            }
        }
        let (has, needs) = (count(replies, "line"), count(cases.len(), "case"));
        let (gap, which) = (replies.abs_diff(cases.len()), if replies < cases.len() { "missing" } else { "extra" });
        find(&["the output has ", &has, " for ", &needs, ": ", &gap.to_string(), " ", which, "."]);
        Self { is_even: false, ..layout }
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
