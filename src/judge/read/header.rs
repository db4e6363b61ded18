//! What may stand before the first case: titles, and a header that says where the six numbers are.

use super::Fault;
use super::words::{cells, has_digit, number, words};
use crate::judge::Problem;

/// Whether a line is so unlike a case, even a mistyped one, that skipping it loses nothing.
pub fn is_title(line: &str, problem: Problem) -> bool {
    let is_like_square = |word: &str| matches!(word.as_bytes(), [_, b'0'..=b'9', ..]) && number(word).is_none();
    if problem == Problem::Uva && words(line).any(is_like_square) {
        return false;
    }
    let is_letter = |letter: char| letter.is_ascii_alphabetic() || !letter.is_ascii();
    let is_prose = |word: &&str| word.len() > 1 && word.contains(is_letter) && !has_digit(word);
    let numbers = words(line).filter_map(number).count();
    // Digits that are not the tail of a name, as they are in `V1` or `Column2`.
    let starts_number = |pair: &&[u8]| pair[1].is_ascii_digit() && !pair[0].is_ascii_alphanumeric();
    match words(line).filter(is_prose).count() {
        0 => numbers == 0 && line.as_bytes().windows(2).filter(starts_number).count() <= 2,
        prose => words(line).take(2).filter_map(number).count() < 2 && (numbers < 4 || numbers == 4 && prose > 4),
    }
}

#[derive(Debug)]
pub struct Header {
    delimiter: char,
    /// The column of each of `R C GR GC LR LC`.
    places: [usize; 6],
    width: usize,
}

impl Header {
    /// The header that this line is, if it names the six columns.
    pub fn parse(line: &str) -> Result<Option<Self>, Fault> {
        let line = line.to_ascii_lowercase();
        // Beside `SR` for the start's row, `GR` is the goal's and not Gregory's.
        let pair_of_g = if words(&line).any(|name| name == "sr") { 2 } else { 1 };
        for delimiter in ['\t', ';', '|', ',', ' '].into_iter().filter(|&mark| mark == ' ' || line.contains([mark])) {
            let names = split(&line, delimiter);
            let known = |(place, name): (usize, &&str)| Some((place, column(name, pair_of_g)?));
            let columns: Vec<_> = names.iter().enumerate().filter_map(known).collect();
            if columns.len() < 6 || names.iter().any(|name| number(name).is_some()) {
                continue;
            }
            // Names such as `r1` and `r2` tell no pair, so they fill the gaps in order, if none is left over.
            let mut vague = [0, 1].map(|axis| columns.iter().filter(move |(_, name)| *name == (axis, None)));
            let mut places = [0; 6];
            for (field, place) in places.iter_mut().enumerate() {
                let mut exact = columns.iter().filter(|(_, name)| *name == (field % 2, Some(field / 2)));
                let found = exact.next().or_else(|| vague[field % 2].next().filter(|_| columns.len() == 6));
                *place = found.filter(|_| exact.next().is_none()).ok_or(Fault::UnclearHeader)?.0;
            }
            return Ok(Some(Self { delimiter, places, width: names.len() }));
        }
        Ok(None)
    }

    /// The header as its first row shows it to be, or `None` if the rows can be read without it.
    pub fn fitted_to(mut self, row: &str) -> Option<Self> {
        // The other words of `Input: R C GR GC LR LC` turn out to be no columns.
        if self.places.iter().max() >= Some(&split(row, self.delimiter).len()) {
            self.places = self.places.map(|place| self.places.iter().filter(|&&other| other < place).count());
            self.width = 6;
        }
        (self.width > 6 || !self.places.is_sorted()).then_some(self)
    }

    /// The six cells of a row in the usual order, less those that are blank.
    pub fn pick<'a>(&self, row: &'a str) -> Result<impl Iterator<Item = &'a str> + use<'a>, Fault> {
        let cells = split(row, self.delimiter);
        // Only a note in the last column may run over.
        if self.places.contains(&(self.width - 1)) && cells.iter().skip(self.width).any(|cell| !cell.is_empty()) {
            return Err(Fault::WiderThanHeader);
        }
        Ok(self.places.map(|place| cells.get(place).copied()).into_iter().flatten().filter(|cell| !cell.is_empty()))
    }
}

fn split(row: &str, delimiter: char) -> Vec<&str> {
    if delimiter != ' ' && row.contains([delimiter]) { cells(row, delimiter).collect() } else { words(row).collect() }
}

/// A column's axis (0 for rows), and its pair (0 the size, 1 Gregory, 2 the clover) if the name tells.
fn column(name: &str, pair_of_g: usize) -> Option<(usize, Option<usize>)> {
    let letters: Vec<u8> = name.bytes().filter(u8::is_ascii_alphabetic).collect();
    let has = |parts: &[&str]| parts.iter().any(|part| letters.windows(part.len()).any(|run| run == part.as_bytes()));
    let pair = match letters.as_slice() {
        _ if name.contains(['=']) => return None,
        _ if has(&["goal", "clover", "leaf", "end", "target", "dest", "finish"]) => Some(2),
        _ if has(&["start", "greg", "grass", "from", "source"]) => Some(1),
        _ if has(&["rows", "cols", "columns", "height", "width"]) => Some(0),
        [b'l' | b'e' | b't', _] => Some(2),
        [b's', _] => Some(1),
        [b'g', _] => Some(pair_of_g),
        [_] if !has_digit(name) => Some(0),
        _ => None,
    };
    let axis = match letters.as_slice() {
        _ if has(&["row", "height"]) => 0,
        _ if has(&["col", "width"]) => 1,
        [.., last @ (b'r' | b'c')] if letters.len() <= 2 || pair.is_some() => usize::from(*last == b'c'),
        _ => return None,
    };
    Some((axis, pair))
}
