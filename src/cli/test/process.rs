//! One run of someone's program: no shell, a time limit, and nothing left running afterwards.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use gregory_grasshopper::judge::printable;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::cli::source::Failure;

/// Far more than the answers to our cases need.
pub const MOST_OUTPUT: usize = 10_000_000;
const POLL: Duration = Duration::from_millis(1);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    /// It printed more than [`MOST_OUTPUT`] bytes.
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub read_input: bool,
    pub output: String,
    pub errors: String,
}

pub struct Program<'a> {
    name: &'a OsString,
    arguments: &'a [OsString],
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString]) -> Result<Self, Failure> {
        let program = Self { name: &command[0], arguments: &command[1..] };
        // The program has a process group of its own, which Ctrl+C does not reach, so we live on to end it.
        ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(|error| program.failure(io::Error::other(error)))?;
        Ok(program)
    }

    pub fn run(&self, input: &str, limit: Duration) -> Result<Run, Failure> {
        let run = self.try_run(input, limit).map_err(|error| self.failure(error))?;
        if IS_INTERRUPTED.load(Ordering::Relaxed) { Err(Failure::Interrupted) } else { Ok(run) }
    }

    fn failure(&self, error: io::Error) -> Failure {
        Failure::Run(printable(&self.name.to_string_lossy()), error)
    }

    fn try_run(&self, input: &str, limit: Duration) -> io::Result<Run> {
        // We keep the reading end too, to see afterwards how much the program left unread.
        let (mut unread, mut feed) = io::pipe()?;
        let mut child = self.spawn(unread.try_clone()?.into())?;
        let (output, errors) = (Capture::of(child.stdout().take()), Capture::of(child.stderr().take()));
        let bytes = input.as_bytes().to_vec();
        thread::spawn(move || feed.write_all(&bytes));

        let started = Instant::now();
        let ending = loop {
            match child.try_wait().transpose() {
                _ if output.with(<[u8]>::len) > MOST_OUTPUT => break Ok(Ending::Flooded),
                Some(ended) => {
                    break ended
                        .map(|status| if status.success() { Ending::Finished } else { Ending::Crashed(status) });
                }
                None if started.elapsed() > limit || IS_INTERRUPTED.load(Ordering::Relaxed) => {
                    break Ok(Ending::TimedOut);
                }
                None => thread::sleep(POLL),
            }
        };
        let time = started.elapsed();
        // This ends whatever the program started, too. It fails when nothing is left to end.
        _ = child.start_kill();
        child.wait()?;
        let read_input = io::copy(&mut unread, &mut io::sink())? < input.len() as u64;
        Ok(Run { ending: ending?, time, read_input, output: output.into_text(), errors: errors.into_text() })
    }

    fn spawn(&self, input: Stdio) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = Command::new(self.name);
        command.args(self.arguments).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }
}

/// What a program writes to a pipe, read as it comes so that the program never waits. Of a flood, the end is kept.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn of(mut pipe: Option<impl Read + Send + 'static>) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Some(Ok(length @ 1..)) = pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
                let mut bytes = shared.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend_from_slice(&chunk[..length]);
                if bytes.len() > 2 * MOST_OUTPUT {
                    bytes.drain(..MOST_OUTPUT);
                }
            }
        });
        Self { bytes, reader }
    }

    fn with<T>(&self, look: impl FnOnce(&[u8]) -> T) -> T {
        look(&self.bytes.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn into_text(self) -> String {
        // A server that the program detached from itself may hold the pipe open for ever.
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < Duration::from_secs(1) {
            thread::sleep(POLL);
        }
        self.with(|bytes| String::from_utf8_lossy(bytes).into_owned())
    }
}
