//! Takes streams apart, and spreads the pieces over threads.

use std::io::{self, Read};
use std::sync::Arc;

use super::gather::Gatherer;
use super::queue::Queue;
use super::source::{Job, Source};
use crate::evidence::{Skipped, lossy};
use crate::input::{Content, Limits, Sink, as_printed};
use crate::segment::{Segment, Splitter};

/// Of a file that lists the collector's errors or its start time, this much is read.
const LONGEST_NOTE: u64 = 64 << 10;

/// The sink that feeds a gatherer from within a rayon scope.
pub(super) struct Reader<'r, 'scope> {
    pub gatherer: &'scope Gatherer<'scope>,
    pub queue: &'scope Queue<Job>,
    pub limits: &'r Limits,
    pub scope: &'r rayon::Scope<'scope>,
    pub progress: &'r (dyn Fn(usize) + Sync),
}

impl Reader<'_, '_> {
    fn dispatch(&self, job: Job) {
        let (gatherer, queue) = (self.gatherer, self.queue);
        match queue.push(job) {
            Some(oldest) => gatherer.run(oldest),
            None => self
                .scope
                .spawn(move |_| queue.pop().into_iter().for_each(|job| gatherer.run(job))),
        }
    }

    fn split(&self, source: Arc<Source>, stream: &mut dyn Read) -> io::Result<()> {
        let limits = self.limits;
        let (mut segments, mut size, mut number) = (Vec::new(), 0, 0);
        let mut emit = |segment: Segment| {
            size += segment.size() + size_of::<Segment>();
            segments.push(segment);
            if size > limits.block / 4 {
                self.dispatch(Job {
                    source: source.clone(),
                    number,
                    segments: std::mem::take(&mut segments),
                    is_last: false,
                });
                (size, number) = (0, number + 1);
            }
        };
        let outcome = Splitter::new(source.log_of(), limits, &mut emit).read(stream, &|bytes| {
            self.gatherer.count(0, bytes);
            (self.progress)(bytes);
        });
        if number > 0 || !segments.is_empty() {
            self.dispatch(Job {
                source,
                number,
                segments,
                is_last: true,
            });
        }
        outcome
    }
}

impl Sink for Reader<'_, '_> {
    fn stream(&self, name: &str, stream: &mut dyn Read, is_binary: bool) -> io::Result<()> {
        let source = Source {
            is_binary,
            ..Source::new(name)
        };
        if is_binary {
            self.skip(Skipped::noted(
                name,
                "a binary file, scanned only for plain text",
            ));
        }
        self.gatherer.count(1, 0);
        self.gatherer.note_layout(source.placement.layout);
        match source.placement.content {
            Content::Noise => {
                self.skip(Skipped::noted(name, "the collector's own output"));
                Ok(())
            }
            Content::CollectionErrors => {
                self.gatherer
                    .note_collection_errors(name, &lossy(&read_note(stream)?));
                Ok(())
            }
            // The name is too common to be sure of, so the file is scanned as well.
            Content::CaptureTime => {
                let note = read_note(stream)?;
                self.gatherer.note_capture_time(&lossy(&note));
                self.split(Arc::new(source), &mut note.chain(stream))
            }
            Content::Any if source.placement.layout.is_none() => {
                self.split(Arc::new(source), &mut as_printed(stream))
            }
            _ => self.split(Arc::new(source), stream),
        }
    }

    fn skip(&self, skipped: Skipped) {
        self.gatherer.skip(skipped);
    }
}

fn read_note(stream: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut note = Vec::new();
    stream.take(LONGEST_NOTE).read_to_end(&mut note)?;
    Ok(note)
}
