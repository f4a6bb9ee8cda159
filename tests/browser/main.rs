//! The components, in a headless browser.

#![cfg(all(feature = "app", target_arch = "wasm32"))]

#[path = "../common/mod.rs"]
mod common;
mod page;

use std::time::Duration;

use common::{FIRST, NO_4211};
use gloo::utils::document;
use page::{Page, name};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use yew::platform::time::sleep;

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
async fn a_game_is_won_by_clicking() {
    let page = Page::open("").await;
    page.click("Hole 11,").await;
    page.says("can’t jump");
    page.play(NO_4211).await;
    page.says("That was solution 4,211 of 6,816");
    assert_eq!(page.pegs(), [1]);
    assert_eq!(page.all(".celebrating").len(), 1);

    page.click("Restart").await;
    assert_eq!(page.pegs().len(), 14);
    page.click("Undo").await;
    page.click("4-6 (jump 2)").await;
    assert!(page.link().ends_with("&step=2"));
}

#[wasm_bindgen_test]
async fn the_board_works_by_keyboard() {
    let page = Page::open("").await;
    let focused = || name(&document().active_element().unwrap());
    page.press("Hole 1,", "ArrowDown").await;
    page.press("Hole 2,", "ArrowDown").await;
    assert!(focused().starts_with("Hole 5,"));
    page.press("Hole 5,", "ArrowLeft").await;
    page.press(&focused(), "Enter").await;
    assert!(name(&page.control("Hole 1,")).ends_with("can land here"));
    page.press("Hole 4,", "Escape").await;
    assert!(page.all(".landing").is_empty());

    page.press("Hole 4,", " ").await;
    page.press("Hole 1,", "Enter").await;
    page.says("4 over 2 to 1");
    page.press("Hole 1,", "Ctrl+z").await;
    assert_eq!(page.pegs().len(), 14);
    page.press("Hole 1,", "Ctrl+y").await;
    assert_eq!(page.pegs().len(), 13);
    assert_eq!(page.all(".board [tabindex='0']").len(), 1);
}

#[wasm_bindgen_test]
async fn solve_plays_to_the_end() {
    let page = Page::open("").await;
    for button in ["Solve", "Speed", "Speed"] {
        page.click(button).await;
    }
    while page.pegs().len() > 1 {
        sleep(Duration::from_millis(50)).await;
    }
    assert_eq!(page.pegs(), [1]);
    assert!(page.all(".celebrating").is_empty());
    page.fill("Jump", "3").await;
    page.click("Step back").await;
    assert_eq!(page.pegs().len(), 12);
    page.click("My game").await;
    assert_eq!(page.link(), "#start=1&goal=1");
}

#[wasm_bindgen_test]
async fn a_restart_in_mid_playback_stops_the_timer() {
    let page = Page::open("jumps=4-1").await;
    page.click("Solve").await;
    page.click("Restart").await;
    sleep(Duration::from_millis(500)).await;
    assert_eq!((page.pegs().len(), &*page.link()), (14, "#start=1&goal=1"));
}

#[wasm_bindgen_test]
async fn the_list_is_browsed_to_its_last_solution() {
    let page = Page::open("view=solutions").await;
    assert!((1..40).contains(&page.all("[role=option]").len()));
    page.click("1 ").await;
    assert!(page.text("[aria-selected=true]").replace(['\t', '\n'], " ").contains(FIRST));
    page.go_to("6,816").await;
    page.says("Solution 6,816 of 6,816");
    page.fill("Jump", "13").await;
    assert_eq!(page.pegs(), [1]);

    page.click("Previous solution").await;
    assert!(page.link().ends_with("solution=6815"));
    page.go_to("6817").await;
    page.shows("[role=alert]", "no solution 6,817");
}

#[wasm_bindgen_test]
async fn a_bad_link_alerts_as_text_and_leaves_a_playable_board() {
    let page = Page::open("view=%3Cb%3Ex").await;
    page.shows("[role=alert]", "<b>x");
    page.play("4-1").await;
    assert_eq!((page.pegs().len(), page.all("[role=alert]").len()), (13, 0));
}

#[wasm_bindgen_test]
async fn hints_and_counts_appear_on_request() {
    let page = Page::open("jumps=4-1").await;
    assert!(page.all(".badge, .hinted, .arc").is_empty());
    for shown in [0, 1, 2] {
        page.click("Hint").await;
        assert_eq!(page.all(".hinted, .arc").len(), shown);
    }
    page.click("Show counts").await;
    assert_eq!(page.text(".badge"), "1,848|0|0|1,560");
    page.click("9-2 0").await;
    page.shows(".panel", "The best still possible is one peg");
}

#[wasm_bindgen_test]
async fn a_lost_game_is_reviewed_and_rewound() {
    let page = Page::open("jumps=4-1,13-4,10-8,7-9,6-13,1-6").await;
    page.shows(".panel", "Jump 3, 10-8, lost the game");
    assert_eq!(page.text(".chart .value"), " 6,816| 3,408| 1,560| 0");
    page.click("Rewind").await;
    assert_eq!(page.pegs().len(), 12);
}

#[wasm_bindgen_test]
async fn a_problem_is_set_up_on_the_board() {
    let page = Page::open("view=setup").await;
    assert!(name(&page.control("Hole 4,")).ends_with("51,452 solutions"));
    page.click("Hole 5,").await;
    page.click("Finish in hole 13").await;
    assert_eq!(page.link(), "#start=5&goal=13&view=setup");
    for control in ["Finish anywhere", "Edit pegs", "Clear", "Hole 1,", "Hole 2,", "Done"] {
        page.click(control).await;
    }
    assert_eq!(page.link(), "#pegs=110000000000000&goal=any");
}

#[wasm_bindgen_test]
async fn filters_families_and_figures() {
    let page = Page::open("jumps=4-1&view=solutions").await;
    for (control, total) in [
        ("Filter", "6,816"),
        ("Continues", "3,408 of"),
        ("6-4 1,848", "1,848 of"),
        ("Show all", "6,816 s"),
        ("10 moves", "1,362 of"),
    ] {
        page.click(control).await;
        page.shows(".total", total);
    }
    page.click("Show all").await;
    page.click("Families").await;
    assert_eq!(page.all(".pair").len(), 4);
    page.click("Family 1 360").await;
    page.shows(".total", "360 of 6,816");
    page.click("About").await;
    page.shows(".drawer", "1 in 3,929.3");
    page.shows(".chart", "139,614");
}

#[wasm_bindgen_test]
async fn a_count_of_one_is_singular() {
    let page = Page::open("pegs=110000000000000&view=solutions").await;
    assert_eq!((&*page.text(".total"), &*page.text(".moves")), ("1 solution", " 1 move\n"));
    page.click("Filter").await;
    assert_eq!(page.text(".tiles .label"), "1 move");
    page.click("About").await;
    page.shows(".facts", "1 move in a shortest solution");
    drop(page);

    let page = Page::open("pegs=100000000000000&view=solutions").await;
    page.click("About").await;
    page.shows(".facts", "1 position can be reached");
}

#[wasm_bindgen_test]
async fn hundreds_of_families_are_drawn_a_few_at_a_time() {
    let page = Page::open("pegs=111110111101110&view=solutions").await;
    page.click("Families").await;
    page.shows(".drawer", "576 families.");
    page.click("More families").await;
    assert_eq!((page.all(".single").len(), page.all(".pair").len()), (24, 0));
}

#[wasm_bindgen_test]
async fn text_is_pasted_and_shown_in_the_chosen_notation() {
    let page = Page::open("view=setup").await;
    page.click("Bell").await;
    assert!(name(&page.control("Hole 5,")).starts_with("Hole 5, peg, b3"));
    page.fill("Paste", "a3-a1 a3-a1").await;
    page.click("Load").await;
    page.shows("[role=alert]", "Jump 2, a3-a1");
    page.fill("Paste", FIRST).await;
    page.click("Load").await;
    page.says("solution 1 of 6,816");
    page.shows(".jumps", "c3-a3");
}

#[wasm_bindgen_test]
async fn a_solution_is_practised_from_memory() {
    let page = Page::open("solution=1&view=play").await;
    page.click("Practise").await;
    assert!(page.all(".jumps").is_empty());
    page.play("6-1").await;
    page.click("Peek").await;
    page.says("4 over 2 to 1");
    page.play(FIRST).await;
    page.says("with one slip");
}

#[wasm_bindgen_test]
async fn the_last_game_resumes_whatever_links_were_opened_since() {
    Page::open("").await.play("6-1").await;
    assert_eq!(Page::reopen("start=4").await.link(), "#start=4&goal=4");
    assert_eq!(Page::reopen("").await.link(), "#start=1&goal=1&jumps=6-1");
}
