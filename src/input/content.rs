//! Tells what a stream is by its first bytes.

use std::io::{self, Read};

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

/// Zeros prove nothing: a log that was truncated while open has them.
pub(super) fn is_binary(head: &[u8]) -> bool {
    /// An eighth of compressed data is such bytes.
    const TOO_MANY: usize = 8;
    let is_unused_in_text = |byte: &&u8| matches!(byte, 0x01..=0x06 | 0x0e..=0x1a | 0x1c..=0x1f);
    match head {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => false,
        _ => {
            head.starts_with(b"%PDF-") || head.iter().filter(is_unused_in_text).count() >= TOO_MANY
        }
    }
}

pub(super) fn read_head(stream: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(HEAD as usize);
    match stream.take(HEAD).read_to_end(&mut head) {
        // What was read is still evidence, and the next read repeats the error.
        Err(error) if head.is_empty() => Err(error),
        _ => Ok(head),
    }
}
