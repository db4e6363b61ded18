//! How the lines of someone's output pair up with the cases.

use super::reply::Meaning;
use crate::judge::problem::IMPOSSIBLE;
use crate::judge::text::{count, quote};
use crate::judge::{Case, Problem};

/// The part of an output that answers one case.
#[derive(Clone, Copy, Debug)]
pub struct Reply<'a> {
    pub text: &'a str,
    /// Whether the next reply follows on the same line.
    pub runs_on: bool,
    pub meaning: Meaning,
}

impl<'a> Reply<'a> {
    fn line(text: &'a str) -> Self {
        Self { text, runs_on: false, meaning: Meaning::of_line(text) }
    }

    fn is_answer(&self) -> bool {
        self.meaning != Meaning::NoAnswer
    }
}

#[derive(Debug, Default)]
pub struct Layout<'a> {
    /// One for each case in turn, until the output stops.
    pub replies: Vec<Reply<'a>>,
    /// Nothing is printed for the cases with this right answer, and all the rest are right.
    pub silent_on: Option<Meaning>,
    /// Lines that answer no case.
    pub extra_lines: usize,
    /// Those of them that read as answers.
    pub surplus: usize,
    pub findings: Vec<String>,
}

impl<'a> Layout<'a> {
    /// Finds the likeliest pairing, and describes what is amiss with it.
    pub fn of(problem: Problem, cases: &[Case], output: &'a str) -> Self {
        let whole = output.trim_end();
        let (before, last) = whole.rsplit_once(['\n', '\r']).unwrap_or(("", whole));
        let layout = Self::pair(problem, cases, whole);
        // A program that is killed may stop in the middle of an answer. No one sign is enough: 1 for 12 may be wrong.
        let signs = usize::from(output.ends_with(last)) + usize::from(last.parse::<u32>().is_err());
        let is_whole = || cases.last().is_none_or(|&case| problem.answer(case) == last);
        if signs == 0 || layout.replies.len() == cases.len() && is_whole() {
            return layout;
        }
        let without_last = Self::pair(problem, cases, before.trim_end());
        let [case, later @ ..] = &cases[without_last.replies.len()..] else { return layout };
        let is_start = problem.answer(*case).strip_prefix(last).is_some_and(|rest| !rest.is_empty());
        if is_start && signs + usize::from(!later.is_empty()) >= 2 { without_last } else { layout }
    }

    fn pair(problem: Problem, cases: &[Case], output: &'a str) -> Self {
        let filled = || lines(output).filter(|line| !line.is_empty());
        let mut layout = Self::default();
        let (mut total, mut is_plain) = (0, true);
        for line in lines(output) {
            if line.is_empty() {
                layout.extra_lines += 1;
                continue;
            }
            let reply = Reply::line(line);
            total += 1;
            if total <= cases.len() {
                layout.replies.push(reply);
            }
            is_plain &= reply.is_answer() && problem.has_answer_form(line);
        }
        if layout.extra_lines > 0 {
            layout.find(&format!("the output has {}; the judge wants none.", count(layout.extra_lines, "blank line")));
        }

        if !is_plain {
            total -= layout.set_chatter_aside(problem, cases, output, total);
        }

        if total > cases.len() {
            layout.surplus = total - cases.len();
            layout.extra_lines += layout.surplus;
            let (has, needs) = (count(total, "line"), count(cases.len(), "case"));
            layout.find(&format!("the output has {has} for {needs}: {} extra.", layout.surplus));
        } else if total < cases.len() {
            let unjoined = as_words(cases, filled()).unwrap_or_else(|| unjoin(problem, cases, filled()));
            if unjoined.iter().any(|reply| reply.runs_on) && matches(cases, &unjoined) > matches(cases, &layout.replies)
            {
                return Self { replies: unjoined, ..Self::default() };
            }
            layout.look_for_silence(cases);
        }
        layout
    }

    /// Takes prompts and debugging lines out of the replies if the rest then fit better, and counts them.
    fn set_chatter_aside(&mut self, problem: Problem, cases: &[Case], output: &'a str, total: usize) -> usize {
        let reads_as_answer = Sifted::by(cases, output, &|line| Reply::line(line).is_answer());
        // A line such as `now at 3 4` reads as an answer too, so the judge's own form is tried as well.
        let has_form = Sifted::by(cases, output, &|line| problem.has_answer_form(line));
        let fit = |sifted: &Sifted| (matches(cases, &sifted.replies), total - sifted.chatters == cases.len());
        let best = if fit(&has_form) > fit(&reads_as_answer) { has_form } else { reads_as_answer };
        let (before, after) = (matches(cases, &self.replies), fit(&best).0);
        // With more lines than cases some must be extra, so a fit that is no worse will do.
        let is_better = after > before || after == before && total > cases.len();
        let Some(chatter) = best.first_chatter.filter(|_| is_better) else { return 0 };
        self.find(&format!(
            "the output has {} with no answer, such as `{}`. Remove the extra text, or send it to standard error.",
            count(best.chatters, "extra line"),
            quote(chatter)
        ));
        self.replies = best.replies;
        self.extra_lines += best.chatters;
        best.chatters
    }

    fn look_for_silence(&mut self, cases: &[Case]) {
        for (skipped, name) in [(Meaning::Impossible, "`impossible`"), (Meaning::Hops(0), "0")] {
            let rest = || cases.iter().map(|&case| Meaning::right_for(case)).filter(|&right| right != skipped);
            // Output that is right until it stops has skipped nothing.
            if rest().eq(self.replies.iter().map(|reply| reply.meaning))
                && matches(cases, &self.replies) < self.replies.len()
            {
                self.find(&format!("the lines fit if nothing is printed where the answer is {name}."));
                self.silent_on = Some(skipped);
            }
        }
    }

    fn find(&mut self, finding: &str) {
        self.findings.push(format!("Format: {finding}"));
    }
}

/// The lines of an output, parted into replies and chatter.
#[derive(Default)]
struct Sifted<'a> {
    replies: Vec<Reply<'a>>,
    chatters: usize,
    first_chatter: Option<&'a str>,
}

impl<'a> Sifted<'a> {
    fn by(cases: &[Case], output: &'a str, is_reply: &dyn Fn(&str) -> bool) -> Self {
        let mut sifted = Self::default();
        for line in lines(output).filter(|line| !line.is_empty()) {
            if !is_reply(line) {
                sifted.chatters += 1;
                sifted.first_chatter = sifted.first_chatter.or(Some(line));
            } else if sifted.replies.len() < cases.len() {
                sifted.replies.push(Reply::line(line));
            }
        }
        sifted
    }
}

/// How many replies mean the right answer.
fn matches(cases: &[Case], replies: &[Reply]) -> usize {
    replies.iter().zip(cases).filter(|&(reply, &case)| reply.meaning == Meaning::right_for(case)).count()
}

/// The words of the lines, if there is an answer among them for each case and nothing else.
fn as_words<'a>(cases: &[Case], lines: impl Iterator<Item = &'a str>) -> Option<Vec<Reply<'a>>> {
    let mut replies = Vec::new();
    for line in lines {
        let mut words = line.split_ascii_whitespace().peekable();
        while let Some(text) = words.next() {
            let reply = Reply { runs_on: words.peek().is_some(), ..Reply::line(text) };
            if replies.len() == cases.len() || !reply.is_answer() {
                return None;
            }
            replies.push(reply);
        }
    }
    (replies.len() == cases.len()).then_some(replies)
}

/// The lines, cut wherever `impossible` runs on, or one right answer runs into the next.
fn unjoin<'a>(problem: Problem, cases: &[Case], lines: impl Iterator<Item = &'a str>) -> Vec<Reply<'a>> {
    let mut replies = Vec::new();
    for mut line in lines {
        while let Some(&[case, next]) = cases.get(replies.len()..replies.len() + 2) {
            let after_right = || line.strip_prefix(&problem.answer(case));
            let starts_next = |rest: &&str| rest.trim_start().starts_with(&problem.answer(next));
            let rest = line
                .strip_prefix(IMPOSSIBLE)
                .or_else(|| after_right().filter(|rest| !rest.is_empty()).filter(starts_next));
            let Some(rest) = rest.filter(|rest| rest.bytes().any(|byte| byte.is_ascii_alphanumeric())) else { break };
            replies.push(Reply { runs_on: true, ..Reply::line(line.strip_suffix(rest).unwrap_or(line)) });
            line = rest.trim_start();
        }
        replies.push(Reply::line(line));
    }
    replies.truncate(cases.len());
    replies
}

/// Lines that end in LF, CR LF or CR, without their trailing white space.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len());
        let (line, rest) = text.split_at_checked(end).filter(|_| !text.is_empty())?;
        let line_end = match rest.as_bytes() {
            // What Windows makes of a program that prints its own CR LF.
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        text = rest.get(line_end..).unwrap_or_default();
        Some(line.trim_end())
    })
}
