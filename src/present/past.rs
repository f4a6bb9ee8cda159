//! Looking back: at this game's jumps, and at earlier games.

use super::puzzles::summary;
use super::words;
use crate::game::{GameKey, State};
use crate::notation::in_words;
use crate::solver::Position;

/// How many jumps came before the one that lost the player's game, if one did.
pub fn losing_step(state: &State) -> Option<usize> {
    Some(state.rescue()?.step)
}

#[derive(Clone, Debug, PartialEq)]
pub struct EarlierGame {
    pub key: GameKey,
    pub position: Position,
    pub title: String,
    pub detail: String,
}

pub fn earlier_games(state: &State) -> Vec<EarlierGame> {
    let games = state.history.earlier().into_iter().map(|(key, game)| {
        let (position, jumps) = (game.line.end(), game.line.jumps());
        let detail = match jumps.len() {
            0 => "Not begun".to_owned(),
            _ if game.aim().is_met(game.problem(), jumps) => "Solved".to_owned(),
            _ if position.jumps().next().is_none() => {
                format!("Ended with {}", words::pegs(position.peg_count()))
            }
            jumps => format!("After {}", in_words(jumps as u64, "jump")),
        };
        let title = summary(state, game);
        EarlierGame { key, position, title, detail }
    });
    games.collect()
}
