//! Finds the strings of which every match of a regex must contain one.

use std::cmp::Reverse;

use regex_syntax::hir::{Class, Hir, HirKind};

/// From this length a literal takes the fastest filter.
pub(crate) const FAST_LITERAL: usize = 11;
/// Below this length a literal would make most lines candidates.
pub(super) const SHORTEST_LITERAL: usize = 4;
/// How many spellings are multiplied out before a part counts as variable.
const MOST_SPELLINGS: usize = 32;

/// Lower-case strings that survive JSON escaping, of which each match contains one.
pub(super) fn required(hir: &Hir) -> Option<Vec<String>> {
    let whole = spellings(hir).map(plain_runs);
    let inner = match hir.kind() {
        HirKind::Capture(capture) => required(&capture.sub),
        HirKind::Repetition(repetition) if repetition.min > 0 => required(&repetition.sub),
        HirKind::Alternation(branches) => {
            let each: Option<Vec<_>> = branches.iter().map(required).collect();
            each.map(|each| plain_runs(each.concat()))
        }
        HirKind::Concat(parts) => required_in_sequence(parts),
        _ => None,
    };
    best(whole.into_iter().chain(inner))
}

fn required_in_sequence(parts: &[Hir]) -> Option<Vec<String>> {
    let fixed: Vec<_> = parts.iter().map(spellings).collect();
    let mut candidates: Vec<_> = parts.iter().filter_map(required).collect();
    for start in 0..parts.len() {
        let mut run = vec![String::new()];
        for next in &fixed[start..] {
            let Some(longer) = next.as_ref().and_then(|next| product(&run, next)) else {
                break;
            };
            run = longer;
            candidates.push(plain_runs(run.clone()));
        }
    }
    // The parser factors out a common prefix, which leaves each branch short of its start.
    for pair in parts.windows(2) {
        if let (HirKind::Literal(_), HirKind::Alternation(branches)) =
            (pair[0].kind(), pair[1].kind())
        {
            let whole =
                |branch: &Hir| required(&Hir::concat(vec![pair[0].clone(), branch.clone()]));
            let each: Option<Vec<_>> = branches.iter().map(whole).collect();
            candidates.extend(each.map(|each| plain_runs(each.concat())));
        }
    }
    best(candidates)
}

/// Prefers literals long enough to be rare, then few of them, then longer ones.
fn best(candidates: impl IntoIterator<Item = Vec<String>>) -> Option<Vec<String>> {
    candidates.into_iter().max_by_key(|set| {
        let shortest = set.iter().map(String::len).min().unwrap_or(0);
        let rarity = if shortest >= 18 {
            18
        } else {
            shortest.min(FAST_LITERAL)
        };
        (rarity, Reverse(set.len()), shortest)
    })
}

/// Every string that `hir` matches, in lower case, if there are only a few.
fn spellings(hir: &Hir) -> Option<Vec<String>> {
    let mut all = match hir.kind() {
        HirKind::Empty | HirKind::Look(_) => vec![String::new()],
        HirKind::Literal(literal) => vec![String::from_utf8_lossy(&literal.0).to_ascii_lowercase()],
        HirKind::Class(Class::Unicode(class)) => {
            let chars = class.iter().flat_map(|range| range.start()..=range.end());
            let chars: Vec<_> = chars.take(7).collect();
            if chars.len() == 7 {
                return None;
            }
            // Case folding adds the Kelvin sign and the long s, which no log holds.
            let usual = chars
                .into_iter()
                .filter(|c| !matches!(c, '\u{212a}' | '\u{17f}'));
            usual.map(|c| c.to_ascii_lowercase().to_string()).collect()
        }
        HirKind::Class(Class::Bytes(_)) => return None,
        HirKind::Capture(capture) => spellings(&capture.sub)?,
        HirKind::Repetition(repetition) if repetition.max == Some(1) => {
            [vec![String::new()], spellings(&repetition.sub)?].concat()
        }
        HirKind::Repetition(_) => return None,
        HirKind::Concat(parts) => parts.iter().try_fold(vec![String::new()], |run, part| {
            product(&run, &spellings(part)?)
        })?,
        HirKind::Alternation(branches) => {
            let each: Option<Vec<_>> = branches.iter().map(spellings).collect();
            each?.concat()
        }
    };
    all.sort();
    all.dedup();
    (all.len() <= MOST_SPELLINGS).then_some(all)
}

fn product(heads: &[String], tails: &[String]) -> Option<Vec<String>> {
    let joined = heads
        .iter()
        .flat_map(|head| tails.iter().map(move |tail| format!("{head}{tail}")));
    (heads.len() * tails.len() <= MOST_SPELLINGS).then(|| joined.collect())
}

fn plain_runs(strings: Vec<String>) -> Vec<String> {
    let mut runs: Vec<_> = strings
        .iter()
        .map(|string| longest_plain_run(string))
        .collect();
    runs.sort_by_key(|run| (run.len(), *run));
    let mut needed: Vec<String> = Vec::new();
    for run in runs {
        if !needed.iter().any(|shorter| run.contains(shorter.as_str())) {
            needed.push(run.to_owned());
        }
    }
    needed
}

/// The longest part of `text` that no JSON, Go or Python encoder would escape.
pub(crate) fn longest_plain_run(text: &str) -> &str {
    text.split(|c| !matches!(c, ' '..='~') || "\"'\\<>&".contains(c))
        .max_by_key(|run| run.len())
        .unwrap_or("")
}
