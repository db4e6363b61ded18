//! Names a mistake by replaying the known ones and keeping those that give the same answers.

use super::mistake::{Area, Mistake};
use super::pattern::ENOUGH;
use super::reply::{Meaning, Said};
use crate::Square;
use crate::judge::{Case, Problem};

/// The squares to search for the wrong answers, and again for the right ones. It keeps any input quick.
const BUDGET: u64 = 5_000_000;
/// Setting up a search takes about as long as searching this many squares.
const SET_UP: u64 = 100;

/// A known mistake that gives the same answers as an output, and what it does on one failing case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The mistake.
    pub mistake: Mistake,
    /// The place among the cases, from 0, of the first wrong answer that was replayed.
    pub index: usize,
    /// The board that the program believes in there, or `None` for an endless one.
    pub board: Option<Area>,
    /// The path that it would take, which may leave the real board. Empty if it finds none.
    pub path: Vec<Square>,
}

pub fn diagnose(problem: Problem, cases: &[Case], answers: &[Said], findings: &mut Vec<String>) -> Option<Diagnosis> {
    let mut suspects = Mistake::all();
    // Wrong answers rule out the most, so they go first.
    let wrong = replay(&mut suspects, cases, answers.iter().filter(|said| said.is_wrong()));
    if wrong.len() < ENOUGH {
        return None;
    }
    let replayed = wrong.len() + replay(&mut suspects, cases, answers.iter().filter(|said| !said.is_wrong())).len();
    let (&mistake, others) = suspects.split_first()?;

    let extent = if replayed == answers.len() {
        "Every answer is that".to_owned()
    } else {
        format!("{replayed} of the {} answers were replayed, and each is that", answers.len())
    };
    findings.push(format!("{extent} of a program that {}. {}", mistake.describe(problem), mistake.advice()));
    if let Some(other) = others.first() {
        findings.push(format!("These cases cannot tell that from a program that {}.", other.describe(problem)));
    }
    let (index, case) = (wrong[0], cases[wrong[0]]);
    let board = (mistake != Mistake::Endless).then(|| mistake.area(case));
    Some(Diagnosis { mistake, index, board, path: mistake.path(case) })
}

/// Drops the suspects that would answer otherwise, and lists the cases that the budget had room for.
fn replay<'a>(suspects: &mut Vec<Mistake>, cases: &[Case], answers: impl Iterator<Item = &'a Said>) -> Vec<usize> {
    let (mut budget, mut replayed) = (BUDGET, Vec::new());
    for said in answers {
        if suspects.is_empty() {
            break;
        }
        let case = cases[said.index];
        let cost = (case.area() + SET_UP).saturating_mul(suspects.len() as u64);
        // The widest board that a mistake believes in must be searchable too.
        if cost <= budget && case.longest_side() + 4 <= crate::Size::MAX_SIDE as u32 {
            budget -= cost;
            suspects.retain(|mistake| Meaning::of_distance(mistake.answer(case)) == said.given);
            replayed.push(said.index);
        }
    }
    replayed
}
