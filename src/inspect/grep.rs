//! Finds the lines and the fields that match a regex.

use std::ops::Range;

use regex::Regex;

use super::fields::fields;
use super::get::document;
use super::names::may_be_in;
use crate::bundle::Bundle;
use crate::evidence::span::merged;
use crate::evidence::{Subject, file_name};
use crate::input::{Content, Placement};
use crate::scan::{LogLine, LogText};
use crate::secret::stream::{Searched, Survey};
use crate::secret::{Known, REDACTED, may_be_announced};

/// Lines above a match that redaction reads, since a name or a command may stand above its secret.
const LINES_ABOVE: usize = 12;
/// And below, for a value that stands above its name.
const LINES_BELOW: usize = 2;

pub(crate) struct Search<'a> {
    pub regex: Regex,
    pub namespace: Option<&'a str>,
    pub redact: bool,
}

impl Search<'_> {
    /// Each matching line, after its pod, its container and its time.
    pub fn in_log(&self, (source, placement): (&str, &Placement), log: &LogText) -> Vec<String> {
        let is_wanted = |writer: &Subject| match writer.namespace.as_str() {
            // In a collector's layout, the log of a node.
            "" if placement.layout.is_some() => self.namespace.is_none(),
            namespace => may_be_in(namespace, self.namespace),
        };
        let (mut matches, mut start) = (Vec::new(), log.own.start);
        for (raw, number) in log.text[log.own.clone()]
            .split_inclusive('\n')
            .zip(log.line..)
        {
            let line = raw.trim_end_matches(['\r', '\n']);
            if self.matches(line)
                && is_wanted(LogLine::of(line).subject.as_ref().unwrap_or(&log.subject))
            {
                matches.push((start..start + line.len(), number));
            }
            start += raw.len();
        }
        let is_previous = matches!(placement.content, Content::Log { previous: true, .. });
        let labelled = |(shown, (_, number)): (String, &(_, u64))| {
            let line = LogLine::of(&shown);
            let place = match line.subject.as_ref().unwrap_or(&log.subject) {
                writer if writer.is_known() => {
                    name_of(writer) + if is_previous { "(previous)" } else { "" }
                }
                _ => format!("{}:{number}", file_name(source)),
            };
            let time = line.time().and_then(|time| time.to_rfc_3339(None));
            let text = if line.is_stamped() {
                (&*line.text).into()
            } else {
                line.with_stamp()
            };
            format!("{place} {} {text}", time.as_deref().unwrap_or("-"))
        };
        let lines: Vec<_> = matches.iter().map(|(line, _)| line.clone()).collect();
        self.shown(&log.text, &lines)
            .into_iter()
            .zip(&matches)
            .map(labelled)
            .collect()
    }

    /// Whether text that is not yet taken apart is worth that.
    pub fn may_match(&self, text: &str) -> bool {
        self.regex.as_str().contains(['^', '$']) || self.regex.is_match(text)
    }

    /// A message with spaces may be folded over lines, and a path is spelled nowhere.
    pub fn may_match_object(&self, text: &str) -> bool {
        self.regex.as_str().contains([' ', '.', '\\', '"']) || self.may_match(text)
    }

    /// `^` is also where the program's own text begins.
    fn matches(&self, line: &str) -> bool {
        self.regex.is_match(line)
            || self.regex.as_str().contains('^') && self.regex.is_match(&LogLine::of(line).text)
    }

    fn shown(&self, text: &str, lines: &[Range<usize>]) -> Vec<String> {
        if !self.redact {
            return lines
                .iter()
                .map(|line| text[line.clone()].to_owned())
                .collect();
        }
        let surroundings = |line: &Range<usize>| {
            let above = text[..line.start].rmatch_indices('\n').nth(LINES_ABOVE);
            let below = text[line.end..].match_indices('\n').nth(LINES_BELOW);
            let around = above.map_or(0, |(at, _)| at + 1)
                ..below.map_or(text.len(), |(at, _)| line.end + at);
            if may_be_announced(&text[around.clone()]) {
                around
            } else {
                line.clone()
            }
        };
        let passages = merged(lines.iter().map(surroundings).collect());
        let mut survey = Survey::new();
        for passage in &passages {
            survey.add(Searched::of(&text[passage.clone()], 0..passage.len()));
        }
        let (mut mask, mut wanted, mut shown) =
            (survey.into_mask(), lines.iter().peekable(), Vec::new());
        for passage in passages {
            let (plain, mut start) = (&text[passage.clone()], passage.start);
            // No secret's range holds a line break, so the lines still pair up.
            let hidden = mask.hide(plain, &Known::default(), REDACTED);
            for (before, after) in plain.split('\n').zip(hidden.split('\n')) {
                if wanted.next_if(|line| line.start == start).is_some() {
                    shown.push(after.trim_end_matches('\r').to_owned());
                }
                start += before.len() + 1;
            }
        }
        shown
    }

    /// Each matching field, after its object. What is redacted cannot match.
    pub fn in_objects<'s>(&'s self, bundle: &'s Bundle) -> impl Iterator<Item = String> + 's {
        let is_copy = |_: &str, shape: &str| {
            shape == "metadata.managedFields" || shape.ends_with("last-applied-configuration")
        };
        let subjects = bundle
            .all_objects()
            .map(|id| (id, bundle.spelled_out(&bundle.subject(id))));
        let wanted = subjects
            .filter(|(_, it)| it.kind != "Event" && may_be_in(&it.namespace, self.namespace));
        wanted.flat_map(move |(id, subject)| {
            let matching = |redact| {
                let all = fields(&document(bundle.body(id), redact), &is_copy).into_iter();
                let lines = all.flat_map(|(path, value)| {
                    value
                        .lines()
                        .map(|line| (path.clone(), line.to_owned()))
                        .collect::<Vec<_>>()
                });
                let found = lines
                    .filter(|(path, line)| self.regex.is_match(line) || self.regex.is_match(path));
                found
                    .map(|(path, line)| format!("{subject} {path}: {line}"))
                    .collect::<Vec<_>>()
            };
            match matching(false) {
                found if self.redact && !found.is_empty() => matching(true),
                found => found,
            }
        })
    }
}

/// `awx/web-0 app`
fn name_of(writer: &Subject) -> String {
    let container = Some(writer.container.as_str()).filter(|it| !it.is_empty());
    let pod = format!(
        "{}/{} {}",
        writer.namespace,
        writer.name,
        container.unwrap_or("-")
    );
    pod.trim_start_matches('/').to_owned()
}
