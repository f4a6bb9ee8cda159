//! The prospects of a game in progress: by counts where there are any, else by search.

use super::{Chance, Outlook, Plan, Rescue};
use crate::game::Line;
use crate::solver::study::best_line;
use crate::solver::{Jump, Position, Problem, Solutions};

/// `table` counts from some position along `line` onward. `found` remembers a searched win.
pub fn of(
    problem: Problem,
    line: &Line,
    table: Option<&Solutions>,
    found: &mut Option<(Problem, Vec<Jump>)>,
) -> Outlook {
    let mut scout = Scout { problem, line, table, found };
    let now = line.cursor();
    let mut chances: Vec<Chance> = (0..=now).map(|step| scout.chance(step)).collect();

    let mut last_win = None;
    for step in (0..=now).rev() {
        if last_win.is_none() && chances[step] != Chance::LOST {
            last_win = scout.win_from(step).map(|jumps| (step, scout.plan(jumps)));
        }
        if last_win.is_some() && chances[step] == Chance::Unsure {
            chances[step] = Chance::Winnable;
        }
    }

    let (plan, certain, rescue) = match last_win {
        Some((step, plan)) if step == now => (plan, true, None),
        earlier => {
            let (plan, certain) = scout.consolation(chances[now] == Chance::LOST);
            (plan, certain, earlier.map(|(step, plan)| scout.rescue(step, plan)))
        }
    };
    let number = scout.number_of(line.jumps());
    Outlook { chances, choices: scout.choices(now), plan, certain, rescue, number }
}

struct Scout<'a> {
    problem: Problem,
    line: &'a Line,
    table: Option<&'a Solutions>,
    found: &'a mut Option<(Problem, Vec<Jump>)>,
}

impl Scout<'_> {
    /// The problem that is left after `step` jumps.
    fn rest(&self, step: usize) -> Problem {
        Problem { start: self.position(step), ..self.problem }
    }

    fn position(&self, step: usize) -> Position {
        self.problem.start.after(&self.line.jumps()[..step])
    }

    fn table_at(&self, step: usize) -> Option<&Solutions> {
        let pegs = self.position(step).peg_count();
        self.table.filter(|table| pegs <= table.problem().start.peg_count())
    }

    fn chance(&self, step: usize) -> Chance {
        match self.table_at(step) {
            Some(table) => Chance::Count(table.count_from(self.position(step)).unwrap_or(0)),
            None if !self.problem.obeys_colour_rule() => Chance::LOST,
            None => Chance::Unsure,
        }
    }

    fn choices(&self, step: usize) -> Vec<(Jump, u64)> {
        (self.table_at(step))
            .map_or_else(Vec::new, |table| table.choices(self.position(step)).unwrap_or_default())
    }

    /// A whole solution that begins with the line's first `step` jumps.
    fn win_from(&mut self, step: usize) -> Option<Vec<Jump>> {
        let played = &self.line.jumps()[..step];
        if self.problem.goal.is_met(self.position(self.line.jumps().len())) {
            return Some(self.line.jumps().to_vec());
        }
        if let Some(table) = self.table_at(step) {
            let mut jumps = played.to_vec();
            while let Some(jump) = table.winning_jumps(self.problem.start.after(&jumps)).next() {
                jumps.push(jump);
            }
            return self.problem.goal.is_met(self.problem.start.after(&jumps)).then_some(jumps);
        }
        if let Some((problem, jumps)) = self.found
            && *problem == self.problem
            && jumps.starts_with(played)
        {
            return Some(jumps.clone());
        }
        let found = [played, &best_line(self.rest(step))].concat();
        let jumps = self.problem.goal.is_met(self.problem.start.after(&found)).then_some(found)?;
        *self.found = Some((self.problem, jumps.clone()));
        Some(jumps)
    }

    /// The line to the fewest pegs, and whether that is certain.
    fn consolation(&self, known_lost: bool) -> (Plan, bool) {
        let rest = self.rest(self.line.cursor());
        (self.plan([self.line.played(), &best_line(rest)].concat()), known_lost)
    }

    fn rescue(&self, step: usize, plan: Plan) -> Rescue {
        let keeping = match self.table_at(step) {
            Some(table) => table.winning_jumps(self.position(step)).collect(),
            None => plan.jumps.get(step).copied().into_iter().collect(),
        };
        Rescue { step, keeping, plan }
    }

    fn plan(&self, jumps: Vec<Jump>) -> Plan {
        Plan { number: self.number_of(&jumps), jumps }
    }

    fn number_of(&self, jumps: &[Jump]) -> Option<u64> {
        self.table_at(0)?.number_of(jumps)
    }
}
