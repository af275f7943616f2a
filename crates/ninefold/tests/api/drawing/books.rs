//! What a printer and a reader ask of a book.

use super::{book_of, document, drawings, empty_with, pages};
use crate::support::{LEETCODE, LEETCODE_SOLVED, puzzle};
use lopdf::content::Operation;
use ninefold::render::{Book, BookError, Figure, FontFile, Labels, Language, Length, PageSize};
use ninefold::rules::GridRule;
use ninefold::{Level, Recipe, Solver, Variant};

fn figure() -> Figure {
    Figure::new(puzzle(LEETCODE)).answer(LEETCODE_SOLVED.parse().unwrap())
}

fn trade_book(count: usize) -> Book {
    book_of(vec![figure(); count]).page_size("6x9in".parse().unwrap())
}

/// Three hard puzzles, and then three easy ones.
fn in_sections() -> Book {
    let levels = [[Level::Hard; 3], [Level::Easy; 3]].concat();
    book_of(levels.into_iter().map(|level| figure().level(level))).sections(true).per_page(2)
}

fn made(recipe: Recipe, count: u64) -> Vec<Figure> {
    let puzzles = Solver::new().generate(&recipe.level(Level::Easy), 0..count).unwrap();
    puzzles.iter().map(|puzzle| Solver::new().figure_of(puzzle, true).0).collect()
}

/// One operand of each use of an operator.
pub(super) fn numbers(drawing: &[Operation], operator: &str, operand: usize) -> Vec<f32> {
    let uses = drawing.iter().filter(|operation| operation.operator == operator);
    uses.map(|operation| operation.operands[operand].as_float().unwrap()).collect()
}

pub(super) fn least(numbers: Vec<f32>) -> f32 {
    numbers.into_iter().reduce(f32::min).unwrap()
}

/// Where a page's first line starts, which is the one under its running head.
fn left_margin(drawing: &[Operation]) -> f32 {
    numbers(drawing, "m", 0)[0]
}

#[test]
fn every_font_is_embedded_as_a_subset() {
    let document = document(&trade_book(2));
    let descriptors = document.objects.values().filter_map(|object| object.as_dict().ok());
    let descriptors: Vec<_> = descriptors.filter(|keys| keys.has(b"FontName")).collect();
    assert_eq!(descriptors.len(), 2);
    for keys in descriptors {
        assert_eq!(keys.get(b"FontName").unwrap().as_name().unwrap()[6], b'+');
        let program = keys.get_deref(b"FontFile2", &document).unwrap().as_stream().unwrap();
        assert!((500..10_000).contains(&program.content.len()));
    }
}

#[test]
fn latin_greek_and_cyrillic_are_printed() {
    for title in ["Łamigłówki", "Γρίφοι", "Судоку для всех", "Câu đố"] {
        assert!(pages(&trade_book(1).title(title))[0].contains(title), "{title}");
    }
}

#[test]
fn a_font_of_ones_own_sets_the_words() {
    let font = FontFile::new(notosans::ITALIC_TTF.to_vec()).unwrap();
    let book = trade_book(1).title("Own").font(font);
    assert!(pages(&book)[0].contains("Own"));
    assert!(String::from_utf8_lossy(&book.to_pdf().unwrap()).contains("+NotoSans-Italic"));
}

#[test]
fn a_damaged_font_is_refused() {
    for length in [0, 3, 12, 300, 5000] {
        let refused = FontFile::new(notosans::ITALIC_TTF[..length].to_vec());
        assert!(matches!(refused, Err(BookError::Font(_))), "{length}");
    }
}

#[test]
fn lines_are_thick_enough_and_need_only_black_ink() {
    let recipe = Recipe::new(1).variant(Variant::Killer).rules([GridRule::Diagonal]);
    let book = book_of(made(recipe, 2)).answers_per_page(30);
    let drawing = drawings(&book).concat();
    assert_eq!(least(numbers(&drawing, "w", 0)), 0.75);
    assert!(numbers(&drawing, "rg", 0).is_empty() && numbers(&drawing, "RG", 0).is_empty());
    assert!(!numbers(&drawings(&book.colour(true)).concat(), "RG", 0).is_empty());
}

#[test]
fn margins_are_mirrored_around_the_gutter() {
    let drawings = drawings(&trade_book(6).gutter("0.5in".parse().unwrap()));
    assert_eq!([0, 1, 2].map(|page| left_margin(&drawings[page])), [74.0, 38.0, 74.0]);
}

#[test]
fn a_thicker_book_has_a_wider_gutter() {
    let inner_margin =
        |count| left_margin(&drawings(&trade_book(count).per_page(1).answers(false))[0]);
    assert_eq!([30, 151].map(inner_margin), [56.0, 65.0]);
}

#[test]
fn in_large_print_nothing_is_small() {
    let book = in_sections().title("Large").per_page(1).large_print(true);
    assert!(least(numbers(&drawings(&book).concat(), "Tf", 1)) >= 16.0);
}

#[test]
fn larger_puzzles_have_larger_answers() {
    let digit_size = |per_page| {
        let answers = drawings(&book_of([figure()]).per_page(per_page)).pop().unwrap();
        *numbers(&answers, "Tf", 1).last().unwrap()
    };
    assert!(digit_size(6) >= 10.0 && digit_size(1) >= 18.0);
}

#[test]
fn sections_ascend_and_start_on_the_right() {
    let pages = pages(&in_sections());
    let starts = ["Easy No. 1–3", "Hard No. 4–6", "Answers No. 1–6"];
    let found = starts.map(|start| pages.iter().position(|page| page == start).unwrap() + 1);
    assert_eq!((found, pages.len()), ([5, 9, 13], 16));
    assert_eq!(pages[15], "");
}

#[test]
fn the_contents_name_the_pages_and_there_are_no_bookmarks() {
    let contents = &pages(&in_sections())[2];
    assert!(
        contents.ends_with("Rules 4 Easy (No. 1–3) 5 Hard (No. 4–6) 9 Answers 13"),
        "{contents}"
    );
    assert!(!document(&in_sections()).catalog().unwrap().has(b"Outlines"));
}

#[test]
fn a_puzzle_and_its_answer_name_each_others_pages() {
    let pages = pages(&trade_book(5).per_page(1).answers_per_page(4).first_number(101));
    assert!(pages[4].contains("No. 105") && pages[4].contains("Answer on page 7"), "{}", pages[4]);
    assert!(pages[6].contains("No. 105 page 5"), "{}", pages[6]);
}

#[test]
fn each_variant_has_its_rules_once_with_an_example() {
    let of_variant = |variant| made(Recipe::new(1).variant(variant), 2);
    let mut book =
        book_of([Variant::Killer, Variant::Thermo].map(of_variant).concat()).sections(true);
    Solver::new().add_examples(&mut book);
    let pages = pages(&book);
    assert_eq!(pages.concat().matches("Digits in a cage").count(), 1);
    assert!(pages[3].contains("Rules: Killer") && pages[3].contains("Example"), "{}", pages[3]);
    assert!(pages[6].contains("Rules: Thermo") || pages[4].contains("Rules: Thermo"));
    assert!(pages.iter().any(|page| page.contains("No. 3 Thermo")));
}

#[test]
fn an_unusual_rule_is_stated_under_its_grid() {
    let whisper = empty_with(9, &[r#"{"rule": "whisper", "cells": ["r1c1", "r1c2"]}"#]);
    let sentence = whisper.rules().sentences().remove(0);
    let pages = pages(&book_of(vec![Figure::new(whisper); 2]).sections(true));
    assert_eq!(pages.concat().matches(&sentence).count(), 2);
}

#[test]
fn the_rules_of_all_that_can_be_made_are_translated() {
    let variants = Variant::ALL.iter().map(|&variant| Recipe::new(1).variant(variant));
    let puzzles = variants.flat_map(|recipe| Solver::new().generate(&recipe, 0..1).unwrap());
    let mut sentences: Vec<String> =
        puzzles.flat_map(|puzzle| puzzle.rules().sentences()).collect();
    sentences.extend(GridRule::ALL.iter().map(|&rule| ninefold::Rule::from(rule).sentence()));
    for labels in Language::ALL[1..].iter().map(|&language| Labels::new(language)) {
        for sentence in &sentences {
            assert_ne!(labels.get(sentence), sentence);
        }
    }
}

#[test]
fn a_german_book_has_no_english() {
    let text = pages(&in_sections().labels(Labels::new(Language::German))).concat();
    assert!(text.contains("Lösung auf Seite 14"));
    for english in ["No.", "age", "Answer", "Easy", "uzzle", "Rules", "Fill", "Contents"] {
        assert!(!text.contains(english), "{english}");
    }
}

#[test]
fn a_table_of_labels_reads_back() {
    let french = Labels::new(Language::French).to_json();
    let with_mark = format!("\u{feff}{french}");
    assert_eq!(Labels::default().with_json(with_mark.as_bytes()).unwrap().to_json(), french);
}

#[test]
fn a_slip_in_the_labels_is_named() {
    let slips =
        [(r#"{"Anwers": "x"}"#, "Anwers"), (r#"{"No. {}": "Nr"}"#, "each {}"), ("{\n,", "line 2")];
    for (json, cause) in slips {
        let error = Labels::default().with_json(json.as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_figures_title_is_printed_whole() {
    for title in ["Short".to_owned(), "A very long title. ".repeat(12)] {
        assert!(pages(&book_of([figure().title(&title)]))[0].contains(title.trim()));
    }
}

#[test]
fn sizes_are_read_as_people_write_them() {
    let size = |text: &str| text.parse::<PageSize>().ok();
    for text in ["6X9IN", "6 x 9 in", "6×9 inches", "6inx9in", "152.4x228.6mm", "15.24x22.86cm"] {
        assert_eq!(size(text), size("432x648pt"), "{text}");
    }
    for text in ["6x9", "0x9in", "6x900in", "NaNx9in", "-6x-9in", "b5"] {
        assert_eq!(size(text), None, "{text}");
    }
    assert!("0.5".parse::<Length>().is_err() && "0".parse::<Length>().is_ok());
}

#[test]
fn a_page_without_room_is_refused() {
    let book = trade_book(1).gutter("5in".parse().unwrap());
    assert!(matches!(book.to_pdf(), Err(BookError::NoRoom(_))));
}

#[test]
fn no_text_is_under_seven_points_on_any_paper() {
    let variants = [Variant::Killer, Variant::Xv, Variant::Sandwich];
    let figures = variants.map(|variant| made(Recipe::new(1).variant(variant), 2)).concat();
    for paper in ["5x8in", "6x9in", "a5", "letter", "a4"] {
        for per_page in [1, 4, 6] {
            let book = book_of(figures.clone()).page_size(paper.parse().unwrap());
            let mut book = book.title("A long title ".repeat(9)).sections(true).per_page(per_page);
            Solver::new().add_examples(&mut book);
            let smallest = least(numbers(&drawings(&book).concat(), "Tf", 1));
            assert!(smallest >= 7.0, "{smallest} on {paper} with {per_page}");
        }
    }
}

#[test]
fn the_example_in_large_print_has_large_sums() {
    let book = book_of(made(Recipe::new(1).variant(Variant::Killer), 1)).sections(true);
    let mut book = book.page_size("6x9in".parse().unwrap()).large_print(true);
    Solver::new().add_examples(&mut book);
    assert!(pages(&book).iter().any(|page| page.contains("Example")));
    assert!(least(numbers(&drawings(&book).concat(), "Tf", 1)) >= 10.5);
}

#[test]
fn the_rules_name_the_digits_and_older_labels_still_state_them() {
    assert!(pages(&in_sections())[3].contains("digits 1 to 9"));
    let aim = "Fill the grid so that every row, every column and every bold outline holds each of \
               the {} digits once.";
    let labels =
        Labels::default().with_json(format!(r#"{{"{aim}": "Wpisz {{}} cyfr."}}"#).as_bytes());
    assert!(pages(&in_sections().labels(labels.unwrap()))[3].contains("Wpisz 9 cyfr."));
}

#[test]
fn the_rules_list_digits_that_are_letters() {
    let book = book_of([Figure::new(puzzle(&".".repeat(256)))]).sections(true);
    assert!(pages(&book).concat().contains("(1–9, A–G)"));
}

#[test]
fn the_contents_of_a_mixed_book_find_each_kind() {
    let [classics, killers] =
        [Recipe::new(1), Recipe::new(1).variant(Variant::Killer)].map(|own| made(own, 2));
    let in_turn = classics.into_iter().zip(killers).flat_map(<[Figure; 2]>::from);
    let contents = &pages(&book_of(in_turn).sections(true))[2];
    assert!(contents.contains("Classic (No. 1–2) 8 Killer (No. 3–4) 8"), "{contents}");
}

#[test]
fn a_plain_page_has_the_size_that_is_asked_for() {
    let width_of = |book: Book| {
        let document = document(&book.plain(true));
        let page = document.get_dictionary(document.page_iter().next().unwrap()).unwrap();
        page.get(b"MediaBox").unwrap().as_array().unwrap()[2].as_float().unwrap()
    };
    assert_eq!([book_of([figure()]), trade_book(1)].map(width_of), [328.0, 432.0]);
}

#[test]
fn thin_lines_keep_clear_of_digits_and_a_diagonal_may_be_shaded() {
    let arrow = r#"{"rule": "arrow", "circle": ["r1c3"], "shaft": ["r2c3", "r3c3"]}"#;
    let rules = empty_with(9, &[r#"{"rule": "diagonal"}"#, arrow]).rules();
    let book = book_of([Figure::new(puzzle(LEETCODE).under(rules))]).plain(true);
    let slanted_lines = |book: &Book| {
        let drawing = drawings(book).concat();
        let place = |own: &Operation| [0, 1].map(|axis| own.operands[axis].as_float().unwrap());
        let steps =
            drawing.windows(2).filter(|pair| pair[0].operator == "m" && pair[1].operator == "l");
        let steps = steps.map(|pair| [place(&pair[0]), place(&pair[1])]);
        steps
            .filter(|[a, b]| (a[0] - b[0]).abs() > 1.0 && (a[1] - b[1]).abs() > 1.0)
            .collect::<Vec<_>>()
    };
    // The grid starts 2 points in, and has cells of 54.
    for (cell, _) in puzzle(LEETCODE).givens().filled() {
        let [x, y] = [cell.column(), 8 - cell.row()].map(|line| 29.0 + 54.0 * line as f32);
        for [from, to] in slanted_lines(&book) {
            let along =
                |share: f32| [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
            let points = (0..=100_u8).map(|step| along(f32::from(step) / 100.0));
            assert!(
                least(points.map(|[px, py]| (px - x).hypot(py - y)).collect()) > 17.0,
                "{cell}"
            );
        }
    }
    assert!(slanted_lines(&book).len() > 4);
    // Only the head of the arrow is left.
    assert_eq!(slanted_lines(&book.shading(true)).len(), 1);
}
