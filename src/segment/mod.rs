//! Splits a stream into log regions and object regions, in bounded memory. What pasting or
//! exporting did to the stream is undone first.

mod awx;
mod blocks;
mod buffer_pool;
mod document;
pub(crate) mod export;
mod json;
mod marker;
mod newlines;
pub(crate) mod paste;
mod printed;
mod regions;
mod secret;
mod splitter;
mod yaml;

use std::ops::Range;

use crate::evidence::Subject;

pub(crate) use awx::{ApiType, AwxOutput, is_api_object};
pub(crate) use blocks::{CONTEXT, is_partial_record};
pub(crate) use marker::Command;
pub(crate) use newlines::newlines;
pub(crate) use printed::{EventRow, described_event, listed_event};
pub(crate) use secret::may_be_secret;
pub(crate) use splitter::Splitter;

/// Stands in a stream for a line that was joined to another or removed, so that the rest keep their
/// numbers. Unlike a blank line it ends no table and breaks no folded text. In a log it becomes one.
const VACATED: &[u8] = b"\x0c\n";
/// The same in a region, whose lines have lost any CR of their own. To any parser it is blank.
const VACATED_IN_REGION: &[u8] = b"\r\n";

pub(crate) enum Segment {
    Log(Block),
    Object(Region),
    /// The command printed no rows, so what it listed is known not to exist.
    EmptyListing(Command),
    /// `kubectl cluster-info dump` wrote this stream.
    DumpMarker,
    /// An object too large to parse. Its text follows as a log, unless it may be a Secret.
    Oversized {
        line: u64,
        is_withheld: bool,
    },
    /// A list that breaks off after this line.
    CutShort {
        line: u64,
    },
}

/// Whole log lines, between copies of their neighbours.
#[derive(Clone)]
pub(crate) struct Block {
    pub bytes: Vec<u8>,
    /// The lines that this block answers for. The rest is context.
    pub own: Range<usize>,
    /// The number of the first own line.
    pub line: u64,
    pub subject: Subject,
    /// False for what is left of an object, which says nothing of how a log ends.
    pub is_log: bool,
    /// Its lines are records that the input has on one, so they all have the number `line`.
    pub is_one_line: bool,
}

impl Block {
    pub fn whole(bytes: Vec<u8>, line: u64, subject: Subject) -> Self {
        Self {
            own: 0..bytes.len(),
            bytes,
            line,
            subject,
            is_log: false,
            is_one_line: false,
        }
    }

    /// What is left of a known object is not its log.
    pub fn belongs_to_a_log(&self) -> bool {
        self.is_log || !self.subject.is_known()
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
    /// As for a block.
    is_one_line: bool,
}

impl Region {
    /// A whole file.
    pub fn of_json(bytes: Vec<u8>) -> Self {
        Self {
            form: Form::Json,
            bytes,
            line: 1,
            list_of: None,
            command: None,
            is_one_line: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    Yaml,
    Json,
    Describe,
    Table,
    Awx(AwxOutput),
}

/// Where a line of a document belongs, or a piece of a line.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// To the document itself.
    Shell,
    FirstOfItem,
    Item,
    /// It is the document's last.
    Last,
    /// The document ended before it.
    Outside,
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

fn is_indented_beyond(line: &[u8], indent: usize) -> bool {
    (line.get(..=indent)).is_some_and(|start| start.iter().all(|&byte| byte == b' '))
}

fn indent_of(line: &[u8]) -> usize {
    // kubectl indents JSON by four, and half of its bytes are spaces.
    let (fours, _) = line.as_chunks();
    let skipped = 4 * fours.iter().take_while(|&four| four == b"    ").count();
    line.len() - line[skipped..].trim_ascii_start().len()
}
