//! Collects the lines of the object that is being read.

use super::document::{Document, Taken};
use super::marker::Command;
use super::printed::Printed;
use super::{Block, Form, Region, Segment, VACATED, VACATED_IN_REGION};
use crate::evidence::Subject;
use crate::input::Limits;

/// A long table is parsed in pieces of this size, on as many threads.
const TABLE_PIECE: usize = 64 << 10;

/// Where finished segments go, and what the stream has said about them.
pub(super) struct Outlet<'a> {
    pub limits: &'a Limits,
    pub sink: &'a mut dyn FnMut(Segment),
    pub subject: Subject,
    pub command: Option<Command>,
    /// Whether a log may hold lines that stand for joined ones.
    pub has_vacated: bool,
}

pub(super) enum Open {
    Printed(Printed, Box<Region>),
    Document(Box<Document>),
}

impl Outlet<'_> {
    pub fn emit(&mut self, segment: Segment) {
        (self.sink)(segment);
    }

    pub fn emit_log(&mut self, block: Option<Block>) {
        // What only parts two documents of YAML is no log.
        let is_separator =
            |block: &Block| !block.subject.is_known() && block.bytes.trim_ascii() == b"---";
        let Some(mut block) = block.filter(|block| !is_separator(block)) else {
            return;
        };
        if self.has_vacated {
            let is_mark = |byte: &u8| *byte == VACATED[0];
            let moved = |at: usize| {
                at - block.bytes[..at]
                    .iter()
                    .filter(|byte| is_mark(byte))
                    .count()
            };
            block.own = moved(block.own.start)..moved(block.own.end);
            block.bytes.retain(|byte| !is_mark(byte));
        }
        self.emit(Segment::Log(block));
    }

    pub fn region(&self, form: Form, line: u64) -> Region {
        Region {
            form,
            bytes: Vec::new(),
            line,
            list_of: None,
            command: self.command.clone(),
            is_one_line: false,
        }
    }
}

impl Open {
    /// The object that this line starts. The line is yet to be added.
    pub fn starting_at(line: &[u8], number: u64, outlet: &Outlet) -> Option<Self> {
        if let Some(document) = Document::starting_at(line, number, outlet) {
            return Some(Self::Document(Box::new(document)));
        }
        let printed = Printed::starting_at(line)?;
        let region = outlet.region(printed.form, number);
        Some(Self::Printed(printed, Box::new(region)))
    }

    /// Takes a line without its newline.
    pub fn add(&mut self, line: &[u8], number: u64, outlet: &mut Outlet) -> Taken {
        let (printed, region) = match self {
            Self::Document(document) => return document.add(line, true, number, outlet),
            Self::Printed(printed, region) => (printed, region),
        };
        if !region.bytes.is_empty() && !printed.continues(line) {
            return Taken {
                length: 0,
                has_ended: true,
            };
        }
        if printed.form == Form::Table && region.bytes.len() > TABLE_PIECE {
            outlet.emit(Segment::Object(next_piece(region, printed, number)));
        }
        region.bytes.extend_from_slice(line);
        region.bytes.push(b'\n');
        Taken {
            length: line.len(),
            has_ended: printed.form != Form::Table && region.bytes.len() > outlet.limits.object,
        }
    }

    pub fn add_vacated(&mut self) {
        match self {
            Self::Printed(_, region) => region.bytes.extend(VACATED_IN_REGION),
            Self::Document(document) => document.add_vacated(),
        }
    }

    /// `is_complete` is false if the input ended or went on with something else.
    pub fn close(self, is_complete: bool, number: u64, outlet: &mut Outlet) {
        match self {
            Self::Document(document) => document.close(is_complete, number, outlet),
            Self::Printed(printed, region)
                if printed.form != Form::Table && region.bytes.len() > outlet.limits.object =>
            {
                let (line, is_withheld) = (region.line, printed.may_be_secret());
                outlet.emit(Segment::Oversized { line, is_withheld });
                outlet.emit_log(
                    (!is_withheld).then(|| Block::whole(region.bytes, line, Subject::default())),
                );
            }
            Self::Printed(_, region) => outlet.emit(Segment::Object(*region)),
        }
    }
}

/// Leaves only the heading in a table whose next row is on line `number`, and returns what it held.
fn next_piece(table: &mut Region, printed: &Printed, number: u64) -> Region {
    let heading = table.bytes.split_inclusive(|&byte| byte == b'\n').next();
    let next = Region {
        bytes: heading
            .filter(|_| printed.has_heading)
            .unwrap_or_default()
            .to_vec(),
        line: number - u64::from(printed.has_heading),
        list_of: None,
        command: table.command.clone(),
        ..*table
    };
    std::mem::replace(table, next)
}
