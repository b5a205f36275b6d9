import { test } from "uvu";
import * as assert from "uvu/assert";
import { emulators } from "../support/emulators.ts";
import { cleanUp, ended, program, session } from "./session.ts";

test.after.each(cleanUp);

const numbers = (length) => Array.from({ length }, (_, index) => String(index + 1));
const box = (width) => `┌─{${width - 2}}┐\n│ready ${width}x24 key none +│\n└─{${width - 2}}┘`;

test("a frame taller than the window keeps its bottom, and history survives it", async () => {
  const pty = await session(`seq 100; ${program("tall", "inline")}`, { height: 10 });
  for (let version = 0; version <= 20; version++) {
    await pty.waitFor(`row 26 version ${version}.`);
    pty.write(version < 20 ? "n" : "q");
  }
  await pty.waitFor(ended(0));
  const history = pty.screen.history();
  assert.equal(history.slice(0, 100), numbers(100));
  assert.match(history.slice(100).join("\n"), /^│row 18 version 20.*\n(│.*\n){8}└─+┘\nstatus/);
  for (const wipe of ["\x1b[2J", "\x1b[3J"]) assert.not.match(pty.output, wipe);
});

test("a spinner among fixed rows costs a few dozen bytes, and nothing is erased", async () => {
  const pty = await session(program("ticker", "inline"));
  await pty.waitFor("tick 0.");
  pty.write("n");
  await pty.waitFor("tick 1.");
  const start = pty.output.length;
  for (let tick = 2; tick < 12; tick++) {
    pty.write("n");
    await pty.waitFor(`tick ${tick}.`);
  }
  const frames = pty.output.slice(start);
  assert.ok(frames.length <= 10 * 36, `10 frames took ${frames.length} bytes.`);
  assert.not.match(frames, /\[\d*[JKX]/);
});

for (const emulator of [emulators[1], emulators[3]]) {
  test(`${emulator.name}: resizing leaves one box under all the history`, async () => {
    const pty = await session(`seq 5; ${program("basic", "inline")}`, { emulator });
    await pty.waitFor("ready");
    for (const width of [50, 30, 80]) {
      pty.resize(width, 24);
      await pty.waitFor(new RegExp(box(width)));
      assert.match(pty.screen.history().join("\n"), new RegExp(`^1\n2\n3\n4\n5\n${box(width)}\n*$`));
    }
  });

  test(`${emulator.name}: an unfinished line before the app is kept`, async () => {
    const pty = await session(program("partial", "inline"), { emulator });
    await pty.waitFor(new RegExp(`^no line end\n${box(80)}$`));
    // The answers to the app's questions are ahead of this key.
    pty.write("k");
    await pty.waitFor("key k");
    pty.resize(120, 24);
    await pty.waitFor(/^no line end\n┌─{118}┐\n.*\n└─+┘$/);
  });
}

test("a field's box survives dragging the window's corner", async () => {
  const pty = await session(`seq 5; ${program("field", "inline")}`);
  await pty.waitFor("Ada");
  // The answers to the app's questions are ahead of this key.
  pty.write("\x1b[15~");
  await pty.waitFor("key k");
  for (const [width, height] of [
    [70, 22],
    [50, 18],
    [60, 20],
  ]) {
    pty.resize(width, height);
    await pty.waitFor(new RegExp(`^1\n2\n3\n4\n5\n┌─{${width - 2}}┐\n│ready ${width}x${height} [^┌]*┘$`));
  }
});

test("a click finds its widget wherever the live area is", async () => {
  const pty = await session(`seq 5; ${program("mouse", "inline")}`, { height: 9 });
  for (let clicks = 0; clicks < 4; clicks++) {
    await pty.waitFor(`clicks ${clicks}`);
    // The app asks where the cursor is as it starts, and after each frame that may have moved.
    await pty.waitFor(() => pty.output.split("\x1b[6n").length > clicks + 2);
    const row = pty.screen.lines().findIndex((line) => line.includes("Press")) + 1;
    pty.write(`\x1b[<0;3;${row}M\x1b[<0;3;${row}m`);
  }
  await pty.waitFor("clicks 4");
});

test.run();
