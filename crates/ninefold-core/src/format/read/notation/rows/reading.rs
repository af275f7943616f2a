//! The ways to cut lines into cells. A block of rows is tried with each in turn.

use super::RowLine;
use super::kind::{Kind, are_labels, body};
use crate::format::kinds::Format;
use crate::format::read::notation::symbols::Symbol;
use crate::format::read::syntax::text::{DELIMITERS, Token, is_bar, is_blank};
use crate::grid::Shape;

pub(super) struct Reading<'a> {
    /// The cells of each line.
    pub rows: Vec<Vec<Token<'a>>>,
    pub side: usize,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// Delimited fields, where an empty one is a blank.
    Sheet,
    /// One cell between each two bars, as in Markdown.
    Table,
    /// A number, or a group of pencil marks, for each cell.
    Words,
    /// A character for each cell.
    Characters,
    /// Characters, with this one as part of the frame.
    FramedWith(char),
    /// Spaces for blanks, so that only the column tells the cell.
    Spaced,
}

const STYLES: [Style; 8] = [
    Style::Sheet,
    Style::Table,
    Style::Words,
    Style::Characters,
    Style::Spaced,
    Style::FramedWith('*'),
    Style::FramedWith('-'),
    Style::FramedWith('.'),
];

pub(super) fn readings(
    items: &[RowLine],
    shape: Option<Shape>,
    format: Option<Format>,
) -> impl Iterator<Item = Reading<'_>> {
    let styles = STYLES.into_iter().filter(move |&style| match format {
        Some(Format::Marks) => matches!(style, Style::Words | Style::Sheet | Style::Characters),
        Some(Format::Csv) => style == Style::Sheet,
        _ => true,
    });
    styles.filter_map(move |style| {
        let mut rows = cut(items, style, shape)?;
        drop_row_labels(items, &mut rows);
        let side = match style {
            Style::Sheet => square_up(items, &mut rows, shape),
            _ => shape.map_or(usual_width(items, &rows), Shape::side),
        };
        Some(Reading { rows, side, style })
    })
}

/// The lines that set the style: the first ones that are clearly rows, or else might be.
fn sample<'a, T>(items: &'a [RowLine], of: &'a [T]) -> Vec<&'a T> {
    let with =
        |kind| items.iter().zip(of).filter(move |(item, _)| item.kind == kind).map(|(_, row)| row);
    let [rows, doubtful, drawn] = [Kind::Row, Kind::Doubtful, Kind::Drawn].map(with);
    let rows: Vec<_> = if rows.clone().count() >= doubtful.clone().count() {
        rows.take(9).collect()
    } else {
        doubtful.take(9).collect()
    };
    if rows.is_empty() { drawn.take(9).collect() } else { rows }
}

/// The commonest width. On a tie, the one that a grid can have.
fn usual_width(items: &[RowLine], rows: &[Vec<Token>]) -> usize {
    let widths: Vec<usize> = sample(items, rows).iter().map(|row| row.len()).collect();
    let votes = |&width: &usize| {
        (
            widths.iter().filter(|&&w| w == width).count(),
            width == 9,
            Shape::with_side(width).is_some(),
        )
    };
    widths.iter().copied().max_by_key(votes).unwrap_or(0)
}

fn cut(items: &[RowLine], style: Style, shape: Option<Shape>) -> Option<Vec<Vec<Token<'_>>>> {
    let lines: Vec<Token> = items.iter().map(|item| body(&item.line)).collect();
    let sample: Vec<Token> = sample(items, &lines).into_iter().copied().collect();
    let characters = |line| Token::words(line).flat_map(Token::singles);
    let rows = match style {
        Style::Sheet => {
            let fits = |line: &&Token, d: char| {
                line.chars.contains(&d) && line.fields(d).all(|f| f.words().count() <= 1)
            };
            let count = |d: &char| sample.iter().filter(|line| fits(line, *d)).count();
            let delimiter =
                DELIMITERS.into_iter().max_by_key(count).filter(|d| count(d) * 2 > sample.len())?;
            lines.iter().map(|line| line.fields(delimiter).collect()).collect()
        }
        Style::Table => {
            let is_table = |line: &Token| {
                segments(*line).len() >= 4 && segments(*line).iter().all(|s| s.words().count() <= 1)
            };
            sample.iter().all(is_table).then_some(())?;
            let cells =
                |&line| segments(line).iter().map(|s| s.trim(|c| c == ' ' || c == '\t')).collect();
            lines.iter().map(cells).collect()
        }
        Style::Words => {
            lines.iter().flat_map(|line| line.words()).find(|word| word.chars.len() > 1)?;
            lines.iter().map(|line| line.words().collect()).collect()
        }
        Style::Characters => lines.iter().map(|&line| characters(line).collect()).collect(),
        Style::FramedWith(frame) => {
            let columns = |line: &Token| {
                line.chars
                    .iter()
                    .enumerate()
                    .filter(|&(_, &c)| c == frame)
                    .map(|(i, _)| i)
                    .collect::<Vec<_>>()
            };
            let first = columns(sample.first()?);
            (!first.is_empty() && sample.iter().all(|line| columns(line) == first)).then_some(())?;
            lines
                .iter()
                .map(|&line| characters(line).filter(|c| c.chars != [frame]).collect())
                .collect()
        }
        Style::Spaced => return spaced(items, &lines, &sample, shape),
    };
    Some(rows)
}

/// What lies between a line's bars.
pub(super) fn segments(line: Token) -> Vec<Token> {
    let mut segments: Vec<Token> = line.split(is_bar).collect();
    let is_margin = |segment: &Token| segment.words().next().is_none();
    if segments.len() > 1 && is_margin(&segments[0]) {
        segments.remove(0);
        segments.pop_if(|last| is_margin(last));
    }
    segments.retain(|segment| !segment.chars.is_empty());
    segments
}

fn spaced<'a>(
    items: &[RowLine],
    lines: &[Token<'a>],
    sample: &[Token],
    shape: Option<Shape>,
) -> Option<Vec<Vec<Token<'a>>>> {
    let marks = |line| Token::words(line).flat_map(Token::singles);
    if sample
        .iter()
        .flat_map(|&line| marks(line))
        .any(|mark| is_blank(mark.chars[0]) || mark.chars == ['0'])
    {
        return None;
    }
    let is_row = |kind| matches!(kind, Kind::Row | Kind::Doubtful);
    let rows =
        || items.iter().zip(lines).filter(|(item, _)| is_row(item.kind)).map(|(_, line)| *line);
    let mut used: Vec<usize> = rows().flat_map(marks).map(|mark| mark.place.column).collect();
    used.sort_unstable();
    used.dedup();

    let frame =
        sample.iter().map(|&line| line.split(is_bar).collect::<Vec<_>>()).max_by_key(Vec::len)?;
    let columns = if frame.len() > 1 {
        framed_columns(&frame, &used, shape)?
    } else {
        evenly_spread(&used, lines[0].place.column)?
    };
    // A full grid that lacks a digit is a slip, not a puzzle with a blank at the end of a row.
    let short_rows = rows().filter(|&line| marks(line).count() < columns.len()).count();
    if frame.len() == 1 && short_rows * 2 < rows().count()
        || !used.iter().all(|column| columns.contains(column))
    {
        return None;
    }
    let cell_at = |line: Token<'a>, column: usize| {
        let at = column.saturating_sub(line.place.column).min(line.chars.len());
        line.slice(at..(at + 1).min(line.chars.len())).trim(|c| c == ' ')
    };
    Some(
        lines
            .iter()
            .map(|&line| columns.iter().map(|&column| cell_at(line, column)).collect())
            .collect(),
    )
}

/// The columns of the cells in a frame: those in use if they are enough, else the middles of equal
/// parts of each box.
fn framed_columns(frame: &[Token], used: &[usize], shape: Option<Shape>) -> Option<Vec<usize>> {
    let holds_cells = |s: &&Token| {
        used.iter().any(|column| (s.place.column..s.place.column + s.chars.len()).contains(column))
    };
    let last = frame.len() - 1;
    let is_open = holds_cells(&&frame[0]) || holds_cells(&&frame[last]);
    let boxes = if is_open { frame } else { &frame[1..last] };
    let sides = [9, 4, 6, 8, 10, 12, 16, 20, 25]
        .into_iter()
        .filter(|&side| shape.is_none_or(|s| s.side() == side));
    let mut sides =
        sides.filter(|side| side.is_multiple_of(boxes.len().max(1)) && *side >= used.len());
    sides.find_map(|side| {
        if side == used.len() {
            return Some(used.to_vec());
        }
        let cells = side / boxes.len().max(1);
        let width = boxes.get(boxes.len() / 2)?.chars.len();
        let pitch = [3, 2, 1]
            .into_iter()
            .find(|pitch| width == cells * pitch + usize::from(*pitch == 2))?;
        let starts = boxes.iter().map(|segment| segment.place.column + usize::from(pitch > 1));
        Some(starts.flat_map(|start| (0..cells).map(move |i| start + i * pitch)).collect())
    })
}

/// Without a frame: the columns in use if they are a grid's worth, else every column or every second.
fn evenly_spread(used: &[usize], first: usize) -> Option<Vec<usize>> {
    let all = |step: usize| (0..9).map(|i| first + i * step).collect::<Vec<_>>();
    let nine = [all(1), all(2)]
        .into_iter()
        .find(|all| used.iter().all(|column| all.contains(column)) && used.len() > 6);
    nine.or_else(|| Shape::with_side(used.len()).map(|_| used.to_vec()))
}

/// Drops a first column that counts the rows, if the grid is square without it.
fn drop_row_labels(items: &[RowLine], rows: &mut [Vec<Token>]) {
    let width = usual_width(items, rows);
    let is_labelled = |(item, row): &(&RowLine, &Vec<Token>)| {
        matches!(item.kind, Kind::Row | Kind::Doubtful)
            && row.len() == width
            && !row[0].chars.is_empty()
    };
    if width < 5 {
        return;
    }
    let labels: Vec<Token> =
        items.iter().zip(rows.iter()).filter(is_labelled).map(|(_, row)| row[0]).collect();
    if labels.len() == width - 1 && are_labels(labels.iter()) {
        rows.iter_mut().filter(|row| row.len() == width).for_each(|row| _ = row.remove(0));
    }
}

/// Drops a sheet's empty margins, and restores trailing fields that were left off. Returns the side.
fn square_up(items: &[RowLine], rows: &mut [Vec<Token>], shape: Option<Shape>) -> usize {
    let is_used = |cell: &Token| !cell.chars.is_empty();
    let filled = || {
        items
            .iter()
            .zip(rows.iter())
            .filter(|(item, _)| item.kind != Kind::Border)
            .map(|(_, row)| row)
    };
    let has_blank_symbols = filled()
        .flatten()
        .filter(|cell| is_used(cell))
        .filter(|cell| Symbol::of(cell.chars) == Symbol::Blank)
        .count()
        > 2
        || filled().any(|row| {
            row.iter().filter(|cell| Symbol::of(cell.chars) == Symbol::Zero).count() > 1
        });
    let left = filled().filter_map(|row| row.iter().position(is_used)).min().unwrap_or(0);
    let ends = || filled().filter_map(|row| Some(row.iter().rposition(is_used)? + 1));
    let right = ends().max().unwrap_or(0);
    let fields = usual_width(items, rows);
    let is_ragged = filled().any(|row| row.len() > 1 && row.len() < right);

    let largest = filled()
        .flatten()
        .map(|cell| match Symbol::of(cell.chars) {
            Symbol::Number(n) => usize::from(n),
            _ => 0,
        })
        .max();
    let is_side = |side: usize| Shape::with_side(side).is_some() && Some(side) >= largest;
    let tall = filled().filter(|row| row.iter().any(is_used)).count();
    let side = match shape {
        Some(shape) => shape.side(),
        None if has_blank_symbols => sample(items, rows)
            .iter()
            .map(|row| row.iter().filter(|c| is_used(c)).count())
            .max_by_key(|&n| is_side(n))
            .unwrap_or(0),
        None if right - left == 9 && (tall <= 9 || largest <= Some(9)) => 9,
        None if !is_ragged && is_side(fields) && fields >= right => fields,
        None => (right - left..=Shape::MAX_SIDE).find(|&side| is_side(side)).unwrap_or(right),
    };
    let margin = if right - left == side { left } else { 0 };
    for row in rows {
        let Some(end) = row.last().map(|cell| cell.slice(0..0)) else { continue };
        row.drain(..margin.min(row.len()));
        while row.len() > side && row.pop_if(|cell| !is_used(cell)).is_some() {}
        // Where blanks are written out, a short row is a slip.
        if has_blank_symbols {
            while row.pop_if(|cell| !is_used(cell)).is_some() {}
        } else if row.len() < side {
            row.resize(side, end);
        }
    }
    side
}
