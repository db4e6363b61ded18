//! What all the wrong answers have in common, where no known mistake explains them.

use super::reply::{Meaning, Said};
use crate::Square;
use crate::judge::Case;

/// With fewer wrong answers than this, what they share is as likely to be chance.
pub const ENOUGH: usize = 3;

type Test = fn(Case) -> bool;

/// Traits of a case, and what to look at. The first two, when they hold, say all that there is to say.
const TRAITS: [(&str, Test); 6] = [
    ("has Gregory already on the clover. The answer is then 0: test for the goal before the first hop", |case| {
        case.distance() == Some(0)
    }),
    (
        "has Gregory or the clover in a corner, with the other diagonally next to it. Two hops would leave the board",
        |case| {
            let [start, goal] = case.ends();
            has_corner(case) && start.row.abs_diff(goal.row) == 1 && start.col.abs_diff(goal.col) == 1
        },
    ),
    ("has `impossible` as its right answer. Look at what happens when the queue runs empty", |case| {
        case.distance().is_none()
    }),
    ("is on a board that is not square. Look for rows and columns that are mixed up", |case| {
        case.numbers()[0] != case.numbers()[1]
    }),
    ("is on a board with a side of 4 or less. A formula needs special cases there, and a search needs none", |case| {
        case.numbers()[0].min(case.numbers()[1]) <= 4
    }),
    ("has Gregory or the clover in a corner", has_corner),
];
const DECISIVE_TRAITS: usize = 2;

fn has_corner(case: Case) -> bool {
    let [rows, cols, ..] = case.numbers().map(i64::from);
    case.ends().iter().any(|&Square { row, col }| (row == 1 || row == rows) && (col == 1 || col == cols))
}

/// A sentence for each trait that every wrong answer has and some right one lacks.
pub fn describe_pattern(cases: &[Case], answers: &[Said], findings: &mut Vec<String>) {
    let wrong = || answers.iter().filter(|said| said.is_wrong());
    let cases_that_are =
        |is_wrong: bool| answers.iter().filter(move |said| said.is_wrong() == is_wrong).map(|said| cases[said.index]);
    if wrong().count() < ENOUGH {
        return;
    }
    for (index, (text, test)) in TRAITS.iter().enumerate() {
        if cases_that_are(true).all(test) && !cases_that_are(false).all(test) {
            findings.push(format!("Every wrong case {text}."));
            if index < DECISIVE_TRAITS {
                break;
            }
        }
    }
    let least_side = |is_wrong| cases_that_are(is_wrong).map(Case::longest_side).min();
    if let [Some(side @ 10..), Some(smaller)] = [true, false].map(least_side)
        && smaller < side
    {
        findings.push(format!(
            "Every wrong case is on a board with a side of {side} or more. Look at the size of your arrays."
        ));
    }
    let all_off_by = |test: fn(i64) -> bool| {
        wrong().all(|said| match (said.given, said.right) {
            (Meaning::Hops(given), Meaning::Hops(right)) => test(i64::from(given) - i64::from(right)),
            _ => false,
        })
    };
    let how = if all_off_by(|excess| excess == 1) {
        "one too many. Count hops, not squares"
    } else if all_off_by(|excess| excess == -1) {
        "one too few. Count the hop that lands on the clover"
    } else if all_off_by(|excess| excess > 0) {
        "too high. Look for a stack in place of a queue, or a distance that is overwritten"
    } else if all_off_by(|excess| excess < 0) {
        "too low. Look at your table of hops for one that is not a knight's, and for a hop that leaves the board"
    } else if wrong().all(|said| said.given == Meaning::Impossible) {
        "a claim that it is impossible. Look at what makes the search stop or skip a square"
    } else {
        return findings.extend(describe_low_answers(answers));
    };
    findings.push(format!("Every wrong answer is {how}."));
}

/// An answer that is too high may be the length of some path. One that is too low cannot be.
fn describe_low_answers(answers: &[Said]) -> Option<String> {
    let is_low = |said: &&Said| match (said.given, said.right) {
        (Meaning::Hops(given), Meaning::Hops(right)) => 0 < given && given < right,
        _ => false,
    };
    let low = answers.iter().filter(is_low).count();
    (low >= ENOUGH).then(|| {
        format!(
            "{low} answers are below the fewest, so they count no real path. Look at your table of hops for one \
            that is not a knight's, and then at where the search starts and stops."
        )
    })
}
