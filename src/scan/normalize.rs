//! Mends a block in which colour codes or a container runtime have cut messages apart.
//! Every line keeps its number.

use std::sync::LazyLock;

use memchr::memmem::{self, Finder};

use crate::segment::{Block, is_partial_record};

/// Text that shows the CRI to have split a record.
pub(super) const SPLIT_MARKERS: [&str; 2] = ["stdout P ", "stderr P "];
/// The escape byte, as JSON writes it.
pub(super) const ESCAPED_ESCAPE: &str = "u001b[";
pub(super) const ESCAPE: u8 = 0x1b;
/// Docker splits a record at this size, so a shorter one is whole.
const DOCKER_PIECE: usize = 16 << 10;

/// The search for markers reads only a block's own lines.
pub(super) fn has_colour_in_context(Block { bytes, own, .. }: &Block) -> bool {
    let context = [&bytes[..own.start], &bytes[own.end..]];
    context
        .iter()
        .any(|text| after_escapes(text).next().is_some())
}

/// The places that follow an escape byte, as it is or as JSON writes it, in no order.
fn after_escapes(text: &[u8]) -> impl Iterator<Item = usize> {
    static ESCAPED: LazyLock<Finder> = LazyLock::new(|| Finder::new(ESCAPED_ESCAPE));
    let escaped = ESCAPED
        .find_iter(text)
        .map(|at| at + ESCAPED_ESCAPE.len() - 1);
    memchr::memchr_iter(ESCAPE, text)
        .map(|at| at + 1)
        .chain(escaped)
}

pub(super) fn has_split_docker_record(block: &Block) -> bool {
    let is_split = |line: &[u8]| line.len() > DOCKER_PIECE && is_partial_record(line);
    block.bytes[block.own.start..].starts_with(b"{\"log\":\"")
        && block.bytes.split(|&byte| byte == b'\n').any(is_split)
}

/// Rewrites the block's own lines and its context apart, so that it still knows which is which.
pub(super) fn mend(block: &mut Block, rewrite: fn(&[u8], &mut Vec<u8>)) {
    let mut mended = Vec::with_capacity(block.bytes.len());
    let parts = [
        0..block.own.start,
        block.own.clone(),
        block.own.end..block.bytes.len(),
    ];
    let [start, end, _] = parts.map(|part| {
        rewrite(&block.bytes[part], &mut mended);
        mended.len()
    });
    (block.bytes, block.own) = (mended, start..end);
}

/// A terminal parser would not do: it misses the escaped form, and drops invalid UTF-8.
pub(super) fn strip_colour(text: &[u8], out: &mut Vec<u8>) {
    let is_bracket = |&at: &usize| text.get(at) == Some(&b'[');
    let (mut brackets, mut copied) = (Vec::from_iter(after_escapes(text).filter(is_bracket)), 0);
    brackets.sort();
    for bracket in brackets {
        let before = &text[copied..bracket];
        let escaped = || {
            let rest = before.strip_suffix(b"\\u001b")?;
            Some(
                &rest[..rest
                    .iter()
                    .rposition(|&byte| byte != b'\\')
                    .map_or(0, |last| last + 1)],
            )
        };
        let Some(kept) = before.strip_suffix(&[ESCAPE]).or_else(escaped) else {
            continue;
        };
        let end = bracket
            + 1
            + text[bracket + 1..]
                .iter()
                .take_while(|byte| matches!(byte, b'0'..=b'9' | b';' | b'?'))
                .count();
        if text.get(end).is_some_and(u8::is_ascii_alphabetic) {
            out.extend_from_slice(kept);
            copied = end + 1;
        }
    }
    out.extend_from_slice(&text[copied..]);
}

/// Moves the pieces of each record onto its first line and leaves their own lines empty.
pub(super) fn join_records(text: &[u8], out: &mut Vec<u8>) {
    let mut lines: Vec<Vec<u8>> = Vec::new();
    // The unfinished record of standard output and of standard error, which can interleave.
    let mut open = [None::<usize>; 2];
    for line in text.split(|&byte| byte == b'\n') {
        let Some((stream, payload)) = piece(line) else {
            lines.push(line.to_vec());
            continue;
        };
        let first = open[stream].unwrap_or(lines.len());
        match lines.get_mut(first) {
            Some(record) => {
                let end = piece(record).map_or(record.len(), |(_, payload)| payload.end);
                record.splice(end..end, line[payload].iter().copied());
                lines.push(Vec::new());
            }
            None => lines.push(line.to_vec()),
        }
        open[stream] = is_partial_record(line).then_some(first);
    }
    out.extend(lines.join(&b'\n'));
}

/// The stream of a CRI or Docker record, and where its text is.
fn piece(line: &[u8]) -> Option<(usize, std::ops::Range<usize>)> {
    const DOCKER_START: &[u8] = b"{\"log\":\"";
    if line.starts_with(DOCKER_START) {
        let end =
            memmem::rfind(line, b"\",\"stream\":\"std").filter(|&end| end >= DOCKER_START.len())?;
        return Some((
            usize::from(line[end..].starts_with(b"\",\"stream\":\"stderr")),
            DOCKER_START.len()..end,
        ));
    }
    let tag = memchr::memchr(b' ', line)?;
    let stream = [b" stdout ", b" stderr "]
        .iter()
        .position(|name| line[tag..].starts_with(*name))?;
    let end = line.strip_suffix(b"\r").unwrap_or(line).len();
    Some((stream, (tag + " stdout F ".len()).min(end)..end))
}
