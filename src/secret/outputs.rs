//! Finds what a command that prints a secret printed: in a terminal, or in a task's result.

use std::ops::Range;
use std::sync::LazyLock;

use super::decode::Decoded;
use super::extent::{after_link, block, first_line, is_block_header, is_name, quoted, whole_line};
use super::leaves::{column, structure};
use super::names::{Name, classify};
use super::vocabulary::is_message;
use super::{Basis, Mark};
use crate::evidence::span::runs;
use crate::evidence::words::Words;

/// How many lines after a command are taken for its output, and for the rest of its result.
const OUTPUT_LINES: usize = 12;
const RESULT_LINES: usize = 24;

const PRINTERS: [&str; 13] = [
    "base64 -d",
    "base64 --decode",
    "base64 -D",
    "whoami -t",
    "whoami --show-token",
    "create token ",
    "token create",
    "create_oauth2_token",
    "get-login-password",
    "print-access-token",
    "openssl rand ",
    "vault kv get",
    "vault read",
];
/// These print a secret if what follows names one.
const READERS: [&str; 6] = [
    "get secret",
    "extract secret",
    "view-secret",
    "cat ",
    "echo ",
    "printenv ",
];

pub(super) fn find(text: &Decoded) -> Vec<Mark> {
    static SIGNS: LazyLock<Words> =
        LazyLock::new(|| Words::new(PRINTERS.iter().chain(&READERS).chain(&["cmd\": ["])));
    if !SIGNS.is_any_in(text) {
        return Vec::new();
    }
    let (mut secrets, mut output_lines, mut result_lines) = (Vec::new(), 0, 0);
    for range in text.lines_of(0..text.len()) {
        let line = &text[range.clone()];
        let is_command = SIGNS.is_any_in(line) && prints_secret(line);
        if is_command {
            let is_result = ["cmd\"", "cmd:", "command\""]
                .iter()
                .any(|key| line.contains(key));
            output_lines = if is_result { 0 } else { OUTPUT_LINES };
            result_lines = RESULT_LINES;
            secrets.extend(in_one_string(text, &range));
        } else if output_lines > 0 && !is_remark(line) {
            let length = output_length(line, output_lines == OUTPUT_LINES);
            output_lines = if length == line.len() {
                output_lines - 1
            } else {
                0
            };
            secrets.push(range.start..range.start + length);
        } else if line.contains("=> {") {
            result_lines = 0;
        }
        if result_lines > 0 {
            secrets.extend(standard_output(text, range));
            result_lines -= 1;
        }
    }
    secrets
        .into_iter()
        .map(|range| (range, Basis::Place))
        .collect()
}

fn prints_secret(line: &str) -> bool {
    // A list of arguments reads as the command that it is.
    let line = line.replace("\", \"", " ").replace("\",\"", " ");
    let reads_secret = |reader: &&str| {
        let mut starts = line
            .match_indices(reader)
            .take(16)
            .filter(|&(at, _)| !line[..at].ends_with(is_name));
        starts.any(|(at, _)| names_secret(reader, first_line(&line[at + reader.len()..])))
    };
    PRINTERS.iter().any(|printer| line.contains(printer)) || READERS.iter().any(reads_secret)
}

fn names_secret(reader: &str, arguments: &str) -> bool {
    let first = arguments.split_whitespace().next().unwrap_or_default();
    let first = first.trim_matches(|c: char| !is_name(c) && c != '$');
    let is_credential = |name: &str| classify(name).is_some_and(|name| name <= Name::Reference);
    match reader {
        "get secret" => ["jsonpath", "template", "| jq", "| yq", "custom-columns"]
            .iter()
            .any(|it| arguments.contains(it)),
        "echo " => {
            first
                .strip_prefix('$')
                .is_some_and(|name| is_credential(name.trim_start_matches('{')))
                && !arguments.contains(['|', '>'])
        }
        "printenv " => is_credential(first),
        "cat " => {
            let file = first
                .rsplit('/')
                .next()
                .unwrap_or_default()
                .trim_end_matches(".txt");
            let is_store = ["pgpass", "userlist", "git-credentials", ".key", "/secrets/"]
                .iter()
                .any(|it| first.contains(it));
            (is_store || is_credential(file))
                && first != "etc/passwd"
                && !matches!(file, "namespace" | "ca.crt")
        }
        _ => true,
    }
}

/// The output of a command in a transcript whose line breaks are escaped.
fn in_one_string(text: &str, line: &Range<usize>) -> Option<Range<usize>> {
    let (command, rest) = text[line.clone()].split_once('\n')?;
    let output = rest.split(['\n', '"']).next()?;
    let start = line.start + command.len() + 1;
    prints_secret(command).then(|| start..start + output_length(output, true))
}

/// What Markdown, `kubectl exec` and `oc extract` put between a command and its output.
fn is_remark(line: &str) -> bool {
    let is_key = line
        .strip_prefix("# ")
        .is_some_and(|key| key.chars().all(is_name));
    is_key
        || ["```", "Defaulted container", "Warning: "]
            .iter()
            .any(|it| line.starts_with(it))
}

/// How much of a line is output, and not an error, the next prompt or the log that follows.
fn output_length(line: &str, is_first: bool) -> usize {
    let words = line.split_whitespace().count();
    // Output with no line break at its end runs into the prompt.
    let prompt = ["$ ", "# ", "% "]
        .iter()
        .filter_map(|it| line.find(it))
        .min();
    match prompt {
        Some(_) if is_first => line.find(' ').filter(|&end| end > 1).unwrap_or(0),
        Some(_) => 0,
        None if words == 1 && !line.ends_with(':') => line.len(),
        None if is_first && words <= 6 && !is_message(line) && !line.contains(": ") => line.len(),
        // A template that prints each key with its value.
        None if words == 2
            && line
                .split_once(": ")
                .is_some_and(|(key, _)| key.chars().all(|c| is_name(c) && !c.is_uppercase()))
            && !is_message(line) =>
        {
            line.len()
        }
        None => 0,
    }
}

/// The values of `stdout` and `stdout_lines` in a line of a result.
fn standard_output(text: &Decoded, line: Range<usize>) -> Vec<Range<usize>> {
    let (mut values, mut done) = (Vec::new(), 0);
    for key in runs(&text[line.clone()], is_name) {
        let key = line.start + key.start..line.start + key.end;
        if key.start < done || !matches!(&text[key.clone()], "stdout" | "stdout_lines") {
            continue;
        }
        let Some(start) = after_link(text, key.end) else {
            continue;
        };
        if let Some(lines) = structure(text, key.start, start) {
            values.extend(lines.leaves.into_iter().map(|leaf| leaf.value));
        } else if is_block_header(first_line(&text[start..])) {
            values.push(block(text, start, column(text, key.start)));
        } else {
            let rest = || start..start + whole_line(&text[start..]).len();
            values.push(quoted(text, start).map_or_else(rest, |string| string.inside));
        }
        done = values.last().map_or(done, |value| value.end);
    }
    // A command that failed may print why.
    values.retain(|value| !is_message(&text[value.clone()]));
    values
}
