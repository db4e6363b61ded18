//! The one reader of judge input: bytes to lines, lines to words, and words to cases.

mod fault;
mod header;
pub(super) mod words;

use std::mem::{replace, take};

pub use fault::{Fault, ReadError};
use header::{Header, is_title};
use words::{has_blank_cell, has_thousands, is_separator, plain_text, whole_number, words};

use super::Case;

// Limits that put an end to endless input which is no judge input.
const LONGEST_LINE: usize = 50_000_000;
const LONGEST_TITLE: usize = 1024;
const MOST_TITLES: u64 = 1000;
const MOST_BLANK_LINES: u64 = 2_000_000;

/// Reads cases from UTF-8, in chunks of any size. After an error it should not be fed again.
///
/// ```
/// use gregory_grasshopper::judge::Reader;
///
/// let (mut reader, mut cases) = (Reader::default(), Vec::new());
/// reader.feed(b"R,C,GR,GC,LR,LC\n8,8,1,", &mut cases)?;
/// reader.feed(b"1,1,2", &mut cases)?;
/// reader.finish(&mut cases)?;
/// assert_eq!(cases[0].distance(), Some(3));
/// # Ok::<(), gregory_grasshopper::judge::ReadError>(())
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    /// The start of a line whose end is in a later chunk.
    unended: Vec<u8>,
    after_return: bool,
    line: u64,
    last_filled_line: u64,
    titles: u64,
    /// The line of the first title, until a header or a case shows that this is judge input.
    lone_title: Option<u64>,
    header: Option<Header>,
    is_past_titles: bool,
    opens_with_lone_number: bool,
    /// The numbers of the case being read, and the line on which it starts.
    numbers: Vec<i64>,
    case_line: u64,
    cases_read: u64,
}

impl Reader {
    /// Appends the cases of every line that this chunk ends.
    ///
    /// # Errors
    ///
    /// The first fault. `cases` then holds those of the lines before it.
    pub fn feed(&mut self, chunk: &[u8], cases: &mut Vec<Case>) -> Result<(), ReadError> {
        self.read_chunk(chunk, cases).inspect_err(|error| cases.retain(|case| case.line() < error.line))
    }

    /// Ends the input, and appends the cases on its last line.
    ///
    /// # Errors
    ///
    /// A fault on the last line, an unfinished case, or text with no case in it.
    pub fn finish(&mut self, cases: &mut Vec<Case>) -> Result<(), ReadError> {
        self.feed(b"\n", cases)?;
        match self.lone_title {
            _ if !self.numbers.is_empty() => Err(self.cut_short(self.numbers.len())),
            Some(line) if !self.is_past_titles => Err(Fault::NoCases.on(line)),
            _ => Ok(()),
        }
    }

    fn read_chunk(&mut self, chunk: &[u8], cases: &mut Vec<Case>) -> Result<(), ReadError> {
        let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        for piece in chunk.split_inclusive(is_line_end) {
            if replace(&mut self.after_return, piece.ends_with(b"\r")) && piece == b"\n" {
                continue;
            }
            if self.unended.len() + piece.len() > LONGEST_LINE {
                return Err(Fault::LongLine(LONGEST_LINE).on(self.line + 1));
            }
            if !piece.last().is_some_and(is_line_end) {
                self.unended.extend_from_slice(piece);
            } else if self.unended.is_empty() {
                self.read_line(&plain_text(piece), cases)?;
            } else {
                let line = [&take(&mut self.unended), piece].concat();
                self.read_line(&plain_text(&line), cases)?;
            }
        }
        Ok(())
    }

    fn read_line(&mut self, line: &str, cases: &mut Vec<Case>) -> Result<(), ReadError> {
        self.line += 1;
        if line.chars().all(is_separator) {
            let is_endless = self.line - self.last_filled_line > MOST_BLANK_LINES;
            return if is_endless { Err(Fault::NoCaseWithin(MOST_BLANK_LINES).on(self.line)) } else { Ok(()) };
        }
        self.last_filled_line = self.line;
        if !self.is_past_titles && self.skip_title(line).map_err(|fault| fault.on(self.line))? {
            return Ok(());
        }
        let outcome = match &self.header {
            Some(header) => self.read_words(header.pick(line).map_err(|fault| fault.on(self.line))?, cases),
            None => self.read_words(words(line), cases),
        };
        if self.header.is_none() && !matches!(outcome, Ok(..=6)) && has_thousands(line, 6) {
            return Err(Fault::Thousands.on(self.line));
        }
        self.opens_with_lone_number |= outcome? == 1 && self.cases_read == 0 && self.numbers.len() == 1;
        // A spreadsheet's row with blank cells must not be filled up from the next row.
        if !self.numbers.is_empty() && (self.header.is_some() || has_blank_cell(line)) {
            return Err(Fault::Short(self.numbers.len()).on(self.case_line));
        }
        Ok(())
    }

    /// Takes in a line before the first case, and tells whether it was a title or a header.
    fn skip_title(&mut self, line: &str) -> Result<bool, Fault> {
        self.titles += 1;
        let is_short = line.len() <= LONGEST_TITLE;
        if is_short && let Some(header) = Header::parse(line)? {
            (self.header, self.lone_title) = (Some(header), None);
        } else if is_short && is_title(line) {
            self.lone_title = self.lone_title.or(Some(self.line));
        } else {
            self.header = self.header.take().and_then(|header| header.fitted_to(line));
            self.is_past_titles = true;
            return Ok(false);
        }
        if self.titles > MOST_TITLES { Err(Fault::NoCaseWithin(MOST_TITLES)) } else { Ok(true) }
    }

    /// Reads the words of one line, and counts them.
    fn read_words<'a>(
        &mut self,
        words: impl Iterator<Item = &'a str>,
        cases: &mut Vec<Case>,
    ) -> Result<usize, ReadError> {
        let (carried, mut count) = (self.numbers.len(), 0);
        for word in words {
            if self.numbers.len() == 6 {
                // Reading on from the middle of a later line would shift every number after it.
                if carried > 0 {
                    return Err(self.cut_short(carried));
                }
                cases.push(self.take_case()?);
            }
            if self.numbers.is_empty() {
                self.case_line = self.line;
            }
            self.numbers.push(whole_number(word).map_err(|fault| fault.on(self.line))?);
            count += 1;
        }
        if self.numbers.len() == 6 {
            // `1`, a side and two squares are six numbers too, but the 1 counts cases.
            if self.cases_read == 0 && self.opens_with_lone_number && self.numbers[0] == 1 && count > 1 {
                return Err(Fault::CountFirst.on(self.case_line));
            }
            cases.push(self.take_case()?);
        } else if count > 6 {
            return Err(Fault::Ragged(count).on(self.line));
        }
        Ok(count)
    }

    fn take_case(&mut self) -> Result<Case, ReadError> {
        let case = Case::checked(std::array::from_fn(|field| self.numbers[field]), self.case_line);
        self.numbers.clear();
        self.cases_read += 1;
        case.map_err(|fault| fault.on(self.case_line))
    }

    fn cut_short(&self, count: usize) -> ReadError {
        let is_count = self.cases_read == 0 && self.opens_with_lone_number;
        if is_count { Fault::CountFirst } else { Fault::Short(count) }.on(self.case_line)
    }
}
