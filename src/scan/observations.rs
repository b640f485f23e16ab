//! What the scan found, in one source or in many.

use std::sync::Arc;

use smol_str::SmolStr;

use super::runs::Runs;
use super::tail::{LONGEST_TAIL, Tail};
use crate::evidence::time::Stamp;
use crate::evidence::{Evidence, Subject};
use crate::signature::PatternId;

/// Kinds of error line kept from all sources together, which those of 5,000 pods must fit in.
const MOST_ERRORS: usize = 100_000;
/// With very many logs each keeps a shorter tail, so that together they stay near this size.
const ALL_TAILS: usize = 32 << 20;
const SHORTEST_TAIL: usize = 1 << 10;

#[derive(Clone, Default)]
pub(crate) struct Observations {
    pub hits: Vec<Hit>,
    pub errors: Vec<ErrorGroup>,
    pub files: Vec<LogFile>,
    pub notices: Vec<Notice>,
    /// The latest time with a known zone, else the latest of any sort.
    pub latest: Option<Stamp>,
    /// Whether kinds of error line were left out.
    pub has_dropped_errors: bool,
}

impl Observations {
    pub fn append(&mut self, mut other: Self) {
        let (size, known) = (self.tail_size(), self.files.len());
        if other.hits.len() > self.hits.len() {
            std::mem::swap(&mut self.hits, &mut other.hits);
        }
        self.hits.extend(other.hits);
        self.errors.extend(other.errors);
        self.files.extend(other.files);
        self.notices.extend(other.notices);
        self.note_time(other.latest);
        let new_size = self.tail_size();
        for file in &mut self.files[if new_size == size { known } else { 0 }..] {
            file.tail.shorten(new_size);
        }
        if self.errors.len() > MOST_ERRORS + MOST_ERRORS / 4 {
            self.drop_least_errors();
        }
    }

    fn tail_size(&self) -> usize {
        (ALL_TAILS / self.files.len().next_power_of_two()).clamp(SHORTEST_TAIL, LONGEST_TAIL)
    }

    /// Once this is called after the last source, their order has made no difference.
    pub fn drop_least_errors(&mut self) {
        if self.errors.len() > MOST_ERRORS {
            self.errors.select_nth_unstable_by(MOST_ERRORS, |a, b| {
                (b.is_fatal, b.count, &a.example).cmp(&(a.is_fatal, a.count, &b.example))
            });
            self.errors.truncate(MOST_ERRORS);
            self.has_dropped_errors = true;
        }
    }

    pub fn note_time(&mut self, time: Option<Stamp>) {
        self.latest = self
            .latest
            .max(time.filter(|time| !matches!(time, Stamp::Ago(_))));
    }
}

/// What one source holds of one writer's log.
#[derive(Clone)]
pub(crate) struct LogFile {
    pub source: Arc<str>,
    /// Its place among the logs of that source.
    pub part: Part,
    pub subject: Subject,
    /// Whether its container has since been restarted.
    pub is_previous: bool,
    /// The time and the number of its last line.
    pub end: Option<Stamp>,
    pub last_line: u64,
    pub tail: Tail,
    pub runs: Runs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Part(pub(super) u32);

impl Part {
    pub fn position(self) -> usize {
        self.0 as usize
    }
}

pub(crate) type Captures = Vec<(SmolStr, SmolStr)>;

/// The lines of one source that match one pattern, with the same subject and captures.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hit {
    pub pattern: PatternId,
    pub subject: Arc<Subject>,
    pub captures: Captures,
    pub origin: Origin,
    pub count: u64,
    pub first: Option<Stamp>,
    pub last: Option<Stamp>,
    /// `None` for what is no line of a log.
    pub part: Option<Part>,
    /// The last such line. It is boxed, since hits are moved and sorted far more than quoted.
    pub evidence: Box<Evidence>,
}

impl Hit {
    /// The Ansible task that printed it, or an empty text.
    pub fn task(&self) -> &str {
        let task = self.captures.iter().find(|(name, _)| name == "task");
        task.map_or("", |(_, task)| task)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Origin {
    Log,
    /// The log of a container that has since been restarted.
    PreviousLog,
    Event,
    /// An object's status.
    State,
    /// A failed task. Once all of the log is known: one of its last failed run, which nothing has put right.
    StandingFailure,
    /// The operator's word that a run failed. It becomes one of the two around it.
    FailedRun,
    /// A failed task that a later run got past, or a status that a later capture replaces.
    Superseded,
}

/// Error lines of one source that differ only in their numbers.
#[derive(Clone, Debug)]
pub(crate) struct ErrorGroup {
    pub template: String,
    pub subject: Arc<Subject>,
    pub part: Option<Part>,
    pub count: u64,
    pub is_fatal: bool,
    /// The patterns that match these lines. They are explained if one of those leads to a finding.
    pub matched_by: Vec<PatternId>,
    pub first: Option<Stamp>,
    pub last: Option<Stamp>,
    pub last_line: u64,
    /// The first of them.
    pub example: Sample,
}

/// A warning event, or a message in a status, that no pattern matches.
#[derive(Clone)]
pub(crate) struct Notice {
    pub subject: Arc<Subject>,
    pub origin: Origin,
    pub text: Box<str>,
    pub source: Arc<str>,
    pub line: u64,
    pub count: u64,
    pub last: Option<Stamp>,
}

/// A line that nothing matched. A bundle has too many to keep each as [`Evidence`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sample {
    pub text: Box<str>,
    pub source: Arc<str>,
    pub line: u64,
    /// As [`Evidence::original`].
    pub original: Option<Arc<str>>,
}

impl Sample {
    pub fn evidence(&self) -> Evidence {
        Evidence {
            source: self.source.to_string(),
            line: self.line,
            text: self.text.to_string(),
            original: self.original.clone(),
            ..Evidence::default()
        }
    }
}
