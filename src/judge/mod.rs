//! The contest's problem: six integers a case, `R C GR GC LR LC`, and a line of output for each.
//!
//! ```
//! use gregory_grasshopper::judge::answer_all;
//!
//! assert_eq!(answer_all(b"10 10 10 10 1 1\n2 2 1 1 1 2\n")?, b"6\nimpossible\n");
//! # Ok::<(), gregory_grasshopper::judge::ReadError>(())
//! ```

mod case;
mod check;
mod formula;
mod generate;
mod read;
mod text;

pub use case::Case;
pub use check::{Mistake, Report, compare};
pub use generate::test_input;
pub use read::{Fault, ReadError, Reader};
pub use text::printable;

/// Feeding a [`Reader`] this many bytes at a time keeps the cases that it gives in the cache.
pub const CHUNK: usize = 64 * 1024;

/// The judge's output for a whole input.
///
/// # Errors
///
/// The first [`ReadError`] in the input.
pub fn answer_all(input: &[u8]) -> Result<Vec<u8>, ReadError> {
    let (mut reader, mut cases, mut output) = (Reader::default(), Vec::new(), Vec::new());
    for chunk in input.chunks(CHUNK) {
        reader.feed(chunk, &mut cases)?;
        write_answers(&cases, &mut output);
        cases.clear();
    }
    reader.finish(&mut cases)?;
    write_answers(&cases, &mut output);
    Ok(output)
}

/// Appends the judge's line for each case.
pub fn write_answers(cases: &[Case], output: &mut Vec<u8>) {
    let mut digits = itoa::Buffer::new();
    for case in cases {
        output.extend_from_slice(case.answer(&mut digits).as_bytes());
        output.push(b'\n');
    }
}
