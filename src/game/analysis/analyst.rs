use std::rc::Rc;

use super::listing::Listing;
use super::survey::Survey;
use super::{Answer, Question, Topic, is_quick_to_count, maps, outlook};
use crate::game::Line;
use crate::notation;
use crate::solver::{Jump, Problem, Solutions};

/// The largest side that the page counts for itself.
const PAGE_SIDE: u8 = 5;

/// Answers questions, and keeps the last problem's counts for the next one.
#[derive(Default)]
pub struct Analyst {
    solutions: Option<Rc<Solutions>>,
    survey: Option<Survey>,
    /// The last win that a search found, so that hints along it never change their mind.
    found: Option<(Problem, Vec<Jump>)>,
}

impl Analyst {
    /// Answers anything. `onprogress` hears how far a [`Topic::Count`] has got, in percent.
    pub fn answer(&mut self, question: &Question, onprogress: &mut dyn FnMut(u8)) -> Answer {
        let answer = match question {
            Question::Starts(triangle, goal) => Ok(maps::starts(*triangle, *goal)),
            Question::Goals(start) => Ok(maps::goals(*start)),
            Question::Paste { text, triangle, preferred } => {
                notation::read(text, crate::solver::Position::full(*triangle), *preferred)
                    .map(Answer::Pasted)
                    .map_err(|error| error.to_string())
            }
            Question::On { problem, topic, .. } => self.answer_on(*problem, topic, onprogress),
        };
        answer.unwrap_or_else(Answer::Refused)
    }

    /// Answers only what takes the page no time: lookups on the small boards.
    ///
    /// The page calls nothing else, which keeps the code for the rest out of the first load.
    pub fn answer_at_once(&mut self, question: &Question) -> Option<Answer> {
        let answer = match question {
            _ if question.triangle().side() > PAGE_SIDE => return None,
            Question::Starts(triangle, goal) => Ok(maps::starts(*triangle, *goal)),
            Question::Goals(start) => Ok(maps::goals(*start)),
            Question::On { problem, topic: Topic::Outlook(line), .. } => {
                self.outlook(*problem, line)
            }
            Question::On { problem, topic: Topic::List(filter, query), .. }
                if !filter.needs_whole_list() =>
            {
                let solutions = self.count(*problem, &mut |_| {});
                solutions.and_then(|solutions| {
                    Listing::opening(&solutions, &filter.opening).answer(*query)
                })
            }
            _ => return None,
        };
        Some(answer.unwrap_or_else(Answer::Refused))
    }

    fn answer_on(
        &mut self,
        problem: Problem,
        topic: &Topic,
        onprogress: &mut dyn FnMut(u8),
    ) -> Result<Answer, String> {
        match topic {
            Topic::Outlook(line) => self.outlook(problem, line),
            Topic::Count => self.count(problem, onprogress).map(|_| Answer::Counted),
            Topic::List(filter, query) => self.survey(problem)?.listing(filter)?.answer(*query),
            Topic::Shortest => self.survey(problem)?.pick_shortest(),
            Topic::Facets(filter) => Ok(Answer::Facets(self.survey(problem)?.facets(filter))),
            Topic::Download(filter, notation) => {
                self.survey(problem)?.text(filter, *notation).map(Answer::File)
            }
            Topic::About => Ok(Answer::About(self.survey(problem)?.about())),
        }
    }

    /// Counts from the first position of the line that can be afforded, if any can.
    fn outlook(&mut self, problem: Problem, line: &Line) -> Result<Answer, String> {
        let counted =
            self.solutions.as_ref().is_some_and(|solutions| solutions.problem() == problem);
        let root =
            line.positions(problem.start).find(|&position| counted || is_quick_to_count(position));
        let table =
            root.map(|start| self.count(Problem { start, ..problem }, &mut |_| {})).transpose()?;
        Ok(Answer::Outlook(outlook::of(problem, line, table.as_deref(), &mut self.found)))
    }

    fn survey(&mut self, problem: Problem) -> Result<&Survey, String> {
        self.survey.take_if(|survey| survey.problem() != problem);
        let solutions = self.count(problem, &mut |_| {})?;
        Ok(self.survey.get_or_insert_with(|| Survey::new(solutions)))
    }

    fn count(
        &mut self,
        problem: Problem,
        onprogress: &mut dyn FnMut(u8),
    ) -> Result<Rc<Solutions>, String> {
        let solutions =
            match self.solutions.take().filter(|solutions| solutions.problem() == problem) {
                Some(kept) => kept,
                None => Rc::new(
                    problem
                        .solve_with_progress(onprogress)
                        .map_err(|overflow| format!("There are {overflow}."))?,
                ),
            };
        Ok(self.solutions.insert(solutions).clone())
    }
}
