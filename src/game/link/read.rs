use super::error::LinkError;
use super::fields::Fields;
use super::names::{DRAWERS, VIEWS};
use super::shape::{Link, Shown};
use crate::analysis::{Filter, LIST_LIMIT, default_problem, usual_goal};
use crate::game::board::{Manner, Practice};
use crate::game::line::Line;
use crate::game::navigation::{Place, View};
use crate::game::own_game::{Game, Help};
use crate::game::puzzle::Puzzle;
use crate::import::read_jumps;
use crate::lessons::{self, Lesson};
use crate::solver::{Goal, Hole, Jump, Position, Problem, Triangle};

/// Several times the longest link that the app writes.
const MAX_LENGTH: usize = 2_000;

const PROBLEM_KEYS: [&str; 4] = ["side", "start", "pegs", "goal"];
const LINE_KEYS: [&str; 7] = ["puzzle", "jumps", "solution", "step", "opening", "moves", "family"];
const PLACE_KEYS: [&str; 3] = ["view", "drawer", "lesson"];

/// A link, and the illegal jump at which one of its lines was cut short.
pub struct ReadLink {
    pub link: Link,
    pub warning: Option<LinkError>,
}

/// Reads a fragment, without its `#`. One with none of our keys is no link at all.
pub fn read(fragment: &str) -> Result<Option<ReadLink>, LinkError> {
    if fragment.len() > MAX_LENGTH {
        return Err(LinkError::TooLong { limit: MAX_LENGTH });
    }
    let fields = Fields::new(fragment);
    let names_a_game = fields.has_any(&PROBLEM_KEYS) || fields.has_any(&LINE_KEYS);
    if !names_a_game && !fields.has_any(&PLACE_KEYS) {
        return Ok(None);
    }

    let (problem, puzzle) = problem_and_puzzle(&fields)?;
    let mut lines = Lines { fields: &fields, start: problem.start, warning: None };
    let (line, shown) = lines.own_and_shown()?;
    let filter = lines.filter()?;
    let lesson = lesson(&fields)?;
    let view =
        fields.choice("view", &VIEWS)?.unwrap_or(Link::implied_view(&shown, lesson.is_some()));
    let place = fields.choice("drawer", &DRAWERS)?.map_or(Place::View(view), Place::Drawer);

    let help = if line.jumps().is_empty() { Help::None } else { Help::GivenJumps };
    let game = Some(Game { line, goal: problem.goal, puzzle, help })
        .filter(|_| names_a_game || !matches!(view, View::Learn | View::Puzzles));
    Ok(Some(ReadLink { link: Link { game, shown, filter, place, lesson }, warning: lines.warning }))
}

/// A puzzle's name is dropped if the link spells out some other problem.
fn problem_and_puzzle(fields: &Fields) -> Result<(Problem, Option<Puzzle>), LinkError> {
    let problem = problem(fields)?;
    let Some(name) = fields.get("puzzle")? else {
        return Ok((problem, None));
    };
    let puzzle = Puzzle::named(name, problem.start);
    if fields.has_any(&PROBLEM_KEYS) {
        return Ok((problem, puzzle.filter(|puzzle| puzzle.problem() == problem)));
    }
    let puzzle = puzzle.ok_or_else(|| LinkError::UnknownPuzzle(name.to_owned()))?;
    Ok((puzzle.problem(), Some(puzzle)))
}

fn problem(fields: &Fields) -> Result<Problem, LinkError> {
    let side = fields.small("side", Triangle::MIN_SIDE.into()..=Triangle::MAX_SIDE.into())?;
    let triangle = side.and_then(|side| Triangle::new(side as u8)).unwrap_or(Triangle::CLASSIC);
    let hole = |key| -> Result<Option<Hole>, LinkError> {
        let number = fields.small(key, 1..=triangle.holes().len())?;
        Ok(number.and_then(|number| triangle.hole(number as u8)))
    };

    let pegs = fields.get("pegs")?;
    let start = match (hole("start")?, pegs) {
        (Some(_), Some(_)) => return Err(LinkError::StartAndPegs),
        (Some(hole), None) => Position::full(triangle).without(hole),
        (None, Some(bits)) => (bits.parse::<Position>().ok())
            .filter(|position| position.triangle() == triangle)
            .ok_or(LinkError::BadPegs(triangle))?,
        (None, None) => default_problem(triangle).start,
    };
    let goal = match fields.get("goal")? {
        None if pegs.is_none() => usual_goal(start, None),
        None | Some("any") => Goal::Anywhere,
        Some(_) => hole("goal")?.map_or(Goal::Anywhere, Goal::Hole),
    };
    Ok(Problem { start, goal })
}

fn lesson(fields: &Fields) -> Result<Option<(&'static Lesson, usize)>, LinkError> {
    let Some(lesson) = fields.choice("lesson", &lessons::ALL.map(|lesson| (lesson.id, lesson)))?
    else {
        return Ok(None);
    };
    let page = fields.small("page", 1..=lesson.pages.len())?.unwrap_or(1);
    Ok(Some((lesson, page - 1)))
}

/// Reads the keys that hold jumps, or count them.
struct Lines<'a> {
    fields: &'a Fields,
    start: Position,
    warning: Option<LinkError>,
}

impl Lines<'_> {
    fn own_and_shown(&mut self) -> Result<(Line, Shown), LinkError> {
        let line = Line::new(self.start, &self.jumps("jumps")?.unwrap_or_default()).at_end();
        let own = self.jumps("own")?.map(|jumps| Line::new(self.start, &jumps).at_end());
        let solution = self.fields.number("solution", 1..=u64::MAX)?;
        // A step past an illegal jump is that jump's fault, and needs no message of its own.
        let cut_short = self.warning.is_some();
        let last = if solution.is_some() || cut_short { self.most_jumps() } else { line.cursor() };
        let step = self.fields.small("step", 0..=last)?;
        let manner = self.manner()?;

        let stepped = line.clone().at(step.unwrap_or(last));
        Ok(match (solution, own) {
            (Some(number), _) => {
                (line, Shown::Solution { number, step: step.unwrap_or(0), manner })
            }
            (None, Some(own)) => (own, Shown::Line(stepped, manner)),
            (None, None) => (stepped, Shown::OwnGame),
        })
    }

    fn manner(&self) -> Result<Manner, LinkError> {
        let tally = |key| self.fields.number(key, 0..=u32::MAX.into());
        let peeks = tally("peeks")?.unwrap_or(0) as u32;
        let practice = |slips| Practice { slips: slips as u32, peeks, peeking: false };
        Ok(tally("slips")?.map(practice).map_or(Manner::Paused, Manner::Practising))
    }

    fn filter(&mut self) -> Result<Filter, LinkError> {
        let most = self.most_jumps();
        Ok(Filter {
            opening: self.jumps("opening")?.unwrap_or_default(),
            moves: self.fields.small("moves", most.min(1)..=most)?,
            family: self.fields.small("family", 1..=LIST_LIMIT as usize)?,
        })
    }

    fn jumps(&mut self, key: &'static str) -> Result<Option<Vec<Jump>>, LinkError> {
        Ok(self.fields.get(key)?.map(|text| {
            let (jumps, bad) = read_jumps(self.start, text);
            if let Some(jump) = bad {
                self.warning = Some(LinkError::BadJump { key, jump });
            }
            jumps
        }))
    }

    fn most_jumps(&self) -> usize {
        self.start.peg_count().saturating_sub(1)
    }
}
