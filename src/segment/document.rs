//! Collects a YAML or JSON document, and emits the items of its list one by one.

use memchr::{memchr_iter, memmem};

use super::awx::is_api_object;
use super::export::json_record;
use super::json::{Items, JsonDocument};
use super::regions::Outlet;
use super::yaml::YamlDocument;
use super::{Block, Form, Place, Region, Segment, VACATED_IN_REGION, may_be_secret};

/// How many times the object limit may be held while a list has not yet said its kind.
const HELD_OBJECTS: usize = 4;
/// Text is passed on in pieces of this size, which overlap if a line is longer.
const TEXT_PIECE: usize = 256 << 10;
const OVERLAP: usize = 4 << 10;

enum Syntax {
    Yaml(YamlDocument),
    Json(JsonDocument),
}

/// What becomes of the rest of an object that is too large to parse.
#[derive(Clone, Copy, PartialEq)]
enum Overflow {
    Scanned,
    Withheld,
}

/// The text of the document around its items, or of one item.
struct Part {
    region: Region,
    overflow: Option<Overflow>,
}

pub(super) struct Document {
    syntax: Syntax,
    shell: Part,
    item: Option<Part>,
    /// Where the rest of the current line goes, if its start has settled that.
    rest_of_line: Option<Place>,
    is_mid_line: bool,
    /// Items that wait for the list's kind, which YAML prints after them.
    held: Vec<Region>,
    held_size: usize,
    had_objects: bool,
    /// The shell holds the records of a log, and is no object.
    had_records: bool,
    /// The punctuation after a record that was rewritten is still to come.
    follows_record: bool,
    /// The labels of the stream that Loki's records belong to.
    labels: Vec<u8>,
}

/// How much of a text a document took, and whether it ended there.
pub(super) struct Taken {
    pub length: usize,
    pub has_ended: bool,
}

impl Document {
    pub fn starting_at(line: &[u8], number: u64, outlet: &Outlet) -> Option<Self> {
        let (syntax, form) = match JsonDocument::starting_at(line) {
            Some(json) => (Syntax::Json(json), Form::Json),
            None => (Syntax::Yaml(YamlDocument::starting_at(line)?), Form::Yaml),
        };
        Some(Self {
            syntax,
            shell: Part::new(outlet.region(form, number)),
            item: None,
            rest_of_line: None,
            is_mid_line: false,
            held: Vec::new(),
            held_size: 0,
            had_objects: false,
            had_records: false,
            follows_record: false,
            labels: Vec::new(),
        })
    }

    pub fn is_mid_line(&self) -> bool {
        self.is_mid_line
    }

    /// Takes a line without its newline, or the next part of a line that is too long to hold.
    pub fn add(&mut self, text: &[u8], ends_line: bool, number: u64, outlet: &mut Outlet) -> Taken {
        if !std::mem::replace(&mut self.is_mid_line, !ends_line) {
            self.rest_of_line = match &mut self.syntax {
                Syntax::Yaml(yaml) => Some(yaml.place(text)),
                Syntax::Json(json) => json.start_line(text),
            };
        }
        let mut length = 0;
        loop {
            let rest = &text[length..];
            let (size, place) = match (&mut self.syntax, self.rest_of_line) {
                (Syntax::Json(json), None) => json.next_piece(rest),
                (_, place) => (rest.len(), place.unwrap_or(Place::Shell)),
            };
            if place != Place::Outside {
                self.add_piece(&rest[..size], place, number, outlet);
                length += size;
            }
            if matches!(place, Place::Outside | Place::Last) {
                return Taken {
                    length,
                    has_ended: true,
                };
            }
            if length == text.len() {
                break;
            }
        }
        if ends_line {
            self.end_line(number, outlet);
        }
        Taken {
            length,
            has_ended: false,
        }
    }

    /// Takes at once the first lines of `text`, which have these lengths, that only go on with the
    /// open object. Nearly all do. Returns their number and their size.
    pub fn add_inner_lines(
        &mut self,
        text: &[u8],
        lengths: &[usize],
        limit: usize,
    ) -> (usize, usize) {
        let is_in_item = self.item.is_some();
        let part = self.item.as_mut().unwrap_or(&mut self.shell);
        if self.is_mid_line
            || part.overflow.is_some()
            || part.region.is_one_line
            || (self.had_records && !is_in_item)
        {
            return (0, 0);
        }
        let (room, mut size) = (limit.saturating_sub(part.region.bytes.len()), 0);
        let take = |&&length: &&usize| {
            let is_inner = match &text[size..size + length] {
                [line @ .., b'\n'] if size + length <= room && line.last() > Some(&b' ') => {
                    match &mut self.syntax {
                        Syntax::Yaml(yaml) => yaml.is_inner(line),
                        Syntax::Json(json) => json.pass_inner(line),
                    }
                }
                _ => false,
            };
            size += if is_inner { length } else { 0 };
            is_inner
        };
        let lines = lengths.iter().take_while(take).count();
        part.region.bytes.extend_from_slice(&text[..size]);
        (lines, size)
    }

    /// Takes the place of a line that was joined to the one above.
    pub fn add_vacated(&mut self) {
        self.item
            .as_mut()
            .unwrap_or(&mut self.shell)
            .region
            .bytes
            .extend(VACATED_IN_REGION);
    }

    fn add_piece(&mut self, mut piece: &[u8], place: Place, number: u64, outlet: &mut Outlet) {
        if place != Place::Item {
            self.end_item(number, outlet);
        }
        if place == Place::FirstOfItem {
            let mut region = outlet.region(self.shell.region.form, number);
            region.bytes.reserve(4096);
            self.item = Some(Part::new(region));
            // The rest of a long line belongs to the item that it began.
            self.rest_of_line = self.rest_of_line.map(|_| Place::Item);
        }
        if self.item.is_none() && !piece.is_empty() && std::mem::take(&mut self.follows_record) {
            piece = &piece[piece
                .iter()
                .take_while(|byte| b",]} ".contains(byte))
                .count()..];
            let gap = if self.shell.region.is_one_line {
                b'\n'
            } else {
                b'\t'
            };
            self.shell
                .region
                .bytes
                .extend((!piece.is_empty()).then_some(gap));
        }
        let is_over_limit = piece.len() + self.current_size() > outlet.limits.object;
        let listed = is_over_limit
            .then(|| self.listed_kind().map(str::to_owned))
            .flatten();
        let part = self.item.as_mut().unwrap_or(&mut self.shell);
        part.region.bytes.extend_from_slice(piece);
        if place != Place::Shell || !self.had_records {
            part.keep_within_limit(listed, outlet);
        }
        if matches!(&self.syntax, Syntax::Json(json) if !json.is_in_item()) {
            self.end_item(number, outlet);
        }
        if self.had_records && self.item.is_none() && self.shell.region.bytes.len() > TEXT_PIECE {
            self.pass_on_shell(number, outlet);
        }
    }

    fn current_size(&self) -> usize {
        self.item.as_ref().unwrap_or(&self.shell).region.bytes.len()
    }

    fn end_line(&mut self, number: u64, outlet: &mut Outlet) {
        self.follows_record = false;
        if self.shell.region.is_one_line && self.item.is_none() {
            return self.pass_on_shell(number + 1, outlet);
        }
        self.item
            .as_mut()
            .unwrap_or(&mut self.shell)
            .region
            .bytes
            .push(b'\n');
    }

    fn items(&self) -> Items {
        match &self.syntax {
            Syntax::Yaml(yaml) if yaml.is_nested() => Items::Selected,
            Syntax::Yaml(_) => Items::Listed,
            Syntax::Json(json) => json.items.unwrap_or(Items::Listed),
        }
    }

    fn kind(&self) -> Option<&str> {
        match &self.syntax {
            Syntax::Yaml(yaml) => yaml.kind.as_deref(),
            Syntax::Json(json) => json.kind.as_deref(),
        }
    }

    /// The kind that the document lists in full, which is empty if it does not say.
    fn listed_kind(&self) -> Option<&str> {
        let kind = self.kind().unwrap_or("").trim_end_matches("List");
        (self.items() != Items::Selected).then_some(kind)
    }

    fn end_item(&mut self, number: u64, outlet: &mut Outlet) {
        let Some(mut item) = self.item.take() else {
            return;
        };
        let has = |key: &str| memmem::find(&item.region.bytes, key.as_bytes()).is_some();
        let is_object = match self.items() {
            _ if item.overflow.is_some() || item.region.form == Form::Yaml => true,
            Items::Listed => true,
            _ if is_api_object(&item.region.bytes) => true,
            Items::Records => false,
            Items::Selected | Items::Bare => has("\"apiVersion\"") || has("\"metadata\""),
        };
        if !is_object {
            return self.add_record(item.region, number, outlet);
        }
        self.had_objects = true;
        self.pass_on_shell(number, outlet);
        if item.overflow.is_some() {
            return item.pass_on_text(outlet);
        }
        // The API server gives an item both `apiVersion` and `kind`, or neither.
        let start = &item.region.bytes[..item.region.bytes.len().min(64)];
        let says_kind = memmem::find(start, b"apiVersion").is_some();
        let waits = !says_kind && self.kind().is_none();
        if waits {
            item.region.bytes.shrink_to_fit();
        }
        self.held_size += item.region.bytes.len();
        self.held.push(item.region);
        if !waits || self.held_size / HELD_OBJECTS > outlet.limits.object {
            self.release(outlet);
        }
    }

    fn release(&mut self, outlet: &mut Outlet) {
        self.held_size = 0;
        let kind = self.listed_kind().map(str::to_owned);
        for mut item in self.held.drain(..) {
            item.list_of.clone_from(&kind);
            outlet.emit(Segment::Object(item));
        }
    }

    /// Gives a record a line of its own, so that what is said of it is not said of its neighbours.
    fn add_record(&mut self, record: Region, number: u64, outlet: &mut Outlet) {
        let shell = &mut self.shell.region.bytes;
        let is_status = |key: &str| memmem::find(&record.bytes, key.as_bytes()).is_some();
        if ["\"restartCount\"", "\"lastTransitionTime\""]
            .into_iter()
            .any(is_status)
            && !self.had_records
        {
            return shell.extend(record.bytes);
        }
        if let Some(at) =
            memmem::rfind(&shell[shell.len().saturating_sub(OVERLAP)..], b"\"stream\"")
        {
            self.labels = shell[shell.len().saturating_sub(OVERLAP) + at..].to_vec();
        }
        let line = json_record(&record.bytes, &self.labels);
        let line_start = memchr::memrchr(b'\n', shell).map_or(0, |newline| newline + 1);
        let shares_line = !shell[line_start..].trim_ascii().is_empty();
        let spanned = memchr_iter(b'\n', &record.bytes).count();
        self.had_records |= line.is_some() || shares_line || shell.len() > TEXT_PIECE;
        if line.is_some() && !shares_line {
            shell.truncate(line_start);
        }
        if (shares_line && !self.shell.region.is_one_line)
            || (spanned > 0 && self.shell.region.is_one_line)
        {
            self.pass_on_shell(record.line, outlet);
            self.shell.region.is_one_line = record.line == number;
        }
        let shell = &mut self.shell.region.bytes;
        if self.shell.region.is_one_line && !shell.is_empty() {
            shell.push(b'\n');
        }
        self.follows_record = line.is_some();
        match line {
            Some(line) => shell.extend(line.bytes().chain(std::iter::repeat_n(b'\n', spanned))),
            None => shell.extend(record.bytes),
        }
    }

    /// Scans what stands around the items, and starts again on line `number`.
    fn pass_on_shell(&mut self, number: u64, outlet: &mut Outlet) {
        let is_list = self.items() == Items::Listed || self.shell.region.form == Form::Yaml;
        if !is_list && self.shell.region.bytes.iter().any(u8::is_ascii_alphabetic) {
            self.shell.pass_on_text(outlet);
        }
        self.shell.region.bytes.clear();
        (self.shell.region.line, self.shell.region.is_one_line) = (number, false);
    }

    /// `is_complete` is false if the input ended or went on with something else.
    pub fn close(mut self, is_complete: bool, number: u64, outlet: &mut Outlet) {
        let ends_between_items = self.item.is_none();
        self.end_item(number, outlet);
        self.release(outlet);
        if self.had_objects
            && ends_between_items
            && !is_complete
            && self.shell.region.form == Form::Json
        {
            outlet.emit(Segment::CutShort {
                line: self.shell.region.line,
            });
        }
        if self.had_objects || self.had_records {
            self.pass_on_shell(number, outlet);
        } else if self.shell.overflow.is_some() {
            self.shell.pass_on_text(outlet);
        } else {
            outlet.emit(Segment::Object(self.shell.region));
        }
    }
}

impl Part {
    fn new(region: Region) -> Self {
        Self {
            region,
            overflow: None,
        }
    }

    fn keep_within_limit(&mut self, list_of: Option<String>, outlet: &mut Outlet) {
        if self.overflow.is_none() && self.region.bytes.len() > outlet.limits.object {
            self.region.list_of = list_of;
            let is_withheld = may_be_secret(&self.region, false);
            self.overflow = Some(if is_withheld {
                Overflow::Withheld
            } else {
                Overflow::Scanned
            });
            outlet.emit(Segment::Oversized {
                line: self.region.line,
                is_withheld,
            });
        }
        if self.overflow.is_some() && self.region.bytes.len() > TEXT_PIECE {
            let bytes = &self.region.bytes;
            let tail = &bytes[bytes.len() - OVERLAP..];
            let unfinished = memchr::memrchr(b'\n', tail)
                .map_or(tail, |newline| &tail[newline + 1..])
                .to_vec();
            let lines = memchr_iter(b'\n', bytes).count() as u64;
            self.pass_on_text(outlet);
            (self.region.bytes, self.region.line) = (unfinished, self.region.line + lines);
        }
    }

    fn pass_on_text(&mut self, outlet: &mut Outlet) {
        if self.overflow != Some(Overflow::Withheld) {
            let bytes = std::mem::take(&mut self.region.bytes);
            let mut block = Block::whole(bytes, self.region.line, outlet.subject.clone());
            block.is_one_line = self.region.is_one_line;
            outlet.emit(Segment::Log(block));
        }
    }
}
