//! The steps of each search, beside a naive version of it that notes its whole state as it goes.

mod common;

use std::collections::HashMap;

use common::{Plain, puzzles, seeded};
use gregory_grasshopper::{Attempt, Ending, Grain, Mark, Phase, Record, Search, Square, Verdict};
use proptest::prelude::*;

const GRAINS: [Grain; 3] = [Grain::Wave, Grain::Square, Grain::Hop];
const SEARCHES: [Search; 6] = [
    Search::BreadthFirst,
    Search::DepthFirst,
    Search::Greedy,
    Search::AStar,
    Search::Bidirectional,
    Search::LateMarking,
];

#[derive(Clone, Debug, PartialEq)]
struct Snapshot {
    phase: Phase,
    frontier: Vec<(Square, usize)>,
    taken: Vec<Square>,
    /// The mark, distance and parent of each square.
    known: Vec<Option<(Mark, usize, Option<Square>)>>,
    current: Option<Square>,
    attempts: Vec<Attempt>,
    hops_tried: usize,
    largest_frontier: usize,
}

/// An entry carries its whole path, which starts at the clover on the second side.
#[derive(Clone)]
struct Entry {
    path: Vec<Square>,
    side: usize,
}

impl Entry {
    fn square(&self) -> Square {
        *self.path.last().unwrap()
    }

    fn distance(&self) -> usize {
        self.path.len() - 1
    }
}

struct Naive<'a> {
    plain: &'a Plain,
    search: Search,
    /// Oldest first.
    frontier: Vec<Entry>,
    added: HashMap<Square, Vec<Entry>>,
    taken: Vec<Entry>,
    hops_tried: usize,
    largest_frontier: usize,
    path: Vec<Square>,
    snapshots: Vec<(Vec<Grain>, Snapshot)>,
}

impl<'a> Naive<'a> {
    fn run(plain: &'a Plain, search: Search) -> Self {
        let (frontier, taken, path, snapshots) = Default::default();
        let added = HashMap::new();
        let mut naive =
            Self { plain, search, frontier, added, taken, hops_tried: 0, largest_frontier: 0, path, snapshots };
        naive.add(Entry { path: vec![plain.start], side: 0 });
        if search == Search::Bidirectional {
            naive.add(Entry { path: vec![plain.goal], side: 1 });
        }
        naive.note(&GRAINS, Phase::Start, None, &[]);
        while let Some(here) = naive.take() {
            if let Some((path, meeting)) = naive.finished_path(&here) {
                naive.note(&GRAINS, Phase::Found, Some(here.square()), &[]);
                for place in (0..meeting).rev().chain(meeting + 1..path.len()) {
                    naive.note(&GRAINS, Phase::Walk, Some(path[place]), &[]);
                }
                return Self { path, ..naive };
            }
            naive.expand(&here);
        }
        naive.note(&GRAINS, Phase::Exhausted, None, &[]);
        naive
    }

    fn in_leaving_order(&self) -> Vec<usize> {
        let (long, short) = (self.plain.hop.0.max(self.plain.hop.1), self.plain.hop.0.min(self.plain.hop.1));
        let mut places: Vec<_> = (0..self.frontier.len()).collect();
        places.sort_by_key(|&place| {
            let entry = &self.frontier[place];
            let (down, right) = (entry.square().row - self.plain.goal.row, entry.square().col - self.plain.goal.col);
            let (down, right, distance) = (down.abs(), right.abs(), entry.distance() as i64);
            let estimate =
                ((down.max(right) + long - 1) / long).max((down + right + long + short - 1) / (long + short));
            match self.search {
                Search::DepthFirst => (-(place as i64), 0),
                Search::Greedy => (down * down + right * right, 0),
                Search::AStar => (distance + estimate, -distance),
                Search::Bidirectional => (distance, entry.side as i64),
                Search::BreadthFirst | Search::LateMarking => (0, 0),
            }
        });
        places
    }

    fn is_taken(&self, square: Square) -> bool {
        self.taken.iter().any(|entry| entry.square() == square)
    }

    fn take(&mut self) -> Option<Entry> {
        loop {
            let next = *self.in_leaving_order().first()?;
            // A two-way search ends when it is the turn of a side that has nothing left.
            let wave = |entry: &Entry| 2 * entry.distance() + entry.side;
            let last_wave = self.taken.last().map_or(0, wave);
            if self.search == Search::Bidirectional && wave(&self.frontier[next]) > last_wave + 1 {
                return None;
            }
            let entry = self.frontier.remove(next);
            if !(matches!(self.search, Search::DepthFirst | Search::AStar) && self.is_taken(entry.square())) {
                self.taken.push(entry.clone());
                return Some(entry);
            }
        }
    }

    fn add(&mut self, entry: Entry) {
        self.added.entry(entry.square()).or_default().push(entry.clone());
        self.frontier.push(entry);
        self.largest_frontier = self.largest_frontier.max(self.frontier.len());
    }

    fn refuses(&self, entry: &Entry) -> bool {
        let mut copies = self.added.get(&entry.square()).into_iter().flatten();
        match self.search {
            Search::DepthFirst | Search::LateMarking => self.is_taken(entry.square()),
            Search::AStar => copies.any(|copy| copy.distance() <= entry.distance()),
            _ => copies.any(|copy| copy.side == entry.side),
        }
    }

    /// The path, and the place on it of the square in hand.
    fn finished_path(&self, here: &Entry) -> Option<(Vec<Square>, usize)> {
        if self.search != Search::Bidirectional {
            return (here.square() == self.plain.goal).then(|| (here.path.clone(), here.distance()));
        }
        let other = self.added[&here.square()].iter().find(|copy| copy.side != here.side)?;
        let (first, second) = if here.side == 0 { (here, other) } else { (other, here) };
        Some((first.path.iter().chain(second.path.iter().rev().skip(1)).copied().collect(), first.distance()))
    }

    fn expand(&mut self, here: &Entry) {
        let (square, mut attempts) = (here.square(), Vec::new());
        self.note(&[Grain::Hop], Phase::Take, Some(square), &[]);
        for (to, mut obstacle) in self.plain.hops(square) {
            if here.side == 1 && obstacle.is_none_or(|obstacle| obstacle == gregory_grasshopper::Obstacle::Leg) {
                obstacle = self.plain.hops(to).into_iter().find(|&(back, _)| back == square).unwrap().1;
            }
            let next = Entry { path: [&here.path[..], &[to]].concat(), side: here.side };
            let verdict =
                obstacle.map_or(if self.refuses(&next) { Verdict::Visited } else { Verdict::Added }, Verdict::Blocked);
            if verdict == Verdict::Added {
                self.add(next);
            }
            self.hops_tried += 1;
            attempts.push(Attempt { to, verdict });
            self.note(&[Grain::Hop], Phase::Try, Some(square), &attempts);
        }
        let grains = if self.search.has_waves() { &GRAINS[1..2] } else { &GRAINS[..2] };
        self.note(grains, Phase::Expand, Some(square), &attempts);
        let is_same_wave = |entry: &Entry| (entry.distance(), entry.side) == (here.distance(), here.side);
        if self.search.has_waves() && !self.frontier.iter().any(is_same_wave) {
            self.note(&[Grain::Wave], Phase::Wave, None, &[]);
        }
    }

    fn note(&mut self, grains: &[Grain], phase: Phase, current: Option<Square>, attempts: &[Attempt]) {
        let waiting: Vec<_> = self.in_leaving_order().into_iter().map(|place| &self.frontier[place]).collect();
        let known = |square: Square| {
            let taken = self.taken.iter().map(|entry| (Mark::Taken, entry));
            let mut all = taken.chain(waiting.iter().map(|&entry| (Mark::Waiting, entry)));
            let (mark, entry) = all.find(|(_, entry)| entry.square() == square)?;
            Some((mark, entry.distance(), entry.path.iter().rev().nth(1).copied()))
        };
        let snapshot = Snapshot {
            phase,
            frontier: waiting.iter().map(|entry| (entry.square(), entry.distance())).collect(),
            taken: self.taken.iter().map(Entry::square).collect(),
            known: self.plain.squares().map(known).collect(),
            current,
            attempts: attempts.to_vec(),
            hops_tried: self.hops_tried,
            largest_frontier: self.largest_frontier,
        };
        self.snapshots.push((grains.to_vec(), snapshot));
    }
}

fn derived(plain: &Plain, record: &Record, grain: Grain, number: usize) -> Snapshot {
    let step = record.step(grain, number);
    let known = |square| record.known(&step, square).map(|known| (known.mark, known.distance, known.parent));
    Snapshot {
        phase: step.phase,
        frontier: record.frontier(&step).map(|entry| (entry.square, entry.distance)).collect(),
        taken: record.taken(&step).collect(),
        known: plain.squares().map(known).collect(),
        largest_frontier: record.largest_frontier(&step),
        current: step.current,
        attempts: step.attempts,
        hops_tried: step.hops_tried,
    }
}

#[test]
fn the_work_of_each_search_across_a_chessboard() {
    let puzzle = Plain::open([8, 8, 1, 1, 8, 8]).puzzle();
    for (search, taken, hops) in [
        (Search::BreadthFirst, 64, 6),
        (Search::DepthFirst, 48, 46),
        (Search::Greedy, 9, 6),
        (Search::AStar, 16, 6),
        (Search::LateMarking, 584, 6),
    ] {
        let record = Record::new(puzzle.clone(), search);
        assert_eq!(
            (record.step(Grain::Square, usize::MAX).taken, record.path().len() - 1),
            (taken, hops),
            "{search:?}"
        );
    }
}

#[test]
fn late_marking_gives_up_and_claims_no_path() {
    let record = Record::new(Plain::open([40, 40, 1, 1, 40, 40]).puzzle(), Search::LateMarking);
    let last = record.step(Grain::Wave, usize::MAX);
    assert_eq!((record.ending(), last.phase, record.path()), (Ending::GaveUp, Phase::GaveUp, &[][..]));
    assert!((1..=8).contains(&(last.added - Record::MOST_ENTRIES)));
}

#[test]
fn the_other_searches_finish_on_500_by_500() {
    let walled_in = [(498, 499), (499, 498)].map(Square::from).into();
    let puzzle = Plain { rocks: walled_in, ..Plain::open([500, 500, 1, 1, 500, 500]) }.puzzle();
    for search in [Search::DepthFirst, Search::Greedy, Search::AStar] {
        assert_eq!(Record::new(puzzle.clone(), search).ending(), Ending::Exhausted);
    }
}

proptest! {
    #![proptest_config(seeded(900))]

    #[test]
    fn every_step_matches_a_naive_search_forwards_and_backwards(plain in puzzles(7), search in prop::sample::select(&SEARCHES)) {
        let record = Record::new(plain.puzzle(), search);
        // Late marking's longer runs would take the naive version minutes.
        prop_assume!(record.last_step(Grain::Square) < 150);
        let naive = Naive::run(&plain, search);
        prop_assert_eq!(record.path(), &naive.path);
        for grain in GRAINS {
            let snapshots: Vec<_> = naive.snapshots.iter().filter(|one| one.0.contains(&grain)).map(|one| &one.1).collect();
            prop_assert_eq!(record.last_step(grain) + 1, snapshots.len());
            for number in (0..snapshots.len()).chain((0..snapshots.len()).rev()) {
                prop_assert_eq!(&derived(&plain, &record, grain, number), snapshots[number]);
            }
            prop_assert_eq!(&derived(&plain, &record, grain, usize::MAX), *snapshots.last().unwrap());
        }
    }

    #[test]
    fn each_search_finds_a_legal_path_and_four_find_a_shortest(plain in puzzles(14)) {
        let shortest = plain.puzzle().solve().path;
        for search in SEARCHES {
            let record = Record::new(plain.puzzle(), search);
            let path = record.path();
            if record.ending() == Ending::GaveUp {
                prop_assert_eq!(search, Search::LateMarking);
                continue;
            }
            prop_assert!(path.windows(2).all(|hop| plain.successors(hop[0]).contains(&hop[1])));
            prop_assert_eq!((path.first(), path.last()), (shortest.first(), shortest.last()));
            match search {
                Search::BreadthFirst | Search::LateMarking => prop_assert_eq!(path, &shortest),
                Search::AStar | Search::Bidirectional => prop_assert_eq!(path.len(), shortest.len()),
                Search::DepthFirst | Search::Greedy => prop_assert!(path.len() >= shortest.len()),
            }
        }
    }

    #[test]
    fn a_finer_grain_keeps_the_place_and_leads_back(plain in puzzles(6), search in prop::sample::select(&SEARCHES)) {
        let record = Record::new(plain.puzzle(), search);
        let frontier = |grain, number| record.frontier(&record.step(grain, number)).collect::<Vec<_>>();
        for (coarse, fine) in [(Grain::Wave, Grain::Square), (Grain::Wave, Grain::Hop), (Grain::Square, Grain::Hop)] {
            for number in 0..=record.last_step(coarse).min(200) {
                let finer = record.regrain(coarse, number, fine);
                prop_assert_eq!(frontier(fine, finer), frontier(coarse, number));
                prop_assert_eq!(record.regrain(fine, finer, coarse), number);
            }
        }
    }
}
