//! The one reader of judge input: bytes to lines, lines to words, and words to cases.

mod fault;
mod header;
pub(super) mod words;

use std::mem::{replace, take};

pub use fault::{Fault, ReadError};
use header::{Header, is_title};
use words::{has_blank_cell, has_thousands, is_separator, plain_text, whole_number, words};

use super::{Case, Problem};

// Limits that put an end to endless input which is no judge input.
const LONGEST_LINE: usize = 50_000_000;
const LONGEST_TITLE: usize = 1024;
const MOST_TITLES: u64 = 1000;
const MOST_BLANK_LINES: u64 = 2_000_000;

/// This much of an input is enough to tell which problem it is for.
const OPENING: usize = 512;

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
    problem: Problem,
    opening: Vec<u8>,
    /// The start of a line whose end is in a later chunk.
    unended: Vec<u8>,
    after_return: bool,
    line: u64,
    last_filled_line: u64,
    titles: u64,
    /// The line of the first title, until a header or a case shows that this is judge input.
    lone_title: Option<u64>,
    header: Option<Header>,
    /// The first line that is no title.
    first_line: Option<u64>,
    stated_count: Option<u64>,
    opens_with_lone_number: bool,
    /// The numbers of the case being read, and the line on which it starts.
    numbers: Vec<i64>,
    case_line: u64,
    cases_read: u64,
}

impl Reader {
    /// A reader of one problem's form of input.
    #[must_use]
    pub fn new(problem: Problem) -> Self {
        Self { problem, ..Self::default() }
    }

    /// Appends the cases of every line that this chunk ends.
    ///
    /// # Errors
    ///
    /// The first fault. `cases` then holds those of the lines before it.
    pub fn feed(&mut self, chunk: &[u8], cases: &mut Vec<Case>) -> Result<(), ReadError> {
        self.opening.extend(chunk.iter().take(OPENING - self.opening.len()));
        let outcome = self.read_chunk(chunk, cases).map_err(|error| self.likeliest(error));
        outcome.inspect_err(|error| cases.retain(|case| case.line() < error.line))
    }

    /// Ends the input, and appends the cases on its last line.
    ///
    /// # Errors
    ///
    /// A fault on the last line, an unfinished case, or text with no case in it.
    pub fn finish(&mut self, cases: &mut Vec<Case>) -> Result<(), ReadError> {
        self.feed(b"\n", cases)?;
        let error = match (self.first_line, self.lone_title, self.stated_count) {
            _ if !self.numbers.is_empty() => Fault::Short(self.numbers.len(), self.problem).on(self.case_line),
            (None, Some(line), _) => Fault::NoCases(self.problem).on(line),
            (Some(line), _, Some(count)) if self.cases_read < count => Fault::ShortOfCount(count).on(line),
            _ => return Ok(()),
        };
        Err(self.likeliest(error))
    }

    /// An input in another form fails at some number or other, but its form is the cause.
    fn likeliest(&self, error: ReadError) -> ReadError {
        self.uncounted(1).or_else(|| self.other_problem(1)).unwrap_or(error)
    }

    /// The error to give if the input opens with so many cases that are laid out as Baekjoon's, and no count.
    fn uncounted(&self, least_cases: usize) -> Option<ReadError> {
        /// The side, the start and the goal each have a line.
        const NUMBERS_A_LINE: [usize; 3] = [1, 2, 2];
        let opening = plain_text(&self.opening);
        let numbers_on = |line| words(line).try_fold(0, |count, word| whole_number(word).ok().map(|_| count + 1));
        let mut counts = opening.split(['\n', '\r']).map(numbers_on).filter(|&count| count != Some(0)).peekable();
        // Titles come first.
        while counts.next_if_eq(&None).is_some() {}
        let fits = (0..least_cases).flat_map(|_| NUMBERS_A_LINE).all(|wanted| counts.next() == Some(Some(wanted)));
        // Six numbers and more that go on in another way are a count and a case of Grasshopper.
        let goes_on_alike = counts.next().is_none_or(|count| count.is_none_or(|count| count == 1));
        (fits && goes_on_alike).then(|| Fault::Uncounted(self.problem).on(self.first_line.unwrap_or(1)))
    }

    /// The error to give if the input opens with so many cases of another problem, and no fault in them.
    fn other_problem(&self, least_cases: u64) -> Option<ReadError> {
        Problem::ALL.into_iter().filter(|&other| other != self.problem).find_map(|other| {
            let mut reader = Self::new(other);
            reader.read_chunk(&self.opening, &mut Vec::new()).ok()?;
            // Unless the opening was cut there, its last line is a whole one.
            if self.opening.len() < OPENING {
                reader.read_chunk(b"\n", &mut Vec::new()).ok()?;
            }
            let is_plain = reader.cases_read >= least_cases && !reader.opens_with_lone_number;
            reader.first_line.filter(|_| is_plain).map(|line| Fault::OtherProblem(other).on(line))
        })
    }

    const fn width(&self) -> usize {
        self.problem.form().fields.len()
    }

    fn read_chunk(&mut self, chunk: &[u8], cases: &mut Vec<Case>) -> Result<(), ReadError> {
        let ended = chunk.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')).map_or(0, |last| last + 1);
        if ended > 0 {
            let lines = [&take(&mut self.unended), &chunk[..ended]].concat();
            for line in plain_text(&lines).split_inclusive(['\n', '\r']) {
                // CR LF is one line end.
                if !(replace(&mut self.after_return, line.ends_with('\r')) && line == "\n") {
                    self.read_line(line, cases)?;
                }
            }
        }
        self.unended.extend_from_slice(&chunk[ended..]);
        if self.unended.len() > LONGEST_LINE { Err(Fault::LongLine(LONGEST_LINE).on(self.line + 1)) } else { Ok(()) }
    }

    fn read_line(&mut self, line: &str, cases: &mut Vec<Case>) -> Result<(), ReadError> {
        self.line += 1;
        if line.chars().all(is_separator) {
            let is_endless = self.line - self.last_filled_line > MOST_BLANK_LINES;
            return if is_endless { Err(Fault::NoCaseWithin(MOST_BLANK_LINES).on(self.line)) } else { Ok(()) };
        }
        self.last_filled_line = self.line;
        if self.first_line.is_none() && self.read_preamble(line).map_err(|fault| fault.on(self.line))? {
            return Ok(());
        }
        let outcome = match &self.header {
            Some(header) => self.read_words(header.pick(line).map_err(|fault| fault.on(self.line))?, cases),
            None => self.read_words(words(line), cases),
        };
        if self.header.is_none()
            && !outcome.as_ref().is_ok_and(|&count| count <= self.width())
            && has_thousands(line, self.width())
        {
            return Err(Fault::Thousands.on(self.line));
        }
        self.opens_with_lone_number |=
            outcome? == 1 && self.cases_read == 0 && self.numbers.len() == 1 && self.problem == Problem::Grasshopper;
        // A spreadsheet's row with blank cells must not be filled up from the next row.
        if !self.numbers.is_empty() && (self.header.is_some() || has_blank_cell(line)) {
            return Err(Fault::Short(self.numbers.len(), self.problem).on(self.case_line));
        }
        Ok(())
    }

    /// Takes in a line before the first case, and tells whether it was a title, a header or the count of cases.
    #[cold]
    fn read_preamble(&mut self, line: &str) -> Result<bool, Fault> {
        self.titles += 1;
        let is_short = line.len() <= LONGEST_TITLE;
        if is_short
            && self.problem == Problem::Grasshopper
            && let Some(header) = Header::parse(line)?
        {
            (self.header, self.lone_title) = (Some(header), None);
        } else if is_short && is_title(line, self.problem) {
            self.lone_title = self.lone_title.or(Some(self.line));
        } else {
            self.header = self.header.take().and_then(|header| header.fitted_to(line));
            self.first_line = Some(self.line);
            if self.problem.form().has_count {
                let count = whole_number(line.trim_matches(is_separator)).ok().and_then(|count| count.try_into().ok());
                self.stated_count = Some(count.ok_or(Fault::NoCount)?);
            }
            return Ok(self.stated_count.is_some());
        }
        if self.titles > MOST_TITLES { Err(Fault::NoCaseWithin(MOST_TITLES)) } else { Ok(true) }
    }

    /// Reads the words of one line, and counts them.
    fn read_words<'a>(
        &mut self,
        words: impl Iterator<Item = &'a str>,
        cases: &mut Vec<Case>,
    ) -> Result<usize, ReadError> {
        let (width, carried, mut count) = (self.width(), self.numbers.len(), 0);
        for word in words {
            if self.numbers.len() == width {
                // Reading on from the middle of a later line would shift every number after it.
                if carried > 0 {
                    return Err(self.cut_short(carried));
                }
                cases.push(self.take_case()?);
            }
            if self.numbers.is_empty() {
                self.case_line = self.line;
            }
            self.numbers.push(self.problem.read_word(word).map_err(|fault| fault.on(self.line))?);
            count += 1;
        }
        if self.numbers.len() == width {
            if self.cases_read == 0 {
                self.check_first_case(count)?;
            }
            cases.push(self.take_case()?);
        } else if count > width {
            return Err(Fault::Ragged(count, self.problem).on(self.line));
        }
        Ok(count)
    }

    /// Numbers of another form can make a valid first case, which must not be answered.
    #[cold]
    fn check_first_case(&self, words_on_last_line: usize) -> Result<(), ReadError> {
        // A count, a side and two squares are six numbers too.
        if self.opens_with_lone_number
            && words_on_last_line > 1
            && (self.numbers[0] == 1 || self.other_problem(2).is_some())
        {
            return Err(Fault::CountFirst.on(self.case_line));
        }
        self.uncounted(2).map_or(Ok(()), Err)
    }

    fn take_case(&mut self) -> Result<Case, ReadError> {
        if self.stated_count == Some(self.cases_read) {
            return Err(Fault::PastCount(self.cases_read).on(self.case_line));
        }
        let case = self.problem.read_case(&self.numbers, self.case_line);
        self.numbers.clear();
        self.cases_read += 1;
        case.map_err(|fault| fault.on(self.case_line))
    }

    fn cut_short(&self, count: usize) -> ReadError {
        let is_count = self.cases_read == 0 && self.opens_with_lone_number;
        if is_count { Fault::CountFirst } else { Fault::Short(count, self.problem) }.on(self.case_line)
    }
}
