//! Where a YAML document starts and ends, and where the items of its list do.
//! Indentation alone decides, so a list of any size is split without being parsed.

use super::{Place, indent_of, is_indented_beyond};

/// Keys with which an object begins, whether written by kubectl or by hand.
const FIRST_KEYS: [&[u8]; 5] = [b"apiVersion", b"kind", b"metadata", b"items", b"status"];
/// How an item begins in a bare list of objects, or of conditions.
const FIRST_ITEM_KEYS: [&str; 5] = [
    "apiVersion: ",
    "containerID: ",
    "lastTransitionTime: ",
    "lastHeartbeatTime: ",
    "lastProbeTime: ",
];

pub(super) struct YamlDocument {
    /// The value of its own `kind`, once that has been seen.
    pub kind: Option<String>,
    indent: usize,
    in_items: bool,
    item_indent: Option<usize>,
    /// Which of `FIRST_KEYS` it has: a repeat starts the next of two concatenated dumps.
    seen: [bool; FIRST_KEYS.len()],
    /// Whether the last key was one under which a Secret has its values.
    in_data: bool,
}

impl YamlDocument {
    pub fn starting_at(line: &[u8]) -> Option<Self> {
        let (text, indent) = (line.trim_ascii_start(), indent_of(line));
        let in_items = match text {
            [b'-', b' ', item @ ..] => {
                FIRST_ITEM_KEYS
                    .iter()
                    .find(|key| item.starts_with(key.as_bytes()))?;
                true
            }
            [b'a' | b'c' | b'd' | b'k' | b'm' | b'i' | b's', ..] => match yaml_entry(text)? {
                (b"apiVersion" | b"kind", [_, ..])
                | (b"metadata" | b"items" | b"status" | b"conditions" | b"containerStatuses", [])
                // Fields that kubectl sorts before `apiVersion`.
                | (b"aggregationRule", []) => false,
                (b"allowVolumeExpansion" | b"addressType", value) if !value.contains(&b' ') => false,
                (b"data", []) if indent == 0 => false,
                _ => return None,
            },
            _ => return None,
        };
        Some(Self {
            kind: None,
            indent,
            in_items,
            item_indent: None,
            seen: Default::default(),
            in_data: false,
        })
    }

    /// Whether it is a list within something else, such as a task's result.
    pub fn is_nested(&self) -> bool {
        self.indent > 0 && !self.seen.contains(&true)
    }

    /// Whether a line lies deep within the open item, or within a lone object, and needs no look.
    pub fn is_inner(&self, line: &[u8]) -> bool {
        match self.item_indent {
            _ if !self.in_items => is_indented_beyond(line, self.indent),
            Some(item) => is_indented_beyond(line, item + 2),
            None => false,
        }
    }

    /// Called for each other line, the first included.
    pub fn place(&mut self, line: &[u8]) -> Place {
        let (text, indent) = (line.trim_ascii_start(), indent_of(line));
        let within_item = self.item_indent.filter(|_| self.in_items);
        let inside = if within_item.is_some() {
            Place::Item
        } else {
            Place::Shell
        };
        if indent <= within_item.map_or(self.indent, |item| item + 2)
            && let Some((key, _)) = yaml_entry(text)
        {
            let is_own_key = FIRST_KEYS.contains(&key) || matches!(key, b"type" | b"spec");
            self.in_data = matches!(key, b"data" | b"stringData") || (self.in_data && !is_own_key);
        }
        if text.is_empty() || within_item.is_some_and(|item| indent > item) {
            return inside;
        }
        // A value that was wrapped or lost its indentation must not pass for a line of a log.
        let may_be_secret = self
            .kind
            .as_deref()
            .is_none_or(|kind| kind.starts_with("Secret"));
        if self.in_data && may_be_secret && is_stray_value(text) {
            return inside;
        }
        self.place_at_margin(text, indent)
    }

    fn place_at_margin(&mut self, text: &[u8], indent: usize) -> Place {
        let is_entry_of_list = text.starts_with(b"- ") && indent >= self.indent;
        if self.in_items && is_entry_of_list {
            self.item_indent = Some(indent);
            return Place::FirstOfItem;
        }
        if indent > self.indent || is_entry_of_list || text.starts_with(b"#") {
            return Place::Shell;
        }
        let Some((key, value)) = yaml_entry(text).filter(|_| indent == self.indent) else {
            return Place::Outside;
        };
        // A log line that follows, such as `mkdir: cannot create directory`, looks like an entry too.
        let is_sentence = value.contains(&b' ')
            && !b"{[\"'".contains(&value[0])
            && !value.contains(&b'#')
            && !matches!(key, b"message" | b"note" | b"description");
        let first_key = FIRST_KEYS.iter().position(|first| *first == key);
        let is_repeat = first_key.is_some_and(|at| std::mem::replace(&mut self.seen[at], true));
        if is_repeat
            || (is_sentence && first_key.is_none())
            || matches!(key, b"error" | b"fatal" | b"panic")
        {
            return Place::Outside;
        }
        self.in_items = key == b"items";
        if key == b"kind" {
            self.kind = Some(bare_word(value));
        }
        Place::Shell
    }
}

/// One word, or one after a key.
fn is_stray_value(text: &[u8]) -> bool {
    let mut words = text.split(|&byte| byte == b' ');
    match [(); 3].map(|()| words.next()) {
        [Some(word), None, _] => {
            !word.ends_with(b":")
                && !matches!(word, b"---" | b"{" | b"[")
                && !word.starts_with(b"{\"")
        }
        [Some(key), Some(_), None] => key.ends_with(b":"),
        _ => false,
    }
}

/// Splits `key: value`, where the key is one camelCase word.
fn yaml_entry(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let (key, rest) = text.split_at(text.iter().position(|byte| !byte.is_ascii_alphanumeric())?);
    let value = rest
        .strip_prefix(b":")
        .filter(|value| value.is_empty() || value[0] == b' ')?;
    key.first()?
        .is_ascii_lowercase()
        .then_some((key, value.trim_ascii()))
}

fn bare_word(value: &[u8]) -> String {
    let start = value
        .iter()
        .skip_while(|byte| !byte.is_ascii_alphanumeric());
    start
        .take_while(|byte| byte.is_ascii_alphanumeric())
        .map(|&byte| char::from(byte))
        .collect()
}
