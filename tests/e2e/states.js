// The states that the accessibility and layout tests visit: a link, then buttons to click or steps to take.

const LOST = "jumps=4-1,13-4,10-8,7-9,6-13,1-6";
const WIN = "4-1,6-4,1-6,7-2,10-3,12-5,14-12,11-13,13-6,3-10,15-6,6-4";
const FAULTY_FILE = "4-1 6-4 6-4\n4-1 6-4\n" + `${WIN.replaceAll(",", " ")} 4-1\n`.repeat(2);

const showCounts = ["Show counts", (app) => app.page.locator(".badge").first().waitFor()];
const checkFile = [(app) => app.check(FAULTY_FILE), (app) => app.page.getByText("2 wrong", { exact: true }).click()];

export const STATES = {
  "a new game": [""],
  "a bad link": ["start=99"],
  "Play's menu": ["", "More"],
  "counts at the start": ["", "More", ...showCounts],
  "counts on side 6": ["side=6&goal=any&jumps=4-1,6-4,1-6", "More", ...showCounts],
  "a hint in a lost game": ["jumps=4-1,9-2", "Hint"],
  "a lost game": [LOST],
  "a won game": [`jumps=${WIN}`, (app) => app.play("4-1")],
  "an impossible problem": ["start=5&goal=5"],
  "the review": [`${LOST}&drawer=jumps`],
  "earlier games": ["side=7", (app) => app.play("7-2"), "Restart", "Puzzles", "Today", "More", "Earlier games"],
  "a paused line": ["solution=7&step=3&view=play"],
  "a practised line": ["solution=7&view=play&slips=1", "Peek"],
  "a pasted game": ["view=setup", (app) => app.paste("Here is how my grandmother began: 4-1 6-4 1-6")],
  "side 4": ["side=4", "Hint", "Hint", "Hint"],
  "a challenge": ["puzzle=4-to-4"],
  Puzzles: ["view=puzzles"],
  "the first lesson": ["lesson=rules"],
  "the rule of thumb": ["lesson=thumb"],
  "the colours": ["lesson=colours"],
  "Set up, with counts": ["view=setup", "Finish anywhere", ...showCounts],
  "Set up on side 6, with counts": ["side=6&view=setup", "Goal", ...showCounts],
  "Set up on side 7, with a refusal": ["side=7&view=setup", "Edit pegs", (app) => app.paste("7-2 7-2")],
  "the list": ["solution=4211&step=4"],
  "the list's menu": ["view=solutions", "More"],
  "the list, with a game set aside": ["", (app) => app.play("4-1"), (app) => app.open("start=4&solution=1")],
  "a filtered list": ["view=solutions&opening=4-1,6-4,1-6&moves=11&family=2"],
  "a list of billions": ["side=6&goal=any&solution=43419942138"],
  "a list yet to be counted": ["side=7&view=solutions"],
  "an empty list": ["start=5&goal=5&view=solutions"],
  Filter: ["opening=4-1&drawer=filter"],
  Families: ["drawer=families"],
  About: ["drawer=about"],
  "About on side 6": ["side=6&drawer=about"],
  "a checked file": ["view=solutions", ...checkFile],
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
  if (notation) await app.open("view=setup").then(() => app.click(notation));
  await app.open(link);
  for (const step of steps) await app.settle().then(() => (typeof step === "string" ? app.click(step) : step(app)));
  await app.settle();
}
