use std::collections::{BTreeMap, HashMap};

use peg_triangle::solver::{Goal, Position};

/// Plain recursion over sets of hole numbers, with its own geometry.
pub struct Naive {
    /// From, over and to, sorted by from and then to.
    jumps: Vec<[u8; 3]>,
    goal: Goal,
    known: HashMap<u32, (u64, usize)>,
}

#[derive(Default)]
pub struct Census {
    pub reachable: u64,
    /// By pegs left.
    pub games: BTreeMap<usize, u64>,
    pub random_win: f64,
}

impl Naive {
    pub fn new(side: u8, goal: Goal) -> Self {
        let number = |row: u8, place: u8| row * (row + 1) / 2 + place + 1;
        let mut jumps = Vec::new();
        for row in 0..side - 2 {
            for place in 0..=row {
                let down_left = [0, 1, 2].map(|step| number(row + step, place));
                let down_right = [0, 1, 2].map(|step| number(row + step, place + step));
                let across = [0, 1, 2].map(|step| number(row + 2, place + step));
                for [a, b, c] in [down_left, down_right, across] {
                    jumps.extend([[a, b, c], [c, b, a]]);
                }
            }
        }
        jumps.sort_by_key(|&[from, _, to]| (from, to));
        Self { jumps, goal, known: HashMap::new() }
    }

    pub fn count(&mut self, position: Position) -> u64 {
        self.search(bits(position)).0
    }

    pub fn fewest_pegs(&mut self, position: Position) -> usize {
        self.search(bits(position)).1
    }

    /// Follows every game to its end.
    pub fn census(&self, start: Position) -> Census {
        let mut census = Census::default();
        let mut layer = HashMap::from([(bits(start), (1, 1.0))]);
        while !layer.is_empty() {
            let mut next = HashMap::new();
            for (pegs, (games, chance)) in layer {
                let successors = self.successors(pegs);
                census.reachable += 1;
                if successors.is_empty() {
                    *census.games.entry(pegs.count_ones() as usize).or_default() += games;
                }
                if self.won(pegs) {
                    census.random_win += chance;
                }
                for &(_, after) in &successors {
                    let sums: &mut (u64, f64) = next.entry(after).or_default();
                    *sums = (sums.0 + games, sums.1 + chance / successors.len() as f64);
                }
            }
            layer = next;
        }
        census
    }

    /// Every solution as text, in order.
    pub fn list(&self, position: Position) -> Vec<String> {
        let mut found = Vec::new();
        self.extend(bits(position), &mut Vec::new(), &mut found);
        found
    }

    fn extend(&self, pegs: u32, line: &mut Vec<[u8; 3]>, found: &mut Vec<String>) {
        if self.won(pegs) {
            let jumps: Vec<_> = line.iter().map(|[from, _, to]| format!("{from}-{to}")).collect();
            found.push(jumps.join(" "));
        }
        for (jump, next) in self.successors(pegs) {
            line.push(jump);
            self.extend(next, line, found);
            line.pop();
        }
    }

    fn search(&mut self, pegs: u32) -> (u64, usize) {
        if let Some(&known) = self.known.get(&pegs) {
            return known;
        }
        let mut result = (u64::from(self.won(pegs)), pegs.count_ones() as usize);
        for (_, next) in self.successors(pegs) {
            let (count, fewest) = self.search(next);
            result = (result.0 + count, result.1.min(fewest));
        }
        self.known.insert(pegs, result);
        result
    }

    fn successors(&self, pegs: u32) -> Vec<([u8; 3], u32)> {
        let has = |hole: u8| pegs >> hole & 1 == 1;
        (self.jumps.iter())
            .filter(|&&[from, over, to]| has(from) && has(over) && !has(to))
            .map(|&[from, over, to]| ([from, over, to], pegs ^ 1 << from ^ 1 << over ^ 1 << to))
            .collect()
    }

    fn won(&self, pegs: u32) -> bool {
        match self.goal {
            Goal::Hole(hole) => pegs == 1 << hole.number(),
            Goal::Anywhere => pegs.count_ones() == 1,
        }
    }
}

fn bits(position: Position) -> u32 {
    position.pegs().map(|hole| 1 << hole.number()).sum()
}
