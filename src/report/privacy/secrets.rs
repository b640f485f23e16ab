//! Remembers the secrets of a report, so that each goes wherever it was copied to.

use std::collections::BTreeSet;
use std::ops::Range;

use super::fields::Role;
use super::{Edit, occurrences};
use crate::evidence::span::merged;
use crate::secret::{self, Setting};

const PLACEHOLDER: &str = "<redacted>";

/// Shorter values turn up by chance in other words.
const MIN_LEARNED: usize = 6;

#[derive(Default)]
pub(super) struct Secrets {
    learned: BTreeSet<String>,
    has_found_any: bool,
}

impl Secrets {
    pub(super) fn learn(&mut self, text: &str, role: Role) {
        // A password such as "postgres" or "awx-admin" is also a word that the report needs.
        let is_word = |value: &str| value.chars().all(|c| c.is_ascii_lowercase() || c == '-');
        for value in find(text, role).into_iter().map(|range| &text[range]) {
            self.has_found_any = true;
            if value.len() >= MIN_LEARNED
                && !is_word(value)
                && !value.eq_ignore_ascii_case("password")
            {
                self.learned.insert(value.to_owned());
            }
        }
    }

    pub(super) fn has_found_any(&self) -> bool {
        self.has_found_any
    }

    pub(super) fn edits(&self, text: &str, role: Role) -> Vec<Edit> {
        let mut found = find(text, role);
        for value in &self.learned {
            found.extend(occurrences(text, value, char::is_alphanumeric));
        }
        let edit = |range| (range, PLACEHOLDER.to_owned());
        merged(found).into_iter().map(edit).collect()
    }
}

fn find(text: &str, role: Role) -> Vec<Range<usize>> {
    secret::find(
        text,
        if role == Role::Text {
            Setting::Quotation
        } else {
            Setting::Advice
        },
    )
}
