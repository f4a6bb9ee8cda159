use super::{Fields, Link, Shown, VIEWS};
use crate::game::analysis::{Filter, LIST_LIMIT};
use crate::game::problems::{default_goal, default_start};
use crate::game::{Game, Line, Mode, View, Watch};
use crate::notation::excerpt;
use crate::solver::{Goal, Hole, Jump, Position, Problem, Triangle};

/// Several times the longest link that the app writes.
const MAX_LENGTH: usize = 2_000;

/// A fragment with none of these is no link at all.
const KEYS: [&str; 11] = [
    "side", "start", "pegs", "goal", "jumps", "solution", "step", "opening", "moves", "family",
    "view",
];

/// Reads a fragment, without its `#`. The error is a message for the player.
pub fn read(fragment: &str) -> Result<Option<Link>, String> {
    if fragment.len() > MAX_LENGTH {
        return Err("This link can’t be read: it is over the limit of 2,000 characters.".to_owned());
    }
    let fields = Fields::new(fragment);
    if !KEYS.iter().any(|key| fields.has(key)) {
        return Ok(None);
    }
    link(&fields).map(Some).map_err(|cause| format!("This link can’t be read: {cause}."))
}

fn link(fields: &Fields) -> Result<Link, String> {
    let problem = problem(fields)?;
    let most_jumps = problem.start.peg_count().saturating_sub(1);
    let mut warning = None;
    let mut jumps_in = |key| {
        fields.get(key).map(|text| Some(legal_jumps(problem.start, key, text?, &mut warning)))
    };
    let jumps = jumps_in("jumps")?.unwrap_or_default();
    let own = jumps_in("own")?;
    let filter = Filter {
        opening: jumps_in("opening")?.unwrap_or_default(),
        moves: fields.small("moves", most_jumps.min(1), most_jumps)?,
        family: fields.small("family", 1, LIST_LIMIT as usize)?,
    };

    let solution = fields.number("solution", 1..=u64::MAX)?;
    // A step past an illegal jump is that jump's fault, and needs no message of its own.
    let last_step = if solution.is_some() || warning.is_some() { most_jumps } else { jumps.len() };
    let step = fields.small("step", 0, last_step)?;
    let slips = fields.number("slips", 0..=u32::MAX.into())?;
    let mode = Mode::at_rest(slips.map(|slips| slips as u32));

    let at = |jumps, step: Option<usize>| Line::new(jumps, step.unwrap_or(usize::MAX));
    let (line, shown) = match (solution, own) {
        (Some(number), _) => {
            (at(jumps, None), Shown::Solution { number, step: step.unwrap_or(0), mode })
        }
        (None, Some(own)) => {
            (at(own, None), Shown::Line(Watch { line: at(jumps, step), number: None, mode }))
        }
        (None, None) => (at(jumps, step), Shown::Own),
    };

    let view = match fields.get("view")? {
        Some(name) => (VIEWS.iter().find(|(known, _)| *known == name).map(|&(_, view)| view))
            .ok_or_else(|| {
                format!("“view” must be play, solutions or setup, not “{}”", excerpt(name))
            })?,
        None if solution.is_some() => View::Solutions,
        None => View::Play,
    };
    Ok(Link { game: Game { line, ..Game::new(problem) }, shown, filter, view, warning })
}

fn problem(fields: &Fields) -> Result<Problem, String> {
    let side = fields.small("side", Triangle::MIN_SIDE.into(), Triangle::MAX_SIDE.into())?;
    let triangle = side.and_then(|side| Triangle::new(side as u8)).unwrap_or(Triangle::CLASSIC);
    let holes = triangle.holes().len();
    let hole = |key| -> Result<Option<Hole>, String> {
        Ok(fields.small(key, 1, holes)?.and_then(|number| triangle.hole(number as u8)))
    };

    let pegs = fields.get("pegs")?;
    let start = match (hole("start")?, pegs) {
        (Some(_), Some(_)) => return Err("it has both “start” and “pegs”".to_owned()),
        (Some(hole), None) => Position::full(triangle).without(hole),
        (None, Some(bits)) => {
            bits.parse().ok().filter(|it: &Position| it.triangle() == triangle).ok_or_else(
                || {
                    format!(
                        "“pegs” needs a 0 or 1 for each of the {holes} holes of side {}",
                        triangle.side()
                    )
                },
            )?
        }
        (None, None) => default_start(triangle),
    };
    let goal = match fields.get("goal")? {
        None if pegs.is_none() => default_goal(start),
        None | Some("any") => Goal::Anywhere,
        Some(_) => hole("goal")?.map_or(Goal::Anywhere, Goal::Hole),
    };
    Ok(Problem { start, goal })
}

/// The jumps in `text` up to the first that can't be played, which leaves a `warning`.
fn legal_jumps(
    mut position: Position,
    key: &str,
    text: &str,
    warning: &mut Option<String>,
) -> Vec<Jump> {
    let triangle = position.triangle();
    let hole = |number: &str| triangle.hole(number.parse().ok()?);
    let mut jumps = Vec::new();
    for written in text.split([',', ' ', ';']).filter(|written| !written.is_empty()) {
        let jump =
            written.split_once('-').and_then(|(from, to)| triangle.jump(hole(from)?, hole(to)?));
        let reason = match jump.map(|jump| (jump, position.play(jump))) {
            Some((jump, Ok(next))) => {
                jumps.push(jump);
                position = next;
                continue;
            }
            Some((_, Err(rule))) => rule.to_string(),
            None => "is not a jump on this board".to_owned(),
        };
        let (step, written) = (jumps.len() + 1, excerpt(written));
        *warning = Some(format!(
            "Jump {step} of the link’s “{key}”, {written}, {reason}. Those before it are kept."
        ));
        break;
    }
    jumps
}
