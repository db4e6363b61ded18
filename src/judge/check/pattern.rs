//! What all the wrong answers have in common.

use crate::judge::Case;

type Test = fn([u32; 6], Option<u32>) -> bool;

/// Traits of a case, given its numbers and its right answer. The first two, when they hold, say
/// all that there is to say.
const TRAITS: [(&str, Test); 6] = [
    ("has Gregory already on the clover", |_, right| right == Some(0)),
    ("has Gregory or the clover in a corner, with the other diagonally next to it", |numbers, _| {
        let [.., row, col, goal_row, goal_col] = numbers;
        has_corner(numbers) && row.abs_diff(goal_row) == 1 && col.abs_diff(goal_col) == 1
    }),
    ("has `impossible` as its right answer", |_, right| right.is_none()),
    ("is on a board that is not square", |[rows, cols, ..], _| rows != cols),
    ("is on a board with a side of 4 or less", |[rows, cols, ..], _| rows.min(cols) <= 4),
    ("has Gregory or the clover in a corner", |numbers, _| has_corner(numbers)),
];
const DECISIVE_TRAITS: usize = 2;

/// With fewer wrong answers than this, a shared trait is as likely to be chance.
const ENOUGH: usize = 3;

fn has_corner([rows, cols, row, col, goal_row, goal_col]: [u32; 6]) -> bool {
    let is_corner = |row: u32, col: u32| (row == 1 || row == rows) && (col == 1 || col == cols);
    is_corner(row, col) || is_corner(goal_row, goal_col)
}

/// Gathers answers one at a time.
#[derive(Debug, Default)]
pub(super) struct Pattern {
    wrong: usize,
    /// For each trait, the wrong answers that have it, and whether some right one lacks it.
    traits: [(usize, bool); TRAITS.len()],
    said_impossible: usize,
    /// How many wrong answers are numbers where a number is due, and their least and greatest excess.
    excess: Option<(usize, i64, i64)>,
    /// The least longer side among the wrong cases, and the same among the right ones.
    least_side: [Option<u32>; 2],
}

impl Pattern {
    pub fn add_right(&mut self, case: Case, right: Option<u32>) {
        for ((_, test), (_, lacked)) in TRAITS.iter().zip(&mut self.traits) {
            *lacked = *lacked || !test(case.numbers(), right);
        }
        self.note_side(1, case);
    }

    pub fn add_wrong(&mut self, case: Case, right: Option<u32>, given: Result<Option<i64>, ()>) {
        self.wrong += 1;
        for ((_, test), (count, _)) in TRAITS.iter().zip(&mut self.traits) {
            *count += usize::from(test(case.numbers(), right));
        }
        self.said_impossible += usize::from(given == Ok(None));
        if let (Ok(Some(given)), Some(right)) = (given, right) {
            let excess = given - i64::from(right);
            let (count, least, most) = self.excess.unwrap_or((0, excess, excess));
            self.excess = Some((count + 1, least.min(excess), most.max(excess)));
        }
        self.note_side(0, case);
    }

    fn note_side(&mut self, which: usize, case: Case) {
        let [rows, cols, ..] = case.numbers();
        let least = &mut self.least_side[which];
        *least = Some(least.unwrap_or(u32::MAX).min(rows.max(cols)));
    }

    /// A sentence for each trait that every wrong answer has and some right one lacks.
    pub fn describe(&self, findings: &mut Vec<String>) {
        if self.wrong < ENOUGH {
            return;
        }
        for (index, ((text, _), &(count, lacked))) in TRAITS.iter().zip(&self.traits).enumerate() {
            if count == self.wrong && lacked {
                findings.push(format!("Every wrong case {text}."));
                if index < DECISIVE_TRAITS {
                    break;
                }
            }
        }
        if let [Some(wrong @ 10..), Some(right)] = self.least_side
            && right < wrong
        {
            findings.push(format!("Every wrong case is on a board with a side of {wrong} or more."));
        }
        let how = match self.excess.filter(|&(count, ..)| count == self.wrong) {
            Some((_, 1, 1)) => "one too many",
            Some((_, -1, -1)) => "one too few",
            Some((_, 1.., _)) => "too high",
            Some((_, _, ..=-1)) => "too low",
            _ if self.said_impossible == self.wrong => "a claim that it is impossible",
            _ => return,
        };
        findings.push(format!("Every wrong answer is {how}."));
    }
}
