// Static hosts with habits of their own. On each, the app starts, upgrades and works offline.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { countOfSide6, deploy, edition, install, release, takeover } from "./releases.js";
import { scenario } from "./scenario.js";
import { DIST, FOLDER, NOT_FOUND, PHONE } from "./site.js";

const BARE_FOLDER = FOLDER.slice(0, -1);
const { start_url: startUrl } = JSON.parse(readFileSync(join(DIST, "manifest.json")));

const hostFiles = { _headers: "/*\n  X-Frame-Options: DENY\n", CNAME: "pegs.example" };
const [first, second] = ["first", "second"].map((name) => release(name, hostFiles));

/** @type {Record<string, import("./site.js").Quirk>} */
const QUIRKS = {
  "has no directory index": (path, plainly) => (path.endsWith("/") ? NOT_FOUND : plainly(path)),

  "strips the trailing slash": (path, plainly) => {
    if ([FOLDER, `${FOLDER}index.html`].includes(path)) return { status: 301, headers: { location: BARE_FOLDER } };
    return plainly(path === BARE_FOLDER ? FOLDER : path);
  },

  "doesn't serve its own settings": (path, plainly) => (path.slice(FOLDER.length) in hostFiles ? NOT_FOUND : plainly(path)),

  "adds a script to the page": async (path, plainly) => {
    const answer = await plainly(path);
    if (answer.headers?.["content-type"] !== "text/html") return answer;
    const script = `<script src="analytics.js?${randomUUID()}"></script>`;
    return { ...answer, body: String(answer.body).replace("</body>", `${script}</body>`) };
  },
};

for (const [habit, quirk] of Object.entries(QUIRKS)) {
  scenario(
    `a host that ${habit}`,
    async (app) => {
      // Where the home screen's icon leads.
      const start = new URL(startUrl, app.site.url).href;
      Object.assign(app.site, { directory: first, url: app.site.url.slice(0, -1) });
      await install(app, `${start}#jumps=4-1`);
      await app.button("Hole 4, empty").waitFor();

      await app.page.reload();
      assert.equal(await deploy(app, second), "installed");
      await takeover(app);

      app.site.close();
      await app.page.goto("about:blank");
      await app.page.goto(`${start}#side=6&view=solutions`);
      await countOfSide6(app);
      assert.equal(await edition(app), "second");
    },
    { ...PHONE, host: { quirk } },
  );
}
