//! Judge input as people save it, as they get it wrong, and as no one would write it.

mod common;

use common::seeded;
use gregory_grasshopper::judge::Problem::Grasshopper;
use gregory_grasshopper::judge::{Case, ReadError, Reader, answer_all, compare};
use proptest::prelude::*;

const SAMPLES: [[u32; 6]; 3] = [[10, 10, 10, 10, 1, 1], [2, 2, 1, 1, 1, 2], [8, 8, 1, 1, 1, 2]];

fn written(number: impl Fn(u32) -> String, between: &str, line_end: &str) -> String {
    SAMPLES.map(|case| case.map(&number).join(between) + line_end).concat()
}

fn plain(between: &str, line_end: &str) -> String {
    written(|number| number.to_string(), between, line_end)
}

fn read<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> (Vec<Case>, Result<(), ReadError>) {
    let (mut reader, mut cases) = (Reader::default(), Vec::new());
    let fed = chunks.into_iter().try_for_each(|chunk| reader.feed(chunk, &mut cases));
    let outcome = fed.and_then(|()| reader.finish(&mut cases));
    (cases, outcome)
}

#[test]
fn every_way_of_saving_the_samples_gives_their_answers() {
    let mut forms = vec![
        plain(" ", "\n").trim_end().to_owned(),
        plain(" ", " "),
        format!("```text\n{}```\n", plain(" ", "\n")),
        plain("\n", "\n"),
        "10\n10\n10 10\n1 1\n\t\t2 2\n\t\t1 1\n\t\t1 2\n8,\t8,\t1,\n1,\t1,\t2".to_owned(),
        "１０　１０　１０　１０　１　１\n２，２，１，１，１，２\n８、８、１、１、１、２".to_owned(),
        plain(",", ",,\r\n,,,,,\r\n"),
        written(|number| format!("\"{number}\""), ",", "\r\n"),
        written(|number| format!("{number}.0"), ",", "\n"),
        written(|number| format!("{number}.00"), ";", "\n"),
        written(|number| format!("{:.18e}", f64::from(number)), " ", "\n"),
        written(|number| format!("{number:+04}"), " ", "\n"),
        written(|number| format!("{number:8}"), "", "\n") + "\x1a",
    ];
    forms.extend(["\t", ",", ", ", ";", " | ", "\u{a0} ", "\u{202f}", "\u{3000}"].map(|between| plain(between, "\n")));
    forms.extend(["\r\n", "\r", " \n", "\n\n \n", "\u{2028}"].map(|line_end| plain(" ", line_end)));
    let openings = [
        "\u{feff}",
        "Sample Input 1\n",
        "sep=;\n",
        "# Week 3, 2027\n\nR C GR GC LR LC\n",
        "Exported 2027-01-02 10:30:00\n",
        "Rows,Columns,Start row,Start column,Goal row,Goal column\n",
        "r c sr sc gr gc\n",
        "Each line holds R C GR GC LR LC\n",
        "n m r1 c1 r2 c2\n",
        "V1,V2,V3,V4,V5,V6\n",
        "Příklad 1\n",
    ];
    forms.extend(openings.map(|opening| opening.to_owned() + &plain(" ", "\n")));
    for form in forms {
        assert_eq!(answer_all(Grasshopper, form.as_bytes()), Ok("6\nimpossible\n3\n".to_owned()), "{form:?}");
    }
}

#[test]
fn a_header_says_where_the_numbers_are() {
    for input in [
        "C,R,GC,GR,LC,LR\n9,4,2,1,8,3",
        "# C R GC GR LC LR\n9 4 2 1 8 3",
        "goal row;goal col;start row;start col;rows;cols\n3;8;1;2;4;9",
        ",R,C,GR,GC,LR,LC,answer\n0,4,9,1,2,3,8,impossible\n1,,,,,,,",
        "Nr,note,R,C,GR,GC,LR,LC\n1,\"thin, and 1,500 long\",4,9,1,2,3,8",
        "note\tR\tC\tGR\tGC\tLR\tLC\n\t4\t9\t1\t2\t3\t8",
        "id R C GR GC LR LC note\n7 4 9 1 2 3 8 from the book",
        "| # | R | C | GR | GC | LR | LC |\n|---|---|---|---|---|---|---|\n| 1 | 4 | 9 | 1 | 2 | 3 | 8 |",
    ] {
        let (cases, outcome) = read([input.as_bytes()]);
        let numbers: Vec<_> = cases.iter().map(|case| case.numbers()).collect();
        assert_eq!((numbers, outcome), (vec![[4, 9, 1, 2, 3, 8]], Ok(())), "{input:?}");
    }
}

#[test]
fn commas_before_three_digits_are_plain_separators_where_nothing_says_otherwise() {
    assert_eq!(answer_all(Grasshopper, b"100,100,100,100,1,1,100,100,100,1,1,1"), Ok("66\n51\n".to_owned()));
    assert_eq!(answer_all(Grasshopper, b"100,100 1,1 100,100"), Ok("66\n".to_owned()));
}

#[test]
fn input_with_no_cases_gives_no_output() {
    for input in ["", "\n \n", "\u{feff}", "R,C,GR,GC,LR,LC\n"] {
        assert_eq!(answer_all(Grasshopper, input.as_bytes()), Ok(String::new()));
    }
}

#[test]
fn a_fault_is_named_with_its_line_after_the_cases_before_it() {
    for (input, before, message) in [
        ("5 5 1 1 2 3\n5 5 1 1 2\n5 5 1 1 2 3 4\n", 1, "line 2: five numbers where six are needed"),
        ("5 5 1 1 2 3\r\n\r\n5 5 1", 1, "line 3: three numbers where six"),
        ("5 5 1 1 2 3 4\n5 1 1 2 3\n", 0, "line 1: 7 numbers do not make whole cases"),
        ("5 5 1 1 2 3\n4 9 5 1 1 1\n", 1, "line 2: Gregory's row 5 is outside 1 to 4"),
        ("5 5 1 1 2 36 6 1 1 1 24 4 1 1 1 1", 0, "line 1: the clover's column 36 is outside 1 to 5"),
        ("5 5 0 0 4 4", 0, "line 1: Gregory's row is 0, but rows and columns count from 1"),
        ("5 5 1 -1 4 4", 0, "Gregory's column is -1"),
        ("5 5 1 1 2 3 5 5 x", 0, "line 1: `x` is not a number"),
        ("S 5 1 1 2 3\n5 5 1 1 2 3", 0, "line 1: `S` is not a number"),
        ("five 5 1 1 2 3\n5 5 1 1 2 3", 0, "line 1: `five` is not a number"),
        ("l5 15\n1 1\n2 3", 0, "line 1: `l5` is not a number"),
        ("5-5-1-1-2-3\n5 5 1 1 2 3", 0, "line 1: `5-5-1-1-2-3` is not"),
        ("R=5 C=5 GR=1 GC=1 LR=2 LC=3\n5 5 1 1 2 3", 0, "line 1: `R=5` is not"),
        ("2\n5 5 1 1 2 3\n5 5 1 1 2 3\n", 0, "line 1: this looks like a count of cases"),
        ("1\n5 5\n1 1\n2 3\n", 0, "line 1: this looks like a count of cases"),
        ("1000000001 5 1 1 2 3", 0, "past the limit on a side"),
        ("18446744073709551621 5 1 1 2 3", 0, "past the limit on a side"),
        ("5 5 1 2.5 2 3", 0, "`2.5` is not a whole number"),
        ("5.000 5 1 2 2 3", 0, "`5.000` has two readings"),
        ("2,000\t8\t1\t1\t1\t2", 0, "thousands separator"),
        ("\"1,500\",8,1,1,1,2", 0, "thousands separator"),
        ("1,500 1,500 1,200 1,200 1,100 1,100", 0, "thousands separator"),
        ("1\u{202f}500,1\u{202f}500,1\u{202f}200,1\u{202f}200,1\u{202f}100,1\u{202f}100", 0, "thousands separator"),
        ("1'500;1'500;1'200;1'200;1'100;1'100", 0, "`1'500` is not a number"),
        ("8,8,1,1,,\n8,8,,,,\n", 0, "line 1: four numbers where six"),
        ("5 5 1 1 2 3 # this one is from the statement of the problem\n5 5 1 1 2 3", 0, "line 1: `#` is not"),
        ("5 5 is the size\n1 1 2 3", 0, "line 1: `is` is not"),
        ("rows 5 cols 5 from row 1 col 1 to row 2 col 3\n5 5 1 1 2 3", 0, "line 1: `rows` is not"),
        ("8\t8\t1\t\t\t\n3\t5\t1\t\t\t\n", 0, "line 1: three numbers where six"),
        ("\t\t\t8\t8\t1\n\t\t\t3\t5\t1\n", 0, "line 1: three numbers where six"),
        ("1\n7\n1 1\n1 3\n", 0, "line 1: this looks like a count of cases"),
        ("R,R,GR,GC,LR,LC\n5,5,1,1,2,3", 0, "line 1: the header does not tell which column is which"),
        ("row,r,c,r1,c1,r2,c2\n1,5,5,1,1,2,3", 0, "line 1: the header does not tell"),
        ("R,C,GR,GC,LR,LC,answer\n5,5,1,1,2,3,1\n5,5,1,,2,3,1", 1, "line 3: five numbers where six"),
        ("C R GC GR LC LR\n1 5 5 1 1 2 3", 0, "line 2: this row has more cells than the header"),
        ("\nhello there\n", 0, "line 2: there is no case here: the input is plain text or CSV"),
        ("5 5 1 1 2 \x1b[2J", 0, "`\u{fffd}[2J` is not a number"),
    ] {
        let (cases, outcome) = read([input.as_bytes()]);
        let error = outcome.expect_err(input).to_string();
        assert!(error.contains(message), "{input:?} gave {error}");
        assert_eq!(cases.len(), before, "{input:?}");
    }
}

#[test]
fn endless_input_with_no_case_meets_a_limit() {
    for (piece, limit) in
        [("y\n", "1000 lines"), ("R C GR GC LR LC\n", "1000 lines"), ("\n", "2000000 lines"), ("\0", "50 MB")]
    {
        let chunk = piece.repeat(10_000);
        let error = read(std::iter::repeat(chunk.as_bytes())).1.unwrap_err().to_string();
        assert!(error.contains(&format!("past the limit of {limit}")), "{error}");
    }
}

#[test]
fn one_line_may_hold_a_whole_file_of_cases() {
    assert_eq!(read(plain(" ", " ").repeat(100_000).as_bytes().chunks(4096)).0.len(), 300_000);
}

#[test]
fn a_flood_of_line_ends_in_an_output_is_read_in_one_pass() {
    let report = compare(Grasshopper, &[Case::new(SAMPLES[0], 1).unwrap()], &("\r".repeat(1_000_000) + "6"));
    assert_eq!((report.wrong, report.extra), (0, 1_000_000));
}

/// Mostly whole cases, so that the reader gets far, with every kind of trouble in between.
fn inputs() -> impl Strategy<Value = Vec<u8>> {
    let side = prop_oneof![1..120u32, 1..=1_000_000_000u32];
    let case = (side.clone(), side, "[ ,;\t]", "\n|\r\n| \n|\r| ").prop_map(|(rows, cols, between, end)| {
        ([rows, cols, rows / 2 + 1, 1, rows, cols].map(|number| number.to_string()).join(&between) + &end).into_bytes()
    });
    let trouble = "[0-9 \n\r,.e+x\u{a0}\u{3000}-]{1,8}|R C GR GC LR LC\n|Title\n".prop_map(String::into_bytes);
    let piece = prop_oneof![30 => case, 2 => trouble, 1 => prop::collection::vec(any::<u8>(), 0..90)];
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn splitting_the_input_anywhere_changes_nothing(input in inputs(), at in any::<prop::sample::Index>()) {
        let whole = read([&input[..]]);
        let (front, back) = input.split_at(at.index(input.len() + 1));
        prop_assert_eq!(&read([front, back]), &whole);
        prop_assert_eq!(&read(input.chunks(1)), &whole);
        prop_assert!(whole.0.len() * 11 <= input.len());
        prop_assert!(whole.1.err().is_none_or(|error| error.to_string().len() < 300));
    }

    #[test]
    fn any_output_gives_a_short_report_that_adds_up(
        output in prop_oneof![
            "(6|3|-1|[Ii]mpossible|Case 1: 6|9{25}|-9{25}|1e99|é|[ .:]|\n|\r\n|\r){0,12}".prop_map(String::into_bytes),
            prop::collection::vec(any::<u8>(), 0..400),
        ]
    ) {
        let cases = SAMPLES.map(|numbers| Case::new(numbers, 1).unwrap());
        let report = compare(Grasshopper, &cases, &String::from_utf8_lossy(&output));
        prop_assert!(report.wrong + report.missing <= cases.len());
        prop_assert!(report.findings.concat().len() < 1000);
        prop_assert!(report.first.is_none() || !report.passed());
    }
}
