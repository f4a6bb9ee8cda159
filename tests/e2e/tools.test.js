// The scripts: which tools they install, and that a build can be repeated.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, ROOT } from "./site.js";
import { scratch } from "./support.js";

/** What stand-ins for `installer` and Cargo are asked for, where these versions are on the path. */
function installs(installer, rust, trunk) {
  const home = scratch();
  const commands = {
    rustc: `if [ "$1" = --version ]; then echo "rustc ${rust} (abc)"; else echo /; fi`,
    trunk: `echo "trunk ${trunk}"`,
    cargo: 'echo "$@"',
    [installer]: '[ "$1" != which ] && echo "$@"',
  };
  for (const [name, body] of Object.entries(commands)) writeFileSync(join(home, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  // This machine's own micromamba must not be found.
  const hide = installer === "rustup" ? 'command() { [ "$2" != micromamba ] && builtin command "$@"; };' : "";
  const env = { HOME: home, PATH: `${home}:/usr/bin:/bin` };
  return execFileSync("bash", ["-c", `${hide} source scripts/tools`], { cwd: ROOT, env, encoding: "utf8", stdio: "pipe" });
}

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
