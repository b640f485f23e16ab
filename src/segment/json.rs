//! Where a JSON document starts and ends, and where the items of its list do.
//!
//! Its brackets decide, so a list of any size is split without being parsed, even on one line.
//! Indentation, where there is any, is quicker and survives lines that were snipped out.

use memchr::{memchr_iter, memchr2, memmem};

use super::awx::{ApiType, is_api_object};
use super::{Place, indent_of, is_indented_beyond};

/// Keys with which an object, a pod's status or a list of them begins.
const FIRST_KEYS: [&[u8]; 11] = [
    b"apiVersion",
    b"kind",
    b"metadata",
    b"items",
    b"Items",
    b"conditions",
    b"containerStatuses",
    b"containerID",
    b"lastState",
    b"terminated",
    b"waiting",
];
/// Under these, the APIs of CloudWatch, Elasticsearch, Loki, Splunk and others list their records.
const RECORD_KEYS: [&[u8]; 10] = [
    b"data", b"entries", b"events", b"hits", b"lines", b"logs", b"records", b"results", b"rows",
    b"values",
];
const DEEPEST_LIST: usize = 5;
const LONGEST_KEY: usize = 64;
/// How much of a line is searched for the start of a list.
const HEAD: usize = 1024;

/// What the items of a list are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Items {
    /// All the objects of a kind.
    Listed,
    /// Those that Ansible's `k8s_info` was asked for.
    Selected,
    Records,
    /// The document is an array, of objects or of records.
    Bare,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Scanned,
    /// It began with a brace on a line of its own, at this indentation.
    Begun(usize),
    /// Its other lines are indented further, and need no scanning.
    Indented(usize),
}

#[derive(Default)]
pub(super) struct JsonDocument {
    /// The value of its own `kind`, once that has been seen.
    pub kind: Option<String>,
    /// The list that is open or was last.
    pub items: Option<Items>,
    /// The depth within that list, while it is open.
    list_depth: Option<usize>,
    item: Option<Item>,
    is_object: bool,
    depth: usize,
    in_string: bool,
    is_escaping: bool,
    /// The start of the last string, and of the last key.
    string: Vec<u8>,
    key: Vec<u8>,
    last_mark: u8,
    indent: usize,
    is_indented: Option<bool>,
    /// The indentation of the current line, if that holds only a brace.
    lone_brace: Option<usize>,
}

/// Whether the line starts a document in compact JSON, and is not the record of a log.
pub(super) fn is_compact_document(line: &[u8]) -> bool {
    /// A short array of strings is a command's arguments.
    const SHORTEST_EXPORT: usize = 200;
    let head = &line[..line.len().min(HEAD)];
    let first = match head {
        [b'[', b'"', ..] => return line.len() > SHORTEST_EXPORT,
        [b'[', rest @ ..] => {
            return matches!(
                rest.trim_ascii(),
                [b'{'] | [b'{', b'"', ..] | [b'{', b' ', ..]
            );
        }
        [b'{', rest @ ..] => rest.trim_ascii_start(),
        _ => return false,
    };
    let Some(key) = first
        .strip_prefix(b"\"")
        .and_then(|rest| rest.split(|&byte| byte == b'"').next())
    else {
        return false;
    };
    match key {
        b"level" | b"log" | b"ts" | b"time" | b"timestamp" | b"@timestamp" | b"msg" => false,
        // AWX's `ping` and `stdout`
        b"ha" => true,
        b"range" if memmem::find(head, b"\"absolute_end\"").is_some() => true,
        b"id" if is_api_object(head) => true,
        // An event of `--watch`
        b"type" => memmem::find(&head[..head.len().min(64)], b"\"object\":{\"").is_some(),
        _ if FIRST_KEYS.contains(&key) => {
            let start = &head[..head.len().min(64)];
            memmem::find(start, b"audit.k8s.io").is_none()
                && memmem::find(start, b"\"Status\"").is_none()
        }
        _ => memchr_iter(b'[', head).any(|at| opens_list(&head[..at], &head[at + 1..])),
    }
}

fn opens_list(before: &[u8], after: &[u8]) -> bool {
    let key = before
        .trim_ascii_end()
        .strip_suffix(b"\":")
        .and_then(|text| text.rsplit(|&byte| byte == b'"').next());
    key.is_some_and(|key| {
        RECORD_KEYS.contains(&key) || matches!(key, b"resources" | b"result" | b"Items")
    }) && matches!(after.trim_ascii_start(), [] | [b'{' | b'[', ..])
}

impl JsonDocument {
    pub fn starting_at(line: &[u8]) -> Option<Self> {
        let is_lone = matches!(line.trim_ascii(), b"{" | b"[");
        (is_lone || is_compact_document(line)).then(|| Self {
            indent: indent_of(line),
            is_indented: (!is_lone).then_some(false),
            ..Self::default()
        })
    }

    pub fn is_in_item(&self) -> bool {
        self.item.is_some()
    }

    /// Passes a line that lies deep within the open item, or within a lone object, where only its
    /// brackets matter. Returns false for any other.
    pub fn pass_inner(&mut self, line: &[u8]) -> bool {
        if let Some(item) = self.item {
            return matches!(item, Item::Indented(own) if is_indented_beyond(line, own));
        }
        let is_deep = self.is_object && self.list_depth.is_none() && self.depth > 1;
        if !(is_deep && self.is_indented == Some(true) && is_indented_beyond(line, self.indent)) {
            return false;
        }
        let (mut depth, mut at) = (self.depth, indent_of(line));
        while at < line.len() {
            match line[at] {
                b'"' => match memchr2(b'"', b'\\', &line[at + 1..]) {
                    Some(length) if line[at + 1 + length] == b'"' => at += length + 1,
                    _ => return false,
                },
                b'{' | b'[' => depth += 1,
                b'}' | b']' if depth > 2 => depth -= 1,
                b'}' | b']' => return false,
                _ => {}
            }
            at += 1;
        }
        (self.depth, self.in_string, self.last_mark) = (depth, false, line[at - 1]);
        true
    }

    /// Says where a whole line belongs, if its start is enough to tell.
    pub fn start_line(&mut self, line: &[u8]) -> Option<Place> {
        let (text, indent) = (line.trim_ascii_start(), indent_of(line));
        match self.item {
            Some(_) if text.is_empty() => return Some(Place::Item),
            Some(Item::Begun(own) | Item::Indented(own)) if indent > own => {
                self.item = Some(Item::Indented(own));
                return Some(Place::Item);
            }
            Some(Item::Begun(_)) => self.item = Some(Item::Scanned),
            _ => {}
        }
        self.lone_brace = (text == b"{").then_some(indent);
        if self.depth == 0 || text.is_empty() {
            return None;
        }
        // No string goes on in the next line.
        let was_cut = std::mem::take(&mut self.in_string);
        let is_indented = *self
            .is_indented
            .get_or_insert(indent > self.indent && self.last_mark != b',');
        let closes = matches!(text[0], b'}' | b']');
        if indent <= self.indent {
            if is_indented && closes && !self.may_end_item_at_margin() {
                (self.depth, self.item, self.list_depth) = (1, None, None);
            } else if was_cut || (is_indented && !closes) || !self.may_go_on_with(text) {
                return Some(Place::Outside);
            }
        }
        if let (Some(Item::Indented(own)), Some(depth)) = (self.item, self.list_depth) {
            match text[0] {
                b'}' if indent == own => self.depth = depth + 1,
                b'{' | b']' => (self.depth, self.item) = (depth, None),
                _ => return Some(Place::Item),
            }
        }
        None
    }

    /// As in an array whose items are not indented, though their keys are.
    fn may_end_item_at_margin(&self) -> bool {
        self.item == Some(Item::Indented(self.indent))
    }

    fn may_go_on_with(&self, text: &[u8]) -> bool {
        let is_scalar = |text: &[u8]| {
            matches!(text, b"true" | b"false" | b"null")
                || text.iter().all(|byte| b"-.0123456789".contains(byte))
        };
        match text {
            [b'{', b'"', ..] => {
                self.list_depth == Some(self.depth) || matches!(self.last_mark, b'[' | b':')
            }
            [b'"' | b'{' | b'}' | b']' | b',', ..]
            | [b'[']
            | [b'[', b'"' | b'{' | b'[' | b']', ..] => true,
            _ => is_scalar(text.strip_suffix(b",").unwrap_or(text)),
        }
    }

    /// The length of the piece with which `text` starts, and where that belongs.
    pub fn next_piece(&mut self, text: &[u8]) -> (usize, Place) {
        let mut place = match (self.item, self.list_depth) {
            (Some(_), _) => Place::Item,
            _ => Place::Shell,
        };
        let mut at = 0;
        while at < text.len() {
            if self.in_string {
                at += self.pass_string(&text[at..]);
            } else {
                if self.starts_item(text[at]) {
                    if at > 0 {
                        return (at, place);
                    }
                    self.item = Some(self.lone_brace.map_or(Item::Scanned, Item::Begun));
                    place = Place::FirstOfItem;
                }
                self.pass_mark(text[at]);
                at += 1;
            }
            if self.item.is_some() && !self.in_string && self.list_depth == Some(self.depth) {
                self.item = None;
                return (at, place);
            }
            if self.depth == 0 && self.last_mark != 0 {
                return (at, Place::Last);
            }
        }
        (at, place)
    }

    fn starts_item(&self, byte: u8) -> bool {
        let holds_lines =
            || self.items == Some(Items::Bare) || matches!(&*self.key, b"lines" | b"logs");
        self.item.is_none()
            && self.list_depth == Some(self.depth)
            && (matches!(byte, b'{' | b'[') || (byte == b'"' && holds_lines()))
    }

    /// Returns how much of `text` belongs to the string.
    fn pass_string(&mut self, text: &[u8]) -> usize {
        if std::mem::take(&mut self.is_escaping) {
            return 1;
        }
        let end = memchr2(b'"', b'\\', text).unwrap_or(text.len());
        if self.item.is_none() {
            let room = LONGEST_KEY.saturating_sub(self.string.len());
            self.string.extend(&text[..end.min(room)]);
        }
        match text.get(end) {
            Some(b'\\') => self.is_escaping = true,
            Some(_) => {
                self.in_string = false;
                // The lists in one of AWX's objects are part of it.
                self.is_object |=
                    self.depth == 1 && self.key == b"type" && ApiType::of(&self.string).is_some();
                if self.depth == 1 && self.key == b"kind" {
                    self.kind = Some(String::from_utf8_lossy(&self.string).into_owned());
                }
            }
            None => return end,
        }
        end + 1
    }

    fn pass_mark(&mut self, byte: u8) {
        match byte {
            b'"' => {
                self.in_string = true;
                self.string.clear();
            }
            b':' if self.item.is_none() => {
                self.key.clone_from(&self.string);
                self.is_object |= self.depth == 1
                    && matches!(&*self.key, b"apiVersion" | b"kind" | b"metadata" | b"spec");
            }
            b',' if self.list_depth.is_none() => self.key.clear(),
            b'{' => self.depth += 1,
            b'[' => {
                if self.list_depth.is_none()
                    && let Some(items) = self.items_of_list()
                {
                    (self.items, self.list_depth) = (Some(items), Some(self.depth + 1));
                }
                self.depth += 1;
            }
            b'}' | b']' => {
                self.depth = self.depth.saturating_sub(1);
                self.list_depth = self.list_depth.filter(|&list| list <= self.depth);
            }
            _ if byte.is_ascii_whitespace() => return,
            _ => {}
        }
        self.last_mark = byte;
    }

    /// What an array that opens here holds, if it is one to split.
    fn items_of_list(&self) -> Option<Items> {
        match (self.depth, &*self.key) {
            (0, _) => Some(Items::Bare),
            (1, b"items" | b"Items") => Some(Items::Listed),
            (depth, _) if self.is_object || depth > DEEPEST_LIST => None,
            (_, b"resources") => Some(Items::Selected),
            (_, key) => RECORD_KEYS.contains(&key).then_some(Items::Records),
        }
    }
}
