import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, ended, session } from "../../node/session.ts";
import { bundled } from "./bundled.ts";

const { CLI, cellwire } = bundled(test);
test.after.each(cleanUp);

const DOCTOR = `'${process.execPath}' '${CLI}' doctor`;
const withNoTerminal = (env, ...args) => cellwire(["doctor", ...args], { env });

for (const [where, command] of Object.entries({ "the terminal": DOCTOR, "a pipe": `${DOCTOR} | cat` })) {
  test(`a report to ${where} has the replies, and each decision with its cause`, async () => {
    const pty = await session(command, { height: 50, env: { COLORTERM: "truecolor", LC_TERMINAL: "iTerm2" } });
    await pty.waitFor(ended(0));
    assert.match(pty.text(), /^System\n.*size +80x50\n.*LC_TERMINAL +"iTerm2"/s);
    assert.match(pty.text(), /secondary attributes +ESC \[>0;276;0c\n/);
    assert.match(pty.text(), /colours +24-bit +from COLORTERM\n/);
    assert.match(pty.text(), /images +none +from the replies together\n/);
    assert.match(pty.text(), /on narrowing +rewraps all but the cursor's line +from secondary attributes\n/);
  });
}

test("a terminal that never answers is reported, and what is typed meanwhile is not", async () => {
  const pty = await session(DOCTOR, { height: 50, replies: false });
  await pty.waitFor(() => pty.output.includes("\x1b[c"));
  pty.write("secret\x1b]52;c;secret\x07");
  await pty.waitFor(ended(0));
  assert.match(pty.text(), "nothing came in 2 s");
  assert.not.match(pty.output, "secret");
});

test("with no terminal it says so, and prints no path, address, id or sequence", () => {
  const { status, stdout } = withNoTerminal({
    TERM: "xterm\x1b[2Jsecret",
    TERM_PROGRAM: "/home/secret/bin/terminal",
    STY: "12.pts-0.secret",
    SSH_CONNECTION: "secret 22",
    WT_SESSION: "secret",
    API_TOKEN: "secret",
  });
  assert.is(status, 0);
  assert.match(stdout, /STY +\(set\).*not asked: there is no terminal.*output +plain text/s);
  assert.not.match(stdout, /secret|API_TOKEN/);
});

test("the decisions on accessible output, motion and glyphs are listed with their causes", () => {
  const decisions = (env) =>
    withNoTerminal(env)
      .stdout.match(/^ {2}(accessible|motion|glyphs) .*/gm)
      .map((line) => line.trim().replace(/ +/g, " "));
  assert.equal(decisions({ CI: "1", LANG: "de_DE.ISO-8859-1" }), [
    "accessible no from the default",
    "motion off in inline apps from CI",
    "glyphs ascii from LANG",
  ]);
  assert.equal(decisions({ ACCESSIBLE: "1" }), [
    "accessible yes from ACCESSIBLE",
    "motion off from ACCESSIBLE",
    "glyphs left out from ACCESSIBLE",
  ]);
});

test("every variable that detection reads is in the report", () => {
  const source = ["environment", "driver"].map((file) => readFileSync(`lib/node/${file}.ts`, "utf8")).join("");
  const names = [...source.matchAll(/\benv\.([A-Z_]+)/g)].map(([, name]) => name);
  assert.ok(names.includes("COLORTERM"));
  const { stdout } = withNoTerminal(Object.fromEntries(names.map((name) => [name, "1"])));
  assert.equal(
    names.filter((name) => !stdout.includes(`  ${name} `)),
    [],
  );
});

test("an argument is refused", () => assert.is(withNoTerminal({}, "--json").status, 2));

test.run();
