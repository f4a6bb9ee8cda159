use super::listing::Listing;
use super::{About, Answer, Question, Topic, is_quick_to_count, maps, outlook};
use crate::solver::study::{Census, moves_in};
use crate::solver::{Jump, Problem, Solutions};

/// Answers questions, and keeps the last problem's counts for the next one.
#[derive(Default)]
pub struct Analyst {
    listing: Option<Listing>,
    /// The last win that a search found, so that hints along it never change their mind.
    found: Option<(Problem, Vec<Jump>)>,
}

impl Analyst {
    /// `onprogress` hears how far a [`Topic::Count`] has got, in percent.
    pub fn answer(&mut self, question: &Question, onprogress: &mut dyn FnMut(u8)) -> Answer {
        match question {
            Question::Starts(triangle, goal) => Answer::Starts(maps::starts(*triangle, *goal)),
            Question::Goals(start) => Answer::Goals(maps::goals(*start)),
            Question::On { problem, topic, .. } => self
                .answer_on(*problem, topic, onprogress)
                .unwrap_or_else(Answer::Refused),
        }
    }

    fn answer_on(
        &mut self,
        problem: Problem,
        topic: &Topic,
        onprogress: &mut dyn FnMut(u8),
    ) -> Result<Answer, String> {
        if let Topic::Outlook(line) = topic {
            let counted = self.has_counted(problem);
            let mut positions = line.positions(problem.start);
            let root = positions.find(|&position| counted || is_quick_to_count(position));
            if let Some(start) = root {
                self.count(Problem { start, ..problem }, &mut |_| {})?;
            }
            let table = root.and(self.listing.as_ref()).map(Listing::solutions);
            return Ok(Answer::Outlook(outlook::of(
                problem,
                line,
                table,
                &mut self.found,
            )));
        }

        if *topic == Topic::Count {
            self.count(problem, onprogress)?;
        }
        let listing = self.count(problem, &mut |_| {})?;
        Ok(match topic {
            Topic::Pick(filter, pick) => Answer::Picked(listing.pick(filter, *pick)?),
            Topic::Rows {
                filter,
                first,
                marked,
            } => Answer::Rows(listing.rows(filter, *first, *marked)?),
            Topic::Facets(filter) => Answer::Facets(listing.facets(filter)),
            Topic::Download(filter, notation) => Answer::File(listing.text(filter, *notation)?),
            Topic::About => Answer::About(About {
                census: Census::of(listing.solutions()),
                fewest_moves: listing.shortest().map(moves_in),
            }),
            Topic::Count | Topic::Outlook(_) => Answer::Counted,
        })
    }

    fn has_counted(&self, problem: Problem) -> bool {
        (self.listing.as_ref()).is_some_and(|listing| listing.solutions().problem() == problem)
    }

    fn count(
        &mut self,
        problem: Problem,
        onprogress: &mut dyn FnMut(u8),
    ) -> Result<&Listing, String> {
        let kept = self
            .listing
            .take()
            .filter(|listing| listing.solutions().problem() == problem);
        let listing = match kept {
            Some(listing) => listing,
            None => Solutions::new(problem, onprogress)
                .map(Listing::new)
                .map_err(|overflow| format!("There are {overflow}."))?,
        };
        Ok(self.listing.insert(listing))
    }
}
