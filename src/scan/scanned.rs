//! What one block yields, before it is merged into its source's tally.

use std::collections::hash_map;
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::ansible::Recap;
use super::runs::{Failure, Moment};
use super::tail::Piece;
use super::text::{Numbered, Text};
use super::{Captures, Hit, Notice, Origin, errors};
use crate::evidence::Subject;
use crate::signature::PatternId;

/// The patterns that match one line.
pub(super) type Patterns = SmallVec<[PatternId; 4]>;

/// What makes two matches one hit.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub pattern: PatternId,
    pub subject: Arc<Subject>,
    pub captures: Captures,
    pub origin: Origin,
}

/// A line of the block, or of a playbook's output within it.
pub(super) struct Place {
    pub text: Arc<Text>,
    pub line: Numbered,
}

/// Quoting a line costs more than matching it, so it waits until the merge knows the line is kept.
pub(super) struct Matches {
    pub key: Key,
    pub count: u64,
    pub first: Place,
    pub last: Place,
    pub span: Range<usize>,
}

pub(super) enum Entry {
    Lines(Matches),
    Message(Box<Hit>),
    Notice(Box<Notice>),
    Play(SmolStr),
    Task(SmolStr),
    /// With its task and its host.
    Failure([SmolStr; 2], Failure),
    Recap(Recap, Moment),
    MoreOfRecap(Recap),
    Crash(Piece),
}

impl Entry {
    /// Whether it belongs to the next run, if a recap came before it.
    pub fn is_of_a_run(&self) -> bool {
        match self {
            Self::Lines(lines) => lines.key.origin == Origin::StandingFailure,
            Self::Play(_) | Self::Task(_) | Self::Failure(..) | Self::Recap(..) => true,
            Self::Message(_) | Self::Notice(_) | Self::MoreOfRecap(_) | Self::Crash(_) => false,
        }
    }
}

pub(super) struct ErrorLines {
    pub fingerprint: u64,
    pub count: u64,
    pub first: Numbered,
    pub last: Numbered,
    /// Where in the first line its marker is.
    pub marker: usize,
    pub matched_by: Patterns,
}

/// The result of one block or message, in the order of its lines.
pub(crate) struct Scanned {
    pub(super) entries: Vec<Entry>,
    /// A message has none.
    pub(super) lines: Option<Lines>,
}

/// A block with its error lines.
pub(super) struct Lines {
    pub text: Arc<Text>,
    /// The number of the line after it.
    pub next_number: u64,
    pub errors: Vec<ErrorLines>,
}

/// A block's result while it is being made.
#[derive(Default)]
pub(super) struct Progress {
    entries: Vec<Entry>,
    entry_of: HashMap<Key, usize>,
    errors: Vec<ErrorLines>,
    error_of: HashMap<u64, usize>,
}

impl Progress {
    pub fn add(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    /// Ends a run, so that the next one's failures are entries of their own.
    pub fn add_recap(&mut self, recap: Recap, at: Moment) {
        self.entries.push(Entry::Recap(recap, at));
        self.entry_of
            .retain(|key, _| key.origin != Origin::StandingFailure);
    }

    pub fn add_match(&mut self, key: Key, text: &Arc<Text>, line: &Numbered, span: Range<usize>) {
        let place = || Place {
            text: text.clone(),
            line: line.clone(),
        };
        match self.entry_of.entry(key) {
            hash_map::Entry::Occupied(known) => {
                if let Entry::Lines(Matches {
                    count,
                    last,
                    span: last_span,
                    ..
                }) = &mut self.entries[*known.get()]
                {
                    (*count, *last, *last_span) = (*count + 1, place(), span);
                }
            }
            hash_map::Entry::Vacant(new) => {
                let key = new.key().clone();
                new.insert(self.entries.len());
                self.entries.push(Entry::Lines(Matches {
                    key,
                    count: 1,
                    first: place(),
                    last: place(),
                    span,
                }));
            }
        }
    }

    pub fn add_error(&mut self, text: &Text, line: &Numbered, marker: usize, matched_by: Patterns) {
        let fingerprint = errors::fingerprint(errors::message(text.bytes(&line.span), marker));
        let fingerprint = matched_by.iter().fold(fingerprint, |hash, &pattern| {
            hash.rotate_left(7) ^ pattern.position() as u64
        });
        let at = *self
            .error_of
            .entry(fingerprint)
            .or_insert(self.errors.len());
        match self.errors.get_mut(at) {
            Some(known) => (known.count, known.last) = (known.count + 1, line.clone()),
            None => self.errors.push(ErrorLines {
                fingerprint,
                count: 1,
                first: line.clone(),
                last: line.clone(),
                marker,
                matched_by,
            }),
        }
    }

    pub fn finish(self, text: Arc<Text>, next_number: u64) -> Scanned {
        Scanned {
            entries: self.entries,
            lines: Some(Lines {
                text,
                next_number,
                errors: self.errors,
            }),
        }
    }
}
