//! Judge input: reading it, answering it, making it, and checking another program's answers.
//!
//! ```
//! use gregory_grasshopper::judge::{Problem, answer_all};
//!
//! assert_eq!(answer_all(Problem::Grasshopper, b"10 10 10 10 1 1\n2 2 1 1 1 2\n")?, "6\nimpossible\n");
//! assert_eq!(answer_all(Problem::Uva, b"a1 b2")?, "To get from a1 to b2 takes 4 knight moves.\n");
//! # Ok::<(), gregory_grasshopper::judge::ReadError>(())
//! ```

mod case;
mod check;
mod formula;
mod generate;
mod problem;
mod read;
mod text;

pub use case::Case;
pub use check::{Area, Diagnosis, FailedCase, Mistake, Report, compare, crash_message};
pub use generate::test_cases;
pub use problem::{Form, Problem};
pub use read::{Fault, ReadError, Reader};
pub use text::{count, printable};

/// Feeding a [`Reader`] this many bytes at a time keeps the cases that it gives in the cache.
pub const CHUNK: usize = 64 * 1024;

/// The judge's output for a whole input.
///
/// # Errors
///
/// The first [`ReadError`] in the input.
pub fn answer_all(problem: Problem, input: &[u8]) -> Result<String, ReadError> {
    let (mut reader, mut cases, mut output) = (Reader::new(problem), Vec::new(), String::new());
    for chunk in input.chunks(CHUNK) {
        reader.feed(chunk, &mut cases)?;
        problem.write_answers(&cases, &mut output);
        cases.clear();
    }
    reader.finish(&mut cases)?;
    problem.write_answers(&cases, &mut output);
    Ok(output)
}
