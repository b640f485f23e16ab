//! Regexes that are checked when a signature is loaded, and compiled on first use.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::OnceLock;

use memchr::memmem::Finder;
use regex::{Regex, RegexBuilder};
use regex_syntax::hir::{Class, Hir, HirKind};
use serde::{Deserialize, Serialize};

/// A run needs a few dozen of some thousands.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct LazyRegex {
    source: Box<str>,
    shape: Shape,
    #[serde(skip)]
    compiled: OnceLock<Box<Regex>>,
}

#[derive(Debug, Serialize, Deserialize)]
enum Shape {
    /// It matches just this text, which needs no regex engine.
    Literal(Box<[u8]>, #[serde(skip)] OnceLock<Box<Finder<'static>>>),
    Plain,
    WithNames,
}

impl PartialEq for LazyRegex {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl Eq for LazyRegex {}

impl Hash for LazyRegex {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.source.hash(state);
    }
}

impl LazyRegex {
    /// Matches just `text`.
    pub fn literal(text: &str) -> (Self, Hir) {
        let hir = Hir::literal(text.as_bytes());
        (Self::new(&regex::escape(text), &hir), hir)
    }

    /// Checks the syntax and the compiled size, so that the first use cannot fail.
    pub fn checked(source: &str, size_limit: usize) -> Result<(Self, Hir), String> {
        let ascii = ascii_classes(source);
        let mut parser = regex_syntax::ParserBuilder::new().multi_line(true).build();
        let hir = parser.parse(&ascii).map_err(|error| match error {
            regex_syntax::Error::Parse(error) => format!("bad regex: {}", error.kind()),
            regex_syntax::Error::Translate(error) => format!("bad regex: {}", error.kind()),
            other => format!("bad regex: {other}"),
        })?;
        if size_bound(&hir) > size_limit && build(source, size_limit).is_err() {
            return Err(format!(
                "the regex compiles to over {size_limit} bytes; --max-regex-size raises that"
            ));
        }
        Ok((Self::new(source, &hir), hir))
    }

    fn new(source: &str, hir: &Hir) -> Self {
        let shape = match hir.kind() {
            HirKind::Literal(literal) => Shape::Literal(literal.0.clone(), OnceLock::new()),
            _ if capture_names(hir).is_empty() => Shape::Plain,
            _ => Shape::WithNames,
        };
        Self {
            source: source.into(),
            shape,
            compiled: OnceLock::new(),
        }
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn get(&self) -> &Regex {
        self.compiled.get_or_init(|| {
            Box::new(build(&self.source, usize::MAX).expect("checked when it was loaded"))
        })
    }

    pub fn has_names(&self) -> bool {
        matches!(self.shape, Shape::WithNames)
    }

    pub fn find(&self, text: &str) -> Option<Range<usize>> {
        let Shape::Literal(literal, finder) = &self.shape else {
            return Some(self.get().find(text)?.range());
        };
        let finder = finder.get_or_init(|| Box::new(Finder::new(literal).into_owned()));
        finder
            .find(text.as_bytes())
            .map(|start| start..start + literal.len())
    }

    pub fn is_match(&self, text: &str) -> bool {
        match self.shape {
            Shape::Literal(..) => self.find(text).is_some(),
            _ => self.get().is_match(text),
        }
    }
}

pub(super) fn capture_names(hir: &Hir) -> Vec<&str> {
    let own = match hir.kind() {
        HirKind::Capture(capture) => capture.name.as_deref(),
        _ => None,
    };
    own.into_iter()
        .chain(hir.kind().subs().iter().flat_map(capture_names))
        .collect()
}

/// More than the regex can compile to. It spares nearly all of them a trial compilation.
fn size_bound(hir: &Hir) -> usize {
    const STATE: usize = 128;
    let inner = hir
        .kind()
        .subs()
        .iter()
        .map(size_bound)
        .fold(STATE, usize::saturating_add);
    match hir.kind() {
        HirKind::Literal(literal) => literal.0.len() * STATE,
        // One range of characters takes up to a few dozen states of UTF-8.
        HirKind::Class(Class::Unicode(class)) => class.ranges().len() * 32 * STATE,
        HirKind::Repetition(repetition) => {
            inner.saturating_mul(repetition.max.unwrap_or(repetition.min) as usize + 1)
        }
        _ => inner,
    }
}

fn build(source: &str, size_limit: usize) -> Result<Regex, regex::Error> {
    RegexBuilder::new(&ascii_classes(source))
        .multi_line(true)
        .size_limit(size_limit)
        .build()
}

/// Narrows `\w`, `\d`, `\s` and `\b` to ASCII. Their Unicode tables make compiling several times
/// slower, while turning Unicode off would refuse a class of curly quotes.
fn ascii_classes(source: &str) -> String {
    let mut narrowed = String::with_capacity(source.len());
    let mut chars = source.chars();
    while let Some(c) = chars.next() {
        if c != '\\' {
            narrowed.push(c);
            continue;
        }
        match chars.next() {
            Some('w') => narrowed.push_str("[[:word:]]"),
            Some('W') => narrowed.push_str("[[:^word:]]"),
            Some('d') => narrowed.push_str("[0-9]"),
            Some('D') => narrowed.push_str("[^0-9]"),
            Some('s') => narrowed.push_str("[[:space:]]"),
            Some('S') => narrowed.push_str("[[:^space:]]"),
            Some('b') => narrowed.push_str(r"(?-u:\b)"),
            other => narrowed.extend(std::iter::once('\\').chain(other)),
        }
    }
    narrowed
}
