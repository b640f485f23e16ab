//! Shared vocabulary: what a line is about, where it stands and when it was written.

pub(crate) mod number;
pub(crate) mod sharing;
pub(crate) mod span;
pub(crate) mod time;
pub(crate) mod truth;
pub(crate) mod value;
pub(crate) mod words;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The Kubernetes object that a line or a finding is about. Unknown parts are empty.
#[derive(Clone, Debug, Default, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Subject {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub kind: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub namespace: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub container: String,
    /// The API group. A report gives it only where the kind alone would name another one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub group: String,
}

impl PartialEq for Subject {
    fn eq(&self, other: &Self) -> bool {
        self.parts() == other.parts()
    }
}

impl Ord for Subject {
    fn cmp(&self, other: &Self) -> Ordering {
        self.parts().cmp(&other.parts())
    }
}

impl PartialOrd for Subject {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Subject {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.parts().hash(state);
    }
}

impl Subject {
    /// Without the empty texts: with AVX-512, comparing one takes hundreds of cycles.
    pub(crate) fn parts(&self) -> [Option<&str>; 5] {
        fn shown(part: &str) -> Option<&str> {
            (!part.is_empty()).then_some(part)
        }
        [
            shown(&self.kind),
            shown(&self.namespace),
            shown(&self.name),
            shown(&self.container),
            shown(&self.group),
        ]
    }

    pub(crate) fn new(kind: &str, namespace: &str, name: &str) -> Self {
        Self {
            kind: kind.to_owned(),
            namespace: namespace.to_owned(),
            name: name.to_owned(),
            ..Self::default()
        }
    }

    pub(crate) fn of_object(object: &value::Value) -> Self {
        Self::new(
            object.text_at("kind"),
            object.text_at("metadata.namespace"),
            object.text_at("metadata.name"),
        )
        .served_as(object.text_at("apiVersion"))
    }

    pub(crate) fn served_as(self, api_version: &str) -> Self {
        Self {
            group: group_of(api_version).to_owned(),
            ..self
        }
    }

    pub(crate) fn pod(namespace: &str, name: &str, container: &str) -> Self {
        Self {
            container: container.to_owned(),
            ..Self::new("Pod", namespace, name)
        }
    }

    pub(crate) fn is_known(&self) -> bool {
        !self.name.is_empty()
    }
}

/// The group in an `apiVersion`. Those without a dot are Kubernetes' own, and come back empty.
pub(crate) fn group_of(api_version: &str) -> &str {
    let group = api_version.split_once('/').map(|(group, _)| group);
    group.filter(|group| group.contains('.')).unwrap_or("")
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.group.as_str() {
            "" => write!(f, "{} ", self.kind)?,
            group => write!(f, "{}.{group} ", self.kind)?,
        }
        if !self.namespace.is_empty() {
            write!(f, "{}/", self.namespace)?;
        }
        f.write_str(&self.name)?;
        if !self.container.is_empty() {
            write!(f, " (container {})", self.container)?;
        }
        Ok(())
    }
}

/// A quotation from the input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Evidence {
    /// The file. A member of an archive follows `!/`.
    pub source: String,
    pub line: u64,
    /// The line without its wrapping. A long one is cut around the match.
    pub text: String,
    /// The part of `text` that matched.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub matched: String,
    /// The lines above it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub before: Vec<String>,
    /// The lines below it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub after: Vec<String>,
    /// Whether `before`, `text` and `after` are one piece: a traceback, a panic or an Ansible task.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub block: bool,
    /// Whether `text` is our summary of an object's fields, and not a line of the input.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub derived: bool,
    /// The text that this was cut from, for redaction to judge it by. No finished report has it.
    #[serde(skip)]
    pub(crate) original: Option<Arc<str>>,
}

impl Evidence {
    pub(crate) fn without_neighbours(self) -> Self {
        Self {
            before: Vec::new(),
            after: Vec::new(),
            block: false,
            ..self
        }
    }
}

/// Input that was not read, or not fully understood.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Skipped {
    pub source: String,
    pub reason: String,
    /// Whether evidence may be lost. False for a symlink, or an object that was scanned only as text.
    pub unread: bool,
}

impl Skipped {
    pub(crate) fn unread(source: &str, reason: impl fmt::Display) -> Self {
        Self {
            unread: true,
            ..Self::noted(source, reason)
        }
    }

    pub(crate) fn noted(source: &str, reason: impl fmt::Display) -> Self {
        Self {
            source: source.to_owned(),
            reason: reason.to_string(),
            unread: false,
        }
    }
}

/// As `String::from_utf8_lossy`, which is several times slower on valid text.
pub(crate) fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    simdutf8::basic::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

/// The last part of a source's path.
pub(crate) fn file_name(source: &str) -> &str {
    source.rsplit('/').next().unwrap_or(source)
}
