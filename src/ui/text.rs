//! Words and icons.

use yew::prelude::*;

/// Words that may change. Use it for all of them, and never put bare text beside an element.
///
/// A browser's Translate replaces text nodes behind Yew's back. Yew never looks for them again if
/// they are alone in an element, and the key has that element replaced whenever the words change.
pub fn text(words: &str) -> Html {
    // A browser would break a line at the hyphen in `9-2`, or anywhere in a long number.
    let has_long_number = words.split(' ').any(|word| word.matches(',').count() > 3);
    let may_break = |sign: char| sign.is_ascii_whitespace() || (has_long_number && sign == ',');
    html! {
        <span key={words}>
            if words.contains('-') || has_long_number {
                for word in words.split_inclusive(may_break) {
                    <span class="whole">{word.trim_end()}</span>
                    <span>{&word[word.trim_end().len()..]}</span>
                }
            } else {
                {words}
            }
        </span>
    }
}

/// One of those in `static/sprite.svg`.
pub fn icon(name: &str) -> Html {
    html! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <use href={format!("#icon-{name}")} />
        </svg>
    }
}
