//! The state machine that decides, line by line, what a stream holds.

use std::io::{self, Read};

use super::Segment;
use super::blocks::{Buffer, CONTEXT};
use super::document::{Place, is_compact_object};
use super::marker::Marker;
use super::regions::{Open, Regions};
use crate::evidence::Subject;
use crate::input::Limits;

/// The first reads are small, since most files of a bundle are.
const FIRST_READ: usize = 16 << 10;
pub(crate) struct Splitter<'a> {
    buffer: Buffer,
    /// The stream is one container's log, so its lines need no classifying.
    only_log: bool,
    /// How much was pending at the last tick of a live stream.
    pending_at_tick: usize,
    regions: Regions<'a>,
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
            regions: Regions {
                limits,
                emit,
                subject: log_of.unwrap_or_default(),
                command: None,
                in_dumped_log: false,
                open: None,
            },
        }
    }

    /// Splits a whole stream, telling `progress` the size of each read. What came before an
    /// error is still emitted.
    pub fn read(mut self, stream: &mut dyn Read, progress: &dyn Fn(usize)) -> io::Result<()> {
        let mut wanted = FIRST_READ.min(self.regions.limits.block);
        let outcome = loop {
            let before = self.buffer.unclassified().len();
            let outcome = self.buffer.fill(stream, wanted);
            progress(self.buffer.unclassified().len() - before);
            self.advance();
            match outcome {
                Ok(read) if read == wanted => wanted = self.regions.limits.block.min(4 * wanted),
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
        let block = self.buffer.cut_leaving(fresh, &self.regions.subject);
        self.regions.emit_log(block);
        self.pending_at_tick = self.buffer.pending_size();
        if idle {
            self.regions.close();
        }
    }

    pub fn finish(mut self) {
        let unterminated = self.buffer.unclassified().len();
        if unterminated > 0 {
            self.take_lines(&[unterminated]);
        }
        self.regions.close();
        self.end_log();
    }

    fn advance(&mut self) {
        if self.only_log {
            self.buffer.keep_all_lines();
        }
        let lengths = self.buffer.complete_lines();
        self.take_lines(&lengths);
        let limits = self.regions.limits;
        let unfinished = self.buffer.unclassified();
        let may_be_object =
            !self.only_log && (self.regions.open.is_some() || is_compact_object(unfinished));
        if unfinished.len()
            > if may_be_object {
                limits.object
            } else {
                limits.line
            }
        {
            if may_be_object {
                self.regions.close();
                (self.regions.emit)(Segment::Oversized {
                    line: self.buffer.line,
                });
            }
            self.end_log();
            let window = self.buffer.cut_window(&self.regions.subject);
            self.regions.emit_log(Some(window));
        } else if self.buffer.pending_size() > CONTEXT + limits.block / 2 {
            let block = self.buffer.cut_leaving(CONTEXT, &self.regions.subject);
            self.regions.emit_log(block);
        }
    }

    fn end_log(&mut self) {
        let block = self.buffer.end_region(&self.regions.subject);
        self.regions.emit_log(block);
        self.pending_at_tick = 0;
    }

    fn next_text(&self, length: usize) -> &[u8] {
        self.buffer.unclassified()[..length].trim_ascii_end()
    }

    fn take_lines(&mut self, mut lengths: &[usize]) {
        loop {
            if self.regions.open.is_none() && !self.regions.in_dumped_log {
                let only_log = self.only_log;
                lengths = &lengths[self
                    .buffer
                    .keep_while(lengths, |line| only_log || is_plainly_log(line))..];
            }
            let Some(&length) = lengths.split_off_first() else {
                return;
            };
            self.take_line(length);
        }
    }

    fn take_line(&mut self, length: usize) {
        let (line, number) = (
            self.buffer.unclassified()[..length].trim_ascii_end(),
            self.buffer.line,
        );

        if self.regions.in_dumped_log {
            return match Marker::of_dump(line) {
                Some(marker) => self.take_marker(marker, length),
                None => self.buffer.keep(length),
            };
        }

        if let Some(Open::Oversized(document)) = &mut self.regions.open {
            if !matches!(document.place(line), Place::Outside | Place::FirstOfItem) {
                return self.buffer.keep(length);
            }
            self.regions.open = None;
        }
        // Indented commands are part of an object: a container's arguments, a ConfigMap's script.
        let may_be_marker = self.regions.open.is_none() || !line.starts_with(b" ");
        if may_be_marker && let Some(marker) = Marker::of(line) {
            return self.take_marker(marker, length);
        }
        if self.regions.extend(line, number) {
            return self.buffer.discard(length);
        }
        if !self.regions.starts_object(line) {
            return self.buffer.keep(length);
        }
        self.end_log();
        let line = self.next_text(length).to_vec();
        self.regions.start(line, number);
        self.buffer.discard(length);
    }

    fn take_marker(&mut self, marker: Marker, length: usize) {
        self.regions.close();
        self.regions.in_dumped_log = matches!(marker, Marker::LogStart(_));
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
                if let Some(command) = self.regions.command.take() {
                    (self.regions.emit)(Segment::EmptyListing(command));
                }
                return self.buffer.keep(length);
            }
            Marker::LogStart(subject) => {
                (self.regions.emit)(Segment::DumpMarker);
                (subject, None)
            }
            Marker::LogEnd if !self.next_text(length).starts_with(b"====") => {
                self.buffer.keep(length);
                self.end_log();
                self.regions.subject = Subject::default();
                return;
            }
            Marker::LogEnd => (Subject::default(), None),
        };
        self.regions.command = command;
        if subject == self.regions.subject {
            return self.buffer.keep(length);
        }
        self.end_log();
        self.regions.subject = subject;
        self.buffer.discard(length);
    }

    fn follows_command(&self) -> bool {
        self.regions.subject.is_known() && self.buffer.pending_size() == 0
    }
}

/// A quick test for the commonest starts of a log line: a date, klog's letter, a JSON record.
/// A line of two bytes starts nothing either, unless it is a bracket.
fn is_plainly_log(line: &[u8]) -> bool {
    match line {
        [b'2', b'0', _, _, b'-' | b'/', ..] | [b'I' | b'W' | b'E', b'0' | b'1', ..] => true,
        [b'{', b'"', ..] => !is_compact_object(line),
        [b'{' | b'[', ..] | [_, b'{' | b'[', ..] => false,
        [b'\n'] | [_, b'\n'] | [_, _, b'\n'] => true,
        _ => line.starts_with(b"time="),
    }
}
