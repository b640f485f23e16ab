//! Tells what a stream is by its first bytes.

use std::io::{self, Read};
use std::ops::RangeInclusive;

use super::zstd;

/// A tar header, the longest prefix that tells a container.
const HEAD: u64 = 512;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Container {
    Tar,
    Zip,
    Gzip,
    Zstd,
    Xz,
    Bzip2,
    /// One that we recognise, by this name, but cannot open.
    Unsupported(&'static str),
}

impl Container {
    pub fn of(head: &[u8]) -> Option<Self> {
        Some(match head {
            [0x1f, 0x8b, ..] => Self::Gzip,
            [0x28, 0xb5, 0x2f, 0xfd, ..] => Self::Zstd,
            _ if zstd::is_skippable_frame(head) => Self::Zstd,
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Self::Xz,
            [b'B', b'Z', b'h', b'1'..=b'9', 0x31 | 0x17, ..] => Self::Bzip2,
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Zip,
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::Unsupported("7z"),
            [b'R', b'a', b'r', b'!', 0x1a, ..] => Self::Unsupported("RAR"),
            [0x04, 0x22, 0x4d, 0x18, ..] => Self::Unsupported("LZ4"),
            _ if is_bare_utf_16(head) => Self::Unsupported("UTF-16 without a byte order mark"),
            _ if matches!(head.get(257..263), Some(b"ustar\0" | b"ustar ")) => Self::Tar,
            _ => return None,
        })
    }
}

/// It would be scanned without a single match, and so look healthy.
fn is_bare_utf_16(head: &[u8]) -> bool {
    head.len() >= 16
        && head
            .chunks_exact(2)
            .all(|pair| matches!(pair, [b'\t'..=b'~', 0]))
}

/// Whether a stream that starts like this is anything but plain text.
pub(crate) fn is_container(head: &[u8]) -> bool {
    Container::of(head).is_some()
}

/// Drops a BOM and turns UTF-16 into UTF-8. Other bytes pass as they are.
pub(crate) fn decode_text(stream: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(stream)
}

/// An image, a document, or data that looks random. Control bytes alone prove nothing: logs have
/// zeros after a truncation, and a terminal's or Docker's own codes.
pub(super) fn is_binary(head: &[u8]) -> bool {
    const FORMATS: [&[u8]; 4] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"%PDF-"];
    let share = |range: RangeInclusive<u8>| {
        head.iter().filter(|byte| range.contains(byte)).count() * 100 / HEAD as usize
    };
    let is_utf_16 = matches!(head, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    // Of random bytes, 4% are the first kind and 50% the second.
    FORMATS.iter().any(|format| head.starts_with(format))
        || !is_utf_16 && share(0x10..=0x1a) >= 1 && share(0x80..=0xff) >= 25
}

pub(super) fn read_head(stream: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(HEAD as usize);
    match stream.take(HEAD).read_to_end(&mut head) {
        // What was read is still evidence, and the next read repeats the error.
        Err(error) if head.is_empty() => Err(error),
        _ => Ok(head),
    }
}
