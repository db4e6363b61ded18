//! `gregory compare INPUT OUTPUT`: checks someone's output.

use std::io::Read;
use std::path::Path;

use gregory_grasshopper::judge::{Case, Mistake, compare};

use super::grid::draw;
use super::source::{Failure, is_standard_input, open, read_cases};

/// A program stuck in a loop prints without end. No honest output needs this much, a case or in all.
const BYTES_A_CASE: usize = 100;
const BYTES_BESIDES: usize = 50_000_000;

/// All the cases are held in memory.
const MOST_CASES: usize = 5_000_000;

/// Whether the output passes, and the report to print.
pub fn check(input: &Path, output: &Path) -> Result<(bool, String), Failure> {
    if is_standard_input(input) && is_standard_input(output) {
        return Err(Failure::input(input, &"it can give INPUT or OUTPUT, but not both"));
    }
    let mut cases = Vec::new();
    read_cases(input, |more| {
        cases.extend_from_slice(more);
        if cases.len() > MOST_CASES {
            return Err(Failure::input(input, &format!("this is past the limit of {MOST_CASES} cases to compare")));
        }
        Ok(())
    })
    .map_err(|failure| failure.with_hint("the input comes first, and then the output"))?;
    if cases.is_empty() {
        return Err(Failure::input(input, &"there are no cases to compare"));
    }
    let (limit, mut bytes) = (BYTES_BESIDES + BYTES_A_CASE * cases.len(), Vec::new());
    open(output)?.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(|error| Failure::input(output, &error))?;
    if bytes.len() > limit {
        return Err(Failure::input(output, &format!("the output is past the limit of {limit} bytes for this input")));
    }

    let report = compare(&cases, &String::from_utf8_lossy(&bytes));
    let mut lines = vec![report.summary()];
    lines.extend_from_slice(&report.findings);
    if let Some(mistake) = &report.first {
        describe(mistake, cases[mistake.index], &mut lines);
    }
    Ok((report.passed(), lines.join("\n") + "\n"))
}

fn describe(mistake: &Mistake, case: Case, lines: &mut Vec<String>) {
    lines.push(format!("\nFirst mistake: case {}, on line {} of the input", mistake.index + 1, case.line()));
    lines.push(format!("  input   {case}"));
    lines.push(format!("  yours   {}", mistake.given.as_deref().unwrap_or("(nothing)")));
    lines.push(format!("  right   {}", case.expected()));
    let Ok(puzzle) = case.puzzle() else {
        return lines.push("\nThis board is too large to search for a path.".to_owned());
    };
    let path = puzzle.solve().path;
    if !path.is_empty() {
        lines.push(format!("  path    {}", path.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")));
    }
    lines.push(format!("\n{}", draw(&puzzle, &path)));
}
