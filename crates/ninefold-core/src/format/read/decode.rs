//! The first stage: from stored bytes to UTF-8 text, a workbook or a picture.

use crate::format::error::ReadError;
use crate::named::UnknownName;
use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::GzDecoder;
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};

pub(super) type Input<'a> = Box<dyn Read + Send + 'a>;

/// A text encoding. `parse` takes the names that browsers know, such as `utf-8` or `shift_jis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl std::str::FromStr for Encoding {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let choices = "utf-8, utf-16le, windows-1251, shift_jis or another name that browsers know";
        encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())
            .map(Self)
            .ok_or_else(|| UnknownName::new("encoding", name, choices))
    }
}

pub(super) enum Decoded<'a> {
    Text {
        text: Input<'a>,
        is_transcoded: bool,
        /// Whether each byte of the text is at the same offset in the input.
        is_as_stored: bool,
    },
    Zip(Input<'a>),
    /// With what to call it.
    Picture(Input<'a>, &'static str),
}

pub(super) const ZIP_ARCHIVE: &str = "a zip archive or a spreadsheet workbook";

const GZIP_SIGNATURE: &[u8] = b"\x1f\x8b";
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const OTHER_SIGNATURES: &[(&[u8], &str)] = &[
    (b"\xd0\xcf\x11\xe0", "an Office document"),
    (b"%PDF-", "a PDF file"),
    (b"PAR1\x15", "a Parquet file"),
    (b"\x93NUMPY", "a NumPy file"),
    (b"\xfd7zXZ", "xz-compressed data"),
    (b"\x28\xb5\x2f\xfd", "zstd-compressed data"),
    (b"BZh91AY", "bzip2-compressed data"),
    (b"\xff\xfe\0\0", "UTF-32 data"),
    (GZIP_SIGNATURE, "gzip-compressed data"),
];

/// An input is known by at most this much of its start.
const HEAD_SIZE: usize = 1024;
const LONGEST_SIGNATURE: usize = 8;

pub(super) fn open(mut input: Input, asked: Option<Encoding>) -> Result<Decoded, ReadError> {
    let mut start = Vec::new();
    let mut head_len = read_head(&mut input, &mut start)?;
    let is_gzipped = start.starts_with(GZIP_SIGNATURE);
    if is_gzipped {
        input = Gzip::open(Box::new(Cursor::new(std::mem::take(&mut start)).chain(input)));
        head_len = read_head(&mut input, &mut start)?;
    }
    let head = &start[..head_len];
    if head.starts_with(ZIP_SIGNATURE) {
        return Ok(Decoded::Zip(Box::new(Cursor::new(start).chain(input))));
    }
    if let Some(kind) = readable_picture(head) {
        return Ok(Decoded::Picture(Box::new(Cursor::new(start).chain(input)), kind));
    }
    if let Some(kind) = other_picture(head) {
        return Err(ReadError::PictureFormat(kind));
    }
    if let Some((_, kind)) = OTHER_SIGNATURES.iter().find(|(magic, _)| head.starts_with(magic)) {
        return Err(ReadError::Binary(kind));
    }

    let marked = encoding_rs::Encoding::for_bom(head).map(|(marked, _)| marked);
    let named = marked.or(asked.map(|asked| asked.0));
    if named.is_none() && is_binary(head) {
        return Err(ReadError::NotText);
    }
    // UTF-8 is passed on as it is, so that a byte that is not UTF-8 can be told from a real U+FFFD.
    let transcoded = named.filter(|&encoding| encoding != UTF_8);
    let text = DecodeReaderBytesBuilder::new()
        .encoding(transcoded)
        .utf8_passthru(true)
        .strip_bom(true)
        .build(Cursor::new(start).chain(input));
    let is_transcoded = transcoded.is_some();
    let is_as_stored = !is_gzipped && !is_transcoded && marked.is_none();
    Ok(Decoded::Text { text: Box::new(text), is_transcoded, is_as_stored })
}

fn readable_picture(head: &[u8]) -> Option<&'static str> {
    match head {
        [0x89, b'P', b'N', b'G', ..] => Some("a PNG picture"),
        [0xff, 0xd8, 0xff, ..] => Some("a JPEG picture"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("a GIF picture"),
        _ if head.starts_with(b"RIFF") && head.get(8..12) == Some(b"WEBP") => {
            Some("a WebP picture")
        }
        _ => None,
    }
}

fn other_picture(head: &[u8]) -> Option<&'static str> {
    match (head.first_chunk()?, head.get(4..12)?) {
        (_, b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1") => Some("HEIC"),
        (_, b"ftypavif" | b"ftypavis") => Some("AVIF"),
        (b"II*\0" | b"MM\0*", _) => Some("TIFF"),
        ([b'B', b'M', ..], [_, _, 0, 0, 0, 0, ..]) => Some("BMP"),
        _ => None,
    }
}

/// Reads the start of the input, and says how much of it to judge by. That is the first line if it
/// is plainly text, since a slow pipe may send no more before its answer.
fn read_head(input: &mut Input, start: &mut Vec<u8>) -> io::Result<usize> {
    loop {
        let newline =
            start.iter().take(HEAD_SIZE).skip(LONGEST_SIGNATURE).position(|&byte| byte == b'\n');
        if let Some(newline) = newline {
            let line = &start[..=LONGEST_SIGNATURE + newline];
            if is_plainly_text(line) {
                return Ok(line.len());
            }
        }
        if start.len() >= HEAD_SIZE {
            return Ok(HEAD_SIZE);
        }
        // A short input then arrives in one piece, and is not taken to pause in the middle.
        let mut more = vec![0; 32 << 10];
        match input.read(&mut more) {
            Ok(0) => return Ok(start.len()),
            Ok(count) => start.extend_from_slice(&more[..count]),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

fn is_plainly_text(line: &[u8]) -> bool {
    let is_mostly_ascii = line.iter().filter(|byte| byte.is_ascii()).count() * 4 > line.len() * 3;
    let is_clean =
        !line.iter().any(is_control) && (is_mostly_ascii || str::from_utf8(line).is_ok());
    is_clean
        || line.starts_with(b"\xff\xfe")
        || line.starts_with(b"\xfe\xff")
        || line.starts_with(GZIP_SIGNATURE)
}

const fn is_control(byte: &u8) -> bool {
    matches!(byte, 0..=8 | 14..=26 | 28..=31)
}

/// A stray control character is a typing slip, but text never has this many.
pub(super) fn is_binary(bytes: &[u8]) -> bool {
    let controls = bytes.iter().filter(|byte| is_control(byte)).count();
    let characters = bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
    controls >= 4 && controls * 20 > characters
}

/// Every member of a gzip file. Tapes and some archivers pad the end with zeros.
struct Gzip<'a>(Option<GzDecoder<BufReader<Input<'a>>>>);

impl<'a> Gzip<'a> {
    /// Kept apart, since making the decoder touches 40 KiB of stack, which slows every start.
    #[inline(never)]
    fn open(input: Input<'a>) -> Input<'a> {
        Box::new(Self(Some(GzDecoder::new(BufReader::with_capacity(32 << 10, input)))))
    }
}

impl Read for Gzip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let count = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let rest = member.get_mut();
            while rest.fill_buf()?.first() == Some(&0) {
                rest.consume(1);
            }
            let has_more = !rest.fill_buf()?.is_empty();
            self.0 = self.0.take().filter(|_| has_more).map(|m| GzDecoder::new(m.into_inner()));
        }
        Ok(0)
    }
}
