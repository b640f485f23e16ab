//! The signatures under `patterns/`, as `build.rs` stored them.

use crate::signature::{Signature, SignatureFile};

pub(crate) fn builtin_signatures() -> Vec<Signature> {
    postcard::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/compiled")))
        .expect("written by build.rs")
}

/// Their YAML, examples included.
pub(crate) fn builtin_files() -> Vec<SignatureFile> {
    postcard::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/sources")))
        .expect("written by build.rs")
}
