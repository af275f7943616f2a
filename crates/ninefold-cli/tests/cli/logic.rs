use crate::support::*;
use serde_json::json;

const X_WING: &str =
    "....4.8.3.6...8..29.86.5..1235.........7..2.........96..2......8.12..7...9.......";

#[test]
fn rate_uses_the_forum_spelling_and_rates_only_unique_puzzles() {
    let rated = run("rate", format!("{X_WING}\n{TWO}\n{IMPOSSIBLE}"));
    assert_eq!(
        (rated.lines(), rated.code),
        (vec![&*format!("{X_WING} ED=3.2/1.2/1.2"), "-\tmultiple", "-\tunsolvable"], 1)
    );
    let record = &run("rate --to json", X_WING).json()[0];
    assert_eq!(
        [&record["er"], &record["level"], &record["technique"]],
        [&json!(3.2), &json!("hard"), &json!("x-wing")]
    );
    assert_eq!(run("rate --timeout 0.01", INKALA).lines(), ["-\tlimit"]);
}

#[test]
fn explain_folds_singles_unless_asked() {
    let (folded, full) = (run("explain", X_WING).out, run("explain --singles", X_WING).out);
    assert!(
        folded.contains("Singles: r")
            && folded.contains("X-Wing (3.2): In ")
            && !full.contains("Singles: ")
    );
    let steps = run("explain --to json", X_WING).json()[0]["steps"].as_array().unwrap().clone();
    assert_eq!(
        steps.iter().map(|step| step["placements"].as_array().unwrap().len()).sum::<usize>(),
        57
    );
    let fish = steps.iter().find(|step| step["technique"] == "x-wing").unwrap();
    assert_eq!((fish["cells"].as_array().unwrap().len(), &fish["rating"]), (4, &json!(3.2)));
}

#[test]
fn hints_reveal_by_degrees() {
    let hint = |level: &str| run(&format!("hint --level {level}"), LEETCODE).out;
    assert_eq!(hint("where"), "Look at box 2.\n");
    assert_eq!(hint("technique"), "Look at box 2. Technique: Hidden Single.\n");
    assert!(hint("why").ends_with("So r1c6 is Z.\n") && hint("digit").ends_with("So r1c6 is 8.\n"));
    let steps = |level: &str| {
        run(&format!("hint --level {level} --to json"), LEETCODE).json()[0]["steps"].clone()
    };
    assert_eq!((steps("where"), &steps("why")[0]["placements"]), (json!([]), &json!([])));
    assert_eq!(steps("digit")[0]["placements"], json!([{"row": 1, "column": 6, "digit": 8}]));
    let wrong = run(&format!("hint --attempt {}", LEETCODE.replacen('.', "2", 1)), LEETCODE);
    assert_eq!((wrong.out.as_str(), wrong.code), ("The entry at r1c3 is a mistake.\n", 1));
}

#[test]
fn candidates_after_a_technique() {
    let filled = |after: &str| {
        run(&format!("candidates --after {after} --to json"), X_WING).json()[0]["grid"]
            .as_str()
            .unwrap()
            .replace('.', "")
            .len()
    };
    assert!(24 < filled("singles") && filled("naked-pair") < 81 && filled("X-Wing") == 81);
}
