//! The events of the input, kept for people to read. Signatures see them as hits.

use std::sync::Arc;

use crate::evidence::time::Stamp;
use crate::evidence::{Evidence, Subject};
use crate::kubectl::Message;
use crate::scan::start_of_message;

/// The order of the fields makes the later event the greater.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Event {
    pub last: Option<Stamp>,
    source: Arc<str>,
    line: u64,
    pub subject: Arc<Subject>,
    /// `Warning BackOff: ...`
    pub text: String,
    pub count: u64,
}

impl Event {
    /// `None` for a message that is no event, or only a normal one unless those are wanted.
    pub fn of(message: Message, source: &Arc<str>, wants_normal: bool) -> Option<Self> {
        let is_wanted = message.text.starts_with("Warning ")
            || (wants_normal && message.text.starts_with("Normal "));
        (message.is_event && is_wanted).then(|| Self {
            last: message.last,
            source: source.clone(),
            line: message.line,
            subject: message.subject,
            text: message.text,
            count: message.count,
        })
    }

    pub fn evidence(&self) -> Evidence {
        Evidence {
            source: self.source.to_string(),
            ..start_of_message(&self.text, self.line)
        }
    }

    /// Keeps the same `most`, in whichever order they came. Returns whether any were dropped.
    pub fn keep_latest(events: &mut Vec<Self>, most: usize) -> bool {
        let is_over = events.len() > most;
        if is_over {
            events.select_nth_unstable_by(most, |a, b| b.cmp(a));
            events.truncate(most);
        }
        is_over
    }
}
