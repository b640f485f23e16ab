//! What `inspect` lists: columns as kubectl prints them, and the timeline.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::page::{BOLD, DIM, PLAIN, Page, RED, YELLOW};
use super::printable::{printable, prose};
use super::{Entry, EntryKind, Terminal, wording};
use crate::evidence::file_name;

const GUTTER: usize = 3;
/// As kubectl's narrowest, with its gutter.
const NARROWEST: usize = 6;
/// The room that a column of sentences needs.
const READABLE: usize = 50;

/// A row is never wrapped or cut, so that `grep` and `awk` work on it.
pub(crate) fn write_columns(rows: &[Vec<String>], out: &mut dyn Write) -> io::Result<()> {
    let widths = widths(rows);
    rows.iter()
        .try_for_each(|row| writeln!(out, "{}", aligned(row, &widths)))
}

/// On a screen that leaves the last column no room, that goes below the rest of its row.
pub(crate) fn write_messages(
    rows: &[Vec<String>],
    screen: Option<Terminal>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut widths = widths(rows);
    let message = widths.pop().unwrap_or(0).min(READABLE);
    let Some(terminal) = screen.filter(|it| widths.iter().sum::<usize>() + message > it.width)
    else {
        return write_columns(rows, out);
    };
    let mut page = Page::new(terminal);
    for (row, position) in rows.iter().zip(0..) {
        page.line(&[(PLAIN, &aligned(row, &widths))]);
        if let Some(message) = row.last().filter(|_| position > 0) {
            page.paragraph("    ", DIM, message);
        }
    }
    out.write_all(page.finish().as_bytes())
}

fn widths(rows: &[Vec<String>]) -> Vec<usize> {
    let mut widths = Vec::new();
    for row in rows {
        widths.resize(widths.len().max(row.len()), NARROWEST);
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = (prose(cell).width() + GUTTER).max(*width);
        }
    }
    widths
}

fn aligned(row: &[String], widths: &[usize]) -> String {
    let mut line = String::new();
    for (cell, width) in row.iter().map(|cell| prose(cell)).zip(widths) {
        line += &cell;
        line.extend(std::iter::repeat_n(' ', width - cell.width()));
    }
    line.trim_end().to_owned()
}

/// A line for each entry or, for a screen, a heading and a wrapped message.
pub(crate) fn write_timeline(
    entries: &[Entry],
    screen: Option<Terminal>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(terminal) = screen else {
        return entries.iter().try_for_each(|entry| {
            let when = entry.time.clone().unwrap_or_else(|| wording::when(entry));
            let (happening, text) = (wording::happening(entry), prose(&entry.evidence.text));
            writeln!(
                out,
                "{}",
                printable(&format!("{when}  {happening}  {}  {text}", about(entry)))
            )
        });
    };
    let (mut page, mut last) = (Page::new(terminal), None);
    for entry in entries {
        let heading = Some((wording::when(entry), about(entry)));
        if let Some((when, about)) = heading.as_ref().filter(|_| heading != last) {
            page.item(["", " "], (DIM, when), (BOLD, about));
        }
        let style = match entry.kind {
            kind if !kind.is_problem() => DIM,
            EntryKind::Warning => YELLOW,
            _ => RED,
        };
        let label = format!("{}:", wording::happening(entry));
        page.item(
            ["    ", "      "],
            (style, &label),
            (PLAIN, &entry.evidence.text),
        );
        page.drain_into(&mut &mut *out)?;
        last = heading;
    }
    out.write_all(page.finish().as_bytes())
}

fn about(entry: &Entry) -> String {
    match entry.subject.is_known() {
        true => entry.subject.to_string(),
        false => file_name(&entry.evidence.source).to_owned(),
    }
}
