//! The answers that take a walk through every solution, or every position.

use std::cell::OnceCell;
use std::rc::Rc;

use super::listing::Listing;
use super::{About, Answer, Facets, Filter, LIST_LIMIT, Row};
use crate::notation::{Notation, grouped};
use crate::solver::study::{Catalogue, Statistics, moves_in};
use crate::solver::{Jump, Problem, Solutions};

pub struct Survey {
    solutions: Rc<Solutions>,
    catalogue: OnceCell<Catalogue>,
    shortest: OnceCell<Option<Vec<Jump>>>,
}

impl Survey {
    pub fn new(solutions: Rc<Solutions>) -> Self {
        Self { solutions, catalogue: OnceCell::new(), shortest: OnceCell::new() }
    }

    pub fn problem(&self) -> Problem {
        self.solutions.problem()
    }

    pub fn about(&self) -> About {
        About {
            census: Statistics::of(self.problem(), &mut |_| {}),
            fewest_moves: self.shortest().map(moves_in),
        }
    }

    pub fn pick_shortest(&self) -> Result<Answer, String> {
        let row = self.shortest().and_then(|jumps| {
            Some(Row { number: self.solutions.number_of(jumps)?, jumps: jumps.to_vec() })
        });
        Ok(Answer::Picked(row.ok_or("This problem has no solution.")?))
    }

    pub fn listing(&self, filter: &Filter) -> Result<Listing<'_>, String> {
        let listing = Listing::opening(&self.solutions, &filter.opening);
        if !filter.needs_whole_list() {
            return Ok(listing);
        }
        let catalogue = self.catalogue()?;
        let families = catalogue.families.len();
        if let Some(family) = filter.family.filter(|&family| family > families) {
            return Err(format!("There is no family {family}: this problem has {families}."));
        }
        Ok(listing.keeping(|number| {
            let entry = catalogue.entries[number as usize - 1];
            allows(filter.moves, entry.moves) && allows(filter.family, entry.family)
        }))
    }

    pub fn facets(&self, filter: &Filter) -> Facets {
        let mut facets = Facets::default();
        for jump in self.problem().start.after(&filter.opening).jumps() {
            let mut narrower = filter.clone();
            narrower.opening.push(jump);
            facets
                .next_jumps
                .push((jump, self.listing(&narrower).map_or(0, |listing| listing.len())));
        }
        let Ok(catalogue) = self.catalogue() else {
            return facets;
        };

        facets.families = catalogue.families.iter().map(|family| (family.clone(), 0)).collect();
        let mut by_moves = vec![None; self.problem().start.peg_count()];
        let run = Listing::opening(&self.solutions, &filter.opening).run;
        for (entry, number) in catalogue.entries.iter().zip(1..) {
            let passing =
                |wanted, actual| u64::from(run.contains(&number) && allows(wanted, actual));
            *by_moves[entry.moves].get_or_insert(0) += passing(filter.family, entry.family);
            facets.families[entry.family - 1].1 += passing(filter.moves, entry.moves);
        }
        let by_moves = by_moves.into_iter().enumerate();
        facets.moves = by_moves.filter_map(|(moves, count)| Some((moves, count?))).collect();
        facets
    }

    /// What is listed, one solution a line.
    pub fn text(&self, filter: &Filter, notation: Notation) -> Result<String, String> {
        let listing = self.listing(filter)?;
        if listing.len() > LIST_LIMIT {
            return Err(format!("Download takes up to {} solutions.", grouped(LIST_LIMIT)));
        }
        let start = self.problem().start;
        let mut endings = self.solutions.iter_at(listing.run.start);
        let mut text = String::new();
        for number in listing.run.clone() {
            if let Some(ending) = endings.advance()
                && listing.place_of(number).is_some()
            {
                text += &notation.game(start, ending);
                text.push('\n');
            }
        }
        Ok(text)
    }

    fn shortest(&self) -> Option<&[Jump]> {
        self.shortest.get_or_init(|| self.solutions.shortest()).as_deref()
    }

    fn catalogue(&self) -> Result<&Catalogue, String> {
        if self.solutions.count() > LIST_LIMIT {
            let limit = grouped(LIST_LIMIT);
            return Err(format!("Moves and families can filter up to {limit} solutions."));
        }
        Ok(self.catalogue.get_or_init(|| Catalogue::of(&self.solutions)))
    }
}

fn allows(wanted: Option<usize>, actual: usize) -> bool {
    wanted.is_none_or(|wanted| wanted == actual)
}
