//! What a line before the first case is: a title, a header, or the start of the cases.

use super::word::{NotWhole, is_separator, whole_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opening {
    Blank,
    Title,
    /// It names the six columns in their order.
    Header,
    MisorderedHeader,
    /// Numbers, or so like a case that skipping it could lose one.
    Cases,
}

pub(super) fn classify(line: &[u8]) -> Opening {
    let line = String::from_utf8_lossy(line).to_ascii_lowercase();
    let words: Vec<&[u8]> = line.split(is_separator).filter(|word| !word.is_empty()).map(str::as_bytes).collect();
    if words.is_empty() {
        return Opening::Blank;
    }
    // Column names may hold spaces, but only where something else parts the columns.
    let fields: Vec<&[u8]> = line.as_bytes().split(|byte| b",;\t|".contains(byte)).collect();
    if let Some(header) = header(&fields).or_else(|| header(&words)) {
        return header;
    }

    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let is_prose = |word: &[u8]| word.len() > 1 && word.iter().any(is_letter) && !word.iter().any(u8::is_ascii_digit);
    let prose = words.iter().filter(|word| is_prose(word)).count();
    let numbers = words.iter().filter(|word| whole_number(word) != Err(NotWhole::Text)).count();
    // Digits that are not the tail of a name, as they are in `V1` or `Column2`.
    let starts_number = |pair: &&[u8]| pair[1].is_ascii_digit() && !pair[0].is_ascii_alphanumeric();
    let loose_numbers = line.as_bytes().windows(2).filter(starts_number).count();
    let opens_with_numbers =
        words.first_chunk::<2>().is_some_and(|two| two.iter().all(|word| whole_number(word).is_ok()));
    let mistyped = match prose {
        0 => numbers > 0 || loose_numbers > 2,
        _ => opens_with_numbers || numbers >= 5 || numbers == 4 && prose <= 4,
    };
    if mistyped { Opening::Cases } else { Opening::Title }
}

fn header(names: &[&[u8]]) -> Option<Opening> {
    // Beside `SR` for the start's row, `GR` is the goal's and not Gregory's.
    let pair_of_g = if names.iter().any(|name| name.trim_ascii() == b"sr") { 2 } else { 1 };
    let columns: Vec<_> = names.iter().filter_map(|name| column(name, pair_of_g)).collect();
    let in_place = |(place, &(axis, pair)): (usize, &(usize, Option<usize>))| {
        axis == place % 2 && pair.is_none_or(|pair| pair == place / 2)
    };
    let has_numbers = names.iter().any(|name| whole_number(name).is_ok());
    let kind = if columns.iter().enumerate().all(in_place) { Opening::Header } else { Opening::MisorderedHeader };
    (columns.len() == 6 && !has_numbers).then_some(kind)
}

/// A column's axis (0 for rows), and its pair (the size, Gregory or the clover) if the name tells.
fn column(name: &[u8], pair_of_g: usize) -> Option<(usize, Option<usize>)> {
    if name.contains(&b'=') {
        return None;
    }
    let letters: Vec<u8> = name.iter().copied().filter(u8::is_ascii_alphabetic).collect();
    let has = |parts: &str| {
        parts.as_bytes().split(|&byte| byte == b' ').any(|part| letters.windows(part.len()).any(|at| at == part))
    };
    let pair = match letters[..] {
        _ if has("goal clover leaf end target dest finish") => Some(2),
        _ if has("start greg grass from source") => Some(1),
        _ if has("rows cols columns height width") => Some(0),
        [b'l' | b'e' | b't', _] => Some(2),
        [b's', _] => Some(1),
        [b'g', _] => Some(pair_of_g),
        [_] if !name.iter().any(u8::is_ascii_digit) => Some(0),
        _ => None,
    };
    let axis = match letters[..] {
        _ if has("row height") => 0,
        _ if has("col width") => 1,
        [.., b'r'] if letters.len() <= 2 || pair.is_some() => 0,
        [.., b'c'] if letters.len() <= 2 || pair.is_some() => 1,
        _ => return None,
    };
    Some((axis, pair))
}
