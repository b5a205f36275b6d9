import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, ended, notes, programsOf, REPORT, script, session } from "./session.ts";

test.after.each(cleanUp);

const program = programsOf("io-programs.ts");

test("a line that is written in pieces shows as it grows, and is one line", async () => {
  const pty = await session(program("prompt"));
  await pty.waitFor("ready");
  for (const line of ["Hel", "Hello, wor", "Hello, world"]) {
    pty.write("n");
    await pty.waitFor(new RegExp(`^${line}\nready$`));
  }
  pty.write("q");
  await pty.waitFor(REPORT);
  assert.is(pty.text(), `Hello, world\nready\n${ended(0)}`);
});

test("a large write keeps its line ends, and leaves the terminal's mode as it was", async () => {
  const pty = await session(program("large"));
  await pty.waitFor(/\n998 x{50}\n999 x{50}\nready$/);
  pty.write("n");
  await pty.waitFor("two");
  assert.match(pty.output, "one\r\ntwo\r\n");
  pty.write("q");
  await pty.waitFor(ended(0));
});

/** Lines for stdout, cut at any byte, with prints, frames and pauses between the pieces. */
const line = fc.array(fc.constantFrom("a", "word ", "é", "日本", "\x1b[1m", "\x1b[0m", "\x1b[38;5;9m"), {
  maxLength: 8,
});
const plan = fc.record({
  written: fc.array(fc.tuple(line, fc.constantFrom("\n", "\r\n")), { minLength: 100, maxLength: 100 }),
  between: fc.infiniteStream(fc.constantFrom("nothing", "nothing", "nothing", "print", "frame", "frame", "wait")),
  lengths: fc.infiniteStream(fc.integer({ min: 1, max: 40 })),
});
const withoutStyles = (text) => text.split("\x1b").reduce((all, part) => all + part.slice(part.indexOf("m") + 1));

/** The steps of a plan, and the lines in the order in which they end. */
function expand({ written, between, lengths }) {
  const texts = written.map(([parts, end], index) => `${parts.join("")}#${index}${end}`);
  const bytes = [...Buffer.from(`${texts.join("")}no line end`)];
  const steps = [];
  const lines = [];
  while (bytes.length > 0) {
    const piece = bytes.splice(0, lengths.next().value);
    for (const byte of piece) if (byte === 10) lines.push(withoutStyles(texts.shift()).trimEnd());
    steps.push({ bytes: piece });
    const next = between.next().value;
    if (next === "print") {
      steps.push({ print: `printed ${steps.length}` });
      lines.push(steps.at(-1).print);
    } else if (next !== "nothing") steps.push(next === "wait" ? { wait: 1 } : {});
  }
  return { steps, lines: [...lines, "no line end"] };
}

for (const [way, mode, pipe] of [
  ["inline", "inline", ""],
  ["fullscreen", "fullscreen", ""],
  ["through a pipe", "inline", "| cat"],
]) {
  test(`${way}: whatever is printed or written, in whatever pieces, arrives once, whole and in order`, async () => {
    const property = fc.asyncProperty(plan, async (given) => {
      const { steps, lines } = expand(given);
      const file = join(notes().folder, "steps.json");
      writeFileSync(file, JSON.stringify(steps));
      const pty = await session(`${program("steps", mode)} ${pipe}`, { env: { STEPS: file } });
      await pty.waitFor(REPORT);
      const expected = [...(pipe ? asOnPipe(steps, lines) : lines), ...(mode === "inline" ? ["ready"] : []), ended(0)];
      assert.is(pty.screen.history().join("\n").trimEnd(), expected.join("\n"));
    });
    await fc.assert(property, { seed: 13, numRuns: 3, endOnFailure: true });
  });
}

/** A pipe already has the start of an unfinished line, so there a print follows that line instead of leading it. */
function asOnPipe(steps, lines) {
  const written = lines.filter((text) => !text.startsWith("printed"));
  const all = [];
  const held = [];
  let midLine = false;
  for (const { bytes = [], print } of steps) {
    if (print) (midLine ? held : all).push(print);
    for (const byte of bytes) {
      midLine = byte !== 10;
      if (!midLine) all.push(written.shift(), ...held.splice(0));
    }
  }
  return [...all, ...written, ...held];
}

test("fullscreen: a million updates of one line leave its last state, in its colour", async () => {
  const pty = await session(program("progress", "fullscreen"));
  await pty.waitFor(REPORT);
  assert.is(pty.text(), `1000000 done\n${ended(0)}`);
  assert.is(pty.screen.cell(0, 0).fg, 2);
  assert.ok(pty.output.length < 1000);
});

test("while the terminal stalls write returns false, and drain and callbacks follow when it reads", async () => {
  const { env, read, waitFor } = notes();
  const pty = await script(`${program("polite")}; exec sleep 60`, { env });
  await Promise.all([pty.waitFor("ready"), waitFor("\n")]);
  pty.stall(true);
  process.kill(Number.parseInt(read(), 10), "SIGUSR2");
  await waitFor(".");
  const count = Number(/after (\d+)/.exec(read())[1]);
  assert.ok(count < 2000, `${count} lines were taken.`);
  assert.not.match(read(), "went on");
  pty.stall(false);
  await Promise.all([waitFor("went on"), pty.waitFor("last\nready")]);
  assert.equal(
    pty.output.match(/\d+(?= x)/g).map(Number),
    Array.from({ length: count }, (_, index) => index + 1),
  );
});

test("an app that ends during a long stall loses no output, and leaves no answer for the shell", async () => {
  const { env, read, waitFor } = notes();
  const pty = await session(program("stalled"), { env: { ...env, VARIANT: "an app that is ending" } });
  // This mode is set along with the app's last question. An answer that came during the stall would be echoed.
  await Promise.all([pty.waitFor(() => pty.output.includes("\x1b[>4;2m")), waitFor("\n")]);
  pty.stall(true);
  process.kill(Number.parseInt(read(), 10), "SIGUSR2");
  await sleep(2500);
  pty.stall(false);
  await pty.waitFor(REPORT);
  const ending = `x\nready\n${ended(0)}`;
  assert.is(pty.text().slice(-ending.length), ending);
  assert.ok(pty.output.includes("x".repeat(1_000_000)));
});

test("100,000 prints reach a slow pipe before done, and so before process.exit", async () => {
  const pty = await session(`${program("many")} | { read first; sleep 1; grep -c line; }`);
  await pty.waitFor(REPORT);
  assert.is(pty.text(), `99999\n${ended(0)}`);
});

test("a line that an ended app prints goes above the next app", async () => {
  const pty = await session(program("lateAboveNext"));
  await pty.waitFor(REPORT);
  assert.is(pty.text(), `ready\nlate\nready\nsecond\n${ended(0)}`);
});

for (const name of ["many", "late"]) {
  test(`a reader that leaves gives status 141 and no message (${name})`, async () => {
    const pty = await session(`{ ${program(name)}; echo "app $?" >&2; } | head -n 1 >/dev/null`);
    await pty.waitFor(REPORT);
    assert.is(pty.text(), `app 141\n${ended(0)}`);
  });
}

if (process.platform === "linux") {
  test("a full disk rejects done", async () => {
    const pty = await session(`${program("many")} >/dev/full`, { height: 60 });
    await pty.waitFor(ended(1));
    assert.match(pty.text(), /no space left/i);
  });
}

test.run();
