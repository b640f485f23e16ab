//! `inspect logs`
//!
//! Which files make up a log is known only once all has been read. The likely ones are held on the
//! way, and any other is read again.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::Input;
use crate::cli::args::inspect::Logs;
use crate::cli::{Failure, Status, output};
use crate::engine::{Watcher, lock};
use crate::evidence::Subject;
use crate::input::{Content, Placement};
use crate::inspect::{LineFilter, LogQuery, Printer, choose_logs, is_empty_log_of};
use crate::report::printable;
use crate::scan::{LogFile, LogText};
use crate::secret::stream::{Searched, Survey};
use crate::secret::{Known, REDACTED};
use crate::segment::{Block, Segment};

/// Bytes of logs that are held.
const MOST_HELD: usize = 48 << 20;

type Take<'a> = &'a mut (dyn FnMut(LogText) -> io::Result<()> + Send);

pub(super) fn run(input: &Input, arguments: &Logs) -> Result<Status, Failure> {
    let name = arguments.of.as_ref().map_or("", |resource| &resource.name);
    let path = &input.arguments.path;
    let can_read_again = path != "-" && (path.is_file() || path.is_dir());
    let holder = Holder {
        name: if can_read_again { name } else { "" },
        held: Mutex::default(),
        stored: Mutex::default(),
    };
    let bundle = input.bundle(&holder)?;
    let query = LogQuery {
        of: arguments.of.as_ref(),
        namespace: input.namespace(),
        container: arguments.container.as_deref(),
        all_containers: arguments.all_containers,
        previous: arguments.previous,
    };
    let chosen = choose_logs(bundle, &query);
    let is_found = chosen.as_ref().is_ok_and(|it| it.unless_prefixed.is_none());
    if !is_found
        && lock(&holder.stored)
            .iter()
            .any(|log| is_empty_log_of(bundle, log, &query))
    {
        output::note("The log is empty.");
        return Ok(Status::Clean);
    }
    let chosen = chosen?;
    let reader = Reader {
        input,
        held: std::mem::take(&mut lock(&holder.held)),
    };
    if !can_read_again
        && chosen
            .files
            .iter()
            .any(|file| reader.held.blocks_of(file).is_none())
    {
        return Err(
            "a pipe cannot be read twice, and this one is too long to hold: save it to a file"
                .into(),
        );
    }
    chosen
        .notes
        .iter()
        .for_each(|note| output::note(&printable(note)));
    let filter = LineFilter {
        tail: arguments.tail.and_then(|lines| lines.try_into().ok()),
        since: arguments.since,
        capture: bundle.clock.now,
        timestamps: arguments.timestamps,
        prefixed: chosen
            .unless_prefixed
            .as_ref()
            .map(|_| (name, query.container)),
    };
    let mut printer = Printer::new(&filter);
    output::deliver(None, |out| reader.print(&chosen.files, &mut printer, out))?;
    match chosen.unless_prefixed {
        Some(absent) if !printer.has_own_lines => Err(absent.into()),
        _ if filter.since.is_some() && !printer.has_times => {
            Err("that log has no times for --since to go by".into())
        }
        _ => Ok(Status::Clean),
    }
}

struct Reader<'a> {
    input: &'a Input<'a>,
    held: Held,
}

impl Reader<'_> {
    fn print(
        &self,
        files: &[&LogFile],
        printer: &mut Printer,
        out: &mut (dyn Write + Send),
    ) -> io::Result<()> {
        let mut survey = Survey::new();
        let search = |log: LogText| Searched::of(&log.text, log.own);
        for file in files.iter().filter(|_| self.input.redacts()) {
            match self.held.blocks_of(file) {
                Some(blocks) => {
                    let searched: Vec<_> = blocks
                        .par_iter()
                        .cloned()
                        .map(LogText::of)
                        .map(search)
                        .collect();
                    searched.into_iter().for_each(|piece| survey.add(piece));
                }
                None => self.read(file, &mut |log| {
                    survey.add(search(log));
                    Ok(())
                })?,
            }
        }
        let mut mask = survey.into_mask();
        for of_container in files.chunk_by(|a, b| a.subject.container == b.subject.container) {
            for file in of_container {
                self.read(file, &mut |log| {
                    printer.print(
                        &mask.hide(&log.text[log.own], &Known::default(), REDACTED),
                        out,
                    )
                })?;
            }
            printer.finish(out)?;
        }
        Ok(())
    }

    fn read(&self, file: &LogFile, take: Take) -> io::Result<()> {
        if let Some(blocks) = self.held.blocks_of(file) {
            return blocks.iter().cloned().map(LogText::of).try_for_each(take);
        }
        let again = Again {
            file,
            taking: Mutex::new((take, Ok(()))),
        };
        self.input
            .observe(&again)
            .map_err(|error| io::Error::other(error.to_string()))?;
        std::mem::replace(&mut lock(&again.taking).1, Ok(()))
    }
}

fn log_in(segment: &Segment) -> Option<&Block> {
    match segment {
        Segment::Log(block) if block.belongs_to_a_log() => Some(block),
        _ => None,
    }
}

#[derive(Default)]
struct Held {
    /// `None` for a log that did not fit.
    logs: BTreeMap<(Arc<str>, Subject), Option<Vec<Block>>>,
    size: usize,
}

impl Held {
    fn blocks_of(&self, file: &LogFile) -> Option<&[Block]> {
        self.logs
            .get(&(file.source.clone(), file.subject.clone()))?
            .as_deref()
    }
}

/// Holds the logs of the pods whose names start like this, and those of no known pod.
struct Holder<'a> {
    name: &'a str,
    held: Mutex<Held>,
    /// The container of each file of a log, and whether that is of its previous run.
    stored: Mutex<Vec<(Subject, bool)>>,
}

impl Watcher for Holder<'_> {
    fn wants(&self, name: &str) -> bool {
        if let Content::Log { subject, previous } = Placement::of(name).content {
            lock(&self.stored).push((subject, previous));
        }
        true
    }

    fn sees(&self, (source, placement): (&Arc<str>, &Placement), segment: &Segment) -> bool {
        let is_likely = |block: &&Block| match block.subject.name.as_str() {
            "" => placement.layout.is_none() || source.contains(self.name),
            name => name.starts_with(self.name),
        };
        if let Some(block) = log_in(segment).filter(is_likely) {
            let Held { logs, size } = &mut *lock(&self.held);
            let log = logs
                .entry((source.clone(), block.subject.clone()))
                .or_insert(Some(Vec::new()));
            match log {
                Some(blocks) if *size + block.bytes.len() <= MOST_HELD => {
                    *size += block.bytes.len();
                    blocks.push(block.clone());
                }
                _ => {
                    *size -= log
                        .take()
                        .iter()
                        .flatten()
                        .map(|it| it.bytes.len())
                        .sum::<usize>()
                }
            }
        }
        true
    }
}

/// Reads one log again, and nothing else.
struct Again<'a> {
    file: &'a LogFile,
    taking: Mutex<(Take<'a>, io::Result<()>)>,
}

impl Watcher for Again<'_> {
    fn wants(&self, name: &str) -> bool {
        let rest = self.file.source.strip_prefix(name);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with("!/"))
    }

    fn sees(&self, _: (&Arc<str>, &Placement), segment: &Segment) -> bool {
        let (take, outcome) = &mut *lock(&self.taking);
        if let Some(block) =
            log_in(segment).filter(|it| it.subject == self.file.subject && outcome.is_ok())
        {
            *outcome = take(LogText::of(block.clone()));
        }
        false
    }
}
