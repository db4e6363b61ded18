//! Why judge input is refused.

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
pub enum Fault {
    /// A word among the cases.
    #[error("`{0}` is not a number")]
    NotANumber(String),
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
    #[error("{field} {value} is outside 1 to {limit}")]
    OutOfRange {
        /// What the number stands for.
        field: &'static str,
        /// The number.
        value: i64,
        /// The highest that it may be.
        limit: i64,
    },
    /// A case stops after this many numbers.
    #[error("{} where six are needed (R C GR GC LR LC)", few_numbers(*.0))]
    Short(usize),
    /// A line holds this many numbers: more than one case, but not whole ones.
    #[error("{0} numbers do not make whole cases of six (R C GR GC LR LC)")]
    Ragged(usize),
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
    #[error("this reads as a title, and no case of six numbers (R C GR GC LR LC) follows")]
    NoCases,
}

impl Fault {
    pub(super) const fn on(self, line: u64) -> ReadError {
        ReadError { line, fault: self }
    }
}

const fn few_numbers(count: usize) -> &'static str {
    match count {
        1 => "one number",
        2 => "two numbers",
        3 => "three numbers",
        4 => "four numbers",
        _ => "five numbers",
    }
}
