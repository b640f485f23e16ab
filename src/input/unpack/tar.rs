//! The members of a tar archive.

use std::cell::Cell;
use std::io::{self, Read};

use super::{Unpacker, member_name};
use crate::input::content::read_head;
use crate::input::meter::Guarded;
use crate::input::skipped_link;

/// The tar library holds a member's long name and attributes in memory.
const LONGEST_TAR_HEADER: u64 = 1 << 20;

impl Unpacker<'_> {
    pub(super) fn tar(&self, name: &str, stream: &mut dyn Read, depth: usize) -> io::Result<()> {
        let (position, allowed) = (Cell::new(0), Cell::new(LONGEST_TAR_HEADER));
        let check = |read| {
            position.set(position.get() + read);
            if position.get() > allowed.get() {
                Err("has an oversized tar header")
            } else {
                Ok(())
            }
        };
        let mut archive = tar::Archive::new(Guarded {
            inner: stream,
            check,
        });
        // Archives joined with `cat` have an end marker in the middle.
        archive.set_ignore_zeros(true);
        let mut damage = None;
        for entry in archive.entries()? {
            let mut entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    damage = Some(error);
                    break;
                }
            };
            let (size, kind, path) = (
                entry.size(),
                entry.header().entry_type(),
                entry.path_bytes().into_owned(),
            );
            allowed.set(
                position
                    .get()
                    .saturating_add(size)
                    .saturating_add(LONGEST_TAR_HEADER),
            );
            if kind.is_gnu_sparse() {
                self.member(
                    name,
                    &path,
                    &mut self.guard_expansion(&mut entry, || 0),
                    depth,
                )?;
            } else if kind.is_file() || kind.is_contiguous() {
                self.member(name, &path, &mut entry, depth)?;
            } else if kind.is_symlink() || kind.is_hard_link() {
                self.sink.skip(skipped_link(&member_name(name, &path)));
            }
        }
        let Some(damage) = damage else { return Ok(()) };
        // Members after a broken header have lost their names, but their text is still evidence.
        let mut rest = archive.into_inner().inner;
        if let Ok(head) = read_head(&mut rest)
            && !head.is_empty()
        {
            let name = member_name(name, b"(after the damage)");
            self.report(&name, self.sink.stream(&name, &mut head.chain(rest), false));
        }
        Err(io::Error::other(format!("damaged or cut short: {damage}")))
    }
}
