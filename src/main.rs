//! The `gregory` command.

mod cli {
    pub mod answer;
    pub mod check;
    pub mod grid;
    pub mod report;
    pub mod source;
    pub mod test;
}

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, value_parser};
use cli::answer::{Style, answer};
use cli::check::check;
use cli::report::Reporter;
use cli::source::Failure;
use cli::test::{Limits, test};
use gregory_grasshopper::judge::{Problem, printable, test_cases};

/// The fewest knight hops from Gregory the grasshopper to the clover leaf.
///
/// Reads cases of six integers, `R C GR GC LR LC`: the rows and columns of the board, then Gregory's
/// row and column, then the clover's, counted from 1. Writes the hops, or `impossible`, a line each.
#[derive(Parser)]
#[command(name = "gregory", version)]
#[command(
    after_help = "Exit status: 0 for success, 1 when `compare` or `test` finds a mistake, 2 for bad input or usage."
)]
struct Arguments {
    /// Judge input; `-` or none is standard input
    file: Option<PathBuf>,
    /// Add the path to each answer (sides up to 2,000)
    #[arg(long)]
    path: bool,
    /// Write each case, its distance and its path as a line of JSON (sides up to 2,000)
    #[arg(long)]
    json: bool,
    /// The judge whose form of input and output to use
    #[arg(long, global = true, value_name = "NAME", default_value = "grasshopper", value_parser = problem_names())]
    problem: Problem,
    /// The address of the page that a report links to
    #[arg(long, global = true, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
    page: String,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Write a test input that catches the usual mistakes, smallest boards first
    Cases,
    /// Check a program's output, and show the first case that it gets wrong
    Compare {
        /// The judge input that the program was given; `-` is standard input
        input: PathBuf,
        /// What the program printed; `-` is standard input
        output: PathBuf,
    },
    /// Run your program on our cases, and say what is wrong with it
    Test {
        /// The time allowed for all the cases together. The whole test takes at most twice that, or 20 s if that is more
        #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = time_limit)]
        time_limit: Duration,
        /// The memory that the program and its children may hold
        #[arg(long, value_name = "MB", default_value = "1024", value_parser = value_parser!(u32).range(1..))]
        memory_limit: u32,
        /// The program and its arguments, such as `python3 solution.py`. No shell reads them
        #[arg(required = true, trailing_var_arg = true)]
        command: Vec<OsString>,
    },
}

fn problem_names() -> impl TypedValueParser<Value = Problem> {
    PossibleValuesParser::new(Problem::ALL.map(|problem| problem.form().names).concat())
        .try_map(|name| Problem::named(&name).ok_or("no such problem"))
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give seconds, from 0.01 to 3600")
}

fn parse_arguments() -> Result<Arguments, clap::Error> {
    let arguments = Arguments::try_parse()?;
    if arguments.command.is_some() && (arguments.file.is_some() || arguments.path || arguments.json) {
        return Err(Arguments::command().error(ErrorKind::ArgumentConflict, "FILE, --path and --json take no command"));
    }
    Ok(arguments)
}

fn main() -> ExitCode {
    let arguments = match parse_arguments() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => return complain(&error.to_string(), 2),
        Err(help) => help.exit(),
    };
    let mut status = ExitCode::SUCCESS;
    match run(arguments, &mut status) {
        Ok(()) => status,
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => status,
        Err(failure) => {
            complain(&format!("gregory: {failure}"), if matches!(failure, Failure::Interrupted) { 130 } else { 2 })
        }
    }
}

/// Sets the status before it prints a report, so that a closed pipe does not hide the verdict.
fn run(
    Arguments { file, path, json, problem, page, command }: Arguments,
    status: &mut ExitCode,
) -> Result<(), Failure> {
    let reporter = Reporter { problem, page: &page };
    let outcome = match command {
        None => {
            let style = if json {
                Style::Json
            } else if path {
                Style::Path
            } else {
                Style::Distance
            };
            return answer(problem, &file.unwrap_or_else(|| "-".into()), style);
        }
        Some(Command::Cases) => return print(&problem.input(&test_cases(problem))),
        Some(Command::Compare { input, output }) => check(reporter, &input, &output)?,
        Some(Command::Test { time_limit, memory_limit, command }) => {
            test(reporter, &command, Limits { time: time_limit, megabytes: memory_limit })?
        }
    };
    *status = ExitCode::from(u8::from(!outcome.passed));
    print(&(outcome.paragraphs.join("\n\n") + "\n"))
}

fn print(text: &str) -> Result<(), Failure> {
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// A message may quote an argument, so it is made printable. If it cannot be written, the status still tells.
fn complain(message: &str, status: u8) -> ExitCode {
    _ = message.lines().try_for_each(|line| writeln!(io::stderr(), "{}", printable(line)));
    ExitCode::from(status)
}
