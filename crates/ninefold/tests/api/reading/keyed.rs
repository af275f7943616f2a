//! Boards and givens that an object states key by key.

use super::*;
use serde_json::json;

#[test]
fn digits_in_any_form_are_applied_or_refused() {
    let with = |digits: &str| format!(r#"{{"puzzle": "123.34122143432.", "digits": {digits}}}"#);
    let ends = [r#""1 to 9""#, r#""1...9""#, "[1, 9]", r#"{"min": 1, "max": 9}"#];
    for digits in ends.into_iter().chain(["[1,2,3,4,5,6,7,8,9]", r#""123456789""#]) {
        assert_eq!(puzzle(&with(digits)).shape().digit_range(), 1..=9, "{digits}");
    }
    // These count the digits, the givens, and how often each digit is given.
    for digits in ["4", "14", "[3, 4, 4, 3]", "[1, 2, 3, 4]"] {
        assert!(puzzle(&with(digits)).shape().is_ordinary(), "{digits}");
    }
    assert_malformed(&with("9"), r#"write "1..9""#);
    assert_unsupported(&with("[1, 2, 3, 4, 8]"), "digits");
}

#[test]
fn a_square_with_no_givens_has_the_rows_that_it_states() {
    let empty = puzzle(r#"{"rules": [{"rule": "diagonal"}], "rows": 4, "columns": 4}"#);
    assert_eq!(empty.shape().side(), 4);
}

#[test]
fn givens_may_be_keyed_by_their_cells() {
    let keyed = |name: fn(usize, usize) -> String| {
        let givens = LEETCODE.char_indices().filter(|&(_, digit)| digit != '.');
        let entries = givens.map(|(at, digit)| format!("{:?}: {digit}", name(at / 9, at % 9)));
        entries.collect::<Vec<_>>()
    };
    let names: [fn(usize, usize) -> String; 4] = [
        |row, column| format!("{}{}", char::from(b'A' + row as u8), column + 1),
        |row, column| format!("{}{}", char::from(b'a' + column as u8), row + 1),
        |row, column| format!("r{}c{}", row + 1, column + 1),
        |row, column| format!("{row},{column}"),
    ];
    for entries in names.map(keyed) {
        let object = format!("{{{}}}", entries.join(", "));
        all_give_leetcode(&[format!(r#"{{"id": 3, "clues": {object}}}"#), object]);
    }
    let in_no_order = |name| {
        let mut entries = keyed(name);
        entries.swap(0, 20);
        format!("{{{}}}", entries.join(".0, "))
    };
    all_give_leetcode(&[in_no_order(names[2]), in_no_order(names[3])]);
    let six = (0..36).map(|at| format!(r#""{},{}": {}"#, at / 6, at % 6, u8::from(at == 0)));
    assert!(format!("{{{}}}", six.collect::<Vec<_>>().join(", ")).parse::<Puzzle>().is_err());
    // Only the order tells whether a letter is a row or a column.
    assert_malformed(&in_no_order(names[0]), "they read in two ways");
}

#[test]
fn a_listed_cell_does_not_lose_its_given_to_a_misspelt_key() {
    let givens = LEETCODE.char_indices().filter(|&(_, digit)| digit != '.');
    let mut cells: Vec<_> =
        givens.map(|(at, digit)| json!({"row": at / 9, "col": at % 9, "value": digit})).collect();
    cells.push(json!({"row": 0, "col": 2, "selected": true}));
    let text = json!({"givens": cells}).to_string();
    let record = Reader::from_text(&text).only_record().unwrap();
    all_give_leetcode(&[Format::Json.write(&record)]);
    assert_malformed(&text.replace(r#""value":"3""#, r#""valeu":"3""#), "but has 'valeu'");
}

#[test]
fn an_empty_grid_as_a_list_of_cells_reads_back_from_our_json() {
    let cells = [0, 1].map(|col| json!({"row": 3, "col": col, "value": 0}));
    let record = Reader::from_text(&json!({"1": cells}).to_string()).only_record().unwrap();
    assert_eq!(&puzzle(&Format::Json.write(&record)), record.puzzle().unwrap());
}
