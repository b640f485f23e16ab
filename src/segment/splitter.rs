//! The state machine that decides, line by line, what a stream holds.

use std::io::{self, Read};

use super::blocks::{Buffer, CONTEXT};
use super::json::is_compact_document;
use super::marker::Marker;
use super::regions::{Open, Outlet};
use super::{Segment, VACATED};
use crate::evidence::Subject;
use crate::input::Limits;

/// The first reads are small, since most files of a bundle are.
const FIRST_READ: usize = 16 << 10;
/// A document takes a longer line in parts, as it comes.
const LONGEST_HELD: usize = 64 << 10;

pub(crate) struct Splitter<'a> {
    buffer: Buffer,
    /// The stream is one container's log, so its lines need no classifying.
    only_log: bool,
    /// How much was pending at the last tick of a live stream.
    pending_at_tick: usize,
    in_dumped_log: bool,
    open: Option<Open>,
    outlet: Outlet<'a>,
}

impl<'a> Splitter<'a> {
    /// `log_of` is the container whose log the whole stream is, if that is known.
    pub fn new(
        log_of: Option<Subject>,
        limits: &'a Limits,
        emit: &'a mut dyn FnMut(Segment),
    ) -> Self {
        Self {
            buffer: Buffer::new(),
            only_log: log_of.is_some(),
            pending_at_tick: 0,
            in_dumped_log: false,
            open: None,
            outlet: Outlet {
                limits,
                sink: emit,
                subject: log_of.unwrap_or_default(),
                command: None,
                has_vacated: false,
            },
        }
    }

    /// Splits a whole stream, telling `progress` the size of each read. What came before an
    /// error is still emitted.
    pub fn read(mut self, stream: &mut dyn Read, progress: &dyn Fn(usize)) -> io::Result<()> {
        let mut wanted = FIRST_READ.min(self.outlet.limits.block);
        let outcome = loop {
            let before = self.buffer.unclassified().len();
            let outcome = self.buffer.fill(stream, wanted);
            progress(self.buffer.unclassified().len() - before);
            self.advance();
            match outcome {
                Ok(read) if read == wanted => wanted = self.outlet.limits.block.min(4 * wanted),
                other => break other.map(drop),
            }
        };
        self.finish();
        outcome
    }

    /// Takes the next bytes of a live stream.
    pub fn push(&mut self, bytes: &[u8]) {
        self.buffer.push(bytes);
        self.advance();
    }

    /// Emits the lines that have waited since the last tick, and an object if nothing has come.
    pub fn tick(&mut self, idle: bool) {
        let fresh = self
            .buffer
            .pending_size()
            .saturating_sub(self.pending_at_tick);
        let block = self.buffer.cut_leaving(fresh, &self.outlet.subject);
        self.outlet.emit_log(block);
        self.pending_at_tick = self.buffer.pending_size();
        if idle {
            self.close();
        }
    }

    pub fn finish(mut self) {
        let unterminated = self.buffer.unclassified().len();
        if unterminated > 0 {
            self.take_lines(&[unterminated]);
        }
        self.close();
        self.end_log();
    }

    fn advance(&mut self) {
        if self.only_log {
            self.buffer.keep_all_lines();
        }
        let lengths = self.buffer.complete_lines();
        self.take_lines(&lengths);
        let limits = self.outlet.limits;
        self.take_unfinished_line();
        if self.buffer.unclassified().len() > limits.line {
            self.close();
            self.end_log();
            let window = self.buffer.cut_window(&self.outlet.subject);
            self.outlet.emit_log(Some(window));
        } else if self.buffer.pending_size() > CONTEXT + limits.block / 2 {
            let block = self.buffer.cut_leaving(CONTEXT, &self.outlet.subject);
            self.outlet.emit_log(block);
        }
    }

    /// Gives a document what has come of a long line.
    fn take_unfinished_line(&mut self) {
        let longest = LONGEST_HELD.min(self.outlet.limits.line);
        while self.buffer.unclassified().len() > longest && !self.only_log && !self.in_dumped_log {
            let number = self.buffer.line;
            if !matches!(self.open, Some(Open::Document(_))) {
                if !is_compact_document(self.buffer.unclassified()) {
                    return;
                }
                self.close();
                self.end_log();
                self.open = Open::starting_at(self.buffer.unclassified(), number, &self.outlet);
            }
            let Some(Open::Document(document)) = &mut self.open else {
                return;
            };
            let taken = document.add(self.buffer.unclassified(), false, number, &mut self.outlet);
            self.buffer.discard_unfinished(taken.length);
            if taken.has_ended {
                self.close_as(taken.length > 0);
            }
        }
    }

    fn close(&mut self) {
        self.close_as(false);
    }

    fn close_as(&mut self, is_complete: bool) {
        if let Some(open) = self.open.take() {
            open.close(is_complete, self.buffer.line, &mut self.outlet);
        }
    }

    fn end_log(&mut self) {
        let block = self.buffer.end_region(&self.outlet.subject);
        self.outlet.emit_log(block);
        self.pending_at_tick = 0;
    }

    fn next_text(&self, length: usize) -> &[u8] {
        self.buffer.unclassified()[..length].trim_ascii_end()
    }

    fn take_lines(&mut self, mut lengths: &[usize]) {
        loop {
            if self.open.is_none() && !self.in_dumped_log {
                let only_log = self.only_log;
                lengths = &lengths[self
                    .buffer
                    .keep_while(lengths, |line| only_log || is_plainly_log(line))..];
            }
            if let Some(Open::Document(document)) = &mut self.open {
                let limit = self.outlet.limits.object;
                let (lines, size) =
                    document.add_inner_lines(self.buffer.unclassified(), lengths, limit);
                if lines > 0 {
                    self.buffer.discard_lines(lines, size);
                    lengths = &lengths[lines..];
                }
            }
            let Some(&length) = lengths.split_off_first() else {
                return;
            };
            self.take_line(length);
        }
    }

    fn take_line(&mut self, mut length: usize) {
        if self.buffer.unclassified()[..length] == *VACATED {
            self.outlet.has_vacated = true;
            let Some(open) = &mut self.open else {
                return self.buffer.keep(length);
            };
            open.add_vacated();
            return self.buffer.discard(length);
        }
        if self.in_dumped_log {
            return match Marker::of_dump(self.next_text(length)) {
                Some(marker) => self.take_marker(marker, length),
                None => self.buffer.keep(length),
            };
        }
        // A document may end within the line, and another or a prompt may follow it there.
        while let Some(taken) = self.take_start(length) {
            self.buffer.discard_start(taken);
            length -= taken;
        }
    }

    /// Takes the line, or returns how much of it the object took that has just ended.
    fn take_start(&mut self, length: usize) -> Option<usize> {
        let (line, number) = (self.next_text(length), self.buffer.line);
        let may_be_marker = match &self.open {
            Some(Open::Document(document)) if document.is_mid_line() => false,
            // Indented commands are part of an object: a container's arguments, a ConfigMap's script.
            Some(_) => !line.starts_with(b" "),
            None => true,
        };
        if may_be_marker && let Some(marker) = Marker::of(line) {
            self.take_marker(marker, length);
            return None;
        }
        if self.open.is_none() {
            let Some(open) = Open::starting_at(line, number, &self.outlet) else {
                self.buffer.keep(length);
                return None;
            };
            self.end_log();
            if matches!(open, Open::Printed(..)) {
                self.outlet.subject = Subject::default();
            }
            self.open = Some(open);
        }
        let line = self.buffer.unclassified()[..length].trim_ascii_end();
        let taken = self.open.as_mut()?.add(line, number, &mut self.outlet);
        let is_all = matches!(&line[taken.length..], b"" | b",") && taken.length > 0;
        if taken.has_ended {
            self.close_as(taken.length > 0);
            if !is_all {
                return Some(taken.length);
            }
        }
        self.buffer.discard(length);
        None
    }

    fn take_marker(&mut self, marker: Marker, length: usize) {
        self.close();
        self.in_dumped_log = matches!(marker, Marker::LogStart(_));
        let holds_output = matches!(&marker, Marker::Command(command) if command.holds_output);
        let (subject, command) = match marker {
            Marker::Command(command) => (command.log_subject(), Some(command)),
            // A fence often stands between a command and its output.
            Marker::Boundary
                if self.next_text(length).starts_with(b"```") && self.follows_command() =>
            {
                return self.buffer.discard(length);
            }
            Marker::Boundary => (Subject::default(), None),
            Marker::NoResources => {
                if let Some(command) = self.outlet.command.take() {
                    self.outlet.emit(Segment::EmptyListing(command));
                }
                return self.buffer.keep(length);
            }
            Marker::LogStart(subject) => {
                self.outlet.emit(Segment::DumpMarker);
                (subject, None)
            }
            Marker::LogEnd if !self.next_text(length).starts_with(b"====") => {
                self.buffer.keep(length);
                self.end_log();
                self.outlet.subject = Subject::default();
                return;
            }
            Marker::LogEnd => (Subject::default(), None),
        };
        self.outlet.command = command;
        if subject == self.outlet.subject {
            return self.buffer.keep(length);
        }
        self.end_log();
        self.outlet.subject = subject;
        if holds_output {
            self.buffer.keep(length);
        } else {
            self.buffer.discard(length);
        }
    }

    fn follows_command(&self) -> bool {
        self.outlet.subject.is_known() && self.buffer.pending_size() == 0
    }
}

/// A quick test for the commonest starts of a log line: a date, klog's letter, a JSON record.
/// A line of two bytes starts nothing either, unless it is a bracket.
fn is_plainly_log(line: &[u8]) -> bool {
    match line {
        [b'2', b'0', _, _, b'-' | b'/', ..] | [b'I' | b'W' | b'E', b'0' | b'1', ..] => true,
        [b'{', b'"', ..] => !is_compact_document(line),
        VACATED => false,
        [b'{' | b'[', ..] | [_, b'{' | b'[', ..] => false,
        [b'\n'] | [_, b'\n'] | [_, _, b'\n'] => true,
        _ => line.starts_with(b"time="),
    }
}
