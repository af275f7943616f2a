//! The evidence of a chain finding, and its telling link by link.

use super::Fact;
use super::best_chains::Score;
use crate::grid::Digit;
use crate::logic::finding::{Finding, Premise};
use crate::logic::namer::Namer;
use crate::logic::position::{Position, Unit};
use crate::logic::{Argument, Candidate, Cause, Link, Technique};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

#[derive(Clone)]
pub(super) enum Reason {
    Assumption,
    Unit(Unit),
    Finding(Rc<Finding>),
}

#[derive(Clone)]
pub(super) struct Statement {
    pub fact: Fact,
    pub rule: Reason,
    pub parents: Vec<usize>,
}

#[derive(Clone)]
pub(in crate::logic) struct Proof {
    pub argument: Argument,
    chains: Rc<[Vec<Statement>]>,
    /// The nodes that the scale counts, nested ones included.
    pub(super) nodes: usize,
    /// Equal for equal chains, which the scale counts once however often they are nested.
    pub(super) fingerprint: u64,
}

impl Proof {
    /// `cases` is the unit whose candidates are the chains' assumptions, if there is one.
    pub(super) fn finding(
        position: &Position,
        technique: Technique,
        score: Score,
        (argument, cases): (Argument, Option<Unit>),
        chains: Vec<Vec<Statement>>,
    ) -> Finding {
        let assumed = chains[0][0].fact.mark();
        let mut finding = Finding::new(technique, score.rating, move |n| match (argument, cases) {
            (_, Some(Unit::Cell(cell))) => format!("Try each candidate of {}.\n", n.cell(cell)),
            (_, Some(Unit::Places { house, digit })) => {
                format!("Try each place for {} in {}.\n", n.digit(digit), n.house(house))
            }
            (Argument::Cases, None) => format!(
                "Either {} is {} or it is not.\n",
                n.cell(assumed.cell),
                n.digit(assumed.digit)
            ),
            _ => String::new(),
        });
        let mut hasher = DefaultHasher::new();
        let rests_on = |unit| Premise { unit, within: position.options(unit) };
        finding.premises.extend(cases.map(rests_on));
        for Statement { fact, rule, .. } in chains.iter().flatten() {
            fact.hash(&mut hasher);
            finding.pattern.push(fact.mark());
            match rule {
                Reason::Unit(unit) if fact.is_true => finding.premises.push(rests_on(*unit)),
                // Whatever the chain itself removes on the way is not a premise.
                Reason::Finding(inner) => finding.premises.extend(
                    inner
                        .premises
                        .iter()
                        .map(|p| Premise { within: p.within | position.options(p.unit), ..*p }),
                ),
                _ => {}
            }
        }
        if let Some(Unit::Places { house, .. }) = cases {
            finding.houses.push(house);
        }
        finding.proof = Some(Self {
            argument,
            chains: chains.into(),
            nodes: score.nodes,
            fingerprint: hasher.finish(),
        });
        finding
    }

    pub fn to_chains(&self, namer: &Namer) -> Vec<Vec<Link>> {
        let link = |Statement { fact, rule, parents }: &Statement| Link {
            candidate: Candidate::new(
                namer.cell(fact.mark().cell),
                Digit::from_index(fact.mark().digit),
            ),
            is_true: fact.is_true,
            parents: parents.clone(),
            cause: match rule {
                Reason::Assumption => Cause::Assumption,
                Reason::Unit(Unit::Cell(_)) => Cause::Cell,
                Reason::Unit(Unit::Places { house, .. }) => Cause::House(namer.house(*house)),
                Reason::Finding(inner) => Cause::Step(Box::new(inner.to_step(namer))),
            },
        };
        self.chains.iter().map(|chain| chain.iter().map(link).collect()).collect()
    }

    /// Everything up to the sentence with the effect.
    pub fn narrate(&self, opening: &str, chains: &[Vec<Link>], namer: &Namer) -> String {
        let mut text = opening.to_owned();
        for chain in chains {
            let mut told = Vec::new();
            chain.iter().for_each(|link| text += &narrate_link(link, chain, &mut told, namer));
        }
        let last = chains
            .iter()
            .flatten()
            .last()
            .map(|link| (link.candidate.cell(), namer.digit(link.candidate.digit().index())));
        text + &match (self.argument, last) {
            (Argument::Contradiction, Some((cell, digit))) => format!("But {cell} cannot both be {digit} and not be {digit}. "),
            (Argument::Cycle, _) => "The chain closes, and works backwards too: either all of this holds, or all of it is the other way round. A candidate that sees its digit both ways is false. ".to_owned(),
            _ => "Every case ends the same way. ".to_owned(),
        }
    }
}

/// `told` has the inner steps that this chain has spelled out already.
fn narrate_link<'a>(
    link: &'a Link,
    chain: &[Link],
    told: &mut Vec<&'a Cause>,
    namer: &Namer,
) -> String {
    let digit_of = |link: &Link| namer.digit(link.candidate.digit().index());
    let (cell, digit) = (link.candidate.cell(), digit_of(link));
    let claim = format!("{cell} is {}{digit}", if link.is_true { "" } else { "not " });
    let parent = link.parents.first().map_or(link, |&index| &chain[index]);
    match (&link.cause, link.is_true) {
        (Cause::Assumption, _) => format!("Suppose {claim}.\n"),
        (Cause::Cell, true) => format!("  Then {claim}, its last candidate.\n"),
        (Cause::Cell, false) => format!("  Then {claim}, since it is {}.\n", digit_of(parent)),
        (Cause::House(house), true) => {
            format!("  Then {claim}, the last place for {digit} in {house}.\n")
        }
        (Cause::House(house), false) => format!(
            "  Then {claim}, since {house} has its {digit} at {}.\n",
            parent.candidate.cell()
        ),
        (Cause::Step(step), _) if told.contains(&&link.cause) => {
            format!("  Then {claim}, by the same {}.\n", step.technique.title())
        }
        (Cause::Step(step), _) => {
            told.push(&link.cause);
            format!(
                "  Then {claim}, by {}:\n      {}\n",
                step.technique.title(),
                step.text.replace('\n', "\n      ")
            )
        }
    }
}
