//! Why judge input is refused.

use crate::judge::Problem;

/// A [`Fault`] and the line that it is on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ReadError {
    /// The line, from 1.
    pub line: u64,
    /// What is wrong there.
    pub fault: Fault,
}

/// What is wrong with some judge input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(tag = "kind", content = "values", rename_all = "kebab-case"))]
pub enum Fault {
    /// A word among the cases.
    #[error("`{0}` is not a number")]
    NotANumber(String),
    /// A word where a chess square is due.
    #[error("`{0}` is not a square from a1 to h8")]
    NotASquare(String),
    /// A fraction.
    #[error("`{0}` is not a whole number")]
    NotWhole(String),
    /// A number such as `1.000`, which is one in some countries and a thousand in others.
    #[error("`{0}` has two readings; write it with no point")]
    Ambiguous(String),
    /// Numbers such as `1,500`, which would be read as two.
    #[error("this looks like a thousands separator; write 1500, not 1,500")]
    Thousands,
    /// A number past [`Case::MAX_SIDE`](crate::judge::Case::MAX_SIDE).
    #[error("`{0}` is past the limit on a side, 1,000,000,000")]
    TooLarge(String),
    /// Zero or a negative number.
    #[error("{field} is {value}, but rows and columns count from 1")]
    BelowOne {
        /// What the number stands for.
        field: &'static str,
        /// The number.
        value: i64,
    },
    /// A row or column that the board does not have.
    #[error("{field} {value} is outside {least} to {limit}")]
    OutOfRange {
        /// What the number stands for.
        field: &'static str,
        /// The number.
        value: i64,
        /// The lowest that it may be.
        least: i64,
        /// The highest that it may be.
        limit: i64,
    },
    /// A case stops after this many words.
    #[error("{} where {} are needed ({})", so_many(*.0, *.1), width(*.1), fields(*.1))]
    Short(usize, Problem),
    /// A line holds this many words: more than one case, but not whole ones.
    #[error("{} {}s do not make whole cases of {} ({})", .0, .1.form().field_noun, width(*.1), fields(*.1))]
    Ragged(usize, Problem),
    /// The input reads as this other problem's.
    #[error("this looks like {}, as in the input of {}", .0.form().opening, .0.form().title)]
    OtherProblem(Problem),
    /// The problem's input starts with a count of cases, and this one does not.
    #[error("the input must start with the count of cases, on a line of its own")]
    NoCount,
    /// The input has cases of [`Problem::Baekjoon`] with no count before them. It was read as this problem's.
    #[error(
        "this looks like a case of {}: a side and two squares. That input needs a line before it, with the count of cases",
        Problem::Baekjoon.form().title
    )]
    Uncounted(Problem),
    /// The input has more cases than this count of them.
    #[error("the count of cases is {0}, and this case is past it")]
    PastCount(u64),
    /// The input ends before it has as many cases as this count of them.
    #[error("the count of cases is {0}, but the input ends before that")]
    ShortOfCount(u64),
    /// The input opens with a lone number.
    #[error("this looks like a count of cases, which the format does not have; remove the line")]
    CountFirst,
    /// A header names a column twice, or too vaguely.
    #[error("the header does not tell which column is which; name them R C GR GC LR LC")]
    UnclearHeader,
    /// A row has cells that the header does not name.
    #[error("this row has more cells than the header has names")]
    WiderThanHeader,
    /// A line is longer than this many bytes.
    #[error("this line is past the limit of {} MB", .0 / 1_000_000)]
    LongLine(usize),
    /// More than this many titles, or blank lines in a row.
    #[error("this is past the limit of {0} lines with no case")]
    NoCaseWithin(u64),
    /// There is text, but no case.
    #[error("there is no case here: the input is plain text or CSV with {} {}s ({}) a case, not prose or a program", width(*.0), .0.form().field_noun, fields(*.0))]
    NoCases(Problem),
}

impl Fault {
    /// The other problem whose input this seems to be.
    #[must_use]
    pub const fn looks_like(&self) -> Option<Problem> {
        match *self {
            Self::OtherProblem(other) => Some(other),
            Self::Uncounted(Problem::Grasshopper | Problem::Uva) => Some(Problem::Baekjoon),
            _ => None,
        }
    }

    pub(super) const fn on(self, line: u64) -> ReadError {
        ReadError { line, fault: self }
    }

    /// The value, if it is in its range.
    #[inline]
    pub(crate) const fn unless_within(field: &'static str, value: i64, least: i64, limit: i64) -> Result<i64, Self> {
        if least <= value && value <= limit { Ok(value) } else { Err(Self::OutOfRange { field, value, least, limit }) }
    }
}

const SPELLED: [&str; 7] = ["no", "one", "two", "three", "four", "five", "six"];

fn so_many(words: usize, problem: Problem) -> String {
    format!("{} {}{}", SPELLED[words], problem.form().field_noun, if words == 1 { "" } else { "s" })
}

const fn width(problem: Problem) -> &'static str {
    SPELLED[problem.form().fields.len()]
}

fn fields(problem: Problem) -> String {
    problem.form().fields.join(" ")
}
