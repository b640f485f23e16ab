//! The one place where a report loses what must not be shared.
//!
//! It takes two passes. The first learns values from where their context gives them away; the second
//! replaces them everywhere, also in a title or a command that a signature copied them into.

mod addresses;
mod fields;
mod hosts;
mod secrets;

use std::ops::Range;

use self::fields::{Field, Role};
use self::hosts::Hosts;
use self::secrets::Secrets;
use super::Report;
use crate::evidence::span::within;
use crate::evidence::{Evidence, Skipped};

/// What to remove from a report.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Privacy {
    /// Passwords, tokens and keys.
    pub redact: bool,
    /// Host names and IP addresses.
    pub anonymize: bool,
}

/// A range of a text, and what takes its place.
type Edit = (Range<usize>, String);

pub(crate) fn protect(report: &mut Report, privacy: Privacy) {
    protect_with(report, privacy, Hosts::labelled(""));
}

fn protect_with(report: &mut Report, privacy: Privacy, mut hosts: Hosts) {
    if privacy.redact {
        let mut secrets = Secrets::default();
        rewrite(report, |text, role| {
            secrets.learn(text, role);
            Vec::new()
        });
        if secrets.has_found_any() {
            rewrite(report, |text, role| secrets.edits(text, role));
        }
    }
    if privacy.anonymize {
        fields::visit(report, &mut |field| {
            if let Field::Subject(subject) = field {
                hosts.learn_subject(subject);
            }
        });
        rewrite(report, |text, role| {
            hosts.learn(text, role);
            Vec::new()
        });
        rewrite(report, |text, role| hosts.edits(text, role));
    }
}

/// Protects the names of bundles and their errors. Their placeholders are unlike those of a report.
pub(crate) fn protect_names(texts: &mut [&mut String], privacy: Privacy) {
    let mut carrier = Report::default();
    carrier.input.skipped = texts.iter().map(|text| Skipped::noted(text, "")).collect();
    protect_with(&mut carrier, privacy, Hosts::labelled("bundle-"));
    for (text, carried) in texts.iter_mut().zip(carrier.input.skipped) {
        **text = carried.source;
    }
}

/// Applies to each string of the report the edits, in order and apart, that `find` gives for it.
fn rewrite(report: &mut Report, mut find: impl FnMut(&str, Role) -> Vec<Edit>) {
    fields::visit(report, &mut |field| match field {
        Field::Text(text, role) => {
            let edits = find(text, role);
            apply(text, 0, &edits);
        }
        Field::Quotation(evidence) => rewrite_quotation(evidence, |text| find(text, Role::Text)),
        Field::Subject(_) => {}
    });
}

/// Searches the lines as one text, since a key or a YAML value can span them.
fn rewrite_quotation(evidence: &mut Evidence, mut find: impl FnMut(&str) -> Vec<Edit>) {
    let Evidence {
        before,
        text,
        matched,
        after,
        ..
    } = evidence;
    // Alone, the match may lack the key that marks its secret, so it takes the edits of its line.
    let text_offset: usize = before.iter().map(|line| line.len() + 1).sum();
    let match_offset = text.find(matched.as_str()).map(|start| text_offset + start);
    let lines: Vec<_> = before.iter_mut().chain([text]).chain(after).collect();
    let whole: Vec<_> = lines.iter().map(|line| line.as_str()).collect();
    let edits = find(&whole.join("\n"));
    let mut offset = 0;
    for line in lines {
        let length = line.len();
        apply(line, offset, &edits);
        offset += length + 1;
    }
    match match_offset {
        Some(offset) => apply(matched, offset, &edits),
        None => {
            let edits = find(matched);
            apply(matched, 0, &edits);
        }
    }
}

/// Edits `piece`, which stood at `offset` in the text that was searched.
fn apply(piece: &mut String, offset: usize, edits: &[Edit]) {
    let length = piece.len();
    for (range, replacement) in edits.iter().rev() {
        let range = within(range, offset, length);
        if !range.is_empty() {
            piece.replace_range(range, replacement);
        }
    }
}

/// Where `value` occurs in `text` with no character beside it that `joins` it to a longer word.
fn occurrences(text: &str, value: &str, joins: fn(char) -> bool) -> Vec<Range<usize>> {
    let starts_word = |before: &str| !before.ends_with(joins) || ends_in_escape(before);
    (text.match_indices(value))
        .map(|(start, _)| start..start + value.len())
        .filter(|found| starts_word(&text[..found.start]) && !text[found.end..].starts_with(joins))
        .collect()
}

/// Whether the last letter of `text` is that of a `\n` or `\t`, as in a context line of JSON.
fn ends_in_escape(text: &str) -> bool {
    text.ends_with("\\n") || text.ends_with("\\t")
}
