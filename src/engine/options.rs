//! What the command line can change about an analysis.

use crate::diagnose::Focus;
use crate::input::Limits;
use crate::report::Privacy;
use crate::signature::DEFAULT_REGEX_LIMIT;

pub(crate) struct Options {
    pub limits: Limits,
    pub regex_limit: usize,
    pub uses_built_in: bool,
    /// Ids of signatures that yield no finding.
    pub exclude: Vec<String>,
    /// If any are given, findings that touch none of these are left out.
    pub namespaces: Vec<String>,
    pub privacy: Privacy,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            limits: Limits::default(),
            regex_limit: DEFAULT_REGEX_LIMIT,
            // Loading them would be nearly all that the fuzz target for signatures does.
            uses_built_in: !cfg!(fuzzing),
            exclude: Vec::new(),
            namespaces: Vec::new(),
            privacy: Privacy {
                redact: true,
                anonymize: false,
            },
        }
    }
}

impl Options {
    pub(super) fn focus(&self) -> Focus<'_> {
        Focus {
            exclude: &self.exclude,
            namespaces: &self.namespaces,
        }
    }
}
