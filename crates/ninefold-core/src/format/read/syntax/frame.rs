//! Where a drawn board ends on each of its lines.

/// The shortest top border, that of a 4×4 with no spaces.
const SHORTEST_BORDER: usize = 7;

#[derive(Default)]
pub struct Frame {
    /// Where the top border ended, while its board goes on.
    width: Option<usize>,
}

impl Frame {
    /// Takes each line in turn. If text stands to the right of the board, gives the board's width.
    pub fn width_before_text(&mut self, line: &[char]) -> Option<usize> {
        let indent = line.iter().take_while(|&&c| c == ' ').count();
        if !line.get(indent).is_some_and(|&c| is_frame(c)) {
            self.width = None;
            return None;
        }
        if self.width.is_none() {
            let border = line[indent..].split(|&c| c == ' ').next()?;
            self.width = is_border(border).then_some(indent + border.len());
        }
        let width = self.width.or_else(|| after_last_bar(line))?;
        let (board, text) = line.split_at_checked(width)?;
        // A second board beside the first must not be dropped.
        let has_board = text.iter().filter(|&&c| c == '|').count() > 1
            || text.split(|&c| c == ' ').any(is_border);
        let is_apart = board.last().is_some_and(|&c| is_frame(c)) && text.first() == Some(&' ');
        (is_apart && !has_board).then_some(width)
    }
}

const fn is_frame(c: char) -> bool {
    matches!(c, '|' | '+' | '-' | '=' | '*' | '.' | ':' | '\'')
}

fn is_border(word: &[char]) -> bool {
    let dashes = word.iter().filter(|&&c| c == '-' || c == '=').count();
    word.len() >= SHORTEST_BORDER && dashes * 2 > word.len() && word.iter().all(|&c| is_frame(c))
}

/// Without a top border, only words after a row that has a bar at both ends are surely no cells.
fn after_last_bar(line: &[char]) -> Option<usize> {
    let end = line.iter().rposition(|&c| c == '|')? + 1;
    let bars = line.iter().filter(|&&c| c == '|').count();
    let is_word = |run: &[char]| run.iter().all(|&c| c.is_lowercase() && c != 'x');
    let has_cells = line[..end].iter().all(|&c| !c.is_lowercase() || c == 'x');
    (bars >= 3 && has_cells && end < 100 && line[end..].windows(3).any(is_word)).then_some(end)
}
