// What leaves the page and what comes in: downloads, the clipboard, sharing, paper, Paste and files.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { scenario } from "./scenario.js";
import { DESKTOP, PHONE } from "./site.js";

/** As docs/formats.md gives it. */
const CLASSIC_FROM_0 = "02b37eaff945d1c9b8089d40eae32f522d86a29c5c0c817a5e84ce34ca3840ef";

scenario("Download writes the released bytes", async (app) => {
  await app.open("view=setup");
  await app.click("From 0", "Solutions");
  const text = await app.download("More", "Download");
  assert.equal(createHash("sha256").update(text).digest("hex"), CLASSIC_FROM_0);
});

scenario("a game from an edited position is copied, and pastes back", async (app) => {
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const copy = async (how) => {
    await app.open("pegs=101011111111111&goal=any&jumps=6-4");
    await app.click("More", how);
    await app.says("Copied");
    return app.page.evaluate(() => navigator.clipboard.readText());
  };
  assert.equal(await copy("Copy link"), app.page.url());
  const text = await copy("Copy as text");

  await app.open("start=4&view=setup");
  await app.paste(text);
  await app.page.waitForURL(/#pegs=101011111111111&goal=any&jumps=6-4/);
});

/** In the page: a share sheet that keeps what it is given, or fails with `window.refusal`. */
function shareSheetStandIn() {
  navigator.canShare = () => true;
  navigator.share = async ({ files, url }) => {
    if (window.refusal) throw new DOMException("", window.refusal);
    window.shared = files ? await files[0].text() : url;
  };
}

scenario("the share sheet gets a file or a link, and only its refusal is an error", async (app) => {
  const shared = async () => (await app.page.waitForFunction(() => window.shared)).jsonValue();
  await app.page.addInitScript(shareSheetStandIn);
  await app.open("view=solutions&moves=10");
  await app.click("More", "Share the list");
  assert.equal((await shared()).match(/\n/g).length, 1_362);

  await app.open("start=1&goal=1&jumps=4-1");
  await app.click("More", "Share");
  assert.equal(await shared(), app.page.url());

  await app.page.evaluate(() => (window.refusal = "AbortError"));
  await app.click("More", "Share");
  await app.drawn();
  assert.equal(await app.page.getByRole("alert").count(), 0);
  await app.page.evaluate(() => (window.refusal = "NotAllowedError"));
  await app.click("More", "Share");
  await app.says("didn’t allow sharing", "alert");
});

/** In the page: how many of the card's hole numbers have an arrow through them. */
function crossedNumbers(card) {
  const isCrossed = (text) => {
    const [{ left, top, width, height }, arrow] = [text.getBoundingClientRect(), text.parentNode.querySelector(".bold")];
    const corners = [0, 1].flatMap((x) => [0.2, 0.8].map((y) => new DOMPoint(left + x * width, top + y * height)));
    return corners.some((corner) => arrow.isPointInStroke(corner.matrixTransform(arrow.getScreenCTM().inverse())));
  };
  return [...card.querySelectorAll("text")].filter(isCrossed).length;
}

scenario("a solution prints on one page, with its arrows clear of the numbers", async (app) => {
  for (const [link, frames] of [["solution=4211", 14], ["side=7", 27]]) {
    await app.open(link);
    if (link === "side=7") await app.click("Solve", "Pause");
    await app.settle();
    for (const paper of [{ format: "A4" }, { format: "Letter" }, { format: "Letter", landscape: true }]) {
      const pdf = await app.page.pdf({ ...paper, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
      assert.equal(await app.page.locator(".card figure").count(), frames);
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
    }
    await app.page.emulateMedia({ media: "print" });
    assert.equal(await app.page.locator(".card").evaluate(crossedNumbers), 0);
    await app.page.emulateMedia({ media: null });
  }
});

scenario("Print has drawn a solution by the time that the dialog opens", async (app) => {
  await app.open();
  await app.page.evaluate(() => (window.print = () => (window.printed = document.querySelectorAll(".card figure").length)));
  await app.click("More", "Print");
  await app.page.waitForFunction(() => window.printed === 14);
});

scenario(
  "a faulty file gets a verdict whose findings go onto the board",
  async (app) => {
    await app.open("view=solutions");
    const lines = (await app.download("Download")).trimEnd().split("\n");
    await app.check([...lines.slice(6), ...lines.slice(-3), "4-1 6-4 6-4", "4-1"].join("\n"));
    await app.says("6,810 of 6,816 found: 6 missing, 3 repeated, 2 wrong");

    await app.page.getByText("2 wrong", { exact: true }).click();
    await app.click("Line 6,814");
    await app.says(/Line 6,814\. Jump 3/);
    await app.page.getByText("6 missing", { exact: true }).click();
    assert.equal(await app.download("Download the missing"), `${lines.slice(0, 6).join("\n")}\n`);

    await app.check(Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le"));
    await app.says("6,816 of 6,816 found");

    await app.open("view=setup");
    await app.paste(lines.slice(0, 3).join("\n"));
    await app.says("3 of 6,816 found");
  },
  DESKTOP,
);

scenario(
  "a dropped file is checked, and one that isn't text is refused",
  async (app) => {
    await app.open("pegs=110000000000000&view=solutions");
    const leftToBrowser = await app.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["1-4\n"], "output.txt"));
      return ["dragover", "drop"].some((type) => document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true })));
    });
    assert.equal(leftToBrowser, false);
    await app.says("1 of 1 found");

    await app.check(Buffer.from(Array.from({ length: 4_000 }, (_, index) => (index * 37) % 256)));
    await app.says("isn’t plain text", "alert");
  },
  PHONE,
);

scenario("text from a link, from Paste and from a file stays text", async (app) => {
  const markup = "<i id=made>";
  const made = () => app.page.locator("#made").count();
  await app.open(`view=${encodeURIComponent(markup)}`);
  await app.says(markup, "alert");

  await app.open("view=setup");
  await app.paste(`${markup}\n4-1 6-4 1-6`);
  await app.says("Read three jumps");
  assert.equal(await made(), 0);

  await app.click("Solutions");
  await app.check(`${markup}\n4-1 6-4 1-6 ${markup}\n4-1 6-4 6-4 ${markup}\n`);
  await app.says("wrong");
  assert.equal(await made(), 0);
});
