//! A fast path for YAML as Kubernetes prints it: block maps, block lists and scalars.
//!
//! A must-gather holds megabytes of it, and the general parser takes over ten times as long.
//! Anything else (anchors, tags, flow collections, comments) gives `None` and goes to that parser.

use std::borrow::Cow;

use smol_str::SmolStr;

use crate::evidence::sharing::{shared_list, shared_map};
use crate::evidence::value::{Value, shared};
use crate::signature::yaml;

pub(super) fn parse(text: &str, max_nesting: usize) -> Option<Value> {
    // YAML ends a line at a bare carriage return, and a document at a NUL.
    let mut odd = memchr::memchr2_iter(b'\r', 0, text.as_bytes());
    if odd.any(|at| !text[..at + 1].ends_with("\n\r") || !text[at + 1..].starts_with('\n')) {
        return None;
    }
    let mut parser = Parser::new(text, false);
    let value = parser.collection(max_nesting)?;
    parser.line.is_none().then_some(value)
}

/// What can be had of YAML that no parser accepts. Lines that fit nowhere are passed over, so every
/// map is partial.
pub(super) fn salvage(text: &str, max_nesting: usize) -> Value {
    Parser::new(text, true)
        .collection(max_nesting)
        .unwrap_or(Value::Unknown)
}

#[derive(Clone, Copy)]
struct Indented<'a> {
    indent: usize,
    text: &'a str,
}

struct Parser<'a> {
    rest: &'a str,
    /// The next line that is not blank, and how many blank ones precede it.
    line: Option<Indented<'a>>,
    blank_lines: usize,
    /// Of the maps and lists that are still open. Each gets one allocation when its size is known.
    entries: Vec<(SmolStr, Value)>,
    items: Vec<Value>,
    is_lenient: bool,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, is_lenient: bool) -> Self {
        let mut parser = Self {
            rest: text,
            line: None,
            blank_lines: 0,
            entries: Vec::with_capacity(32),
            items: Vec::new(),
            is_lenient,
        };
        parser.advance();
        parser
    }

    fn advance(&mut self) {
        (self.line, self.blank_lines) = (None, 0);
        while !self.rest.is_empty() {
            let end = memchr::memchr(b'\n', self.rest.as_bytes()).unwrap_or(self.rest.len());
            let line = &self.rest[..end];
            self.rest = self.rest.get(end + 1..).unwrap_or("");
            // It stands for a line that was wrapped, and is no break in the text.
            if line == "\r" {
                continue;
            }
            let indent = line.bytes().take_while(|&byte| byte == b' ').count();
            if indent < line.len() {
                self.line = Some(Indented {
                    indent,
                    text: &line[indent..],
                });
                return;
            }
            self.blank_lines += 1;
        }
    }

    fn collection(&mut self, levels: usize) -> Option<Value> {
        let (first, levels) = (self.line?, levels.checked_sub(1)?);
        if is_item(first.text) {
            self.list(first.indent, levels)
        } else {
            self.map(first.indent, levels)
        }
    }

    fn list(&mut self, indent: usize, levels: usize) -> Option<Value> {
        let first = self.items.len();
        while let Some(line) = self
            .line
            .filter(|line| line.indent == indent && is_item(line.text))
        {
            let text = line.text[1..].trim_start_matches(' ');
            let item = if is_item(text) || entry(text).is_some() {
                self.line = Some(Indented {
                    indent: indent + line.text.len() - text.len(),
                    text,
                });
                self.collection(levels)?
            } else {
                self.value(text, indent, levels, false)?
            };
            self.items.push(item);
        }
        let list = shared_list(&mut self.items[first..]);
        self.items.truncate(first);
        Some(list)
    }

    fn map(&mut self, indent: usize, levels: usize) -> Option<Value> {
        let first = self.entries.len();
        while let Some(line) = self.line.filter(|line| line.indent == indent) {
            let Some((key, text)) = entry(line.text) else {
                self.pass_over(indent)?;
                continue;
            };
            if key == "managedFields" {
                self.advance();
                while self.line.is_some_and(|line| {
                    line.indent > indent || (line.indent == indent && is_item(line.text))
                }) {
                    self.advance();
                }
                continue;
            }
            let held = (self.entries.len(), self.items.len());
            match self.value(text, indent, levels, true) {
                Some(value) => self.entries.push((shared(key), value)),
                None if self.is_lenient => {
                    self.entries.truncate(held.0);
                    self.items.truncate(held.1);
                    self.entries
                        .push((shared(key), text.trim_matches(['"', '\'']).into()));
                }
                None => return None,
            }
            while self.is_lenient && self.continues(indent) {
                self.advance();
            }
        }
        let map = shared_map(&mut self.entries[first..], self.is_lenient);
        self.entries.truncate(first);
        Some(map)
    }

    /// Passes over a line and those under it, if that is allowed.
    fn pass_over(&mut self, indent: usize) -> Option<()> {
        self.is_lenient.then(|| {
            self.advance();
            while self.continues(indent) {
                self.advance();
            }
        })
    }

    /// The value that starts with `text`, on a line whose key or dash is at `indent`.
    fn value(
        &mut self,
        text: &'a str,
        indent: usize,
        levels: usize,
        in_map: bool,
    ) -> Option<Value> {
        self.advance();
        match text.as_bytes() {
            [] => match self.line {
                Some(line)
                    if line.indent > indent
                        || (in_map && line.indent == indent && is_item(line.text)) =>
                {
                    self.collection(levels)
                }
                _ => Some(Value::Null),
            },
            b"{}" => Some(shared_map(&mut [], false)),
            b"[]" => Some(shared_list(&mut [])),
            b"|" | b"|-" => Some(self.literal(indent, text == "|").as_str().into()),
            [b'\'', ..] => {
                let folded = self.folded(text, indent, false);
                let inner = folded.strip_prefix('\'')?.strip_suffix('\'')?;
                let is_closed_early = inner.split("''").any(|part| part.contains('\''));
                (!is_closed_early).then(|| inner.replace("''", "'").as_str().into())
            }
            [b'"', inner @ .., b'"']
                if !self.continues(indent) && memchr::memchr2(b'"', b'\\', inner).is_none() =>
            {
                Some(text[1..=inner.len()].into())
            }
            [b'"', ..] => {
                let folded = self
                    .folded(text, indent, true)
                    .replace("\\\\", "\\u005c")
                    .replace("\\ ", " ");
                serde_json::from_str(&folded).ok()
            }
            [
                b'{' | b'[' | b'|' | b'>' | b'&' | b'!' | b'#' | b'?' | b'%' | b'@' | b'`' | b'\t',
                ..,
            ] => None,
            // Not an alias: troubleshoot.sh redacts with `***HIDDEN***`.
            [b'*', second, ..] if *second != b'*' => None,
            _ => plain_scalar(&self.folded(text, indent, false)),
        }
    }

    fn continues(&self, indent: usize) -> bool {
        self.line.is_some_and(|line| line.indent > indent)
    }

    /// Joins the lines over which a scalar is folded.
    fn folded(&mut self, first: &'a str, indent: usize, escapes: bool) -> Cow<'a, str> {
        let mut text = Cow::Borrowed(first);
        while let Some(line) = self.line.filter(|line| line.indent > indent) {
            let text = text.to_mut();
            if escapes && text.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1 {
                text.pop();
            } else if self.blank_lines == 0 {
                text.push(' ');
            }
            text.push_str(&if escapes { "\\n" } else { "\n" }.repeat(self.blank_lines));
            text.push_str(line.text.trim_ascii_start());
            self.advance();
        }
        text
    }

    fn literal(&mut self, indent: usize, final_newline: bool) -> String {
        let margin = self.line.map_or(0, |line| line.indent).max(indent + 1);
        let mut text = String::new();
        while let Some(line) = self.line.filter(|line| line.indent >= margin) {
            text.extend(
                std::iter::repeat_n('\n', self.blank_lines)
                    .chain(std::iter::repeat_n(' ', line.indent - margin)),
            );
            text.push_str(line.text);
            text.push('\n');
            self.advance();
        }
        if !final_newline {
            text.pop();
        }
        text
    }
}

fn is_item(text: &str) -> bool {
    text == "-" || text.starts_with("- ")
}

/// Splits `key: value`, where the key needs no quotes.
fn entry(text: &str) -> Option<(&str, &str)> {
    let bytes = text.as_bytes();
    if !(bytes.first()?.is_ascii_alphanumeric() || b"._/$".contains(&bytes[0])) {
        return None;
    }
    let is_blank = |byte: &u8| matches!(byte, b' ' | b'\t');
    let colon = bytes.iter().position(is_blank).unwrap_or(bytes.len()) - 1;
    let key = text
        .get(..colon)
        .filter(|key| bytes[colon] == b':' && !may_be_typed(key))?;
    Some((key, text[colon + 1..].trim_start_matches(' ')))
}

fn plain_scalar(text: &str) -> Option<Value> {
    let bytes = text.as_bytes();
    let is_structure = |at: usize| match bytes[at] {
        b'#' => at > 0 && bytes[at - 1].is_ascii_whitespace(),
        _ => bytes.get(at + 1).is_none_or(u8::is_ascii_whitespace),
    };
    if memchr::memchr2_iter(b'#', b':', bytes).any(is_structure) {
        return None;
    }
    match (text, text.parse::<i64>()) {
        ("null" | "~", _) => Some(Value::Null),
        ("true", _) => Some(Value::Bool(true)),
        ("false", _) => Some(Value::Bool(false)),
        (_, Ok(number)) if matches!(bytes, [b'0'] | [b'1'..=b'9', ..]) => Some(number.into()),
        _ if may_be_typed(text) => yaml::parse(text, 1).ok(),
        _ => Some(text.into()),
    }
}

/// Whether YAML may read it as something other than text. Kubernetes quotes such texts.
fn may_be_typed(text: &str) -> bool {
    let is_any = |words: &[&str]| words.iter().any(|word| text.eq_ignore_ascii_case(word));
    match text.trim_start_matches(['+', '-']).as_bytes() {
        [b'0', b'x' | b'X' | b'o' | b'O' | b'b' | b'B', ..] | [b'.', ..] => true,
        digits @ [b'0'..=b'9' | b'_', ..] => {
            let is_numeric =
                |byte: &u8| matches!(byte, b'0'..=b'9' | b'_' | b'.' | b'e' | b'E' | b'+' | b'-');
            digits.iter().all(is_numeric) && digits.iter().filter(|&&byte| byte == b'.').count() < 2
        }
        [_, _, _, _] | [_, _, _, _, _] => is_any(&["null", "true", "false"]),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn general(text: &str) -> Option<Value> {
        yaml::parse(text, 100).ok()
    }

    #[test]
    fn agrees_with_the_general_parser() {
        let text = r#"
- apiVersion: v1
  metadata:
    labels: {}
    name: awx-0
    generation: 3
    deleted: null
  args:
  - -c
  - |
    first

      second
  - - nested
    - "quoted: \"twice\"\n"
  plain: a message that is
    folded over http://two:80 lines
  single: 'it''s folded: too

    with a break'
  double: "ends in a backslash \\ and goes\
    \ on\tafter it"
  numbers:
    - 0755
    - 1.5
    - -2
    - 10.0.0.1
    - 500m
    - 1e3
    - 0x1f
    - True
  script: |-
    no final newline
  ready: false
  empty:
"#;
        assert!(general(text).is_some());
        assert_eq!(parse(text, 100), general(text));
    }

    #[test]
    fn leaves_the_rest_of_yaml_to_the_general_parser() {
        for text in [
            "a: &x 1\nb: *x",
            "a: [1]",
            "a: 1 # note",
            "# note\na: 1",
            "a: >\n  b",
            "\"a\": 1",
            "a : 1",
            "a: 'b' # it's'",
            "a: 1\rb: 2",
        ] {
            assert_eq!(parse(text, 100), None, "{text}");
            assert!(general(text).is_some(), "{text}");
        }
    }
}
