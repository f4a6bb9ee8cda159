// What leaves the page and what comes in: downloads, the clipboard, sharing, paper, Paste and files.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scenario } from "./scenario.js";
import { DESKTOP, PHONE } from "./site.js";
import { exposeMemory, scratch, until } from "./support.js";

/** As docs/formats.md gives it. */
const CLASSIC_FROM_0 = "02b37eaff945d1c9b8089d40eae32f522d86a29c5c0c817a5e84ce34ca3840ef";

scenario("Download writes the released bytes", async (app) => {
  await app.open("view=setup");
  await app.click("More settings", "From 0", "Solutions");
  const text = await app.download("More", "Download");
  assert.equal(createHash("sha256").update(text).digest("hex"), CLASSIC_FROM_0);
});

scenario("with no share sheet, Share copies the game and its link, and that pastes back", async (app) => {
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("pegs=101011111111111&goal=any&jumps=6-4");
  await app.click("More", "Share");
  await app.says("Copied");
  const text = await app.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(text, `101011111111111: 6-4\n${app.page.url()}`);

  await app.open("start=4&view=setup");
  await app.paste(text);
  await app.page.waitForURL(/#pegs=101011111111111&goal=any&jumps=6-4/);
});

/** In the page: a share sheet that fails with `window.refusal` after `window.openMs`, and a clipboard. Both note their calls. */
function shareSheetStandIn() {
  window.calls = [];
  navigator.share = async ({ text, url }) => {
    window.calls.push(`share ${text} ${url}`);
    await new Promise((resolve) => setTimeout(resolve, window.openMs));
    window.calls.push("closed");
    if (window.refusal) throw new DOMException("", window.refusal);
  };
  Object.defineProperty(navigator, "clipboard", { value: { writeText: async () => window.calls.push("copy") } });
}

scenario("the share sheet is accepted, cancelled, refused or empty, and only the last two lead to a copy", async (app) => {
  await app.page.addInitScript(shareSheetStandIn);
  await app.open("start=1&goal=1&jumps=4-1");
  for (const [refusal, openMs, ...more] of [[undefined, 0], ["AbortError", 600], ["NotAllowedError", 0, "copy"], ["AbortError", 0, "copy"]]) {
    await app.page.evaluate((sheet) => Object.assign(window, sheet), { refusal, openMs, calls: [] });
    await app.click("More", "Share");
    await app.page.waitForFunction(() => window.calls.includes("closed"));
    await app.drawn();
    assert.deepEqual(await app.page.evaluate(() => window.calls), [`share 4-1 ${app.page.url()}`, "closed", ...more]);
  }
  await app.says("Copied");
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
  for (const [link, frames] of [["", 13], ["solution=4211&view=play", 13], ["side=7", 26]]) {
    await app.open(link);
    await app.page.evaluate(() => void (window.print = () => {}));
    if (link === "side=7") await app.click("More", "Print");
    await until("the card", async () => (await app.page.locator(".card figure").count()) === frames);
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

scenario("Print in Solutions gives the map as one page of curves", async (app) => {
  await app.open("solution=4211");
  await app.page.evaluate(() => void (window.print = () => (window.hasPrinted = true)));
  await app.click("More", "Print");
  await app.page.waitForFunction(() => window.hasPrinted);
  for (const landscape of [false, true]) {
    const pdf = (await app.page.pdf({ format: "A4", landscape })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1);
    assert.doesNotMatch(pdf, /\/Subtype \/Image/);
  }
  await app.page.emulateMedia({ media: "print" });
  assert.ok((await app.map.boundingBox()).height > 400);
});

scenario("the card is drawn before any printing begins, and shows the taught win", async (app) => {
  await app.open();
  await until("the card", async () => (await app.page.locator(".card figure").count()) === 13);
  assert.match(await app.page.locator(".card").textContent(), /The bend.*The pinches.*The sweep.*The climb/);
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
    await app.says("Jump 3 is wrong");
    await app.page.locator(".mistake").waitFor();
    await app.page.getByText("6 missing", { exact: true }).click();
    assert.equal(await app.download("Download the missing"), `${lines.slice(0, 6).join("\n")}\n`);

    await app.click("Close");
    const [picker] = await Promise.all([app.page.waitForEvent("filechooser"), app.page.getByLabel("Check a file").click()]);
    await picker.setFiles({ name: "output.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le") });
    await app.says("6,816 of 6,816 found");
    await app.click("Close", "More", "Last report");
    await app.says("6,816 of 6,816 found");

    await app.open("view=setup");
    await app.paste(lines.slice(0, 3).join("\n"));
    await app.says("3 of 6,816 found");
  },
  DESKTOP,
);

scenario(
  "a file that is dropped in Play is checked, and one that isn't text is refused",
  async (app) => {
    await app.open("pegs=110000000000000");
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

scenario("a progress file is restored, though it is chosen for checking", async (app) => {
  await app.open("view=solutions");
  await app.check("peg-triangle-progress 2\nnotation bell\nend 1\n");
  await app.says("restored");
  await app.button("Hole 5, peg, b3").waitFor();
});

scenario("a large file never enters the page's memory, and one over the limit is refused", async (app) => {
  const path = join(scratch(), "output.txt");
  await app.page.addInitScript(exposeMemory);
  await app.open("view=solutions");
  for (const [megabytes, words, role] of [[12, "1 of 6,816 found", "status"], [65, "over the limit of 64 MB", "alert"]]) {
    writeFileSync(path, `${"4-1 6-4 1-6 7-2 10-3 12-5 14-12 11-13 13-6 3-10 15-6 6-4 4-1".padEnd(999)}\n`.repeat(megabytes * 1_000));
    await app.page.getByLabel("Check a file").last().setInputFiles(path);
    await app.says(words, role);
  }
  assert.ok((await app.page.evaluate(() => window.memory.buffer.byteLength)) < 6_000_000);
});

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
  await app.page.locator(".verdict:not(:empty)").waitFor();
  assert.equal(await made(), 0);
});
