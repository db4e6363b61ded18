//! The contest's problem: six integers a case, `R C GR GC LR LC`, and a line of output for each.
//!
//! ```
//! use gregory_grasshopper::judge::answer_all;
//!
//! assert_eq!(answer_all(b"10 10 10 10 1 1\n2 2 1 1 1 2\n")?, b"6\nimpossible\n");
//! # Ok::<(), gregory_grasshopper::judge::ReadError>(())
//! ```

mod case;
mod compare;
mod fault;
mod formula;
mod gaps;
mod generate;
mod layout;
mod pattern;
mod reader;
mod reply;
mod title;
mod word;

pub use case::Case;
pub use compare::{Mistake, Report, compare};
pub use fault::{Fault, ReadError};
pub use generate::test_input;
pub use reader::Reader;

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
        // Byte by byte is faster than a call to copy two or three.
        for &byte in case.answer(&mut digits).as_bytes() {
            output.push(byte);
        }
        output.push(b'\n');
    }
}
