//! Judge input and the workbench. Text crosses as UTF-8, which the browser converts fastest.

use js_sys::{Array, RangeError, Reflect};
use wasm_bindgen::prelude::*;

use crate::judge::{Case, ReadError, Reader, answer_all, compare, test_input, write_answers};

impl From<ReadError> for JsValue {
    /// A `RangeError` with a `line` property.
    fn from(error: ReadError) -> Self {
        let thrown = RangeError::new(&error.to_string());
        Reflect::set(&thrown, &"line".into(), &(error.line as f64).into()).map_or_else(|other| other, |_| thrown.into())
    }
}

#[wasm_bindgen]
pub fn judge(input: &[u8]) -> Result<Vec<u8>, JsValue> {
    Ok(answer_all(input)?)
}

#[wasm_bindgen(js_name = testInput)]
pub fn generated_input() -> String {
    test_input()
}

/// The cases of one input, read a chunk at a time.
#[wasm_bindgen]
#[derive(Default)]
pub struct Batch {
    reader: Reader,
    cases: Vec<Case>,
}

#[wasm_bindgen]
impl Batch {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), JsValue> {
        Ok(self.reader.feed(chunk, &mut self.cases)?)
    }

    pub fn finish(&mut self) -> Result<(), JsValue> {
        Ok(self.reader.finish(&mut self.cases)?)
    }

    pub fn count(&self) -> usize {
        self.cases.len()
    }

    /// A case's six numbers and its line.
    pub fn row(&self, index: usize) -> Vec<i32> {
        let case = self.cases[index];
        let mut flat = case.numbers().map(|number| number as i32).to_vec();
        flat.push(case.line() as i32);
        flat
    }

    pub fn answer(&self, index: usize) -> String {
        self.cases[index].expected()
    }

    pub fn output(&self) -> Vec<u8> {
        let mut output = Vec::new();
        write_answers(&self.cases, &mut output);
        output
    }

    /// Whether it passed, the first mistake's index and text (or undefined), the summary, and then
    /// the findings.
    pub fn compare(&self, output: &[u8]) -> Array {
        let report = compare(&self.cases, &String::from_utf8_lossy(output));
        let index = report.first.as_ref().map(|mistake| mistake.index as u32);
        let given = report.first.as_ref().and_then(|mistake| mistake.given.as_deref());
        let fields = Array::of4(&report.passed().into(), &index.into(), &given.into(), &report.summary().into());
        for finding in &report.findings {
            fields.push(&finding.into());
        }
        fields
    }
}
