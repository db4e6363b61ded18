//! The `gregory` command.

mod cli {
    pub mod answer;
    pub mod check;
    pub mod grid;
    pub mod source;
}

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use cli::answer::{Style, answer};
use cli::check::check;
use cli::source::Failure;
use gregory_grasshopper::judge::test_input;

/// The fewest knight hops from Gregory the grasshopper to the clover leaf.
///
/// Reads cases of six integers, `R C GR GC LR LC`: the rows and columns of the board, then Gregory's
/// row and column, then the clover's, counted from 1. Writes the hops, or `impossible`, a line each.
#[derive(Parser)]
#[command(name = "gregory", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Exit status: 0 for success, 1 when `compare` finds a mistake, 2 for bad input or usage.")]
struct Arguments {
    /// Judge input; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Add the path to each answer (sides up to 2,000)
    #[arg(long)]
    path: bool,
    /// Write each case, its distance and its path as a line of JSON (sides up to 2,000)
    #[arg(long)]
    json: bool,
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
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut status = ExitCode::SUCCESS;
    let written = match arguments.command {
        None if arguments.json => answer(&arguments.file, Style::Json),
        None if arguments.path => answer(&arguments.file, Style::Path),
        None => answer(&arguments.file, Style::Distance),
        Some(Command::Cases) => print(&test_input()),
        Some(Command::Compare { input, output }) => check(&input, &output).and_then(|(passed, text)| {
            status = ExitCode::from(u8::from(!passed));
            print(&text)
        }),
    };
    match written {
        Ok(()) => status,
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => status,
        Err(failure) => {
            // If even this cannot be written, the status is all that is left to tell it.
            _ = writeln!(io::stderr(), "gregory: {failure}");
            ExitCode::from(2)
        }
    }
}

fn print(text: &str) -> Result<(), Failure> {
    Ok(io::stdout().write_all(text.as_bytes())?)
}
