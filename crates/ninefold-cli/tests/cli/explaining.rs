//! What `hint`, `explain` and `steps` share.

use crate::support::*;
use serde_json::Value;

const XY_WING: &str =
    "..9.3..1....8..7.....1..5..21.4...3.......6..6..3.8..2..1.....5.359.......7..1..4";

fn steps(arguments: &str, input: &str) -> Vec<Value> {
    run(&format!("{arguments} --to json"), input).json()[0]["steps"].as_array().unwrap().clone()
}

fn techniques(arguments: &str, input: &str) -> Vec<String> {
    let name = |step: &Value| step["technique"].as_str().unwrap().to_owned();
    steps(arguments, input).iter().map(name).collect()
}

#[test]
fn a_position_to_practise_in_has_the_technique() {
    let position = run("candidates --before y-wing", XY_WING).out;
    let listed = techniques("steps --techniques xy-wing", &position);
    assert!(!listed.is_empty() && listed.iter().all(|name| name == "xy-wing"));
    let easy = steps("steps --up-to 4.2", &position);
    assert!(easy.len() < steps("steps", &position).len());
    assert!(easy.iter().all(|step| step["rating"].as_f64() <= Some(4.2)));

    let unused = run("candidates --before als-xz --to line", XY_WING);
    assert!(unused.code == 1 && unused.err.contains("als-xz"), "{unused:?}");
}

#[test]
fn a_learner_keeps_to_what_they_know() {
    assert!(techniques("explain", XY_WING).contains(&"xy-wing".into()));
    assert!(!techniques("explain --without wings", XY_WING).contains(&"xy-wing".into()));
    let stuck = run("explain --techniques singles,subsets", XY_WING);
    assert!(stuck.code == 1 && stuck.out.ends_with("\tstuck\n"), "{stuck:?}");
    let unknown = run("hint --without z-wing", XY_WING);
    assert!(unknown.code == 2 && unknown.err.contains("z-wing"), "{unknown:?}");
}

#[test]
fn eureka_replaces_the_words() {
    let wing = steps("explain", XY_WING).into_iter().find(|step| step["technique"] == "xy-wing");
    let [words, eureka] =
        ["text", "eureka"].map(|key| wing.as_ref().unwrap()[key].as_str().unwrap());
    let terse = run("explain --notation eureka", XY_WING).out;
    assert!(terse.contains(eureka) && !terse.contains(words));
    assert!(run("explain", XY_WING).out.contains(words));
}

#[test]
fn an_explanation_starts_from_the_attempt_and_says_what_is_wrong_with_it() {
    let nearly = format!("{}..", &SOLVED[..79]).replace("3452861..", "34528..79");
    assert_eq!(steps(&format!("explain --attempt {nearly}"), LEETCODE).len(), 2);
    let wrong = run(&format!("explain --attempt {}", LEETCODE.replacen('.', "2", 1)), LEETCODE);
    assert!(
        wrong.code == 1 && wrong.out.starts_with("The entry at r1c3 is a mistake."),
        "{wrong:?}"
    );
}

#[test]
fn the_rated_path_has_only_rated_techniques() {
    let skyscraper =
        "........93..6.8..14.....8....5..17..8.7.....4.....7.6...9..52.....97....5.6.3..9.";
    let is_a_chain = |name: &String| name.ends_with("-chain");
    assert!(techniques("explain --path rated", skyscraper).iter().any(is_a_chain));
    assert!(!techniques("explain", skyscraper).iter().any(is_a_chain));
}

#[test]
fn a_long_list_of_steps_has_a_line_for_each_technique() {
    let gathered = run("steps", LEETCODE).out;
    let titles = gathered.lines().map(|line| line.split(" (").next());
    let titles: std::collections::HashSet<_> = titles.collect();
    assert_eq!(titles.len(), gathered.lines().count(), "{gathered}");
    assert!(gathered.lines().all(|line| line.len() <= 100), "{gathered}");
    assert!(
        gathered.contains("Naked Single (2.3): r5c5=5; r7c6=7; r7c9=4; r8c8=3\n"),
        "{gathered}"
    );
    let told = run("steps --full", LEETCODE).out;
    assert!(told.contains("Every digit but 5 is ruled out of r5c5."), "{told}");
}

#[test]
fn a_single_that_rests_on_a_sum_is_told_and_one_by_a_dot_names_it() {
    let explained = |variant: &str| {
        let puzzle =
            run(&format!("generate --seed 1 --difficulty easy --variant {variant}"), "").out;
        run("explain", puzzle).out
    };
    assert!(explained("sandwich").contains(" cells between the crust in "));
    assert!(explained("kropki").contains(" (white-dot), "));
}

#[test]
fn rate_has_the_effort_in_json_and_after_the_older_columns_of_csv() {
    let effort = run("rate --to json", LEETCODE).json()[0]["effort"].as_f64().unwrap();
    let table = run("rate --to csv", LEETCODE).out;
    assert!(table.contains(",technique,status,error,effort\n"), "{table}");
    assert!(table.ends_with(&format!(",unique,,{effort:.1}\n")), "{table}");
}
