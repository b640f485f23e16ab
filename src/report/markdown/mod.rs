//! The Markdown report: short enough to paste into an issue, with the rest folded.

pub(super) mod escape;

use self::escape::{fenced, table, text};
use super::failed_tasks::HostTable;
use super::wording::{self, SEPARATOR, capped};
use super::{Finding, Remediation, Report, Section, Symptom, Terminal, Unexplained};
use super::{excerpt, overview};
use crate::evidence::Evidence;

// GitHub refuses a comment of more than 65,536 characters.
const OPEN_DIAGNOSES: usize = 2;
const DIAGNOSES: usize = 8;
const SUMMARY_ROWS: usize = 50;
const QUOTATIONS: usize = 4;
const QUOTATION_LINES: usize = 16;
const LINE_WIDTH: usize = 400;
const LOCATION_WIDTH: usize = 120;
const LIST_ITEMS: usize = 8;
/// Evidence of more lines than this is folded.
const OPEN_LINES: usize = 8;

/// Paragraphs, lists and code blocks, to be set apart by blank lines.
type Blocks = Vec<String>;
/// How many items to show of a list, given how many it usually shows.
type Most<'a> = &'a dyn Fn(usize) -> usize;

pub(super) fn render(report: &Report, terminal: Terminal) -> String {
    let most = &|usual| terminal.most(usual);
    let mut blocks = vec![
        "## awx-rca report".to_owned(),
        phrases(&wording::facts(report)),
    ];
    if report.diagnoses.is_empty() {
        let verdict = wording::no_diagnosis(report);
        blocks.push(format!("### {}", verdict.headline));
        blocks.extend(verdict.caveat.map(text));
    }
    if let Some(hosts) = HostTable::of(report, &terminal) {
        blocks.extend([
            format!("**{}**", hosts.heading),
            table(&hosts.header, hosts.rows),
        ]);
        blocks.extend(hosts.note.as_deref().map(text));
    }
    diagnoses(&mut blocks, &report.diagnoses, most);
    blocks.extend(wording::omitted(report));
    blocks.push(unexplained(&report.unexplained, most));
    for (heading, findings) in wording::asides(report) {
        let titles = list(findings, most, |finding| text(&finding.title));
        blocks.push(folded(
            &format!("{heading} ({})", findings.len()),
            vec![titles],
        ));
    }
    for (heading, skipped) in wording::omissions(&report.input) {
        let items = list(&skipped, most, |item| {
            text(&format!("{}: {}", item.source, item.reason))
        });
        if skipped[0].unread {
            blocks.extend([format!("**{heading}**"), items]);
        } else {
            blocks.push(folded(
                &format!("{heading} ({})", skipped.len()),
                vec![items],
            ));
        }
    }
    if report.diagnoses.is_empty() {
        blocks.push(overview(&report.overview, most));
    }
    blocks.push(wording::coverage(&report.input));
    join(blocks) + "\n"
}

fn diagnoses(blocks: &mut Blocks, diagnoses: &[Finding], most: Most) {
    if diagnoses.len() > 1 {
        let (shown, rest) = capped(diagnoses, most(SUMMARY_ROWS));
        blocks.push(table(
            &wording::SUMMARY_HEADER,
            wording::summary_rows(shown),
        ));
        blocks.extend(rest);
    }
    let (shown, rest) = capped(diagnoses, most(DIAGNOSES));
    for (finding, number) in shown.iter().zip(1..) {
        let position = match diagnoses.len() {
            1 => String::new(),
            _ => format!("{number}. "),
        };
        let claim = wording::claim(finding);
        blocks.push(format!("### {position}{claim}: {}", text(&finding.title)));
        let mut about = vec![wording::grades(finding)];
        about.extend(wording::circumstances(finding));
        about.push(finding.id.clone());
        blocks.push(phrases(&about));
        blocks.extend(wording::precedence(finding, diagnoses).map(|note| format!("**{note}**")));
        if number <= OPEN_DIAGNOSES {
            blocks.extend(details(finding, most));
        } else {
            blocks.push(folded("Evidence and fix", details(finding, most)));
        }
    }
    blocks.extend(rest.map(|rest| format!("{rest}, which `--all` shows.")));
}

fn details(finding: &Finding, most: Most) -> Blocks {
    let mut blocks = vec![text(&finding.cause)];
    let mut section = |heading: &str, body: String| {
        if !body.is_empty() {
            blocks.extend([format!("**{heading}**"), body]);
        }
    };
    section("Evidence", evidence(&finding.evidence, most));
    section("Explains", tree(&finding.symptoms, most));
    let checks = finding.next_checks.iter().map(|check| {
        format!(
            "- {}\n\n{}",
            text(&check.summary),
            fenced("  ", "sh", &check.command)
        )
    });
    section(wording::checks_heading(finding), join(checks.collect()));
    let steps = wording::steps(finding).iter().zip(1..).map(step);
    section(wording::fix_heading(finding), join(steps.collect()));
    if let Some(verify) = &finding.verify {
        let command = verify.command.iter().map(|it| fenced("", "sh", it));
        let otherwise = format!("{} {}", wording::OTHERWISE, text(&verify.otherwise));
        let parts = [text(&verify.summary)].into_iter().chain(command);
        section(wording::VERIFY, join(parts.chain([otherwise]).collect()));
    }
    blocks
}

fn evidence(evidence: &[Evidence], most: Most) -> String {
    let (shown, rest) = capped(evidence, most(QUOTATIONS));
    let (mut open, mut hidden, mut lines) = (Vec::new(), Vec::new(), 0);
    for quotation in shown.iter().map(quotation) {
        lines += quotation.lines().count();
        if lines <= OPEN_LINES {
            &mut open
        } else {
            &mut hidden
        }
        .push(quotation);
    }
    hidden.extend(rest);
    let summary = if open.is_empty() {
        "Show the evidence"
    } else {
        "More evidence"
    };
    join(vec![code(open), folded(summary, vec![code(hidden)])])
}

fn quotation(evidence: &Evidence) -> String {
    let lines = excerpt::around_match(excerpt::lines(evidence, false), QUOTATION_LINES);
    let mut quotation = excerpt::location(evidence, LOCATION_WIDTH);
    for line in lines {
        quotation.push_str(format!("\n  {}", line.cut(LINE_WIDTH).text).trim_end_matches(' '));
    }
    quotation
}

fn tree(symptoms: &[Symptom], most: Most) -> String {
    let (shown, rest) = capped(symptoms, most(LIST_ITEMS));
    let item = |(symptom, depth): (&Symptom, usize)| {
        format!("{}- {}", "  ".repeat(depth - 1), text(&symptom.title))
    };
    let items = shown.iter().zip(wording::depths(shown)).map(item);
    let items: Vec<_> = items.chain(rest.map(|rest| format!("- {rest}"))).collect();
    items.join("\n")
}

fn step((step, number): (&Remediation, usize)) -> String {
    let mut item = format!("{number}. ");
    let indent = " ".repeat(item.len());
    if let Some(risk) = wording::risk(step.risk) {
        item.push_str(&format!("**({risk})** "));
    }
    item.push_str(&text(&step.summary));
    match &step.url {
        Some(url) if wording::is_web_link(url) => item.push_str(&format!(" <{url}>")),
        Some(url) => item.push_str(&format!(" {}", text(url))),
        None => {}
    }
    let command = step
        .command
        .iter()
        .map(|command| fenced(&indent, "sh", command));
    let undo = (step.undo.iter()).flat_map(|undo| {
        [
            format!("{indent}{}", wording::UNDO),
            fenced(&indent, "sh", undo),
        ]
    });
    join(std::iter::once(item).chain(command).chain(undo).collect())
}

fn unexplained(errors: &[Unexplained], most: Most) -> String {
    let (shown, rest) = capped(errors, most(LIST_ITEMS));
    let entry = |error: &Unexplained| {
        let example = error.evidence.first().map(quotation);
        let example = example.unwrap_or_else(|| error.template.clone());
        format!("{}× {example}", wording::number(error.count))
    };
    let entries = shown.iter().map(entry).chain(rest).collect();
    folded(
        &format!("Unexplained errors ({})", errors.len()),
        vec![code(entries)],
    )
}

fn overview(sections: &[Section], most: Most) -> String {
    let section = |section: &Section| {
        let (items, rest) = overview::notable(section, most(LIST_ITEMS));
        let items = items
            .iter()
            .map(|item| text(&format!("{}: {}", item.subject, item.state.text)));
        let items: String = items
            .chain(rest)
            .map(|item| format!("\n  - {item}"))
            .collect();
        format!("- {}{items}", text(&section.summary))
    };
    let sections: Vec<_> = sections.iter().map(section).collect();
    folded("Overview", vec![sections.join("\n")])
}

fn list<T>(items: &[T], most: Most, describe: impl Fn(&T) -> String) -> String {
    let (shown, rest) = capped(items, most(LIST_ITEMS));
    let items = shown.iter().map(describe).chain(rest);
    let items: Vec<_> = items.map(|item| format!("- {item}")).collect();
    items.join("\n")
}

fn phrases(phrases: &[String]) -> String {
    text(&phrases.join(SEPARATOR))
}

fn code(blocks: Blocks) -> String {
    match join(blocks) {
        code if code.is_empty() => code,
        code => fenced("", "text", &code),
    }
}

/// `summary` is HTML, where Markdown's escapes do not work, so it must hold only our own words.
fn folded(summary: &str, blocks: Blocks) -> String {
    match join(blocks) {
        body if body.is_empty() => body,
        body => format!("<details><summary>{summary}</summary>\n\n{body}\n\n</details>"),
    }
}

fn join(mut blocks: Blocks) -> String {
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n")
}
