/** The defaults that the environment chooses, and whole programs in a real pty. */
import { PassThrough } from "node:stream";
import { run, symbols } from "cellwire";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, ended, programsOf, session } from "../node/session.ts";

test.after.each(cleanUp);

const start = (command, env) => session(command, { env, width: 100, height: 200 });

/** Waits for each line in turn, and answers it. */
async function converse(pty, turns) {
  for (const [heard, keys] of turns) {
    await pty.waitFor(heard);
    pty.write(keys);
  }
  await pty.waitFor(ended(0));
}

test("the environment chooses the defaults, and an option overrules it", async () => {
  const cases = [
    [{}, {}, "false true ▸"],
    [{ ACCESSIBLE: "1" }, {}, "true false  "],
    [{ ACCESSIBLE: "0" }, {}, "false true ▸"],
    [{ ACCESSIBLE: "False" }, {}, "false true ▸"],
    [{ ACCESSIBLE: "1" }, { accessible: false }, "false true ▸"],
    [{ TERM: "dumb" }, {}, "true false  "],
    [{ CI: "true" }, {}, "false true ▸"],
    [{ CI: "true" }, { mode: "inline" }, "false false ▸"],
    [{ CI: "false" }, { mode: "inline" }, "false true ▸"],
    [{ LANG: "de_DE.ISO-8859-15@euro" }, {}, "false true >"],
    [{ LANG: "de_DE.ISO-8859-1" }, { glyphs: "unicode" }, "false true ▸"],
    [{ LANG: "ja_JP.eucJP", LC_ALL: "en_US.utf8" }, {}, "false true ▸"],
    [{ LANG: "C" }, {}, "false true ▸"],
  ];
  for (const [env, options, expected] of cases) {
    const output = Object.assign(new PassThrough().resume(), { columns: 40, rows: 5 });
    const view = (ui) => ui.quit(`${ui.app.accessible} ${ui.motion} ${symbols("▸")}`);
    assert.is(await run(view, { output, env, ...options }).done, expected, JSON.stringify([env, options]));
  }
});

test("with ACCESSIBLE the gallery is used in a pty, which gets no escape but those for pastes", async () => {
  const pty = await start(programsOf("../accessible/gallery-app.ts")(), { ACCESSIBLE: "1" });
  await converse(pty, [
    ["Focus: Pages, tabs, Overview", "\x1b[C"],
    [/\nControls, 2 of[\s\S]*Deploy, button/, "\t"],
    [/\nName, edit, storefront$/, "x"],
    ["> storefrontx", "\x7f2"],
    [/> storefront2$/, "\t\t"],
    [/\nRegion, combo box, Frankfurt, collapsed$/, "q"],
  ]);
  assert.equal(
    pty.output
      .split("\x1b")
      .slice(1)
      .map((rest) => rest.slice(0, 7)),
    ["[?2004h", "[?2004l"],
  );
});

test("on a dumb terminal the wizard is answered by ear, and no escape is written", async () => {
  const pty = await start(programsOf("../../examples/wizard.ts")(), { TERM: "dumb" });
  await converse(pty, [
    ["What is the project called? edit, blank, my-app", "Shop\r"],
    ["error: Use small letters", "\x15shop\r"],
    ["Where should it go? edit, ./", "\r"],
    ["Which template? list, Command-line tool, one binary, 1 of 4", "lib"],
    ["Library, ESM, with types, 1 of", "\r"],
    ["Which tools? list, Linter, not checked, 1 of 4", " "],
    ["Linter, checked, 1 of 4", "\r"],
    ["Columns, slider, 100", "\x1b[C"],
    ["\n110", "\r"],
    ["if you have one? password", "hunter2\r"],
    ["Install the dependencies? radio group, Yes, 1 of 2", "n"],
    ["No, 2 of 2", "\r"],
  ]);
  assert.match(
    pty.output,
    /Sign in, done[\s\S]*"name":"shop".*"template":"Library".*\["Linter","Tests"\],"lineWidth":110/,
  );
  assert.not.match(pty.output, /hunter2|[^\b\r\n -~←→·]/);
});

test.run();
