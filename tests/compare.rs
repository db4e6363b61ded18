//! The generated cases expose wrong solvers, and the report says what is wrong with each.

use std::collections::VecDeque;
use std::sync::LazyLock;

use gregory_grasshopper::Square;
use gregory_grasshopper::judge::Problem::{Grasshopper, Uva};
use gregory_grasshopper::judge::{self, Area, Case, Mistake, Report, test_cases};

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| test_cases(Grasshopper));

fn compare(cases: &[Case], output: &str) -> Report {
    judge::compare(Grasshopper, cases, output)
}

fn cases(numbers: &[[u32; 6]]) -> Vec<Case> {
    numbers.iter().map(|&numbers| Case::new(numbers, 1).unwrap()).collect()
}

type Numbers = [i32; 6];
const HOPS: [(i32, i32); 8] = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

/// A student's solution, with the parts that students get wrong laid open.
fn student([rows, cols, row, col, goal_row, goal_col]: Numbers, hops: &[(i32, i32)], stack: bool) -> Option<i32> {
    let mut seen = vec![[false; 110]; 110];
    let mut queue = VecDeque::from([(row, col, 0)]);
    seen[row as usize][col as usize] = true;
    while let Some((row, col, distance)) = if stack { queue.pop_back() } else { queue.pop_front() } {
        if (row, col) == (goal_row, goal_col) {
            return Some(distance);
        }
        for (row, col) in hops.iter().map(|hop| (row + hop.0, col + hop.1)) {
            if (1..=rows).contains(&row) && (1..=cols).contains(&col) && !seen[row as usize][col as usize] {
                seen[row as usize][col as usize] = true;
                queue.push_back((row, col, distance + 1));
            }
        }
    }
    None
}

fn right(numbers: Numbers) -> Option<i32> {
    student(numbers, &HOPS, false)
}

/// The distance on a board that is `margin` wider on every side, as a careless formula assumes.
fn with_margin([rows, cols, row, col, goal_row, goal_col]: Numbers, margin: i32) -> Option<i32> {
    let [row, col, goal_row, goal_col] = [row, col, goal_row, goal_col].map(|number| number + margin);
    right([rows + 2 * margin, cols + 2 * margin, row, col, goal_row, goal_col])
}

fn printed(print: impl Fn(Numbers) -> String) -> Report {
    compare(&CASES, &CASES.iter().map(|case| print(case.numbers().map(|number| number as i32))).collect::<String>())
}

fn line(answer: Option<i32>) -> String {
    answer.map_or("impossible\n".to_owned(), |hops| format!("{hops}\n"))
}

#[track_caller]
fn assert_exposed(solver: impl Fn(Numbers) -> Option<i32>, first: &str, finding: Option<&str>) {
    let report = printed(|numbers| line(solver(numbers)));
    assert!(report.wrong > 0 && !report.passed());
    assert_eq!(Grasshopper.case_name(CASES[report.first.unwrap().index]), first);
    assert_eq!(report.diagnosis.is_some(), finding.is_some_and(|finding| finding.starts_with("a program that")));
    match finding {
        Some(finding) => assert!(report.findings.iter().any(|text| text.contains(finding)), "{:?}", report.findings),
        None => assert_eq!(report.findings, [""; 0]),
    }
}

#[test]
fn the_cases_are_within_the_limits_and_smallest_first() {
    assert!(CASES.iter().all(|case| case.numbers().iter().all(|&number| number <= 100)));
    assert!(CASES.is_sorted_by_key(|case| case.numbers()[0] * case.numbers()[1]));
    assert_eq!(*CASES, test_cases(Grasshopper));
}

#[test]
fn a_right_solver_passes_whatever_its_line_ends() {
    for end in ["\n", "\r\n", "\r", "  \n", "\r\r\n"] {
        let report = printed(|numbers| line(right(numbers)).replace('\n', end));
        assert_eq!(report, Report { cases: CASES.len(), ..Report::default() });
    }
}

#[test]
fn swapped_rows_and_columns() {
    let solver = |[rows, cols, a, b, c, d]: Numbers| right([cols, rows, a, b, c, d]);
    assert_exposed(solver, "2 3 1 1 2 3", Some("a program that has rows and columns swapped"));
}

#[test]
fn start_equal_to_goal() {
    assert_exposed(|numbers| right(numbers).filter(|&hops| hops > 0), "1 1 1 1 1 1", Some("already on the clover"));
}

#[test]
fn a_formula_that_forgets_the_corner() {
    let solver = |numbers: Numbers| with_margin(numbers, i32::from(numbers[0].min(numbers[1]) > 4));
    assert_exposed(solver, "5 5 1 1 2 2", Some("in a corner, with the other diagonally"));
}

#[test]
fn a_formula_that_forgets_small_boards() {
    let solver = |numbers: Numbers| with_margin(numbers, i32::from(numbers[0].min(numbers[1]) == 4));
    assert_exposed(solver, "4 4 1 1 1 4", Some("a side of 4 or less"));
}

#[test]
fn a_formula_that_lets_him_into_the_centre_of_3_by_3() {
    let solver = |numbers: Numbers| right(numbers).or((numbers[..2] == [3, 3]).then_some(4));
    assert_exposed(solver, "3 3 1 1 2 2", Some("`impossible` as its right answer"));
}

#[test]
fn any_missing_or_mistyped_hop() {
    for index in 0..HOPS.len() {
        for instead in [(0, 0), (HOPS[index].0, HOPS[index].0)] {
            let mut hops = HOPS;
            hops[index] = instead;
            let report = printed(|numbers| line(student(numbers, &hops, false)));
            let missing = Mistake::MissingHop((HOPS[index].0.into(), HOPS[index].1.into()));
            assert!(report.wrong > 0);
            assert_eq!(report.diagnosis.map(|diagnosis| diagnosis.mistake), (instead == (0, 0)).then_some(missing));
            let stray = format!("is (row {:+}, column {:+}) from the start. Look at your table", instead.0, instead.1);
            assert_eq!(report.findings[0].contains(&stray), instead != (0, 0), "{:?}", report.findings);
        }
    }
}

#[test]
fn answers_of_1_from_another_cause_name_no_hop() {
    let in_line = |numbers @ [_, _, row, _, goal_row, _]: Numbers| {
        right(numbers).map(|hops| if (row - goal_row).abs() == 1 { 1 } else { hops })
    };
    let one_too_few = |numbers| right(numbers).map(|hops| (hops - 1).max(0));
    for report in [printed(|numbers| line(in_line(numbers))), printed(|numbers| line(one_too_few(numbers)))] {
        assert!(!report.findings.concat().contains("answers 1 whenever"), "{:?}", report.findings);
    }
}

#[test]
fn an_edge_of_a_chessboard_is_named_however_ranks_are_counted_and_whatever_stands_for_unreached() {
    let cases: Vec<_> = test_cases(Uva).into_iter().step_by(5).collect();
    for (rank, lost_row) in [("highest", 1), ("lowest", 8)] {
        // The student's board is 7 by 7, with the lost rank as row 8.
        let hops = |case: Case| {
            let [_, _, a, b, c, d] = case.numbers().map(|number| number as i32);
            let [a, c] = [a, c].map(|row| if lost_row == 1 { 9 - row } else { row });
            right([7, 7, a, b, c, d])
        };
        for unreached in ["0", "-1", "6", "64", "1000000000", "None", "inf"] {
            let sentence = |&case: &Case| {
                let [from, to] = case.ends().map(|square| Uva.square_name(square));
                let hops = hops(case).map_or(unreached.to_owned(), |hops| hops.to_string());
                format!("To get from {from} to {to} takes {hops} knight moves.\n")
            };
            let findings = judge::compare(Uva, &cases, &cases.iter().map(sentence).collect::<String>()).findings;
            let edge = format!("never lands on the {rank} rank and never lands on the highest file.");
            assert!(findings[0].contains(&edge), "{unreached}: {findings:?}");
        }
    }
}

#[test]
fn numbers_that_could_be_distances_are_not_by_themselves_signs_of_an_unreached_goal() {
    let last_column = cases(&[[8, 8, 1, 1, 1, 8], [8, 8, 1, 1, 2, 8], [8, 8, 1, 1, 3, 8]]);
    assert_eq!(compare(&last_column, "9\n9\n9\n").diagnosis, None);
    assert!(compare(&last_column, "0\n0\n0\n").diagnosis.is_some());

    let cases = test_cases(Uva);
    let hops = |case: &Case| if case.ends()[1] == Square::new(1, 8) { 7 } else { case.distance().unwrap() };
    let wrong_for_one_goal: Vec<_> = cases.iter().map(|case| hops(case).to_string()).collect();
    assert_eq!(judge::compare(Uva, &cases, &wrong_for_one_goal.join("\n")).diagnosis, None);
}

#[test]
fn counting_squares_rather_than_hops() {
    assert_exposed(|numbers| right(numbers).map(|hops| hops + 1), "1 1 1 1 1 1", Some("a program that counts squares"));
}

#[test]
fn a_stack_for_a_queue() {
    assert_exposed(|numbers| student(numbers, &HOPS, true), "3 3 1 1 1 2", Some("too high"));
}

#[test]
fn an_array_that_is_one_too_short() {
    let solver = |[rows, cols, a, b, c, d]: Numbers| right([rows.min(99), cols.min(99), a, b, c, d]);
    assert_exposed(solver, "3 100 1 1 3 100", Some("a side of 100 or more"));
}

#[test]
fn a_limit_on_the_depth() {
    assert_exposed(|numbers| right(numbers).filter(|&hops| hops < 64), "99 100 1 1 99 100", Some("impossible"));
}

#[test]
fn scattered_mistakes_get_no_theory() {
    let solver = |numbers: Numbers| match numbers.iter().sum::<i32>() % 7 {
        0 => right(numbers).xor(Some(1)),
        _ => right(numbers),
    };
    assert_exposed(solver, "1 2 1 1 1 1", None);
}

#[test]
fn format_slips_are_told_from_wrong_numbers() {
    type Print = fn(String) -> String;
    let slips: [(Print, &str); 20] = [
        (|line| line.replace("impossible", "-1"), "`-1` where the judge wants `impossible`"),
        (|line| line.replace("impossible", "No path"), "`No path` where"),
        (|line| line.replace("impossible", "not possible"), "`not possible` where"),
        (|line| line.replace("imp", "Imp"), "`Impossible` where"),
        (|line| line.replace("impossible", "2147483647"), "`2147483647` where"),
        (|line| format!("Case #1: {line}"), "`Case #1: 0` where the judge wants `0`"),
        (|line| line.replace("impossible", "1000000000"), "That value stands for `impossible`"),
        (|line| line.replace("impossible", "0"), "That value stands for `impossible`"),
        (|line| format!(" {line}"), "a space before `0`"),
        (
            |line| if line == "4\n" { "He needs 4 knight moves.\n".to_owned() } else { line },
            "where the judge wants `4`",
        ),
        (|line| line.replace("impossible\n", "impossible"), "no line break after `impossible`"),
        (|line| line.replace("impossible\n", "impossible "), "no line break after `impossible`"),
        (|line| line.replace('\n', ""), "a line of its own"),
        (|line| line + "\n", "blank lines"),
        (|line| format!("Enter a case\n{line}"), "extra lines with no answer, such as `Enter a case`"),
        (|line| format!("now at 3 4\n{line}"), "extra lines with no answer, such as `now at 3 4`"),
        (|line| format!("{line}not seen yet\n2 1\n"), "extra lines with no answer, such as `not seen yet`"),
        (|line| line.replace('\n', " "), "a line of its own"),
        (|line| line.replace("impossible\n", ""), "nothing is printed where the answer is `impossible`"),
        (|line| if line == "0\n" { String::new() } else { line }, "nothing is printed where the answer is 0"),
    ];
    for (print, finding) in slips {
        let report = printed(|numbers| print(line(right(numbers))));
        assert!(report.wrong == 0 && !report.passed() && report.findings[0].contains(finding), "{report:?}");
    }
}

#[test]
fn a_crash_and_a_repeated_last_line_are_missing_and_extra_lines() {
    let cases = &CASES[..3];
    let short = compare(cases, "0\n0\n");
    assert_eq!((short.wrong, short.missing, short.stops_at), (0, 1, Some(2)));
    let long = compare(cases, "0\n0\nimpossible\nimpossible\n");
    assert_eq!((long.wrong, long.extra, long.first), (0, 1, None));
    assert_eq!(long.findings, ["Format: the output has 4 lines for 3 cases: 1 extra."]);
}

/// What each runtime prints, and the words in it that name the cause.
const CRASHES: [(&str, &str); 12] = [
    (
        "Traceback (most recent call last):\n  File \"a.py\", line 2, in <module>\n    a, b = row\n\
        ValueError: not enough values to unpack (expected 2, got 0)",
        "ValueError: not enough",
    ),
    ("  File \"a.py\", line 1\n    if x = 1\n       ^\nSyntaxError: invalid syntax", "SyntaxError"),
    ("NameError: name 'seen' is not defined", "NameError"),
    (
        "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index 8 out of bounds for length 8\r\n\
        \tat Main.main(Main.java:12)",
        "ArrayIndexOutOfBoundsException: Index 8",
    ),
    (
        "/home/ann/a.js:3\nseen[row][col] = 1\n^\n\nTypeError: Cannot set properties of undefined (setting '1')\n    \
        at Object.<anonymous> (/home/ann/a.js:3:16)\n\nNode.js v20.11.0",
        "TypeError: Cannot set",
    ),
    (
        "\nthread 'main' panicked at src/main.rs:4:9:\ncalled `Option::unwrap()` on a `None` value\n\
        note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace",
        "called 'Option::unwrap()'",
    ),
    ("\nthread 'main' has overflowed its stack\nfatal runtime error: stack overflow", "overflowed its stack"),
    (
        "terminate called after throwing an instance of 'std::bad_alloc'\n  what():  std::bad_alloc\nAborted",
        "std::bad_alloc",
    ),
    ("a.out: a.cpp:9: int main(): Assertion `row < 8' failed.\nAborted (core dumped)", "row < 8"),
    ("impossSegmentation fault (core dumped)", "Segmentation fault"),
    ("zsh: segmentation fault  ./a.out", "segmentation fault"),
    (
        "panic: runtime error: index out of range [8] with length 8\n\ngoroutine 1 [running]:\nexit status 2",
        "index out",
    ),
];

#[test]
fn a_message_about_a_crash_is_no_answer() {
    let cases = cases(&[[8, 8, 1, 1, 2, 2], [8, 8, 1, 1, 1, 2], [2, 2, 1, 1, 1, 2]]);
    for (message, cause) in CRASHES {
        for (before, after, answered) in
            [("", "", 0), ("4\n3\n", "\n", 2), ("", "\n4\n3\n", 2), ("4\n3\nimpossible\n", "", 3)]
        {
            let report = compare(&cases, &format!("{before}{message}{after}"));
            assert!(!report.passed() && report.summary().starts_with("The program crashed."), "{report:?}");
            assert!(report.findings[0].contains(cause), "{report:?}");
            assert_eq!((report.missing, report.extra, report.failing), (3 - answered, 0, Vec::new()), "{message}");
        }
        let summary = compare(&cases, &format!("4\n5\n{message}")).summary();
        assert_eq!(summary, "The program crashed, and 1 of 2 answers is wrong.");
    }
}

#[test]
fn utf_16_with_no_byte_order_mark_or_with_many_is_read() {
    let cases = cases(&[[8, 8, 1, 1, 2, 2], [8, 8, 1, 1, 1, 2]]);
    for output in ["4\0\n\u{0}3\0\n\0", "\u{0}4\0\n\u{0}3\0\n", "\u{feff}4\n\u{feff}3\n"] {
        assert!(compare(&cases, output).passed(), "{output:?}");
    }
    assert!(!compare(&cases, "4\0\n3\n").passed());
}

#[test]
fn a_banner_shifts_nothing_even_if_the_program_stops_early() {
    for answered in [500, CASES.len() - 1] {
        let answers: Vec<_> = CASES[..answered].iter().map(|&case| Grasshopper.answer(case)).collect();
        let report = compare(&CASES, &format!("Enter cases:\n{}", answers.join("\n")));
        assert_eq!((report.wrong, report.extra, report.stops_at), (0, 1, Some(answered)));
    }
}

#[test]
fn a_message_in_place_of_an_answer_is_a_wrong_answer() {
    let report =
        printed(|numbers| if numbers == [2, 3, 1, 1, 2, 3] { "error\n".to_owned() } else { line(right(numbers)) });
    assert_eq!((report.wrong, report.first.unwrap().given.as_deref()), (1, Some("error")));
}

#[test]
fn an_endless_board_comes_with_a_path_that_leaves_the_real_one() {
    let report = printed(|numbers| line(with_margin(numbers, 4)));
    let diagnosis = report.diagnosis.unwrap();
    assert_eq!((diagnosis.mistake, diagnosis.board, diagnosis.index), (Mistake::Endless, None, report.failing[0]));
    assert_eq!(Grasshopper.case_name(CASES[diagnosis.index]), "1 2 1 1 1 2");
    assert_eq!(diagnosis.path, [(1, 1), (-1, 2), (0, 4), (1, 2)].map(Square::from));
    assert_eq!(report.failing.len(), report.wrong);
}

#[test]
fn an_edge_off_by_one_comes_with_the_board_that_is_believed_in() {
    // A test for the edge that counts from 0, on squares that count from 1.
    let solver = |[rows, cols, a, b, c, d]: Numbers| right([rows, cols, a + 1, b + 1, c + 1, d + 1]);
    let diagnosis = printed(|numbers| line(solver(numbers))).diagnosis.unwrap();
    let [rows, cols, ..] = CASES[diagnosis.index].numbers().map(i64::from);
    assert_eq!(diagnosis.mistake, Mistake::Edge([1, -1, 1, -1]));
    assert_eq!(diagnosis.board, Some(Area { first: Square::new(0, 0), last: Square::new(rows - 1, cols - 1) }));
}

#[test]
fn one_answer_that_differs_rules_a_mistake_out() {
    let last = CASES[CASES.len() - 1].numbers().map(|number| number as i32);
    let report = printed(|numbers| line(right(numbers).map(|hops| hops + i32::from(numbers != last))));
    assert_eq!(report.diagnosis, None);
}

#[test]
fn a_claim_goes_no_further_than_the_cases() {
    let corners = cases(&[[8, 8, 1, 1, 2, 2], [8, 8, 8, 8, 7, 7], [8, 8, 1, 8, 2, 7]]);
    assert!(compare(&corners, "2\n2\n2\n").findings[1].starts_with("These cases cannot tell that from"));
    assert_eq!(compare(&corners[..2], "2\n2\n").diagnosis, None);

    let huge = cases(&[[1_000_000_000, 1_000_000_000, 1, 1, 2, 3]]);
    let report = compare(&[huge, corners].concat(), "2\n5\n5\n5\n");
    assert!(report.findings[0].starts_with("3 of the 4 answers were replayed"), "{report:?}");
    assert_eq!(report.diagnosis.unwrap().index, 1);
}

#[test]
fn output_that_is_cut_off_or_empty_blames_no_case() {
    let cases = cases(&[[8, 8, 1, 1, 2, 2], [2, 2, 1, 1, 1, 2], [30, 30, 1, 1, 30, 30], [1, 1, 1, 1, 1, 1]]);
    for (output, stop) in [("4\nimposs", 1), ("4\nim", 1), ("4\nimpossible\n2", 2), ("", 0), ("\n \n", 0)] {
        let report = compare(&cases, output);
        assert_eq!((report.stops_at, report.first, report.failing), (Some(stop), None, Vec::new()), "{output:?}");
    }
    assert_eq!(compare(&cases[..2], "4\nimposs").summary(), "The output stops after 1 case of 2.");
    assert!(compare(&cases, "").summary().contains("printed nothing"));
    assert_eq!(compare(&cases[..3], "4\nimpossible\n2").wrong, 1);
}

#[test]
fn a_missing_line_break_is_laid_on_its_own_case() {
    let report = compare(&cases(&[[8, 8, 1, 1, 2, 2], [2, 2, 1, 1, 1, 2], [8, 8, 1, 1, 1, 2]]), "4\nimpossible3\n");
    assert_eq!((report.wrong, report.failing), (0, vec![1]));
}

#[test]
fn a_number_that_could_be_a_distance_does_not_stand_for_impossible() {
    assert_eq!(compare(&cases(&[[3, 3, 1, 1, 2, 2]]), "4\n").wrong, 1);
    assert_eq!(printed(|_| "0\n".to_owned()).slips, 0);
}
