//! The terminal report: the answer first, and little else.

use std::io::{self, Write};

use anstyle::Style;

use super::excerpt::{self, short_path};
use super::failed_tasks::HostTable;
use super::page::{BOLD, DIM, GREEN, LINK, PLAIN, Page, RED, YELLOW};
use super::wording::{self, capped};
use super::{Finding, Remediation, Report, Symptom, Terminal, Unexplained, overview, table};
use crate::evidence::Evidence;
use crate::signature::{Kind, Risk, Severity};

/// Later diagnoses get only their first evidence and their first step.
const FULL_DIAGNOSES: usize = 5;
/// Later ones are only counted.
const DIAGNOSES: usize = 50;
const QUOTATIONS: usize = 3;
const QUOTATION_LINES: usize = 4;
const BLOCK_LINES: usize = 8;
/// How many rows one long line of evidence may fill.
const MATCH_ROWS: usize = 4;
const SYMPTOMS: usize = 6;
const LIST_ITEMS: usize = 3;

const INDENT: &str = "  ";
const STEP_INDENT: &str = "     ";
const COMMAND_INDENT: &str = "       ";

pub(super) fn write(report: &Report, terminal: Terminal, out: &mut impl Write) -> io::Result<()> {
    let mut page = Page::new(terminal);
    let diagnoses = &report.diagnoses;
    page.phrases(DIM, &wording::facts(report));
    if let Some(hosts) = HostTable::of(report, &terminal) {
        page.heading(BOLD, &hosts.heading);
        page.table(&table(&hosts.header, hosts.rows, terminal));
        page.more(hosts.note);
    }
    match diagnoses.as_slice() {
        [] => no_diagnosis(&mut page, report),
        [only] => {
            page.gap();
            headline(&mut page, only, "");
            details(&mut page, only);
        }
        _ => several(&mut page, diagnoses, terminal, out)?,
    }
    let has_more = !(report.unexplained.is_empty()
        && wording::asides(report).is_empty()
        && report.input.skipped.is_empty());
    if diagnoses.len() > 1 && has_more {
        page.rule();
    }
    unexplained(&mut page, &report.unexplained);
    asides(&mut page, report);
    omissions(&mut page, report);
    if diagnoses.is_empty() {
        overview::short(&mut page, &report.overview);
    }
    if let Some(note) = wording::omitted(report) {
        page.heading(DIM, &note);
    }
    if !report.brief {
        ending(&mut page, report);
    }
    out.write_all(page.finish().as_bytes())
}

/// The top scrolls away on a small screen, so the last line repeats it.
fn ending(page: &mut Page, report: &Report) {
    page.gap();
    let style = match report.diagnoses.first() {
        Some(first) => {
            page.paragraph("", DIM, &wording::coverage(&report.input));
            alarm(first)
        }
        None => calm(report),
    };
    let (label, verdict) = wording::verdict(report);
    page.labelled((style, &label), &verdict);
}

fn calm(report: &Report) -> Style {
    wording::no_diagnosis(report)
        .caveat
        .map_or(GREEN, |_| YELLOW)
}

/// One diagnosis as it appears in a live stream, with the titles of those that it supersedes.
pub(crate) fn render_update(finding: &Finding, replaces: &[String], terminal: Terminal) -> String {
    let mut page = Page::new(terminal);
    page.rule();
    headline(&mut page, finding, "");
    for title in replaces {
        page.item(["", ""], (YELLOW, "Replaces:"), (PLAIN, title));
    }
    details(&mut page, finding);
    page.gap();
    page.finish()
}

fn no_diagnosis(page: &mut Page, report: &Report) {
    let verdict = wording::no_diagnosis(report);
    page.heading(calm(report), verdict.headline);
    page.paragraph("", PLAIN, &wording::coverage(&report.input));
    page.paragraph("", PLAIN, verdict.caveat.unwrap_or_default());
}

fn several(
    page: &mut Page,
    diagnoses: &[Finding],
    terminal: Terminal,
    out: &mut impl Write,
) -> io::Result<()> {
    let total = diagnoses.len();
    page.heading(BOLD, &format!("{total} problems, best answer first"));
    let (shown, rest) = capped(diagnoses, page.most(DIAGNOSES));
    page.table(&table(
        &wording::SUMMARY_HEADER,
        wording::summary_rows(shown),
        terminal,
    ));
    page.more(rest);
    for (finding, number) in shown.iter().zip(1..) {
        page.rule();
        headline(page, finding, &format!("{number}/{total}"));
        if let Some(precedence) = wording::precedence(finding, diagnoses) {
            page.paragraph("", YELLOW, &precedence);
        }
        if number <= page.most(FULL_DIAGNOSES) {
            details(page, finding);
        } else {
            outline(page, finding);
        }
        page.drain_into(out)?;
    }
    if total > page.most(FULL_DIAGNOSES) {
        let note = format!("Problems after {FULL_DIAGNOSES} are shortened; --all has them whole.");
        page.heading(DIM, &note);
    }
    Ok(())
}

fn headline(page: &mut Page, finding: &Finding, position: &str) {
    let claim = format!("{position} {}", wording::claim(finding).to_uppercase());
    let grades = format!("({})", wording::grades(finding));
    page.item(["", ""], (alarm(finding), &claim), (PLAIN, &grades));
    page.paragraph("", BOLD, &finding.title);
    page.phrases(DIM, &wording::circumstances(finding));
}

fn alarm(finding: &Finding) -> Style {
    if finding.kind == Kind::Symptom || finding.severity == Severity::Warning {
        YELLOW
    } else {
        RED
    }
}

fn details(page: &mut Page, finding: &Finding) {
    page.gap();
    page.paragraph(INDENT, PLAIN, &finding.cause);
    if !finding.evidence.is_empty() {
        page.heading(BOLD, "Evidence");
        let (shown, rest) = capped(&finding.evidence, page.most(QUOTATIONS));
        shown.iter().for_each(|evidence| quote(page, evidence));
        page.more(rest);
    }
    if !finding.symptoms.is_empty() {
        page.heading(BOLD, "Explains");
        tree(page, &finding.symptoms);
    }
    if !finding.next_checks.is_empty() {
        page.heading(BOLD, wording::checks_heading(finding));
        for check in &finding.next_checks {
            page.item(["  •  ", STEP_INDENT], (PLAIN, &check.summary), (PLAIN, ""));
            page.command(COMMAND_INDENT, &check.command);
        }
    }
    fix(page, finding, usize::MAX);
    if let Some(verify) = &finding.verify {
        page.heading(BOLD, wording::VERIFY);
        page.paragraph(INDENT, PLAIN, &verify.summary);
        if let Some(command) = &verify.command {
            page.command(COMMAND_INDENT, command);
        }
        let otherwise = (PLAIN, verify.otherwise.as_str());
        page.item([INDENT, INDENT], (DIM, wording::OTHERWISE), otherwise);
    }
}

fn outline(page: &mut Page, finding: &Finding) {
    if let Some(evidence) = finding.evidence.first() {
        quote(page, evidence);
    }
    fix(page, finding, 1);
}

fn quote(page: &mut Page, evidence: &Evidence) {
    let location = excerpt::location(evidence, page.room(INDENT));
    page.line(&[(PLAIN, INDENT), (DIM, &location)]);
    if evidence.derived {
        return page.item(["  = ", "    "], (PLAIN, &evidence.text), (PLAIN, ""));
    }
    let limit = if evidence.block {
        BLOCK_LINES
    } else {
        QUOTATION_LINES
    };
    for line in excerpt::around_match(excerpt::lines(evidence, false), page.most(limit)) {
        page.quote(&line, if line.quoted { MATCH_ROWS } else { 1 });
    }
}

fn tree(page: &mut Page, symptoms: &[Symptom]) {
    let (shown, rest) = capped(symptoms, page.most(SYMPTOMS));
    let depths = wording::depths(shown);
    let mut rails = Vec::new();
    for (index, (symptom, &depth)) in shown.iter().zip(&depths).enumerate() {
        let next_sibling = depths[index + 1..].iter().find(|&&later| later <= depth);
        let (branch, rail) = match next_sibling {
            Some(&later) if later == depth => ("├─ ", "│  "),
            _ => ("└─ ", "   "),
        };
        rails.truncate(depth - 1);
        let stem = format!("{INDENT}{}", rails.concat());
        let indents = [format!("{stem}{branch}"), format!("{stem}{rail}")];
        page.item(
            [&indents[0], &indents[1]],
            (PLAIN, &symptom.title),
            (PLAIN, ""),
        );
        rails.push(rail);
    }
    page.more(rest);
}

fn fix(page: &mut Page, finding: &Finding, limit: usize) {
    let steps = wording::steps(finding);
    if !steps.is_empty() {
        page.heading(GREEN, wording::fix_heading(finding));
    }
    for (remediation, number) in steps.iter().take(limit).zip(1..) {
        step(page, number, remediation);
    }
}

fn step(page: &mut Page, number: usize, step: &Remediation) {
    if number > 1 {
        page.gap();
    }
    let risk = wording::risk(step.risk).map_or_else(String::new, |risk| format!("[{risk}]"));
    let style = if step.risk >= Risk::WeakensSecurity {
        RED
    } else {
        YELLOW
    };
    let bullet = format!("{number:>3}. ");
    page.item(
        [&bullet, STEP_INDENT],
        (style, &risk),
        (PLAIN, &step.summary),
    );
    if let Some(command) = &step.command {
        page.command(COMMAND_INDENT, command);
    }
    if let Some(undo) = &step.undo {
        page.paragraph(STEP_INDENT, PLAIN, wording::UNDO);
        page.command(COMMAND_INDENT, undo);
    }
    if let Some(url) = &step.url {
        page.line(&[(PLAIN, STEP_INDENT), (LINK, url)]);
    }
}

fn unexplained(page: &mut Page, errors: &[Unexplained]) {
    if !errors.is_empty() {
        page.heading(BOLD, "Unexplained errors");
    }
    let (shown, rest) = capped(errors, page.most(LIST_ITEMS));
    for error in shown {
        let times = format!("{INDENT}{}× ", wording::number(error.count));
        // A real line says more than its template, and can be searched for.
        let Some(example) = error.evidence.first() else {
            page.clipped(&times, PLAIN, &error.template);
            continue;
        };
        let location = excerpt::location(example, page.room(&times));
        page.line(&[(PLAIN, &times), (DIM, &location)]);
        for line in excerpt::lines(example, false)
            .iter()
            .filter(|line| line.quoted)
            .take(2)
        {
            page.quote(line, 2);
        }
    }
    page.more(rest);
}

fn asides(page: &mut Page, report: &Report) {
    for (heading, findings) in wording::asides(report) {
        page.heading(BOLD, heading);
        let (shown, rest) = capped(findings, page.most(LIST_ITEMS));
        for finding in shown {
            page.clipped("  • ", PLAIN, &finding.title);
        }
        page.more(rest);
    }
}

pub(super) fn omissions(page: &mut Page, report: &Report) {
    for (heading, skipped) in wording::omissions(&report.input) {
        page.heading(if skipped[0].unread { YELLOW } else { BOLD }, heading);
        let (shown, rest) = capped(&skipped, page.most(LIST_ITEMS));
        for skipped in shown {
            let source = short_path(&skipped.source, page.room("  • :")) + ":";
            page.item(["  • ", "    "], (DIM, &source), (PLAIN, &skipped.reason));
        }
        page.more(rest);
    }
}
