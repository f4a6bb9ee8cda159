//! The questions that a state has, and its view of the answers that have arrived.

use std::mem::discriminant;
use std::rc::Rc;

use super::analysis::{About, Answer, Chance, Facets, Outlook, Query, Question, Rows, Topic};
use super::problems::fixed_goal;
use super::watch::Wish;
use super::{Counting, Drawer, State, Tool, View};

/// Rows drawn above the view, ready for a scroll.
const ROWS_ABOVE: u64 = 3;

impl State {
    /// The questions that have no answer yet, the most urgent first.
    pub fn open_questions(&self) -> Vec<Question> {
        let mut questions = self.questions();
        questions.retain(|question| self.answer_to(question).is_none());
        questions
    }

    /// Whether an answer to `question` is still of use.
    pub fn wants(&self, question: &Question) -> bool {
        self.questions().contains(question)
    }

    pub fn outlook(&self) -> Option<&Outlook> {
        match self.answer_to(&self.outlook_question())? {
            Answer::Outlook(outlook) => Some(outlook),
            _ => None,
        }
    }

    /// The problem's number of solutions.
    pub fn total(&self) -> Option<u64> {
        self.answers_on_problem().find_map(|(_, answer)| match answer {
            Answer::Outlook(outlook) => outlook.chances.first()?.count(),
            _ => None,
        })
    }

    /// The latest rows. Those from before a scroll still stand in their right places.
    pub fn rows(&self) -> Option<&Rows> {
        self.answers_on_problem().find_map(|pair| match pair {
            (Topic::List(filter, _), Answer::Rows(rows)) if *filter == self.filter => Some(rows),
            _ => None,
        })
    }

    /// The latest facets for this opening. Their counts may trail the other filters for a moment.
    pub fn facets(&self) -> Option<&Facets> {
        self.answers_on_problem().find_map(|pair| match pair {
            (Topic::Facets(filter), Answer::Facets(facets))
                if filter.opening == self.filter.opening =>
            {
                Some(facets)
            }
            _ => None,
        })
    }

    pub fn about(&self) -> Option<&About> {
        match self.answer_to(&self.on(Topic::About))? {
            Answer::About(about) => Some(about),
            _ => None,
        }
    }

    /// The chance from each hole as the start, or to each as the goal.
    pub(super) fn map(&self, tool: Tool) -> &[Chance] {
        match self.map_question(tool).and_then(|question| self.answer_to(&question)) {
            Some(Answer::Starts(chances) | Answer::Goals(chances)) => chances,
            _ => &[],
        }
    }

    /// Whether no game at all reaches the goal.
    pub fn is_impossible(&self) -> bool {
        self.total() == Some(0)
    }

    pub(super) fn keep(&mut self, answered: Rc<(Question, Answer)>) {
        self.answers.retain(|kept| discriminant(&kept.1) != discriminant(&answered.1));
        self.answers.push(answered);
    }

    fn questions(&self) -> Vec<Question> {
        let mut questions = vec![self.outlook_question()];
        let mut ask = |topic| questions.push(self.on(topic));
        if self.is_countable() {
            let filter = || self.filter.clone();
            match self.wish {
                Some(Wish::Show { pick, .. }) => ask(Topic::List(filter(), Query::Pick(pick))),
                Some(Wish::Shortest(_)) => ask(Topic::Shortest),
                Some(Wish::Solve | Wish::Paste(..)) | None => {}
            }
            if self.downloading {
                ask(Topic::Download(filter(), self.settings.notation));
            }
            if self.view == View::Solutions {
                ask(Topic::List(
                    filter(),
                    Query::Rows {
                        first: self.first_row.saturating_sub(ROWS_ABOVE),
                        count: self.row_count(),
                        marked: self.watched_number(),
                    },
                ));
                match self.drawer {
                    Some(Drawer::Filter | Drawer::Families) => ask(Topic::Facets(filter())),
                    Some(Drawer::About) if self.is_quick() => ask(Topic::About),
                    _ => {}
                }
            }
        }
        if let Some(Wish::Paste(text, preferred)) = self.wish.clone() {
            questions.push(Question::Paste {
                text,
                triangle: self.position().triangle(),
                preferred,
            });
        }
        if let Counting::Running { .. } = self.counting {
            questions.push(Question::On {
                problem: self.problem(),
                counted: true,
                topic: Topic::Count,
            });
        }
        questions.extend(self.map_question(Tool::Goal).filter(|_| self.is_impossible()));
        questions.extend(self.map_question(self.tool).filter(|_| self.view == View::Setup));
        questions
    }

    fn on(&self, topic: Topic) -> Question {
        Question::On { problem: self.problem(), counted: self.counting == Counting::Done, topic }
    }

    fn outlook_question(&self) -> Question {
        self.on(Topic::Outlook(self.line().clone()))
    }

    fn map_question(&self, tool: Tool) -> Option<Question> {
        let problem = self.problem();
        match tool {
            Tool::Start => Some(Question::Starts(problem.start.triangle(), fixed_goal(problem))),
            Tool::Goal => Some(Question::Goals(problem.start)),
            Tool::Pegs => None,
        }
    }

    fn answer_to(&self, question: &Question) -> Option<&Answer> {
        self.answers.iter().find(|kept| kept.0 == *question).map(|kept| &kept.1)
    }

    fn answers_on_problem(&self) -> impl Iterator<Item = (&Topic, &Answer)> {
        self.answers.iter().filter_map(|kept| match &kept.0 {
            Question::On { problem, topic, .. } if *problem == self.problem() => {
                Some((topic, &kept.1))
            }
            _ => None,
        })
    }
}
