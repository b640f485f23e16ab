//! One signature in words, for `explain ID`.

use std::fmt::Write;

use crate::signature::{Database, Piece, Risk, SignatureId, Template};

/// A template as it reads with nothing filled in.
pub(super) fn unfilled(template: &Template) -> String {
    let piece = |piece| match piece {
        Piece::Text(text)
        | Piece::Placeholder {
            fallback: Some(text),
            ..
        } => text.to_owned(),
        Piece::Placeholder { path, .. } => Piece::unknown(path),
    };
    template.pieces().map(piece).collect()
}

pub(crate) fn explain(database: &Database, id: SignatureId, width: usize) -> String {
    let signature = database.signature(id);
    let wrapped = |text: &str, first, rest| {
        textwrap::fill(
            text,
            textwrap::Options::new(width)
                .initial_indent(first)
                .subsequent_indent(rest)
                .break_words(false)
                .word_splitter(textwrap::WordSplitter::NoHyphenation),
        )
    };
    let mut out = format!(
        "{}\n{}: {}, {}, {}\n",
        wrapped(&unfilled(&signature.title), "", ""),
        signature.id,
        signature.kind,
        signature.severity,
        signature.confidence
    );
    let mut section = |heading: &str, lines: Vec<String>| {
        if lines.iter().any(|line| !line.trim().is_empty()) {
            let _ = write!(out, "\n{heading}\n{}\n", lines.join("\n"));
        }
    };
    let step = |summary: String, rest: Vec<Option<String>>| {
        let rest = rest
            .into_iter()
            .flatten()
            .map(|line| format!("      {}", line.replace('\n', "\n      ")));
        std::iter::once(wrapped(&summary, "  - ", "    "))
            .chain(rest)
            .collect::<Vec<_>>()
    };
    section(
        "Why",
        vec![wrapped(&unfilled(&signature.cause), "  ", "  ")],
    );
    let regexes = signature
        .patterns
        .iter()
        .flat_map(|pattern| &pattern.alternatives);
    section(
        "Looks for",
        regexes
            .map(|each| format!("  {}", each.regex.source()))
            .collect(),
    );
    section(
        "Check",
        signature
            .confirm
            .iter()
            .flat_map(|check| {
                step(
                    unfilled(&check.summary),
                    vec![Some(unfilled(&check.command))],
                )
            })
            .collect(),
    );
    let fixes = signature.remediations.iter().flat_map(|fix| {
        let condition = fix
            .in_words
            .as_ref()
            .map(|words| format!("If {}: ", unfilled(words)))
            .unwrap_or_default();
        let risk = if fix.risk == Risk::Safe {
            String::new()
        } else {
            format!("[{}] ", fix.risk)
        };
        step(
            format!("{risk}{condition}{}", unfilled(&fix.summary)),
            vec![
                fix.command.as_ref().map(unfilled),
                (fix.undo.as_ref()).map(|undo| format!("To undo it: {}", unfilled(undo))),
                fix.url.clone(),
            ],
        )
    });
    section("Fix", fixes.collect());
    let verification = signature.verify.last().map(|verify| {
        let summary = format!(
            "{} If not: {}",
            unfilled(&verify.summary),
            unfilled(&verify.otherwise)
        );
        step(summary, vec![verify.command.as_ref().map(unfilled)])
    });
    section("To see that it worked", verification.unwrap_or_default());
    let ids = |ids: Vec<SignatureId>| {
        vec![wrapped(
            &ids.iter()
                .map(|&other| database.signature(other).id.as_str())
                .collect::<Vec<_>>()
                .join(", "),
            "  ",
            "  ",
        )]
    };
    section("Explains", ids(database.explained_directly(id).to_vec()));
    section(
        "Explained by",
        ids(database
            .ids()
            .filter(|&other| database.explained_directly(other).contains(&id))
            .collect()),
    );
    out
}
