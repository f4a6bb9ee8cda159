//! The next steps offered under the status line.

use super::analysis::{Pick, Rescue};
use super::state::{Coaching, Notice};
use super::{Action, State, Tool, View};
use crate::notation::Notation;
use crate::solver::Hole;

#[derive(Debug)]
pub struct Offer {
    pub label: String,
    pub action: Action,
    /// The fragment that it leads to, if it is to be a link.
    pub link: Option<String>,
}

fn offer(label: String, action: Action) -> Offer {
    Offer { label, action, link: None }
}

impl State {
    pub fn offers(&self) -> Vec<Offer> {
        if let Some(Notice::Pasted { pasted, text }) = &self.notice {
            let reread = |other: Notation| {
                offer(
                    format!("Read it {}", other.description()),
                    Action::Paste(text.clone(), other),
                )
            };
            return pasted
                .other
                .as_ref()
                .and_then(|(_, it)| it.notation)
                .map(reread)
                .into_iter()
                .collect();
        }
        if self.view != View::Play || self.wish.is_some() {
            return Vec::new();
        }
        if self.watch.is_some() {
            let finished = self.is_over() && self.is_won() && !self.is_practising();
            let practise = offer("Practise it yourself".to_owned(), Action::Practise);
            return finished.then_some(practise).into_iter().collect();
        }
        let Some(outlook) = self.outlook() else {
            return Vec::new();
        };

        let mut offers = Vec::new();
        let asked = self.coaching >= Coaching::Prospects;
        if let Some(number) = outlook.number.filter(|_| self.is_won()) {
            offers.push(Offer {
                label: "See it in the list".to_owned(),
                action: Action::Pick(Pick::Number(number)),
                link: Some(self.link_to(number)),
            });
        }
        if let Some(rescue) = self.rescue().filter(|_| asked || self.is_over()) {
            if self.is_over() {
                offers.push(offer(format!("Rewind to jump {}", rescue.step + 1), Action::Rewind));
            }
            offers.push(offer("Go back and solve".to_owned(), Action::RewindAndSolve));
        }
        if asked && !self.is_over() && !outlook.chance().is_winnable() {
            offers.push(offer(format!("Play to {}", self.best_pegs(outlook)), Action::Solve));
        }
        offers
    }

    /// The goals to offer in place of an impossible one.
    pub fn possible_goals(&self) -> Vec<Hole> {
        if !self.explains_impossible() || self.watch.is_some() || self.notice.is_some() {
            return Vec::new();
        }
        let chances = self.position().triangle().holes().zip(self.map(Tool::Goal));
        chances.filter_map(|(hole, chance)| chance.is_winnable().then_some(hole)).collect()
    }

    /// The way back, if the player's own game has gone wrong.
    pub fn rescue(&self) -> Option<&Rescue> {
        self.outlook().filter(|_| self.watch.is_none())?.rescue.as_ref()
    }
}
