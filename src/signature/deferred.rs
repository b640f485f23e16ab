//! A part of a stored signature that is decoded when it is first used. A run uses few of them.

use std::ops::Deref;
use std::sync::OnceLock;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

#[derive(Debug)]
pub(crate) struct Deferred<T> {
    stored: &'static [u8],
    value: OnceLock<Box<T>>,
}

impl<T> From<T> for Deferred<T> {
    fn from(value: T) -> Self {
        Self {
            stored: &[],
            value: Box::new(value).into(),
        }
    }
}

impl<T: DeserializeOwned> Deref for Deferred<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value
            .get_or_init(|| postcard::from_bytes(self.stored).expect("written by build.rs"))
    }
}

impl<T: Serialize + DeserializeOwned> Serialize for Deferred<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = postcard::to_allocvec(&**self).map_err(ser::Error::custom)?;
        serializer.serialize_bytes(&stored)
    }
}

impl<'de: 'static, T> Deserialize<'de> for Deferred<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self {
            stored: <&[u8]>::deserialize(deserializer)?,
            value: OnceLock::new(),
        })
    }
}
