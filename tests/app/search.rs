//! The lesson "How a computer solves it", against published figures and a search that is really stepped.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use peg_triangle::analysis::{Chance, Request, Search, SearchRequest, Tables};
use peg_triangle::game::*;
use peg_triangle::present;
use peg_triangle::solver::{Goal, Jump, Position, Problem};

use crate::tab::*;

fn search(problem: Problem) -> Search {
    (*SearchRequest(problem).answer(&mut Tables::default(), &mut |_| {}).unwrap()).clone()
}

fn page(number: u8) -> Tab {
    open(&format!("lesson=search&page={number}"))
}

fn picture(tab: &Tab) -> present::search::Picture {
    present::search::picture(&tab.run().unwrap(), tab.search().unwrap())
}

fn line(tab: &Tab) -> Line {
    tab.run().unwrap().line(tab.search().unwrap())
}

fn counters(tab: &Tab) -> String {
    present::search::counters(&tab.run().unwrap(), tab.search().unwrap()).join("; ")
}

fn lit_line(tab: &Tab) -> String {
    let code = &tab.search().unwrap().code[usize::from(tab.run().unwrap().remembers)];
    let mut lit = code.split_inclusive('\n').map(str::trim_start);
    lit.find(|line| {
        line.starts_with(present::search::current_line(&tab.run().unwrap(), tab.search().unwrap()))
    })
    .unwrap()
    .trim()
    .to_owned()
}

fn tick(tab: &mut Tab, millis: u32) -> &mut Tab {
    tab.act(Action::Search(Searching::Tick(millis)))
}

#[test]
fn both_searches_have_the_figures_of_an_independent_one() {
    for (link, solutions, positions, visits, first_wins) in [
        ("side=4&start=2&goal=3", 14, 62, [260, 105], [Some(12), Some(12)]),
        ("start=1&goal=1", 6_816, 3_016, [1_293_179, 10_307], [Some(579), Some(245)]),
        ("start=1&goal=any", 29_760, 3_016, [1_293_179, 10_307], [Some(380), Some(174)]),
        ("start=4&goal=4", 51_452, 4_237, [2_592_133, 15_773], [Some(387), Some(201)]),
        ("start=5&goal=13", 1_550, 1_651, [323_873, 4_847], [Some(19_402), Some(1_307)]),
        ("start=5&goal=5", 0, 1_651, [323_873, 4_847], [None, None]),
    ] {
        let search = search(open(link).problem());
        for (index, remembers) in [false, true].into_iter().enumerate() {
            let end = search.moment(search.step_count(remembers), remembers);
            assert_eq!(
                (end.solutions, end.positions, end.visits),
                (solutions, positions, visits[index])
            );
            let first_win =
                search.first_win[index].map(|step| search.moment(step, remembers).visits);
            assert_eq!(first_win, first_wins[index], "{link}");
        }
    }
}

/// A plain recursive search, which checks the recorded one after each of its own steps.
struct Stepper<'a> {
    recorded: &'a Search,
    problem: Problem,
    remembers: bool,
    path: Vec<Jump>,
    steps: u64,
    visits: u64,
    solutions: u64,
    seen: HashSet<Position>,
    /// The count of each position that has been searched to the end.
    known: HashMap<Position, u64>,
}

impl Stepper<'_> {
    fn visit(&mut self, position: Position) -> u64 {
        self.visits += 1;
        self.seen.insert(position);
        let recalled = self.known.get(&position).copied().filter(|_| self.remembers);
        let mut total = recalled.unwrap_or(self.problem.goal.is_met(position).into());
        self.solutions += total;
        self.check();
        for jump in position.jumps().filter(|_| recalled.is_none()) {
            self.path.push(jump);
            total += self.visit(position.play(jump).unwrap());
            self.path.pop();
            self.check();
        }
        self.known.insert(position, total);
        total
    }

    fn check(&mut self) {
        let (moment, map) = (self.recorded.moment(self.steps, self.remembers), &self.recorded.map);
        assert_eq!(map.jumps_of(&moment.path), self.path);
        assert_eq!(
            (moment.visits, moment.solutions, moment.positions),
            (self.visits, self.solutions, self.seen.len())
        );
        if let Some(&newest) = self.recorded.drawn[..moment.drawn].last() {
            let route = map.jumps_of(&self.recorded.first_route(map.strands[newest].to));
            let position = self.problem.start.replay(&route).unwrap();
            let count = map.spots[map.strands[newest].to].ways_on;
            assert_eq!(
                self.known.get(&position),
                Some(&count),
                "no fate is drawn before it is known"
            );
        }
        self.steps += 1;
    }
}

#[test]
fn every_step_is_that_of_a_real_search_and_the_count_is_the_solvers() {
    let mut rng = Rng::with_seed(26);
    for _ in 0..60 {
        let mut start = Problem::new(5, rng.u8(1..=15)).unwrap().start;
        for _ in 0..rng.usize(4..14) {
            let jump = rng.choice(start.jumps().collect::<Vec<_>>());
            start = jump.map_or(start, |jump| start.play(jump).unwrap());
        }
        let goal = rng.choice([Goal::Anywhere, Goal::Hole(hole(13))]).unwrap();
        let (problem, recorded) = (Problem { start, goal }, &search(Problem { start, goal }));
        for remembers in [false, true] {
            let (path, steps, visits, solutions, seen, known) = Default::default();
            let mut stepper = Stepper {
                recorded,
                problem,
                remembers,
                path,
                steps,
                visits,
                solutions,
                seen,
                known,
            };
            assert_eq!(stepper.visit(start), problem.solve().unwrap().count());
            assert_eq!(stepper.steps - 1, recorded.step_count(remembers));
        }
    }
}

#[test]
fn the_small_board_is_stepped_to_a_dead_end_back_and_on_to_all_14() {
    let mut tab = page(1);
    assert!(lit_line(&tab).starts_with("fn count") && !tab.has("Step back"));
    while !line(&tab).is_over() {
        let next = scene(&tab).arrow.unwrap();
        assert_eq!(line(tab.press("Step forward")).played().last(), Some(&next));
    }
    let (stuck, pegs) =
        (written(line(tab.says("A dead end")).played()), line(&tab).position().peg_count());
    assert_eq!(line(tab.press("Step forward").says("goes back")).position().peg_count(), pegs + 1);
    assert_eq!(written(line(tab.press("Step back")).played()), stuck);
    while !tab.status().starts_with("A win") {
        tab.press("Step forward");
    }
    assert_eq!(lit_line(tab.says("solution 1, at visit 12")), "return 1;");
    assert_eq!(counters(tab.press("Skip to the end")), "14 solutions; 260 visits");
}

#[test]
fn a_run_says_only_its_milestones_and_takes_15_seconds_at_the_top_speed() {
    let mut tab = page(2);
    tick(tab.says("backtracking").press("Run"), 16);
    let (mut said, mut seconds) = (vec![tab.status()], 0);
    tab.act(Action::Search(Searching::Speed(Run::TOP_SPEED)));
    while tab.run().unwrap().is_running {
        said.push(tick(&mut tab, 1_000).status());
        seconds += 1;
    }
    said.dedup();
    assert_eq!((seconds, said.len()), (15, 3));
    assert!(
        said[1].contains("visit 579. That is solution 1") && said[2].contains("1,293,179 visits")
    );

    tick(tab.act(Action::Search(Searching::Speed(0))).press("Run"), 1_000);
    assert_eq!(
        (tab.run().unwrap().steps_a_second(tab.search().unwrap()), &*written(line(&tab).played())),
        (1.0, "4-1")
    );
}

#[test]
fn two_orders_of_the_same_jumps_meet_and_remembering_saves_the_second_search() {
    let mut tab = page(3);
    let meeting = picture(tab.says("has been here before"));
    let mut routes = [meeting.search.map.jumps_of(&meeting.branches), line(&tab).played().to_vec()];
    assert_ne!(routes[0], routes[1]);
    routes.iter_mut().for_each(|route| route.sort());
    assert_eq!(routes[0], routes[1]);

    let here = scene(&tab).position;
    assert_eq!(scene(tab.act(Action::Search(Searching::Remember(true)))).position, here);
    assert_eq!((lit_line(&tab), picture(&tab).is_recalling), ("return known;".into(), true));
    assert!(tab.search().unwrap().code.iter().all(|code| code.starts_with("fn count(")));
    tab.press("Step forward").says("goes back").press("Skip to the end").says("memoisation");
    assert_eq!(counters(&tab), "6,816 solutions; 10,307 visits; 3,016 positions");
    assert_eq!(picture(&tab).saving, Some([1_293_179, 10_307]));
}

#[test]
fn any_position_is_the_sum_of_those_one_jump_on() {
    let mut tab = page(4);
    (0..12).for_each(|_| _ = tab.press("Step back"));
    let on_board = scene(tab.says("= 3,408")).badges.into_iter().map(|(_, chance)| chance);
    assert!(on_board.eq([1_848, 0, 0, 1_560].map(Chance::Solutions)));
    tab.press("Step back").says("3,408 + 3,408 = 6,816");

    let (map, solutions) = (tab.search().unwrap().map.clone(), Problem::CLASSIC.solve().unwrap());
    for spot in (0..map.spots.len()).step_by(37) {
        let picture = picture(tab.act(Action::Search(Searching::Visit(spot))));
        assert_eq!(picture.thread.last(), Some(&spot));
        assert!(!tab.status().contains("= 0"), "{}", tab.status());
        assert_eq!(solutions.count_from(line(&tab).position()), Some(picture.sum.iter().sum()));
    }
    assert_eq!(tab.window.entry, 0);
}

#[test]
fn the_last_page_searches_the_problem_in_hand_or_offers_the_classic_one() {
    let last_page = |link: &str| open(&format!("{link}&lesson=search&page=5"));
    for empty in 1..=15 {
        assert!(last_page(&format!("start={empty}")).search().is_some());
    }
    let mut tab = last_page("start=5&goal=5");
    let picture = picture(tab.press("Skip").says("No game wins"));
    assert!(picture.search.map.spots.iter().all(|spot| spot.ways_on == 0));
    assert!(tab.record.has_finished(Lesson::Search));
    assert_eq!(counters(&last_page("pegs=100000000000000")), "1 solution; 1 visit; 1 position");

    let mut tab = last_page("side=7");
    tab.says("Too large").press("Search the classic").says("The classic game.");
    tab.press("Skip").says("6,816 solutions in all. Lesson finished. Now write it yourself.");
    assert_eq!(tab.go(View::Play).link(), "side=7&start=2&goal=any");
    assert_eq!(
        last_page("").go(View::Setup).tap(&[4]).press("Done").says("Your own game.").view(),
        View::Learn
    );
}

#[test]
fn solutions_leads_to_the_lesson() {
    assert_eq!(
        open("view=solutions").press("How a computer").link(),
        "start=1&goal=1&lesson=search"
    );
}
