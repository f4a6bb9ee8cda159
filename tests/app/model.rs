//! The rules of the record, held against two tabs that do anything at all: with reloads, missed
//! `storage` events, full storage, Restore and midnight. `SEEDS` sets how many runs there are.

use std::collections::BTreeMap;

use fastrand::Rng;
use peg_triangle::analysis::{Job, WorkerId};
use peg_triangle::game::*;
use peg_triangle::present;
use peg_triangle::solver::Jump;

use crate::ledger::{Facts, Ledger, Outcomes};
use crate::properties::{LINKS, any_action};
use crate::tab::*;

const USUAL_SEEDS: u64 = 160;
const STEPS: usize = 80;

/// Items by their names, without the prefix.
type Held = BTreeMap<String, String>;
/// A game as it stood at some moment.
type Version = (Game, Facts);
/// A progress file, and the games that may be in it.
type File = (String, Vec<Version>);

fn held(browser: &Browser) -> Held {
    let items = browser.items().into_iter();
    items.map(|(key, value)| (key["peg-triangle.2.".len()..].to_owned(), value)).collect()
}

fn only(held: &Held, starts: &[&str]) -> Held {
    let is_wanted = |name: &String| starts.iter().any(|start| name.starts_with(start));
    held.clone().into_iter().filter(|(name, _)| is_wanted(name)).collect()
}

fn outcomes(held: &Held) -> Outcomes {
    let names = only(held, &["score.", "helped.", "tries."]).into_keys();
    let subjects = names.map(|name| name.split_once('.').unwrap().1.to_owned());
    let part = |part, subject: &str| held.get(&format!("{part}.{subject}"))?.parse().ok();
    let outcome = |subject: &str| ["score", "helped", "tries"].map(|name| part(name, subject));
    subjects.map(|subject| (subject.clone(), outcome(&subject))).collect()
}

/// The record, which is all but the settings, after restoring these files into an empty browser.
fn restored(files: &[&File]) -> Held {
    let mut tab = open("");
    for (text, _) in files {
        tab.act(Action::RestoreProgress(text.as_str().into()));
    }
    only(&held(&tab.browser()), &["game.", "score.", "helped.", "tries.", "lesson.", "finished."])
}

fn has_same_jumps(one: &Game, other: &Game) -> bool {
    one.continues(other) && other.continues(one)
}

/// Whether `stored` is the entry of `game`, as that was or as it has grown since.
fn holds(stored: &Game, game: &Game) -> bool {
    stored.name.serial == game.name.serial && stored.continues(game)
}

/// What the player did, as far as it matters to the record.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    /// It may begin a game whose jumps are all from elsewhere.
    Link,
    Load,
    Touch,
    Reopen,
    Restore,
    Other,
}

/// What was on the screen before a press.
struct Before {
    game: Game,
    line: Line,
    shows_game: bool,
    is_watching: bool,
    /// A peg was ringed by Hint, or the ways to win were showing.
    is_advising: bool,
}

#[derive(Default)]
struct Page {
    /// The game of Play and that of Puzzles.
    in_hand: [Option<Version>; 2],
    /// Games that have ended or been left, while storage is yet to take them.
    unsaved: Vec<Game>,
}

struct World {
    browser: Browser,
    tabs: [Tab; 2],
    pages: [Page; 2],
    ledger: Ledger,
    versions: Vec<Version>,
    /// Games that storage must hold for good.
    kept: Vec<Game>,
    files: Vec<File>,
    rng: Rng,
}

impl World {
    fn new(seed: u64, files: Vec<File>) -> Self {
        let browser = Browser::with_seed(seed);
        let mut tabs = [browser.open(""), browser.open("view=puzzles")];
        tabs.iter_mut().for_each(|tab| tab.worker_is_prompt = false);
        let (pages, ledger, versions, kept) = Default::default();
        let rng = Rng::with_seed(seed);
        let mut world = Self { browser, tabs, pages, ledger, versions, kept, files, rng };
        (0..2).for_each(|which| world.act(which, Action::Dismiss));
        world
    }

    fn run(&mut self, steps: usize) -> File {
        for _ in 0..steps {
            let which = usize::from(self.rng.bool());
            self.take_step(which);
        }
        self.browser.set_room(None);
        (0..2).for_each(|which| self.act(which, Action::Dismiss));
        let fresh = self.browser.stored_games();
        for tab in &mut self.tabs {
            assert!(
                games_of(&tab.sync().record).into_iter().eq(fresh.clone()),
                "an event only redraws"
            );
        }
        self.save(0)
    }

    fn take_step(&mut self, which: usize) {
        let (tab, rng) = (&self.tabs[which], &mut self.rng);
        match rng.u8(..30) {
            0 => {
                let link = rng.choice(LINKS).unwrap();
                self.observe(which, Press::Link, |tab| _ = tab.follow(link));
            }
            1 => {
                let by = rng.choice([3, 1, 1, -1, -2]).unwrap();
                self.observe(which, Press::Other, |tab| _ = tab.back(by));
            }
            2 => self.reload(which),
            // Without this, the other tab's events are missed.
            3 => self.observe(which, Press::Other, |tab| _ = tab.sync()),
            4 => {
                self.browser.set_room(rng.choice([None, None, Some(0), Some(1), Some(2)]).unwrap())
            }
            5 => {
                let file = self.save(which);
                self.files.push(file);
            }
            6 if !self.files.is_empty() => {
                let file = rng.choice(&self.files).unwrap().clone();
                self.restore(which, file);
            }
            7 | 8 => {
                let (is_careful, most) = (rng.bool(), rng.usize(3..20));
                self.play_on(which, is_careful, most);
            }
            9 => (0..rng.usize(1..6)).for_each(|_| self.act(which, Action::Undo)),
            10 => {
                let stored = rng.choice(self.browser.stored_games());
                stored.into_iter().for_each(|game| self.act(which, Play::Reopen(game).into()));
            }
            11 => {
                let day = date(2026, 12, rng.u32(25..=26));
                self.act(which, Play::Puzzle(Puzzle::Daily(day)).into());
            }
            12 => self.take_over(which),
            13 => (0..rng.usize(1..4)).for_each(|_| self.press(which, "Hint")),
            14 => {
                let text = rng.choice([FIVE, FIRST, "1-6 7-2", "110100101001000"]).unwrap();
                self.act(which, Action::Go(Place::View(View::Setup)));
                self.act(which, Edit::Paste(text.into()).into());
            }
            15 => {
                self.tabs[which].window.dropped = Some(format!("{FIRST}\n{TAUGHT}").into());
                self.act(which, Browse::CheckFile.into());
                self.press(which, "Download the missing");
            }
            16 => {
                let tomorrow = date(2026, 12, (tab.today.day() + 1).min(31));
                self.browser.set_today(tomorrow);
                (0..2).for_each(|which| self.act(which, Event::Today(tomorrow).into()));
            }
            17 => self.press(which, "Restart"),
            _ => {
                let action = any_action(tab, rng);
                self.act(which, action);
            }
        }
    }

    fn take_over(&mut self, which: usize) {
        self.press(which, "Solve");
        (0..self.rng.usize(..13)).for_each(|_| self.act(which, Event::Tick.into()));
        (0..self.rng.usize(..4)).for_each(|_| self.press(which, "Step back"));
        let line = self.tabs[which].line();
        let others = line.position().jumps().filter(|&jump| Some(jump) != line.upcoming());
        self.rng.choice(Vec::from_iter(others)).into_iter().for_each(|jump| self.jump(which, jump));
    }

    fn play_on(&mut self, which: usize, is_careful: bool, most: usize) {
        for _ in 0..most {
            let tab = &self.tabs[which];
            let best =
                tab.advice().and_then(|advice| advice.best.get(tab.line().cursor()).copied());
            let any = self.rng.choice(tab.line().position().jumps().collect::<Vec<_>>());
            let Some(jump) = best.filter(|_| is_careful).or(any) else { return };
            self.jump(which, jump);
        }
    }

    fn jump(&mut self, which: usize, jump: Jump) {
        self.act(which, Touch::Drop { from: jump.from(), to: jump.to() }.into());
    }

    fn press(&mut self, which: usize, label: &str) {
        let mut buttons = self.tabs[which].buttons().into_iter();
        let action = buttons.find(|it| it.label.starts_with(label)).and_then(|it| it.action);
        action.into_iter().for_each(|action| self.act(which, action));
    }

    fn save(&mut self, which: usize) -> File {
        self.act(which, Action::SaveProgress);
        (self.tabs[which].window.files.pop().unwrap().1, self.versions.clone())
    }

    fn restore(&mut self, which: usize, (text, versions): File) {
        let mut alone = open("");
        let alone = alone.act(Action::RestoreProgress(text.as_str().into())).browser();
        self.ledger.restore(which, outcomes(&held(&alone)));
        versions.into_iter().for_each(|version| self.remember(version));
        self.observe(which, Press::Restore, |tab| {
            tab.act(Action::RestoreProgress(text.into()));
            assert_eq!(tab.warning().contains("isn’t saved"), tab.record.is_behind());
        });
        if !self.tabs[which].record.is_behind() {
            self.kept.extend(alone.stored_games());
            self.check_games();
        }
    }

    fn reload(&mut self, which: usize) {
        self.ledger.close(which);
        self.pages[which].unsaved.clear();
        let (game, today) = (self.tabs[which].game().clone(), self.tabs[which].today);
        self.observe(which, Press::Other, |tab| _ = tab.reload());
        let has_moved_on = self.tabs[which].game().puzzle == Some(Puzzle::Daily(today))
            && game.puzzle != Some(Puzzle::Daily(today))
            && game.line.is_over();
        assert!(*self.tabs[which].game() == game || has_moved_on, "a reload keeps the game");
    }

    fn act(&mut self, which: usize, action: Action) {
        let tab = &self.tabs[which];
        let says_help = |button: &present::Button| {
            button.action.as_ref() == Some(&action)
                && button.note.as_deref() == Some("counts as help")
        };
        if tab.is_puzzle() && tab.buttons().iter().any(says_help) {
            self.ledger.help(which, tab.game().puzzle.unwrap());
        }
        let press = match action {
            Action::Touch(_) => Press::Touch,
            Action::Play(Play::Reopen(_)) => Press::Reopen,
            Action::Edit(Edit::Paste(_) | Edit::OtherReading(_)) => Press::Load,
            _ => Press::Other,
        };
        let (game, had_draft) = (tab.game().clone(), tab.setup.as_ref().is_some());
        self.observe(which, press, |tab| _ = tab.act(action));
        if had_draft && self.tabs[which].setup.as_ref().is_some() {
            assert_eq!(*self.tabs[which].game(), game, "a draft is not a game");
        }
    }

    /// Takes a step, and checks what it did to storage.
    fn observe(&mut self, which: usize, press: Press, step: impl FnOnce(&mut Tab)) {
        let (tab, held_before) = (&mut self.tabs[which], held(&self.browser));
        let (scene, was_behind) = (tab.page().scene, tab.record.is_behind());
        let before = Before {
            game: tab.game().clone(),
            line: tab.line().clone(),
            shows_game: tab.shows_game(),
            is_watching: !matches!(
                tab.board().manner(),
                None | Some(Manner::Follow | Manner::Practise(_))
            ),
            is_advising: scene.is_some_and(|it| !it.ringed.is_empty() || !it.badges.is_empty()),
        };
        step(tab);
        // Texts are read at once, and any job that is in their way fails.
        while tab.work.slots.paste.percent().or(tab.work.slots.check.percent()).is_some() {
            let job = tab.window.jobs.iter().position(|job| job.0 == WorkerId::Other).unwrap();
            if matches!(tab.window.jobs[job].2, Job::Paste(_) | Job::Check(_)) {
                let (ticket, reply) = tab.window.work(job);
                tab.act(Event::Replied(ticket, reply));
            } else {
                tab.fail(job);
            }
        }

        let has_jumped = press == Press::Touch && self.note_jump(which, &before);
        let has_changed = self.note_hands(which, press);
        let (tab, held) = (&self.tabs[which], held(&self.browser));
        self.ledger.check(which, &outcomes(&held), tab.record.is_behind());
        if !tab.record.is_behind() {
            self.kept.append(&mut self.pages[which].unsaved);
        }
        let may_store = has_jumped || has_changed || was_behind || press == Press::Restore;
        if only(&held_before, &["game."]) != only(&held, &["game."]) || may_store {
            assert!(may_store, "looking writes nothing");
            self.check_games();
        }
        for (name, page) in only(&held_before, &["lesson.", "finished."]) {
            let page: u32 = page.parse().unwrap();
            assert!(held[&name].parse::<u32>().unwrap() >= page, "{name} went back");
        }
    }

    /// Says whether a touch made a jump in a game.
    fn note_jump(&mut self, which: usize, before: &Before) -> bool {
        let (tab, step) = (&self.tabs[which], before.line.cursor());
        let is_played = before.shows_game || before.is_watching;
        if !is_played || tab.line().position() == before.line.position() {
            return false;
        }
        let is_next = before.line.upcoming().as_ref() == tab.line().played().last();
        if before.is_watching && is_next {
            assert!(*tab.game() == before.game && !tab.shows_game(), "the line steps on");
            return false;
        }
        let (game, page) = (tab.game().clone(), &mut self.pages[which]);
        let slot = &mut page.in_hand[usize::from(game.puzzle.is_some())];
        let (old, mut facts) = slot.clone().unwrap();
        let is_redo = before.shows_game && is_next && !facts.given[step];
        let is_settled = old.line.jumps().len() >= step + 3 || old.line.end().is_stuck();
        let begins = before.is_watching || (!is_redo && is_settled);
        assert_eq!(game.name.id != old.name.id, begins, "these begin a game, and nothing else");
        if begins {
            let shared = old.line.jumps().iter().zip(before.line.played());
            facts = facts.branch(shared.take_while(|(own, shown)| own == shown).count(), step);
            page.unsaved.extend(old.is_stored().then_some(old));
        }
        if !is_redo {
            facts.given.truncate(step);
            facts.given.push(false);
            if !std::mem::replace(&mut facts.is_try, true) {
                self.ledger.first_jump(which, &game);
            }
            assert!(
                games_of(&tab.record).iter().any(|stored| holds(stored, &game)),
                "a jump is stored"
            );
            page.unsaved.extend(game.line.is_over().then(|| game.clone()));
        }
        facts.is_advised |= before.is_advising;
        if game.line.is_over() {
            self.ledger.finish(which, &game, &facts);
        }
        *slot = Some((game, facts));
        true
    }

    /// Follows the game of each board, and says whether one was left, begun or given a hint.
    fn note_hands(&mut self, which: usize, press: Press) -> bool {
        let tab = &self.tabs[which];
        let is_hinted = tab.shows_game() && !scene(tab).ringed.is_empty();
        let (shown, mut has_changed) = (tab.game().clone(), is_hinted);
        for game in tab.games_in_hand() {
            let board = usize::from(game.puzzle.is_some());
            let mut facts = match self.pages[which].in_hand[board].take() {
                Some((old, facts)) if old.name == game.name && has_same_jumps(&old, &game) => facts,
                old => {
                    has_changed = true;
                    let left = old.iter().map(|(old, _)| old).filter(|old| old.is_stored());
                    self.pages[which].unsaved.extend(left.cloned());
                    self.facts_of(which, &game, old, press)
                }
            };
            facts.is_advised |= is_hinted && game == shown;
            // Storage that was full may have taken this game's hint since it came into hand.
            if press == Press::Reopen && game.is_advised {
                let mut versions = self.versions.iter().filter(|(it, _)| it.name == game.name);
                facts.is_advised |= versions.any(|(_, facts)| facts.is_advised);
            }
            assert_eq!(game.is_helped(), facts.is_helped(), "{game:?} has {facts:?}");
            self.remember((game.clone(), facts.clone()));
            self.pages[which].in_hand[board] = Some((game, facts));
        }
        has_changed
    }

    /// The facts of a game that has just come into hand, in place of `old`.
    fn facts_of(&mut self, which: usize, game: &Game, old: Option<Version>, press: Press) -> Facts {
        let mut known = self.versions.iter().filter(|(other, _)| {
            // An entry moves on by a name or two where another game has its key.
            game.name.id.wrapping_sub(other.name.id) < 8 && has_same_jumps(other, game)
        });
        if let Some((_, facts)) = known.clone().next() {
            // The game in hand keeps its hint, though another tab has played on in it.
            let old = old.filter(|(old, _)| old.name == game.name && game.continues(old));
            if old.is_some_and(|(_, facts)| facts.is_advised) {
                return Facts { is_advised: true, ..facts.clone() };
            }
            // Storage may have the game from before its hint, and so may the browser's history.
            let version = known.rfind(|(_, facts)| facts.is_advised == game.is_advised);
            return version.expect("help comes from a control").1.clone();
        }
        let (length, old) = (game.line.jumps().len(), old.map(|it| it.1).unwrap_or_default());
        let facts = match press {
            _ if length == 0 => Facts::default(),
            Press::Link => old.branch(0, length),
            Press::Load if self.tabs[which].drawer().is_none() => {
                old.branch(game.line.cursor(), length)
            }
            // The goal has been changed.
            _ => old.branch(length, length),
        };
        if press != Press::Link && game.line.is_over() && game.line.cursor() > 0 {
            self.ledger.finish(which, game, &facts);
        }
        assert!(press == Press::Link || length == 0 || game.is_stored(), "{game:?} isn’t stored");
        facts
    }

    fn remember(&mut self, (game, facts): Version) {
        let version = (game.at_end(), facts);
        if !self.versions.contains(&version) {
            self.versions.push(version);
        }
    }

    fn check_games(&self) {
        let stored = self.browser.stored_games();
        for game in &self.kept {
            assert!(stored.iter().any(|stored| holds(stored, game)), "{game:?} was left, and lost");
        }
        for game in &stored {
            let was_played = self.versions.iter().any(|(version, facts)| {
                holds(game, version)
                    && version.continues(game)
                    && facts.is_helped() == game.is_helped()
            });
            assert!(was_played, "nobody played {game:?}");
        }
    }
}

#[test]
fn the_record_keeps_its_rules() {
    let seeds = std::env::var("SEEDS").map_or(USUAL_SEEDS, |seeds| seeds.parse().unwrap());
    let mut elsewhere = [u64::MAX, u64::MAX - 1].map(|seed| World::new(seed, vec![]).run(STEPS));
    for seed in 0..seeds {
        println!("seed {seed}");
        // Each run restores the files of another, which restored none, so that they stay small.
        let files = if seed % 2 == 0 { Vec::new() } else { elsewhere.to_vec() };
        let here = World::new(seed, files).run(STEPS);

        let [one, two] = &elsewhere;
        let all = restored(&[&here, one, two]);
        assert_eq!(restored(&[one, &here]), restored(&[&here, one]), "commutative");
        assert_eq!(restored(&[two, one, &here, one, &here]), all, "in any order, and idempotent");
        if seed % 2 == 0 {
            elsewhere = [here, one.clone()];
        }
    }
}
