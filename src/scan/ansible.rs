//! The structure of Ansible's output: tasks, their results, and the recap that ends a run.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem::{self, Finder};

use super::Origin;
use super::line::Line;
use super::text::Text;
use crate::evidence::words::Words;

pub(super) const RECAP: &str = "PLAY RECAP";
pub(super) const TASK: &str = "TASK [";
const VERDICTS: [&str; 4] = [
    " unreachable=",
    "event runner on failed",
    "received failed task event",
    "\"error\":\"exit status ",
];
const RESULT_STARTS: [&str; 4] = ["ok: [", "changed: [", "FAILED - RETRYING", "An exception"];
const EVENT_TASK: &str = "\"EventData.Task\":\"";
const FATAL: &str = "fatal: [";
const FAILED: &str = "failed: [";
/// How far a result's own lines run on, as `-v` and the YAML callback print them.
const LONGEST_RESULT: usize = 60;

/// How a run ended.
#[derive(Default)]
pub(super) struct Recap {
    pub failed: bool,
    pub ignored: bool,
    pub rescued: bool,
    /// The custom resource that the run reconciled, if the operator says.
    pub resource: Option<String>,
}

impl Recap {
    /// Reads the host rows that follow `PLAY RECAP`.
    pub fn at(text: &Text, line: &Range<usize>) -> Option<Self> {
        let lines = std::iter::once(line.clone())
            .chain(text.below(line))
            .map(|line| Line::new(text.bytes(&line)).text);
        let is_row = |line: &Cow<str>| line.contains(" unreachable=");
        let rows: Vec<_> = lines
            .enumerate()
            .take_while(|(at, line)| *at < 3 || is_row(line))
            .map(|(_, line)| line)
            .filter(is_row)
            .collect();
        let any = |counter: &str| {
            rows.iter()
                .flat_map(|row| row.split(counter).skip(1))
                .any(|count| count.starts_with(|c: char| matches!(c, '1'..='9')))
        };
        let resource = text.above(line).take(4).find_map(|line| {
            let banner = String::from_utf8_lossy(text.bytes(&line));
            Some(
                banner
                    .split_once("Event StdOut (")?
                    .1
                    .split(')')
                    .next()?
                    .to_owned(),
            )
        });
        (!rows.is_empty()).then(|| Self {
            failed: any(" failed=") || any(" unreachable="),
            ignored: any(" ignored="),
            rescued: any(" rescued="),
            resource,
        })
    }
}

/// What a line is to its task.
#[derive(Default)]
pub(super) struct Outcome {
    pub task: Option<String>,
    is_failure: bool,
    pub is_ignored: bool,
    /// Whether the line says that a whole run failed.
    is_verdict: bool,
}

pub(super) fn is_failure(line: &str) -> bool {
    line.contains(FATAL)
        || line.contains(FAILED) && (line.contains("] (item=") || line.contains("] =>"))
}

/// Most lines are nobody's task, and one search for all the words tells that.
fn may_have_our_words(line: &str) -> bool {
    static WORDS: LazyLock<Words> = LazyLock::new(|| {
        Words::new(
            VERDICTS
                .into_iter()
                .chain([TASK, EVENT_TASK, FATAL, FAILED]),
        )
    });
    WORDS.may_be_in(line)
}

impl Outcome {
    pub fn origin(&self) -> Origin {
        if self.is_failure {
            Origin::StandingFailure
        } else if self.is_verdict {
            Origin::FailedRun
        } else {
            Origin::Log
        }
    }

    pub fn of(text: &Text, range: &Range<usize>, line: &Line) -> Self {
        let is_continuation = |text: &str| text.starts_with([' ', '\t', '}']);
        let starts_result = RESULT_STARTS
            .iter()
            .any(|start| line.text.starts_with(start));
        if !starts_result && !is_continuation(&line.text) && !may_have_our_words(&line.text) {
            return Self::default();
        }
        if let Some((_, rest)) = line.text.split_once(EVENT_TASK) {
            return Self {
                task: rest.split('"').next().map(str::to_owned),
                is_failure: true,
                ..Self::default()
            };
        }
        let is_failure = is_failure(&line.text)
            || (is_continuation(&line.text) && continues_failure(text, range));
        let is_result = is_failure || starts_result;
        let task = task_in(line.text.as_bytes())
            .or_else(|| is_result.then(|| task_in(text.bytes_before(range)))?);
        let mut rest = text
            .below(range)
            .take(LONGEST_RESULT)
            .map(|line| Line::new(text.bytes(&line)).text);
        let is_same_task = |text: &Cow<str>| {
            is_continuation(text) || self::is_failure(text) || text.starts_with("ok: [")
        };
        let is_ignored = is_failure
            && (line.text.ends_with("...ignoring")
                || rest
                    .find(|text| !is_same_task(text))
                    .is_some_and(|text| text.starts_with("...ignoring")));
        let is_verdict = VERDICTS.iter().any(|verdict| line.text.contains(verdict));
        Self {
            task,
            is_failure,
            is_ignored,
            is_verdict,
        }
    }
}

/// Whether an indented line belongs to a failed result that is printed over several lines.
fn continues_failure(text: &Text, range: &Range<usize>) -> bool {
    let unindented = text
        .above(range)
        .take(LONGEST_RESULT)
        .find(|line| !text.bytes(line).starts_with(b" "));
    unindented.is_some_and(|line| is_failure(&String::from_utf8_lossy(text.bytes(&line))))
}

/// The last task that `bytes` announces, without its role.
fn task_in(bytes: &[u8]) -> Option<String> {
    // Searching backwards is slow, but for one rare byte.
    let mut starts = memchr::memrchr_iter(b'K', bytes).filter_map(|at| at.checked_sub("TAS".len()));
    let rest = starts.find_map(|start| bytes[start..].strip_prefix(TASK.as_bytes()))?;
    let banner = Line::new(
        rest[..rest.len().min(300)]
            .split(|&byte| byte == b'\n')
            .next()?,
    )
    .text;
    let name = banner
        .split_once("] *")
        .or_else(|| banner.split_once(']'))?
        .0;
    Some(
        name.split_once(" : ")
            .map_or(name, |(_, name)| name)
            .to_owned(),
    )
}

/// The lines of a playbook's whole output, which ansible-operator logs as one JSON record.
/// The rest of the record follows as a last line.
pub(super) fn embedded_output(record: &[u8]) -> Option<Vec<u8>> {
    const FIELD: &[u8] = b"\"msg\":\"";
    static SIGNS: LazyLock<[Finder; 2]> =
        LazyLock::new(|| ["\\nTASK [", "\\nPLAY RECAP"].map(Finder::new));
    let escaped = &record[memchr::memchr(b'\\', record)?..];
    SIGNS.iter().find_map(|sign| sign.find(escaped))?;
    let start = memmem::find(&record[..record.len().min(256)], FIELD)? + FIELD.len();
    // A paste may end within the string.
    let string = [b"\"", &record[start..], b"\""].concat();
    let mut values = serde_json::Deserializer::from_slice(&string).into_iter::<String>();
    let output = values.next()?.ok()?;
    let rest = string
        .get(values.byte_offset()..string.len() - 1)
        .unwrap_or_default();
    Some([output.as_bytes(), b"\n", &record[..start], b"\"", rest].concat())
}
