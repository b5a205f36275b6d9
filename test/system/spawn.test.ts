/** `spawnTerminal` on real programs: vim, and the agent example bundled against the built package. ROUNDS sets how often. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { spawnTerminal } from "../../dist/terminal.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const PATIENT = { timeout: 20_000 };
mkdirSync(".cache", { recursive: true });
const folder = resolve(mkdtempSync(".cache/spawn-"));
const AGENT = join(folder, "agent.mjs");

test.before(async () => {
  // With no tsconfig, "cellwire" is resolved by the package's exports.
  const settings = { bundle: true, platform: "node", format: "esm", tsconfigRaw: {}, metafile: true };
  const { metafile } = await build({ ...settings, entryPoints: ["examples/agent.ts"], outfile: AGENT });
  assert.ok("dist/terminal.js" in metafile.inputs);
});
test.after(() => rmSync(folder, { recursive: true }));

for (let round = 1; round <= ROUNDS; round++) {
  test(`vim edits and saves a file, round ${round}`, async () => {
    const name = `${round}.txt`;
    const vim = await spawnTerminal("vim", ["--clean", "-n", name], { cwd: folder, width: 40, height: 8 });
    await vim.waitFor("[New", PATIENT);
    await vim.type("iGrüße 日本\n").waitFor("INSERT", PATIENT);
    await vim
      .paste("pasted")
      .press("escape")
      .waitFor("INSERT", { ...PATIENT, gone: true });
    // Vim redraws when it learns of the size, which would wipe a message that came first.
    await vim.resize(50, 10).waitFor(/(~\n){7}.*All$/, PATIENT);
    await vim.type(":echo &columns\n").waitFor(/^50\b/m, PATIENT);
    vim.assertContains("Grüße 日本\npasted").assertEmits("\x1b[?1049h").press("up").type("A!").press("escape");
    assert.equal(await vim.type(":wq\n").exited, { code: 0, signal: null });
    assert.is(readFileSync(join(folder, name), "utf8"), "Grüße 日本!\npasted\n");
  });

  test(`the built agent is set up, answers, is interrupted and quits, round ${round}`, async () => {
    const env = { CELLWIRE_AGENT_HOME: join(folder, `home-${round}`) };
    const agent = await spawnTerminal(process.execPath, [AGENT], { cwd: folder, env, timeout: 60_000 });
    await agent.waitFor("What should I call you?", PATIENT);
    await agent.type("Ada\n\n\n").waitFor("Hello, Ada.", PATIENT);
    await agent.type("hello\n").waitFor("I got your message", PATIENT);
    await agent.resize(60, 20).type("explain backoff\n").waitFor("Retrying a request", PATIENT);
    await agent.press("escape").waitFor("Interrupted.", PATIENT);
    assert.equal(await agent.type("/quit\n").exited, { code: 0, signal: null });
    agent.assertNotEmits("\x1b[?1049h");
  });
}

test.run();
