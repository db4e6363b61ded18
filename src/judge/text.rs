//! Pieces of messages.

/// The most letters that a message quotes.
const LONGEST_QUOTE: usize = 60;

/// Someone's text without what could steer a terminal or hide in it: escapes, direction marks and the like.
#[must_use]
pub fn printable(text: &str) -> String {
    let is_hidden = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
    };
    text.chars().map(|letter| if is_hidden(letter) { '\u{fffd}' } else { letter }).collect()
}

/// Someone's text made short and printable.
pub(super) fn quote(text: &str) -> String {
    quote_up_to(text, LONGEST_QUOTE)
}

pub(super) fn quote_up_to(text: &str, most_letters: usize) -> String {
    let mut letters = text.chars();
    let start: String = letters.by_ref().take(most_letters).collect();
    printable(&start) + letters.next().map_or("", |_| "…")
}

/// A number with its noun, such as "1 case" or "2 cases".
#[must_use]
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
