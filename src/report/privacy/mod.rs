//! The one place where a report loses what must not be shared.
//!
//! It takes two passes. The first learns values from where their context gives them away; the second
//! replaces them everywhere, also in a title or a command that a signature copied them into.

mod addresses;
mod fields;
mod hosts;
mod secrets;
mod templates;

use std::borrow::Cow;
use std::ops::Range;

use smallvec::SmallVec;

use self::fields::{Field, Role};
use self::hosts::Hosts;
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

/// A string of the report, or the lines of a quotation as one text, since a value can span them.
#[derive(Hash)]
struct Passage<'a> {
    text: &'a str,
    role: Role,
    /// The part of `text` that is not context.
    evidence: Range<usize>,
    /// What a quotation was cut from.
    original: Option<&'a str>,
}

impl<'a> Passage<'a> {
    fn new(text: &'a str, role: Role) -> Self {
        Self {
            text,
            role,
            evidence: 0..text.len(),
            original: None,
        }
    }
}

pub(crate) fn protect(report: &mut Report, privacy: Privacy) {
    protect_with(report, privacy, Hosts::labelled(""));
}

fn protect_with(report: &mut Report, privacy: Privacy, mut hosts: Hosts) {
    if privacy.redact {
        report.unexplained.iter_mut().for_each(templates::shorten);
        secrets::redact(report);
    }
    fields::visit(report, &mut |field| match field {
        Field::Quotation(evidence) => evidence.original = None,
        Field::Subject(subject) if privacy.anonymize => hosts.learn_subject(subject),
        _ => {}
    });
    if privacy.anonymize {
        rewrite(report, |passage| {
            hosts.learn(passage.text, passage.role);
            Vec::new()
        });
        let mut placeholders = hosts.into_placeholders();
        rewrite(report, |passage| {
            placeholders.edits(passage.text, passage.role)
        });
    }
}

/// Redacts a part of a report that is shown without the rest.
pub(crate) fn redacted<T: Default>(part: T, place: fn(&mut Report) -> &mut T, redact: bool) -> T {
    let mut carrier = Report::default();
    *place(&mut carrier) = part;
    protect(
        &mut carrier,
        Privacy {
            redact,
            anonymize: false,
        },
    );
    std::mem::take(place(&mut carrier))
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
fn rewrite(report: &mut Report, mut find: impl FnMut(&Passage) -> Vec<Edit>) {
    fields::visit(report, &mut |field| match field {
        Field::Text(text, role) => {
            let edits = find(&Passage::new(text, role));
            apply(text, 0, &edits);
        }
        Field::Quotation(evidence) => rewrite_quotation(evidence, &mut find),
        Field::Subject(_) => {}
    });
}

fn rewrite_quotation(evidence: &mut Evidence, mut find: impl FnMut(&Passage) -> Vec<Edit>) {
    let Evidence {
        before,
        text,
        matched,
        after,
        original,
        ..
    } = evidence;
    // Alone, the match may lack the key that marks its secret, so it takes the edits of its line.
    let text_offset: usize = before.iter().map(|line| line.len() + 1).sum();
    let match_start = match text.starts_with(matched.as_str()) {
        true => Some(0),
        false => memchr::memmem::find(text.as_bytes(), matched.as_bytes()),
    };
    let match_offset = match_start.map(|start| text_offset + start);
    let evidence = text_offset..text_offset + text.len();
    let lines: SmallVec<[_; 4]> = before.iter_mut().chain([text]).chain(after).collect();
    let whole = match &lines[..] {
        [only] => Cow::Borrowed(only.as_str()),
        all => Vec::from_iter(all.iter().map(|line| line.as_str()))
            .join("\n")
            .into(),
    };
    let edits = find(&Passage {
        text: &whole,
        role: Role::Quotation,
        evidence,
        original: original.as_deref(),
    });
    let mut offset = 0;
    for line in lines {
        let length = line.len();
        apply(line, offset, &edits);
        offset += length + 1;
    }
    match match_offset {
        Some(offset) => apply(matched, offset, &edits),
        None => {
            let edits = find(&Passage {
                original: original.as_deref(),
                ..Passage::new(matched, Role::Quotation)
            });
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
