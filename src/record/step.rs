//! Any step of a search, looked up in its record. Nothing is replayed, so a late step costs no more than an early one.

use std::ops::Range;

use super::notes::Entry;
use super::{Ending, Record};
use crate::board::Direction;
use crate::{Obstacle, Search, Square};

/// How much of the search one step covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub enum Grain {
    /// Every square at one distance. A search that has no waves goes a square at a time.
    Wave,
    /// One square taken from the frontier, with all its hops.
    Square,
    /// One square taken from the frontier, or one hop tried.
    Hop,
}

/// What a step has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub enum Phase {
    /// Added the first square.
    Start,
    /// Took a square.
    Take,
    /// Tried one hop.
    Try,
    /// Took a square and tried all its hops.
    Expand,
    /// Took every square of a wave and tried their hops.
    Wave,
    /// Took the clover, or the square where two searches meet.
    Found,
    /// Followed one parent.
    Walk,
    /// Found the frontier empty.
    Exhausted,
    /// Gave up.
    GaveUp,
}

/// What came of trying a hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", tsify(type = r#""Added" | "Visited" | Obstacle"#))]
pub enum Verdict {
    /// The square joined the frontier.
    Added,
    /// The search's rule refused the square.
    Visited,
    /// The board does not allow the hop.
    #[cfg_attr(target_arch = "wasm32", serde(untagged))]
    Blocked(Obstacle),
}

/// A hop that the search tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Attempt {
    /// Where it leads, which may be off the board.
    pub to: Square,
    /// What came of it.
    pub verdict: Verdict,
}

/// The state of a search after a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Step {
    /// What the step did.
    pub phase: Phase,
    /// How many squares have been taken.
    pub taken: usize,
    /// How many entries have ever been added.
    pub added: usize,
    /// How many hops have been tried, those that leave the board among them.
    pub hops_tried: usize,
    /// How many old copies were dropped on the way to the square in hand.
    pub dropped: usize,
    /// The square in hand, or the one that the walk back has come to.
    pub current: Option<Square>,
    /// The distance of that square, or of the wave just taken.
    pub distance: usize,
    /// Whether that distance is counted from the clover.
    pub is_from_clover: bool,
    /// The hops tried so far from the square in hand.
    pub attempts: Vec<Attempt>,
    /// The part of the path that has been walked.
    pub walked: Range<usize>,
}

impl Record {
    /// The number of the last step at a grain. The first is 0.
    #[must_use]
    pub fn last_step(&self, grain: Grain) -> usize {
        self.searching_steps(grain) + self.path().len().max(1)
    }

    /// The state after a step. A number past the last step gives the last.
    #[must_use]
    pub fn step(&self, grain: Grain, number: usize) -> Step {
        let number = number.min(self.last_step(grain));
        if let Some(walked) = number.checked_sub(self.searching_steps(grain) + 1) {
            return self.closing_step(walked);
        }
        let Some(index) = number.checked_sub(1) else {
            return self.between_turns(Phase::Start, 0);
        };
        let ticks = self.ticks_a_turn();
        match self.offered(grain) {
            Grain::Wave => self.between_turns(Phase::Wave, self.start_of_wave(number)),
            Grain::Square => self.within_turn(Phase::Expand, index, ticks - 1),
            Grain::Hop if index % ticks == 0 => self.within_turn(Phase::Take, index / ticks, 0),
            Grain::Hop => self.within_turn(Phase::Try, index / ticks, index % ticks),
        }
    }

    /// The last step at the grain `to` that goes no further than this step at the grain `from`.
    #[must_use]
    pub fn regrain(&self, from: Grain, number: usize, to: Grain) -> usize {
        let (ticks, tick) = (self.ticks_a_turn(), self.tick(from, number.min(self.last_step(from))));
        match (tick.checked_sub(self.searching_steps(Grain::Hop)), self.offered(to)) {
            (Some(closing @ 1..), _) => self.searching_steps(to) + closing,
            (_, Grain::Wave) if tick / ticks == self.notes.turns.len() => self.searching_steps(to),
            (_, Grain::Wave) => self.wave_of(self.notes.taken_in(tick / ticks)),
            (_, Grain::Square) => tick / ticks,
            (_, Grain::Hop) => tick,
        }
    }

    /// The squares taken up to a step, in order.
    pub fn taken(&self, step: &Step) -> impl Iterator<Item = Square> {
        (0..step.taken).map(|turn| self.puzzle.board().square(self.notes.taken_in(turn).cell))
    }

    /// The most entries that have waited at once, up to a step.
    #[must_use]
    pub fn largest_frontier(&self, step: &Step) -> usize {
        self.notes.peaks.partition_point(|&entry| (entry as usize) < step.added)
    }

    fn offered(&self, grain: Grain) -> Grain {
        if grain == Grain::Wave && !self.search.has_waves() { Grain::Square } else { grain }
    }

    /// A tick is a step at the finest grain: one to take a square, and one for each of its hops.
    fn ticks_a_turn(&self) -> usize {
        1 + self.puzzle.board().hop_count()
    }

    fn tick(&self, grain: Grain, number: usize) -> usize {
        match (number.checked_sub(self.searching_steps(grain)), self.offered(grain)) {
            (Some(closing @ 1..), _) => self.searching_steps(Grain::Hop) + closing,
            (_, Grain::Wave) => self.start_of_wave(number) * self.ticks_a_turn(),
            (_, Grain::Square) => number * self.ticks_a_turn(),
            (_, Grain::Hop) => number,
        }
    }

    /// The steps between the first and the one that ends the search.
    fn searching_steps(&self, grain: Grain) -> usize {
        // Unless the frontier ran empty, the last turn stopped before it tried a hop.
        let unfinished = usize::from(self.ending() != Ending::Exhausted);
        let turns = self.notes.turns.len();
        match self.offered(grain) {
            Grain::Wave => self.wave_of(self.notes.taken_in(turns - 1)) + 1 - unfinished,
            Grain::Square => turns - unfinished,
            Grain::Hop => (turns - unfinished) * self.ticks_a_turn(),
        }
    }

    fn added_before(&self, turn: usize) -> usize {
        self.notes.entries.partition_point(|entry| entry.turns_before as usize <= turn)
    }

    /// A wave is a distance, unless two sides take turns.
    fn wave_of(&self, entry: &Entry) -> usize {
        let sides = if self.search == Search::Bidirectional { 2 } else { 1 };
        entry.distance as usize * sides + usize::from(entry.is_from_clover)
    }

    /// How many entries come before a wave, in a search that has waves.
    fn start_of_wave(&self, wave: usize) -> usize {
        self.notes.entries.partition_point(|entry| self.wave_of(entry) < wave)
    }

    fn between_turns(&self, phase: Phase, taken: usize) -> Step {
        let last = self.notes.taken_in(taken.saturating_sub(1));
        Step {
            phase,
            taken,
            added: self.added_before(taken),
            hops_tried: taken * self.puzzle.board().hop_count(),
            dropped: 0,
            current: None,
            distance: last.distance as usize,
            is_from_clover: last.is_from_clover,
            attempts: Vec::new(),
            walked: 0..0,
        }
    }

    /// The moment of a turn when it has tried so many hops.
    fn within_turn(&self, phase: Phase, turn: usize, tried: usize) -> Step {
        let (board, notes) = (self.puzzle.board(), &self.notes);
        let whole = self.between_turns(phase, turn + 1);
        let current = board.square(notes.taken_in(turn).cell);
        let direction = if whole.is_from_clover { Direction::Backward } else { Direction::Forward };
        // The turn's entries follow one another in hop order, so each hop is either the next of them or refused.
        let mut added = self.added_before(turn);
        let mut attempts = Vec::new();
        for (to, obstacle) in board.hops(current, direction).take(tried) {
            let is_added = added < whole.added && board.square(notes.entries[added].cell) == to;
            added += usize::from(is_added);
            let refusal = obstacle.map_or(Verdict::Visited, Verdict::Blocked);
            attempts.push(Attempt { to, verdict: if is_added { Verdict::Added } else { refusal } });
        }
        let drops_before = |turn: usize| notes.drops.partition_point(|&drop| (drop as usize) < turn);
        let dropped = drops_before(turn + 1) - drops_before(turn);
        Step { added, hops_tried: turn * board.hop_count() + tried, dropped, current: Some(current), attempts, ..whole }
    }

    /// The step that ends the search, and those after it that walk the path.
    fn closing_step(&self, hops: usize) -> Step {
        let turns = self.notes.turns.len();
        let found = match self.ending() {
            Ending::Exhausted => return self.between_turns(Phase::Exhausted, turns),
            Ending::GaveUp => return self.within_turn(Phase::GaveUp, turns - 1, 0),
            Ending::Found => self.within_turn(Phase::Found, turns - 1, 0),
        };
        if hops == 0 {
            return found;
        }
        // The walk leads back to Gregory. Where two searches met, it then leads on to the clover.
        let meeting = if found.is_from_clover { self.path().len() - 1 - found.distance } else { found.distance };
        let (distance, walked) =
            meeting.checked_sub(hops).map_or((hops, 0..hops + 1), |back| (back, back..meeting + 1));
        let current = Some(self.path()[distance]);
        Step { phase: Phase::Walk, dropped: 0, current, distance, is_from_clover: false, walked, ..found }
    }
}
