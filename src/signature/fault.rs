//! What is wrong with a signature, before it is located in a file.

/// A fault and the text that it is about, from which its line is found.
pub(crate) struct Fault {
    pub about: String,
    pub message: String,
}

impl Fault {
    pub fn new(about: &str, message: impl Into<String>) -> Self {
        Self {
            about: about.to_owned(),
            message: message.into(),
        }
    }
}
