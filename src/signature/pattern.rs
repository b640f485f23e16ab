//! A text pattern: the literals that the scan looks for, and the regexes that confirm a line.

use serde::{Deserialize, Serialize};

use super::lazy_regex::LazyRegex;

#[derive(Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Pattern {
    pub alternatives: Vec<Alternative>,
    pub with: Option<LazyRegex>,
    pub without: Option<LazyRegex>,
    pub near: Option<LazyRegex>,
    pub not_near: Option<LazyRegex>,
    pub from: Option<LazyRegex>,
    /// How many lines on each side are near.
    pub within: usize,
    /// The names of its capture groups.
    pub captures: Vec<String>,
    pub standing: Standing,
}

/// How a pattern fares on a line that others match too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Standing {
    /// It hides the line from the ordinary ones.
    Harmless,
    Ordinary,
    /// A harmless line still shows a version.
    Fact,
}

#[derive(Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Alternative {
    pub regex: LazyRegex,
    /// In lower case. Every match contains one of them.
    pub literals: Vec<String>,
}
