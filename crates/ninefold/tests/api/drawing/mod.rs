//! Variants as pictures and as boards of text.

mod manual;
mod pictures;
mod terminal;

use ninefold::render::{Book, Figure};
use ninefold::rules::Rule;
use ninefold::{Grid, Puzzle, Shape};

/// An empty grid with rules, which are given as in our JSON.
fn empty_with(side: usize, rules: &[&str]) -> Puzzle {
    let rules = rules.iter().map(|rule| rule.parse::<Rule>().unwrap());
    Puzzle::new(Grid::new(Shape::for_variant(side).unwrap())).with_rules(rules).unwrap()
}

fn book_of(figures: impl IntoIterator<Item = Figure>) -> Book {
    let mut book = Book::new();
    for figure in figures {
        book.add(figure);
    }
    book
}

fn svg(puzzle: &Puzzle) -> String {
    book_of([Figure::new(puzzle.clone())]).to_svg()
}

/// All the text of an SVG, with a space between its pieces.
fn text_of(svg: &str) -> String {
    let pieces = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>'));
    let texts: Vec<&str> = pieces.map(|(_, text)| text).collect();
    quick_xml::escape::unescape(&texts.join(" ")).unwrap().into_owned()
}
