//! The lines and messages that patterns matched, each once and by pattern.

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::decisive::DecisiveId;
use super::directory::Directory;
use super::identity::SubjectRef;
use super::logs::{LogId, Logs};
use crate::evidence::Evidence;
use crate::evidence::time::Stamp;
use crate::scan::{self, Captures, Moment, Origin};
use crate::signature::PatternId;

/// The lines of one file that match one pattern, with the same subject and captures.
pub(crate) struct Hit {
    pub pattern: PatternId,
    pub subject: SubjectRef,
    pub captures: Captures,
    pub origin: Origin,
    pub count: u64,
    /// The lines of its pattern in its log, whatever they captured.
    pub total: u64,
    pub first: Option<Stamp>,
    pub last: Option<Stamp>,
    /// Its log, and which of that log's files.
    pub place: Option<(LogId, u32)>,
    /// The last such line.
    pub evidence: Box<Evidence>,
    /// For the pattern of a general signature.
    pub read: Option<Read>,
}

/// Where in a decisive record a pattern matched.
#[derive(Clone, Copy)]
pub(crate) struct Read {
    pub record: DecisiveId,
    /// 0 for the record itself, else which of its neighbours.
    pub neighbour: u8,
    /// 0 for the innermost error.
    pub depth: u8,
    /// False if the program may have outlived that error.
    pub is_sure: bool,
}

impl Hit {
    pub fn task(&self) -> Option<&str> {
        let found = self.captures.iter().find(|(name, _)| name == "task");
        found.map(|(_, task)| task.as_str())
    }

    /// Tells what a line turns out to be once its whole log is known.
    pub(super) fn settled(hit: scan::Hit, subject: SubjectRef, logs: &Logs) -> Self {
        let place = logs.place(&hit.evidence.source, hit.part);
        let mut origin = hit.origin;
        if let Some((log, file)) = place.map(|(log, file)| (logs.get(log), file)) {
            let at = Moment {
                time: hit.last,
                file,
                line: hit.evidence.line,
            };
            let is_of_run = matches!(origin, Origin::StandingFailure | Origin::FailedRun);
            origin = match () {
                _ if is_of_run && log.runs.is_mended(hit.task(), at) => Origin::Superseded,
                _ if log.files[file as usize].is_previous => Origin::PreviousLog,
                _ if is_of_run && log.runs.is_of_last_failed_run(at) => Origin::StandingFailure,
                _ => Origin::Log,
            };
        }
        let scan::Hit {
            pattern,
            captures,
            count,
            first,
            last,
            evidence,
            ..
        } = hit;
        Self {
            pattern,
            subject,
            captures,
            origin,
            count,
            total: count,
            first,
            last,
            place,
            evidence,
            read: None,
        }
    }

    pub fn log(&self) -> Option<LogId> {
        self.place.map(|(log, _)| log)
    }

    pub fn moment(&self) -> Moment {
        Moment {
            time: self.last,
            file: self.place.map_or(0, |(_, file)| file),
            line: self.evidence.line,
        }
    }

    /// Whether both are of one log, or else of one source.
    pub fn is_beside(&self, other: &Self) -> bool {
        (self.log().is_some() && self.log() == other.log())
            || self.evidence.source == other.evidence.source
    }
}

/// Sorted by pattern, namespace and name.
#[derive(Default)]
pub(super) struct Hits(Vec<Hit>);

impl Hits {
    pub fn new(mut all: Vec<Hit>, directory: &Directory) -> Self {
        fn order<'h>(hit: &'h Hit, directory: &'h Directory) -> impl Ord {
            let named = directory.named(hit.subject.identity);
            let place = (&hit.evidence.source, hit.evidence.line);
            let rest = (
                named.kind,
                &hit.subject.container,
                &hit.captures,
                hit.origin,
                hit.count,
            );
            (named.namespace, named.name, place, rest)
        }
        all.par_sort_unstable_by(|a, b| {
            let by_subject = || order(a, directory).cmp(&order(b, directory));
            a.pattern.cmp(&b.pattern).then_with(by_subject)
        });
        remove_copies(&mut all);
        for alike in all.chunk_by_mut(is_alike).filter(|alike| alike.len() > 1) {
            let log = |hit: &Hit| hit.log().ok_or_else(|| hit.evidence.source.clone());
            let mut totals = HashMap::<_, u64>::default();
            alike
                .iter()
                .for_each(|hit| *totals.entry(log(hit)).or_default() += hit.count);
            alike
                .iter_mut()
                .for_each(|hit| hit.total = totals[&log(hit)]);
        }
        Self(all)
    }

    pub fn of(&self, pattern: PatternId) -> &[Hit] {
        let from = &self.0[self.0.partition_point(|hit| hit.pattern < pattern)..];
        &from[..from.partition_point(|hit| hit.pattern == pattern)]
    }
}

fn is_alike(a: &Hit, b: &Hit) -> bool {
    a.pattern == b.pattern && a.subject.identity.name == b.subject.identity.name
}

/// Keeps one of each log or event that the input stores twice.
fn remove_copies(hits: &mut Vec<Hit>) {
    let mut is_first = Vec::with_capacity(hits.len());
    for alike in hits.chunk_by(is_alike) {
        let mut seen = HashSet::default();
        is_first.extend(alike.iter().map(|hit| {
            // `describe` and YAML give one event's time in different forms.
            let time = hit.last.filter(|_| hit.origin != Origin::Event);
            let content = (
                &hit.subject,
                &hit.captures,
                hit.count,
                &hit.evidence.text,
                time,
            );
            alike.len() == 1 || seen.insert(content)
        }));
    }
    let mut is_first = is_first.into_iter();
    hits.retain(|_| is_first.next() == Some(true));
}
