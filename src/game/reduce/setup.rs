//! Choosing, editing and pasting a problem.

use crate::game::problems::{default_problem, fixed_goal, with_default_goal};
use crate::game::state::Notice;
use crate::game::watch::Wish;
use crate::game::{Game, Line, State, Tool, View};
use crate::notation::{MAX_BYTES, Notation, Pasted, ReadError, Reading};
use crate::solver::{Goal, Hole, Position, Problem, Triangle};

impl State {
    pub(super) fn use_tool(&mut self, tool: Tool) {
        self.show(View::Setup);
        self.tool = tool;
    }

    pub(super) fn choose(&mut self, hole: Hole) {
        let position = self.position();
        match self.tool {
            Tool::Start => self.replace_game(Game::new(Problem {
                start: Position::full(position.triangle()).without(hole),
                goal: fixed_goal(self.problem()).unwrap_or(Goal::Hole(hole)),
            })),
            Tool::Goal => self.set_goal(Goal::Hole(hole)),
            Tool::Pegs if position.has_peg(hole) => self.set_pegs(position.without(hole)),
            Tool::Pegs => self.set_pegs(position.with(hole)),
        }
    }

    pub(super) fn set_pegs(&mut self, start: Position) {
        let goal = fixed_goal(self.problem()).unwrap_or(Goal::Anywhere);
        self.replace_game(Game::new(Problem { start, goal }));
    }

    pub(super) fn set_triangle(&mut self, triangle: Triangle) {
        if triangle != self.position().triangle() {
            self.replace_game(Game::new(default_problem(triangle)));
        }
    }

    pub(super) fn paste(&mut self, text: String, preferred: Notation) {
        let link = text
            .split_once('#')
            .filter(|(address, _)| address.split(':').any(|rest| rest.starts_with("//")));
        if text.len() > MAX_BYTES {
            // Refused here too, so that it never travels to the worker.
            self.warn_about_paste(ReadError::TooLong.to_string());
        } else if let Some((_, fragment)) = link {
            self.paste_link(fragment);
        } else {
            self.wish = Some(Wish::Paste(text, preferred));
        }
    }

    pub(super) fn load(&mut self, pasted: &Pasted) {
        if let Some(Wish::Paste(text, _)) = self.wish.take() {
            let line = Line::new(pasted.reading.jumps.clone(), 0);
            self.replace_game(Game {
                problem: self.problem_of(&pasted.reading),
                line,
                assisted: true,
            });
            self.return_to_play();
            self.notice = Some(Notice::Pasted { pasted: pasted.clone(), text });
        }
    }

    fn problem_of(&self, &Reading { start, ref jumps, .. }: &Reading) -> Problem {
        match jumps.last() {
            Some(last) if start.after(jumps).peg_count() == 1 => {
                Problem { start, goal: Goal::Hole(last.to()) }
            }
            _ if start == self.problem().start => self.problem(),
            _ => with_default_goal(start),
        }
    }
}
