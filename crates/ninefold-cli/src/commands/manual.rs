//! `ninefold manual`

use anyhow::{Context, Result};
use clap::Command;
use clap_mangen::Man;
use std::path::Path;

pub fn write(program: Command, folder: &Path) -> Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let write_page = |command: &Command| {
        let page =
            Man::new(command.clone()).source(concat!("ninefold ", env!("CARGO_PKG_VERSION")));
        page.generate_to(folder).map(drop)
    };
    std::fs::create_dir_all(folder)
        .and_then(|()| program.get_subcommands().chain([&program]).try_for_each(write_page))
        .with_context(|| format!("cannot write to {}", folder.display()))
}
