//! Merges the blocks of one source, in order and in bounded memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashMap;
use indexmap::IndexMap;

use super::ansible::Recap;
use super::line::Line;
use super::scanned::{Entry, ErrorLines, Key, LAST_LINES, Lines, Place, Scanned};
use super::text::{Numbered, Text};
use super::{Ending, ErrorGroup, Hit, Origin, errors, quote};
use crate::evidence::time::Stamp;
use crate::evidence::{Evidence, Subject};

/// Distinct captures kept for one pattern and subject. Further ones count towards the last.
const MOST_VARIANTS: usize = 64;
/// Hits kept for one source, which a file of 5,000 pods' events must fit in.
const MOST_HITS: usize = 50_000;
/// Kinds of error line counted in one source, and how many of those outlive it.
const MOST_TEMPLATES: usize = 1024;
const KEPT_TEMPLATES: usize = 12;
/// Custom resources whose last Ansible run is remembered.
const MOST_RESOURCES: usize = 4096;

/// What the scan found, in one source or in many.
#[derive(Clone, Default)]
pub(crate) struct Findings {
    pub hits: Vec<Hit>,
    pub errors: Vec<ErrorGroup>,
    pub endings: Vec<Ending>,
    pub latest: Option<Stamp>,
}

impl Findings {
    pub fn append(&mut self, other: Self) {
        self.hits.extend(other.hits);
        self.errors.extend(other.errors);
        self.endings.extend(other.endings);
        self.note_time(other.latest);
    }

    pub fn note_time(&mut self, time: Option<Stamp>) {
        self.latest = self
            .latest
            .max(time.filter(|time| !matches!(time, Stamp::Ago(_))));
    }
}

#[derive(Clone, Default)]
struct Hits {
    by_key: IndexMap<Key, Hit, foldhash::fast::RandomState>,
    /// How many variants each pattern and subject has, and the position of the last.
    variants: HashMap<(usize, Subject), (usize, usize)>,
}

impl Hits {
    /// Counts `count` more lines. `hit` quotes them, and is called only if the quotation is kept.
    fn add(&mut self, key: Key, count: u64, hit: impl FnOnce(&Key, bool) -> Hit) {
        if let Some(known) = self.by_key.get_mut(&key) {
            let (newer, count, first) = (hit(&key, false), known.count + count, known.first);
            // Events are listed in no particular order.
            let is_older = key.origin == Origin::Event
                && newer
                    .last
                    .zip(known.last)
                    .is_some_and(|(new, old)| new.precedes(old));
            if !is_older {
                *known = newer;
            }
            (known.count, known.first) = (count, first);
        } else if self.by_key.len() < MOST_HITS {
            let (variants, last) = self
                .variants
                .entry((key.pattern, key.subject.clone()))
                .or_default();
            if *variants == MOST_VARIANTS {
                self.by_key[*last].count += count;
            } else {
                (*variants, *last) = (*variants + 1, self.by_key.len());
                let hit = Hit {
                    count,
                    ..hit(&key, true)
                };
                self.by_key.insert(key, hit);
            }
        }
    }
}

/// The Ansible runs of a log, so far.
#[derive(Clone, Default)]
struct Runs {
    /// Failed tasks of the run that has not ended yet.
    pending: Hits,
    /// Where the failures of the last failed run begin.
    last_failure: u64,
    last_success: u64,
    /// Whether each custom resource's last run failed.
    is_failing: BTreeMap<String, bool>,
}

#[derive(Clone)]
pub(crate) struct Tally {
    source: Arc<str>,
    previous: bool,
    hits: Hits,
    runs: Runs,
    errors: IndexMap<u64, ErrorGroup, foldhash::fast::RandomState>,
    /// For each container: its last error lines, and its last lines.
    endings: BTreeMap<Subject, [Vec<Evidence>; 2]>,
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
                    hits.add(key, count, |key, is_new| {
                        quoted(key, is_new.then_some(&first), &last, &span)
                    });
                }
                Entry::Message(hit) => self.hits.add(key_of(&hit), hit.count, |_, _| *hit),
                Entry::Recap(recap, line) => self.end_run(&recap, line),
            }
        }
        if let Some(mut lines) = scanned.lines {
            for errors in std::mem::take(&mut lines.errors) {
                self.add_errors(&lines.text, errors);
            }
            self.note_ending(&lines);
        }
    }

    fn end_run(&mut self, recap: &Recap, line: u64) {
        let pending = &mut self.runs.pending.by_key;
        if !recap.failed && (recap.ignored || recap.rescued) {
            pending.clear();
        } else if recap.ignored && !recap.rescued {
            // The operator prints ignored failures like the real one, which is the last.
            let task = |hit: &Hit| {
                hit.captures
                    .iter()
                    .find(|(name, _)| name == "task")
                    .cloned()
            };
            let last = pending
                .values()
                .max_by_key(|hit| hit.evidence.line)
                .and_then(task);
            pending.retain(|_, hit| task(hit) == last);
        }
        self.commit_run();
        if !recap.failed {
            self.runs.last_success = line;
        }
        if let Some(resource) = recap
            .resource
            .clone()
            .filter(|_| self.runs.is_failing.len() < MOST_RESOURCES)
        {
            self.runs.is_failing.insert(resource, recap.failed);
        }
    }

    /// Counts each failure of the run once, however often it was printed.
    fn commit_run(&mut self) {
        let failures = std::mem::take(&mut self.runs.pending).by_key;
        self.runs.last_failure = failures
            .values()
            .map(|hit| hit.evidence.line)
            .min()
            .unwrap_or(self.runs.last_failure);
        for (key, hit) in failures {
            self.hits.add(key, 1, |_, _| hit);
        }
    }

    fn add_errors(&mut self, text: &Text, lines: ErrorLines) {
        let Numbered { span: line, number } = &lines.first;
        let last = || Line::new(&text.bytes(&lines.last)[..lines.last.len().min(96)]).time();
        if let Some(known) = self.errors.get_mut(&lines.fingerprint) {
            (known.count, known.last) = (known.count + lines.count, last());
        } else if self.errors.len() < MOST_TEMPLATES {
            let own_subject = || Line::new(&text.bytes(line)[..line.len().min(256)]).subject;
            let group = ErrorGroup {
                template: errors::template(errors::message(text.bytes(line), lines.marker)),
                subject: Some(text.block.subject.clone())
                    .filter(Subject::is_known)
                    .or_else(own_subject)
                    .unwrap_or_default(),
                count: lines.count,
                last: last(),
                evidence: quote::plain(text, line, *number),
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
                .map(|line| quote::plain(text, &line.span, line.number)),
        );
        errors.drain(..errors.len().saturating_sub(LAST_LINES));
        if let Some(last) = last_line {
            let numbers = (0..=next_number - u64::from(ends_in_newline)).rev();
            let upwards = std::iter::once(last.clone())
                .chain(text.above(&last))
                .zip(numbers)
                .take(4 * LAST_LINES);
            *lines = upwards
                .map(|(line, number)| quote::plain(text, &line, number))
                .filter(|line| !line.text.is_empty())
                .take(LAST_LINES)
                .collect();
            lines.reverse();
        }
    }

    pub fn finish(mut self) -> Findings {
        self.commit_run();
        let sourced = |evidence: Evidence| Evidence {
            source: self.source.to_string(),
            ..evidence
        };
        let all_succeed = !self.runs.is_failing.values().any(|&is_failing| is_failing);
        let settle = |mut hit: Hit| {
            if hit.origin == Origin::FailedRun {
                hit.origin = Origin::StandingFailure;
            }
            hit.origin = match hit.origin {
                Origin::StandingFailure
                    if all_succeed && hit.evidence.line <= self.runs.last_success =>
                {
                    Origin::MendedFailure
                }
                Origin::StandingFailure
                    if hit.evidence.line >= self.runs.last_failure && !self.previous =>
                {
                    Origin::StandingFailure
                }
                Origin::Log | Origin::StandingFailure => {
                    if self.previous {
                        Origin::PreviousLog
                    } else {
                        Origin::Log
                    }
                }
                other => other,
            };
            Hit {
                evidence: sourced(hit.evidence),
                log_end: self.latest,
                ..hit
            }
        };
        let mut errors: Vec<_> = self.errors.into_values().collect();
        errors.sort_by_key(|group| std::cmp::Reverse(group.count));
        // Lines that a pattern matches are probably explained, and must not crowd out the rest.
        let mut kept = HashMap::<(Subject, bool), usize>::default();
        errors.retain(|group| {
            let kept = kept
                .entry((group.subject.clone(), group.matched_by.is_empty()))
                .or_default();
            *kept += 1;
            *kept <= KEPT_TEMPLATES
        });
        let ending = |(subject, [errors, lines]): (Subject, [Vec<Evidence>; 2])| Ending {
            subject,
            previous: self.previous,
            lines: if errors.is_empty() { lines } else { errors }
                .into_iter()
                .map(sourced)
                .collect(),
        };
        let mut findings = Findings {
            hits: self.hits.by_key.into_values().map(settle).collect(),
            errors: errors
                .into_iter()
                .map(|group| ErrorGroup {
                    evidence: sourced(group.evidence),
                    ..group
                })
                .collect(),
            endings: self.endings.into_iter().map(ending).collect(),
            latest: self.latest,
        };
        findings.note_time(findings.hits.iter().filter_map(|hit| hit.last).max());
        findings
    }
}

fn key_of(hit: &Hit) -> Key {
    Key {
        pattern: hit.pattern,
        subject: Subject::clone(&hit.subject),
        captures: hit.captures.clone(),
        origin: hit.origin,
    }
}

fn quoted(key: &Key, first: Option<&Place>, last: &Place, span: &std::ops::Range<usize>) -> Hit {
    let mut evidence = quote::excerpt(
        &Line::new(last.text.bytes(&last.line.span)).text,
        span,
        last.line.number,
    );
    quote::add_context(&mut evidence, &last.text, &last.line.span);
    Hit {
        pattern: key.pattern,
        subject: Arc::new(key.subject.clone()),
        captures: key.captures.clone(),
        origin: key.origin,
        count: 0,
        first: first.and_then(|first| quote::time_of(&first.text, &first.line.span)),
        last: quote::time_of(&last.text, &last.line.span),
        log_end: None,
        evidence,
    }
}
