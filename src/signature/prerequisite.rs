//! What an input must show before a condition is worth solving.

use serde::{Deserialize, Serialize};

use super::model::Condition;

/// A condition without its expressions and joins.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Prerequisite {
    /// A line that matches the signature's pattern at this position.
    Text(usize),
    /// An object of this kind.
    Object(String),
    /// A solution of this signature.
    Signature(String),
    All(Vec<Self>),
    Any(Vec<Self>),
}

impl Prerequisite {
    pub(super) fn of(condition: &Condition) -> Self {
        let is_trivial = |part: &Self| matches!(part, Self::All(parts) if parts.is_empty());
        match condition {
            Condition::Text { pattern, .. } => Self::Text(*pattern),
            Condition::Object(object) => {
                Self::Any(object.kinds.iter().cloned().map(Self::Object).collect())
            }
            Condition::Signature { id, .. } => Self::Signature(id.clone()),
            Condition::All(list) => {
                let parts = list.iter().map(Self::of);
                Self::All(parts.filter(|part| !is_trivial(part)).collect())
            }
            Condition::Any(list) => Self::Any(list.iter().map(Self::of).collect()),
            _ => Self::All(Vec::new()),
        }
    }
}
