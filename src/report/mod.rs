//! The report: its data, its redaction, and one renderer a format.
//!
//! Any string in a [`Report`] may come from the input, so each renderer escapes all that it prints.

mod excerpt;
mod html;
mod json;
mod markdown;
mod model;
mod page;
mod printable;
mod privacy;
mod table;
mod text;
mod triage;
mod wording;

pub use model::*;
pub(crate) use printable::printable;
pub(crate) use privacy::{Privacy, protect, protect_names};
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

/// Where a text report will be shown. The other formats ignore it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terminal {
    pub width: usize,
    pub color: bool,
}

/// The report as a document that ends in a newline. Call [`protect`] first.
pub(crate) fn render(report: &Report, format: Format, terminal: Terminal) -> String {
    match format {
        Format::Text => text::render(report, terminal),
        Format::Json => json::render(report),
        Format::Markdown => markdown::render(report),
        Format::Html => html::render(report),
    }
}
