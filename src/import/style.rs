//! Works out how a text words its jumps, and finds all that is worded that way.

use std::cmp::Reverse;
use std::ops::Range;

use super::{Fault, Form, Tie, Token, Written, tokens::has_words, written::in_context};
use crate::notation::Convention;
use crate::solver::Jump;

/// The jump that would begin at each token, where the wording allows one.
type Named = Vec<Option<Result<Jump, Fault>>>;
/// A jump, and its tokens with its own number.
type Found = (Result<Jump, Fault>, Range<usize>);

#[derive(Clone)]
pub struct Style {
    pub form: Form,
    /// What stands between the numbers of a jump.
    joints: Vec<String>,
    numbered: Numbered,
    /// Whether `4-6-15` is two jumps.
    chained: bool,
}

/// What has a number of its own in front.
#[derive(Clone, Copy, PartialEq)]
enum Numbered {
    Nothing,
    Jumps,
    Lines,
}

impl Style {
    /// The styles that make straight jumps of the most numbers. Only play can choose among them.
    pub fn likeliest(tokens: &[Token], conventions: &[Convention]) -> Vec<Self> {
        let mut scored = Vec::new();
        for form in conventions.iter().copied().flat_map(Form::all) {
            let Some(joints) = commonest_joints(&form, tokens) else { continue };
            let plain = Self { form, joints, numbered: Numbered::Nothing, chained: false };
            let named = plain.named(tokens);
            for numbered in [Numbered::Nothing, Numbered::Jumps, Numbered::Lines] {
                for chained in [false].into_iter().chain(plain.form.can_chain().then_some(true)) {
                    let style = Self { numbered, chained, ..plain.clone() };
                    let found = style.scan(tokens, &named);
                    if numbered == Numbered::Nothing || found.len() > 1 {
                        scored.push((score(&found), style));
                    }
                }
            }
        }
        let most = scored.iter().map(|(score, _)| *score).max();
        scored.retain(|(score, _)| Some(*score) == most);
        let mut styles = Vec::from_iter(scored.into_iter().map(|(_, style)| style));
        // A jump is as straight backwards as forwards.
        for mut backwards in styles.clone() {
            backwards.form.convention.is_landing_first = true;
            styles.push(backwards);
        }
        styles
    }

    pub fn find(&self, text: &str, tokens: &[Token]) -> Vec<Written> {
        let written =
            |(jump, at): Found| self.form.written(tokens, at.end - self.form.width(), jump);
        in_context(text, self.scan(tokens, &self.named(tokens)).into_iter().map(written).collect())
    }

    fn named(&self, tokens: &[Token]) -> Named {
        let is_alike = |group: &[Token]| group[1..].iter().map(|token| &token.gap).eq(&self.joints);
        let named = |group: &[Token]| {
            let jump = is_alike(group).then(|| self.form.jump(group))??;
            // In `4 over 2 to 1`, `2 to 1` is no mistake but the end of a jump in other words.
            let is_tail = group[0].tie == Some(Tie::Over) && !group[0].starts_line;
            (jump.is_ok() || !is_tail).then_some(jump)
        };
        tokens.windows(self.form.width()).map(named).collect()
    }

    fn scan(&self, tokens: &[Token], named: &Named) -> Vec<Found> {
        let (width, stride) = (self.form.width(), self.form.stride());
        let jump = |at: usize| named.get(at).copied().flatten();
        // In `12: 15:13`, the number that is left over is the first.
        let is_label = |at: usize| {
            let groups = [at, at + 1, at + width].map(jump);
            tokens[at + stride].tie.is_none() && matches!(groups, [Some(Err(_)), Some(Ok(_)), None])
        };
        let may_number_line =
            |at: usize| tokens[at].starts_line && tokens[at + stride].tie.is_none();
        let (mut found, mut at, mut steps, mut in_chain) = (Vec::new(), 0, [0, 0], false);
        while let Some(token) = tokens.get(at) {
            let first = at + usize::from(self.numbered == Numbered::Jumps && !in_chain);
            // In two columns, a jump's number follows the last but one.
            let follows =
                |step: u8| step <= 1 || step.abs_diff(steps[1]) <= 2 || step - 1 == steps[0];
            let number = token.number.filter(|&number| follows(number) || found.len() == 1);
            let is_step =
                || number.is_some() && token.letter.is_none() && !has_words(&tokens[first].gap);
            if let Some(named) = jump(first)
                && (self.numbered == Numbered::Nothing || !may_number_line(first))
                && (first == at || is_step())
                && !(found.is_empty() && is_label(first))
            {
                let end = first + width;
                found.push((named, at..end));
                steps = number.filter(|_| first > at).map_or(steps, |step| [steps[1], step]);
                in_chain = self.chained && jump(end - stride).is_some();
                at = if in_chain { end - stride } else { end };
            } else {
                (at, in_chain) = (at + 1, false);
            }
        }
        found
    }
}

/// The wording of the most straight jumps, or else of the first pair that is tied like a jump.
fn commonest_joints(form: &Form, tokens: &[Token]) -> Option<Vec<String>> {
    let (all, jump) = (|| 0..tokens.len(), |at: usize| form.jump(&tokens[at..]));
    let joints = |at: usize| tokens[at + 1..at + form.width()].iter().map(|token| &token.gap);
    let is_tied = |at: usize| tokens[at + form.stride()].tie.is_some();
    let mut straight = Vec::from_iter(all().filter(|&at| matches!(jump(at), Some(Ok(_)))));
    straight.sort_by(|&a, &b| joints(a).cmp(joints(b)));
    let rank = |alike: &&[usize]| {
        let first = alike[0];
        (alike.len(), is_tied(first), !has_words(&tokens[first + 1].gap), Reverse(first))
    };
    let commonest = straight.chunk_by(|&a, &b| joints(a).eq(joints(b))).max_by_key(rank);
    let tied = || all().find(|&at| form.can_chain() && jump(at).is_some() && is_tied(at));
    Some(joints(commonest.map(|alike| alike[0]).or_else(tied)?).cloned().collect())
}

/// How many numbers the jumps account for. One jump may be mistyped, but more count against them.
fn score(found: &[Found]) -> isize {
    let mut forgives = found.iter().any(|(jump, _)| jump.is_ok());
    let (mut gained, mut lost, mut end) = (0_usize, 0, 0);
    for (jump, tokens) in found {
        if jump.is_ok() || std::mem::take(&mut forgives) {
            gained += tokens.end - tokens.start.max(end);
        } else {
            lost += 1;
        }
        end = tokens.end;
    }
    gained.cast_signed() - lost
}
