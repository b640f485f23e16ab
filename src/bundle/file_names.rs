//! What the name of a log file says: whose it is, and how old.

use crate::evidence::file_name;

const COMPRESSED: [&str; 4] = [".gz", ".xz", ".zst", ".bz2"];
const EXTENSIONS: [&str; 4] = [".log", ".logs", ".txt", ".out"];
const PREVIOUS: [&str; 5] = [".previous", "-previous", "_previous", ".prev", "-prev"];

pub(super) struct FileName<'t> {
    /// The path without what differs between the files of one log.
    pub log: &'t str,
    pub is_previous: bool,
    /// What rotation appended: a number, which grows with age, or a date.
    rotation: &'t str,
}

impl<'t> FileName<'t> {
    pub fn of(source: &'t str) -> Self {
        let without =
            |name: &'t str, ends: &[&str]| ends.iter().find_map(|end| name.strip_suffix(end));
        let name = without(source, &COMPRESSED).unwrap_or(source);
        let unnumbered = name.trim_end_matches(|c: char| c.is_ascii_digit() || "._-".contains(c));
        let (name, rotation) = match without(unnumbered, &EXTENSIONS) {
            Some(stem) => (stem, &name[unnumbered.len()..]),
            None => (name, ""),
        };
        let current = without(name, &PREVIOUS);
        let log = current.unwrap_or(name);
        Self {
            log: without(log, &EXTENSIONS).unwrap_or(log),
            is_previous: current.is_some(),
            rotation: rotation.trim_start_matches(['.', '_', '-']),
        }
    }

    /// The name without its folder.
    pub fn stem(&self) -> &'t str {
        file_name(self.log)
    }

    /// Oldest first.
    pub fn age_order(&self) -> impl Ord + use<> {
        let number = self.rotation.parse::<u16>().ok();
        (
            self.rotation.is_empty(),
            std::cmp::Reverse(number),
            self.rotation.to_owned(),
        )
    }
}
