//! What the name of the output file asks for.

use crate::folder::Folder;
use crate::support::*;
use std::io::Read;

fn folder() -> Folder {
    Folder::with(&[("in.csv", &format!("name,quiz\nfirst,{LEETCODE}\n"))])
}

fn unzip(folder: &Folder, name: &str) -> String {
    let file = std::fs::File::open(folder.path(name)).unwrap();
    let mut text = String::new();
    flate2::read::GzDecoder::new(file).read_to_string(&mut text).unwrap();
    text
}

fn solved_with_tabs() -> String {
    format!("name\tquiz\tsolution\tstatus\terror\nfirst\t{LEETCODE}\t{SOLVED}\tunique\t\n")
}

#[test]
fn gz_wraps_the_format_of_the_inner_extension() {
    let folder = folder();
    for (name, format) in [
        ("a.csv.gz", "csv"),
        ("b.JSONL.GZ", "json"),
        ("c.tsv.gz", "tsv"),
        ("d.svg.gz", "svg"),
        ("e.gz", "line"),
    ] {
        assert_eq!(folder.run(&format!("solve in.csv -o {name}")).err, "");
        assert_eq!(unzip(&folder, name), folder.run(&format!("solve in.csv --to {format}")).out);
    }
}

#[test]
fn gz_wraps_a_format_that_is_named() {
    let folder = folder();
    folder.run("solve in.csv --to json -o out.gz");
    assert_eq!(unzip(&folder, "out.gz"), folder.run("solve in.csv --to json").out);
}

#[test]
fn equal_runs_give_equal_gzip_files() {
    let folder = Folder::with(&[("in.txt", LEETCODE)]);
    folder.run("shuffle in.txt --seed 1 --copies 5000 -o many.txt");
    folder.run("solve many.txt -j 1 -o a.txt.gz");
    folder.run("solve many.txt -j 3 -o b.txt.gz");
    let bytes = std::fs::read(folder.path("a.txt.gz")).unwrap();
    assert!(bytes == std::fs::read(folder.path("b.txt.gz")).unwrap());
    assert_eq!(bytes[4..8], [0; 4], "the header has a time");
}

#[test]
fn a_tsv_file_gets_tabs() {
    for options in ["", "--to csv", "--to tsv"] {
        let folder = folder();
        folder.run(&format!("solve in.csv {options} -o out.tsv"));
        assert_eq!(folder.read("out.tsv"), solved_with_tabs(), "{options}");
    }
}

#[test]
fn to_tsv_gives_tabs() {
    assert_eq!(folder().run("solve in.csv --to tsv").out, solved_with_tabs());
}

#[test]
fn a_tsv_file_reads_back() {
    let folder = folder();
    folder.run("convert in.csv -o out.tsv");
    assert_eq!(folder.run("convert out.tsv --to csv").out, folder.read("in.csv"));
}

#[test]
fn a_name_that_promises_another_format_is_refused() {
    let folder = folder();
    for extension in ["xlsx", "XLSX", "parquet", "csv.zst", "tar.gz", "Jpg", "html", "md.gz", "sdx"]
    {
        let refused = folder.run(&format!("solve in.csv -q -o out.{extension}"));
        assert!(refused.code == 2 && refused.err.contains("cannot write ."), "{refused:?}");
        assert_eq!(folder.names(), ["in.csv"]);
    }
}

#[test]
fn a_binary_name_is_refused_even_with_to() {
    assert_eq!(folder().run("solve in.csv --to csv -o out.xlsx").code, 2);
}

#[test]
fn to_overrides_a_text_name() {
    let folder = folder();
    folder.run("solve in.csv --to line -o out.md");
    assert_eq!(folder.read("out.md").trim_end(), SOLVED);
}

#[test]
fn an_unknown_extension_gets_lines_and_a_warning() {
    let folder = folder();
    assert!(folder.run("solve in.csv -o out.dat").err.contains(".dat is no format"));
    assert_eq!(folder.read("out.dat").trim_end(), SOLVED);
}
