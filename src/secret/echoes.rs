//! Finds the part of a password that a program took for something else, and names in its error.

use std::ops::Range;

use super::decode::Decoded;
use super::extent::starts_field;
use super::looks::{is_object_name, is_unlike_a_name};
use super::shapes::{Shape, Shapes};
use super::vocabulary::is_common_word;
use super::{Basis, Mark};

/// After an `@`, a `/` or a space in a password, the rest of a URL or a connection string is misread.
static MISREAD: Shapes<3> = Shapes::new([
    Shape {
        hints: &["@"],
        pattern: r#"(?i)(?:host(?: ?name)?|lookup|server at|server on socket|resolve|connecting to|connect to|ENOTFOUND|EAI_AGAIN|UnknownHostException|database|with base 10|dial tcp|server on)[:= ]+["'(]?([^\s]+)@[\w.-]"#,
    },
    Shape {
        hints: &[
            "\"port\"",
            "port number",
            "invalid port",
            "Port could not",
            "nonnumeric port",
            "Invalid port",
        ],
        pattern: r#"invalid integer value "(.*?)" for connection option "port"|invalid port number:? "?([^\s"]+)|invalid port ":(.*?)" after host|(?:cast to integer value as|nonnumeric port:|Invalid port:) '([^']*)'"#,
    },
    Shape {
        hints: &[
            "missing \"=\" after",
            "percent-encoded",
            "invalid connection option",
            "spaces found in",
            "URL escape",
        ],
        pattern: r#"missing "=" after "(.*?)" in connection|(?:percent-encoded token:|forbidden value %00 in percent-encoded value:|unexpected spaces found in|invalid URL escape) "([^"]*)"|invalid connection option "([^"_]*)""#,
    },
]);

/// These mostly name something harmless, so the word must look like a password.
static UNKNOWN_WORD: Shapes<1> = Shapes::new([Shape {
    hints: &[
        "is not defined",
        "not found",
        "with base 10",
        "For input string",
        "strconv.",
        "unbound variable",
        "unrecognized arguments",
        "!!str",
    ],
    pattern: r#"name '([^']+)' is not defined|(?m:sh: (?:line \d+: |\d+: )?(\S+): (?:command not found|not found|event not found|unbound variable))|with base 10: '([^']+)'|(?:For input string:|strconv\.\w+: parsing) "([^"]+)"|unrecognized arguments: (\S+)|!!str `([^`]+)`"#,
}]);

pub(super) fn find(text: &Decoded) -> Vec<Mark> {
    let is_harmless = |value: &str| {
        let is_number = value
            .trim()
            .trim_matches(['\'', '"'])
            .parse::<u32>()
            .is_ok();
        let is_name = is_object_name(value) && value.split(['-', '.']).any(is_common_word);
        // In `host=db,user=bob@corp` the `@` is another field's.
        let has_fields = value.split([',', ';', '&']).skip(1).any(starts_field);
        is_number
            || has_fields
            || is_name
            || is_common_word(value)
            || value.starts_with("tcp://")
            || value.contains("://") && !value.contains('@')
    };
    let is_password = |value: &str| {
        // `python3` and `sha256sum` are commands.
        is_unlike_a_name(value)
            && !value
                .chars()
                .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    let misread = MISREAD
        .find(text)
        .filter(|it| !is_harmless(&text[it.clone()]));
    let unknown = UNKNOWN_WORD
        .find(text)
        .filter(|it| is_password(&text[it.clone()]));
    let mut marks: Vec<_> = misread
        .chain(unknown)
        .map(|range| (range, Basis::Stated))
        .collect();
    marks.extend(
        fragments(text)
            .into_iter()
            .map(|range| (range, Basis::Place)),
    );
    marks
}

/// The strings in the API server's `...|fragment|...` of a request that holds credentials.
fn fragments(text: &str) -> Vec<Range<usize>> {
    let signs = [
        "a Secret",
        "v1.Secret",
        "assword",
        "ASSWORD",
        "TOKEN",
        "SECRET",
    ];
    if !text.contains('|') || !signs.iter().any(|sign| text.contains(sign)) {
        return Vec::new();
    }
    let (mut strings, mut at) = (Vec::new(), 0);
    for (index, part) in text.split("...|").enumerate() {
        let fragment = part
            .split("|...")
            .next()
            .filter(|_| index > 0)
            .unwrap_or_default();
        let fragment = fragment.lines().next().unwrap_or_default();
        let mut start = at;
        for piece in fragment.split('"') {
            let end = start + piece.len();
            let is_key = text[end..].starts_with("\":");
            // What stands between strings is punctuation, or the number that is the fault.
            let is_between = piece.starts_with([':', ',', '{', '}', '[', ']'])
                && !piece.contains(|c: char| c.is_uppercase());
            if !is_key && !is_between {
                strings.push(start..end);
            }
            start = end + 1;
        }
        at += part.len() + "...|".len();
    }
    strings
}

#[test]
fn every_shape_compiles() {
    MISREAD.compile_all();
    UNKNOWN_WORD.compile_all();
}
