//! What a line of someone's output is trying to say.

use crate::judge::Case;
use crate::judge::problem::IMPOSSIBLE;
use crate::judge::read::words::number;

/// Programs that have no answer often print a word, or the number that stands for "not reached".
const NO_PATH_WORDS: [&str; 10] =
    ["no", "not", "cannot", "none", "null", "nil", "inf", "infinity", "undefined", "unreachable"];
const UNITS: [&str; 8] = ["hop", "hops", "move", "moves", "jump", "jumps", "step", "steps"];

/// An answer, however it is spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Hops(i32),
    Impossible,
    /// A prompt, a message or the like.
    NoAnswer,
}

impl Meaning {
    pub fn of_distance(distance: Option<usize>) -> Self {
        distance.map_or(Self::Impossible, |hops| Self::Hops(hops as i32))
    }

    pub fn right_for(case: Case) -> Self {
        Self::of_distance(case.distance().map(|hops| hops as usize))
    }

    pub fn of_line(line: &str) -> Self {
        if let Ok(hops) = line.parse() {
            return Self::of_number(hops);
        }
        if line == IMPOSSIBLE {
            return Self::Impossible;
        }
        let is_any = |word: &str, list: &[&str]| list.iter().any(|other| word.eq_ignore_ascii_case(other));
        let denies =
            |word: &str| is_any(word, &NO_PATH_WORDS) || word.get(..4).is_some_and(|head| is_any(head, &["impo"]));
        let hops =
            |word: &str| number(word).filter(|value| value.fract() == 0.0).map(|value| Self::of_number(value as i32));
        let words = line.rsplit([' ', '\t', ':', '=']).map(|word| word.trim_matches(['"', '\'', '.', ',', '!']));
        let mut backwards = words.filter(|word| !word.is_empty());
        // The answer is the last word, as in `Case 3: 6`, or comes just before its unit, as in `4 knight moves`.
        (backwards.clone().next().and_then(hops))
            .or_else(|| backwards.clone().any(denies).then_some(Self::Impossible))
            .or_else(|| backwards.find(|word| is_any(word, &UNITS)).and_then(|_| backwards.take(2).find_map(hops)))
            .unwrap_or(Self::NoAnswer)
    }

    const fn of_number(number: i32) -> Self {
        if matches!(number, -1 | i32::MAX) { Self::Impossible } else { Self::Hops(number) }
    }
}

/// What a program said for one case.
#[derive(Clone, Copy, Debug)]
pub struct Said {
    pub index: usize,
    pub right: Meaning,
    pub given: Meaning,
}

impl Said {
    pub fn is_wrong(&self) -> bool {
        self.given != self.right
    }
}

/// Reads a number as `impossible` if every impossible case gets it and no path there could be that long.
pub fn read_stand_in(cases: &[Case], answers: &mut [Said]) {
    let mut impossible = answers.iter().filter(|said| said.right == Meaning::Impossible).peekable();
    let Some(&&Said { given: stand_in @ Meaning::Hops(number), .. }) = impossible.peek() else { return };
    let is_no_distance = |case: Case| number <= 0 || number >= 99 && number as u64 >= case.area();
    // A program that prints one number whatever the case means nothing by it.
    let is_constant = answers.iter().all(|said| said.given == stand_in)
        && answers.iter().any(|said| said.is_wrong() && said.right != Meaning::Impossible);
    if !is_constant && impossible.all(|said| said.given == stand_in && is_no_distance(cases[said.index])) {
        for said in answers.iter_mut().filter(|said| said.given == stand_in && said.is_wrong()) {
            said.given = Meaning::Impossible;
        }
    }
}
