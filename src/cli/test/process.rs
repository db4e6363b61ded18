//! One run of someone's program: no shell, limits on time and memory, and nothing left running afterwards.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use gregory_grasshopper::judge::printable;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::capture::{Capture, POLL};
use super::limits::Limits;
use super::memory::MemoryGauge;
use crate::cli::source::Failure;

/// A server that the program detached from itself may hold its pipes open for ever, so we wait no longer than this.
const LAST_OUTPUT: Duration = Duration::from_secs(1);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    OutOfMemory,
    /// It printed far more than the answers need.
    Flooded,
    /// The whole test ran out of time first, which says nothing about the program.
    CutShort,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub read_input: bool,
    pub output: String,
    pub errors: String,
}

/// A program and a clock. Tests simulate both, so that no verdict depends on the speed of the machine.
pub trait Runner {
    fn run(&self, input: &str, limits: Limits) -> Result<Run, Failure>;
    /// The time since the whole test began.
    fn elapsed(&self) -> Duration;
}

pub struct Program<'a> {
    name: &'a OsString,
    arguments: &'a [OsString],
    began: Instant,
}

impl Runner for Program<'_> {
    fn run(&self, input: &str, limits: Limits) -> Result<Run, Failure> {
        let run = self.try_run(input, limits).map_err(|error| self.failure(error))?;
        if IS_INTERRUPTED.load(Ordering::Relaxed) { Err(Failure::Interrupted) } else { Ok(run) }
    }

    fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString]) -> Result<Self, Failure> {
        let program = Self { name: &command[0], arguments: &command[1..], began: Instant::now() };
        // The program has a process group of its own, which Ctrl+C does not reach, so we live on to end it.
        ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(|error| program.failure(io::Error::other(error)))?;
        Ok(program)
    }

    fn failure(&self, error: io::Error) -> Failure {
        Failure::Run(printable(&self.name.to_string_lossy()), error)
    }

    fn try_run(&self, input: &str, limits: Limits) -> io::Result<Run> {
        // We keep the reading end too, to see afterwards how much the program left unread.
        let (mut unread, mut feed) = io::pipe()?;
        let mut child = self.spawn(unread.try_clone()?.into())?;
        let (output, errors) = (Capture::of(child.stdout().take()), Capture::of(child.stderr().take()));
        let bytes = input.as_bytes().to_vec();
        thread::spawn(move || feed.write_all(&bytes));

        let started = Instant::now();
        let ending = watch(child.as_mut(), &output, limits);
        let time = started.elapsed();
        // This ends whatever the program started, too. It fails when nothing is left to end.
        _ = child.start_kill();
        child.wait()?;
        let read_input = io::copy(&mut unread, &mut io::sink())? < input.len() as u64;
        let deadline = Instant::now() + LAST_OUTPUT;
        let (output, errors) = (output.into_text(deadline)?, errors.into_text(deadline)?);
        Ok(Run { ending: ending?, time, read_input, output, errors })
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

/// Waits until the program ends or goes past a limit.
fn watch(child: &mut dyn ChildWrapper, output: &Capture, limits: Limits) -> io::Result<Ending> {
    let (started, mut memory) = (Instant::now(), MemoryGauge::new(child.id()));
    loop {
        // We ask the program itself. On Windows its wrapper would wait for every helper that it leaves running.
        let status = child.inner_mut().try_wait()?;
        return Ok(match status {
            _ if output.is_flooded() => Ending::Flooded,
            Some(status) if status.success() => Ending::Finished,
            Some(status) => Ending::Crashed(status),
            None if memory.bytes() > limits.bytes() => Ending::OutOfMemory,
            None if started.elapsed() > limits.time || IS_INTERRUPTED.load(Ordering::Relaxed) => Ending::TimedOut,
            None => {
                thread::sleep(POLL);
                continue;
            }
        });
    }
}
