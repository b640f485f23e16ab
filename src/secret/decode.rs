//! Undoes the layers that a text was written through, and remembers how deep each character lay.
//!
//! The depth is what tells a quote inside a password from the one that ends it.

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::{Deref, Range};

use percent_encoding::percent_decode_str;

use super::extent::ARGUMENT_BREAK;
use crate::evidence::span::starts_of;

/// Values nest, so a byte is read more than once. Only a crafted text needs this many times.
const REREADINGS: usize = 64;
const LONGEST_ENTITY: usize = 10;
/// How much of a line is looked at to tell that it is CSV.
const CSV_SAMPLE: usize = 4096;

/// A text without backslash escapes, CSV quoting, entities, percent-encoding, smart quotes, colour
/// codes, or the time and quotation marks before each line.
pub(super) struct Decoded<'a> {
    text: Cow<'a, str>,
    changes: Vec<Change>,
    /// How many more bytes the finders may read in search of the ends of values.
    effort: Cell<usize>,
}

struct Change {
    decoded: Range<usize>,
    spelled: Range<usize>,
    /// As a number of backslashes: 0, 1, 3 or 7 for a quote under that many layers of JSON.
    depth: usize,
}

/// What the next `length` bytes mean.
struct Reading {
    length: usize,
    meaning: Option<char>,
    depth: usize,
}

impl Reading {
    fn new(length: usize, meaning: char, depth: usize) -> Self {
        let meaning = Some(match meaning {
            '“' | '”' | '„' => '"',
            '‘' | '’' => '\'',
            '\u{a0}' => ' ',
            other => other,
        });
        Self {
            length,
            meaning,
            depth,
        }
    }

    fn nothing(length: usize) -> Self {
        Self {
            length,
            meaning: None,
            depth: 0,
        }
    }
}

impl Deref for Decoded<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl<'a> Decoded<'a> {
    pub fn new(spelled: &'a str) -> Self {
        Self::with(spelled, line_prefix)
    }

    /// For comparing two texts that break their lines differently.
    pub fn with_line_prefixes(spelled: &'a str) -> Self {
        Self::with(spelled, |_| 0)
    }

    fn with(spelled: &'a str, prefix_length: fn(&str) -> usize) -> Self {
        let (mut text, mut changes, mut copied) = (String::new(), Vec::new(), 0);
        let mut change = |at: usize, reading: Reading| {
            text.push_str(&spelled[copied..at]);
            let start = text.len();
            text.extend(reading.meaning);
            copied = at + reading.length;
            changes.push(Change {
                decoded: start..text.len(),
                spelled: at..copied,
                depth: reading.depth,
            });
        };
        let mut offset = 0;
        for line in spelled.split_inclusive('\n') {
            let is_csv = is_csv(line);
            let mut at = prefix_length(line);
            if at > 0 {
                change(offset, Reading::nothing(at));
            }
            let may_start = |&byte: &u8| {
                matches!(byte, b'\\' | b'&' | b'%' | b'[' | 0x1b | 0xc2 | 0xe2)
                    || byte == b'"' && is_csv
            };
            while let Some(ahead) = line.as_bytes()[at..].iter().position(may_start) {
                at += ahead;
                let Some(reading) = read(&line[at..], is_csv) else {
                    at += 1;
                    continue;
                };
                let length = reading.length;
                change(offset + at, reading);
                at += length;
            }
            offset += line.len();
        }
        let text: Cow<str> = if changes.is_empty() {
            spelled.into()
        } else {
            (text + &spelled[copied..]).into()
        };
        let effort = Cell::new(REREADINGS * (text.len() + 1024));
        Self {
            text,
            changes,
            effort,
        }
    }

    /// Accounts for a value's bytes, so that time grows in step with the text.
    pub fn charge(&self, value: Range<usize>) {
        self.effort
            .set(self.effort.get().saturating_sub(value.len()));
    }

    /// If so, no more values are read, and nothing in the text is known to be safe.
    pub fn is_exhausting(&self) -> bool {
        self.effort.get() == 0
    }

    /// How deeply the character at `at` was escaped.
    pub fn depth(&self, at: usize) -> usize {
        let change = self.last_change_before(at + 1);
        change
            .filter(|change| change.decoded.contains(&at))
            .map_or(0, |change| change.depth)
    }

    /// Where a range of the decoded text was spelled.
    pub fn spelling(&self, range: &Range<usize>) -> Range<usize> {
        let past =
            |change: &Change, at: usize| change.spelled.end + at.saturating_sub(change.decoded.end);
        let start = match self.last_change_before(range.start + 1) {
            Some(change) if change.decoded.contains(&range.start) => change.spelled.start,
            Some(change) => past(change, range.start),
            None => range.start,
        };
        let end = self.last_change_before(range.end);
        start..end.map_or(range.end, |change| past(change, range.end))
    }

    fn last_change_before(&self, at: usize) -> Option<&Change> {
        let count = (self.changes).partition_point(|change| change.decoded.start < at);
        self.changes[..count].last()
    }

    /// Whether a line or an argument of the text as it was spelled ends at `at`.
    pub fn is_break(&self, at: usize) -> bool {
        self[at..].starts_with(['\n', ARGUMENT_BREAK]) && self.depth(at) == 0
    }

    /// The parts of `range` between such breaks, trimmed, so that hiding them keeps a log's lines.
    pub fn lines_of(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let (mut start, end) = (range.start, range.end);
        let breaks = self[range].match_indices(['\n', ARGUMENT_BREAK]);
        let breaks = breaks
            .map(move |(at, _)| start + at)
            .filter(|&at| self.is_break(at));
        breaks.chain([end]).filter_map(move |end| {
            let line = &self[start..end];
            let trimmed = end - line.trim_start().len()..start + line.trim_end().len();
            start = end + 1;
            (trimmed.start < trimmed.end).then_some(trimmed)
        })
    }
}

fn read(rest: &str, is_csv: bool) -> Option<Reading> {
    match rest.chars().next()? {
        '\\' => Some(escape(rest, is_csv)),
        '"' => (is_csv && rest.starts_with("\"\"")).then(|| Reading::new(2, '"', 1)),
        '&' => entity(rest),
        '%' => percent(rest),
        '\x1b' => colour(&rest[1..]).map(|length| Reading::nothing(length + 1)),
        '[' => colour(rest).map(Reading::nothing),
        c => Some(Reading::new(c.len_utf8(), c, 0)).filter(|reading| reading.meaning != Some(c)),
    }
}

/// Each layer of escaping only lengthens the run of backslashes before the same character.
fn escape(rest: &str, is_csv: bool) -> Reading {
    let after = rest.trim_start_matches('\\');
    let depth = rest.len() - after.len();
    let requoted = || read(after, is_csv).filter(|inner| matches!(inner.meaning, Some('"' | '\'')));
    match after.chars().next() {
        _ if let Some(inner) = requoted() => Reading {
            length: depth + inner.length,
            // JSON does not escape `&quot;`, so an even run is from an inner layer too.
            depth: (depth * (inner.depth + 1) + inner.depth) | usize::from(inner.depth == 0),
            ..inner
        },
        Some(c @ ('"' | '\'' | '/' | ' ')) => Reading::new(depth + 1, c, depth),
        Some('n') => Reading::new(depth + 1, '\n', depth),
        Some('t') => Reading::new(depth + 1, '\t', depth),
        Some('r') if after[1..].starts_with(['\\', '"']) => Reading::nothing(depth + 1),
        Some('u') if let Some(code) = after.strip_prefix("u001b").and_then(colour) => {
            Reading::nothing(depth + 5 + code)
        }
        Some('u') if let Some(c) = code_point(after) => Reading::new(depth + 5, c, depth),
        _ => Reading::new(depth, '\\', 0),
    }
}

/// `u003c`
fn code_point(text: &str) -> Option<char> {
    char::from_u32(u32::from_str_radix(text.get(1..5)?, 16).ok()?)
}

fn entity(rest: &str) -> Option<Reading> {
    // Text that was escaped twice has `&amp;quot;`.
    let name = rest[1..]
        .strip_prefix("amp;")
        .into_iter()
        .chain([&rest[1..]]);
    name.into_iter().find_map(|name| {
        let end = name
            .bytes()
            .take(LONGEST_ENTITY)
            .position(|byte| byte == b';')?;
        let spelled = format!("&{}", &name[..=end]);
        let meaning = only_char(&html_escape::decode_html_entities(&spelled))?;
        Some(Reading::new(rest.len() - name.len() + end + 1, meaning, 0))
    })
}

fn percent(rest: &str) -> Option<Reading> {
    let first = percent_decode_str(rest.get(..3)?).next()?;
    let length = 3 * first.leading_ones().max(1) as usize;
    let meaning = only_char(&percent_decode_str(rest.get(..length)?).decode_utf8().ok()?)?;
    Some(Reading::new(length, meaning, 1))
}

fn only_char(text: &str) -> Option<char> {
    text.parse().ok()
}

/// The length of `[0;31m`. A clipboard drops the escape byte before it.
fn colour(rest: &str) -> Option<usize> {
    let codes = rest
        .strip_prefix('[')
        .filter(|codes| codes.starts_with(['0', '1', '3']))?;
    let after = codes.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    after
        .starts_with('m')
        .then_some(rest.len() - after.len() + 1)
}

/// Whether a field doubles its quotes, as in `,"{""msg"": …`.
fn is_csv(line: &str) -> bool {
    let sample = &line[..line.floor_char_boundary(CSV_SAMPLE)];
    starts_of("\"\"", sample).any(|at| {
        let (before, after) = (&sample[..at], &sample[at + 2..]);
        after.starts_with(char::is_alphanumeric) && !before.ends_with('\\')
    }) && (line.starts_with('"')
        || [",\"", ";\"", "\t\""]
            .iter()
            .any(|start| sample.contains(start)))
}

/// The length of what `kubectl logs`, the CRI, a mail or Markdown put before a line.
fn line_prefix(line: &str) -> usize {
    let mut rest = line;
    if rest.starts_with("[pod/") {
        rest = rest.split_once("] ").map_or(rest, |(_, rest)| rest);
    }
    if let [
        b'0'..=b'9',
        _,
        _,
        _,
        b'-',
        _,
        _,
        b'-',
        _,
        _,
        b'T',
        _,
        _,
        b':',
        ..,
    ] = rest.as_bytes()
    {
        let time = rest.trim_start_matches(|c: char| c.is_ascii_digit() || "-:.TZ+".contains(c));
        rest = time.strip_prefix(' ').unwrap_or(rest);
        let tags = ["stdout F ", "stderr F "];
        rest = tags
            .iter()
            .find_map(|tag| rest.strip_prefix(tag))
            .unwrap_or(rest);
    }
    while let Some(inner) = rest.strip_prefix("> ") {
        rest = inner;
    }
    line.len() - rest.len()
}
