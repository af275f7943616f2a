//! Moving the grids in a record's other fields along with its puzzle.

use ninefold::format::{Format, Reader, Record};
use ninefold::{Grid, Shape, Shuffle};

const REWRITTEN: &str =
    "some fields with a grid were written anew, and any other text in them is left out";
const UNMOVED: &str =
    "some fields look like a grid but are not one, so they were not moved with their puzzle";

/// The field with its grids moved, if it has any.
pub fn moved(
    text: &str,
    shuffle: &Shuffle,
    shape: Shape,
    warnings: &mut Vec<&'static str>,
) -> Option<String> {
    let cells = shape.cell_count();
    if text.len() < cells * 3 / 4 {
        return None;
    }
    let (mut bytes, mut is_changed, mut has_scrap) = (text.as_bytes().to_vec(), false, false);
    for run in runs(text.as_bytes()) {
        let is_moved =
            shape.side() <= 9 && move_in_place(&mut bytes, &run, shuffle, shape).is_some();
        is_changed |= is_moved;
        has_scrap |= !is_moved && run.len() >= cells * 3 / 4 && cells > 16;
    }
    if is_changed {
        warnings.extend(has_scrap.then_some(UNMOVED));
        return String::from_utf8(bytes).ok();
    }
    let rewritten = rewrite(text, shuffle, shape);
    match &rewritten {
        Some(new) if new.len() != text.len() => warnings.push(REWRITTEN),
        None if has_scrap => warnings.push(UNMOVED),
        _ => {}
    }
    rewritten
}

/// The places of the digits and dots in each stretch of text that has no letter.
fn runs(text: &[u8]) -> Vec<Vec<usize>> {
    let mut runs = vec![Vec::new()];
    for (place, byte) in text.iter().enumerate() {
        let ends_sentence = place > 0 && text[place - 1].is_ascii_alphabetic();
        match runs.last_mut() {
            Some(run) if byte.is_ascii_digit() || *byte == b'.' && !ends_sentence => {
                run.push(place)
            }
            Some(run) if byte.is_ascii_alphabetic() && !run.is_empty() => runs.push(Vec::new()),
            _ => {}
        }
    }
    runs
}

/// Changes only the cells' characters, so that brackets, frames and words around them stay.
fn move_in_place(text: &mut [u8], run: &[usize], shuffle: &Shuffle, shape: Shape) -> Option<()> {
    let cells = shape.cell_count();
    let has_dot = |places: &[usize]| places.iter().any(|&place| text[place] == b'.');
    let run = match run {
        [grids @ .., stop]
            if text[*stop] == b'.' && grids.len() % cells == 0 && !has_dot(grids) =>
        {
            grids
        }
        _ => run,
    };
    // Numbers such as `5.0` and `-1` are not a character for each cell.
    let is_one_word = |grid: &[usize]| grid[cells - 1] - grid[0] == cells - 1;
    let is_signed = |&place: &usize| place > 0 && text[place - 1] == b'-';
    let are_grids =
        run.len() == cells || run.len() % cells == 0 && run.chunks(cells).all(is_one_word);
    if run.is_empty() || !are_grids || run.iter().any(is_signed) {
        return None;
    }
    let values = |places: &[usize]| -> Vec<u8> {
        places.iter().map(|&at| text[at].saturating_sub(b'0')).collect()
    };
    let grids = run.chunks(cells).map(|places| Grid::from_values(shape, &values(places)).ok());
    let (grids, blank) =
        (grids.collect::<Option<Vec<_>>>()?, if has_dot(run) { b'.' } else { b'0' });
    for (places, grid) in run.chunks(cells).zip(grids) {
        // A mask marks cells, so it moves but keeps its symbols.
        let is_mask = grid.values().iter().all(|&value| value <= 1);
        for (&place, &value) in places.iter().zip(shuffle.grid(&grid).ok()?.values()) {
            text[place] = match value {
                0 => blank,
                _ if is_mask => b'1',
                _ => b'0' + value,
            };
        }
    }
    Some(())
}

/// For the forms that need a reader: letters as digits, other blanks, and pencil marks.
fn rewrite(text: &str, shuffle: &Shuffle, shape: Shape) -> Option<String> {
    let moved = |text: &str, format: Format| {
        let puzzle = shuffle.puzzle(&Reader::field(text, shape).ok()?).ok()?;
        let format = if puzzle.marks().is_some() { Format::Sukaku } else { format };
        Some(format.write(&Record::new(puzzle)).trim_end().to_owned())
    };
    let is_separator = |c: char| c.is_whitespace() || ",;\"".contains(c);
    if text.split(is_separator).all(|word| word.len() != shape.cell_count()) {
        let is_list = text.trim_start().starts_with('[');
        return moved(text, if is_list { Format::LeetCode } else { Format::Line });
    }
    let move_word = |piece: &str| {
        let word = piece.trim_end_matches(is_separator);
        let grid = moved(word, Format::Line).filter(|_| word.len() == shape.cell_count());
        grid.map_or(piece.to_owned(), |grid| grid + &piece[word.len()..])
    };
    Some(text.split_inclusive(is_separator).map(move_word).collect())
}
