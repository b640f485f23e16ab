//! Opens containers, recognised by content and nested in any order.

mod tar;
mod zip;

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read};

use super::content::{Container, decode_text, is_binary, read_head};
use super::meter::{Counted, Guarded};
use super::{Limits, Sink, zstd};
use crate::evidence::Skipped;

const BUFFER: usize = 64 << 10;
/// Logs compress 10 to 30 times.
const HONEST_RATIO: u64 = 100;
/// How many streams of one input may use up their allowance for expansion.
const ALLOWANCES_AN_INPUT: u64 = 3;
/// `xz -9` needs 65 MiB.
const XZ_MEMORY_KIB: u32 = 128 << 10;

/// Unpacks one input, within one set of limits.
pub(crate) struct Unpacker<'a> {
    limits: &'a Limits,
    sink: &'a dyn Sink,
    raw_bytes: Cell<u64>,
    expanded_bytes: Cell<u64>,
    members: Cell<usize>,
}

impl<'a> Unpacker<'a> {
    pub fn new(limits: &'a Limits, sink: &'a dyn Sink) -> Self {
        Self {
            limits,
            sink,
            raw_bytes: Cell::new(0),
            expanded_bytes: Cell::new(0),
            members: Cell::new(0),
        }
    }

    pub fn pipe(&self, name: &str, pipe: &mut dyn Read) {
        let mut counted = Counted {
            inner: pipe,
            count: &self.raw_bytes,
        };
        self.report(name, self.unpack(name, &mut counted, 0));
    }

    /// As `pipe`, except that a zip, whose index is at its end, is read in place.
    pub(super) fn file(&self, name: &str, file: File) {
        let seekable = file.metadata().is_ok_and(|metadata| metadata.is_file());
        let mut file = Counted {
            inner: file,
            count: &self.raw_bytes,
        };
        let outcome = read_head(&mut file).and_then(|head| {
            if seekable && Container::of(&head) == Some(Container::Zip) {
                self.zip(name, BufReader::new(file), 1)
            } else {
                self.unpack(name, &mut head.chain(file), 0)
            }
        });
        self.report(name, outcome);
    }

    fn report(&self, name: &str, outcome: io::Result<()>) {
        if let Err(error) = outcome {
            self.sink.skip(match error.kind() {
                io::ErrorKind::UnexpectedEof => Skipped::unread(name, "cut short"),
                _ => Skipped::unread(name, error),
            });
        }
    }

    fn unpack(&self, name: &str, stream: &mut dyn Read, depth: usize) -> io::Result<()> {
        let head = read_head(stream)?;
        let mut stream = head.chain(stream);
        let Some(container) = Container::of(&head) else {
            return self
                .sink
                .stream(name, &mut decode_text(stream), is_binary(&head));
        };
        if depth == self.limits.depth {
            return Err(io::Error::other(format!(
                "nested over {depth} deep; --max-depth raises that"
            )));
        }
        let compressed = Cell::new(0);
        let packed = |stream| {
            BufReader::with_capacity(
                BUFFER,
                Counted {
                    inner: stream,
                    count: &compressed,
                },
            )
        };
        let decoder: Box<dyn Read> = match container {
            Container::Tar => return self.tar(name, &mut stream, depth + 1),
            Container::Zip => return self.buffered_zip(name, &mut stream, depth + 1),
            Container::Unsupported(format) => {
                return Err(io::Error::other(format!(
                    "{format} is not supported; convert it first"
                )));
            }
            Container::Gzip => Box::new(flate2::bufread::MultiGzDecoder::new(packed(stream))),
            Container::Bzip2 => Box::new(bzip2::bufread::MultiBzDecoder::new(packed(stream))),
            Container::Xz => Box::new(lzma_rust2::XzReader::new_mem_limit(
                packed(stream),
                true,
                XZ_MEMORY_KIB,
            )),
            Container::Zstd => Box::new(zstd::Frames::new(packed(stream))),
        };
        let expanded = self.guard_expansion(decoder, || compressed.get());
        self.unpack(
            name,
            &mut BufReader::with_capacity(BUFFER, expanded),
            depth + 1,
        )
    }

    /// Stops a compression bomb, and leaves enough of the input's allowance for the files after it.
    fn guard_expansion(&self, inner: impl Read, compressed: impl Fn() -> u64) -> impl Read {
        let allowance = self.limits.expansion as u64;
        let mut own = 0_u64;
        let check = move |read| {
            own += read;
            self.expanded_bytes.set(self.expanded_bytes.get() + read);
            let excess = own.saturating_sub(compressed().saturating_mul(HONEST_RATIO));
            let total_excess = self
                .expanded_bytes
                .get()
                .saturating_sub(self.raw_bytes.get() * HONEST_RATIO);
            if excess > allowance || total_excess / ALLOWANCES_AN_INPUT > allowance {
                return Err("expands like a compression bomb; --max-expansion raises the limit");
            }
            Ok(())
        };
        Guarded { inner, check }
    }

    fn member(
        &self,
        archive: &str,
        path: &[u8],
        stream: &mut dyn Read,
        depth: usize,
    ) -> io::Result<()> {
        self.members.set(self.members.get() + 1);
        if self.members.get() > self.limits.members {
            let most = self.limits.members;
            return Err(io::Error::other(format!(
                "has over {most} members; --max-members raises that"
            )));
        }
        let name = member_name(archive, path);
        self.report(&name, self.unpack(&name, stream, depth));
        Ok(())
    }
}

fn member_name(archive: &str, path: &[u8]) -> String {
    // PowerShell's Compress-Archive writes backslashes.
    let path = String::from_utf8_lossy(path).replace('\\', "/");
    format!("{archive}!/{}", path.trim_start_matches("./"))
}
