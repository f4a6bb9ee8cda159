//! The list of a problem's solutions under a filter: rows, choices, facets and text.

use std::cell::OnceCell;
use std::ops::Range;

use super::{Facets, Filter, LIST_LIMIT, Pick, Row, Rows};
use crate::notation::{Notation, grouped, in_words};
use crate::solver::study::{Catalogue, shortest};
use crate::solver::{Iter, Jump, Solutions};

/// Enough rows for the tallest list, and some to spare on either side.
const ROWS: u64 = 28;

pub struct Listing {
    solutions: Solutions,
    catalogue: OnceCell<Catalogue>,
    shortest: OnceCell<Option<Vec<Jump>>>,
}

/// The numbers of the solutions that pass a filter, in order.
enum Selection {
    Run(Range<u64>),
    Scattered(Vec<u64>),
}

impl Selection {
    fn len(&self) -> u64 {
        self.count_below(u64::MAX)
    }

    fn count_below(&self, number: u64) -> u64 {
        match self {
            Self::Run(run) => number.min(run.end).saturating_sub(run.start),
            Self::Scattered(numbers) => numbers.partition_point(|&other| other < number) as u64,
        }
    }

    fn get(&self, place: u64) -> Option<u64> {
        (place < self.len()).then(|| match self {
            Self::Run(run) => run.start + place,
            Self::Scattered(numbers) => numbers[place as usize],
        })
    }

    fn place_of(&self, number: u64) -> Option<u64> {
        Some(self.count_below(number)).filter(|&place| self.get(place) == Some(number))
    }
}

impl Listing {
    pub fn new(solutions: Solutions) -> Self {
        Self {
            solutions,
            catalogue: OnceCell::new(),
            shortest: OnceCell::new(),
        }
    }

    pub fn solutions(&self) -> &Solutions {
        &self.solutions
    }

    pub fn shortest(&self) -> Option<&[Jump]> {
        self.shortest
            .get_or_init(|| shortest(&self.solutions))
            .as_deref()
    }

    pub fn rows(&self, filter: &Filter, first: u64, marked: Option<u64>) -> Result<Rows, String> {
        let selection = self.select(filter)?;
        let places = first..first.saturating_add(ROWS);
        Ok(Rows {
            matching: selection.len(),
            first,
            rows: places
                .map_while(|place| self.row(selection.get(place)?))
                .collect(),
            marked: marked.and_then(|number| selection.place_of(number)),
        })
    }

    pub fn pick(&self, filter: &Filter, pick: Pick) -> Result<Row, String> {
        let nth = |place: &dyn Fn(&Selection) -> u64| {
            let selection = self.select(filter).ok()?;
            selection.get(place(&selection).checked_rem(selection.len())?)
        };
        let number = match pick {
            Pick::Number(number) => Some(number),
            Pick::After(number) => nth(&|list| list.count_below(number.saturating_add(1))),
            Pick::Before(number) => {
                nth(&|list| (list.count_below(number) + list.len()).wrapping_sub(1))
            }
            Pick::Random(bits) => nth(&|_| bits),
            Pick::Shortest => self
                .shortest()
                .and_then(|jumps| self.solutions.number_of(jumps)),
        };
        let number = number.ok_or("There is no solution to show.")?;
        self.row(number).ok_or_else(|| {
            let total = in_words(self.solutions.count(), "solution");
            format!(
                "There is no solution {}: this problem has {total}.",
                grouped(number)
            )
        })
    }

    pub fn facets(&self, filter: &Filter) -> Facets {
        let mut facets = Facets::default();
        for jump in self
            .solutions
            .problem()
            .start
            .after(&filter.opening)
            .jumps()
        {
            let mut narrower = filter.clone();
            narrower.opening.push(jump);
            let count = self
                .select(&narrower)
                .map_or(0, |selection| selection.len());
            facets.next_jumps.push((jump, count));
        }
        let Ok(catalogue) = self.catalogue() else {
            return facets;
        };

        facets.families = catalogue
            .families
            .iter()
            .map(|family| (family.clone(), 0))
            .collect();
        let mut by_moves = vec![None; self.solutions.problem().start.peg_count()];
        let run = self.run(&filter.opening);
        for (entry, number) in catalogue.entries.iter().zip(1..) {
            let passes = |wanted: Option<usize>, actual: usize| {
                u64::from(run.contains(&number) && wanted.is_none_or(|wanted| wanted == actual))
            };
            *by_moves[entry.moves].get_or_insert(0) += passes(filter.family, entry.family);
            facets.families[entry.family - 1].1 += passes(filter.moves, entry.moves);
        }
        let by_moves = by_moves.into_iter().enumerate();
        facets.moves = by_moves
            .filter_map(|(moves, count)| Some((moves, count?)))
            .collect();
        facets
    }

    /// What is listed, one solution a line.
    pub fn text(&self, filter: &Filter, notation: Notation) -> Result<String, String> {
        let selection = self.select(filter)?;
        if selection.len() > LIST_LIMIT {
            return Err(format!(
                "Download takes up to {} solutions.",
                grouped(LIST_LIMIT)
            ));
        }
        let start = self.solutions.problem().start;
        let mut endings = Iter::new(&self.solutions, start.after(&filter.opening));
        let mut text = String::new();
        for number in self.run(&filter.opening) {
            if let Some(ending) = endings.advance()
                && selection.place_of(number).is_some()
            {
                text += &notation.game(start, &[&filter.opening, ending].concat());
                text.push('\n');
            }
        }
        Ok(text)
    }

    fn row(&self, number: u64) -> Option<Row> {
        self.solutions
            .get(number)
            .map(|jumps| Row { number, jumps })
    }

    /// Solutions are sorted by their jumps, so those with one opening have consecutive numbers.
    fn run(&self, opening: &[Jump]) -> Range<u64> {
        let (before, count) = self.solutions.span(opening);
        before + 1..before + 1 + count
    }

    fn select(&self, filter: &Filter) -> Result<Selection, String> {
        let run = self.run(&filter.opening);
        if !filter.needs_whole_list() {
            return Ok(Selection::Run(run));
        }
        let catalogue = self.catalogue()?;
        let families = catalogue.families.len();
        if let Some(family) = filter.family.filter(|&family| family > families) {
            return Err(format!(
                "There is no family {family}: this problem has {families}."
            ));
        }
        let passing = run.filter(|&number| {
            let entry = catalogue.entries[number as usize - 1];
            filter.moves.is_none_or(|moves| moves == entry.moves)
                && filter.family.is_none_or(|family| family == entry.family)
        });
        Ok(Selection::Scattered(passing.collect()))
    }

    fn catalogue(&self) -> Result<&Catalogue, String> {
        if self.solutions.count() > LIST_LIMIT {
            let limit = grouped(LIST_LIMIT);
            return Err(format!(
                "Moves and families can filter up to {limit} solutions."
            ));
        }
        Ok(self
            .catalogue
            .get_or_init(|| Catalogue::of(&self.solutions)))
    }
}
