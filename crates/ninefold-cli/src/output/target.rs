//! What `--to` and the name of the output file ask for.

use crate::output::picture::Picture;
use anyhow::{Result, bail};
use ninefold::format::Format;
use std::path::Path;

/// The name for CSV with tabs between the fields.
pub const TSV: &str = "tsv";

/// Binary formats that we do not write. No text of ours could pass for one, whatever `--to` says.
const BINARY_EXTENSIONS: &[&str] = &[
    // Spreadsheets and documents
    "xlsx",
    "xlsm",
    "xlsb",
    "xls",
    "ods",
    "numbers",
    "docx",
    "doc",
    "odt",
    "pptx",
    "ppt",
    "odp",
    "epub",
    // Data sets
    "parquet",
    "arrow",
    "feather",
    "orc",
    "avro",
    "npy",
    "npz",
    "pkl",
    "pickle",
    "pt",
    "h5",
    "hdf5",
    "safetensors",
    "sqlite",
    "sqlite3",
    // Archives
    "zip",
    "tar",
    "tgz",
    "7z",
    "rar",
    "xz",
    "lzma",
    "zst",
    "zstd",
    "bz2",
    "lz4",
    "br",
    // Pictures
    "jpg",
    "jpeg",
    "gif",
    "webp",
    "bmp",
    "tif",
    "tiff",
    "avif",
    "heic",
    "svgz",
];

/// Text formats that we do not write. With `--to`, the user has said what such a file should hold.
const TEXT_EXTENSIONS: &[&str] = &[
    "html", "htm", "xhtml", "md", "markdown", "tex", "rtf", "ps", "eps", "fods", "yaml", "yml",
    "toml", "sql", "sdx", "ksudoku", "hsol",
];

pub struct Target<'a> {
    /// The format's name as the user gave it, or empty if none was given.
    pub name: &'a str,
    pub format: Option<Format>,
    pub picture: Option<Picture>,
    pub is_tab_separated: bool,
    pub is_gzipped: bool,
}

impl<'a> Target<'a> {
    /// Refuses a file whose name promises a format that we do not write.
    pub fn new(to: Option<&'a str>, file: Option<&'a Path>) -> Result<Self> {
        let file = file.unwrap_or(Path::new(""));
        let is_gzipped = extension_of(file).eq_ignore_ascii_case("gz");
        let inner = if is_gzipped { Path::new(file.file_stem().unwrap_or_default()) } else { file };
        let extension = extension_of(inner);

        let is_among =
            |list: &[&str]| list.iter().any(|known| known.eq_ignore_ascii_case(extension));
        if is_among(BINARY_EXTENSIONS) {
            bail!(
                "cannot write .{extension} files; choose another name, such as one that ends in .csv, .csv.gz or .svg"
            );
        }
        if to.is_none() && is_among(TEXT_EXTENSIONS) {
            bail!(
                "cannot write .{extension} files; choose another name, or say what the file should hold with --to"
            );
        }

        if extension.eq_ignore_ascii_case("png") && to.is_some_and(|name| name != "png") {
            bail!("cannot write .png files with anything but a PNG picture; choose another name");
        }

        let name = match to {
            Some(name) => name,
            // Any text is at home in such a file, so the command's default stands.
            None if extension == "txt" => "",
            None => extension,
        };
        let is_tsv = name.eq_ignore_ascii_case(TSV);
        Ok(Self {
            name,
            format: if is_tsv { Some(Format::Csv) } else { Format::from_extension(name) },
            picture: Picture::ALL
                .iter()
                .copied()
                .find(|picture| picture.name().eq_ignore_ascii_case(name)),
            is_tab_separated: is_tsv || extension.eq_ignore_ascii_case(TSV),
            is_gzipped,
        })
    }

    /// Whether the file has an extension that means nothing to us.
    pub const fn is_unknown(&self) -> bool {
        !self.name.is_empty() && self.format.is_none() && self.picture.is_none()
    }
}

fn extension_of(file: &Path) -> &str {
    file.extension().and_then(|extension| extension.to_str()).unwrap_or_default()
}
