//! The fast path: 81 plain characters, with no allocation. A property test holds it equal to the
//! general reader, which owns every error message.

use crate::format::read::source::Source;
use crate::format::read::syntax::text::is_cell;
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use ninefold_kernel::Backend;

/// Appends the values of the buffered lines that are plain, and end as the first one does. If there
/// are any, it gives that ending.
pub fn take_lines(source: &mut Source, values: &mut Vec<u8>, most: usize) -> Option<&'static [u8]> {
    let text = source.buffered();
    let start = values.len();
    let ending: &[u8] = if text.get(81) == Some(&b'\r') { b"\r\n" } else { b"\n" };
    let stride = 81 + ending.len();
    if text.get(81..stride) != Some(ending) {
        return None;
    }
    values.resize(start + 81 * most.min(text.len() / stride), 0);
    let mut count = Backend::best().read_lines(text, ending, values[start..].as_chunks_mut().0);
    if count > 0 && !needs_no_rules(source, count * stride - ending.len()) {
        count -= 1;
    }
    values.truncate(start + 81 * count);
    source.skip_lines(count, stride);
    (count > 0).then_some(ending)
}

/// Enough bytes for a plain line and the next.
pub const TWO_LINES: usize = 2 * 83;

/// The puzzle on the first line of a text, if that is whole and plain.
#[inline]
pub fn line(text: &[u8]) -> Option<Puzzle> {
    let (cells, [b'\n' | b'\r', ..]) = text.split_first_chunk()? else { return None };
    puzzle(cells)
}

/// Whether the line that ends `end` bytes on is followed by a plain line or by a pause. Anything
/// else may be its rules, so the general reader must have it.
#[inline]
pub fn needs_no_rules(source: &Source, end: usize) -> bool {
    let text = source.buffered();
    let next = end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 };
    match text[next..].split_first_chunk() {
        Some((cells, [b'\n' | b'\r', ..])) => read_values(cells, &mut [0; 81]),
        _ => source.may_pause_at(next),
    }
}

/// Writes the values of digits, with `.` or `0` for a blank, and says whether that is all there is.
/// It has no branch for each byte, so it becomes vector code.
#[inline(always)]
pub fn read_values(text: &[u8; 81], values: &mut [u8; 81]) -> bool {
    let mut largest = 0;
    for (value, &byte) in values.iter_mut().zip(text) {
        *value = if byte == b'.' { 0 } else { byte ^ b'0' };
        largest = largest.max(*value);
    }
    largest <= 9
}

#[inline]
pub fn puzzle(text: &[u8; 81]) -> Option<Puzzle> {
    let mut values = [0; 81];
    read_values(text, &mut values).then(|| Puzzle::new(Grid::classic(values)))
}

/// Whether 81 digits look like a number that a spreadsheet kept only 15 to 17 digits of.
#[inline]
pub fn seems_rounded(text: &[u8]) -> bool {
    text.len() > 60
        && text[text.len() - 16..] == [b'0'; 16]
        && text[17..].iter().all(|&byte| byte == b'0')
        && text[0] != b'0'
        && text[..17].iter().all(u8::is_ascii_digit)
        && text[10..17].iter().any(|&byte| byte != b'0')
}

/// Whether text is a number such as `4.08E+76`, or a long one whose leading zeros could be gone.
pub fn seems_a_number(text: &str, cells: usize) -> bool {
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
pub fn seems_damaged(text: &str) -> bool {
    let is_cells = |run: &str| run.len() > 40 && run.contains(|c: char| c.is_ascii_digit());
    text.split(|c| !is_cell(c)).any(is_cells) || seems_a_number(text.trim(), 81)
}

pub const SPREADSHEET_ADVICE: &str =
    "a spreadsheet seems to have turned the column into numbers; import it as text";
