//! What a line of someone's output is trying to say.

use crate::judge::read::words::number;

/// Programs that have no answer often print a word, or the number that stands for "not reached".
const NO_PATH_WORDS: [&str; 10] =
    ["no", "not", "cannot", "none", "null", "nil", "inf", "infinity", "undefined", "unreachable"];

/// The answer that a line gives, however it is spelled: hops, or `None` for impossible.
/// A line that gives no answer is an `Err`.
pub(super) fn meaning(line: &str) -> Result<Option<i64>, ()> {
    // The answer is the last word, as in `Case 3: 6`, or the last but for its unit, as in `6 hops.`
    let words = line.trim_end_matches(['.', '!']).rsplit([' ', '\t', ':', '=']).filter(|word| !word.is_empty());
    let is_any = |word: &str, list: &[&str]| list.iter().any(|other| word.eq_ignore_ascii_case(other));
    let units = ["hop", "hops", "move", "moves", "jump", "jumps", "step", "steps"];
    let mut words = words.map(|word| word.trim_matches(['"', '\''])).skip_while(|word| is_any(word, &units));
    let word = words.next().ok_or(())?;
    let denies = |word: &str| is_any(word, &NO_PATH_WORDS) || word.get(..4).is_some_and(|head| is_any(head, &["impo"]));
    match number(word).filter(|value| value.fract() == 0.0).map(|value| value as i64).ok_or(()) {
        Ok(-1 | 0x7fff_ffff..) => Ok(None),
        Ok(hops) => Ok(Some(hops.max(i32::MIN.into()))),
        Err(()) if denies(word) || words.any(denies) => Ok(None),
        Err(()) => Err(()),
    }
}
