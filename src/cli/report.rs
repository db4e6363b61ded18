//! A report as the terminal shows it.

use gregory_grasshopper::judge::{Case, Problem, Report};

use super::grid::draw;

/// The verdict on a program or its output.
pub struct Outcome {
    pub passed: bool,
    pub paragraphs: Vec<String>,
}

impl Outcome {
    /// Empty paragraphs are left out.
    pub fn new(passed: bool, paragraphs: impl IntoIterator<Item = String>) -> Self {
        Self { passed, paragraphs: paragraphs.into_iter().filter(|text| !text.is_empty()).collect() }
    }

    pub fn failed(paragraphs: impl IntoIterator<Item = String>) -> Self {
        Self::new(false, paragraphs)
    }
}

#[derive(Clone, Copy)]
pub struct Reporter<'a> {
    pub problem: Problem,
    /// The address of the page that links lead to.
    pub page: &'a str,
}

impl Reporter<'_> {
    /// The verdict, the findings and the first failing case. `source` says where the cases come from.
    pub fn outcome(self, report: &Report, cases: &[Case], source: &str) -> Outcome {
        let mut paragraphs = vec![[&[report.summary()], &report.findings[..]].concat().join("\n")];
        if let Some(first) = &report.first {
            let case = cases[first.index];
            let heading = format!("First mistake: case {}, on line {} of {source}", first.index + 1, case.line());
            paragraphs.push(self.case(&heading, case, Some(first.given.as_deref().unwrap_or("(nothing)"))));
        }
        Outcome { passed: report.passed(), paragraphs }
    }

    /// A case with its right answer, its path, its board and a link to it.
    pub fn case(self, heading: &str, case: Case, given: Option<&str>) -> String {
        let problem = self.problem;
        let mut lines = vec![heading.to_owned(), format!("  input   {}", problem.case_name(case))];
        lines.extend(given.map(|given| format!("  yours   {given}")));
        lines.push(format!("  right   {}", problem.answer(case)));
        let Ok(puzzle) = case.puzzle() else {
            return lines.join("\n") + "\n\nThis board is too large to search for a path.";
        };
        let path = puzzle.solve().path;
        if !path.is_empty() {
            let names: Vec<_> = path.iter().map(|&square| problem.square_name(square)).collect();
            lines.push(format!("  path    {}", names.join(" ")));
        }
        lines.push(format!("\n{}", draw(problem, &puzzle, &path)));
        lines.push(format!("See it in the page: {}", self.link(case)));
        lines.join("\n")
    }

    fn link(self, case: Case) -> String {
        let ([rows, cols, ..], [start, goal]) = (case.numbers(), case.ends());
        let address = self.page.split_once('#').map_or(self.page, |(address, _)| address);
        let axes = self.problem.form().axes.map_or(String::new(), |axes| format!("&axes={axes}"));
        format!("{address}#size={rows}x{cols}&start={start}&goal={goal}{axes}")
    }
}
