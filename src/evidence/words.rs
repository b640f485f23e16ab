//! A quick test for a few words, to skip dearer work on text that has none.

use aho_corasick::packed::Searcher;
use aho_corasick::{AhoCorasick, AhoCorasickKind};

pub(crate) enum Words {
    Vectors(Searcher),
    /// For many short words, and on a processor without the vector instructions.
    Automaton(AhoCorasick),
}

impl Words {
    pub fn new(words: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let words = Vec::from_iter(words);
        let automaton = || {
            let mut builder = AhoCorasick::builder();
            let built = builder.kind(Some(AhoCorasickKind::DFA)).build(&words);
            Self::Automaton(built.expect("a few words fit any automaton"))
        };
        Searcher::new(&words).map_or_else(automaton, Self::Vectors)
    }

    pub fn is_any_in(&self, text: &str) -> bool {
        match self {
            Self::Vectors(searcher) => searcher.find(text).is_some(),
            Self::Automaton(automaton) => automaton.is_match(text),
        }
    }
}
