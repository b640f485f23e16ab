//! The HTML report: one page that loads nothing. The template escapes every value.

mod graph;
mod timeline;

use std::io::{self, Write};

use askama::Template;

use super::excerpt;
use super::failed_tasks::HostTable;
use super::printable::printable;
use super::wording;
use super::{Finding, Report, Symptom, Terminal};
use crate::signature::Kind;

#[derive(Template)]
#[template(path = "report.html", config = "src/report/templates/askama.toml")]
struct Document<'a> {
    report: &'a Report,
    terminal: Terminal,
    timeline: Vec<timeline::Moment<'a>>,
}

/// A symptom in the drawn chain, which the template nests without recursion.
struct Branch<'a> {
    symptom: &'a Symptom,
    /// How many branches end with this one.
    closes: usize,
}

pub(super) fn write(report: &Report, terminal: Terminal, out: &mut impl Write) -> io::Result<()> {
    let timeline = timeline::of(report);
    write_page(
        &Document {
            report,
            terminal,
            timeline,
        },
        out,
    )
}

pub(super) fn write_page(page: &impl Template, out: &mut impl Write) -> io::Result<()> {
    let line = Vec::new();
    let mut lines = PrintableLines { line, out };
    Template::write_into(page, &mut lines)?;
    lines.flush()
}

/// Drops blank lines, and spells out the control characters and bidi overrides that escaping for
/// HTML leaves as they are.
struct PrintableLines<W> {
    line: Vec<u8>,
    out: W,
}

impl<W: Write> Write for PrintableLines<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                self.flush()?;
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let text = String::from_utf8_lossy(&self.line);
        if let Some(line) = text.lines().next().filter(|line| !line.trim().is_empty()) {
            writeln!(self.out, "{}", printable(line))?;
        }
        self.line.clear();
        Ok(())
    }
}

fn branches(symptoms: &[Symptom]) -> Vec<Branch<'_>> {
    let depths = wording::depths(symptoms);
    let branch = |(index, symptom)| Branch {
        symptom,
        closes: depths[index] + 1 - depths.get(index + 1).unwrap_or(&1),
    };
    symptoms.iter().enumerate().map(branch).collect()
}

/// The colour of a diagnosis. A bare symptom has its own, so that it does not pass for an answer.
fn tone(finding: &Finding) -> String {
    match finding.kind {
        Kind::Symptom => "unknown".to_owned(),
        _ => finding.severity.to_string(),
    }
}
