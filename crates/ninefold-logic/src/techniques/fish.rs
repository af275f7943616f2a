//! One digit in as many base lines as crossing lines.

use super::count_word;
use crate::Technique::{self, *};
use crate::finding::{Finding, Findings, Searched};
use crate::namer::Namer;
use crate::news::News;
use crate::position::{Mark, Position, Unit, bits, choose, has_several};
use ninefold_core::grid::Shape;

const PLAIN: [(Technique, usize); 3] = [(XWing, 32), (Swordfish, 38), (Jellyfish, 52)];

#[derive(Clone, Copy)]
struct Fish {
    digit: usize,
    /// The houses of the first base line and the first crossing line.
    first_base: usize,
    first_cover: usize,
    bases: u32,
    covers: u32,
}

impl Fish {
    /// Visits each choice of base lines that spans as many crossing lines.
    fn each(
        position: &Position,
        news: News,
        size: usize,
        mut visit: impl FnMut(Self) -> Searched,
    ) -> Searched {
        let side = position.geometry.rows().len();
        for (first_base, first_cover) in [(side, 2 * side), (2 * side, side)] {
            for digit in (0..side).filter(|&digit| news.has_digit(digit)) {
                let mut lines = [0; Shape::MAX_SIDE];
                (0..side).for_each(|line| lines[line] = position.places(first_base + line)[digit]);
                choose(&lines[..side], has_several, (size, size), &mut |bases, covers| {
                    visit(Self { digit, first_base, first_cover, bases, covers })
                })?;
            }
        }
        Ok(())
    }

    /// The digit's candidates in the crossing lines, outside the base lines.
    fn victims(self, position: &Position) -> impl Iterator<Item = Mark> {
        bits(self.covers).map(move |line| self.first_cover + line).flat_map(move |house| {
            position.geometry.members(
                Unit::Places { house, digit: self.digit },
                position.places(house)[self.digit] & !self.bases,
            )
        })
    }

    fn base_houses(self) -> impl Iterator<Item = usize> {
        bits(self.bases).map(move |line| self.first_base + line)
    }

    fn units(self) -> impl Iterator<Item = Unit> {
        self.base_houses().map(move |house| Unit::Places { house, digit: self.digit })
    }

    /// `(7)r58\c16`.
    fn notation(self, n: &Namer) -> String {
        let bases: Vec<usize> = self.base_houses().collect();
        let covers: Vec<usize> = bits(self.covers).map(|line| self.first_cover + line).collect();
        format!(
            "({}){}\\{}",
            n.digit(self.digit),
            n.eureka_houses(&bases),
            n.eureka_houses(&covers)
        )
    }

    fn confinement(self, n: &Namer) -> String {
        let (bases, covers) =
            (n.lines(self.first_base, self.bases), n.lines(self.first_cover, self.covers));
        format!("In {bases}, {} can only go in {covers}", n.digit(self.digit))
    }
}

pub(crate) fn plain<const SIZE: usize>(position: &Position, findings: &mut Findings) -> Searched {
    let (technique, rating) = PLAIN[SIZE - 2];
    Fish::each(position, findings.news, SIZE, |fish| {
        findings.add_if_useful(fish.victims(position), || {
            let finding = Finding::new(technique, rating, move |n| {
                let [base, cover] = [fish.first_base, fish.first_cover].map(|house| n.house(house).kind_and_number().0);
                let (count, digit) = (count_word(SIZE), n.digit(fish.digit));
                let all = if SIZE == 2 { "both".into() } else { format!("all {count}") };
                format!("{}. The {count} {base}s need one {digit} each, which uses up the {digit} of {all} {cover}s.", fish.confinement(n))
            });
            let finding = finding.with_notation(move |n| fish.notation(n));
            finding.in_houses(fish.base_houses()).resting_within(position, fish.units(), fish.covers)
        })
    })
}
