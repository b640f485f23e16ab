//! Adds signature files to a compiled set.

use foldhash::HashMap;

use super::database::Database;
use super::file::{Problem, SignatureFile};
use super::model::Signature;
use super::validate::validate;

/// The largest that a regex may compile to, unless the user raises it.
pub(crate) const DEFAULT_REGEX_LIMIT: usize = 2 << 20;

/// Compiles each pack on top of `base`. A later pack overrides by id; within one, ids are unique.
/// The database holds what compiled, so that a caller can go on to report further problems.
pub(crate) fn load(
    mut base: Vec<Signature>,
    packs: &[Vec<SignatureFile>],
    regex_limit: usize,
) -> (Database, Vec<Problem>) {
    let mut problems = Vec::new();
    let mut origins = HashMap::default();
    for pack in packs {
        let mut in_pack: HashMap<String, &SignatureFile> = HashMap::default();
        for file in pack {
            match file.compile(regex_limit) {
                Ok(signature) => {
                    if let Some(other) = in_pack.insert(signature.id.clone(), file) {
                        problems
                            .push(file.problem("id:", format!("{} has the same id", other.path)));
                    }
                    base.push(signature);
                }
                Err(problem) => problems.push(problem),
            }
        }
        origins.extend(in_pack);
    }
    let database = Database::new(base);
    for (id, file) in origins {
        let faults = database
            .number_of(&id)
            .map(|number| validate(&database, number));
        problems.extend(
            faults
                .into_iter()
                .flatten()
                .map(|fault| file.problem(&fault.about, fault.message)),
        );
    }
    problems.sort();
    (database, problems)
}
