// Assistive technology, and the keyboard alone.

import assert from "node:assert/strict";
import axe from "axe-core";
import { scenario } from "./scenario.js";
import { DESKTOP, PHONE } from "./site.js";
import { STATES, visit } from "./states.js";

/** In the page. */
async function violations() {
  const { violations } = await window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

scenario(
  "axe finds nothing in any state, on a light phone or a dark desktop",
  async (app) => {
    const found = [];
    await app.page.addInitScript(axe.source);
    for (const state of Object.keys(STATES)) {
      await visit(app, state);
      for (const [{ viewport }, colorScheme] of [[DESKTOP, "dark"], [PHONE, "light"]]) {
        await app.page.setViewportSize(viewport);
        await app.page.emulateMedia({ colorScheme });
        await app.drawn();
        for (const violation of await app.page.evaluate(violations)) found.push(`${state}, ${colorScheme}: ${violation}`);
      }
    }
    assert.deepEqual(found, []);
  },
  { viewport: PHONE.viewport, reducedMotion: "reduce" },
);

async function focused(app) {
  await app.drawn();
  return app.page.evaluate(() => {
    const element = document.activeElement;
    return element === document.body ? "nothing" : (element.ariaLabel ?? element.textContent);
  });
}

/** Tabs to each control in turn, and presses Enter. */
async function operate(app, ...starts) {
  for (const start of starts) {
    const isReached = (start) => {
      const element = document.activeElement;
      return element.matches("a, button") && (element.ariaLabel ?? element.textContent).startsWith(start);
    };
    for (let tabs = 0; !(await app.page.evaluate(isReached, start)); tabs += 1) {
      assert.ok(tabs < 80, `${start} can't be reached`);
      await app.page.keyboard.press("Tab");
    }
    await app.page.keyboard.press("Enter");
    assert.notEqual(await focused(app), "nothing", `after ${start}`);
  }
}

const NARROW = { viewport: PHONE.viewport };

scenario(
  "every view works by keyboard alone, and the focus is never lost",
  async (app) => {
    await app.open("jumps=4-1,13-4,10-8,7-9,6-13");
    await operate(app, "Hint", "Rewind", "Solve", "Pause", "More", "Practise", "Peek", "Back to practice", "My game");
    await operate(app, "Learn", "The rules", "Next", "Lessons", "Win from", "Puzzles", "Next puzzle: easy", "Play", "Set up", "10 holes", "Done");
    await app.page.waitForURL(/side=4/);
  },
  NARROW,
);

scenario(
  "a menu closes on Escape and when the focus leaves it",
  async (app) => {
    await app.open();
    const isOpen = () => app.drawn().then(() => app.button("More").getAttribute("aria-expanded"));
    await operate(app, "More");
    await app.page.keyboard.press("Tab");
    assert.deepEqual([await isOpen(), await focused(app)], ["true", "Show ways to win"]);
    await app.page.keyboard.press("Escape");
    assert.deepEqual([await isOpen(), await focused(app)], ["false", "More"]);
    await app.page.keyboard.press("Enter");
    await app.page.keyboard.press("Shift+Tab");
    assert.equal(await isOpen(), "false");
  },
  NARROW,
);

scenario(
  "the focus stays near when a filter is chosen or removed",
  async (app) => {
    const isIn = (selector) => app.page.locator(`${selector} :focus`).waitFor();
    await app.open("drawer=filter");
    for (const fact of ["4 over 2", "13 over 8", "10 moves"]) {
      await app.button(fact).waitFor();
      await operate(app, fact);
      await isIn("[role=dialog]");
    }
    await app.page.keyboard.press("Escape");
    await app.button("Explore").and(app.page.locator(":focus")).waitFor();
    await operate(app, "Clear filter");
    await isIn(".solutions");
  },
  NARROW,
);

scenario(
  "More settings, which hides the button that opens or closes it, doesn't lose the focus",
  async (app) => {
    await app.open("view=setup");
    await operate(app, "More settings");
    assert.equal(await app.page.locator("main:focus").count(), 1);
    await operate(app, "Close");
    assert.equal(await focused(app), "Done");
  },
  NARROW,
);

for (const [name, device] of [["phone", NARROW], ["desktop", DESKTOP]]) {
  scenario(
    `on a ${name}, a drawer takes the focus, and Escape gives it back`,
    async (app) => {
      for (const [link, ...path] of [
        ["jumps=4-1", "More", "Review"],
        ["jumps=4-1", "More", "Earlier games"],
        ["view=solutions", "Explore"],
      ]) {
        await app.open(link);
        await operate(app, ...path);
        await app.page.locator("[role=dialog]:focus").waitFor();
        await app.page.keyboard.press("Escape");
        await app.page.getByRole("dialog").waitFor({ state: "detached" });
        assert.equal(await focused(app), path[0], path.join());
      }
    },
    device,
  );
}

scenario(
  "in forced colours the current tab, the chosen row and the current jump are marked",
  async (app) => {
    await app.open("solution=7&step=2");
    const look = (selector) =>
      app.page.locator(selector).first().evaluate((one) => `${getComputedStyle(one).outlineStyle} ${getComputedStyle(one).borderBottomColor}`);
    for (const [marked, plain] of [
      ["nav [aria-current]", "nav :not([aria-current])"],
      ["[aria-selected=true]", "[role=option]:not([aria-selected=true])"],
      [".current", "[aria-selected=true] .jumps > :not(.current)"],
    ]) {
      assert.notEqual(await look(marked), await look(plain), marked);
    }
  },
  { ...DESKTOP, forcedColors: "active" },
);

scenario(
  "someone who can't see hears the board, a lifted peg's holes and each jump of a solution",
  async (app) => {
    await app.open("jumps=4-1");
    assert.match(await app.page.locator(".board desc").textContent(), /^A triangle of 5 rows\..* Empty: 2 and 4\.$/);
    await app.hole(6).press("Enter");
    await app.says("It can land in hole 4.");
    await app.page.locator(".status").evaluate((status) => {
      window.heard = [];
      new MutationObserver(() => window.heard.push(status.textContent)).observe(status, { subtree: true, childList: true });
    });
    await operate(app, "Solve");
    assert.equal(await focused(app), "Pause");
    await app.says("That was solution");
    const heard = await app.page.evaluate(() => window.heard.join("\n"));
    assert.match(heard, /Jump 2 of 13\. 6 over 5 to 4\./);
  },
  NARROW,
);
