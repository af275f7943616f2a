//! From stored bytes to text: gzip, byte-order marks, UTF-16, Windows-1252, and files that are no text.

use super::ReadError;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::borrow::Cow;
use std::io::{Cursor, ErrorKind, Read};

pub(super) type Input<'a> = Box<dyn Read + Send + 'a>;

pub(super) const HEAD_SIZE: usize = 1024;

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "a zip archive or a spreadsheet workbook"),
    (b"\xd0\xcf\x11\xe0", "an Office document"),
    (b"%PDF-", "a PDF file"),
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"PAR1\x15", "a Parquet file"),
    (b"\x93NUMPY", "a NumPy file"),
    (b"\xfd7zXZ", "xz-compressed data"),
    (b"\x28\xb5\x2f\xfd", "zstd-compressed data"),
    (b"BZh91AY", "bzip2-compressed data"),
    (b"\xff\xfe\0\0", "UTF-32 data"),
    (b"\x1f\x8b", "gzip-compressed data"),
];

/// Returns the input without compression or a byte-order mark, and with UTF-16 turned into UTF-8.
pub(super) fn open(mut input: Input) -> Result<Input, ReadError> {
    let mut head = read_head(&mut input)?;
    if head.starts_with(b"\x1f\x8b") {
        input = unzipped(head, input);
        head = read_head(&mut input)?;
    }
    if let Some((_, kind)) = SIGNATURES.iter().find(|(magic, _)| head.starts_with(magic)) {
        return Err(ReadError::Binary(kind));
    }

    let (encoding, mark_len) =
        Encoding::for_bom(&head).map_or((None, 0), |(e, len)| (Some(e), len));
    let head = head.split_off(mark_len);
    let utf16 =
        encoding.or_else(|| unmarked_utf16(&head)).filter(|&e| e == UTF_16LE || e == UTF_16BE);
    if utf16.is_none() && is_binary(&head) {
        return Err(ReadError::Binary("binary data"));
    }
    let input = Cursor::new(head).chain(input);
    Ok(match utf16 {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(input)),
        None => Box::new(input),
    })
}

/// Kept apart, since making the decoder touches 40 KiB of stack, which slows every start.
#[inline(never)]
fn unzipped(head: Vec<u8>, rest: Input) -> Input {
    Box::new(flate2::read::MultiGzDecoder::new(Cursor::new(head).chain(rest)))
}

/// Enough to know the input by, but no more than a slow pipe has sent with its first line.
fn read_head(input: &mut Input) -> std::io::Result<Vec<u8>> {
    let (mut head, mut len) = (vec![0; HEAD_SIZE], 0);
    while len < 8 && !head[..len].contains(&b'\n') {
        match input.read(&mut head[len..]) {
            Ok(0) => break,
            Ok(count) => len += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    head.truncate(len);
    Ok(head)
}

/// In UTF-16, most puzzle text has a zero in every other byte.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros =
        |parity: usize| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let is_high_byte =
        |parity: usize| zeros(parity) * 5 > head.len() && zeros(1 - parity) * 8 < zeros(parity);
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(parity, _)| is_high_byte(parity))
        .map(|(_, e)| e)
}

/// A stray control character is a typing slip, but text never has this many.
pub(super) fn is_binary(bytes: &[u8]) -> bool {
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 14..=26 | 28..=31);
    let controls = bytes.iter().filter(is_control).count();
    controls >= 4 && controls * 20 > bytes.len()
}

/// Bytes that are not UTF-8 are taken as Windows-1252.
pub(super) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}
