//! Text with `{{placeholders}}`.

use serde::{Deserialize, Serialize};

/// Kept as written and split on use: a run fills in only a few.
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Template(String);

pub(crate) enum Piece<'a> {
    Text(&'a str),
    /// `{{path|fallback}}`
    Placeholder {
        path: &'a str,
        fallback: Option<&'a str>,
    },
}

impl Piece<'_> {
    /// What stands for a value that is not known: `<role>` for `role.metadata.name`, else the last field.
    pub fn unknown(path: &str) -> String {
        let path = path.trim_end_matches(".metadata.name");
        format!(
            "<{}>",
            path.rsplit('.')
                .next()
                .and_then(|last| last.split('[').next())
                .unwrap_or(path)
        )
    }
}

impl Template {
    pub fn new(text: &str) -> Self {
        Self(text.trim().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        let mut rest = self.0.as_str();
        std::iter::from_fn(move || {
            let at_start = rest.strip_prefix("{{").and_then(placeholder);
            let (piece, after) = at_start.or_else(|| {
                let braces = memchr::memchr_iter(b'{', rest.as_bytes().get(1..)?);
                let opens = |&at: &usize| {
                    rest[at..]
                        .strip_prefix("{{")
                        .and_then(placeholder)
                        .is_some()
                };
                let end = braces.map(|at| at + 1).find(opens).unwrap_or(rest.len());
                Some((Piece::Text(&rest[..end]), &rest[end..]))
            })?;
            rest = after;
            Some(piece)
        })
    }

    /// The variables that its placeholders start from.
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.pieces().filter_map(|piece| match piece {
            Piece::Placeholder { path, .. } => path.split(['.', '[']).next(),
            Piece::Text(_) => None,
        })
    }
}

/// Braces around anything but a path stay text, so that a command can hold a Go template.
fn placeholder(text: &str) -> Option<(Piece<'_>, &str)> {
    let is_of_path = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.[]".contains(byte);
    let (path, rest) = text.split_at(text.bytes().take_while(is_of_path).count());
    let (fallback, after) = match rest.strip_prefix('|') {
        Some(rest) => {
            let end = memchr::memchr_iter(b'}', rest.as_bytes())
                .find(|&at| rest[at..].starts_with("}}"))?;
            (Some(&rest[..end]), &rest[end + 2..])
        }
        None => (None, rest.strip_prefix("}}")?),
    };
    let is_path = path.starts_with(|c: char| c.is_ascii_alphabetic());
    is_path.then_some((Piece::Placeholder { path, fallback }, after))
}
