//! The names that credentials are given.

const SEPARATORS: [char; 3] = ['_', '-', '.'];

/// What a name says about its value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Name {
    Password,
    /// Unless it is a path, as `PWD` mostly is.
    Token,
    /// `tls_secret` names a Kubernetes Secret more often than it holds one.
    Reference,
    /// A scheme such as `Basic` comes first.
    Authorization,
}

pub(super) fn classify(key: &str) -> Option<Name> {
    const PASSWORDS: [&str; 5] = ["password", "passwd", "passphrase", "requirepass", "bindpw"];
    const TOKENS: [&str; 24] = [
        "token",
        "bearer",
        "secretkey",
        "apikey",
        "accesskey",
        "accountkey",
        "privatekey",
        "authkey",
        "hostconfigkey",
        "signingkey",
        "encryptionkey",
        "licensekey",
        "tlskey",
        "keydata",
        "keyunlock",
        "clientsecret",
        "appsecret",
        "apisecret",
        "sharedsecret",
        "credentials",
        "dockerconfigjson",
        "cookie",
        "sessionid",
        "amzsignature",
    ];
    let lower = key
        .trim_end_matches(|c: char| c.is_ascii_digit())
        .to_ascii_lowercase();
    let last_word = lower.rsplit(SEPARATORS).next().unwrap_or_default();
    let joined = lower.replace(SEPARATORS, "");
    let ends_in = |words: &[&str]| words.iter().any(|word| joined.ends_with(word));
    let is_constant = !key.contains(|c: char| c.is_ascii_lowercase());
    if key.ends_with('.') || lower.starts_with("checksum") {
        None
    } else if ends_in(&PASSWORDS) || (["pass", "pwd", "pw"].contains(&last_word) && key != "PWD") {
        Some(Name::Password)
    } else if ends_in(&TOKENS)
        || ["auth", "sig", "PWD"].contains(&key)
        || (is_constant && key.ends_with("_KEY"))
    {
        Some(Name::Token)
    } else if ends_in(&["secret"]) {
        Some(if is_constant {
            Name::Token
        } else {
            Name::Reference
        })
    } else {
        ends_in(&["authorization"]).then_some(Name::Authorization)
    }
}

/// Whether an object's field of this name holds a credential.
pub(crate) fn is_secret_field(name: &str) -> bool {
    matches!(classify(name), Some(Name::Password | Name::Token))
}

/// Whether a variable, a setting or a Secret's key of this name does. As fields, `secret` and
/// `key` only point to one.
pub(crate) fn is_secret_variable(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    let is_key = lower
        .strip_suffix("key")
        .is_some_and(|rest| rest.ends_with(SEPARATORS));
    classify(name).is_some() || is_key || lower.ends_with("credential") || lower.ends_with("pwd")
}
