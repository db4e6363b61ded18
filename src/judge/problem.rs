//! The judges that set this puzzle, each with its own way to write a case and an answer.

use super::read::words::whole_number;
use super::text::quote;
use super::{Case, Fault};
use crate::Square;

/// A problem's form of input and output. Whatever the form, a [`Case`] counts from 1 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub enum Problem {
    /// `R C GR GC LR LC`, from 1.
    #[default]
    #[cfg_attr(target_arch = "wasm32", serde(rename = "grasshopper"))]
    Grasshopper,
    /// A count of cases, and then for each a side and two squares `x y`, from 0.
    #[cfg_attr(target_arch = "wasm32", serde(rename = "boj-7562"))]
    Baekjoon,
    /// Two squares of a chessboard, answered in a sentence.
    #[cfg_attr(target_arch = "wasm32", serde(rename = "uva-439"))]
    Uva,
}

/// What is particular to a problem and needs no code.
#[derive(Debug)]
pub struct Form {
    /// The names that choose it, the usual one first.
    pub names: &'static [&'static str],
    /// Its name in a sentence.
    pub title: &'static str,
    /// What its input starts with.
    pub opening: &'static str,
    /// Whether the input starts with a count of cases.
    pub has_count: bool,
    /// The words of a case.
    pub fields: &'static [&'static str],
    /// What each of those words is.
    pub field_noun: &'static str,
    /// What it calls a square's row and column.
    pub axis_names: [&'static str; 2],
    /// The `axes` setting that labels a board in the same way.
    pub axes: Option<&'static str>,
}

const GRASSHOPPER: Form = Form {
    names: &["grasshopper", "boj-6607"],
    title: "Grasshopper",
    opening: "a case of six numbers",
    has_count: false,
    fields: &["R", "C", "GR", "GC", "LR", "LC"],
    field_noun: "number",
    axis_names: ["row", "column"],
    axes: None,
};
const BAEKJOON: Form = Form {
    names: &["boj-7562", "poj-1915"],
    title: "Baekjoon 7562 and POJ 1915",
    opening: "a count of cases",
    has_count: true,
    fields: &["side", "x", "y", "x", "y"],
    field_noun: "number",
    axis_names: ["x", "y"],
    axes: Some("zero"),
};
const UVA: Form = Form {
    names: &["uva-439"],
    title: "UVa 439",
    opening: "two chess squares",
    has_count: false,
    fields: &["from", "to"],
    field_noun: "square",
    axis_names: ["rank", "file"],
    axes: Some("chess"),
};

impl Problem {
    /// Every problem.
    pub const ALL: [Self; 3] = [Self::Grasshopper, Self::Baekjoon, Self::Uva];

    /// The problem that has this among its names.
    #[must_use]
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|problem| problem.form().names.contains(&name))
    }

    /// Its description.
    #[must_use]
    pub const fn form(self) -> &'static Form {
        match self {
            Self::Grasshopper => &GRASSHOPPER,
            Self::Baekjoon => &BAEKJOON,
            Self::Uva => &UVA,
        }
    }

    /// The value of a word of a case. Chess squares are numbered from 0, row after row.
    #[inline]
    pub(super) fn read_word(self, word: &str) -> Result<i64, Fault> {
        if self != Self::Uva {
            return whole_number(word);
        }
        match *word.to_ascii_lowercase().as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Ok(((b'8' - rank) * 8 + (file - b'a')).into()),
            _ => Err(Fault::NotASquare(quote(word))),
        }
    }

    /// The case that a value for each field stands for.
    #[inline]
    pub(super) fn read_case(self, values: &[i64], line: u64) -> Result<Case, Fault> {
        let numbers = match self {
            Self::Grasshopper => std::array::from_fn(|field| values[field]),
            Self::Baekjoon => {
                // On a smaller board the clover can be out of reach, and the problem has no output for that.
                let side = Fault::unless_within("the side", values[0], 4, Case::MAX_SIDE.into())?;
                let mut numbers = [side; 6];
                for (index, field) in
                    ["the start's x", "the start's y", "the goal's x", "the goal's y"].iter().enumerate()
                {
                    numbers[index + 2] = Fault::unless_within(field, values[index + 1], 0, side - 1)? + 1;
                }
                numbers
            }
            Self::Uva => [8, 8, values[0] / 8 + 1, values[0] % 8 + 1, values[1] / 8 + 1, values[1] % 8 + 1],
        };
        Case::checked(numbers, line)
    }

    /// A square's row and column as the problem numbers them.
    pub(super) const fn coordinates(self, Square { row, col }: Square) -> [i64; 2] {
        match self {
            Self::Grasshopper => [row, col],
            Self::Baekjoon => [row - 1, col - 1],
            Self::Uva => [9 - row, col],
        }
    }

    /// Whether rows are numbered downwards. In chess, ranks count upwards.
    pub(super) const fn counts_down(self) -> bool {
        !matches!(self, Self::Uva)
    }

    /// A hop of so many rows down and columns right, in the problem's own terms.
    pub(super) fn hop_name(self, (down, right): (i64, i64)) -> String {
        let [row_name, col_name] = self.form().axis_names;
        format!("({row_name} {:+}, {col_name} {right:+})", if self.counts_down() { down } else { -down })
    }

    /// The labels of the row and the column of a square of the board.
    #[must_use]
    pub fn labels(self, square: Square) -> [String; 2] {
        let [row, col] = self.coordinates(square);
        [row.to_string(), if self == Self::Uva { char::from(b'a' + (col - 1) as u8).into() } else { col.to_string() }]
    }

    /// The name of a square of the board, such as `8,1`, `7,0` or `a1`.
    #[must_use]
    pub fn square_name(self, square: Square) -> String {
        self.square_text(square, ",")
    }

    fn square_text(self, square: Square, between: &str) -> String {
        let [row, col] = self.labels(square);
        if self == Self::Uva { format!("{col}{row}") } else { format!("{row}{between}{col}") }
    }

    /// A case as the input has it.
    #[must_use]
    pub fn case_text(self, case: Case) -> String {
        self.case_lines(case, "\n")
    }

    fn case_lines(self, case: Case, line_end: &str) -> String {
        let [rows, cols, ..] = case.numbers();
        let [start, goal] = case.ends().map(|square| self.square_text(square, " "));
        match self {
            Self::Grasshopper => format!("{rows} {cols} {start} {goal}"),
            Self::Baekjoon => format!("{rows}{line_end}{start}{line_end}{goal}"),
            Self::Uva => format!("{start} {goal}"),
        }
    }

    /// A case on one line, for a message.
    #[must_use]
    pub fn case_name(self, case: Case) -> String {
        self.case_lines(case, " ")
    }

    /// A whole input of these cases.
    #[must_use]
    pub fn input(self, cases: &[Case]) -> String {
        let count = if self.form().has_count { format!("{}\n", cases.len()) } else { String::new() };
        cases.iter().fold(count, |input, &case| input + &self.case_text(case) + "\n")
    }

    /// The judge's line for a case.
    #[must_use]
    pub fn answer(self, case: Case) -> String {
        let mut answer = String::new();
        self.write_answer(case, &mut answer);
        answer
    }

    /// Whether a line is written as an answer is, be it right or wrong.
    pub(super) fn has_answer_form(self, line: &str) -> bool {
        if self == Self::Uva {
            line.starts_with(UVA_OPENING)
        } else {
            line == IMPOSSIBLE || line.parse::<i32>().is_ok()
        }
    }

    /// Appends the judge's line for each case.
    pub fn write_answers(self, cases: &[Case], output: &mut String) {
        for &case in cases {
            self.write_answer(case, output);
            output.push('\n');
        }
    }

    #[inline]
    pub(super) fn write_answer(self, case: Case, output: &mut String) {
        let mut digits = itoa::Buffer::new();
        let hops = case.distance().map_or(IMPOSSIBLE, |hops| digits.format(hops));
        if self == Self::Uva {
            let [start, goal] = case.ends().map(|square| self.square_name(square));
            output.extend([UVA_OPENING, &start, " to ", &goal, " takes ", hops, " knight moves."]);
        } else {
            output.push_str(hops);
        }
    }
}

const UVA_OPENING: &str = "To get from ";

/// The answer where there is no path.
pub(super) const IMPOSSIBLE: &str = "impossible";
