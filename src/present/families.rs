//! What sets each family apart.

use super::words;
use crate::notation::in_figures;
use crate::solver::Jump;
use crate::solver::study::Family;

#[derive(Clone, Debug, PartialEq)]
pub struct FamilyCard {
    pub number: usize,
    pub detail: String,
    pub jumps: Vec<Jump>,
    /// Those of its jumps that set it apart.
    pub distinctive: Vec<Jump>,
}

pub fn family_cards(families: &[Family], shown: usize) -> Vec<FamilyCard> {
    // Few jumps are in every family, so a jump is shared if most have it.
    let users = |jump: &Jump| families.iter().filter(|other| other.jumps.contains(jump)).count();
    let card = |(family, number): (&Family, usize)| {
        let mirror = family.mirror.map(|mirror| match mirror {
            own if own == number => "Its own mirror image.".to_owned(),
            other => format!("Mirrors {other}."),
        });
        let size = Some(format!("{}.", in_figures(family.size, "solution")));
        let distinctive = family.jumps.iter().filter(|jump| 2 * users(jump) <= families.len());
        FamilyCard {
            number,
            detail: words::sentences([size, mirror]),
            jumps: family.jumps.clone(),
            distinctive: distinctive.copied().collect(),
        }
    };
    families.iter().zip(1..).take(shown).map(card).collect()
}
