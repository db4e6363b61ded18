//! `gregory [FILE]`: answers judge input.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use gregory_grasshopper::Solution;
use gregory_grasshopper::judge::{Case, Problem};

use super::source::{Failure, read_cases};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Distance,
    Path,
    Json,
}

pub fn answer(problem: Problem, file: &Path, style: Style) -> Result<(), Failure> {
    let (mut out, mut lines) = (BufWriter::new(io::stdout().lock()), String::new());
    read_cases(problem, file, |cases| {
        if style == Style::Distance {
            lines.clear();
            problem.write_answers(cases, &mut lines);
            out.write_all(lines.as_bytes())?;
        } else {
            for &case in cases {
                let too_large = |error| Failure::input(file, &format!("line {}: for a path, {error}", case.line()));
                let solution = case.puzzle().map_err(too_large)?.solve();
                if style == Style::Json {
                    write_json(&mut out, case, &solution)
                } else {
                    write_path(&mut out, problem, &solution)
                }?;
            }
        }
        Ok(out.flush()?)
    })
}

fn write_path(out: &mut impl Write, problem: Problem, solution: &Solution) -> io::Result<()> {
    let Some(hops) = solution.distance() else { return writeln!(out, "impossible") };
    write!(out, "{hops}:")?;
    solution.path.iter().try_for_each(|&square| write!(out, " {}", problem.square_name(square)))?;
    writeln!(out)
}

fn write_json(out: &mut impl Write, case: Case, solution: &Solution) -> io::Result<()> {
    let [rows, cols, row, col, goal_row, goal_col] = case.numbers();
    let distance = solution.distance().map_or("null".to_owned(), |hops| hops.to_string());
    write!(out, r#"{{"rows":{rows},"cols":{cols},"start":[{row},{col}],"goal":[{goal_row},{goal_col}],"#)?;
    write!(out, r#""distance":{distance},"path":["#)?;
    for (index, square) in solution.path.iter().enumerate() {
        write!(out, "{}[{square}]", if index == 0 { "" } else { "," })?;
    }
    writeln!(out, "]}}")
}
