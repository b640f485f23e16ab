//! A quick test for a few words, to skip dearer work on text that has none.

use aho_corasick::packed::Searcher;

/// Holds no searcher on a processor without the vector instructions for one.
pub(crate) struct Words(Option<Searcher>);

impl Words {
    pub fn new(words: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        Self(Searcher::new(words))
    }

    /// False only if the text holds none of them.
    pub fn may_be_in(&self, text: &str) -> bool {
        let searcher = self.0.as_ref();
        searcher.is_none_or(|searcher| searcher.find(text).is_some())
    }
}
