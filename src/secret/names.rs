//! The names that credentials are given.

use std::sync::LazyLock;

use smallvec::SmallVec;

use crate::evidence::words::Words;

const LONGEST_NAME: usize = 128;

/// These may be run together with what precedes them, as in `PGPASSWORD`.
const PASSWORD_ENDINGS: [&str; 15] = [
    "authtok",
    "password",
    "passwords",
    "passwd",
    "passphrase",
    "passcode",
    "passwort",
    "kennwort",
    "requirepass",
    "storepass",
    "keypass",
    "sshpass",
    "dbpass",
    "bindpw",
    "rootpw",
];
const TOKEN_ENDINGS: [&str; 8] = [
    "token",
    "tokens",
    "apikey",
    "accesskey",
    "privatekey",
    "secretkey",
    "authkey",
    "clientsecret",
];

/// What a name says about its value.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Name {
    Password,
    Token,
    /// A scheme such as `Basic` comes first.
    Authorization,
    /// `tls_secret` names a Kubernetes Secret more often than it holds one.
    Reference,
    /// `key` and `token_github` hold a secret only if the value looks like one.
    Possible,
}

/// Splits at separators, digits and the humps of camelCase.
fn words<'a>(name: &str, lower: &'a str) -> SmallVec<[&'a str; 8]> {
    let (bytes, mut words, mut start) = (name.as_bytes(), SmallVec::new(), 0);
    for at in 0..=bytes.len() {
        let is_letter = bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
        if !is_letter
            || at > start && bytes[at].is_ascii_uppercase() && bytes[at - 1].is_ascii_lowercase()
        {
            if at > start {
                words.push(&lower[start..at]);
            }
            start = at + usize::from(!is_letter);
        }
    }
    words
}

/// A last word that leaves the value what it was: `PGPASSWORD_OLD`, `secret_value`.
fn is_qualifier(word: &str) -> bool {
    matches!(
        word,
        "old"
            | "new"
            | "current"
            | "previous"
            | "value"
            | "values"
            | "hash"
            | "b"
            | "base"
            | "enc"
            | "encoded"
            | "decoded"
            | "plain"
            | "plaintext"
            | "text"
            | "string"
            | "str"
            | "raw"
            | "data"
            | "content"
            | "contents"
            | "confirm"
            | "confirmation"
            | "again"
            | "pem"
            | "json"
            | "unlock"
            | "list"
            | "prod"
            | "dev"
            | "test"
    )
}

/// A word after which the name is about a credential, and not one: `PASSWORD_FILE`.
fn is_attribute(word: &str) -> bool {
    matches!(
        word,
        "file"
            | "files"
            | "path"
            | "dir"
            | "name"
            | "names"
            | "namespace"
            | "ref"
            | "id"
            | "url"
            | "uri"
            | "endpoint"
            | "length"
            | "len"
            | "size"
            | "min"
            | "max"
            | "policy"
            | "encryption"
            | "required"
            | "enabled"
            | "enable"
            | "disabled"
            | "type"
            | "method"
            | "ttl"
            | "expiry"
            | "expires"
            | "expiration"
            | "expire"
            | "expired"
            | "age"
            | "timeout"
            | "seconds"
            | "count"
            | "authentication"
            | "auth"
            | "stdin"
            | "env"
            | "prompt"
            | "reset"
            | "change"
            | "changed"
            | "validators"
            | "hashers"
            | "field"
            | "status"
            | "error"
            | "failed"
            | "needed"
            | "mode"
            | "version"
            | "algorithm"
            | "volume"
            | "command"
            | "lock"
            | "py"
            | "go"
            | "yml"
            | "yaml"
            | "txt"
            | "log"
            | "sh"
            | "conf"
            | "crt"
            | "io"
            | "com"
    )
}

/// What a name would say if it ended with these words.
fn by_ending(words: &[&str], is_constant: bool) -> Option<Name> {
    let (last, before) = words.split_last()?;
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| last.ends_with(ending));
    let previous = before.last().copied().unwrap_or_default();
    Some(match (previous, *last) {
        (_, "pass" | "pwd" | "pw" | "psw" | "pswd" | "masterauth" | "senha") => Name::Password,
        ("pass", "word" | "phrase") | ("de", "passe") => Name::Password,
        _ if ends_in(&PASSWORD_ENDINGS) || is_constant && ends_in(&["pwd"]) => Name::Password,
        _ if ends_in(&TOKEN_ENDINGS) => Name::Token,
        (
            "api" | "access" | "private" | "secret" | "account" | "auth" | "config" | "signing"
            | "encryption" | "license" | "tls" | "ssh" | "client" | "master" | "shared" | "unseal"
            | "certificate",
            "key" | "keys",
        )
        | ("client" | "app" | "api" | "shared" | "jwt" | "webhook", "secret")
        | ("session", "id")
        | ("amz", "signature")
        | ("", "auth" | "sig")
        | (
            _,
            "bearer" | "credential" | "credentials" | "creds" | "dockerconfigjson" | "cookie"
            | "sessionid" | "psk",
        ) => Name::Token,
        (_, "key" | "auth") if is_constant && !previous.is_empty() => Name::Token,
        (_, "authorization") => Name::Authorization,
        _ if ends_in(&["secret", "secrets"]) && is_constant => Name::Token,
        _ if ends_in(&["secret", "secrets"]) => Name::Reference,
        (_, "key" | "auth" | "salt" | "pat" | "jwt" | "pin" | "otp" | "community") => {
            Name::Possible
        }
        _ => return None,
    })
}

pub(super) fn is_constant(name: &str) -> bool {
    !name.contains(|c: char| c.is_ascii_lowercase())
}

pub(super) fn classify(name: &str) -> Option<Name> {
    if name.len() > LONGEST_NAME || name.ends_with('.') || name.starts_with("checksum") {
        return None;
    }
    let (lower, is_constant) = (name.to_ascii_lowercase(), is_constant(name));
    let words = words(name, &lower);
    let unqualified = words.len() - words.iter().rev().take_while(|it| is_qualifier(it)).count();
    if let Some(name) = by_ending(&words[..unqualified], is_constant) {
        // `secret_value` holds what `secret` may only name.
        let is_held = name == Name::Reference && unqualified < words.len();
        return Some(if is_held { Name::Token } else { name });
    }
    let mut ends = (1..unqualified)
        .rev()
        .take_while(|&end| !is_attribute(words[end]));
    ends.find_map(|end| match by_ending(&words[..end], is_constant)? {
        // With dashes it is as likely the name of a Secret or a pod.
        Name::Password if words[end - 1].len() > 4 && !name.contains(['-', '.']) => {
            Some(Name::Password)
        }
        Name::Possible => None,
        _ => Some(Name::Possible),
    })
}

/// Whether a field of this name holds a credential, whatever its value looks like.
pub(crate) fn is_secret_field(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    let stem = lower.replace(['_', '-', '.'], "");
    // The checksum of a weak password gives it away.
    match classify(name.trim_start_matches("checksum")) {
        Some(Name::Password) => name != "PWD",
        Some(Name::Token) => TOKEN_ENDINGS.iter().any(|ending| stem.contains(ending)),
        _ => false,
    }
}

/// Whether a variable, a setting or a Secret's key of this name may hold one.
pub(crate) fn is_secret_variable(name: &str) -> bool {
    match classify(name) {
        Some(Name::Possible) => name.len() > 3 && name.to_ascii_lowercase().ends_with("key"),
        Some(_) => name != "PWD",
        None => false,
    }
}

/// Whether a field under a credential's name says where the credential is kept, or describes it.
pub(crate) fn is_reference_field(name: &str) -> bool {
    name.ends_with("Ref")
        || matches!(
            name,
            "valueFrom"
                | "secretName"
                | "existingSecret"
                | "name"
                | "namespace"
                | "kind"
                | "type"
                | "description"
                | "items"
                | "defaultMode"
                | "path"
                | "expirationSeconds"
                | "audience"
                | "id"
                | "msg"
                | "optional"
        )
}

/// False if nothing in these lines could say that a later line holds a secret.
pub(crate) fn may_be_announced(lines: &str) -> bool {
    static SIGNS: LazyLock<Words> = LazyLock::new(|| {
        Words::new([
            "assw",
            "ASSW",
            "PASS",
            "pass:",
            "pass=",
            "pgpass",
            "assphrase",
            "ecret",
            "ECRET",
            "oken",
            "OKEN",
            "KEY",
            "key:",
            "Key:",
            "key\"",
            "redential",
            "ata:",
            "ata\"",
            "ata\\",
            "base64",
            "cat ",
            "sshpass",
            "ldap",
            " -p",
            " -w",
            " -u",
            "whoami",
        ])
    });
    SIGNS.is_any_in(lines)
}
