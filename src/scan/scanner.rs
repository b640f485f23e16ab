//! Scans one block or message: finds the candidate lines, and records what they turn out to be.

use std::ops::Range;
use std::sync::Arc;

use super::ansible::{self, Outcome, Recap};
use super::line::{Line, unescape};
use super::locate::{self, Candidate, Candidates, Clue, Locator, Occurrence};
use super::markers::Marker;
use super::matcher::{self, Match};
use super::runs::{Failure, Moment};
use super::scanned::{Entry, Key, Patterns, Progress, Scanned};
use super::tail::Piece;
use super::text::{Numbered, Text};
use super::{Hit, Notice, Origin, errors, quote};
use crate::evidence::Subject;
use crate::kubectl::Message;
use crate::segment::{Block, newlines};
use crate::signature::{Database, Standing};

/// A record that holds a playbook's output is longer than this, and its prefix and time are within it.
const RECORD_HEAD: usize = 200;
const CRASH_LINES: usize = 8;

/// The searchers of one database.
pub(crate) struct Scanner(Locator);

impl Scanner {
    pub fn new(database: &Database) -> Self {
        Self(Locator::new(database))
    }

    pub fn block(&self, database: &Database, block: Block) -> Scanned {
        let mut pass = Pass {
            database,
            locator: &self.0,
            progress: Progress::default(),
            subject: None,
        };
        let (text, next_number) = pass.scan(Text::of(block));
        pass.progress.finish(text, next_number)
    }

    pub(super) fn candidates_in(&self, text: &str) -> Candidates {
        self.0.in_message(text)
    }

    pub fn message(&self, database: &Database, message: &Message) -> Option<Scanned> {
        let candidates = self.candidates_in(&message.text);
        let text = unescape(&message.text);
        let matches = matcher::matches(database, &candidates, (&text, &message.subject), |_| {
            text.to_string()
        });
        let origin = if message.is_event {
            Origin::Event
        } else {
            Origin::State
        };
        // That a message shows a version or a platform does not explain it.
        let is_fact =
            |(pattern, _): &(_, Match)| database.pattern(*pattern).standing == Standing::Fact;
        let notice = matches.iter().all(is_fact).then(|| notice(message, origin));
        let notice = notice.flatten().map(|it| Entry::Notice(Box::new(it)));
        if matches.is_empty() && notice.is_none() {
            return None;
        }
        let hit = |(pattern, found): (_, Match)| {
            Entry::Message(Box::new(Hit {
                pattern,
                subject: message.subject.clone(),
                evidence: quote::excerpt(&text, &found.span, message.line).into(),
                captures: found.captures,
                origin,
                count: message.count,
                first: message.first.or(message.last),
                last: message.last,
                part: None,
            }))
        };
        Some(Scanned {
            entries: matches.into_iter().map(hit).chain(notice).collect(),
            lines: None,
        })
    }
}

/// A message that may say what is wrong. A pod's own conditions only repeat its containers' states.
fn notice(message: &Message, origin: Origin) -> Option<Notice> {
    let (subject, (label, _)) = (&message.subject, message.text.split_once(": ")?);
    let may_tell = match origin {
        Origin::Event => label.starts_with("Warning"),
        _ => subject.kind != "Pod" || !label.contains('='),
    };
    may_tell.then(|| Notice {
        subject: subject.clone(),
        origin,
        text: message.text.as_str().into(),
        source: Arc::default(),
        line: message.line,
        count: message.count,
        last: message.last,
    })
}

/// The scan of one block.
struct Pass<'a> {
    database: &'a Database,
    locator: &'a Locator,
    progress: Progress,
    /// That of the last match. Most of a block's share one.
    subject: Option<Arc<Subject>>,
}

impl Pass<'_> {
    /// Returns the text as it was mended, and the number of the line after it.
    fn scan(&mut self, mut text: Text) -> (Arc<Text>, u64) {
        let found = self.locator.in_block(&mut text.block);
        let text = Arc::new(text);
        let (block, start) = (&text.block, text.block.own.start);
        let newlines = newlines(&block.bytes[block.own.clone()]);

        if let Some(rows) = Recap::continued_in(&text).filter(|_| start > 0) {
            self.progress.add(Entry::MoreOfRecap(rows));
        }

        let (mut rest, mut at) = (found.as_slice(), 0);
        while let Some(first) = rest.first() {
            at += newlines[at..]
                .iter()
                .take_while(|&&newline| start + newline < first.at)
                .count();
            let after_previous = at
                .checked_sub(1)
                .map_or(0, |previous| newlines[previous] + 1);
            let line = Numbered {
                span: start + after_previous..start + newlines.get(at).unwrap_or(&block.own.len()),
                number: text.number_after(at),
            };
            let on_line;
            (on_line, rest) = rest.split_at(
                rest.iter()
                    .take_while(|each| each.at <= line.span.end)
                    .count(),
            );
            self.scan_line(&text, &line, on_line);
        }
        let next_number = text.number_after(newlines.len());
        (text, next_number)
    }

    fn scan_line(&mut self, text: &Arc<Text>, line: &Numbered, found: &[Occurrence]) {
        if let Some(output) = playbook_output(text, line) {
            self.scan(output);
            return;
        }
        let mut matched_by = Patterns::new();
        let (candidates, marker) = (
            locate::candidates(found),
            locate::first_marker(found, Marker::Error),
        );
        let is_evidence =
            candidates.is_empty() || self.match_line(text, line, &candidates, &mut matched_by);
        let is_evidence = self.follow_playbook(text, line, found) && is_evidence;
        // The lines of a playbook's output were logged one by one as well.
        if let Some(marker) = marker.filter(|_| is_evidence && text.embedded.is_none()) {
            self.progress
                .add_error(text, line, marker - line.span.start, matched_by);
            if errors::starts_crash(&text.block.bytes[marker..line.span.end]) {
                self.progress.add(Entry::Crash(crash(text, line)));
            }
        }
    }

    /// Notes plays, tasks, failures and recaps. Returns false for an error in a task that did no harm.
    fn follow_playbook(&mut self, text: &Text, place: &Numbered, found: &[Occurrence]) -> bool {
        let name_after = |at: usize, word: &str| {
            ansible::banner_name(&text.block.bytes[at + word.len()..place.span.end])
        };
        let mut may_be_result = false;
        for each in found {
            match each.clue {
                Clue::Marker(Marker::Play) => name_after(each.at, ansible::PLAY).map(Entry::Play),
                Clue::Marker(Marker::Task) => name_after(each.at, ansible::TASK).map(Entry::Task),
                Clue::Marker(Marker::FailedItem) => {
                    may_be_result = true;
                    None
                }
                Clue::Marker(Marker::Error) => {
                    may_be_result |= ansible::may_be_of_task(
                        text.bytes(&place.span),
                        each.at - place.span.start,
                    );
                    None
                }
                _ => None,
            }
            .into_iter()
            .for_each(|entry| self.progress.add(entry));
        }
        let moment = || Moment {
            time: quote::time_of(text, &place.span),
            file: 0,
            line: place.number,
        };
        let mut is_excused = false;
        if may_be_result {
            let line = Line::new(text.bytes(&place.span));
            let outcome = Outcome::of(text, &place.span, &line.text);
            is_excused = outcome.is_excused;
            if let Some(host) = ansible::failed_host(&line.text)
                .filter(|_| !is_excused && ansible::is_failure(&line.text))
            {
                let lines = place.span.start..ansible::end_of_result(text, &place.span);
                let failure = Failure {
                    at: moment(),
                    count: 1,
                    order: 0,
                    result: Some(Arc::new(text.copy_of(lines, place.number))),
                };
                self.progress.add(Entry::Failure(
                    [outcome.task.unwrap_or_default(), host.into()],
                    failure,
                ));
            }
        }
        if locate::first_marker(found, Marker::Recap).is_some()
            && let Some(recap) = Recap::at(text, &place.span)
        {
            self.progress.add_recap(recap, moment());
        }
        !is_excused
    }

    /// Records the line's matches and adds their patterns. Returns false if the line is no evidence.
    fn match_line(
        &mut self,
        text: &Arc<Text>,
        place: &Numbered,
        candidates: &[Candidate],
        patterns: &mut Patterns,
    ) -> bool {
        let line = Line::new(text.bytes(&place.span));
        if line.is_source_code() {
            return false;
        }
        let of_block = &text.block.subject;
        let mentioned = (!of_block.is_known() && line.subject.is_none())
            .then(|| line.mentioned_pod())
            .flatten();
        let prefixed = line
            .subject
            .as_ref()
            .filter(|_| of_block.container.is_empty() || !of_block.is_known());
        let subject = prefixed.or(mentioned.as_ref()).unwrap_or(of_block);

        let near = |within| neighbourhood(text, &place.span, within);
        let matches = matcher::matches(self.database, candidates, (&line.text, subject), near);
        if matches.is_empty() {
            return true;
        }
        let outcome = Outcome::of(text, &place.span, &line.text);
        self.subject.take_if(|last| **last != *subject);
        let subject = self.subject.get_or_insert_with(|| subject.clone().into());
        for (pattern, Match { span, mut captures }) in matches {
            // A passing task still shows a version.
            if outcome.is_excused && self.database.pattern(pattern).standing != Standing::Fact {
                continue;
            }
            if let Some(task) = &outcome.task
                && captures.iter().all(|(name, _)| name != "task")
            {
                captures.push(("task".into(), task.clone()));
            }
            let key = Key {
                pattern,
                subject: subject.clone(),
                captures,
                origin: outcome.origin(),
            };
            self.progress.add_match(key, text, place, span);
            patterns.push(pattern);
        }
        !outcome.is_excused
    }
}

/// The first lines of a crash.
fn crash(text: &Text, line: &Numbered) -> Piece {
    let below: Vec<_> = text.below(&line.span).take(CRASH_LINES).collect();
    Piece {
        bytes: text
            .bytes(&(line.span.start..below.last().unwrap_or(&line.span).end))
            .to_vec(),
        last_line: line.number
            + if text.is_one_line() {
                0
            } else {
                below.len() as u64
            },
        is_one_line: text.is_one_line(),
    }
}

/// The line and `within` on each side of it, unwrapped. Joining wrapped lines leaves empty ones.
fn neighbourhood(text: &Text, line: &Range<usize>, within: usize) -> String {
    let mut lines: Vec<_> = text
        .above(line)
        .filter(|line| !line.is_empty())
        .take(within)
        .collect();
    lines.reverse();
    lines.push(line.clone());
    lines.extend(
        text.below(line)
            .filter(|line| !line.is_empty())
            .take(within),
    );
    let unwrapped: Vec<_> = lines
        .iter()
        .map(|line| Line::new(text.bytes(line)).text)
        .collect();
    unwrapped.join("\n")
}

fn playbook_output(text: &Text, line: &Numbered) -> Option<Text> {
    let record = text.bytes(&line.span);
    if record.len() <= RECORD_HEAD || text.embedded.is_some() {
        return None;
    }
    let output = ansible::embedded_output(record)?;
    let head = Line::new(&record[..RECORD_HEAD]);
    let subject = head.subject.as_ref().unwrap_or(&text.block.subject);
    Some(Text {
        block: Block::whole(output, line.number, subject.clone()),
        embedded: Some(head.time()),
    })
}
