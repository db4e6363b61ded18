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
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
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

/// Wrong numbers that could be distances say little one by one, so it takes this many to show that goals are unreached.
const PLENTY: usize = 20;

/// A mistake that no answer has ruled out yet.
struct Suspect {
    mistake: Mistake,
    /// Where the mistake finds no path, a program prints whatever its variable holds. This counts such numbers.
    fillers: usize,
    /// Those of them that are wrong.
    wrong_fillers: usize,
    /// Whether one of them could be a distance, so that it may have come from a path after all.
    is_in_doubt: bool,
}

impl Suspect {
    const fn new(mistake: Mistake) -> Self {
        Self { mistake, fillers: 0, wrong_fillers: 0, is_in_doubt: false }
    }

    /// Takes note of an answer, and tells whether a program with the mistake could have given it.
    fn could_say(&mut self, case: Case, said: &Said) -> bool {
        match (Meaning::of_distance(self.mistake.answer(case)), said.given) {
            (Meaning::Impossible, Meaning::Hops(filler)) if said.right != Meaning::Impossible => {
                self.fillers += 1;
                self.wrong_fillers += usize::from(said.is_wrong());
                self.is_in_doubt |= filler > 0 && (filler as u64) < case.area();
                true
            }
            (expected, given) => expected == given,
        }
    }

    /// A filler is right only by chance, so most must be wrong.
    const fn is_proven(&self) -> bool {
        !self.is_in_doubt || self.wrong_fillers >= PLENTY && 2 * self.wrong_fillers > self.fillers
    }
}

pub fn diagnose(problem: Problem, cases: &[Case], answers: &[Said], findings: &mut Vec<String>) -> Option<Diagnosis> {
    let mut suspects = Mistake::all(problem).into_iter().map(Suspect::new).collect();
    // Wrong answers rule out the most, so they go first.
    let wrong = replay(&mut suspects, cases, answers.iter().filter(|said| said.is_wrong()));
    if wrong.len() < ENOUGH {
        return None;
    }
    let replayed = wrong.len() + replay(&mut suspects, cases, answers.iter().filter(|said| !said.is_wrong())).len();
    suspects.retain(Suspect::is_proven);
    let (&Suspect { mistake, fillers, .. }, others) = suspects.split_first()?;

    let extent = if replayed == answers.len() {
        "Every answer is that".to_owned()
    } else {
        format!("{replayed} of the {} answers were replayed, and each is that", answers.len())
    };
    findings.push(format!("{extent} of a program that {}. {}", mistake.describe(problem), mistake.advice()));
    if fillers > 0 {
        findings.push("Where it never reaches the goal, the program prints a number all the same.".to_owned());
    }
    if let Some(Suspect { mistake: other, .. }) = others.first() {
        findings.push(format!("These cases cannot tell that from a program that {}.", other.describe(problem)));
    }
    let (index, case) = (wrong[0], cases[wrong[0]]);
    let board = (mistake != Mistake::Endless).then(|| mistake.area(case));
    Some(Diagnosis { mistake, index, board, path: mistake.path(case) })
}

/// Drops the suspects that would answer otherwise, and lists the cases that the budget had room for.
fn replay<'a>(suspects: &mut Vec<Suspect>, cases: &[Case], answers: impl Iterator<Item = &'a Said>) -> Vec<usize> {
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
            suspects.retain_mut(|suspect| suspect.could_say(case, said));
            replayed.push(said.index);
        }
    }
    replayed
}
