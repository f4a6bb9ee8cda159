//! Finds jumps in a text that changes its wording: `4 over 2 to 1. Then 6-4, and 1 to 6.`

use std::collections::BTreeMap;

use super::tokens::{LINE_ENDS, has_words};
use super::{Form, Tie, Token, Written, written::in_context};
use crate::notation::Convention;

pub fn find(text: &str, tokens: &[Token], convention: Convention) -> Vec<Written> {
    let forms = Form::all(convention);
    let tie = |at: usize| tokens.get(at).and_then(|token| token.tie);
    let leads_on = |at: usize| matches!(tie(at), Some(Tie::To | Tie::Over));
    let jump_at = |at: usize| {
        let fitting = forms.iter().filter_map(|form| {
            let (second, end) = (at + form.stride(), at + form.width());
            // In `step 3: 1 to 6`, the 1 belongs with what follows it.
            let steals = leads_on(end) && !leads_on(end - form.stride());
            let fits = !steals && (!form.omits_landing() || tie(second) == Some(Tie::Over));
            let jump = form.jump(&tokens[at..]).filter(|_| fits)?;
            (jump.is_ok() || form.can_chain() && leads_on(second)).then_some((form, jump))
        });
        fitting.min_by_key(|(_, jump)| jump.is_err())
    };
    let (mut written, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let Some((form, jump)) = jump_at(at) else {
            at += 1;
            continue;
        };
        let (found, end) = (form.written(tokens, at, jump), at + form.width());
        // Any two numbers in a sentence may happen to name a jump.
        let is_aside = !found.is_tied && has_words(&tokens[end - 1].gap);
        written.push(Written { is_aside, ..found });
        let last = end - form.stride();
        let is_chain = leads_on(end) && jump_at(last).is_some_and(|(_, next)| next.is_ok());
        at = if is_chain { last } else { end };
    }
    in_context(text, written)
}

/// Each run of jumps that the same words lead up to, such as `play`, whatever stands between them.
pub fn led_alike(text: &str, tokens: &[Token], convention: Convention) -> Vec<Vec<Written>> {
    let (mut places, mut since) = (BTreeMap::<_, Vec<usize>>::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        let lead_in = text[since..token.span.start].rsplit(LINE_ENDS).next().map(str::trim);
        places.entry((token.starts_line, lead_in)).or_default().push(at);
        since = token.span.end;
    }
    let jump =
        |form: &Form, at| Some(form.written(tokens, at, Ok(form.jump(&tokens[at..])?.ok()?)));
    let run = |form, places: &Vec<usize>| places.iter().map(|&at| jump(form, at)).collect();
    let forms = Form::all(convention);
    forms.iter().flat_map(|form| places.values().filter_map(move |it| run(form, it))).collect()
}
