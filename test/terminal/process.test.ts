import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { bundle, openPty } from "../support/pty.ts";
import { isAlive } from "./support.ts";

/** A bundle lies outside the project, where it finds the optional packages only by this. */
const WITH_PEERS = { NODE_PATH: resolve("node_modules") };

for (const [ending, status] of Object.entries({
  quit: { exitCode: 0, signal: 0 },
  exit: { exitCode: 7, signal: 0 },
  throw: { exitCode: 1, signal: 0 },
  SIGTERM: { exitCode: 0, signal: 15 },
  SIGKILL: { exitCode: 0, signal: 9 },
})) {
  test(`no child or grandchild outlives an app that ends by ${ending}`, async () => {
    const app = await openPty([process.execPath, bundle("test/terminal/ending-app.ts"), ending], { env: WITH_PEERS });
    try {
      await app.waitFor(/pids .* \./);
      const pids = app.text().match(/\d+/g).map(Number);
      assert.equal(pids.map(isAlive), [true, true, true]);
      app.write("\x1bOQ");
      assert.equal(await app.exited(), status);
      // A killed app can wait for nothing, so its children go just after it.
      for (let tries = 0; ending === "SIGKILL" && tries < 1000 && pids.some(isAlive); tries++) await sleep(20);
      assert.equal(pids.filter(isAlive), []);
    } finally {
      await app.close();
    }
  });
}

const load = (env) =>
  execFileSync(process.execPath, [bundle("test/terminal/loading-app.ts")], { env, encoding: "utf8", timeout: 20_000 });

test("each optional package loads when it is first needed, and the process ends by itself", () => {
  assert.is(load(WITH_PEERS), "\nheadless\nheadless,node-pty\n");
});

test("a missing package gives the command that installs it", () => {
  assert.equal(load({}).match(/Run: .*/g), [
    "Run: npm install @xterm/headless",
    "Run: npm install @xterm/headless @lydell/node-pty",
  ]);
});

test.run();
