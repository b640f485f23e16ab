//! JSON that is also safe to print.

use std::io::{self, Write};

use serde::Serialize;

use super::printable::is_unprintable;

pub(crate) fn write(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    let mut out = io::BufWriter::with_capacity(64 << 10, Escaping(out));
    serde_json::to_writer_pretty(&mut out, value)?;
    out.write_all(b"\n")?;
    out.flush()
}

/// serde_json escapes only what lies below the space, and terminals obey C1 controls too.
/// It writes whole characters at a time, and a buffer parts no write.
struct Escaping<W>(W);

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if bytes.iter().fold(0, |highest, &byte| byte.max(highest)) <= b'~' {
            return self.0.write_all(bytes);
        }
        let (text, mut done) = (String::from_utf8_lossy(bytes), 0);
        for (at, c) in text
            .char_indices()
            .filter(|&(_, c)| c > '~' && is_unprintable(c))
        {
            write!(self.0, "{}\\u{:04x}", &text[done..at], u32::from(c))?;
            done = at + c.len_utf8();
        }
        self.0.write_all(text[done..].as_bytes())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
