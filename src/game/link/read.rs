use std::ops::RangeInclusive;

use super::{DRAWERS, Link, LinkError, VIEWS, named};
use crate::analysis::{Filter, LIST_LIMIT, Pick, default_problem, usual_goal};
use crate::game::{Awaited, Game, Lesson, Line, Manner, Place, Practice, Puzzle, Step, View};
use crate::import::read_jumps;
use crate::notation::read_count;
use crate::solver::{Goal, Hole, Jump, Position, Problem, Triangle};

/// Several times the longest link that the app writes.
const MAX_LENGTH: usize = 2_000;

const PROBLEM_KEYS: &[&str] = &["side", "start", "pegs", "goal"];
const GAME_KEYS: &[&str] = &["puzzle", "jumps", "solution"];
/// These only make sense in a game, but another site may well use them too.
const DETAIL_KEYS: &[&str] = &["step", "opening", "moves", "family"];
const PLACE_KEYS: &[&str] = &["view", "drawer", "lesson"];
const WATCH_KEYS: &[&str] = &["list", "own", "follow", "slips", "peeks"];

/// What a key says, if the link has it.
type Value<T> = Result<Option<T>, LinkError>;

/// The fragment of the first link of ours in `text`, without its `#`.
pub fn find_in(text: &str) -> Option<&str> {
    let is_inside = |c: char| c.is_ascii_alphanumeric() || "=&;,-%+._".contains(c);
    let mut fragments = text.split('#').skip(1).filter_map(|rest| {
        let fragment = rest.split(|c| !is_inside(c)).next()?;
        Some(fragment.trim_end_matches(['.', ',', ';', '_'])).filter(|link| link.contains('='))
    });
    // The app may be hosted anywhere, so only the keys can tell.
    fragments.find(|fragment| {
        let fields = Fields::new(fragment);
        fields.has_any(&[PROBLEM_KEYS, GAME_KEYS, &["lesson"]].concat())
            || fields.has_only(&[DETAIL_KEYS, PLACE_KEYS, WATCH_KEYS].concat())
    })
}

/// Reads a fragment, without its `#`. One with none of our keys is no link at all.
///
/// Beside the link is the illegal jump at which one of its lines was cut short.
pub fn read(fragment: &str) -> Result<Option<(Link, Option<LinkError>)>, LinkError> {
    if fragment.len() > MAX_LENGTH {
        return Err(LinkError::TooLong(MAX_LENGTH as u64));
    }
    let fields = Fields::new(fragment);
    let names_a_game = fields.has_any(&[PROBLEM_KEYS, GAME_KEYS, DETAIL_KEYS].concat());
    if !names_a_game && !fields.has_any(PLACE_KEYS) {
        return Ok(None);
    }

    let (problem, puzzle) = problem_and_puzzle(&fields)?;
    let mut reader = JumpReader { fields: &fields, start: problem.start, warning: None };
    let (line, watched) = reader.own_and_watched()?;
    let mut link = Link {
        game: Some(Game { puzzle, ..Game::new(problem) }.branch(line, 0)),
        watched,
        filter: reader.filter()?,
        shows_list: fields.number("list", 0..=1)? == Some(1),
        place: Place::View(View::Play),
        step: lesson_step(&fields)?,
    };
    let view = fields.choice("view", &VIEWS)?.unwrap_or(link.implied_view());
    link.place = fields.choice("drawer", &DRAWERS)?.map_or(Place::View(view), Place::Drawer);
    if !names_a_game && matches!(link.place.view(), View::Learn | View::Puzzles) {
        (link.game, link.watched) = (None, None);
    }
    Ok(Some((link, reader.warning)))
}

/// A puzzle's name is dropped if the link spells out some other problem.
fn problem_and_puzzle(fields: &Fields) -> Result<(Problem, Option<Puzzle>), LinkError> {
    let problem = problem(fields)?;
    let Some(name) = fields.get("puzzle")? else { return Ok((problem, None)) };
    let puzzle = Puzzle::named(name, problem.start);
    if fields.has_any(PROBLEM_KEYS) {
        return Ok((problem, puzzle.filter(|puzzle| puzzle.problem() == problem)));
    }
    let puzzle = puzzle.ok_or_else(|| LinkError::UnknownPuzzle(name.to_owned()))?;
    Ok((puzzle.problem(), Some(puzzle)))
}

fn problem(fields: &Fields) -> Result<Problem, LinkError> {
    let side = fields.small("side", Triangle::MIN_SIDE.into()..=Triangle::MAX_SIDE.into())?;
    let triangle = side.and_then(|side| Triangle::new(side as u8)).unwrap_or(Triangle::CLASSIC);
    let hole = |key| -> Value<Hole> {
        let number = fields.small(key, 1..=triangle.holes().len())?;
        Ok(number.and_then(|number| triangle.hole(number as u8)))
    };

    let pegs = fields.get("pegs")?;
    let start = match (hole("start")?, pegs) {
        (Some(_), Some(_)) => return Err(LinkError::StartAndPegs),
        (Some(hole), None) => Position::full(triangle).without(hole),
        (None, Some(bits)) => (bits.parse::<Position>().ok())
            .filter(|position| position.triangle() == triangle)
            .ok_or(LinkError::BadPegs(triangle.holes().len()))?,
        (None, None) => default_problem(triangle).start,
    };
    let goal = match fields.get("goal")? {
        None if pegs.is_none() => usual_goal(start),
        None | Some("any") => Goal::Anywhere,
        Some(_) => hole("goal")?.map_or(Goal::Anywhere, Goal::Hole),
    };
    Ok(Problem { start, goal })
}

fn lesson_step(fields: &Fields) -> Value<Step> {
    let Some(lesson) = fields.choice("lesson", &Lesson::NAMES)? else { return Ok(None) };
    let last = lesson.steps().last().map_or(1, Step::page);
    Ok(Some(lesson.step_at(fields.small("page", 1..=last)?.unwrap_or(1))))
}

fn manner(fields: &Fields) -> Result<Manner, LinkError> {
    let tally = |key| fields.number(key, 0..=u32::MAX.into());
    let peeks = tally("peeks")?.unwrap_or(0) as u32;
    Ok(match (tally("slips")?, tally("follow")?) {
        (Some(slips), _) => Manner::Practise(Practice { slips: slips as u32, peeks }),
        (None, Some(1..)) => Manner::Follow,
        (None, _) => Manner::Watch,
    })
}

/// Reads the keys that hold jumps, or count them.
struct JumpReader<'a> {
    fields: &'a Fields,
    start: Position,
    warning: Option<LinkError>,
}

impl JumpReader<'_> {
    fn own_and_watched(&mut self) -> Result<(Line, Option<Awaited>), LinkError> {
        let line = Line::new(self.start, &self.jumps("jumps")?.unwrap_or_default()).at_end();
        let own = self.jumps("own")?.map(|jumps| Line::new(self.start, &jumps).at_end());
        let solution = self.fields.number("solution", 1..=u64::MAX)?;
        // A step past an illegal jump is that jump's fault, and needs no message of its own.
        let cut_short = self.warning.is_some();
        let last = if solution.is_some() || cut_short { self.most_jumps() } else { line.cursor() };
        let step = self.fields.small("step", 0..=last)?;

        let (stepped, manner) = (line.clone().at(step.unwrap_or(last)), manner(self.fields)?);
        Ok(match (solution.map(Pick::Number), own) {
            (Some(pick), _) => (line, Some(Awaited::Solution(pick, step.unwrap_or(0), manner))),
            (None, Some(own)) => (own, Some(Awaited::Linked(stepped, manner))),
            (None, None) => (stepped, None),
        })
    }

    fn filter(&mut self) -> Result<Filter, LinkError> {
        let most = self.most_jumps();
        Ok(Filter {
            opening: self.jumps("opening")?.unwrap_or_default(),
            moves: self.fields.small("moves", most.min(1)..=most)?,
            family: self.fields.small("family", 1..=LIST_LIMIT as usize)?,
        })
    }

    fn jumps(&mut self, key: &'static str) -> Value<Vec<Jump>> {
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

/// The keys and values of a query string, in lower case and trimmed.
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn new(query: &str) -> Self {
        // A link that was copied out of HTML may have been escaped, even more than once.
        let clean = |text: &str| text.trim().to_ascii_lowercase();
        let clean_key = |key: &str| clean(key).trim_start_matches("amp;").to_owned();
        let pairs = form_urlencoded::parse(query.as_bytes());
        Self(pairs.map(|(key, value)| (clean_key(&key), clean(&value))).collect())
    }

    fn has_any(&self, keys: &[&str]) -> bool {
        self.0.iter().any(|(name, _)| keys.contains(&name.as_str()))
    }

    fn has_only(&self, keys: &[&str]) -> bool {
        self.0.iter().all(|(name, _)| keys.contains(&name.as_str()))
    }

    pub fn get(&self, key: &'static str) -> Value<&str> {
        let mut values = self.0.iter().filter(|(name, _)| name == key);
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(LinkError::Repeated { key }),
            (first, None) => Ok(first.map(|(_, value)| value.as_str())),
        }
    }

    /// The number under `key`, where a bad one is as good as none.
    pub fn count(&self, key: &'static str) -> Option<u64> {
        self.get(key).ok()??.parse().ok()
    }

    fn number(&self, key: &'static str, range: RangeInclusive<u64>) -> Value<u64> {
        let Some(value) = self.get(key)? else { return Ok(None) };
        let number = read_count(value).filter(|number| range.contains(number));
        number.map(Some).ok_or_else(|| LinkError::OutOfRange { key, range, value: value.into() })
    }

    /// A number small enough to count holes or jumps.
    fn small(&self, key: &'static str, range: RangeInclusive<usize>) -> Value<usize> {
        Ok(self.number(key, *range.start() as u64..=*range.end() as u64)?.map(|it| it as usize))
    }

    fn choice<T: Copy>(&self, key: &'static str, names: &[(&'static str, T)]) -> Value<T> {
        let Some(value) = self.get(key)? else { return Ok(None) };
        let known = names.iter().map(|&(name, _)| name.into()).collect();
        named(names, value).map(Some).ok_or(LinkError::Unknown { key, known, value: value.into() })
    }
}
