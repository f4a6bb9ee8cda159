use serde::{Deserialize, Serialize};

use crate::solver::{Hole, Jump};

/// A way to name holes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Notation {
    /// `4-1`
    #[default]
    FromOne,
    /// `3->0`, as programs print it.
    FromZero,
    /// `a3-a1`, George Bell's: the place in the row, then the row.
    Bell,
}

impl Notation {
    pub const ALL: [Self; 3] = [Self::FromOne, Self::FromZero, Self::Bell];

    pub fn hole(self, hole: Hole) -> String {
        let mut text = String::new();
        self.push_hole(&mut text, hole);
        text
    }

    pub fn jump(self, jump: Jump) -> String {
        self.jumps(&[jump], ' ')
    }

    pub fn jumps(self, jumps: &[Jump], separator: char) -> String {
        let mut text = String::new();
        for &jump in jumps {
            text.extend((!text.is_empty()).then_some(separator));
            self.push_hole(&mut text, jump.from());
            self.push_landing(&mut text, jump);
        }
        text
    }

    /// Jumps in a row by one peg, as one move: `4-6-15`.
    pub fn moves(self, jumps: &[Jump]) -> Vec<String> {
        let written = |jumps: &[Jump]| {
            let mut text = self.hole(jumps[0].from());
            jumps.iter().for_each(|&jump| self.push_landing(&mut text, jump));
            text
        };
        jumps.chunk_by(|jump, next| jump.to() == next.from()).map(written).collect()
    }

    fn push_landing(self, text: &mut String, jump: Jump) {
        text.push_str(if self == Self::FromZero { "->" } else { "-" });
        self.push_hole(text, jump.to());
    }

    // A download has millions of these, so they skip the formatting machinery.
    fn push_hole(self, text: &mut String, hole: Hole) {
        let number = match self {
            Self::FromOne => hole.number(),
            Self::FromZero => hole.number() - 1,
            Self::Bell => {
                text.push(char::from(b'a' + hole.place()));
                hole.row() + 1
            }
        };
        if number >= 10 {
            text.push(char::from(b'0' + number / 10));
        }
        text.push(char::from(b'0' + number % 10));
    }
}
