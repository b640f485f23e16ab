//! The report: its data, its redaction, and one renderer a format.
//!
//! Any string in a [`Report`] may come from the input, so each renderer escapes all that it prints.

mod brief;
mod diff;
mod excerpt;
mod failed_tasks;
mod html;
mod json;
mod listing;
mod markdown;
mod model;
mod overview;
mod page;
mod printable;
mod privacy;
mod sheet;
mod table;
mod text;
mod triage;
mod wording;

use std::io::{self, BufWriter, Write};

pub(crate) use diff::{Diff, FieldChange, ObjectChange, VersionChange};
pub(crate) use json::write as write_json;
pub(crate) use listing::{write_columns, write_messages, write_timeline};
pub use model::*;
pub(crate) use printable::{printable, printable_with_tabs};
pub(crate) use privacy::{Privacy, protect, protect_names, redacted};
pub(crate) use table::table;
pub(crate) use text::render_update;
pub(crate) use triage::Triage;
pub(crate) use wording::count;

/// The forms that a report can take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// For a terminal.
    #[default]
    Text,
    /// For scripts. The only form that leaves nothing out.
    Json,
    /// For an issue or a ticket.
    Markdown,
    /// One page that loads nothing.
    Html,
}

/// Where a report will be shown. Only text heeds the width and the colour.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terminal {
    pub width: usize,
    pub color: bool,
    /// Whether long lists and quotations stay whole.
    pub shows_all: bool,
}

impl Terminal {
    /// For a pipe or a file.
    pub const PLAIN: Self = Self {
        width: 100,
        color: false,
        shows_all: false,
    };

    fn most(self, usual: usize) -> usize {
        if self.shows_all { usize::MAX } else { usual }
    }
}

impl Report {
    /// Writes the report as a document that ends in a newline, a part at a time.
    pub fn write(&self, format: Format, out: impl Write) -> io::Result<()> {
        self.write_for(format, Terminal::PLAIN, out)
    }

    pub(crate) fn write_for(
        &self,
        format: Format,
        terminal: Terminal,
        out: impl Write,
    ) -> io::Result<()> {
        let out = &mut BufWriter::with_capacity(64 << 10, out);
        match format {
            Format::Text => text::write(self, terminal, out),
            Format::Json => json::write(self, out),
            // Its size has a bound, since it is meant for a comment.
            Format::Markdown => out.write_all(markdown::render(self, terminal).as_bytes()),
            Format::Html => html::write(self, terminal, out),
        }?;
        out.flush()
    }
}
