//! What prose, Markdown, LaTeX and code put around cells. It becomes spaces, so columns stay put.

use super::text::is_cell;

/// Markup is looked for only around a word this long, which can be nothing but a whole grid.
const WHOLE_GRID: usize = 81;

pub(super) fn blank_out(chars: &mut [char]) {
    // The marks of a quoted e-mail or of Markdown.
    chars.iter_mut().take_while(|c| matches!(c, '>' | ' ')).for_each(|c| *c = ' ');
    if let ['R' | 'r', 'o', 'w', ' ', '0'..='9', ':', ' ', rest @ ..] = &chars[..]
        && rest.len() < 40
    {
        chars[..6].fill(' ');
    }
    blank_out_yaml_dash(chars);
    blank_out_latex(chars);
    blank_out_assignment(chars);
    blank_out_bold_cells(chars);
    blank_out_around_grids(chars);
    blank_out_step_signs(chars);
}

/// Leaves the row of `- [5, 3, 0]` or `- "530"`.
fn blank_out_yaml_dash(chars: &mut [char]) {
    let indent = chars.iter().take_while(|&&c| c == ' ').count();
    if let [dash @ '-', ' ', '[' | '"' | '\'', ..] = &mut chars[indent..] {
        *dash = ' ';
    }
}

/// Leaves the cells of a row of LaTeX's `tabular`, or of its `sudoku` package.
fn blank_out_latex(chars: &mut [char]) {
    let count = |chars: &[char], wanted| chars.iter().filter(|&&c| c == wanted).count();
    if let ['|', .., '|', dot @ '.'] = chars {
        *dot = ' ';
    }
    let is_row = count(chars, '&') >= 3 && count(chars, '=') == 0;
    let is_border = chars.iter().filter(|&&c| c != ' ').take(6).copied().eq("\\hline".chars());
    if !is_row && !is_border {
        return;
    }
    let mut is_in_command = false;
    for c in chars {
        is_in_command = *c == '\\' || is_in_command && c.is_ascii_alphabetic();
        *c = match *c {
            '&' => ',',
            _ if is_in_command && !is_row => '=',
            _ if is_in_command => ' ',
            '{' | '}' | '$' | '~' => ' ',
            other => other,
        };
    }
}

/// Leaves the first row of a string that goes on over several lines: `grid = """53..7....`.
fn blank_out_assignment(chars: &mut [char]) {
    let Some(equals) = chars.iter().position(|&c| c == '=') else { return };
    let (name, value) = chars.split_at_mut(equals + 1);
    let is_quoted = matches!(value.iter().find(|&&c| c != ' '), Some('"' | '\'' | '`'));
    let is_row = value.iter().all(|&c| is_cell(c) || " \"'`+\\n".contains(c))
        && (4..=25).contains(&value.iter().filter(|&&c| is_cell(c)).count());
    if is_quoted && is_row && name.iter().any(|c| c.is_alphabetic()) {
        name.fill(' ');
    }
}

/// Takes the stars from `| **5** |`. No row with stars for blanks has this many bars and such groups.
fn blank_out_bold_cells(chars: &mut [char]) {
    if chars.iter().filter(|&&c| c == '|').count() < 8 {
        return;
    }
    for start in 0..chars.len() {
        if let [first @ '*', second @ '*', '1'..='9', third @ '*', fourth @ '*', ..] =
            &mut chars[start..]
        {
            [*first, *second, *third, *fourth] = [' '; 4];
        }
    }
}

/// Takes away the bold marks, tags and full stop of `**GRID**`, `<answer>GRID</answer>` and `GRID.`.
fn blank_out_around_grids(chars: &mut [char]) {
    let mut start = 0;
    while start < chars.len() {
        let end = start + chars[start..].iter().take_while(|&&c| is_cell(c)).count();
        if end - start >= WHOLE_GRID {
            let word = &mut chars[start..end];
            let mut grid = 0..word.len();
            let is_bold = |word: &[char]| matches!(word, ['*', '*', inner @ .., '*', '*'] if inner.len() == WHOLE_GRID && !inner.contains(&'*'));
            // Among dots that are blanks, one more could be a slip.
            if let [rest @ .., '.'] = &*word
                && (rest.len() == WHOLE_GRID && !rest.contains(&'.') || is_bold(rest))
            {
                grid.end -= 1;
            }
            if is_bold(&word[grid.clone()]) {
                grid = 2..grid.end - 2;
            }
            word[..grid.start].fill(' ');
            word[grid.end..].fill(' ');
            for (place, bracket) in [(start.wrapping_sub(1), '>'), (end, '<')] {
                if chars.get(place) == Some(&bracket) {
                    chars[place] = ' ';
                }
            }
        }
        start = end + 1;
    }
}

/// In a row of nine groups of pencil marks, takes away the signs that show a step: `*12` or `A12` is
/// in the pattern, `12-3` loses its 3, and `u4` is an entry.
fn blank_out_step_signs(chars: &mut [char]) {
    let is_gap = |c: &char| matches!(c, ' ' | '\t' | '|');
    let groups = || chars.split(is_gap).filter(|group| !group.is_empty());
    if chars.len() > 200 || groups().count() != 9 || groups().all(|group| group.len() == 9) {
        return;
    }
    let has_several = groups().any(|group| group.iter().filter(|c| c.is_ascii_digit()).count() > 1);
    let is_sign =
        |c: char| "*#@^u".contains(c) || has_several && c.is_ascii_alphabetic() && !is_cell(c);
    let is_marks = |group: &[char]| {
        let start = usize::from(is_sign(group[0]));
        let end = group.len() - usize::from(group.len() > 1 && is_sign(group[group.len() - 1]));
        let inner = group.get(start..end).unwrap_or_default();
        let is_sound =
            inner.iter().all(|c| matches!(c, '1'..='9' | '-')) && !inner.ends_with(&['-']);
        let kept = digits_kept(inner);
        is_sound && !kept.is_empty() && kept.is_sorted_by(|a, b| a < b)
    };
    if !groups().all(is_marks) {
        return;
    }
    for group in chars.split_mut(is_gap).filter(|group| !group.is_empty()) {
        // The digits stay in their column, so that the sign before them can still be looked up.
        let start = usize::from(!group[0].is_ascii_digit());
        let kept = digits_kept(group);
        group.fill(' ');
        group[start..start + kept.len()].copy_from_slice(&kept);
    }
}

fn digits_kept(group: &[char]) -> Vec<char> {
    let is_kept = |&at: &usize| group[at].is_ascii_digit() && (at == 0 || group[at - 1] != '-');
    (0..group.len()).filter(is_kept).map(|at| group[at]).collect()
}
