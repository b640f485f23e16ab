//! Questions to a bundle, and the difference between two. No I/O.

pub(crate) mod diff;
mod events;
mod fields;
pub(crate) mod get;
mod grep;
mod lines;
mod logs;
mod names;
mod offline;
mod overview;
mod timeline;
mod times;

pub(crate) use events::{EventsByName, event_rows, events};
pub(crate) use grep::Search;
pub(crate) use lines::{LineFilter, Printer};
pub(crate) use logs::{LogQuery, choose_logs, is_empty_log_of};
pub(crate) use names::{Resource, absent};
pub(crate) use offline::answer_offline;
pub(crate) use overview::overview;
pub(crate) use timeline::{Window, around_diagnoses, timeline};
pub(crate) use times::Bound;

/// What was asked for is not in the input. The message says what is.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Absent(pub String);
