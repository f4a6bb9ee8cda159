// The states that the accessibility and layout tests visit: a link, then buttons to click or steps to take.

const LOST = "jumps=4-1,13-4,10-8,7-9,6-13,1-6";
const WIN = "4-1,6-4,1-6,7-2,10-3,12-5,14-12,11-13,13-6,3-10,15-6,6-4";
const FAULTY_FILE = "4-1 6-4 6-4\n4-1 6-4\n" + `${WIN.replaceAll(",", " ")} 4-1\n`.repeat(4);

const badges = (app) => app.page.locator(".badge").first().waitFor();
const checkFile = [(app) => app.check(FAULTY_FILE), (app) => app.page.locator("summary", { hasText: "wrong" }).click()];
const tap = (...holes) => (app) => app.play(holes.join(" "));
const figures = (app) => app.page.getByText("Every game, won or lost").waitFor();

export const STATES = {
  "a new game": [""],
  "a bad link": ["start=99"],
  "Play's menu": ["", "More"],
  "counts on side 6": ["side=6&goal=any&jumps=4-1,6-4,1-6", "More", "Show ways", badges],
  "a hint in a lost game": ["jumps=4-1,13-4,10-8,7-9,6-13", "Hint"],
  "a lost game": ["", (app) => app.play("4-1 13-4 10-8 7-9 6-13 1-6"), (app) => app.page.locator(".dead-end").waitFor()],
  "a won game": ["", (app) => app.play(`${WIN.replaceAll(",", " ")} 4-1`)],
  "a game with jumps to redo": ["jumps=4-1,6-4&step=1"],
  "the wooden board's hole": ["", "Win on"],
  "a card": ["solution=252&step=13&follow=1&view=play", "Show a card"],
  "the month": ["view=puzzles", "Earlier days"],
  "the lessons": ["view=learn"],
  "someone else's game": [`jumps=${WIN},4-1`],
  "an impossible problem": ["start=5&goal=5"],
  "the review": [`${LOST}&drawer=jumps`],
  "earlier games": ["side=7", (app) => app.play("7-2"), "Restart", "More", "Earlier games"],
  "an earlier game with a long name": ["puzzle=2-to-14", "Hint", "Hint", tap(7, 2, 9, 7, 1, 4), "More", "Earlier games"],
  "a paused line": ["solution=7&step=3&view=play"],
  "a copied board": ["", "More", "Copy my board", tap(1, 2, 15)],
  "a lost board, followed": ["", "More", "Copy my board", tap(1, 2, 15), "Show the way"],
  "a practised line": ["solution=252&view=play&slips=1", "Peek", "Back to practice"],
  "a pasted game": ["view=setup", (app) => app.paste("Here is how my grandmother began: 4-1 6-4 1-6")],
  "side 4": ["side=4", "Hint", "Hint", "Hint"],
  Puzzles: ["view=puzzles"],
  "a solved daily": ["view=puzzles", (app) => app.solve()],
  "a lost daily": ["puzzle=2026-12-26", (app) => app.play("1-6 4-11 6-15 13-4")],
  "the win": ["lesson=win&page=7"],
  "the colours": ["lesson=colours&page=2", tap(4, 1)],
  "the score": ["lesson=colours&page=3", tap(4, 1)],
  "a search that meets itself": ["lesson=search&page=3", (app) => app.says("here before")],
  "a search's saving": ["lesson=search&page=3", "Remember", "Skip"],
  "a search's end": ["lesson=search&page=5", "Skip"],
  "Solve's end": ["solution=252&step=13&view=play"],
  "a search's sums": ["lesson=search&page=4", (app) => app.says("counts 1"), ...Array(10).fill("Step back")],
  "Set up, with counts": ["view=setup", "More settings", "Ways to win", badges],
  "Set up on side 7, with a refusal": ["side=7&view=setup", "Edit pegs", (app) => app.paste("7-2 7-2")],
  "Set up's flag": ["view=setup", "Move the flag", tap(2)],
  "Set up's settings": ["start=4&drawer=settings"],
  "Solve on a lost game": ["jumps=4-1,13-4,10-8,7-9,6-13", "Solve", "Pause"],
  "a game from a link": ["", tap(6, 1), (app) => app.page.evaluate(() => (location.hash = "jumps=4-1"))],
  "the map": ["solution=4211&step=4"],
  "a filtered map": ["view=solutions&family=4"],
  "the list": ["solution=4211&step=4", "List"],
  "the list's menu": ["view=solutions", "More"],
  "a filtered list": ["view=solutions&opening=4-1,6-4,1-6&moves=11&family=2", "List"],
  "a number that no solution has": ["view=solutions&list=1", (app) => app.goTo("9999")],
  "a list of billions": ["side=6&goal=any&solution=43419942138"],
  "a list yet to be counted": ["side=7&view=solutions"],
  "a puzzle's answers": ["puzzle=2026-12-26&view=solutions"],
  Explore: ["opening=4-1&drawer=filter", figures],
  "Explore on side 6": ["side=6&drawer=about", figures],
  "a wrong line on the board": ["view=solutions", ...checkFile, "Line 1"],
};

/**
 * Brings the app, at a phone's size, to a state, with nothing remembered from the last one.
 * @param {import("./app.js").App} app
 * @param {string} name
 * @param {string} [notation] Its button in Set up.
 */
export async function visit(app, name, notation) {
  const [link, ...steps] = STATES[name];
  if (app.page.url() !== "about:blank") await app.page.evaluate(() => localStorage.clear());
  if (notation) await app.open("view=setup").then(() => app.click("More settings", notation));
  await app.open(link);
  for (const step of steps) await app.settle().then(() => (typeof step === "string" ? app.click(step) : step(app)));
  await app.settle();
}
