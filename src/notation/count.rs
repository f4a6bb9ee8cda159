//! Counts as people read and type them.

/// `6,816`
pub fn grouped(count: impl Into<u128>) -> String {
    let count = count.into();
    let last = (count % 1_000) as u32;
    match count / 1_000 {
        0 => last.to_string(),
        thousands => format!("{},{last:03}", grouped(thousands)),
    }
}

/// At most five characters, for a badge: `6,816`, `51k`, `1.9B`. Never rounds up.
pub fn shortened(count: u64) -> String {
    if count < 10_000 {
        return grouped(count);
    }
    let thousands = count.ilog10() / 3;
    let unit = ["k", "M", "B", "T", "Qa", "Qi"][thousands as usize - 1];
    match count / 10_u64.pow(3 * thousands - 1) {
        tenths @ ..100 => format!("{}.{}{unit}", tenths / 10, tenths % 10),
        tenths => format!("{}{unit}", tenths / 10),
    }
}

/// `1 move`, `6,816 solutions`
pub fn in_figures(count: u64, noun: &str) -> String {
    quantity(&grouped(count), count, noun)
}

/// `one peg`, `two pegs`, `6,816 solutions`
pub fn in_words(count: u64, noun: &str) -> String {
    quantity(&spelled(count), count, noun)
}

/// `two`, `6,816`
pub fn spelled(count: u64) -> String {
    let small = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let word = usize::try_from(count).ok().and_then(|index| small.get(index));
    word.map_or_else(|| grouped(count), |&word| word.to_owned())
}

fn quantity(amount: &str, count: u64, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{amount} {noun}{plural}")
}

/// A whole number, perhaps labelled or in groups of three: `6816`, `No. 6,816`, `#6 816`.
pub fn read_count(text: &str) -> Option<u64> {
    let text = text.trim().to_ascii_lowercase();
    let labelled = ["solution", "no", "#"].iter().find_map(|label| text.strip_prefix(label));
    let digits = labelled.map_or(&*text, |rest| rest.trim_start_matches(['.', ':', '#', ' ']));

    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | '.' | '_' | '\'' | '’');
    let mut groups = digits.trim_end_matches('.').split(is_separator);
    let mut count: u64 = groups.next()?.parse().ok()?;
    for group in groups {
        let thousandths = group.parse().ok().filter(|_| group.len() == 3)?;
        count = count.checked_mul(1_000)?.checked_add(thousandths)?;
    }
    Some(count)
}
