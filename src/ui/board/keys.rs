use yew::KeyboardEvent;

use crate::solver::{Hole, Triangle};

#[derive(Clone, Copy)]
pub enum Key {
    Activate,
    Cancel,
    Go(Hole),
}

pub fn meaning(key: &KeyboardEvent, hole: Hole, triangle: Triangle) -> Option<Key> {
    if key.ctrl_key() || key.meta_key() || key.alt_key() {
        return None;
    }
    let (row, place) = (hole.row(), hole.place());
    let target = match key.key().as_str() {
        "Enter" | " " => return Some(Key::Activate),
        "Escape" => return Some(Key::Cancel),
        "ArrowLeft" => triangle.hole(hole.number() - 1),
        "ArrowRight" => triangle.hole(hole.number() + 1),
        // No hole is straight above another, so these zigzag to stay in one column.
        "ArrowDown" => triangle.hole_at(row + 1, place + row % 2),
        "ArrowUp" => (row.checked_sub(1))
            .and_then(|above| triangle.hole_at(above, place.saturating_sub(above % 2).min(above))),
        "Home" => triangle.holes().next(),
        "End" => triangle.holes().last(),
        _ => return None,
    };
    Some(Key::Go(target.unwrap_or(hole)))
}
