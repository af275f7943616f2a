use crate::folder::Folder;
use crate::support::*;

fn png_size(bytes: &[u8]) -> [u32; 2] {
    assert!(bytes.starts_with(b"\x89PNG"));
    [16, 20].map(|start| u32::from_be_bytes(bytes[start..start + 4].try_into().unwrap()))
}

#[test]
fn each_puzzle_gets_a_file() {
    let folder = Folder::with(&[]);
    for name in ["p-{}.svg", "q-{}.png --dpi 20 --first-number 9"] {
        assert_eq!(folder.run(&format!("generate 2 --seed 1 -o {name}")).code, 0);
    }
    assert_eq!(folder.names(), ["p-1.svg", "p-2.svg", "q-10.png", "q-9.png"]);
    assert!(folder.read("p-2.svg").contains(">No. 2<"));
}

#[test]
fn a_png_has_the_pixels_that_were_asked_for() {
    let folder = Folder::with(&[]);
    folder.run(&format!("convert {LEETCODE} --plain --dpi 36 -o p.png"));
    assert_eq!(png_size(&std::fs::read(folder.path("p.png")).unwrap()), [164, 164]);
}

#[test]
fn a_png_that_would_be_huge_is_refused_with_advice() {
    let refused = run("generate 30 --seed 1 --dpi 2400 --to png", "");
    assert!(refused.code == 2 && refused.err.contains("NAME-{}.png"), "{refused:?}");
}

#[test]
fn a_book_warns_of_a_shared_solution() {
    let book = run("convert --to pdf", format!("{LEETCODE}\n{}", LEETCODE.replacen('.', "4", 1)));
    assert!(book.err.contains("line 2: warning: it has the same solution as the puzzle on line 1"));
    assert_eq!(book.code, 0);
}

#[test]
fn a_records_title_is_printed_or_refused_by_name() {
    let titled = |title| format!("title,puzzle\n{title},{LEETCODE}\n");
    assert!(run("convert --to svg", titled("Środa")).out.contains(">Środa<"));
    let book = run("convert --to pdf", titled("数独"));
    assert!(
        book.code == 1
            && book.err.contains("line 2: printed without its title: the font lacks '数'")
    );
}

#[test]
fn labels_of_ones_own_replace_the_built_in_ones() {
    let labels = run("labels --language de", "").out.replace("Leicht", "Łatwe");
    let folder = Folder::with(&[("pl.json", &labels)]);
    let sheet = folder.run(&format!("convert {LEETCODE} --labels pl.json --to svg"));
    assert!(sheet.out.contains(">Łatwe<"), "{sheet:?}");
}

#[test]
fn a_file_that_is_no_font_is_named() {
    let folder = Folder::with(&[("a.ttf", "not a font")]);
    let refused = folder.run("generate --seed 1 --font a.ttf -o book.pdf");
    assert!(
        refused.code == 2 && refused.err.contains("a.ttf: the font cannot be used"),
        "{refused:?}"
    );
}
