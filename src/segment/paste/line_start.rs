//! Tells a line that a program began from the rest of one that was wrapped.

use crate::evidence::time::Stamp;
use crate::segment::marker::Marker;
use crate::segment::printed::Printed;

const STARTS: [&str; 40] = [
    "--- ",
    "...ignoring",
    "> ",
    "Caused by",
    "DETAIL:",
    "During handling ",
    "Error from server",
    "HINT:",
    "PLAY ",
    "RUNNING HANDLER",
    "TASK [",
    "The above exception",
    "Traceback (",
    "[DEPRECATION",
    "[ERROR]",
    "[WARNING]",
    "[pid: ",
    "[pod/",
    "apiVersion: ",
    "changed: [",
    "failed: [",
    "fatal: ",
    "goroutine ",
    "included: /",
    "kind: ",
    "level=",
    "ok: [",
    "panic: ",
    "skipping: ",
    "task path: ",
    "time=\"",
    "ts=",
    "{\"@timestamp\":",
    "{\"level\":",
    "{\"log\":",
    "{\"severity\":",
    "{\"time\":",
    "{\"timestamp\":",
    "{\"ts\":",
    "│",
];
const LEVELS: [&str; 8] = [
    "DEBUG", "INFO", "WARN", "WARNING", "ERROR", "CRITICAL", "Warning", "Normal",
];

/// Whether the line begins as only a record, a command or a part of an object does.
pub(super) fn starts_record(line: &str) -> bool {
    let text = line.trim_ascii_start();
    let word = text.split([' ', '\t']).next().unwrap_or("");
    let is_time =
        |text: &str| matches!(Stamp::parse(text), Some(Stamp::At(_) | Stamp::Yearless(_)));
    let is_indented = line.starts_with("  ") || line.starts_with('\t');
    is_time(line.strip_prefix('[').unwrap_or(line))
        || STARTS.iter().any(|start| text.starts_with(start))
        || (LEVELS.contains(&word) && word.len() < text.len())
        || matches!(text.trim_ascii_end(), "{" | "[" | "}" | "]" | "---" | "...")
        || (is_indented && is_nested(text))
        || is_exception(word)
        || is_complaint(text)
        || (word.ends_with(']') && word.contains(".go:") && !word.contains('/'))
        || is_padded_field(line)
        || is_command(line)
        || Printed::starting_at(line.as_bytes()).is_some()
}

/// Whether `next` begins the way that `line` does, as the records of one log or table do.
pub(super) fn starts_alike(line: &str, next: &str) -> bool {
    let is_setting = |text: &str| {
        text.split_ascii_whitespace().nth(1) == Some("=") && text.matches('=').count() == 1
    };
    shares_start(line, next)
        || (line.starts_with("{\"") && next.starts_with("{\""))
        || shares_columns(line, next)
        || follows_in_yaml(line, next)
        || (is_whole_entry(line) && is_whole_entry(next))
        || (is_setting(line) && is_setting(next))
        || (is_from_program(line)
            && is_from_program(next)
            && line.matches('"').count().is_multiple_of(2))
}

fn shares_start(line: &str, next: &str) -> bool {
    const COMPARED: usize = 10;
    let shape = |byte: &u8| if byte.is_ascii_digit() { b'0' } else { *byte };
    let (Some(line), Some(next)) = (
        line.as_bytes().get(..COMPARED),
        next.as_bytes().get(..COMPARED),
    ) else {
        return false;
    };
    line.iter().map(shape).eq(next.iter().map(shape)) && next.iter().any(u8::is_ascii_alphanumeric)
}

fn shares_columns(line: &str, next: &str) -> bool {
    const COMPARED: usize = 5;
    let second_column = |text: &str| {
        let gap = text
            .find("  ")
            .filter(|&gap| gap > 0 && !text[..gap].contains(' '))?;
        Some(gap + text[gap..].find(|c| c != ' ')?)
    };
    let word_ends = |text: &str| {
        let pairs = text.as_bytes().windows(2).enumerate();
        let ends = pairs.filter(|(_, pair)| pair[0] != b' ' && pair[1] == b' ');
        ends.map(|(at, _)| at).take(COMPARED).collect::<Vec<_>>()
    };
    let has_gaps = |text: &str| {
        text.trim_ascii()
            .split("  ")
            .filter(|cell| !cell.is_empty())
            .count()
            > 2
    };
    let words = |text: &str| text.split_ascii_whitespace().count();
    let tabs = line.matches('\t').count();
    second_column(line).is_some_and(|column| second_column(next) == Some(column))
        || (has_gaps(line) && has_gaps(next) && words(line) == words(next))
        || (tabs > 1 && tabs == next.matches('\t').count())
        || (word_ends(line).len() == COMPARED && word_ends(line) == word_ends(next))
}

/// A key or an item at the margin, after a line that is indented.
fn follows_in_yaml(line: &str, next: &str) -> bool {
    let is_entry = |text: &str| {
        let entry = text.trim_ascii().trim_start_matches("- ").split_once(':');
        entry.is_some_and(|(key, value)| {
            !key.contains(' ') && (value.is_empty() || value.rfind(' ') == Some(0))
        })
    };
    let is_key = is_entry(next)
        && next.starts_with(char::is_lowercase)
        && (is_entry(line) || next.ends_with(':'));
    line.starts_with([' ', '-']) && (is_key || next.starts_with("- "))
}

/// A key of YAML at the margin, whose value is one word or is closed by a bracket.
fn is_whole_entry(line: &str) -> bool {
    line.split_once(": ").is_some_and(|(key, value)| {
        key.starts_with(|c: char| c.is_ascii_lowercase())
            && key.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && (!value.contains(' ')
                || matches!(value.as_bytes(), [b'{', .., b'}'] | [b'[', .., b']']))
    })
}

/// `s6-envdir: fatal: …`
fn is_complaint(line: &str) -> bool {
    let mut parts = line.splitn(3, ": ");
    parts.next().is_some_and(|program| !program.contains(' '))
        && matches!(parts.next(), Some("fatal" | "error" | "warning"))
}

/// `chown: …`
fn is_from_program(line: &str) -> bool {
    line.split_once(": ").is_some_and(|(name, _)| {
        name.bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte == b'_')
            && !matches!(name, "" | "error" | "fatal" | "failed" | "ok" | "changed")
    })
}

/// An indented line of YAML, JSON, `describe` or a stack trace.
fn is_nested(text: &str) -> bool {
    let word = text.split(' ').next().unwrap_or("");
    word.ends_with(':')
        || matches!(
            word,
            "-" | "at" | "File" | "raise" | "return" | "}" | "}," | "]" | "],"
        )
        || text.starts_with(['^', '"'])
        || is_padded_field(text)
}

/// `django.db.utils.OperationalError:`
fn is_exception(word: &str) -> bool {
    let name = word.strip_suffix(':').unwrap_or("");
    let class = name.rsplit('.').next().unwrap_or("");
    name.bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b"._".contains(&byte))
        && name.starts_with(|c: char| c.is_ascii_alphabetic())
        && class.starts_with(|c: char| c.is_ascii_uppercase())
        && (name.contains('.')
            || (class != "Error" && (class.ends_with("Error") || class.ends_with("Exception"))))
}

/// `Service Account:  default`, or a key that stands alone. PostgreSQL pads its levels so too.
fn is_padded_field(line: &str) -> bool {
    let Some((key, value)) = line.split_once(':') else {
        return false;
    };
    let is_title = |word: &str| word.starts_with(|c: char| c.is_ascii_uppercase());
    let is_key = key
        .bytes()
        .all(|byte| byte.is_ascii_alphabetic() || b" -".contains(&byte));
    let is_described = key.split(' ').all(is_title) && key.contains(char::is_lowercase);
    let is_manifest = matches!(
        key,
        "metadata" | "spec" | "status" | "items" | "data" | "stringData"
    );
    is_key
        && ((is_described && value.starts_with("  "))
            || ((is_described || is_manifest) && value.trim_ascii().is_empty()))
}

pub(super) fn is_command(line: &str) -> bool {
    is_shell_prompt(line) || Marker::of(line.as_bytes()).is_some()
}

/// `user@host:~$ `, `[root@host dir]# `, `bash-5.1$ `, `# `
fn is_shell_prompt(line: &str) -> bool {
    let end = ["$ ", "# "].iter().filter_map(|end| line.find(end)).min();
    end.is_some_and(|end| {
        !line[..end].contains(' ') || (line.starts_with('[') && line[..end].ends_with(']'))
    })
}
