//! Runs a signature's examples against the whole database.

use super::lint::Lints;
use crate::engine::Analyzer;
use crate::report::{Finding, Report};
use crate::scan::unwrapped;
use crate::signature::{
    Alternative, Condition, ConditionSource, Confidence, Kind, Piece, Signature, SignatureFile,
    SignatureSource,
};

pub(super) fn run_examples(
    analyzer: &Analyzer,
    (file, source, signature): (&SignatureFile, &SignatureSource, &Signature),
    lints: &mut Lints,
) {
    let lists = [
        ("match", &source.examples.r#match),
        ("no_match", &source.examples.no_match),
    ];
    // What the examples under `match` say, as patterns see it.
    let mut shown = Vec::new();
    for (list, examples) in lists {
        for (number, example) in (1..).zip(examples) {
            let problem = |why| {
                file.problem(
                    &format!(" {list}:"),
                    format!("`{list}` example {number} {why}"),
                )
            };
            let failure = match analyzer.analyze_reader("example", example.as_bytes()) {
                Ok(report) if list == "match" => {
                    shown.extend(example.lines().map(unwrapped).chain(quotations(&report)));
                    shown.push(example.clone());
                    lints.standards.extend(rival(&report, source).map(problem));
                    lints
                        .standards
                        .extend(unfilled(&report, signature).map(problem));
                    missed(&report, source)
                }
                Ok(report) => is_reported(&report, source).then(|| "fires".to_owned()),
                Err(error) => Some(format!("cannot be run: {error}")),
            };
            lints.errors.extend(failure.map(problem));
        }
    }
    for (written, alternative) in own_alternatives(&source.when, &signature.when, signature) {
        if !shown.iter().any(|text| alternative.regex.is_match(text)) {
            let why = format!("no example under `match` shows `{written}`");
            lints.standards.push(file.problem(written, why));
        }
    }
}

fn quotations(report: &Report) -> impl Iterator<Item = String> {
    let findings = report.diagnoses.iter().chain(&report.harmless);
    let evidence = findings.flat_map(|finding| {
        let of_symptoms = finding.symptoms.iter().flat_map(|it| &it.evidence);
        finding.evidence.iter().chain(of_symptoms)
    });
    evidence.map(|evidence| evidence.text.clone())
}

/// The texts and regexes that make a condition true, but for those of definitions.
fn own_alternatives<'a>(
    source: &'a ConditionSource,
    compiled: &'a Condition,
    signature: &'a Signature,
) -> Vec<(&'a String, &'a Alternative)> {
    if let (Condition::Text { pattern, .. }, None) = (compiled, &source.r#use) {
        let lists = [&source.text, &source.regex, &source.error, &source.record];
        let written = lists.into_iter().flatten().flat_map(|list| list.as_slice());
        return written
            .zip(&signature.patterns[*pattern].alternatives)
            .collect();
    }
    let lists = [&source.all, &source.any].into_iter().flatten().flatten();
    let parts = lists
        .chain(source.maybe.as_deref())
        .zip(compiled.children());
    parts
        .flat_map(|(source, compiled)| own_alternatives(source, compiled, signature))
        .collect()
}

/// Two causes that read one line in two ways cannot both be likely.
fn rival(report: &Report, source: &SignatureSource) -> Option<String> {
    let is_sure = |it: &&Finding| it.kind == Kind::Cause && it.confidence > Confidence::Possible;
    let sure = report.diagnoses.iter().filter(is_sure);
    let (own, others): (Vec<_>, Vec<_>) = sure.partition(|it| it.id == source.id);
    let line = own.first()?.evidence.first().filter(|it| !it.derived)?.line;
    let quotes_it = |other: &&&Finding| other.evidence.first().is_some_and(|it| it.line == line);
    let other = &others.iter().find(quotes_it)?.id;
    Some(format!(
        "shares its line with `{other}`: tell them apart, link them, or make them `possible`"
    ))
}

/// A command may leave a value to its reader, but a title or a cause must read as a sentence.
fn unfilled(report: &Report, signature: &Signature) -> Option<String> {
    let own = report.diagnoses.iter().find(|it| it.id == signature.id)?;
    let sentences = [
        (&signature.title, &own.title),
        (&signature.cause, &own.cause),
    ];
    sentences.into_iter().find_map(|(template, filled)| {
        template.pieces().find_map(|piece| match piece {
            Piece::Placeholder {
                path,
                fallback: None,
            } if filled.contains(&Piece::unknown(path)) => Some(format!(
                "leaves `{path}` unfilled: write `{{{{{path}|other words}}}}`"
            )),
            _ => None,
        })
    })
}

fn holds(findings: &[Finding], id: &str) -> bool {
    findings
        .iter()
        .filter(|finding| !finding.partial)
        .any(|finding| finding.id == id || finding.symptoms.iter().any(|symptom| symptom.id == id))
}

/// History and observations do not count, so that an example can show `cleared_by` and health at work.
fn is_reported(report: &Report, source: &SignatureSource) -> bool {
    holds(&report.diagnoses, &source.id)
        || holds(&report.harmless, &source.id)
        || report.facts.contains_key(&source.id)
}

fn missed(report: &Report, source: &SignatureSource) -> Option<String> {
    let first = report.diagnoses.first().map(|first| first.id.as_str());
    match (source.kind, first) {
        _ if holds(&report.history, &source.id) && !is_reported(report, source) => {
            Some("is reported only as history".to_owned())
        }
        _ if holds(&report.observations, &source.id) && !is_reported(report, source) => {
            Some("is reported only as an observation".to_owned())
        }
        _ if !is_reported(report, source) => Some("does not fire".to_owned()),
        (Kind::Cause, Some(first)) if first != source.id => Some(format!("puts `{first}` first")),
        (Kind::Harmless, Some(first)) => Some(format!("is diagnosed as `{first}`")),
        _ => None,
    }
}
