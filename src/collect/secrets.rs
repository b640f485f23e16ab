//! Blanks the values of Secrets and ConfigMaps, and masks those passwords wherever else they occur.

use std::io::{self, Read, Write};

use aho_corasick::AhoCorasick;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use crate::secret::is_secret_variable;

pub(super) const HIDDEN: &str = "***HIDDEN***";

/// Annotations that only name an owner. Any other may hold a copy of the values.
const KEPT_ANNOTATIONS: [&str; 5] = [
    "cert-manager.io/certificate-name",
    "cert-manager.io/issuer-name",
    "kubernetes.io/service-account.name",
    "meta.helm.sh/release-name",
    "meta.helm.sh/release-namespace",
];

/// Leaves each key with `N bytes long`, as `oc adm inspect` does, so missing and empty keys show.
pub(super) fn blank(object: &mut Value) {
    let is_secret = object["kind"] == "Secret";
    for (field, encoded) in [("data", is_secret), ("binaryData", true)] {
        let values = object.get_mut(field).and_then(Value::as_object_mut);
        for value in values.into_iter().flat_map(|map| map.values_mut()) {
            let text = value.as_str().unwrap_or_default();
            *value = if encoded {
                let length = decoded(text).len();
                BASE64_STANDARD
                    .encode(format!("{length} bytes long"))
                    .into()
            } else {
                format!("{} bytes long", text.len()).into()
            };
        }
    }
    if let Some(Value::Object(annotations)) = object.pointer_mut("/metadata/annotations") {
        annotations.retain(|name, _| KEPT_ANNOTATIONS.contains(&name.as_str()));
    }
}

/// The passwords, tokens and keys in the namespace's Secrets, which operators are known to log.
#[derive(Default)]
pub(super) struct KnownValues(Option<AhoCorasick>);

impl KnownValues {
    pub fn of(secrets: &[Value]) -> Self {
        let mut forms = Vec::new();
        let entries = secrets
            .iter()
            .filter_map(|secret| secret["data"].as_object());
        for (_, value) in entries.flatten().filter(|(key, _)| is_secret_variable(key)) {
            let encoded = value.as_str().unwrap_or_default();
            let text = String::from_utf8_lossy(&decoded(encoded)).into_owned();
            let plain = text.trim();
            if is_distinctive(plain) {
                let quoted = Value::from(plain).to_string();
                let escaped = &quoted[1..quoted.len() - 1];
                forms.extend([plain, escaped, encoded].map(str::to_owned));
            }
        }
        // Building fails only past billions of states, and a Secret holds at most 1 MiB.
        Self(AhoCorasick::new(&forms).ok().filter(|_| !forms.is_empty()))
    }

    pub fn mask(&self, text: &mut String) {
        if let Some(values) = self.0.as_ref().filter(|values| values.is_match(&*text)) {
            *text = values.replace_all(text, &vec![HIDDEN; values.patterns_len()]);
        }
    }

    pub fn copy_masked(&self, mut from: impl Read, mut to: impl Write) -> io::Result<()> {
        match &self.0 {
            Some(values) => values.try_stream_replace_all_with(from, &mut to, |_, _, to| {
                to.write_all(HIDDEN.as_bytes())
            })?,
            None => drop(io::copy(&mut from, &mut to)?),
        }
        to.flush()
    }
}

/// Masking a password such as `postgres` would wreck the logs, and the holes would spell it out.
fn is_distinctive(value: &str) -> bool {
    let wordlike = value.bytes().all(|b| b.is_ascii_lowercase() || b == b'-');
    value.len() >= if wordlike { 20 } else { 8 }
}

/// The API server writes only valid base64.
fn decoded(text: &str) -> Vec<u8> {
    BASE64_STANDARD.decode(text).unwrap_or_default()
}
