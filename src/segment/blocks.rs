//! Buffers a stream and cuts its log lines into blocks that overlap by their context.

use std::io::{self, Read};
use std::ops::Range;

use memchr::{memmem, memrchr};

use super::{Block, buffer_pool, newlines};
use crate::evidence::Subject;

/// How many bytes on each side of a line a pattern or a quotation can see.
pub(crate) const CONTEXT: usize = 16 << 10;
/// Windows of a huge line overlap by more than any message is long.
const WINDOW_OVERLAP: usize = 4 << 10;

/// Offsets run `region <= pending <= cursor <= filled <= bytes.len()`.
pub(super) struct Buffer {
    bytes: Vec<u8>,
    filled: usize,
    /// Where the current log region starts, or as much of it as is still held.
    region: usize,
    /// The first log line that is in no block yet.
    pending: usize,
    pending_line: u64,
    /// The first line that has not been classified.
    cursor: usize,
    pub line: u64,
    /// How far past the cursor there is known to be no newline.
    searched: usize,
}

impl Buffer {
    pub fn new() -> Self {
        Self {
            bytes: Vec::new(),
            filled: 0,
            region: 0,
            pending: 0,
            pending_line: 1,
            cursor: 0,
            line: 1,
            searched: 0,
        }
    }

    /// Reads up to `wanted` bytes. On an error, what was read before it is kept.
    pub fn fill(&mut self, stream: &mut dyn Read, wanted: usize) -> io::Result<usize> {
        self.drop_front();
        let (start, end) = (self.filled, self.make_room(wanted));
        while self.filled < end {
            match stream.read(&mut self.bytes[self.filled..end]) {
                Ok(0) => break,
                Ok(read) => self.filled += read,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.filled - start)
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.drop_front();
        self.append(bytes);
    }

    fn append(&mut self, bytes: &[u8]) {
        let end = self.make_room(bytes.len());
        self.bytes[self.filled..end].copy_from_slice(bytes);
        self.filled = end;
    }

    /// Returns where the room ends.
    fn make_room(&mut self, wanted: usize) -> usize {
        let end = self.filled + wanted;
        self.bytes.resize(self.bytes.len().max(end), 0);
        end
    }

    fn drop_front(&mut self) {
        let keep = self.context_start(self.pending);
        if keep > 0 {
            self.bytes.copy_within(keep..self.filled, 0);
            self.filled -= keep;
        }
        self.rebase(keep);
    }

    fn rebase(&mut self, dropped: usize) {
        self.region = 0;
        self.pending -= dropped;
        self.cursor -= dropped;
    }

    /// One byte more than the context, which shows whether its first line is whole.
    fn context_start(&self, at: usize) -> usize {
        at.saturating_sub(CONTEXT + 1).max(self.region)
    }

    pub fn unclassified(&self) -> &[u8] {
        &self.bytes[self.cursor..self.filled]
    }

    pub fn pending_size(&self) -> usize {
        self.cursor - self.pending
    }

    /// The lengths of the complete lines, newlines included. Each must then be kept or discarded.
    pub fn complete_lines(&mut self) -> Vec<usize> {
        let (searched, rest) = (self.searched, self.unclassified());
        let (mut lines, mut start) = (newlines(&rest[searched..]), 0);
        for line in &mut lines {
            let end = searched + *line + 1;
            *line = end - std::mem::replace(&mut start, end);
        }
        self.searched = rest.len() - start;
        lines
    }

    /// Keeps lines of these lengths for as long as they are `wanted`, and returns how many.
    pub fn keep_while(&mut self, lengths: &[usize], wanted: impl Fn(&[u8]) -> bool) -> usize {
        let mut rest = self.unclassified();
        let is_kept = |&&length: &&usize| {
            let (line, after) = rest.split_at(length);
            wanted(line).then(|| rest = after).is_some()
        };
        let kept = lengths.iter().take_while(is_kept).count();
        self.cursor = self.filled - rest.len();
        self.line += kept as u64;
        kept
    }

    /// Adds the next line to the pending log lines.
    pub fn keep(&mut self, length: usize) {
        self.cursor += length;
        self.line += 1;
    }

    /// Keeps all complete lines at once, in a stream that is known to hold only a log.
    pub fn keep_all_lines(&mut self) {
        let rest = self.unclassified();
        if let Some(last) = memrchr(b'\n', &rest[self.searched..]) {
            let length = self.searched + last + 1;
            self.line += count_lines(&rest[..length]);
            self.cursor += length;
        }
        self.searched = self.unclassified().len();
    }

    /// Passes over a line that belongs to no log. Nothing may be pending.
    pub fn discard(&mut self, length: usize) {
        self.keep(length);
        self.start_region();
    }

    /// The same, for so many lines of this size in all.
    pub fn discard_lines(&mut self, lines: usize, size: usize) {
        self.line += lines as u64;
        self.discard_start(size);
    }

    /// Passes over the start of a line, which belongs to no log. Nothing may be pending.
    pub fn discard_start(&mut self, length: usize) {
        self.cursor += length;
        self.start_region();
    }

    /// The same, for a line whose end has not been read.
    pub fn discard_unfinished(&mut self, length: usize) {
        self.searched = self.searched.saturating_sub(length);
        self.discard_start(length);
    }

    fn start_region(&mut self) {
        (self.region, self.pending, self.pending_line) = (self.cursor, self.cursor, self.line);
    }

    /// Ends the log region with a last block.
    pub fn end_region(&mut self, subject: &Subject) -> Option<Block> {
        let block = self.cut(self.cursor, subject);
        self.start_region();
        block
    }

    /// Cuts a block of the pending lines, except the last `lookahead` bytes of them.
    pub fn cut_leaving(&mut self, lookahead: usize, subject: &Subject) -> Option<Block> {
        let mut end = self.cursor.checked_sub(lookahead)?.max(self.pending);
        let line_start = |end: usize| {
            memrchr(b'\n', &self.bytes[self.pending..end])
                .map_or(self.pending, |at| self.pending + at + 1)
        };
        end = line_start(end);
        // The pieces of one record stay together, unless they never end.
        let whole_lines = end;
        while end > self.pending && is_partial_record(&self.bytes[line_start(end - 1)..end]) {
            end = line_start(end - 1);
        }
        let endless = whole_lines - end > 64 * CONTEXT;
        self.cut(if endless { whole_lines } else { end }, subject)
    }

    /// Cuts a window of a line that is too long to hold.
    pub fn cut_window(&mut self, subject: &Subject) -> Block {
        let window = self.unclassified().to_vec();
        self.cursor = self.filled - WINDOW_OVERLAP.min(window.len() / 2);
        self.searched = 0;
        self.start_region();
        Block::whole(window, self.line, subject.clone())
    }

    fn cut(&mut self, end: usize, subject: &Subject) -> Option<Block> {
        if end == self.pending {
            return None;
        }
        let own = self.pending..end;
        let line = self.pending_line;
        self.pending_line = self.line - count_lines(&self.bytes[end..self.cursor]);
        self.pending = end;
        let (bytes, own) = self.take(own);
        Some(Block {
            bytes,
            own,
            line,
            subject: subject.clone(),
            is_log: true,
            is_one_line: false,
        })
    }

    /// Hands the buffer over and copies the rest, or the reverse, whichever copies less.
    fn take(&mut self, own: Range<usize>) -> (Vec<u8>, Range<usize>) {
        let (start, keep) = (self.context_start(own.start), self.context_start(own.end));
        if start > 0 || self.cursor < self.filled - keep {
            return (
                self.bytes[start..self.cursor].to_vec(),
                own.start - start..own.end - start,
            );
        }
        let mut bytes = std::mem::replace(&mut self.bytes, buffer_pool::take());
        let filled = std::mem::take(&mut self.filled);
        self.append(&bytes[keep..filled]);
        bytes.truncate(self.cursor);
        self.rebase(keep);
        (bytes, own)
    }
}

fn count_lines(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}

/// Whether the container runtime split a record here, in the CRI or the Docker json-file format.
pub(crate) fn is_partial_record(line: &[u8]) -> bool {
    if line.starts_with(b"{\"log\":\"") {
        return memmem::rfind(line, b"\",\"stream\":")
            .is_some_and(|end| !line[..end].ends_with(b"\\n"));
    }
    let mut fields = line.splitn(4, |&byte| byte == b' ').skip(1);
    line.first().is_some_and(u8::is_ascii_digit)
        && matches!(
            [fields.next(), fields.next()],
            [Some(b"stdout" | b"stderr"), Some(b"P")]
        )
}
