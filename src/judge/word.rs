//! What separates the words of judge input, and which words are numbers.

use super::{Case, Fault};

/// Quotes, bars and backticks are here because spreadsheets and Markdown put them round numbers.
/// The last two are a zero-width space and a byte order mark.
pub(super) fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '|' | '"' | '`' | '\x1a' | '\u{200b}' | '\u{feff}')
}

/// The length in bytes of the separator that some UTF-8 ends with, if it ends with one.
pub(super) fn trailing_separator(bytes: &[u8]) -> Option<usize> {
    let last = *bytes.last()?;
    if last.is_ascii() {
        return is_separator(last.into()).then_some(1);
    }
    let tail = bytes[bytes.len().saturating_sub(3)..].utf8_chunks().last()?;
    let letter = tail.valid().chars().next_back().filter(|_| tail.invalid().is_empty())?;
    is_separator(letter).then(|| letter.len_utf8())
}

/// Someone's text made short and safe for a message in a terminal.
pub(super) fn quote(text: &str) -> String {
    let mut quoted = String::new();
    for (index, letter) in text.chars().enumerate() {
        if index == 40 {
            quoted.push('…');
            break;
        }
        quoted.push(if letter.is_control() { '\u{fffd}' } else { letter });
    }
    quoted
}

/// A number with its noun, such as "1 case" or "2 cases".
pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Why a word is not a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NotWhole {
    Text,
    Fraction,
    Ambiguous,
}

/// The value of a whole number, also as spreadsheets write it: `+8`, `8.0` or `8.00E+00`.
/// A huge one is capped, not wrapped.
pub(super) fn whole_number(word: &[u8]) -> Result<i64, NotWhole> {
    let (sign, unsigned) = split_sign(word);
    let (mantissa, exponent) = split_at(unsigned, b'e');
    let (whole, fraction) = split_at(mantissa, b'.');
    let fraction = fraction.unwrap_or_default();
    let (exponent_sign, exponent_digits) = split_sign(exponent.unwrap_or(b"0"));
    let all_digits = [whole, fraction, exponent_digits].iter().all(|part| part.iter().all(u8::is_ascii_digit));
    if !all_digits || whole.len() + fraction.len() == 0 || exponent_digits.is_empty() {
        return Err(NotWhole::Text);
    }
    let shift = exponent_sign * exponent_digits.iter().fold(0, |value, &digit| append(value, digit)).min(99);
    let mut digits = whole.iter().chain(fraction).copied();
    let value = (0..whole.len() as i64 + shift).fold(0, |value, _| append(value, digits.next().unwrap_or(b'0')));
    if exponent.is_none() && fraction.len() == 3 && matches!(whole, [b'1'..=b'9', ..]) && whole.len() <= 3 {
        Err(NotWhole::Ambiguous)
    } else if digits.any(|digit| digit != b'0') {
        Err(NotWhole::Fraction)
    } else {
        Ok(sign * value)
    }
}

/// The value of a word that stands for a field of a case.
pub(super) fn field_value(word: &[u8], field: &'static str) -> Result<u32, Fault> {
    let number = whole_number(word);
    if let Ok(value) = number
        && (1..=Case::MAX_SIDE.into()).contains(&value)
    {
        return Ok(value as u32);
    }
    let word = quote(&String::from_utf8_lossy(word));
    Err(match number {
        Ok(0) if word == "000" => Fault::Thousands,
        Ok(..=0) => Fault::BelowOne { field, word },
        Ok(_) => Fault::TooLarge(word),
        Err(NotWhole::Text) => Fault::NotANumber(word),
        Err(NotWhole::Fraction) => Fault::NotWhole(word),
        Err(NotWhole::Ambiguous) => Fault::Ambiguous(word),
    })
}

fn append(value: i64, digit: u8) -> i64 {
    (value * 10 + i64::from(digit - b'0')).min(i64::MAX / 16)
}

const fn split_sign(word: &[u8]) -> (i64, &[u8]) {
    match word {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] | rest => (1, rest),
    }
}

fn split_at(word: &[u8], mark: u8) -> (&[u8], Option<&[u8]>) {
    let at = word.iter().position(|byte| byte.to_ascii_lowercase() == mark);
    at.map_or((word, None), |at| (&word[..at], Some(&word[at + 1..])))
}
