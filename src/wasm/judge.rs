//! Judge input and the workbench. `www/engine/judge.ts` copies these records into plain objects.

use wasm_bindgen::prelude::*;

use crate::judge::{self, Case, Diagnosis, Fault, Mistake, Problem, ReadError, Reader, Report};

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum ProblemName {
    Grasshopper = "grasshopper",
    Baekjoon = "boj-7562",
    Uva = "uva-439",
}

impl From<ProblemName> for Problem {
    fn from(name: ProblemName) -> Self {
        match name {
            ProblemName::Grasshopper => Self::Grasshopper,
            ProblemName::Baekjoon => Self::Baekjoon,
            ProblemName::Uva => Self::Uva,
            ProblemName::__Invalid => wasm_bindgen::throw_str("no such problem"),
        }
    }
}

impl From<Problem> for ProblemName {
    fn from(problem: Problem) -> Self {
        match problem {
            Problem::Grasshopper => Self::Grasshopper,
            Problem::Baekjoon => Self::Baekjoon,
            Problem::Uva => Self::Uva,
        }
    }
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum InputFaultKind {
    NotANumber = "not-a-number",
    NotASquare = "not-a-square",
    NotWhole = "not-whole",
    Ambiguous = "ambiguous",
    Thousands = "thousands",
    TooLarge = "too-large",
    BelowOne = "below-one",
    OutOfRange = "out-of-range",
    Short = "short",
    Ragged = "ragged",
    OtherProblem = "other-problem",
    NoCount = "no-count",
    PastCount = "past-count",
    ShortOfCount = "short-of-count",
    CountFirst = "count-first",
    UnclearHeader = "unclear-header",
    WiderThanHeader = "wider-than-header",
    LongLine = "long-line",
    NoCaseWithin = "no-case-within",
    NoCases = "no-cases",
}

/// Why an input is refused, with those of the values that its kind has.
#[wasm_bindgen(getter_with_clone)]
pub struct InputFault {
    #[wasm_bindgen(readonly)]
    pub kind: InputFaultKind,
    #[wasm_bindgen(readonly)]
    pub message: String,
    #[wasm_bindgen(readonly)]
    pub line: f64,
    #[wasm_bindgen(readonly)]
    pub word: Option<String>,
    #[wasm_bindgen(readonly)]
    pub field: Option<String>,
    #[wasm_bindgen(readonly)]
    pub value: Option<f64>,
    #[wasm_bindgen(readonly)]
    pub least: Option<f64>,
    #[wasm_bindgen(readonly)]
    pub limit: Option<f64>,
    #[wasm_bindgen(readonly, js_name = looksLike)]
    pub looks_like: Option<ProblemName>,
}

impl From<ReadError> for InputFault {
    fn from(error: ReadError) -> Self {
        use InputFaultKind as Kind;
        let (message, line) = (error.to_string(), error.line as f64);
        let bare = |kind| Self {
            kind,
            message,
            line,
            word: None,
            field: None,
            value: None,
            least: None,
            limit: None,
            looks_like: None,
        };
        match error.fault {
            Fault::NotANumber(word) => Self { word: Some(word), ..bare(Kind::NotANumber) },
            Fault::NotASquare(word) => Self { word: Some(word), ..bare(Kind::NotASquare) },
            Fault::NotWhole(word) => Self { word: Some(word), ..bare(Kind::NotWhole) },
            Fault::Ambiguous(word) => Self { word: Some(word), ..bare(Kind::Ambiguous) },
            Fault::Thousands => bare(Kind::Thousands),
            Fault::TooLarge(word) => {
                Self { word: Some(word), limit: Some(Case::MAX_SIDE.into()), ..bare(Kind::TooLarge) }
            }
            Fault::BelowOne { field, value } => {
                Self { field: Some(field.into()), value: Some(value as f64), ..bare(Kind::BelowOne) }
            }
            Fault::OutOfRange { field, value, least, limit } => {
                let [value, least, limit] = [value, least, limit].map(|number| Some(number as f64));
                Self { field: Some(field.into()), value, least, limit, ..bare(Kind::OutOfRange) }
            }
            Fault::Short(count, _) => Self { value: Some(count as f64), ..bare(Kind::Short) },
            Fault::Ragged(count, _) => Self { value: Some(count as f64), ..bare(Kind::Ragged) },
            Fault::OtherProblem(other) => Self { looks_like: Some(other.into()), ..bare(Kind::OtherProblem) },
            Fault::NoCount | Fault::Uncounted(Problem::Baekjoon) => bare(Kind::NoCount),
            Fault::Uncounted(_) => Self { looks_like: Some(ProblemName::Baekjoon), ..bare(Kind::OtherProblem) },
            Fault::PastCount(count) => Self { value: Some(count as f64), ..bare(Kind::PastCount) },
            Fault::ShortOfCount(count) => Self { value: Some(count as f64), ..bare(Kind::ShortOfCount) },
            Fault::CountFirst => bare(Kind::CountFirst),
            Fault::UnclearHeader => bare(Kind::UnclearHeader),
            Fault::WiderThanHeader => bare(Kind::WiderThanHeader),
            Fault::LongLine(limit) => Self { limit: Some(limit as f64), ..bare(Kind::LongLine) },
            Fault::NoCaseWithin(limit) => Self { limit: Some(limit as f64), ..bare(Kind::NoCaseWithin) },
            Fault::NoCases(_) => bare(Kind::NoCases),
        }
    }
}

#[wasm_bindgen(js_name = answerAll)]
pub fn answer_all(problem: ProblemName, input: &[u8]) -> Result<Vec<u8>, InputFault> {
    Ok(judge::answer_all(problem.into(), input)?.into_bytes())
}

#[wasm_bindgen(js_name = testInput)]
pub fn test_input(problem: ProblemName) -> String {
    let problem = Problem::from(problem);
    problem.input(&judge::test_cases(problem))
}

/// A row and a column: those of a square, or the steps of a hop.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub struct JudgePair {
    #[wasm_bindgen(readonly)]
    pub row: i32,
    #[wasm_bindgen(readonly)]
    pub col: i32,
}

impl From<crate::Square> for JudgePair {
    fn from(square: crate::Square) -> Self {
        Self { row: square.row as i32, col: square.col as i32 }
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct CaseRecord {
    #[wasm_bindgen(readonly)]
    pub rows: u32,
    #[wasm_bindgen(readonly)]
    pub cols: u32,
    #[wasm_bindgen(readonly)]
    pub start: JudgePair,
    #[wasm_bindgen(readonly)]
    pub goal: JudgePair,
    #[wasm_bindgen(readonly)]
    pub line: f64,
    #[wasm_bindgen(readonly)]
    pub distance: Option<u32>,
    #[wasm_bindgen(readonly)]
    pub answer: String,
    #[wasm_bindgen(readonly)]
    pub text: String,
    #[wasm_bindgen(readonly, js_name = startName)]
    pub start_name: String,
    #[wasm_bindgen(readonly, js_name = goalName)]
    pub goal_name: String,
    #[wasm_bindgen(readonly)]
    pub axes: Option<String>,
}

/// The cases of one input, read a chunk at a time.
#[wasm_bindgen]
pub struct Batch {
    problem: Problem,
    reader: Reader,
    cases: Vec<Case>,
}

#[wasm_bindgen]
impl Batch {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: ProblemName) -> Self {
        let problem = problem.into();
        Self { problem, reader: Reader::new(problem), cases: Vec::new() }
    }

    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), InputFault> {
        Ok(self.reader.feed(chunk, &mut self.cases)?)
    }

    pub fn finish(&mut self) -> Result<(), InputFault> {
        Ok(self.reader.finish(&mut self.cases)?)
    }

    pub fn count(&self) -> usize {
        self.cases.len()
    }

    pub fn row(&self, index: usize) -> Option<CaseRecord> {
        let (problem, case) = (self.problem, *self.cases.get(index)?);
        let ([rows, cols, ..], [start, goal]) = (case.numbers(), case.ends());
        Some(CaseRecord {
            rows,
            cols,
            start: start.into(),
            goal: goal.into(),
            line: case.line() as f64,
            distance: case.distance(),
            answer: problem.answer(case),
            text: problem.case_name(case),
            start_name: problem.square_name(start),
            goal_name: problem.square_name(goal),
            axes: problem.form().axes.map(String::from),
        })
    }

    pub fn output(&self) -> String {
        let mut output = String::new();
        self.problem.write_answers(&self.cases, &mut output);
        output
    }

    pub fn compare(&self, output: &str) -> ReportRecord {
        ReportRecord(judge::compare(self.problem, &self.cases, output))
    }
}

#[wasm_bindgen]
pub struct ReportRecord(Report);

#[wasm_bindgen]
impl ReportRecord {
    pub fn passed(&self) -> bool {
        self.0.passed()
    }

    pub fn wrong(&self) -> usize {
        self.0.wrong
    }

    pub fn summary(&self) -> String {
        self.0.summary()
    }

    pub fn findings(&self) -> Vec<String> {
        self.0.findings.clone()
    }

    pub fn failing(&self) -> Vec<usize> {
        self.0.failing.clone()
    }

    #[wasm_bindgen(js_name = firstIndex)]
    pub fn first_index(&self) -> Option<usize> {
        Some(self.0.first.as_ref()?.index)
    }

    #[wasm_bindgen(js_name = firstGiven)]
    pub fn first_given(&self) -> Option<String> {
        self.0.first.as_ref()?.given.clone()
    }

    pub fn diagnosis(&self) -> Option<DiagnosisRecord> {
        self.0.diagnosis.as_ref().map(DiagnosisRecord::from)
    }
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum MistakeKind {
    CountsSquares = "counts-squares",
    Swapped = "swapped",
    MissingHop = "missing-hop",
    Endless = "endless",
    Edge = "edge",
}

#[wasm_bindgen(getter_with_clone)]
pub struct DiagnosisRecord {
    #[wasm_bindgen(readonly)]
    pub kind: MistakeKind,
    #[wasm_bindgen(readonly)]
    pub index: usize,
    #[wasm_bindgen(readonly)]
    pub hop: Option<JudgePair>,
    /// The top left square of the board that the program believes in.
    #[wasm_bindgen(readonly)]
    pub first: Option<JudgePair>,
    /// Its bottom right square.
    #[wasm_bindgen(readonly)]
    pub last: Option<JudgePair>,
    /// Row, column, row, column.
    #[wasm_bindgen(readonly)]
    pub path: Vec<i32>,
}

impl From<&Diagnosis> for DiagnosisRecord {
    fn from(Diagnosis { mistake, index, board, path }: &Diagnosis) -> Self {
        let (kind, hop) = match *mistake {
            Mistake::CountsSquares => (MistakeKind::CountsSquares, None),
            Mistake::Swapped => (MistakeKind::Swapped, None),
            Mistake::MissingHop((down, right)) => {
                (MistakeKind::MissingHop, Some(JudgePair { row: down as i32, col: right as i32 }))
            }
            Mistake::Endless => (MistakeKind::Endless, None),
            Mistake::Edge(_) => (MistakeKind::Edge, None),
        };
        Self {
            kind,
            index: *index,
            hop,
            first: board.map(|board| board.first.into()),
            last: board.map(|board| board.last.into()),
            path: path.iter().flat_map(|square| [square.row as i32, square.col as i32]).collect(),
        }
    }
}
