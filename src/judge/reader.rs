//! The one reader of judge input. It takes bytes in chunks of any size, in constant memory.

use std::mem::take;

use super::case::FIELDS;
use super::gaps::Gaps;
use super::title::{Opening, classify};
use super::word::{field_value, trailing_separator};
use super::{Case, Fault, ReadError};

/// A longer opening line is not taken for a title.
const LONGEST_TITLE: usize = 1024;
/// A longer word is not taken for a number.
const LONGEST_WORD: usize = 64;

/// Reads cases from UTF-8. After an error it should not be fed again.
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
    lines_ended: u64,
    after_return: bool,
    /// Whether the titles are behind us.
    in_cases: bool,
    /// Before that, the line so far.
    opening: Vec<u8>,
    /// The line of the first title, until a header or a case shows that this is judge input.
    lone_title: Option<u64>,
    word: Vec<u8>,
    gaps: Gaps,
    draft: Draft,
    /// A whole case waits for the end of its line, which may yet show that the line is wrong.
    held: Option<Draft>,
    opens_with_lone_number: bool,
    cases_read: u64,
}

/// The numbers of a case so far.
#[derive(Clone, Copy, Debug, Default)]
struct Draft {
    numbers: [u32; 6],
    count: usize,
    line: u64,
}

impl Reader {
    /// Reads a chunk, and appends each case that it completes.
    ///
    /// # Errors
    ///
    /// The first fault in the input. The cases before it have been appended.
    pub fn feed(&mut self, mut bytes: &[u8], cases: &mut Vec<Case>) -> Result<(), ReadError> {
        while let Some((&byte, rest)) = bytes.split_first() {
            self.read_byte(byte, cases)?;
            bytes = rest;
            if byte == b'\n' && self.cases_read > 0 && self.draft.count == 0 {
                while let Some((numbers, length)) = plain_line(bytes)
                    && let Ok(case) = Case::new(numbers, self.line())
                {
                    cases.push(case);
                    self.lines_ended += 1;
                    bytes = &bytes[length..];
                }
            }
        }
        Ok(())
    }

    /// Ends the input, and appends the case on its last line.
    ///
    /// # Errors
    ///
    /// A fault on the last line, an unfinished case, or text with no case in it.
    pub fn finish(&mut self, cases: &mut Vec<Case>) -> Result<(), ReadError> {
        self.end_line(cases)?;
        match self.lone_title {
            _ if self.draft.count > 0 => Err(self.cut_short(self.draft.line, self.draft.count)),
            Some(line) if !self.in_cases => Err(ReadError { line, fault: Fault::NoCases }),
            _ => Ok(()),
        }
    }

    const fn line(&self) -> u64 {
        self.lines_ended + 1
    }

    const fn here(&self, fault: Fault) -> ReadError {
        ReadError { line: self.line(), fault }
    }

    fn read_byte(&mut self, byte: u8, cases: &mut Vec<Case>) -> Result<(), ReadError> {
        let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
        match byte {
            b'\n' if after_return => Ok(()),
            b'\n' | b'\r' => self.end_line(cases),
            _ if self.in_cases => self.extend_word(byte, cases),
            _ => {
                self.opening.push(byte);
                if self.opening.len() > LONGEST_TITLE { self.begin_cases(cases) } else { Ok(()) }
            }
        }
    }

    fn begin_cases(&mut self, cases: &mut Vec<Case>) -> Result<(), ReadError> {
        self.in_cases = true;
        take(&mut self.opening).into_iter().try_for_each(|byte| self.extend_word(byte, cases))
    }

    fn extend_word(&mut self, byte: u8, cases: &mut Vec<Case>) -> Result<(), ReadError> {
        self.word.push(byte);
        if let Some(length) = trailing_separator(&self.word) {
            self.word.truncate(self.word.len() - length);
            let follows_number = !self.word.is_empty();
            self.end_word(cases)?;
            self.gaps.separator(byte, follows_number);
            return Ok(());
        }
        if self.word.len() > LONGEST_WORD {
            // Whatever this much of the word says, a mark that no number has makes sure of an error.
            if field_value(&self.word, "").is_ok() {
                self.word.push(b'?');
            }
            return self.end_word(cases);
        }
        Ok(())
    }

    fn end_word(&mut self, cases: &mut Vec<Case>) -> Result<(), ReadError> {
        if self.word.is_empty() {
            return Ok(());
        }
        if let Some(held) = self.held.filter(|held| held.line < self.line()) {
            return Err(self.cut_short(held.line, 6 - self.gaps.numbers as usize));
        }
        let value = match field_value(&self.word, FIELDS[self.draft.count]) {
            Ok(value) => value,
            Err(fault) => return self.release(cases).and(Err(self.here(fault))),
        };
        self.gaps.number(self.word.len());
        self.word.clear();
        if self.draft.count == 0 {
            self.draft.line = self.line();
        }
        self.draft.numbers[self.draft.count] = value;
        self.draft.count += 1;
        if self.draft.count == 6 {
            self.release(cases)?;
            self.held = Some(take(&mut self.draft));
        }
        Ok(())
    }

    fn end_line(&mut self, cases: &mut Vec<Case>) -> Result<(), ReadError> {
        if !self.in_cases {
            match classify(&self.opening) {
                Opening::Blank => {}
                Opening::Title => self.lone_title = self.lone_title.or(Some(self.line())),
                Opening::Header => self.lone_title = None,
                Opening::MisorderedHeader => return Err(self.here(Fault::HeaderOrder)),
                Opening::Cases => self.begin_cases(cases)?,
            }
            self.opening.clear();
        }
        self.end_word(cases)?;
        if self.gaps.suggests_thousands() {
            return Err(self.here(Fault::Thousands));
        }
        if self.held.is_some() && self.draft.count > 0 {
            return Err(self.here(Fault::Ragged(self.gaps.numbers)));
        }
        // A spreadsheet's row with blank cells must not be filled up from the next row.
        if self.draft.count > 0 && self.gaps.numbers > 0 && self.gaps.has_empty_cell {
            return Err(self.cut_short(self.draft.line, self.draft.count));
        }
        self.release(cases)?;
        self.opens_with_lone_number |= self.cases_read == 0 && self.draft.count == 1;
        self.gaps = Gaps::default();
        self.lines_ended += 1;
        Ok(())
    }

    fn release(&mut self, cases: &mut Vec<Case>) -> Result<(), ReadError> {
        if let Some(Draft { numbers, line, .. }) = self.held.take() {
            cases.push(Case::new(numbers, line).map_err(|fault| ReadError { line, fault })?);
            self.cases_read += 1;
        }
        Ok(())
    }

    const fn cut_short(&self, line: u64, count: usize) -> ReadError {
        let is_count = self.cases_read == 0 && self.opens_with_lone_number;
        ReadError { line, fault: if is_count { Fault::CountFirst } else { Fault::Short(count) } }
    }
}

/// The numbers and length of the usual line: six short numbers, one separator apart. Reading eight
/// bytes at a time spares a mispredicted branch on each number. Any other line is read byte by byte.
fn plain_line(bytes: &[u8]) -> Option<([u32; 6], usize)> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let bytes = bytes.first_chunk::<80>()?;
    let (mut numbers, mut at) = ([0; 6], 0);
    for (index, number) in numbers.iter_mut().enumerate() {
        let digits = u64::from_le_bytes(*bytes.get(at..)?.first_chunk()?) ^ (EACH_BYTE * 0x30);
        let others = (digits.wrapping_add(EACH_BYTE * 0x76) | digits) & (EACH_BYTE * 0x80);
        let length = others.trailing_zeros() / 8;
        // No digits give 0, which no case accepts. Then digits merge into twos, fours and eights.
        let ones = digits.unbounded_shl(64 - 8 * length);
        let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
        *number = (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32;
        at += length as usize + 1;
        if index < 5 && !matches!(bytes.get(at - 1)?, b' ' | b'\t' | b',' | b';') {
            return None;
        }
    }
    match bytes.get(at - 1..)? {
        [b'\n', ..] => Some((numbers, at)),
        [b'\r' | b' ', b'\n', ..] => Some((numbers, at + 1)),
        _ => None,
    }
}
