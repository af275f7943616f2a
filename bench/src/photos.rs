//! Reading pictures: how many are read exactly, and how long it takes.

use crate::Options;
use crate::process::figure;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Default)]
struct Tally {
    pictures: usize,
    exact: usize,
    /// Wrong, with no cell marked doubtful.
    silent: usize,
    doubtful_cells: usize,
    seconds: Vec<f64>,
}

/// `list` has the names of the pictures to read, one on each line.
pub fn run(options: &Options, list: &Path) -> Result<()> {
    let wanted = std::fs::read_to_string(list).with_context(|| list.display().to_string())?;
    let labels = options.read("photos/labels.tsv")?;
    let program = options.ours("convert -j 1 --to json {}").allowing_any_exit();
    let mut tallies: BTreeMap<&str, Tally> = BTreeMap::new();
    for row in labels.lines().skip(1) {
        let [file, grid, kind, ..] = row.split('\t').collect::<Vec<_>>()[..] else { continue };
        if !wanted.lines().any(|line| line.starts_with(file)) {
            continue;
        }
        let (seconds, output) = program.run(&options.path(&format!("photos/{file}"))?)?;
        let record: serde_json::Value = serde_json::from_str(&output).unwrap_or_default();
        let [givens, entries] = ["puzzle", "entries"].map(|key| record[key].as_str().unwrap_or(""));
        let entries = entries.chars().chain(std::iter::repeat('.'));
        let read: String =
            givens.chars().zip(entries).map(|(given, entry)| given.max(entry)).collect();
        let doubts = record["doubtful"].as_array().map(Vec::len);

        let folder = file.split('/').next().unwrap_or(kind);
        let tally = tallies.entry(folder).or_default();
        tally.pictures += 1;
        tally.exact += usize::from(read == grid);
        tally.silent += usize::from(read != grid && doubts == Some(0));
        tally.doubtful_cells += doubts.unwrap_or(0);
        tally.seconds.push(seconds);
    }
    println!(
        "| Folder | Pictures | Exact | Wrong with no doubt | Doubtful cells a picture | Median time |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for (folder, Tally { pictures, exact, silent, doubtful_cells, mut seconds }) in tallies {
        seconds.sort_by(f64::total_cmp);
        let doubtful = doubtful_cells as f64 / pictures as f64;
        let time = figure(1e3 * seconds[pictures / 2]);
        println!("| `{folder}` | {pictures} | {exact} | {silent} | {doubtful:.1} | {time} ms |");
    }
    Ok(())
}
