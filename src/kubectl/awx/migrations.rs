//! `awx-manage showmigrations`, and the same of any other Django program.

use super::{Seen, add};
use crate::evidence::file_name;
use crate::kubectl::Reading;
use crate::kubectl::shape::{list, partial};

const COMMAND: &str = "showmigrations";

pub(super) fn read(text: &str, reading: &mut Reading) {
    let (mut applied, mut unapplied) = (Vec::new(), Vec::new());
    for line in text.lines().map(str::trim) {
        let Some((mark, rest)) = line.split_once("] ") else {
            continue;
        };
        // `--plan` puts the app first.
        let name = rest
            .split_whitespace()
            .next()
            .and_then(|name| name.rsplit('.').next());
        // `[-]` is a squashed migration whose parts have all been applied.
        if mark == "[ " {
            &mut unapplied
        } else {
            &mut applied
        }
        .extend(name);
    }
    // A sosreport has one file for each program, named after its command.
    let source = reading.origin.source;
    let file = Some(file_name(source)).filter(|file| file.contains(COMMAND));
    let fields = partial! {"applied": list(applied), "unapplied": list(unapplied)};
    let seen = Seen::at_start(reading, None);
    add(
        "DjangoMigrations",
        file.unwrap_or(COMMAND),
        fields,
        seen,
        reading,
    );
}
