//! The sibling problems, each in its own form.

mod common;

use common::seeded;
use gregory_grasshopper::judge::Problem::{Baekjoon, Grasshopper, Uva};
use gregory_grasshopper::judge::{Case, Fault, Problem, ReadError, Reader, answer_all, compare, test_cases};
use proptest::prelude::*;

fn read(problem: Problem, input: &str) -> Result<Vec<Case>, ReadError> {
    let (mut reader, mut cases) = (Reader::new(problem), Vec::new());
    reader.feed(input.as_bytes(), &mut cases)?;
    reader.finish(&mut cases).map(|()| cases)
}

#[test]
fn known_answers() {
    for input in ["2\n8\n0 0\n7 7\n4\n0 0\n0 3\n", "Sample Input\r\n2\r\n\r\n8 0 0 7 7\r\n４　０，０　０，３"]
    {
        assert_eq!(answer_all(Baekjoon, input.as_bytes()).unwrap(), "6\n5\n");
    }
    let sentences = "To get from h1 to g2 takes 4 knight moves.\nTo get from d4 to f5 takes 1 knight moves.\n";
    for input in ["h1 g2\nd4 f5\n", "Sample Input\nH1,G2\n\nｄ４　ｆ５"] {
        assert_eq!(answer_all(Uva, input.as_bytes()).unwrap(), sentences);
    }
    assert_eq!(read(Uva, "a1 c8").unwrap()[0].numbers(), [8, 8, 8, 1, 1, 3]);
    assert_eq!(read(Baekjoon, "1\n9\n0 5\n8 2").unwrap()[0].numbers(), [9, 9, 1, 6, 9, 3]);
}

#[test]
fn faults_are_told_in_the_problems_terms() {
    for (problem, input, message) in [
        (Baekjoon, "1\n8\n0 0\n8 7", "line 2: the goal's x 8 is outside 0 to 7"),
        (Baekjoon, "1\n3\n0 0\n1 1", "line 2: the side 3 is outside 4 to 1000000000"),
        (Baekjoon, "2\n8\n1 1\n1 2", "line 1: the count of cases is 2, but the input ends before that"),
        (Baekjoon, "1\n8 0 0 1 1\n8 0 0 1 1", "line 3: the count of cases is 1, and this case is past it"),
        (Baekjoon, "8 0 0 1 1", "line 1: the input must start with the count of cases, on a line of its own"),
        (Baekjoon, "1\n8\n0 0", "line 2: three numbers where five are needed (side x y x y)"),
        (Uva, "i1 a9\na1 b2", "line 1: `i1` is not a square from a1 to h8"),
        (Uva, "e2e4\na1 b2", "line 1: `e2e4` is not a square from a1 to h8"),
        (Uva, "a1 b2\nc3", "line 2: one square where two are needed (from to)"),
    ] {
        assert_eq!(read(problem, input).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_count_before_cases_that_fit_the_contests_form_gets_no_invented_answer() {
    let (input, mut cases) = (b"2\n9\n1 1\n1 4\n9\n2 2\n3 3\n", Vec::new());
    let error = Reader::new(Grasshopper).feed(input, &mut cases).unwrap_err();
    assert_eq!((error.line, error.fault, cases), (1, Fault::OtherProblem(Baekjoon), Vec::new()));
}

#[test]
fn baekjoon_cases_with_no_count_are_named_and_get_no_invented_answer() {
    for input in ["8\n0 0\n7 0", "Sample\r\n8\r\n\r\n1 1\r\n7 1\r\n", "8\n5 1\n2 2\n4\n0 0\n1 2\n", "8\n0 0\n9 0\n"] {
        for problem in Problem::ALL {
            let (mut reader, mut cases) = (Reader::new(problem), Vec::new());
            let error = reader.feed(input.as_bytes(), &mut cases).and_then(|()| reader.finish(&mut cases)).unwrap_err();
            assert!(error.to_string().contains("a case of Baekjoon 7562"), "{problem:?} {input:?}: {error}");
            assert_eq!((error.fault, cases), (Fault::Uncounted(problem), Vec::new()));
        }
    }
}

#[test]
fn a_lone_number_is_called_a_count_only_if_a_case_follows() {
    assert_eq!(read(Grasshopper, "2\n8 8\n1 1\n2 3\n").unwrap_err().fault, Fault::CountFirst);
    assert_eq!(read(Grasshopper, "8\n8\n1\n1\n2\n").unwrap_err().fault, Fault::Short(5, Grasshopper));
}

#[test]
fn our_cases_read_back_with_their_lines_and_their_answers_pass() {
    for problem in Problem::ALL {
        let cases = test_cases(problem);
        let input = problem.input(&cases);
        assert_eq!(read(problem, &input).unwrap(), cases);
        assert!(compare(problem, &cases, &answer_all(problem, input.as_bytes()).unwrap()).passed());
    }
    assert!(test_cases(Baekjoon).iter().all(|case| (4..=300).contains(&case.numbers()[0])));
}

#[test]
fn a_sentence_with_the_right_number_is_a_slip() {
    let cases = read(Uva, "d4 f5\na1 b2").unwrap();
    let report =
        compare(Uva, &cases, "To get from d4 to f5 takes 1 knight move.\nTo get from a1 to b2 takes 2 knight moves.\n");
    assert_eq!((report.slips, report.wrong), (1, 1));
}

fn problems_with_cases() -> impl Strategy<Value = (Problem, Vec<Case>)> {
    let problem = prop::sample::select(&Problem::ALL[..]);
    (problem, prop::collection::vec(any::<[u32; 6]>(), 1..60)).prop_map(|(problem, draws)| {
        let case = |draw: [u32; 6]| {
            let size = match problem {
                Grasshopper => [draw[0] % 100 + 1, draw[1] % 100 + 1],
                Baekjoon => [draw[0] % 297 + 4; 2],
                Uva => [8; 2],
            };
            Case::new(std::array::from_fn(|at| if at < 2 { size[at] } else { draw[at] % size[at % 2] + 1 }), 0).unwrap()
        };
        (problem, draws.into_iter().map(case).collect())
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_input_is_read_by_its_problem_and_named_by_the_others(
        (problem, cases) in problems_with_cases(),
        end in "\n|\r\n| \n\n",
    ) {
        let input = problem.input(&cases).replace('\n', &end);
        let numbers = |cases: &[Case]| cases.iter().map(|case| case.numbers()).collect::<Vec<_>>();
        prop_assert_eq!(numbers(&read(problem, &input).unwrap()), numbers(&cases));
        for other in Problem::ALL.into_iter().filter(|&other| other != problem) {
            prop_assert_eq!(read(other, &input), Err(ReadError { line: 1, fault: Fault::OtherProblem(problem) }));
        }
    }

    #[test]
    fn right_output_cut_off_anywhere_blames_no_case(
        (problem, cases) in problems_with_cases(),
        at in any::<prop::sample::Index>(),
    ) {
        let mut output = String::new();
        problem.write_answers(&cases[..cases.len() - 1], &mut output);
        let report = compare(problem, &cases, &output[..at.index(output.len() + 1)]);
        prop_assert!(report.stops_at.is_some() && report.failing.is_empty(), "{report:?}");
        prop_assert_eq!(report.findings.len(), 1);
    }

    #[test]
    fn any_text_is_read_or_refused_in_a_short_message(input in "([a-i][0-9]|-?[0-9]{1,2}|[ ,\t\n]|\n|é){0,30}") {
        for problem in Problem::ALL {
            match read(problem, &input) {
                Ok(cases) => prop_assert!(cases.iter().all(|case| case.puzzle().is_ok() || case.area() > 2000)),
                Err(error) => prop_assert!(error.to_string().len() < 200),
            }
        }
    }
}
