use super::decoration::{Decoration, letter};
use super::error::{Flaw, require};
use super::listing;
use crate::grid::Cell;
use serde::{Deserialize, Serialize};

/// Several lists of cells. In JSON it is a list of lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Vec<Cell>>", into = "Vec<Vec<Cell>>")]
pub struct Groups {
    lists: Vec<Vec<Cell>>,
    cells: Vec<Cell>,
}

impl Groups {
    /// The cells of one group after another.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Requires two or more, none of them empty.
    pub(super) fn validate(&self) -> Result<(), Flaw> {
        require(self.lists.len() >= 2, "it needs two or more groups")?;
        require(self.lists.iter().all(|group| !group.is_empty()), "a group has no cells")
    }

    /// Each group is a cage with the same label: the sign, and a letter that tells this rule from
    /// the others of its name.
    pub(super) fn decorations(&self, sign: &str, index: usize) -> Vec<Decoration> {
        let label = format!("{sign}{}", letter(index));
        let cage = |cells: &Vec<Cell>| Decoration::cage(cells, &label);
        self.lists.iter().map(cage).collect()
    }

    pub(super) fn listing(&self) -> Vec<String> {
        let groups: Vec<String> = self.lists.iter().map(|group| listing::names(group)).collect();
        vec![groups.join(" = ")]
    }
}

impl std::ops::Deref for Groups {
    type Target = [Vec<Cell>];

    fn deref(&self) -> &[Vec<Cell>] {
        &self.lists
    }
}

impl From<Vec<Vec<Cell>>> for Groups {
    fn from(lists: Vec<Vec<Cell>>) -> Self {
        Self { cells: lists.concat(), lists }
    }
}

impl From<Groups> for Vec<Vec<Cell>> {
    fn from(groups: Groups) -> Self {
        groups.lists
    }
}
