//! The components, in a headless browser: what they draw, and what their events send.

#![cfg(all(feature = "app", target_arch = "wasm32"))]

mod page;

use gloo::utils::document;
use page::{Page, name};
use peg_triangle::browser::storage;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::HtmlElement;

wasm_bindgen_test_configure!(run_in_browser);

const FIRST: &str = "4-1 6-4 1-6 7-2 10-3 12-5 14-12 11-13 13-6 3-10 15-6 6-4 4-1";

#[wasm_bindgen_test]
async fn a_game_is_won_by_clicking() {
    let page = Page::open("").await;
    page.click("Hole 11,").await;
    page.says("can’t jump");
    page.play(FIRST).await;
    page.says("That was solution 1 of 6,816");
    assert_eq!((page.pegs(), page.all(".confetti").len()), (vec![1], 1));

    page.click("Undo").await;
    assert_eq!((page.pegs(), page.all(".confetti").len()), (vec![2, 4], 0));
    assert_eq!(page.all(".flying, .returning").len(), 2);
}

#[wasm_bindgen_test]
async fn the_board_works_by_keyboard() {
    let page = Page::open("").await;
    let focused = || name(&document().active_element().unwrap());
    page.press("Hole 1,", "ArrowDown").await;
    page.press(&focused(), "ArrowDown").await;
    assert!(focused().starts_with("Hole 5,"));
    page.press(&focused(), "ArrowLeft").await;
    page.press(&focused(), "Enter").await;
    assert!(name(&page.control("Hole 1,")).ends_with("can land here"));
    page.press("Hole 4,", "Escape").await;
    assert!(page.all(".landing").is_empty());

    page.press("Hole 4,", " ").await;
    page.press("Hole 1,", "Enter").await;
    page.press("Hole 1,", "Ctrl+z").await;
    assert_eq!(page.pegs().len(), 14);
    page.press("Hole 1,", "Ctrl+y").await;
    assert_eq!(page.pegs().len(), 13);
    assert_eq!(page.all(".board [tabindex='0']").len(), 1);
}

#[wasm_bindgen_test]
async fn a_line_plays_until_it_is_paused_and_then_shows_its_next_jump() {
    let page = Page::open("").await;
    page.click("Solve").await;
    page.until(|| page.pegs().len() <= 12).await;
    page.click("Restart").await;
    assert_eq!((page.pegs().len(), page.text(".primary")), (14, "Watch".to_owned()));

    page.fill("Jump", "3").await;
    assert!(name(&page.control("Hole 1,")).ends_with("arrow to 4"));
    page.click("Follow along").await;
    assert_eq!((page.pegs().len(), page.text(".primary")), (14, "Step forward".to_owned()));
}

#[wasm_bindgen_test]
async fn hints_and_counts_appear_on_request() {
    let page = Page::open("jumps=4-1").await;
    assert!(page.all(".badge").is_empty());
    for marks in [0, 1, 2] {
        page.click("Hint").await;
        assert_eq!(page.all(".ringed, .arrow").len(), marks);
    }
    page.click("Show ways to win").await;
    assert_eq!(page.text(".badge"), "1,848|0|0|1,560");
}

#[wasm_bindgen_test]
async fn the_review_marks_the_jump_that_lost_and_goes_back_to_it() {
    let page = Page::open("jumps=4-1,13-4,10-8,7-9,6-13,1-6").await;
    page.click("Review").await;
    page.click("5. 6-13 lost it").await;
    assert_eq!(page.pegs().len(), 9);
}

#[wasm_bindgen_test]
async fn rows_dim_what_they_share_and_clear_filter_brings_all_back() {
    let page = Page::open("view=solutions&opening=4-1&list=1").await;
    page.shows(".summary", "3,408 of 6,816 match");
    assert_eq!(page.text("#solution-2 .shared"), "4-1 |6-4 |1-6 |7-2 |10-3 ");
    page.click("Clear filter").await;
    page.go_to("No. 6,816").await;
    page.says("Solution 6,816 of 6,816");
    page.go_to("6817").await;
    page.shows("[role=alert]", "no solution 6,817");
    page.go_to(" six").await;
    page.shows("[role=alert]", "“six” is not");
    page.says("Solution 6,816 of 6,816");
}

#[wasm_bindgen_test]
async fn holes_are_named_in_the_chosen_notation_and_edited_in_set_up() {
    let page = Page::open("view=setup").await;
    for control in ["a1, a2", "Edit pegs", "Clear", "Hole 1,", "Hole 5,", "Done"] {
        page.click(control).await;
    }
    assert_eq!(page.pegs(), [1, 5]);
    assert!(name(&page.control("Hole 5,")).starts_with("Hole 5, peg, b3"));
}

#[wasm_bindgen_test]
async fn the_colour_lesson_keeps_its_tally_as_the_reader_jumps() {
    let page = Page::open("lesson=colours&page=2").await;
    assert_eq!(page.text(".tally"), "A 4 even|B 5 odd|C 5 odd");
    page.play("4-1").await;
    assert_eq!(page.text(".tally"), "A 5 odd|B 4 even|C 4 even");
}

#[wasm_bindgen_test]
async fn the_calendar_turns_to_an_earlier_month_and_opens_a_day() {
    let page = Page::open("view=puzzles").await;
    assert_eq!((page.all(".week .button").len(), page.all(".days").len()), (8, 0));
    page.click("Earlier days").await;
    let opened = page.text(".month h2");
    // In a month's first week, it opens on the month before.
    page.click("Next month").await;
    let this_month = page.text(".month h2");
    page.click("Next month").await;
    assert_eq!(page.text(".month h2"), this_month);
    page.click("Previous month").await;
    let last_month = page.text(".month h2");
    page.click(&format!("7 {last_month}")).await;
    assert_eq!(page.text(".heading"), format!("Puzzle of 7 {last_month}"));
    page.click("Today").await;
    page.click("Earlier days").await;
    assert_eq!((page.text(".heading"), page.text(".month h2")), ("Today’s puzzle".into(), opened));
}

#[wasm_bindgen_test]
async fn the_focus_is_on_earlier_days_when_the_month_has_opened_or_closed() {
    let page = Page::open("view=puzzles").await;
    let focus = |start| page.control(start).unchecked_into::<HtmlElement>().focus().unwrap();
    let focused = || name(&document().active_element().unwrap());
    focus("Earlier days");
    page.click("Earlier days").await;
    assert_eq!(focused(), "Earlier days");
    focus("Previous month");
    page.press("Previous month", "Escape").await;
    assert_eq!((focused(), page.all(".days").len()), ("Earlier days".into(), 0));
}

#[wasm_bindgen_test]
async fn an_alert_leaves_the_controls_above_it_as_they_are() {
    let page = Page::open("drawer=settings").await;
    let (field, load) = (page.all("textarea").remove(0), page.control("Load"));
    page.type_in(&field, "#side=99").await;
    page.click("Load").await;
    assert_eq!(page.all(".panel [role=alert]").len(), 1);
    assert!(field.is_connected() && load.is_connected());
}

#[wasm_bindgen_test]
async fn the_verdicts_status_region_is_there_before_any_verdict() {
    let page = Page::open("drawer=check").await;
    assert_eq!(page.all("[role=dialog] [role=status]:empty").len(), 1);
    page.shows("[role=dialog]", "Choose the text file that it printed");
}

#[wasm_bindgen_test]
fn storage_is_picked_from_by_how_a_key_begins_or_by_a_pattern() {
    gloo::utils::window().local_storage().unwrap().unwrap().clear().unwrap();
    let items = [("game.1", "jumps=4-1,6-4"), ("game.2", "no jumps=4-1"), ("my game.", "a\nb")];
    assert!(items.iter().all(|(key, value)| storage::store(key, Some(value))));
    let (others, pick) = storage::items("game.");
    storage::store("game.1", None);

    let [first, _, other] = items.map(|(key, value)| (key.into(), value.into()));
    assert_eq!((others, pick(3, "^jumps=4-1")), (vec![other], vec![first]));
    assert_eq!((pick(u32::MAX, "").len(), pick(2, "").len(), pick(3, "^b").len()), (3, 2, 0));
}
