//! The fast path: 81 plain characters, with no allocation. A property test holds it equal to the
//! general reader, which owns every error message.

use super::source::Source;
use super::text::is_cell;
use crate::{Grid, Puzzle};

/// Turns digits, with `.` or `0` for a blank, into values, and says whether that is all there was.
/// It has no branch for each byte, so it becomes vector code.
#[inline(always)]
fn convert(text: &mut [u8]) -> bool {
    let mut largest = 0;
    for value in text {
        *value = if *value == b'.' { 0 } else { *value ^ b'0' };
        largest = largest.max(*value);
    }
    largest <= 9
}

/// Converts the lines of 81 characters from `start` on, which is fastest done all at once. It drops
/// the first that is not plain and those after it, and returns how many are left.
fn convert_lines(lines: &mut Vec<u8>, start: usize) -> usize {
    if !convert(&mut lines[start..]) {
        let plain = lines[start..].iter().take_while(|&&value| value <= 9).count() / 81;
        lines.truncate(start + 81 * plain);
    }
    (lines.len() - start) / 81
}

/// Appends the values of the buffered lines that end as the first one does.
pub(super) fn take_lines(source: &mut Source, values: &mut Vec<u8>, most: usize) {
    let (text, start) = (source.buffered(), values.len());
    let is_crlf = text.get(81) == Some(&b'\r');
    let stride = 82 + usize::from(is_crlf);
    for line in text.chunks_exact(stride).take(most) {
        if line[stride - 1] != b'\n' || is_crlf && line[81] != b'\r' {
            break;
        }
        values.extend_from_slice(&line[..81]);
    }
    source.skip_lines(convert_lines(values, start), stride);
}

#[inline(always)]
pub(super) fn values(text: &[u8; 81]) -> Option<[u8; 81]> {
    let mut values = *text;
    convert(&mut values).then_some(values)
}

#[inline]
pub(super) fn puzzle(text: &[u8; 81]) -> Option<Puzzle> {
    values(text).map(|values| Puzzle::new(Grid::classic(values)))
}

/// Whether 81 digits look like a number that a spreadsheet kept only 15 to 17 digits of.
#[inline]
pub(super) fn seems_rounded(text: &[u8]) -> bool {
    text.len() > 60
        && text[text.len() - 16..] == [b'0'; 16]
        && text[17..].iter().all(|&byte| byte == b'0')
        && text[0] != b'0'
        && text[..17].iter().all(u8::is_ascii_digit)
        && text[10..17].iter().any(|&byte| byte != b'0')
}

/// Whether text is a number such as `4.08E+76`, or a long one whose leading zeros could be gone.
pub(super) fn seems_a_number(text: &str, cells: usize) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        let is_short = (cells / 2..cells).contains(&text.len());
        return is_short && is_digits(text) && !text.starts_with('0')
            || seems_rounded(text.as_bytes());
    };
    let exponent = exponent.trim_start_matches('+');
    mantissa.splitn(2, ['.', ',']).all(is_digits)
        && text.contains(['+', '.', ','])
        && matches!(exponent.parse(), Ok(14..=308))
}

/// Whether text that is no puzzle was meant as one: it has a long run of cells, or was turned into
/// a number. An id or a hash has neither.
pub(super) fn seems_damaged(text: &str) -> bool {
    text.split(|c| !is_cell(c)).any(|run| run.len() > 40) || seems_a_number(text.trim(), 81)
}

pub(super) const SPREADSHEET_ADVICE: &str =
    "a spreadsheet seems to have turned the column into numbers; import it as text";
