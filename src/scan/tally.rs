//! Merges the blocks of one source, in order and in bounded memory.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::hits::Hits;
use super::line::Line;
use super::runs::{OpenRun, Runs};
use super::scanned::{Entry, ErrorLines, Lines, Scanned};
use super::tail::Tail;
use super::text::Text;
use super::{ErrorGroup, LogFile, Notice, Observations, Origin, Part, errors, quote};
use crate::evidence::Subject;

/// Kinds of error line counted in one source, and how many of each subject outlive it.
const MOST_TEMPLATES: usize = 1024;
const KEPT_TEMPLATES: usize = 12;
const MOST_NOTICES: usize = 50_000;

#[derive(Clone)]
pub(crate) struct Tally {
    source: Arc<str>,
    is_previous: bool,
    /// Whether every kind of error outlives the source, each with the best time that can be found.
    keeps_all: bool,
    hits: Hits,
    /// By writer.
    logs: IndexMap<Subject, (LogFile, OpenRun), RandomState>,
    errors: IndexMap<(Option<Part>, u64), ErrorGroup, RandomState>,
    notices: Vec<Notice>,
    has_dropped_errors: bool,
}

impl Tally {
    pub fn new(source: Arc<str>, is_previous: bool, keeps_all: bool) -> Self {
        Self {
            source,
            is_previous,
            keeps_all,
            hits: Hits::default(),
            logs: IndexMap::default(),
            errors: IndexMap::default(),
            notices: Vec::new(),
            has_dropped_errors: false,
        }
    }

    pub fn merge(&mut self, scanned: Scanned) {
        let block = scanned.lines.as_ref().map(|lines| &lines.text.block);
        let block = block.filter(|block| block.belongs_to_a_log());
        let part = block.map(|block| self.part_of(&block.subject));
        for entry in scanned.entries {
            self.add_entry(entry, part);
        }
        if let Some(mut lines) = scanned.lines {
            for errors in std::mem::take(&mut lines.errors) {
                self.add_errors(&lines.text, errors, part);
            }
            if let Some(part) = part {
                extend(&mut self.logs[part.0 as usize].0, &lines);
            }
        }
    }

    fn part_of(&mut self, subject: &Subject) -> Part {
        let part = Part(self.logs.get_index_of(subject).unwrap_or(self.logs.len()) as u32);
        if part.0 as usize == self.logs.len() {
            let file = LogFile {
                source: self.source.clone(),
                part,
                subject: subject.clone(),
                is_previous: self.is_previous,
                end: None,
                last_line: 0,
                tail: Tail::default(),
                runs: Runs::default(),
            };
            self.logs
                .insert(subject.clone(), (file, OpenRun::default()));
        }
        part
    }

    fn add_entry(&mut self, entry: Entry, part: Option<Part>) {
        let mut log = part.map(|part| &mut self.logs[part.0 as usize]);
        if let Some((file, run)) = log.as_mut().filter(|_| entry.is_of_a_run()) {
            run.end_if_recapped(&mut file.runs, &mut self.hits);
        }
        match (entry, log) {
            (Entry::Lines(lines), Some((_, run)))
                if lines.key.origin == Origin::StandingFailure =>
            {
                run.hits.add_lines(lines, part);
            }
            (Entry::Lines(lines), _) => self.hits.add_lines(lines, part),
            (Entry::Message(hit), _) => self.hits.add_hit(*hit),
            (Entry::Notice(_), _) if self.notices.len() == MOST_NOTICES => {
                self.has_dropped_errors = true
            }
            (Entry::Notice(notice), _) => self.notices.push(Notice {
                source: self.source.clone(),
                ..*notice
            }),
            (Entry::Play(name), Some((_, run))) => run.start_play(name),
            (Entry::Task(name), Some((_, run))) => run.start_task(name),
            (Entry::Failure(names, failure), Some((file, run))) => {
                run.fail(names, failure, &mut file.runs)
            }
            (Entry::Recap(recap, _), Some((_, run))) if recap.is_quoted && run.awaits_recap() => {}
            (Entry::Recap(recap, at), Some((_, run))) => run.recap = Some((recap, at)),
            (Entry::MoreOfRecap(rows), Some((_, run))) => {
                if let Some((recap, _)) = &mut run.recap {
                    recap.extend(rows);
                }
            }
            (Entry::Crash(piece), Some((file, _))) => file.tail.crash = Some(piece),
            (_, None) => {}
        }
    }

    fn add_errors(&mut self, text: &Text, lines: ErrorLines, part: Option<Part>) {
        let (line, last) = (&lines.first.span, &lines.last.span);
        let time = |line: &Range<usize>| match self.keeps_all {
            true => quote::time_of(text, line),
            false => Line::new(&text.bytes(line)[..line.len().min(96)]).time(),
        };
        let (first, last) = (|| time(line), || time(last));
        if let Some(known) = self.errors.get_mut(&(part, lines.fingerprint)) {
            (known.count, known.last, known.last_line) =
                (known.count + lines.count, last(), lines.last.number);
            return;
        }
        let is_fatal = errors::is_fatal(text.bytes(line), lines.marker);
        // The same room again for fatal errors, so that no flood of others keeps one out.
        if self.errors.len()
            >= MOST_TEMPLATES * (1 + usize::from(is_fatal)) * self.logs.len().clamp(1, 64)
        {
            self.has_dropped_errors = true;
            return;
        }
        let subject = if text.block.subject.is_known() {
            text.block.subject.clone()
        } else {
            Line::new(&text.bytes(line)[..line.len().min(256)])
                .subject
                .unwrap_or_default()
        };
        let previous = self.errors.last().map(|(_, group)| &group.subject);
        let group = ErrorGroup {
            template: errors::template(errors::message(text.bytes(line), lines.marker)),
            subject: previous
                .filter(|previous| ***previous == subject)
                .cloned()
                .unwrap_or_else(|| subject.into()),
            part,
            count: lines.count,
            is_fatal,
            first: first(),
            last: last(),
            last_line: lines.last.number,
            example: quote::sample(text, &lines.first, &self.source),
            matched_by: lines.matched_by.into_vec(),
        };
        self.errors.insert((part, lines.fingerprint), group);
    }

    /// Whether there were more distinct matches or failed tasks than are kept.
    pub fn is_overfull(&self) -> bool {
        let is_overfull =
            |(file, run): &(LogFile, OpenRun)| file.runs.is_overfull || run.hits.is_overfull;
        self.hits.is_overfull || self.logs.values().any(is_overfull)
    }

    /// Whether there were more kinds of error than are counted.
    pub fn has_dropped_errors(&self) -> bool {
        self.has_dropped_errors
    }

    pub fn finish(mut self) -> Observations {
        let mut observations = Observations::default();
        for (mut file, mut run) in self.logs.into_values() {
            run.end_if_recapped(&mut file.runs, &mut self.hits);
            run.commit(&mut file.runs, &mut self.hits);
            observations.note_time(file.end);
            observations.files.push(file);
        }
        observations.hits = self.hits.into_vec();
        for hit in &mut observations.hits {
            hit.evidence.source = self.source.to_string();
        }
        observations.note_time(observations.hits.iter().filter_map(|hit| hit.last).max());
        let errors = self.errors.into_values().collect();
        observations.errors = if self.keeps_all {
            errors
        } else {
            most_telling(errors)
        };
        observations.notices = self.notices;
        observations
    }
}

fn extend(
    file: &mut LogFile,
    Lines {
        text, next_number, ..
    }: &Lines,
) {
    let block = &text.block;
    let own = &block.bytes[block.own.clone()];
    if own.is_empty() {
        return;
    }
    file.last_line = next_number - u64::from(own.ends_with(b"\n") && !text.is_one_line());
    file.tail
        .push(own, [block.line, file.last_line], text.is_one_line());
    if block.own.end == block.bytes.len() {
        file.end = file.end.max(quote::time_of(text, &text.last_line()));
    }
}

/// For each subject its fatal errors, its latest and its commonest.
fn most_telling(mut errors: Vec<ErrorGroup>) -> Vec<ErrorGroup> {
    let mut latest = HashMap::<Arc<Subject>, u64>::default();
    for group in &errors {
        let line = latest.entry(group.subject.clone()).or_default();
        *line = group.last_line.max(*line);
    }
    errors.sort_by_cached_key(|group| {
        let is_last = latest[&group.subject] == group.last_line;
        Reverse((
            is_last,
            group.is_fatal.then_some(group.last_line),
            group.count,
        ))
    });
    // Lines that a pattern matches are probably explained, and must not crowd out the rest.
    let mut kept = HashMap::<(Arc<Subject>, bool), usize>::default();
    errors.retain(|group| {
        let kept = kept
            .entry((group.subject.clone(), group.matched_by.is_empty()))
            .or_default();
        *kept += 1;
        *kept <= KEPT_TEMPLATES
    });
    errors
}
