//! `gregory test` on real programs: the right ones in `programs/`, and those with a line changed.
//! It needs `python3` and `g++`.
#![cfg(unix)]

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

type Edits<'a> = &'a [(&'a str, &'a str)];

/// Each diagnosis by words that only it has, so that a test sees a false one beside the right one.
const DIAGNOSES: [&str; 9] = [
    "All right",
    "of a program that",
    "State survives",
    "too slow",
    "crashed",
    "no input",
    "Format:",
    "blank last line",
    "stops answering",
];

/// The command that runs a program with these changes.
fn program(name: &str, edits: Edits) -> Vec<PathBuf> {
    let mut source =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)).unwrap();
    for (old, new) in edits {
        assert!(source.contains(old), "{name} has no {old:?}");
        source = source.replace(old, new);
    }
    let mut hasher = DefaultHasher::new();
    source.hash(&mut hasher);
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{:x}-{name}", hasher.finish()));
    fs::write(&file, source).unwrap();
    if file.extension().is_some_and(|extension| extension == "py") {
        return vec!["python3".into(), file];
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

#[track_caller]
fn assert_report(options: &[&str], name: &str, edits: Edits, expected: &[&str]) {
    let ended = gregory_test(options, &program(name, edits)).output().unwrap();
    let report = String::from_utf8(ended.stdout).unwrap();
    for words in expected {
        assert!(report.contains(words), "no {words:?} in:\n{report}");
    }
    for words in DIAGNOSES {
        assert_eq!(report.contains(words), expected.concat().contains(words), "{words:?} in:\n{report}");
    }
    assert_eq!(ended.status.code(), Some(i32::from(!report.starts_with("All right"))));
}

/// Programs that should finish get ample time, so that a busy machine changes no verdict.
#[track_caller]
fn assert_verdict(name: &str, edits: Edits, expected: &[&str]) {
    let problem = match name {
        "baekjoon.py" => "boj-7562",
        "uva.py" => "uva-439",
        _ => "grasshopper",
    };
    assert_report(&["--time-limit", "100", "--problem", problem], name, edits, expected);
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
fn marking_late_is_too_slow() {
    let edits = [
        ("                seen.add((row, col))\n", ""),
        ("        if square ==", "        seen.add(square)\n        if square =="),
    ];
    assert_report(&["--time-limit", "0.5"], "solution.py", &edits, &["too slow", "marking late", "Smallest slow case"]);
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
        (("if line.strip():", "if True:"), &["blank last line in the input the program crashed", "ValueError"]),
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

#[test]
fn no_process_is_left_after_an_exit_a_time_out_or_an_interruption() {
    for (then, limit, status) in [("sys.exit()", "100", 1), ("time.sleep(100)", "2", 1), ("time.sleep(99)", "100", 130)]
    {
        let note = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("child-{limit}-{status}"));
        _ = fs::remove_file(&note);
        let start = format!(
            "import sys, subprocess, time; \
            print(subprocess.Popen(['sleep', '100']).pid, file=open('{}', 'w'), flush=True); {then}",
            note.display()
        );
        let command = program("solution.py", &[("import sys", &start)]);
        let mut gregory = gregory_test(&["--time-limit", limit], &command)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let child = wait_for(|| fs::read_to_string(&note).ok().filter(|text| text.ends_with('\n')));
        if status == 130 {
            Command::new("sh").args(["-c", &format!("kill -INT {}", gregory.id())]).status().unwrap();
        }
        assert_eq!(gregory.wait().unwrap().code(), Some(status));
        // A process that has ended is listed as Z until its new parent notices.
        let state = || Command::new("ps").args(["-o", "stat=", "-p", child.trim()]).output().unwrap().stdout;
        wait_for(|| state().trim_ascii().first().is_none_or(|&state| state == b'Z').then_some(()));
    }
}

fn wait_for<T>(look: impl Fn() -> Option<T>) -> T {
    let again = |_| {
        look().or_else(|| {
            std::thread::sleep(Duration::from_millis(10));
            None
        })
    };
    (0..2000).find_map(again).expect("it should have happened within 20 seconds")
}
