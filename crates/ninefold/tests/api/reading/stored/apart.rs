//! Several puzzles in one file, each with its own cages or regions.

use super::*;

#[test]
fn several_killers_in_one_text_stay_apart() {
    let (empty, sparse) = (".".repeat(81), format!("53{}", ".".repeat(79)));
    let with_givens = |cages: &String| {
        [LEETCODE, &sparse]
            .map(|givens| format!("{}\n{}\n\n", grid(givens, ""), cages.trim_end()))
            .concat()
    };
    assert_all_read(cages_as_text().iter().map(with_givens), &[killer(LEETCODE), killer(&sparse)]);
    let twice = |cages: &String| format!("{0}\n\n{0}", cages.trim_end());
    let lists = cages_as_json().into_iter().map(|cages| json!([cages, cages]).to_string());
    assert_all_read(
        cages_as_text().iter().map(twice).chain(lists),
        &[killer(&empty), killer(&empty)],
    );
}

#[test]
fn killers_under_names_or_levels_stay_apart() {
    let empty = killer(&".".repeat(81));
    let texts = cages_as_json().into_iter().flat_map(|cages| {
        let one = json!({"cages": cages});
        [
            json!({"monday": one, "tuesday": one}),
            json!({"p1": cages, "p2": cages}),
            json!({"easy": [one], "hard": [one]}),
            json!({"levels": {"easy": one, "hard": one}}),
        ]
    });
    assert_all_read(texts.map(|text| text.to_string()), &[empty.clone(), empty]);
}

#[test]
fn a_classic_and_a_killer_in_one_file_stay_apart() {
    let cages = &cages_as_json()[0];
    let (classic, caged) = (json!({"id": 1, "puzzle": INKALA}), json!({"id": 2, "cages": cages}));
    let elements = lines(|_, sum, cells| {
        format!(
            "<cage sum='{sum}' cells='{}'/>",
            listed(cells, ",", |r, c| (9 * r + c).to_string())
        )
    });
    let texts = [
        json!({"classic": [classic], "killer": [caged]}).to_string(),
        json!({"classic": [INKALA], "killer": [caged]}).to_string(),
        json!({"packs": [{"name": "A", "levels": [classic, caged]}]}).to_string(),
        format!("const CLASSICS = [{classic}];\nconst KILLERS = [{caged}];"),
        format!(
            "<all><level id='1'><grid>{INKALA}</grid></level><level id='2'>{elements}</level></all>"
        ),
        format!("Puzzle 1\n{}\nPuzzle 2\n{}", grid(INKALA, ""), cages_as_text()[0]),
        format!("id,puzzle,cages\n1,{INKALA},\n2,,\"{}\"", cages.to_string().replace('"', "\"\"")),
    ];
    assert_all_read(texts, &[puzzle(INKALA), killer(&".".repeat(81))]);
}

#[test]
fn levels_that_point_to_their_regions_are_refused() {
    let levels = [1, 0].map(|index| json!({"puzzle": LEETCODE, "shape_index": index}));
    let text = json!({"shapes": [REGIONS, REGIONS], "levels": levels}).to_string();
    let names = rule_names(Reader::from_text(&text));
    assert!(names.len() == 2 && names.iter().all(|own| own.contains("'shapes'")), "{names:?}");
}
