//! A line as words or cells, and a word as a number.

use std::borrow::Cow;

use super::Fault;
use crate::judge::Case;
use crate::judge::text::quote;

/// Bytes as text, with the plain form of what Chinese, Japanese and Korean keyboards type full-width.
pub fn plain_text(bytes: &[u8]) -> Cow<'_, str> {
    let narrow = |letter| match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        '、' => ',',
        _ => letter,
    };
    match str::from_utf8(bytes) {
        Ok(text) if text.is_ascii() => text.into(),
        _ => String::from_utf8_lossy(bytes).chars().map(narrow).collect(),
    }
}

/// Quotes, bars and backticks are here because spreadsheets and Markdown put them round numbers.
/// The last three are an old end-of-file mark, a zero-width space and a byte order mark.
pub fn is_separator(letter: char) -> bool {
    let is_mark = || matches!(letter, ',' | ';' | '|' | '"' | '`' | '\x1a' | '\u{200b}' | '\u{feff}');
    !letter.is_ascii_digit() && (letter.is_whitespace() || is_mark())
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// The cells of a row, blank ones too. A delimiter between quotes is part of its cell.
pub fn cells(row: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_cell = move |letter| {
        is_quoted ^= letter == '"';
        letter == delimiter && !is_quoted
    };
    row.split(ends_cell).map(|cell| cell.trim_matches(is_separator))
}

/// Whether this is a spreadsheet's row with a gap in it, and not words that are indented by tabs.
pub fn has_blank_cell(line: &str) -> bool {
    let Some(delimiter) = [';', ',', '\t'].into_iter().find(|&delimiter| line.contains([delimiter])) else {
        return false;
    };
    let cells: Vec<_> = cells(line, delimiter).collect();
    cells.windows(3).any(|three| three[1].is_empty()) && !cells.iter().any(|cell| cell.contains([' ']))
}

/// Whether the line reads as one case with numbers such as `1,500`, and not plainly as anything else.
pub fn has_thousands(line: &str, case_width: usize) -> bool {
    let count = words(line).count();
    [',', '\u{a0}', '\u{202f}'].into_iter().any(|mark| {
        let is_group = |rest: &&str| rest.bytes().take_while(u8::is_ascii_digit).count() == 3;
        let groups = line.split([mark]).skip(1).filter(is_group).count();
        let is_mixed = || line.trim().contains(|letter| letter != mark && is_separator(letter));
        groups > 0 && count == case_width + groups && (!count.is_multiple_of(case_width) || is_mixed())
    })
}

pub fn has_digit(word: &str) -> bool {
    word.bytes().any(|byte| byte.is_ascii_digit())
}

/// Any number, also as spreadsheets write it: `+8`, `8.0` or `8.00E+00`. `inf` and `nan` are words.
pub fn number(word: &str) -> Option<f64> {
    if let Ok(whole) = word.strip_suffix(".0").unwrap_or(word).parse::<i32>() {
        return Some(whole.into());
    }
    let is_numeral = word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.' | b'e' | b'E'));
    if is_numeral && has_digit(word) { decimal(word) } else { None }
}

#[cfg(not(target_arch = "wasm32"))]
fn decimal(numeral: &str) -> Option<f64> {
    numeral.parse().ok()
}

/// JavaScript reads numerals just as `str::parse` does, whose tables would add 14 kB to the page.
#[cfg(target_arch = "wasm32")]
fn decimal(numeral: &str) -> Option<f64> {
    Some(wasm_bindgen::JsValue::from(numeral).unchecked_into_f64()).filter(|value| !value.is_nan())
}

/// A whole number no further from 0 than the longest side.
#[inline]
pub fn whole_number(word: &str) -> Result<i64, Fault> {
    if let Ok(value @ ..=Case::MAX_SIDE) = word.parse() { Ok(value.into()) } else { unusual_number(word) }
}

#[cold]
fn unusual_number(word: &str) -> Result<i64, Fault> {
    let could_be_thousands = |(whole, rest): (&str, &str)| whole.len() <= 3 && whole != "0" && rest.len() == 3;
    let fault = match number(word) {
        None => Fault::NotANumber,
        Some(value) if value.abs() > Case::MAX_SIDE.into() => Fault::TooLarge,
        Some(_) if !word.contains(['e', 'E']) && word.split_once(['.']).is_some_and(could_be_thousands) => {
            Fault::Ambiguous
        }
        Some(value) if value.fract() != 0.0 => Fault::NotWhole,
        Some(value) => return Ok(value as i64),
    };
    Err(fault(quote(word)))
}
