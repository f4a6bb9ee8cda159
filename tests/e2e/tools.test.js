// The scripts: which tools they install, and that a build can be repeated.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, ROOT } from "./site.js";
import { scratch } from "./support.js";

/** Writes each of these as a script in a new folder. @param {Record<string, string>} commands */
function standIns(commands) {
  const folder = scratch();
  for (const [name, body] of Object.entries(commands)) writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return folder;
}

const rustc = (version, target = "/") => `if [ "$1" = --version ]; then echo "rustc ${version} (abc)"; else echo ${target}; fi`;

/** Runs scripts/tools with only `commands` on the path. Gives what they were asked, and then the rustc that it chose. */
function runTools(commands) {
  const home = standIns({ cargo: 'echo "$@"', ...commands });
  // This machine's own micromamba must not be found.
  const hide = commands.micromamba ? "" : 'command() { [ "$2" != micromamba ] && builtin command "$@"; };';
  const env = { HOME: home, PATH: `${home}:/usr/bin:/bin` };
  return execFileSync("bash", ["-c", `${hide} source scripts/tools; rustc --version`], { cwd: ROOT, env, encoding: "utf8", stdio: "pipe" });
}

/** A rustup whose default toolchain has this version, and which can install the one that the scripts name. */
function rustup(version) {
  const [usual, pinned] = [version, "1.96.0"].map((it) => standIns({ rustc: rustc(it) }));
  const which = `[ -z "$RUSTUP_TOOLCHAIN" ] && echo ${usual}/rustc || { [ -e ${pinned}/there ] && echo ${pinned}/rustc; }`;
  return `case $1 in which) ${which};; toolchain) touch ${pinned}/there; echo "$@";; *) echo "$@";; esac`;
}

function installs(installer, rust, trunk) {
  return runTools({ rustc: rustc(rust), trunk: `echo "trunk ${trunk}"`, [installer]: installer === "rustup" ? rustup(rust) : 'echo "$@"' });
}

test("a Rust that isn't rustup's and lacks wasm32 gives way to the one that gets the target", () => {
  const chosen = (version) => runTools({ rustc: rustc("1.99.0", "/none"), trunk: 'echo "trunk 0.22.0"', rustup: rustup(version) });
  assert.match(chosen("1.90.0"), /target add.*rustc 1\.90\.0/s);
  assert.match(chosen("1.70.0"), /toolchain install.*target add.*rustc 1\.96\.0/s);
});

for (const [installer, newRust] of [["micromamba", /rust=/], ["rustup", /toolchain install/]]) {
  test(`with ${installer}, a Rust or a Trunk that is too old is replaced, and a newer one is used`, () => {
    const wants = (...versions) => [newRust, /trunk/].map((tool) => tool.test(installs(installer, ...versions)));
    assert.deepEqual(wants("1.9.0", "0.22.0"), [true, false]);
    assert.deepEqual(wants("1.100.0", "0.21.5"), [false, true]);
    assert.deepEqual(wants("1.88.0", "0.21.14"), [false, false]);
  });
}

test("the same source builds the same bytes", () => {
  const again = scratch();
  const build = 'source scripts/tools; RUSTC_WORKSPACE_WRAPPER=$PWD/scripts/rustc trunk build --release --dist "$0"';
  execFileSync("bash", ["-c", build, again], { cwd: ROOT, stdio: "pipe" });
  assert.doesNotThrow(() => execFileSync("diff", ["--recursive", "--brief", DIST, again]));
});
