//! Files and standard input, as text and as cases.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use gregory_grasshopper::judge::{CHUNK, Case, Problem, ReadError, Reader, printable};

/// Why a command stopped.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{source_name}: {cause}")]
    Input { source_name: String, cause: String },
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
    #[error("cannot run `{0}`: {1}")]
    Run(String, io::Error),
    #[error("interrupted")]
    Interrupted,
}

impl Failure {
    pub fn with_hint(mut self, hint: &str) -> Self {
        if let Self::Input { cause, .. } = &mut self {
            *cause = format!("{cause}\n({hint})");
        }
        self
    }

    fn unreadable(path: &Path, error: &ReadError) -> Self {
        let failure = Self::input(path, error);
        let Some(other) = error.fault.looks_like() else { return failure };
        failure.with_hint(&format!("for that problem, use --problem {}", other.form().names.join(" or ")))
    }

    pub fn input(path: &Path, cause: &dyn std::fmt::Display) -> Self {
        let source_name =
            if is_standard_input(path) { "standard input".to_owned() } else { printable(&path.to_string_lossy()) };
        Self::Input { source_name, cause: cause.to_string() }
    }
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Bytes as UTF-8, whatever their byte order mark says that they are.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytes::new(bytes)
}

/// Opens a file as UTF-8.
pub fn open(path: &Path) -> Result<impl Read, Failure> {
    let bytes: Box<dyn Read> = if is_standard_input(path) {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path).map_err(|error| Failure::input(path, &error))?)
    };
    Ok(decoded(bytes))
}

/// Hands over cases as soon as they are read, so that a line typed at a terminal is answered at once.
pub fn read_cases(
    problem: Problem,
    path: &Path,
    mut take: impl FnMut(&[Case]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut input = open(path)?;
    let (mut reader, mut chunk, mut cases) = (Reader::new(problem), vec![0; CHUNK], Vec::new());
    loop {
        let length = input.read(&mut chunk).map_err(|error| Failure::input(path, &error))?;
        let outcome = if length == 0 { reader.finish(&mut cases) } else { reader.feed(&chunk[..length], &mut cases) };
        take(&cases)?;
        cases.clear();
        outcome.map_err(|error| Failure::unreadable(path, &error))?;
        if length == 0 {
            return Ok(());
        }
    }
}
