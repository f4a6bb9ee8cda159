//! Playing, hints, the end of a game, Solve and Practise.

use peg_triangle::game::*;
use peg_triangle::present::scene;

use crate::tab::*;

const ENDS_IN_13: &str = "4-1 6-4 7-2 1-4 15-6 3-10 13-6 6-15 15-13 12-14 4-13 14-12 11-13";
const STRANDS_8: &str = "4-1 13-4 10-8 7-9 6-13 1-6";

fn arrow(tab: &Tab) -> String {
    written(scene(tab).arrow.as_slice())
}

#[test]
fn an_illegal_jump_changes_nothing() {
    assert_eq!(open("").play("4-1 4-1 15-28 7-9").link(), "start=1&goal=1&jumps=4-1");
}

#[test]
fn taps_lift_and_land_a_peg_and_each_misstep_is_explained() {
    let mut tab = open("");
    for (number, lifted, words) in [
        (1, None, "Pick a peg first"),
        (6, Some(6), "Jump a peg"),
        (6, None, "Jump a peg"),
        (5, None, "Peg 5 can’t jump"),
        (4, Some(4), "Jump a peg"),
        (1, None, "4 over 2 to 1"),
        (6, Some(6), "4 over 2 to 1"),
        (2, Some(6), "can’t reach hole 2"),
    ] {
        assert_eq!(scene(tab.act(Touch::Tap(hole(number))).says(words)).lifted, lifted.map(hole));
    }
    assert_eq!(scene(tab.act(Action::Undo).act(Action::Redo)).lifted, None);
}

#[test]
fn a_drop_jumps_only_if_it_is_legal_and_a_lift_pauses_playback() {
    let drop = |from, to| Touch::Drop { from: hole(from), to: hole(to) };
    let mut tab = open("");
    assert_eq!(tab.act(drop(2, 1)).act(drop(4, 2)).says("can’t reach").played(), "");
    assert_eq!(tab.act(drop(4, 1)).played(), "4-1");
    assert_eq!(tab.act(Playback::Solve).act(Touch::Lift(hole(6))).ticks(3).played(), "4-1");
}

#[test]
fn an_unaided_win_is_celebrated_numbered_and_leads_to_a_puzzle() {
    let mut tab = open("");
    tab.play(FIRST).says("Solved! One peg, in hole 1, unaided. That was solution 1 of 6,816.");
    assert!(scene(&tab).celebrating);
    assert_eq!(tab.offers(), ["Next puzzle"]);
    assert!(matches!(tab.take("Next puzzle").game().puzzle, Some(Puzzle::Graded(..))));
}

#[test]
fn any_single_peg_is_celebrated() {
    let mut tab = open("");
    tab.play(ENDS_IN_13).says("wins at the table").says("lost the finish in hole 1");
    assert!(scene(&tab).celebrating);
    tab.act(Edit::Goal(peg_triangle::solver::Goal::Anywhere)).says("Solved!");
    assert_eq!(tab.progress.best(tab.problem()), Some(Best::Goal));
}

#[test]
fn a_loss_gives_a_rank_the_jump_that_lost_and_the_best_so_far() {
    let mut tab = open("");
    tab.play(STRANDS_8)
        .says("eight pegs stranded. Jump 3, 10-8, lost the game. Best so far: eight");
    assert!(!scene(&tab).celebrating);
    assert_eq!(tab.take("Rewind").says("10-8, is the one").played(), "4-1 13-4");
    assert_eq!(written(scene(&tab).mistake.as_slice()), "10-8");
    tab.act(Action::Restart).play(ENDS_IN_13).act(Action::Restart);
    tab.play(STRANDS_8).says("Best so far: one peg.");
}

#[test]
fn help_that_was_used_is_never_called_unaided() {
    let helps: [&[Action]; 4] = [
        &[Play::Hint.into()],
        &[Action::Set(Setting::ShowCounts(true)), Action::Set(Setting::ShowCounts(false))],
        &[Playback::Solve.into(), Play::MyGame.into()],
        &[Action::Go(Place::View(View::Solutions)), Action::Go(Place::View(View::Play))],
    ];
    for help in helps {
        let mut tab = open("");
        tab.play("4-1");
        help.iter().for_each(|action| _ = tab.act(action.clone()));
        tab.reload().play(&FIRST[4..]).says("with help");
    }
    open("").play("4-1 9-2").act(Play::Rewind).play(&FIRST[4..]).says("unaided");
}

#[test]
fn a_win_that_solve_set_up_is_not_celebrated_or_recorded() {
    let mut tab = open("");
    tab.act(Playback::Solve).ticks(12).play("4-1").says("with help");
    assert!(!scene(&tab).celebrating);
    assert_eq!(tab.progress.best(tab.problem()), None);
}

#[test]
fn hint_gives_a_little_more_at_each_press() {
    let mut tab = open("");
    tab.play("6-1").act(Action::Undo).act(Play::Hint).says("can still be reached");
    assert_eq!(scene(tab.act(Play::Hint).says("peg in hole 4")).ringed, [hole(4)]);
    assert_eq!(tab.act(Play::Hint).status(), "Try 4 over 2 to 1.");
    assert_eq!(arrow(&tab), "4-1");
    assert_eq!(arrow(tab.play("4-1")), "");
}

#[test]
fn hint_in_a_lost_game_offers_the_rewind() {
    let mut tab = open("jumps=4-1,9-2");
    assert!(tab.offers().is_empty(), "no spoiler until it is asked for");
    tab.act(Play::Hint).says("Jump 2, 9-2, lost the game. The best still possible is");
    assert_eq!(tab.take("Rewind to jump 2").played(), "4-1");
}

#[test]
fn show_counts_gives_the_solutions_behind_each_jump() {
    let mut tab = open("jumps=4-1");
    let counts = scene(tab.act(Action::Set(Setting::ShowCounts(true)))).jump_counts;
    assert_eq!(counts.iter().map(|it| it.1).collect::<Vec<_>>(), [1_848, 0, 0, 1_560]);
}

#[test]
fn solve_plays_at_once_and_leaves_the_players_game_as_it_was() {
    let mut tab = open("jumps=4-1");
    assert_eq!(tab.act(Playback::Solve).ticks(20).says("Solution 1 of 6,816").played(), FIRST);
    assert!(!scene(&tab).celebrating);
    assert_eq!(tab.act(Play::MyGame).played(), "4-1");
}

#[test]
fn the_next_jump_is_an_arrow_when_a_line_is_paused_or_slow() {
    let mut tab = open("");
    assert_eq!(arrow(tab.act(Playback::Solve).ticks(1)), "");
    assert_eq!(arrow(tab.act(Playback::Pause)), "6-4");
    assert_eq!(arrow(tab.act(Action::Set(Setting::Pace(Pace::Table))).act(Playback::Play)), "6-4");
}

#[test]
fn restart_in_playback_goes_to_the_lines_start_paused() {
    let mut tab = open("jumps=6-1");
    tab.act(Playback::Solve).ticks(4).act(Action::Restart).ticks(1);
    assert_eq!((tab.line().cursor(), tab.line().jumps().len()), (0, 13));
    assert_eq!(written(tab.game().line.played()), "6-1");
}

#[test]
fn solve_in_a_lost_game_does_its_best_and_offers_a_win() {
    let mut tab = open("jumps=4-1,9-2");
    tab.act(Playback::Solve).says("misses the goal").act(Playback::Practise);
    assert!(!tab.status().contains("olution"));
    tab.take("Watch it first").take("Show a win from jump 2");
    assert_eq!(tab.ticks(12).played(), FIRST);
    open("")
        .play(STRANDS_8)
        .act(Playback::Solve)
        .says("Solution")
        .says("leaves your game at jump 3");
}

#[test]
fn practice_counts_slips_and_peeks() {
    let mut tab = open("solution=1");
    tab.act(Playback::Practise).play(FIRST).says("from memory, with no slips");
    tab.act(Action::Restart).play("6-1").says("Not that jump");
    for jump in jumps(FIRST) {
        assert_eq!(arrow(tab.act(Playback::Peek).act(Playback::Peek)), jump.to_string());
        tab.act(Action::Redo).act(Action::Jump(jump));
    }
    tab.says("Done, with 13 peeks and one slip.");
}

#[test]
fn an_impossible_problem_says_why_and_offers_a_way_out() {
    let mut tab = open("start=1&goal=2");
    tab.says("the board’s shape forbids it");
    assert_eq!(tab.take("Why").exercise.lesson().id, "colours");
    let mut tab = open("start=5&goal=5");
    tab.says("every line was tried").take("Finish anywhere").go(View::Solutions).says("of 1,550");
}

#[test]
fn a_board_with_no_game_in_it_says_so() {
    for (pegs, words) in [
        ("000000000000000", "empty"),
        ("111111111111111", "full"),
        ("100000000000000", "already solved"),
        ("100000000000001", "No peg can jump"),
    ] {
        let mut tab = open(&format!("pegs={pegs}"));
        tab.says(words).act(Playback::Solve).says(words).act(Play::Hint).says(words);
    }
}
