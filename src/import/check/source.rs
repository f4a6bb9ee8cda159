//! Finds a file's jumps a window at a time, so that memory doesn't grow with the file.

use crate::import::pictures::{Legend, Pictures};
use crate::import::style::Style;
use crate::import::tokens::{LINE_ENDS, tokens, uncoloured};
use crate::import::written::Written;

const WINDOW_BYTES: usize = 64_000;
/// Read on both sides of a window, so that no jump or picture at its edge is cut.
const MARGIN_BYTES: usize = 3_000;

pub enum Source {
    Jumps(Box<Style>),
    Pictures(Legend),
}

impl Source {
    pub fn find(&self, text: &str) -> Vec<Written> {
        let text = uncoloured(text);
        let pictures = Pictures::of(&text);
        match self {
            Self::Jumps(style) => style.find(&pictures.rest, &tokens(&pictures.rest)),
            Self::Pictures(legend) => pictures.steps(legend),
        }
    }

    pub fn read(&self, text: &str, progress: &mut dyn FnMut(u8)) -> impl Iterator<Item = Written> {
        let mut last_jump = 0;
        (0..text.len()).step_by(WINDOW_BYTES).flat_map(move |start| {
            let window = boundary(text, start)..boundary(text, start + WINDOW_BYTES);
            // In a long line of bare numbers, only a jump already found shows where jumps begin.
            let margin = boundary(text, start.saturating_sub(MARGIN_BYTES));
            let line_end = text[margin..window.start].find(LINE_ENDS).map(|at| margin + at);
            let first = line_end.unwrap_or(margin.max(last_jump));

            let mut found = self.find(&text[first..boundary(text, window.end + MARGIN_BYTES)]);
            for Written { span, odd_passages, .. } in &mut found {
                for span in
                    odd_passages.iter_mut().flatten().map(|passage| &mut passage.span).chain([span])
                {
                    *span = first + span.start..first + span.end;
                }
            }
            found.retain(|written| window.contains(&written.span.start));
            last_jump = found.last().map_or(last_jump, |written| written.span.start);
            progress((window.end as u64 * 100 / text.len() as u64) as u8);
            found
        })
    }
}

/// The first place from `at` on where `text` can be cut.
pub fn boundary(text: &str, at: usize) -> usize {
    (at..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len())
}
