//! Lines of a block, and the neighbours that each may see.

use std::ops::Range;

use memchr::{memchr, memrchr};

use crate::evidence::time::Stamp;
use crate::segment::{Block, CONTEXT};

/// A block, or the playbook output inside one line of a block.
pub(super) struct Text {
    pub block: Block,
    /// For playbook output: the time of the record that holds it. All its lines share one number.
    pub embedded: Option<Option<Stamp>>,
}

/// A line of a text, and its number in the source.
#[derive(Clone)]
pub(super) struct Numbered {
    pub span: Range<usize>,
    pub number: u64,
}

impl Text {
    /// The last of the block's own lines, without its newline.
    pub fn last_line(&self) -> Range<usize> {
        let own = &self.block.own;
        let bytes = &self.block.bytes[own.clone()];
        let line = bytes.strip_suffix(b"\n").unwrap_or(bytes);
        own.start + memrchr(b'\n', line).map_or(0, |newline| newline + 1)..own.start + line.len()
    }

    pub fn bytes(&self, line: &Range<usize>) -> &[u8] {
        &self.block.bytes[line.clone()]
    }

    /// The bytes before a line that it may see. They start anywhere within a line.
    pub fn bytes_before(&self, line: &Range<usize>) -> &[u8] {
        &self.block.bytes[line.start.saturating_sub(CONTEXT)..line.start]
    }

    /// The lines above, nearest first. One that reaches past the context is cut there.
    pub fn above(&self, line: &Range<usize>) -> impl Iterator<Item = Range<usize>> + use<'_> {
        let (floor, mut next) = (line.start.saturating_sub(CONTEXT), line.start);
        std::iter::from_fn(move || {
            let end = next.checked_sub(1).filter(|&end| end >= floor)?;
            next = memrchr(b'\n', &self.block.bytes[floor..end])
                .map_or(floor, |newline| floor + newline + 1);
            Some(next..end)
        })
    }

    pub fn below(&self, line: &Range<usize>) -> impl Iterator<Item = Range<usize>> + use<'_> {
        let (ceiling, mut end) = (self.block.bytes.len().min(line.end + CONTEXT), line.end);
        std::iter::from_fn(move || {
            let start = Some(end + 1).filter(|&start| start < ceiling)?;
            end = memchr(b'\n', &self.block.bytes[start..ceiling])
                .map_or(ceiling, |newline| start + newline);
            Some(start..end)
        })
    }
}
