//! Making variants: how long it takes, and whether Interactive Sudoku Solver finds them unique.

use crate::Options;
use crate::process::{Program, alternate, figure, file_of};
use crate::variants::{answers_of_iss, iss_in};
use anyhow::{Result, ensure};
use ninefold::rules::GridRule;
use ninefold::{Level, Variant};

const TIMED: usize = 100;
const CHECKED: usize = 200;

/// Solo's letters for the level that is most like each of ours.
const fn in_solo(level: Level) -> &'static str {
    match level {
        Level::Easy => "dt",
        Level::Medium => "db",
        Level::Hard => "di",
        Level::Expert => "da",
        _ => "du",
    }
}

pub fn run(options: &Options) -> Result<()> {
    let seed = options.shuffle.unwrap_or(1);
    let nothing = file_of(&[""])?;
    let ours =
        |count, wanted: &str| options.ours(&format!("generate {count} --seed {seed} {wanted}"));

    println!("| {TIMED} killers | ninefold | Solo | Ratio |\n|---|--:|--:|--:|");
    for &level in Level::ALL {
        let mut programs =
            vec![ours(TIMED, &format!("-j 1 --variant killer --difficulty {level}"))];
        let arguments = format!("--generate {TIMED} 3x3k{}#{seed}", in_solo(level));
        programs.extend(options.solo.iter().map(|path| Program::new("Solo", path, &arguments)));
        let times =
            alternate(programs.len(), options.rounds, |i| Ok(programs[i].run(&nothing)?.0))?;
        let solo = times.get(1).map_or("– | –".into(), |solo| {
            format!("{} s | {:.1}×", figure(solo.best), solo.best / times[0].best)
        });
        println!("| {level} | {} s | {solo} |", figure(times[0].best));
    }

    println!("\n| {TIMED} of | easy | medium | hard | expert | extreme | Unique in ISS |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let variants = Variant::ALL.iter().map(|variant| format!("--variant {variant}"));
    for wanted in variants.chain(GridRule::ALL.iter().map(|rule| format!("--rules {rule}"))) {
        let mut times = Vec::new();
        for level in Level::ALL {
            let program = ours(TIMED, &format!("-j 1 {wanted} --difficulty {level}"));
            times.push(format!("{} s", figure(program.run(&nothing)?.0)));
        }
        let mut unique = "–".to_owned();
        if let Some(folder) = &options.iss {
            let (_, text) = ours(CHECKED, &wanted).run(&nothing)?;
            let answers = answers_of_iss(&iss_in(folder), &text.lines().collect::<Vec<_>>())?;
            let solved =
                answers.iter().flatten().filter(|(_, answer)| answer.contains(',')).count();
            ensure!(solved == CHECKED, "ISS finds only {solved} of {wanted} unique");
            unique = format!("{solved} of {CHECKED}");
        }
        println!("| `{wanted}` | {} | {unique} |", times.join(" | "));
    }
    Ok(())
}
