//! Merges the blocks of one source, in order and in bounded memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashMap;
use indexmap::IndexMap;

use super::hits::Hits;
use super::line::Line;
use super::runs::Runs;
use super::scanned::{Entry, ErrorLines, LAST_LINES, Lines, Scanned};
use super::text::{Numbered, Text};
use super::{Ending, ErrorGroup, Findings, Hit, Origin, Sample, errors, quote};
use crate::evidence::time::Stamp;
use crate::evidence::{Evidence, Subject};

/// Kinds of error line counted in one source, and how many of those outlive it.
const MOST_TEMPLATES: usize = 1024;
const KEPT_TEMPLATES: usize = 12;

#[derive(Clone)]
pub(crate) struct Tally {
    source: Arc<str>,
    previous: bool,
    hits: Hits,
    runs: Runs,
    errors: IndexMap<u64, ErrorGroup, foldhash::fast::RandomState>,
    /// For each container: its last error lines, and its last lines.
    endings: BTreeMap<Subject, [Vec<Sample>; 2]>,
    latest: Option<Stamp>,
}

impl Tally {
    pub fn new(source: Arc<str>, previous: bool) -> Self {
        Self {
            source,
            previous,
            hits: Hits::default(),
            runs: Runs::default(),
            errors: IndexMap::default(),
            endings: BTreeMap::new(),
            latest: None,
        }
    }

    pub fn merge(&mut self, scanned: Scanned) {
        for entry in scanned.entries {
            match entry {
                Entry::Lines {
                    key,
                    count,
                    first,
                    last,
                    span,
                } => {
                    let hits = if key.origin == Origin::StandingFailure {
                        &mut self.runs.pending
                    } else {
                        &mut self.hits
                    };
                    hits.add_lines(key, count, [&first, &last], &span);
                }
                Entry::Message(hit) => {
                    let count = hit.count;
                    self.hits.add_hit(*hit, count);
                }
                Entry::Recap(recap, line) => self.runs.end(&recap, line, &mut self.hits),
            }
        }
        if let Some(mut lines) = scanned.lines {
            for errors in std::mem::take(&mut lines.errors) {
                self.add_errors(&lines.text, errors);
            }
            self.note_ending(&lines);
        }
    }

    fn add_errors(&mut self, text: &Text, lines: ErrorLines) {
        let line = &lines.first.span;
        let last = || Line::new(&text.bytes(&lines.last)[..lines.last.len().min(96)]).time();
        if let Some(known) = self.errors.get_mut(&lines.fingerprint) {
            (known.count, known.last) = (known.count + lines.count, last());
        } else if self.errors.len() < MOST_TEMPLATES {
            let subject = if text.block.subject.is_known() {
                text.block.subject.clone()
            } else {
                Line::new(&text.bytes(line)[..line.len().min(256)])
                    .subject
                    .unwrap_or_default()
            };
            let previous = self.errors.last().map(|(_, group)| &group.subject);
            let group = ErrorGroup {
                template: errors::template(errors::message(text.bytes(line), lines.marker)),
                subject: previous
                    .filter(|previous| ***previous == subject)
                    .cloned()
                    .unwrap_or_else(|| subject.into()),
                count: lines.count,
                last: last(),
                example: quote::sample(text, &lines.first, &self.source),
                matched_by: lines.matched_by.into_vec(),
            };
            self.errors.insert(lines.fingerprint, group);
        }
    }

    fn note_ending(
        &mut self,
        Lines {
            text,
            next_number,
            last_errors,
            ..
        }: &Lines,
    ) {
        let block = &text.block;
        let is_last = block.own.end == block.bytes.len() && !block.own.is_empty();
        let ends_in_newline = block.bytes.ends_with(b"\n");
        let last_line = is_last.then(|| text.last_line());
        self.latest = self.latest.max(
            last_line
                .as_ref()
                .and_then(|line| quote::time_of(text, line)),
        );
        if !block.is_log || block.subject.kind != "Pod" {
            return;
        }
        let [errors, lines] = self.endings.entry(block.subject.clone()).or_default();
        errors.extend(
            last_errors
                .iter()
                .map(|line| quote::sample(text, line, &self.source)),
        );
        errors.drain(..errors.len().saturating_sub(LAST_LINES));
        if let Some(last) = last_line {
            let numbers = (0..=next_number - u64::from(ends_in_newline)).rev();
            let upwards = std::iter::once(last.clone())
                .chain(text.above(&last))
                .zip(numbers)
                .take(4 * LAST_LINES);
            *lines = upwards
                .map(|(span, number)| quote::sample(text, &Numbered { span, number }, &self.source))
                .filter(|line| !line.text.is_empty())
                .take(LAST_LINES)
                .collect();
            lines.reverse();
        }
    }

    /// Whether there were more distinct matches than are kept.
    pub fn is_overfull(&self) -> bool {
        self.hits.is_overfull || self.runs.pending.is_overfull
    }

    pub fn finish(mut self) -> Findings {
        self.runs.commit(&mut self.hits);
        let of_log = if self.previous {
            Origin::PreviousLog
        } else {
            Origin::Log
        };
        let settled_origin = self.runs.settled_origin(of_log);
        let settle = |hit: Hit| Hit {
            origin: settled_origin(&hit),
            evidence: Evidence {
                source: self.source.to_string(),
                ..hit.evidence
            },
            log_end: self.latest,
            ..hit
        };
        let ending = |(subject, [errors, lines]): (Subject, [Vec<Sample>; 2])| Ending {
            subject,
            previous: self.previous,
            lines: if errors.is_empty() { lines } else { errors },
        };
        let mut findings = Findings {
            hits: self.hits.by_key.into_values().map(settle).collect(),
            errors: commonest(self.errors.into_values().collect()),
            endings: self.endings.into_iter().map(ending).collect(),
            latest: self.latest,
        };
        findings.note_time(findings.hits.iter().filter_map(|hit| hit.last).max());
        findings
    }
}

fn commonest(mut errors: Vec<ErrorGroup>) -> Vec<ErrorGroup> {
    errors.sort_by_key(|group| std::cmp::Reverse(group.count));
    // Lines that a pattern matches are probably explained, and must not crowd out the rest.
    let mut kept = HashMap::<(Arc<Subject>, bool), usize>::default();
    errors.retain(|group| {
        let kept = kept
            .entry((group.subject.clone(), group.matched_by.is_empty()))
            .or_default();
        *kept += 1;
        *kept <= KEPT_TEMPLATES
    });
    errors
}
