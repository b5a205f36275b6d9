import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { renderBufferToJSON, run } from "cellwire";
import { record, replay, replayAsync, TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertShows } from "../../support/compare.ts";
import { emulators } from "../../support/emulators.ts";
import { signUp } from "../form.ts";

/** Written by the first release. It is never made again: every later release must read it. */
const SAVED = readFileSync(new URL("version-1.cast", import.meta.url), "utf8");
const HEADER = '{"version":2,"width":30,"height":6}';

function recording(screen) {
  const lines = [];
  const recorder = record(screen.app, (line) => lines.push(line));
  const data = (code) =>
    lines.map((line) => JSON.parse(line)).flatMap((event) => (event[1] === code ? [event[2]] : []));
  return { recorder, lines, data, cast: () => lines.join("") };
}

const start = (options = {}) => new TestBackend(30, 6, options).render(signUp().view);
const cells = (screen) => renderBufferToJSON(screen.buffer);

test("a recording of the first release replays", () => {
  const { data, view } = signUp();
  const screen = replay(SAVED, view).assertContains("32x6, 2 s");
  assert.equal(data, { name: "Zoë", password: "******", seconds: 2, status: "Welcome, Zoë" });
  assert.is(screen.buffer.cell(31, 5).bg, "#2e3440");
});

test("CRLF, a BOM, blank lines and bytes read the same", () => {
  const expected = cells(replay(SAVED, signUp().view));
  const windows = `\ufeff${SAVED.replaceAll("\n", "\r\n")}\r\n`;
  for (const cast of [windows, Buffer.from(windows), `${SAVED}\n \n`, SAVED.trimEnd()]) {
    assert.is(cells(replay(cast, signUp().view)), expected);
  }
});

test("random runs replay to the same cells", () => {
  const action = fc.oneof(
    fc.tuple(fc.constant("press"), fc.constantFrom("tab", "enter", "escape", "left", "backspace", "shift+tab")),
    fc.tuple(fc.constantFrom("type", "paste"), fc.constantFrom("a", "B c", "e\u0301", "👩‍💻")),
    fc.tuple(fc.constant("advance"), fc.constantFrom(1000 / 7, 0.057, 999.9, 1000)),
    fc.tuple(fc.constant("resize"), fc.integer({ min: 16, max: 40 }), fc.integer({ min: 3, max: 8 })),
    fc.tuple(fc.constant("clickAt"), fc.nat(14), fc.nat(3)),
  );
  const options = fc.record({ mode: fc.constantFrom("fullscreen", "inline"), colorDepth: fc.nat(3) });
  const check = (actions, chosen) => {
    const screen = start(chosen);
    const { cast } = recording(screen);
    for (const [name, ...values] of actions) screen[name](...values);
    assert.is(cells(replay(cast(), signUp().view)), cells(screen));
  };
  fc.assert(fc.property(fc.array(action, { maxLength: 25, size: "max" }), options, check), { seed: 5, numRuns: 150 });
});

test("a run on real streams and a real clock replays", async () => {
  const input = new PassThrough();
  const output = Object.assign(new PassThrough().resume(), { columns: 30, rows: 6 });
  const app = run(signUp().view, { input, output });
  const { cast, lines } = recording({ app });
  input.write("Ada\tpw\t\r\x11");
  await app.done;
  assert.is(cells(replay(cast(), signUp().view).assertContains("Welcome, Ada")), cells(app));
  assert.type(JSON.parse(lines[0]).timestamp, "number");
});

for (const mode of ["fullscreen", "inline"]) {
  test(`a recording begun late, ${mode}, shows the whole screen in a player`, async () => {
    const screen = start({ mode, theme: "dark" }).type("Ada").press("tab");
    const { data } = recording(screen);
    screen.type("pw").click({ name: "Submit" });
    for (const kind of emulators) {
      const player = await kind.open(30, 6);
      await player.write(data("o").join(""));
      assertShows(player, screen.buffer, kind.name);
      player.close();
    }
  });
}

test("a password is masked, typed or pasted, also in the read that moves to it", () => {
  const screen = start();
  const { cast, data } = recording(screen);
  screen.driver.simulateInput("Ada\tЖ ЖЖ\x7f\x1b[200~ЖЖ\x1b[201~\tz");
  assert.is(data("i").join(""), "Ada\t****\x7f\x1b[200~**\x1b[201~\t*");
  assert.not.match(cast(), "Ж");
});

test("a crash is on disk, private to its owner, and its replay throws the same error", () => {
  const folder = mkdtempSync(join(tmpdir(), "cellwire-"));
  const path = join(folder, "crash.cast");
  try {
    const screen = start();
    record(screen.app, path);
    screen.type("A");
    assert.match(readFileSync(path, "utf8"), /"i","A"\]\n.*\n$/);
    assert.throws(() => screen.press("f9"), /The view broke/);
    assert.throws(() => replay(readFileSync(path), signUp().view), /The view broke/);
    assert.is(statSync(path).mode & 0o077, process.platform === "win32" ? 0o066 : 0);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test("stop ends the recording, and a sink that fails ends it but not the app", () => {
  const screen = start();
  const { recorder, data } = recording(screen);
  recorder.mark("here");
  recorder.stop();
  let room = 4;
  record(screen.app, { write: () => assert.ok(room-- > 0, "no space left") });
  screen.type("abc").type("d").assertContains("abcd");
  assert.equal([data("i"), data("m")], [[], ["here"]]);
  assert.equal(screen.app.logs, ["The recording has stopped: no space left"]);
  assert.throws(() => record(screen.app, 3), /a path, a function or a stream/);
});

test("replayAsync lets tasks finish before each input", async () => {
  const view = (ui) => {
    const { value } = ui.task("load", () => new Promise((resolve) => setImmediate(resolve, "Open")));
    const opened = ui.state("opened", false);
    if (value && ui.button(value).clicked) opened.value = true;
    ui.text(`opened: ${opened.value}`);
  };
  (await replayAsync(`${HEADER}\n[1,"i","\\r"]`, view)).assertContains("opened: true");
});

test("other recorders' input replays: version 3's intervals, comments, and a lone ESC", () => {
  const keys = [];
  const view = (ui) => ui.event && keys.push(`${ui.event.key} at ${ui.now}`);
  replay('{"version":3,"term":{"cols":9,"rows":2}}\n# note\n[1,"i","a"]\n[0.5,"i","\\u001b"]\n[0,"x","0"]', view);
  assert.equal(keys, ["a at 1000", "escape at 1550"]);
});

test("a damaged recording names its line", () => {
  const cases = [
    ["", /Line 1 .* empty/],
    ["run.cast", /Line 1 .* content of a \.cast file/],
    ['[0,"o","a"]', /Line 1 .* not a header/],
    ['{"version":2,"width":"80"}', /Line 1 .* whole numbers/],
    [Buffer.from(`\ufeff${HEADER}`, "utf16le"), /Line 1 .* UTF-16/],
    [`${HEADER}\r\n\r\n[0,"o","a`, /Line 3 .* cut short/],
    [`${HEADER}\n["0","i","a"]`, /Line 2 .* not an event/],
    [`${HEADER}\n[2,"i","a"]\n[1,"i","a"]`, /Line 3 .* from 2 to 1 seconds/],
    [`${HEADER}\n[1800000000,"i","a"]`, /Line 2 .* limit of a year/],
    [`${HEADER}\n[0,"r","wide"]`, /Line 2 .* "80x24"/],
    [`${HEADER}\n[0,"r","9000x1"]`, /Line 2 .* limit/],
    [SAVED.replace('"version":1', '"version":2'), /format 2.*Update cellwire/],
  ];
  for (const [cast, message] of cases) assert.throws(() => replay(cast, () => {}), message);
});

test("a mark, a title and the end have their own times, and not the last frame's", () => {
  const screen = new TestBackend(10, 1).render((ui) => ui.text("still"));
  const lines = [];
  const recording = record(screen.app, (line) => lines.push(JSON.parse(line)));
  screen.advance(2000);
  recording.mark("two");
  screen.advance(1000).app.setTitle("three");
  screen.advance(1000).app.stop();
  assert.equal(
    lines.slice(-3).map(([time, code]) => `${time} ${code}`),
    ["2 m", "3 o", "4 o"],
  );
});

test.run();
