//! Signature files on disk, and problems located in them.

use std::fmt;
use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;

use super::compile::compile;
use super::model::Signature;
use super::source::SignatureSource;
use super::yaml;

const MAX_NESTING: usize = 32;
/// Something wrong with a signature file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Problem {
    pub file: String,
    pub line: u64,
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.message)
    }
}

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct SignatureFile {
    pub path: String,
    pub text: String,
}

/// Reads every YAML file under `folder`, in the order of their paths.
pub(crate) fn read_folder(folder: &Path) -> Result<Vec<SignatureFile>, String> {
    let mut files = Vec::new();
    let walk = walkdir::WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name();
    // Hidden folders hold a repository's workflows, or a mounted ConfigMap's second copy.
    let visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    for entry in walk.into_iter().filter_entry(visible) {
        let entry = entry.map_err(|error| format!("cannot read signatures: {error}"))?;
        let is_yaml = entry
            .path()
            .extension()
            .is_some_and(|end| end == "yaml" || end == "yml");
        if is_yaml && entry.file_type().is_file() {
            let path = entry.path().display().to_string();
            let mut text = String::new();
            std::fs::read(entry.path())
                .and_then(|bytes| DecodeReaderBytes::new(&*bytes).read_to_string(&mut text))
                .map_err(|error| format!("cannot read {path}: {error}"))?;
            files.push(SignatureFile { path, text });
        }
    }
    Ok(files)
}

impl SignatureFile {
    pub fn parse(&self) -> Result<SignatureSource, Problem> {
        yaml::parse(&self.text, MAX_NESTING).map_err(|error| Problem {
            file: self.path.clone(),
            line: error.line,
            message: error.message,
        })
    }

    pub fn compile(&self, regex_limit: usize) -> Result<Signature, Problem> {
        compile(self.parse()?, regex_limit)
            .map_err(|fault| self.problem(&fault.about, fault.message))
    }

    /// A problem on the first line that holds `about`, or as much of its start as YAML left intact.
    pub fn problem(&self, about: &str, message: impl Into<String>) -> Problem {
        let ends = about.char_indices().map(|(at, c)| at + c.len_utf8()).rev();
        let offset = ends
            .into_iter()
            .find_map(|end| self.text.find(&about[..end]));
        Problem {
            file: self.path.clone(),
            line: self.text[..offset.unwrap_or(0)].matches('\n').count() as u64 + 1,
            message: message.into(),
        }
    }
}
