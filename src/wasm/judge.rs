//! Judge input and the workbench.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::plain;
use crate::Square;
use crate::judge::{self, Case, Diagnosis, FailedCase, Fault, Problem, ReadError, Reader};

/// Why an input is refused.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct InputFault {
    message: String,
    line: u64,
    fault: Fault,
    /// The problem whose input this seems to be.
    looks_like: Option<Problem>,
}

impl From<ReadError> for JsValue {
    fn from(error: ReadError) -> Self {
        let (message, looks_like) = (error.to_string(), error.fault.looks_like());
        plain::<InputFault>(InputFault { message, line: error.line, fault: error.fault, looks_like }).into()
    }
}

fn named(problem: &Ts<Problem>) -> Problem {
    problem.js_value().as_string().and_then(|name| Problem::named(&name)).expect_throw("no such problem")
}

#[wasm_bindgen(js_name = answerAll)]
pub fn answer_all(problem: &Ts<Problem>, input: &[u8]) -> Result<Vec<u8>, ReadError> {
    Ok(judge::answer_all(named(problem), input)?.into_bytes())
}

#[wasm_bindgen(js_name = testInput)]
pub fn test_input(problem: &Ts<Problem>) -> String {
    named(problem).input(&judge::test_cases(named(problem)))
}

/// Its squares count from 1 at the top left, whatever the problem. Its texts are as the problem writes them.
#[derive(Serialize, Tsify)]
pub struct CaseRow {
    rows: u32,
    cols: u32,
    /// Gregory's square and the clover's, and their names.
    ends: [Square; 2],
    names: [String; 2],
    line: u64,
    distance: Option<u32>,
    /// The judge's line of output.
    answer: String,
    /// The case on one line.
    text: String,
    /// The setting with which a board names its squares as the problem does.
    #[tsify(type = r#""one" | "zero" | "chess""#)]
    axes: &'static str,
}

/// What the page shows of a [`judge::Report`], which describes these fields.
#[derive(Serialize, Tsify)]
pub struct Report {
    passed: bool,
    wrong: usize,
    summary: String,
    findings: Vec<String>,
    first: Option<FailedCase>,
    diagnosis: Option<Diagnosis>,
}

/// The cases of one input, read a chunk at a time. It holds wasm memory until it is freed.
#[wasm_bindgen]
pub struct Batch {
    problem: Problem,
    reader: Reader,
    cases: Vec<Case>,
    failing: Vec<usize>,
}

#[wasm_bindgen]
impl Batch {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &Ts<Problem>) -> Self {
        let problem = named(problem);
        Self { problem, reader: Reader::new(problem), cases: Vec::new(), failing: Vec::new() }
    }

    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        self.reader.feed(chunk, &mut self.cases)
    }

    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.reader.finish(&mut self.cases)
    }

    #[wasm_bindgen(getter)]
    pub fn count(&self) -> usize {
        self.cases.len()
    }

    pub fn row(&self, index: usize) -> Ts<CaseRow> {
        let (problem, case) = (self.problem, self.cases[index]);
        let ([rows, cols, ..], ends, line, distance) = (case.numbers(), case.ends(), case.line(), case.distance());
        let (names, axes) = (ends.map(|end| problem.square_name(end)), problem.form().axes.unwrap_or("one"));
        let (answer, text) = (problem.answer(case), problem.case_name(case));
        plain(CaseRow { rows, cols, ends, names, line, distance, answer, text, axes })
    }

    pub fn output(&self) -> String {
        let mut output = String::new();
        self.problem.write_answers(&self.cases, &mut output);
        output
    }

    pub fn compare(&mut self, output: &str) -> Ts<Report> {
        let report = judge::compare(self.problem, &self.cases, output);
        let (passed, summary) = (report.passed(), report.summary());
        let judge::Report { wrong, findings, first, diagnosis, failing, .. } = report;
        self.failing = failing;
        plain(Report { passed, wrong, summary, findings, first, diagnosis })
    }

    /// The index of every case that failed in the last comparison, in order, up to where the output stops.
    pub fn failing(&self) -> Vec<usize> {
        self.failing.clone()
    }
}
