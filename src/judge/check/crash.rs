//! What a runtime or a shell prints when a program crashes. Copied from a terminal, it lies among the answers.

use super::layout::lines;
use crate::judge::Problem;
use crate::judge::text::quote_up_to;

/// Words on the first line of such a message, in any case of letters.
const SIGNS: [&str; 25] = [
    // Python, which starts a syntax error with the file
    "Traceback (most recent",
    "  File \"",
    // Java and C#
    "Exception in thread",
    "Unhandled exception",
    // Node starts with the place, as in `main.js:3`
    "js:",
    "node:",
    "Last few GCs",
    // Rust and Go
    "panicked at",
    "overflowed its stack",
    "panic:",
    "fatal error:",
    // C and C++
    "terminate called",
    "terminating due to",
    ": Assertion ",
    "Assertion failed",
    "stack smashing",
    "double free",
    "AddressSanitizer",
    // The shell, when a signal ends the program
    "Segmentation fault",
    "Floating point exception",
    "Bus error",
    "Illegal instruction",
    "Aborted",
    "Abort trap",
    "Killed",
];

/// A crash comes last, so only this many bytes are searched. Java's longest trace takes a quarter of them.
const TAIL: usize = 250_000;
const LONGEST_CAUSE: usize = 160;

/// The text from the line on which a message about a crash starts, if it has one.
///
/// ```
/// use gregory_grasshopper::judge::crash_message;
///
/// assert_eq!(crash_message("3\nSegmentation fault\n"), Some("Segmentation fault\n"));
/// assert_eq!(crash_message("3\nnot possible\n"), None);
/// ```
#[must_use]
pub fn crash_message(text: &str) -> Option<&str> {
    let mut rest = (text.len().saturating_sub(TAIL)..text.len()).find_map(|start| text.get(start..))?;
    loop {
        let (line, later) = rest.split_once(['\n', '\r']).unwrap_or((rest, ""));
        if opens_with_error(line) || SIGNS.iter().any(|sign| has_words(line, sign)) {
            return Some(rest);
        }
        rest = Some(later).filter(|later| !later.is_empty())?;
    }
}

/// An output with a crash in it, taken apart.
pub struct Crash {
    /// The line that says what went wrong, safe to show.
    pub cause: String,
    /// The output without the message.
    pub answers: String,
}

impl Crash {
    pub fn find(problem: Problem, output: &str) -> Option<Self> {
        let message = crash_message(output)?;
        let mut answers = output.strip_suffix(message)?.trim_end().to_owned();
        // The two streams may have been pasted in either order.
        for line in lines(message).filter(|line| problem.has_answer_form(line)) {
            answers.extend([if answers.is_empty() { "" } else { "\n" }, line]);
        }
        answers.push('\n');
        // Reports put backticks round what they quote.
        let cause = cause(message)?.trim().chars().map(|letter| if letter == '`' { '\'' } else { letter });
        Some(Self { cause: quote_up_to(&cause.collect::<String>(), LONGEST_CAUSE), answers })
    }
}

/// Python names the error last, Node in the middle and Java first. Rust ends a line in a colon, and goes on.
fn cause(message: &str) -> Option<&str> {
    let names_error = |line: &&str| opens_with_error(line) || line.starts_with("Error:") || line.starts_with("FATAL");
    let first = lines(message).next()?;
    let second = || lines(message).nth(1).filter(|_| first.ends_with(':'));
    lines(message).filter(names_error).last().or_else(second).or(Some(first))
}

/// Whether the first word is a name such as `IndexError` or `java.util.NoSuchElementException`.
fn opens_with_error(line: &str) -> bool {
    let word = line.split([':', ' ']).next().unwrap_or(line);
    ["Error", "Exception"].iter().any(|end| word.len() > end.len() && word.ends_with(end))
}

fn has_words(line: &str, words: &str) -> bool {
    line.as_bytes().windows(words.len()).any(|part| part.eq_ignore_ascii_case(words.as_bytes()))
}
