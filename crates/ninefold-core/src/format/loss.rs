//! What does not make it from an input to an output.

use std::fmt;

/// Something that reading, shuffling or writing leaves behind, which the user should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// Ids, titles, comments or other columns that the records came with.
    RecordText,
    /// Text that belongs to no record, such as a comment line or a labelled solution.
    LooseText,
    /// Pencil marks, entries, unusual boxes, or a setter's own sentences and colours.
    PuzzleParts,
    /// Fields for which a CSV output has no column.
    Fields,
    /// Rules in prose, which stay text.
    ProseRules,
    /// A setter's prose or drawings, which the puzzle holds as [`Unapplied`](crate::rules::Unapplied).
    UnappliedRules,
    /// The same, where the output has no place for them.
    DroppedUnapplied,
    /// A variant's rules, where they are only drawn for people.
    DrawnRules,
    /// The words around a grid in a field that had to be written anew.
    TextAroundGrid,
    /// A field that looks like a grid, and could not move with its puzzle.
    UnmovedGrid,
    /// A field that names cells, which was emptied since it could not move with its puzzle.
    UnmovedCells,
}

impl Loss {
    /// The warning to give.
    pub const fn message(self) -> &'static str {
        match self {
            Self::RecordText => {
                "other columns, ids, titles or comments are dropped, since this format has no place \
                 for them; JSON keeps them"
            }
            Self::LooseText => {
                "comments, headings or other text outside the records are dropped from the output"
            }
            Self::PuzzleParts => {
                "this format has no place for the pencil marks, entries, box shape or own \
                 sentences and colours of some puzzles; JSON keeps them all"
            }
            Self::Fields => {
                "some later records have fields that the first lacks, and those are dropped, since \
                 the header was written already; JSON keeps them, and so does CSV made from a file"
            }
            Self::ProseRules => "rules in prose were not applied; they stay a field",
            Self::UnappliedRules => {
                "some puzzles have prose or drawings that were not applied; only the rules that \
                 their data states were"
            }
            Self::DroppedUnapplied => {
                "prose or drawings that may be rules are dropped, since this format has no place for \
                 them; JSON keeps them"
            }
            Self::DrawnRules => {
                "a variant's board is for people, and does not read back; JSON does"
            }
            Self::TextAroundGrid => {
                "some fields with a grid were written anew, and any other text in them is left out"
            }
            Self::UnmovedGrid => {
                "some fields look like a grid but are not one, so they were not moved with their puzzle"
            }
            Self::UnmovedCells => {
                "some fields name cells, as hints and explanations do, and would be false of the \
                 rearranged puzzle, so they are emptied"
            }
        }
    }

    /// Whether it warns that a puzzle may not be the one that was meant. That bears on any result,
    /// and says nothing of what an output keeps.
    pub const fn is_doubt(self) -> bool {
        matches!(self, Self::ProseRules | Self::UnappliedRules)
    }

    pub(super) fn add_to(self, losses: &mut Vec<Self>) {
        if !losses.contains(&self) {
            losses.push(self);
        }
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}
