//! Which lines of a block are the rows of its first grid.
//!
//! Some lines could be a row or decoration. Every way to take them that gives a whole grid is
//! found, so that two different ways are an error and not a guess.

use super::RowLine;
use super::kind::Kind;
use super::reading::{Reading, Style};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Gap,
    Border,
    Row,
    /// A row, or decoration anywhere.
    RowOrBorder,
    /// A row, or a title above or below the grid.
    RowOrTitle,
}

pub(super) struct Layout {
    /// The indices of the rows.
    pub rows: Vec<usize>,
    /// How many rows came before each border or gap inside the grid.
    pub breaks: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Skip {
    Nothing,
    /// One line after each so many rows.
    Every(usize),
    All,
}

pub(super) fn roles(items: &[RowLine], reading: &Reading) -> Vec<Role> {
    let role = |(index, (item, row)): (usize, (&RowLine, &Vec<_>))| {
        let fits = row.len() == reading.side;
        let chars = &item.line.chars;
        let is_empty = item.line.whole().words().next().is_none();
        match item.kind {
            Kind::Gap if fits && matches!(reading.style, Style::Sheet | Style::Spaced) => {
                Role::RowOrBorder
            }
            Kind::Gap | Kind::Text => Role::Gap,
            Kind::Border if index > 0 && items[index - 1].kind == Kind::Border => Role::Gap,
            Kind::Drawn
                if fits && reading.style == Style::Table && !is_empty && chars.contains(&'-') =>
            {
                Role::Border
            }
            Kind::Drawn
                if fits && chars.contains(&'.') && reading.style != Style::FramedWith('.') =>
            {
                Role::Row
            }
            Kind::Drawn if fits && (is_empty || reading.style != Style::Spaced) => {
                Role::RowOrBorder
            }
            Kind::Drawn if is_empty && !chars.contains(&'|') => Role::Gap,
            Kind::Border | Kind::Drawn => Role::Border,
            // A number such as a year, above the grid.
            Kind::Row if index == 0 && !fits && chars.iter().all(char::is_ascii_digit) => {
                Role::RowOrTitle
            }
            Kind::Row => Role::Row,
            Kind::Doubtful => Role::RowOrTitle,
        }
    };
    items.iter().zip(&reading.rows).enumerate().map(role).collect()
}

/// The likeliest layouts. `rows_after` counts the rows that follow the last role without a break,
/// or is `None` if there are more to come.
pub(super) fn layouts(roles: &[Role], reading: &Reading, rows_after: Option<usize>) -> Vec<Layout> {
    let side = reading.side;
    let first_row = roles.iter().position(|&role| role == Role::Row).unwrap_or(roles.len() - 1);
    let find = |skip: Skip| {
        let starts = (0..=first_row).filter(move |&start| match roles[start] {
            Role::Gap | Role::Border => false,
            Role::RowOrBorder => skip != Skip::All,
            Role::Row | Role::RowOrTitle => true,
        });
        let layouts = starts.filter_map(move |start| walk(roles, start, side, skip));
        layouts.filter(|layout| ends_cleanly(&roles[layout.rows[side - 1] + 1..], side, rows_after))
    };
    let fits = |layout: &Layout| layout.rows.iter().all(|&index| reading.rows[index].len() == side);
    // Leaving out most of a grid of doubtful rows would make a grid of whatever follows it.
    let skips_little = |layout: &Layout| {
        roles[..layout.rows[0]].iter().filter(|&&r| r == Role::RowOrTitle).count() < 4
    };

    let bands = (2..side).filter(|band| side.is_multiple_of(*band)).map(Skip::Every);
    let mut found: Vec<Layout> =
        [Skip::Nothing].into_iter().chain(bands).flat_map(find).filter(skips_little).collect();
    if found.is_empty() {
        // Lines of dashes at uneven places are rows of blanks, and leaving them out makes up a grid.
        let is_even = |own: &Layout| own.breaks.is_empty() || band_of(&own.breaks, side).is_some();
        found.extend(find(Skip::All).filter(skips_little).filter(is_even));
    }
    if found.iter().any(fits) {
        found.retain(fits);
    }
    // A reading that takes every line as it stands needs no assumption.
    let is_literal = |layout: &Layout| {
        let is_passed_over =
            |i: &usize| !layout.rows.contains(i) && !matches!(roles[*i], Role::Gap | Role::Border);
        let after = roles.get(layout.rows[side - 1] + 1);
        !(0..layout.rows[side - 1]).any(|i| is_passed_over(&i)) && after != Some(&Role::RowOrBorder)
    };
    if let Some(index) = found.iter().position(is_literal) {
        return vec![found.swap_remove(index)];
    }
    found
}

fn walk(roles: &[Role], start: usize, side: usize, skip: Skip) -> Option<Layout> {
    let mut rows = Vec::new();
    let mut gaps = Vec::new();
    let mut breaks = Vec::new();
    for (index, &role) in roles.iter().enumerate().skip(start) {
        let count = rows.len();
        let is_break_due = matches!(skip, Skip::Every(band) if count > 0 && count.is_multiple_of(band) && breaks.last() != Some(&count));
        match role {
            Role::Gap => gaps.push(count),
            Role::Border => {}
            Role::RowOrBorder if is_break_due || skip == Skip::All => {}
            _ if is_break_due => return None,
            _ => rows.push(index),
        }
        if rows.len() == count {
            breaks.push(count);
        } else if rows.len() == side {
            gaps.dedup();
            breaks.dedup();
            // Otherwise the gap ends a grid that lacks rows, and the next one must not fill it up.
            return (gaps.is_empty() || band_of(&gaps, side).is_some())
                .then_some(Layout { rows, breaks });
        }
    }
    None
}

/// The distance between breaks, if they divide the side evenly.
pub(super) fn band_of(breaks: &[usize], side: usize) -> Option<usize> {
    let &band = breaks.first().filter(|&&band| band > 0 && side.is_multiple_of(band))?;
    breaks.iter().copied().eq((band..side).step_by(band)).then_some(band)
}

/// Rows that go straight on after a grid must make whole grids too.
fn ends_cleanly(after: &[Role], side: usize, rows_after: Option<usize>) -> bool {
    let is_whole = |takes: fn(Role) -> bool| {
        let run = after.iter().filter(|&&role| role != Role::Border);
        let len = run.clone().count();
        let rows = run.take_while(|&&role| takes(role)).count();
        let beyond = if rows == len { rows_after } else { Some(0) };
        beyond.is_none_or(|beyond| (rows + beyond).is_multiple_of(side))
    };
    is_whole(|role| role == Role::Row) || is_whole(|role| role != Role::Gap)
}
