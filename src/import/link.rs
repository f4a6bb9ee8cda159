//! Finds our links in text.

/// Keys that name a game.
const GAME_KEYS: [&str; 7] = ["side", "start", "pegs", "goal", "jumps", "solution", "puzzle"];
/// Keys that another site may well use too.
const OTHER_KEYS: [&str; 9] =
    ["step", "opening", "moves", "family", "view", "own", "slips", "lesson", "drawer"];

/// The fragment of the first link of ours in `text`, without its `#`.
pub fn link_in(text: &str) -> Option<String> {
    let is_inside = |c: char| c.is_ascii_alphanumeric() || "=&;,-%+._".contains(c);
    let mut fragments = text.split('#').skip(1).filter_map(|rest| {
        let fragment = rest.split(|c| !is_inside(c)).next()?;
        Some(fragment.trim_end_matches(['.', ',', ';', '_']))
    });
    fragments.find(|fragment| is_ours(fragment)).map(str::to_owned)
}

// The app may be hosted anywhere, so only the keys can tell.
fn is_ours(fragment: &str) -> bool {
    let fragment = fragment.to_ascii_lowercase();
    let fields = fragment.split('&').filter_map(|field| field.split_once('='));
    let keys: Vec<_> = fields.map(|(key, _)| key.trim_start_matches("amp;")).collect();
    keys.iter().any(|key| GAME_KEYS.contains(key))
        || !keys.is_empty() && keys.iter().all(|key| OTHER_KEYS.contains(key))
}
