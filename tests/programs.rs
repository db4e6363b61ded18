//! `gregory test` on real programs: the right ones in `programs/`, and those with a line changed.
//! It needs `python3` and `g++`. Verdicts that depend on time are tested in `src/cli/test/simulated.rs`.
#![cfg(unix)]

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

type Edits<'a> = &'a [(&'a str, &'a str)];

/// Each diagnosis by words that only it has, so that a test sees a false one beside the right one.
const DIAGNOSES: [&str; 11] = [
    "All right",
    "of a program that",
    "State survives",
    "too slow",
    "crashed",
    "no input",
    "Format:",
    "blank last line",
    "stops answering",
    "memory limit",
    "prints extra text",
];

/// The interpreter itself. `python3` may be a script that takes longer to find it than it takes to start.
static PYTHON: LazyLock<PathBuf> = LazyLock::new(|| {
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    String::from_utf8(found.stdout).unwrap().trim_end().into()
});

/// The command that runs a program with these changes.
fn program(name: &str, edits: Edits) -> Vec<PathBuf> {
    let mut source =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)).unwrap();
    for (old, new) in edits {
        assert!(source.contains(old), "{name} has no {old:?}");
        source = source.replace(old, new);
    }
    let mut hasher = DefaultHasher::new();
    // No two tests may write to one file.
    (&source, thread::current().name()).hash(&mut hasher);
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{:x}-{name}", hasher.finish()));
    fs::write(&file, source).unwrap();
    if file.extension().is_some_and(|extension| extension == "py") {
        return vec![PYTHON.clone(), "-S".into(), file];
    }
    let built = file.with_extension("");
    assert!(Command::new("g++").args(["-std=c++17", "-O1", "-o"]).args([&built, &file]).status().unwrap().success());
    vec![built]
}

fn gregory_test(options: &[&str], command: &[PathBuf]) -> Command {
    let mut gregory = Command::new(env!("CARGO_BIN_EXE_gregory"));
    gregory.arg("test").args(options).arg("--").args(command);
    gregory
}

/// Programs get ample time, so that a busy machine changes no verdict.
#[track_caller]
fn assert_report(options: &[&str], name: &str, edits: Edits, expected: &[&str]) {
    let ended = gregory_test(&[&["--time-limit", "300"], options].concat(), &program(name, edits)).output().unwrap();
    assert_eq!(ended.stderr, [], "progress is for a terminal");
    let report = String::from_utf8(ended.stdout).unwrap();
    for words in expected {
        assert!(report.contains(words), "no {words:?} in:\n{report}");
    }
    for words in DIAGNOSES {
        assert_eq!(report.contains(words), expected.concat().contains(words), "{words:?} in:\n{report}");
    }
    assert_eq!(ended.status.code(), Some(i32::from(!report.starts_with("All right"))));
}

#[track_caller]
fn assert_verdict(name: &str, edits: Edits, expected: &[&str]) {
    let problem = match name {
        "baekjoon.py" => "boj-7562",
        "uva.py" => "uva-439",
        _ => "grasshopper",
    };
    assert_report(&["--problem", problem], name, edits, expected);
}

#[test]
fn right_programs_pass() {
    for name in ["solution.py", "solution.cpp", "baekjoon.py", "uva.py"] {
        assert_verdict(name, &[], &["All right"]);
    }
}

#[test]
fn known_mistakes_in_cpp_are_named() {
    for (edit, mistake) in [
        (("hop < 8", "hop < 7"), "of a program that lacks the hop (row -2, column -1)"),
        (("&rows, &cols", "&cols, &rows"), "of a program that has rows and columns swapped"),
        (
            ("col > cols", "col >= cols"),
            "of a program that has an edge off by one: it never lands on the highest column.",
        ),
        (("{a, b, 0}", "{a, b, 1}"), "of a program that counts squares"),
    ] {
        assert_verdict("solution.cpp", &[edit], &[mistake]);
    }
}

#[test]
fn an_endless_board_in_python_is_named() {
    let anywhere = "min(start[0], goal[0]) - 3 < row < max(start[0], goal[0]) + 3 \
        and min(start[1], goal[1]) - 3 < col < max(start[1], goal[1]) + 3";
    let edit = ("1 <= row <= rows and 1 <= col <= cols", anywhere);
    assert_verdict("solution.py", &[edit], &["of a program that hops on an endless board"]);
}

#[test]
fn a_sibling_problem_is_reported_in_its_own_coordinates() {
    let mistake =
        "of a program that has an edge off by one: it goes one past the highest x and goes one past the highest y";
    assert_verdict("baekjoon.py", &[("< side", "<= side")], &[mistake, "path    0,0 ", "&axes=zero"]);
    let mistake = "of a program that lacks the hop (rank +2, file +1)";
    assert_verdict("uva.py", &[("[(1, 2), ", "[")], &[mistake, "   a   b   c", "&axes=chess"]);
}

#[test]
fn a_stack_is_wrong_but_no_known_mistake() {
    let edits = [("<queue>", "<stack>"), ("std::queue", "std::stack"), ("front()", "top()")];
    assert_verdict("solution.cpp", &edits, &["too high. Look for a stack"]);
}

#[test]
fn state_that_survives_is_shown_with_two_cases() {
    let expected = ["passes alone. State survives", "has 2 cases:\n"];
    assert_verdict("solution.cpp", &[("queue = {};", "")], &expected);
    assert_verdict("solution.cpp", &[("queue = {};", ""), ("impossible", "-1")], &expected);
    assert_verdict("solution.cpp", &[("std::memset(seen, 0, sizeof seen);", "")], &expected);
}

#[test]
fn a_crash_is_traced_to_its_case_though_the_output_is_lost() {
    let edit = ("queue.pop();", "queue.pop(); if (rows == 100) *(volatile int *)nullptr = 0;");
    assert_verdict("solution.cpp", &[edit], &["crashed (signal: 11", "input   100 1 1 1 1 1"]);
    let edit = ("while queue:", "while True:");
    assert_verdict("solution.py", &[edit], &["crashed (exit status: 1)", "IndexError", "input   1 2 1 1 1 2"]);
}

#[test]
fn both_ends_of_a_long_trace_are_shown() {
    let trace = "import sys; sys.exit('noise\\n' * 50 + 'Exception in thread \"main\" java.lang.StackOverflowError\\n' \
        + '\\tat Main.hop(Main.java:9)\\n' * 1023 + 'the last line')";
    assert_verdict("solution.py", &[("import sys", trace)], &["crashed", "StackOverflowError", "the last line"]);
}

#[test]
fn memory_is_limited_for_the_program_and_its_children() {
    let options = ["--memory-limit", "50"];
    // Each holds what it has and waits, so it cannot take the machine's memory if the limit fails.
    let hoard = "import time; held = b'x' * 80_000_000; time.sleep(1000)";
    let in_a_child = format!("import subprocess; subprocess.run([sys.executable, '-c', {hoard:?}])");
    for deed in [hoard, &in_a_child] {
        let edit = ("for line in sys.stdin:", &*format!("sys.stdin.read(); {deed}\nfor line in []:"));
        assert_report(&options, "solution.py", &[edit], &["ended at the memory limit of 50 MB", "end of the input"]);
    }
    let on_long_paths = format!("    if abs(start[0] - goal[0]) > 90: {hoard}\n    seen = {{start}}");
    let edit = ("    seen = {start}", &*on_long_paths);
    assert_report(&options, "solution.py", &[edit], &["memory limit of 50 MB on one case alone"]);
}

#[test]
fn memory_that_is_only_reserved_or_that_threads_share_is_within_the_limit() {
    let start = "import sys, mmap, threading, time; reserved = mmap.mmap(-1, 500_000_000); held = b'x' * 20_000_000; \
        [threading.Thread(target=time.sleep, args=[0.1]).start() for _ in range(8)]";
    assert_report(
        &["--memory-limit", "100", "--problem", "uva-439"],
        "uva.py",
        &[("import sys", start)],
        &["All right"],
    );
}

#[test]
fn debugging_lines_are_extra_text_and_not_state() {
    let pop = "queue.pop();";
    let flood = (pop, "queue.pop(); std::printf(\"%-200s\\n\", \"looking at a square\");");
    assert_verdict("solution.cpp", &[flood], &["prints extra text", "  looking at a square"]);
    let numbers = ("    wave, moves", "    print(start[0] + 1)\n    wave, moves");
    assert_verdict("uva.py", &[numbers], &["Format: the output has 4096 extra lines with no answer, such as `1`"]);
    let numbers = ("    seen = {start}", "    print(rows)\n    seen = {start}");
    assert_verdict("solution.py", &[numbers], &["prints extra text: it printed 2 lines for 1 case"]);
}

#[test]
fn output_in_utf_16_passes_with_a_byte_order_mark_or_without() {
    for mark in ["", "; print(end='\\ufeff')"] {
        let start = format!("import sys; sys.stdout.reconfigure(encoding='utf-16-le'){mark}");
        assert_verdict("uva.py", &[("import sys", &start)], &["All right"]);
    }
}

#[test]
fn tripping_over_a_blank_last_line_passes_with_a_note() {
    let edit = ("sys.stdin.read().split()", "[line.split()[at] for line in sys.stdin for at in (0, 1)]");
    assert_verdict(
        "uva.py",
        &[edit],
        &["All right", "blank last line in the input, the program crashed", "IndexError"],
    );
}

#[test]
fn trouble_with_the_input_is_named() {
    let lines = "for line in sys.stdin:";
    for (edit, expected) in [
        ((lines, "for line in ['8 8 1 1 1 2']:"), &["reads no input"][..]),
        (
            (lines, "for line in open('no-such-input.txt'):"),
            &["crashed (exit status: 1) before it read", "FileNotFoundError"],
        ),
        ((lines, "for line in [input()]:"), &["stops answering after 1 case"]),
        ((lines, "while True:\n    line = input()"), &["crashed", "after it gave the right answer", "EOFError"]),
        (("print(fewest_hops(rows, cols, (a, b), (c, d)))", "pass"), &["printed nothing"]),
    ] {
        assert_verdict("solution.py", &[edit], expected);
    }
    assert_verdict("solution.cpp", &[("== 6", "!= 0")], &["printed more than 10 MB after it gave the right answer"]);
}

#[test]
fn a_missing_line_break_is_a_slip_and_not_state() {
    assert_verdict(
        "solution.cpp",
        &[("impossible\\n", "impossible")],
        &["Format: there is no line break after `impossible`"],
    );
}

#[test]
fn error_output_cannot_steer_the_terminal() {
    let edit = ("import sys", "import sys; sys.exit('a\\x1b[2Jb\\u202ec')");
    assert_verdict("solution.py", &[edit], &["crashed", "a\u{fffd}[2Jb\u{fffd}c"]);
}

#[test]
fn a_command_that_does_not_exist_is_bad_usage() {
    let ended = gregory_test(&[], &["./no-such-program".into()]).output().unwrap();
    assert_eq!(ended.status.code(), Some(2));
    assert!(String::from_utf8(ended.stderr).unwrap().contains("cannot run `./no-such-program`"));
}

/// A shell that starts a helper, writes the helper's number to the file that is given back, and goes on.
fn with_helper(name: &str, then: &str) -> (Vec<PathBuf>, PathBuf) {
    let note = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("helper-{name}"));
    _ = fs::remove_file(&note);
    let script = format!("sleep 1000 & echo $! > \"$0\"; {then}");
    (vec!["sh".into(), "-c".into(), script.into(), note.clone()], note)
}

fn noted(note: &Path) -> Option<String> {
    fs::read_to_string(note).ok().filter(|text| text.ends_with('\n'))
}

fn assert_ends(helper: &str) {
    // A process that has ended is listed as Z until its new parent notices.
    let state = || Command::new("ps").args(["-o", "stat=", "-p", helper.trim()]).output().unwrap().stdout;
    wait_for(|| state().trim_ascii().first().is_none_or(|&state| state == b'Z').then_some(()));
}

#[test]
fn a_helper_that_is_left_running_is_ended_and_not_waited_for() {
    let (command, note) = with_helper("left", concat!("exec '", env!("CARGO_BIN_EXE_gregory"), "'"));
    assert!(gregory_test(&["--time-limit", "300"], &command).output().unwrap().status.success());
    assert_ends(&noted(&note).unwrap());
}

#[test]
fn no_process_is_left_after_a_time_out() {
    let (command, note) = with_helper("time-out", "wait");
    // On a busy machine a short limit can end the shell before it has started anything.
    let helper = ["0.1", "1", "10", "60"].into_iter().find_map(|limit| {
        let report = gregory_test(&["--time-limit", limit], &command).output().unwrap().stdout;
        assert!(String::from_utf8(report).unwrap().contains(&format!("still running after {limit} s")));
        noted(&note)
    });
    assert_ends(&helper.unwrap());
}

#[test]
fn no_process_is_left_after_an_interruption() {
    let (command, note) = with_helper("interruption", "wait");
    let mut gregory = gregory_test(&["--time-limit", "300"], &command).stderr(Stdio::null()).spawn().unwrap();
    let helper = wait_for(|| noted(&note));
    Command::new("sh").args(["-c", &format!("kill -INT {}", gregory.id())]).status().unwrap();
    assert_eq!(gregory.wait().unwrap().code(), Some(130));
    assert_ends(&helper);
}

fn wait_for<T>(look: impl Fn() -> Option<T>) -> T {
    let again = |_| {
        look().or_else(|| {
            thread::sleep(Duration::from_millis(10));
            None
        })
    };
    (0..6000).find_map(again).expect("it should have happened within a minute")
}
