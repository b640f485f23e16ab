//! The hot path: log blocks and objects' messages become hits and error templates.
//!
//! [`Scanner`] works on any block on any thread. [`Tally`] then merges the blocks of one source in
//! order, which makes every cap and every Ansible run independent of threads and block size.

mod ansible;
#[cfg(test)]
mod differential;
mod errors;
mod line;
mod locate;
mod matcher;
mod normalize;
mod prefilter;
mod quote;
mod scanned;
mod scanner;
mod signs;
mod tally;
mod text;

use std::sync::Arc;

use smol_str::SmolStr;

use crate::evidence::time::Stamp;
use crate::evidence::{Evidence, Subject};

pub(crate) use line::unwrapped;
pub(crate) use scanned::Scanned;
pub(crate) use scanner::Scanner;
pub(crate) use tally::{Findings, Tally};

pub(crate) type Captures = Vec<(SmolStr, SmolStr)>;

/// The lines of one source that match one pattern, with the same subject and captures.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hit {
    pub pattern: usize,
    pub subject: Arc<Subject>,
    pub captures: Captures,
    pub origin: Origin,
    pub count: u64,
    pub first: Option<Stamp>,
    pub last: Option<Stamp>,
    /// The time of the last line of its log.
    pub log_end: Option<Stamp>,
    /// The last such line.
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Origin {
    Log,
    /// The log of a container that has since been restarted.
    PreviousLog,
    Event,
    /// An object's status.
    State,
    /// A failed task of the log's last failed Ansible run, which nothing has put right.
    StandingFailure,
    /// The operator's word that a run failed. The tally turns it into one of the two around it.
    FailedRun,
    /// A failed task of a run that a successful one followed.
    MendedFailure,
}

/// Error lines of one source that differ only in their numbers.
#[derive(Clone, Debug)]
pub(crate) struct ErrorGroup {
    pub template: String,
    pub subject: Subject,
    pub count: u64,
    /// The patterns that match these lines. They are explained if one of those leads to a finding.
    pub matched_by: Vec<usize>,
    pub last: Option<Stamp>,
    pub evidence: Evidence,
}

/// How a container's log ends: its last error lines, or failing those its last lines.
#[derive(Clone, Debug)]
pub(crate) struct Ending {
    pub subject: Subject,
    pub previous: bool,
    pub lines: Vec<Evidence>,
}
