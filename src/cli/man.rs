//! `awx-rca man`

use clap::CommandFactory;

use super::args::Arguments;
use super::output::print;
use super::{Failure, Status};

/// One page: the top level, then each command's own sections.
pub(super) fn run() -> Result<Status, Failure> {
    let (mut page, mut command) = (
        Vec::new(),
        Arguments::command().disable_help_subcommand(true),
    );
    command.build();
    clap_mangen::Man::new(command.clone()).render(&mut page)?;
    let nested = command
        .get_subcommands()
        .flat_map(|each| std::iter::once(each).chain(each.get_subcommands()));
    for each in nested.filter(|each| each.get_name() != "analyze" && !each.has_subcommands()) {
        let mut sections = Vec::new();
        let man = clap_mangen::Man::new(each.clone());
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        let title = format!(
            ".SH \"{}\"",
            each.get_bin_name()
                .unwrap_or(each.get_name())
                .to_uppercase()
        );
        page.extend(
            String::from_utf8_lossy(&sections)
                .replace(".SH DESCRIPTION", &title)
                .replace(".SH OPTIONS", ".PP")
                .bytes(),
        );
    }
    print(&page)
}
