//! The `gregory` program, run as people run it.
//!
//! Tests run on threads of one process, and a child that one is starting holds a copy of every open pipe for a
//! moment. So no test may count on a pipe being closed at once: each gives a finite input, and then closes it.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

const SAMPLES: &str = "10 10 10 10 1 1\n2 2 1 1 1 2\n8 8 1 1 1 2\n";

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gregory"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Tells whether the program stopped reading before the input ended.
fn refuses_input(child: &mut Child, input: &[u8], times: usize) -> bool {
    let mut pipe = child.stdin.take().unwrap();
    (0..times).any(|_| pipe.write_all(input).is_err())
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = start(arguments);
    refuses_input(&mut child, input.as_ref(), 1);
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn saved(name: &str, text: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

#[test]
fn answers_standard_input_a_file_and_utf_16() {
    let expected = (0, "6\nimpossible\n3\n".to_owned(), String::new());
    assert_eq!(run(&[], SAMPLES), expected);
    assert_eq!(run(&[&saved("samples.in", SAMPLES)], ""), expected);
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(
            run(&[], format!("\u{feff}{SAMPLES}").encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()),
            expected
        );
    }
}

#[test]
fn adds_the_path_as_text_or_json() {
    let input = "8 8 1 1 1 2\n2 2 1 1 1 2\n";
    assert_eq!(run(&["--path"], input).1, "3: 1,1 2,3 3,1 1,2\nimpossible\n");
    let lines = [
        r#"{"rows":8,"cols":8,"start":[1,1],"goal":[1,2],"distance":3,"path":[[1,1],[2,3],[3,1],[1,2]]}"#,
        r#"{"rows":2,"cols":2,"start":[1,1],"goal":[1,2],"distance":null,"path":[]}"#,
    ];
    assert_eq!(run(&["--json"], input).1, lines.join("\n") + "\n");
}

#[test]
fn bad_input_comes_after_the_answers_before_it_and_exits_2() {
    let message = "gregory: standard input: line 2: `x` is not a number\n";
    assert_eq!(run(&[], "8 8 1 1 1 2\n8 x\n"), (2, "3\n".to_owned(), message.to_owned()));
    let (status, output, error) = run(&["--path"], "1 1 1 1 1 1\n5000 8 1 1 1 2\n");
    assert_eq!((status, output.as_str()), (2, "0: 1,1\n"));
    assert!(error.contains("line 2") && error.contains("limit of 2000"), "{error}");
    for arguments in [
        &["no-such-file"][..],
        &["--nonsense"],
        &["--path", "cases"],
        &["--problem", "other"],
        &["test"],
        &["test", "--memory-limit", "0", "true"],
        &["compare", "-", "-"],
    ] {
        assert_eq!(run(arguments, "").0, 2);
    }
}

#[test]
fn has_help_and_a_version() {
    assert!(run(&["--help"], "").1.contains("R C GR GC LR LC"));
    assert_eq!(run(&["--version"], "").1, format!("gregory {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn answers_each_line_before_the_next_is_typed() {
    let mut child = start(&[]);
    let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    // A read cannot time out, so a thread does it. An answer that is held back then fails the test, not hangs it.
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    for (case, answer) in SAMPLES.lines().zip(["6", "impossible", "3"]) {
        writeln!(input, "{case}").unwrap();
        assert_eq!(lines.recv_timeout(Duration::from_secs(60)).unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn ends_quietly_on_a_closed_pipe() {
    let mut child = start(&[]);
    drop(child.stdout.take());
    // The answers are more than a pipe holds, so the program is still writing when the last copy of it closes.
    assert!(refuses_input(&mut child, SAMPLES.repeat(1000).as_bytes(), 1000));
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn its_own_answers_to_its_own_cases_pass() {
    let input = saved("cases.in", &run(&["cases"], "").1);
    let (status, report, _) = run(&["compare", &input, "-"], run(&[&input], "").1);
    assert!(status == 0 && report.starts_with("All right"), "{report}");
}

#[test]
fn compare_draws_the_first_wrong_case_and_exits_1() {
    let (status, report, _) = run(&["compare", &saved("two.in", "1 1 1 1 1 1\n\n3 4 1 1 1 2\n"), "-"], "0\n2\n");
    let expected = "1 of 2 answers is wrong.

First mistake: case 2, on line 3 of the input
  input   3 4 1 1 1 2
  yours   2
  right   3
  path    1,1 2,3 3,1 1,2

        1   2   3   4
    1   G   L   .   .
    2   .   .   1   .
    3   2   .   .   .

G is Gregory, L is the clover leaf, and numbers are hops.
See it in the page: http://127.0.0.1:8080/#size=3x4&start=1,1&goal=1,2
";
    assert_eq!((status, report.as_str()), (1, expected));
}

#[test]
fn compare_keeps_the_answer_of_a_board_too_large_to_draw() {
    let (status, report, _) = run(&["compare", &saved("huge.in", "9000 9000 1 1 1 2"), "-"], "1");
    assert!(status == 1 && report.contains("right   3") && report.contains("too large"), "{report}");
}

#[test]
fn compare_refuses_endless_cases() {
    let mut child = start(&["compare", "-", &saved("any.out", "0\n")]);
    assert!(refuses_input(&mut child, "1 1 1 1 1 1\n".repeat(10_000).as_bytes(), 600));
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(2));
    assert!(String::from_utf8(ended.stderr).unwrap().contains("limit of 5000000 cases"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_gives_status_2_even_when_the_message_cannot_be_written() {
    let full = || std::fs::File::create("/dev/full").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gregory"));
    let status = command.arg(saved("full.in", SAMPLES)).stdout(full()).stderr(full()).status().unwrap();
    assert_eq!(status.code(), Some(2));
}

#[test]
fn every_command_takes_a_problem() {
    assert_eq!(run(&["--problem", "boj-6607"], SAMPLES), run(&[], SAMPLES));
    assert_eq!(run(&["--problem", "poj-1915", "--path"], "1\n4\n0 0\n1 2\n").1, "1: 0,0 1,2\n");
    assert_eq!(run(&["--problem", "uva-439", "cases"], "").1, run(&["cases", "--problem", "uva-439"], "").1);
    let input = saved("uva.in", "a1 b3\n");
    let arguments = ["compare", "--problem", "uva-439", "--page", "file:///gregory.html", &input, "-"];
    let report = run(&arguments, "To get from a1 to b3 takes 3 knight moves.\n").1;
    assert!(report.contains("path    a1 b3\n") && report.contains("\n    1   G   ."), "{report}");
    assert!(report.ends_with(" file:///gregory.html#size=8x8&start=8,1&goal=6,2&axes=chess\n"), "{report}");

    let (status, _, error) = run(&[&input], "");
    assert!(status == 2 && error.contains("UVa 439") && error.contains("--problem uva-439"), "{error}");
    assert!(run(&[], "8\n0 0\n7 0\n").2.contains("--problem boj-7562"));
    assert!(!run(&["--problem", "boj-7562"], "8\n0 0\n7 0\n").2.contains("--problem"));
}

#[test]
fn names_and_outputs_cannot_steer_the_terminal() {
    let text = "a\x1b[2J\u{202e}\u{2066}\u{9b}b";
    let report = run(&["compare", &saved("one.in", "1 1 1 1 1 1"), "-"], text).1;
    for shown in [run(&[text], "").2, run(&["one", text], "").2, run(&[], format!("1 1 {text}")).2, report] {
        assert!(shown.contains('\u{fffd}') && !shown.contains(['\x1b', '\u{202e}', '\u{2066}', '\u{9b}']), "{shown:?}");
    }
}
