//! The derived steps, beside a plain search that records its state as it goes.

mod common;

use std::collections::{HashMap, VecDeque};

use common::{Plain, puzzles, seeded};
use gregory_grasshopper::{Attempt, Grain, Mark, Phase, Shade, Shading, Square, Trace, Verdict, Window};
use proptest::prelude::*;

#[derive(Clone, Debug, PartialEq)]
struct Snapshot {
    phase: Phase,
    queue: Vec<Square>,
    marks: Vec<Mark>,
    current: Option<Square>,
    attempts: Vec<Attempt>,
}

struct Replay<'a> {
    plain: &'a Plain,
    queue: VecDeque<Square>,
    /// The distance and parent of each square seen.
    seen: HashMap<Square, (usize, Option<Square>)>,
    snapshots: Vec<Snapshot>,
}

impl<'a> Replay<'a> {
    fn run(plain: &'a Plain, grain: Grain) -> Self {
        let seen = [(plain.start, (0, None))].into();
        let mut replay = Self { plain, queue: [plain.start].into(), seen, snapshots: Vec::new() };
        replay.record(true, Phase::Start, None, &[]);
        while let Some(here) = replay.queue.pop_front() {
            if here == plain.goal {
                replay.record(true, Phase::Found, Some(here), &[]);
                let mut back = here;
                while let Some(parent) = replay.seen[&back].1 {
                    replay.record(true, Phase::Walk, Some(parent), &[]);
                    back = parent;
                }
                return replay;
            }
            replay.record(grain == Grain::Hop, Phase::Take, Some(here), &[]);
            let (distance, mut attempts) = (replay.seen[&here].0, Vec::new());
            for (to, obstacle) in plain.hops(here) {
                let fresh = if replay.seen.contains_key(&to) { Verdict::Seen } else { Verdict::Added };
                let verdict = obstacle.map_or(fresh, Verdict::Blocked);
                if verdict == Verdict::Added {
                    replay.seen.insert(to, (distance + 1, Some(here)));
                    replay.queue.push_back(to);
                }
                attempts.push(Attempt { to, verdict });
                replay.record(grain == Grain::Hop, Phase::Try, Some(here), &attempts);
            }
            replay.record(grain == Grain::Square, Phase::Expand, Some(here), &attempts);
            let ends_wave = replay.queue.front().is_none_or(|next| replay.seen[next].0 > distance);
            replay.record(grain == Grain::Wave && ends_wave, Phase::Wave, None, &[]);
        }
        replay.record(true, Phase::Exhausted, None, &[]);
        replay
    }

    fn record(&mut self, wanted: bool, phase: Phase, current: Option<Square>, attempts: &[Attempt]) {
        let mark = |square| match self.seen.get(&square) {
            None => Mark::Unseen,
            Some(_) if current == Some(square) => Mark::Current,
            Some(_) if self.queue.contains(&square) => Mark::Queued,
            Some(_) => Mark::Done,
        };
        if wanted {
            let (queue, marks) = (self.queue.iter().copied().collect(), self.plain.squares().map(mark).collect());
            self.snapshots.push(Snapshot { phase, queue, marks, current, attempts: attempts.to_vec() });
        }
    }
}

fn derived(plain: &Plain, trace: &Trace, grain: Grain, number: usize) -> Snapshot {
    let step = trace.step(grain, number);
    Snapshot {
        phase: step.phase,
        queue: (step.taken..step.queued).map(|rank| trace.square(rank).unwrap()).collect(),
        marks: plain.squares().map(|square| trace.mark(&step, square)).collect(),
        current: step.current,
        attempts: step.attempts,
    }
}

const GRAINS: [Grain; 3] = [Grain::Wave, Grain::Square, Grain::Hop];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_step_matches_a_plain_search_forwards_and_backwards(plain in puzzles(9)) {
        let trace = Trace::new(plain.puzzle());
        for grain in GRAINS {
            let Replay { snapshots, seen, .. } = Replay::run(&plain, grain);
            prop_assert_eq!(trace.last_step(grain) + 1, snapshots.len());
            for number in (0..snapshots.len()).chain((0..snapshots.len()).rev()) {
                prop_assert_eq!(&derived(&plain, &trace, grain, number), &snapshots[number]);
            }
            prop_assert_eq!(&derived(&plain, &trace, grain, usize::MAX), snapshots.last().unwrap());
            for (square, (distance, parent)) in seen {
                prop_assert_eq!((trace.distance(square), trace.parent(square)), (Some(distance), parent));
            }
        }
        prop_assert_eq!(trace.path_to(plain.goal), plain.puzzle().solve().path);
    }

    #[test]
    fn a_finer_grain_keeps_the_place_and_leads_back(plain in puzzles(9)) {
        let trace = Trace::new(plain.puzzle());
        for (coarse, fine) in [(Grain::Wave, Grain::Square), (Grain::Wave, Grain::Hop), (Grain::Square, Grain::Hop)] {
            for number in 0..=trace.last_step(coarse) {
                let finer = trace.regrain(coarse, number, fine);
                prop_assert_eq!(derived(&plain, &trace, fine, finer).queue, derived(&plain, &trace, coarse, number).queue);
                prop_assert_eq!(trace.regrain(fine, finer, coarse), number);
            }
        }
    }

    #[test]
    fn shades_show_the_rocks_and_the_marks(plain in puzzles(9), number in 0..40usize) {
        let (puzzle, rows, cols) = (plain.puzzle(), plain.rows as usize, plain.cols as usize);
        let trace = Trace::new(puzzle.clone());
        let step = trace.step(Grain::Wave, number % 4);
        let expected: Vec<_> = plain.squares().map(|square| match trace.mark(&step, square) {
            _ if plain.rocks.contains(&square) => Shade::Rock,
            Mark::Unseen => Shade::Plain,
            Mark::Queued => Shade::Queued,
            Mark::Current | Mark::Done => Shade::Done,
        } as u8).collect();
        let window = Window { corner: Square::new(1, 1), rows, cols };
        prop_assert_eq!(Shading::Step(&trace, &step).sample(puzzle.board(), window, rows, cols), expected);
    }
}
