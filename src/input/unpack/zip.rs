//! The members of a zip archive.

use std::io::{self, Cursor, Read, Seek};

use super::{Unpacker, member_name};
use crate::evidence::Skipped;
use crate::input::skipped_link;

impl Unpacker<'_> {
    pub(super) fn buffered_zip(
        &self,
        name: &str,
        stream: &mut dyn Read,
        depth: usize,
    ) -> io::Result<()> {
        let (mut bytes, most) = (Vec::new(), self.limits.zip_buffer);
        let outcome = stream
            .take((most as u64).saturating_add(1))
            .read_to_end(&mut bytes);
        if bytes.len() > most {
            self.zip_in_order(name, Cursor::new(bytes), depth).ok();
            let why =
                format!("a piped or nested zip of over {most} bytes; --max-zip-buffer raises that");
            return Err(io::Error::other(why));
        }
        self.zip(name, Cursor::new(bytes), depth)
            .and(outcome.map(drop))
    }

    pub(super) fn zip(
        &self,
        name: &str,
        mut file: impl Read + Seek,
        depth: usize,
    ) -> io::Result<()> {
        let mut archive = match zip::ZipArchive::new(&mut file) {
            Ok(archive) => archive,
            Err(error) => {
                file.rewind()?;
                self.zip_in_order(name, file, depth).ok();
                return Err(io::Error::other(format!("damaged or cut short: {error}")));
            }
        };
        for index in 0..archive.len() {
            let path = archive
                .by_index_raw(index)
                .map(|member| member.name_raw().to_owned())
                .unwrap_or_default();
            match archive.by_index(index) {
                Ok(member) => self.zip_member(name, member, depth)?,
                Err(error) => self.sink.skip(Skipped::unread(
                    &member_name(name, &path),
                    zip_reason(&error),
                )),
            }
        }
        Ok(())
    }

    /// Reads members from the front, for a zip whose index is lost.
    fn zip_in_order(&self, name: &str, mut file: impl Read, depth: usize) -> io::Result<()> {
        while let Some(member) = zip::read::read_zipfile_from_stream(&mut file)? {
            self.zip_member(name, member, depth)?;
        }
        Ok(())
    }

    fn zip_member<R: Read>(
        &self,
        name: &str,
        member: zip::read::ZipFile<R>,
        depth: usize,
    ) -> io::Result<()> {
        let path = member.name_raw().to_owned();
        if member.is_symlink() {
            self.sink.skip(skipped_link(&member_name(name, &path)));
        } else if !member.is_dir() {
            let compressed = member.compressed_size();
            self.member(
                name,
                &path,
                &mut self.guard_expansion(member, || compressed),
                depth,
            )?;
        }
        Ok(())
    }
}

fn zip_reason(error: &zip::result::ZipError) -> String {
    match error.to_string() {
        reason if reason.to_lowercase().contains("password") => {
            "encrypted; unpack it first".to_owned()
        }
        reason => reason,
    }
}
