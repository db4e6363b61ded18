//! Finds a hop that is no knight's. An answer of 1 gives it away, as the hop is then from the start to the goal.

use super::pattern::ENOUGH;
use super::reply::{Meaning, Said};
use crate::judge::{Case, Problem};

const ONE_HOP: Meaning = Meaning::Hops(1);
/// A wrong table adds a few hops. More than this come from something else, such as a loose test for the goal.
const MOST_STRAYS: usize = 8;

pub fn describe_stray_hop(problem: Problem, cases: &[Case], answers: &[Said]) -> Option<String> {
    let step_of = |said: &Said| {
        let [start, goal] = cases[said.index].ends();
        (goal.row - start.row, goal.col - start.col)
    };
    let (mut strays, mut sightings) = (Vec::new(), 0);
    for step in answers.iter().filter(|said| said.given == ONE_HOP && said.is_wrong()).map(step_of) {
        sightings += 1;
        if !strays.contains(&step) {
            strays.push(step);
        }
        if strays.len() > MOST_STRAYS || step == (0, 0) {
            return None;
        }
    }
    // A hop in the table is taken wherever it leads to the goal, and leaves other answers right.
    let is_always_taken = answers.iter().all(|said| said.given == ONE_HOP || !strays.contains(&step_of(said)));
    let can_count = answers.iter().any(|said| !said.is_wrong() && matches!(said.given, Meaning::Hops(2..)));
    (sightings >= ENOUGH && is_always_taken && can_count).then(|| {
        format!(
            "An answer below the fewest means a hop that is not a knight's: the program answers 1 whenever the goal \
            is {} from the start. Look at your table of hops: each goes 2 one way and 1 the other.",
            problem.hop_name(strays[0])
        )
    })
}
