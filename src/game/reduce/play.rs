//! Playing, being coached, watching and practising.

use crate::game::analysis::Plan;
use crate::game::games::Games;
use crate::game::state::Coaching;
use crate::game::watch::Wish;
use crate::game::{Game, Line, Mode, State, Watch};
use crate::solver::{Goal, Jump};

impl State {
    pub(super) fn jump(&mut self, jump: Jump) {
        if self.position().play(jump).is_err() {
            return;
        }
        if let Some(watch) = &mut self.watch
            && let Mode::Practice { slips, .. } = &mut watch.mode
        {
            if watch.line.upcoming() == Some(jump) {
                watch.seek(watch.line.cursor() + 1);
            } else {
                *slips = slips.saturating_add(1);
                self.say("Not that one. Try another jump, or take a peek.".to_owned());
            }
        } else {
            self.take_over();
            self.games.play(jump);
        }
    }

    pub(super) fn undo(&mut self) {
        match &mut self.watch {
            Some(watch) => watch.seek(watch.line.cursor().saturating_sub(1)),
            None => self.change_game(Games::undo),
        }
    }

    pub(super) fn redo(&mut self) {
        match &mut self.watch {
            Some(watch) if watch.mode.slips().is_some() => {}
            Some(watch) => watch.seek(watch.line.cursor() + 1),
            None => self.change_game(Games::redo),
        }
    }

    pub(super) fn restart(&mut self) {
        if self.is_practising() {
            return self.practise();
        }
        if !self.game().is_blank() {
            self.say("A fresh board. Undo brings your game back.".to_owned());
        }
        self.replace_game(Game::new(self.problem()));
    }

    pub(super) fn seek(&mut self, step: usize) {
        self.change_game(|games| games.current.line.seek(step));
    }

    pub(super) fn set_goal(&mut self, goal: Goal) {
        self.change_game(|games| games.current.problem.goal = goal);
    }

    pub(super) fn hint(&mut self) {
        self.coaching = match self.coaching {
            Coaching::Quiet | Coaching::Celebrating => Coaching::Prospects,
            Coaching::Prospects => Coaching::Peg,
            Coaching::Peg | Coaching::Jump => Coaching::Jump,
        };
    }

    pub(super) fn rewind(&mut self) {
        if let Some(step) = self.rescue().map(|rescue| rescue.step) {
            self.seek(step);
        }
    }

    pub(super) fn solve(&mut self) {
        self.return_to_play();
        match &mut self.watch {
            Some(watch) => watch.resume(),
            None => self.wish = Some(Wish::Solve),
        }
    }

    /// Starts the line that Solve is waiting for. A lost game is first told that it is lost.
    pub(super) fn grant_solve(&mut self) {
        let Some(outlook) = self.outlook().filter(|_| matches!(self.wish, Some(Wish::Solve)))
        else {
            return;
        };
        let told = self.coaching >= Coaching::Prospects;
        if outlook.chance().is_winnable() || told && !self.is_over() {
            self.play_plan(outlook.plan.clone(), self.line().cursor());
        } else if told {
            self.rewind_and_solve();
        } else {
            self.coaching = Coaching::Prospects;
            if self.is_over() && self.rescue().is_some() {
                self.say("No jumps are left, so the goal can’t be reached from here.".to_owned());
            }
        }
        self.wish = None;
    }

    pub(super) fn rewind_and_solve(&mut self) {
        if let Some(rescue) = self.rescue() {
            self.play_plan(rescue.plan.clone(), rescue.step);
        }
    }

    fn play_plan(&mut self, Plan { jumps, number }: Plan, step: usize) {
        if !jumps.is_empty() {
            let watch = Watch { line: Line::new(jumps, step), number, mode: Mode::Paused };
            self.watch.insert(watch).resume();
        }
    }

    /// Makes the jumps on the board the player's own.
    pub(super) fn take_over(&mut self) {
        self.return_to_play();
        let Some(watch) = self.watch.take() else {
            return;
        };
        let (own, played) = (self.game(), watch.line.played());
        if played != own.line.played() {
            self.replace_game(Game {
                problem: own.problem,
                line: Line::new(played.to_vec(), played.len()),
                assisted: own.assisted || !own.line.jumps().starts_with(played),
            });
        }
    }

    pub(super) fn practise(&mut self) {
        self.return_to_play();
        let mode = Mode::NEW_PRACTICE;
        match &mut self.watch {
            Some(watch) => {
                watch.line.seek(0);
                watch.mode = mode;
            }
            None => self.wish = Some(Wish::Shortest(mode)),
        }
    }

    pub(super) fn peek(&mut self) {
        if let Some(Watch { mode: Mode::Practice { peeking, .. }, .. }) = &mut self.watch {
            *peeking = true;
        }
    }
}
