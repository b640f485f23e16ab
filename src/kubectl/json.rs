//! JSON as a `Value`, with as much as can be had of a text that breaks off.

use std::fmt;

use serde::de::{Deserialize, IntoDeserializer};
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use smol_str::SmolStr;

use crate::evidence::sharing::{shared_list, shared_map};
use crate::evidence::value::{Value, shared};

/// A text that is no valid JSON.
pub(super) struct Broken {
    /// What came before the fault. The maps that were still open are partial.
    pub start: Value,
    /// How many lines come before the fault.
    pub sound_lines: usize,
    pub is_cut_short: bool,
    pub why: String,
}

pub(super) fn parse(text: &str) -> Result<Value, Broken> {
    let mut json = serde_json::Deserializer::from_str(text.trim_ascii_end().trim_end_matches(','));
    let mut builder = Builder {
        entries: Vec::with_capacity(32),
        items: Vec::new(),
        unfinished: Value::Unknown,
    };
    let outcome = builder.deserialize(&mut json);
    let (start, error) = match (outcome, json.end()) {
        (Ok(value), Ok(())) => return Ok(value),
        (Ok(value), Err(error)) => (value, error),
        (Err(error), _) => (builder.unfinished, error),
    };
    Err(Broken {
        start,
        sound_lines: error.line().saturating_sub(1),
        is_cut_short: error.is_eof(),
        why: error.to_string(),
    })
}

struct Builder {
    /// Of the maps and lists that are still open. Each gets one allocation when its size is known.
    entries: Vec<(SmolStr, Value)>,
    items: Vec<Value>,
    /// While an error passes outwards, the value in which it arose.
    unfinished: Value,
}

impl Builder {
    fn take_unfinished(&mut self) -> Option<Value> {
        Some(std::mem::replace(&mut self.unfinished, Value::Unknown)).filter(Value::is_present)
    }

    fn end<E>(&mut self, value: Value, outcome: Result<(), E>) -> Result<Value, E> {
        match outcome {
            Ok(()) => Ok(value),
            Err(error) => {
                self.unfinished = value;
                Err(error)
            }
        }
    }

    fn read_items<'de, A: SeqAccess<'de>>(&mut self, mut list: A) -> Result<(), A::Error> {
        while let Some(item) = list.next_element_seed(&mut *self)? {
            self.items.push(item);
        }
        Ok(())
    }

    fn read_entries<'de, A: MapAccess<'de>>(&mut self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key_seed(Key)? {
            if key == "managedFields" {
                map.next_value::<IgnoredAny>()?;
                continue;
            }
            match map.next_value_seed(&mut *self) {
                Ok(value) => self.entries.push((key, value)),
                Err(error) => {
                    let unfinished = self.take_unfinished();
                    self.entries.extend(unfinished.map(|value| (key, value)));
                    return Err(error);
                }
            }
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Builder {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(Value::Bool(truth))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Value, E> {
        Value::deserialize(number.into_deserializer())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value, E> {
        Value::deserialize(number.into_deserializer())
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        Value::deserialize(number.into_deserializer())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Value, A::Error> {
        let first = self.items.len();
        let outcome = self.read_items(list);
        if outcome.is_err() {
            let unfinished = self.take_unfinished();
            self.items.extend(unfinished);
        }
        let list = shared_list(&mut self.items[first..]);
        self.items.truncate(first);
        self.end(list, outcome)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Value, A::Error> {
        let first = self.entries.len();
        let outcome = self.read_entries(map);
        let map = shared_map(&mut self.entries[first..], outcome.is_err());
        self.entries.truncate(first);
        self.end(map, outcome)
    }
}

struct Key;

impl<'de> DeserializeSeed<'de> for Key {
    type Value = SmolStr;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<SmolStr, D::Error> {
        json.deserialize_str(self)
    }
}

impl Visitor<'_> for Key {
    type Value = SmolStr;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E>(self, key: &str) -> Result<SmolStr, E> {
        Ok(shared(key))
    }
}
