//! Splits a stream into log regions and object regions, in bounded memory.

mod blocks;
mod document;
mod marker;
mod newlines;
mod printed;
mod regions;
mod spare;
mod splitter;

use std::ops::Range;

use crate::evidence::Subject;

pub(crate) use blocks::{CONTEXT, is_partial_record};
pub(crate) use marker::Command;
pub(crate) use newlines::newlines;
pub(crate) use printed::{EventRow, described_event, listed_event};
pub(crate) use splitter::Splitter;

pub(crate) enum Segment {
    Log(Block),
    Object(Region),
    /// The command printed no rows, so what it listed is known not to exist.
    EmptyListing(Command),
    /// `kubectl cluster-info dump` wrote this stream.
    DumpMarker,
    /// An object too large to parse. Its text follows as a log.
    Oversized {
        line: u64,
    },
}

/// Whole log lines, between copies of their neighbours.
pub(crate) struct Block {
    pub bytes: Vec<u8>,
    /// The lines that this block answers for. The rest is context.
    pub own: Range<usize>,
    /// The number of the first own line.
    pub line: u64,
    pub subject: Subject,
    /// False for what is left of an object, which says nothing of how a log ends.
    pub is_log: bool,
}

impl Block {
    pub fn whole(bytes: Vec<u8>, line: u64, subject: Subject) -> Self {
        Self {
            own: 0..bytes.len(),
            bytes,
            line,
            subject,
            is_log: false,
        }
    }
}

/// The text of one object, one item of a list, or one table.
pub(crate) struct Region {
    pub form: Form,
    pub bytes: Vec<u8>,
    pub line: u64,
    /// For an item of a list, the list's kind without `List`. It is empty for a plain `List`.
    pub list_of: Option<String>,
    /// The command that printed it, if the paste shows one.
    pub command: Option<Command>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    Yaml,
    Json,
    Describe,
    Table,
}

impl Segment {
    pub fn size(&self) -> usize {
        match self {
            Self::Log(block) => block.own.len(),
            Self::Object(region) => region.bytes.len(),
            _ => 0,
        }
    }
}

fn indent_of(line: &[u8]) -> usize {
    line.len() - line.trim_ascii_start().len()
}
