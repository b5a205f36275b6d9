import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PtyBackend, TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

const folder = mkdtempSync(join(tmpdir(), "cellwire-snapshots-"));
const { CI, CELLWIRE_UPDATE } = process.env;
let count = 0;
const newFile = () => join(folder, "new", `${++count}.txt`);

function setVariables(variables) {
  for (const name of ["CI", "CELLWIRE_UPDATE"]) {
    if (variables[name] === undefined) delete process.env[name];
    else process.env[name] = variables[name];
  }
}
test.before.each(() => setVariables({}));
test.after(() => {
  setVariables({ CI, CELLWIRE_UPDATE });
  rmSync(folder, { recursive: true });
});

const status = (word, color) => (ui) => ui.paragraph(() => [ui.text("漢 Build "), ui.text(word).fg(color).bold()]);
const screenOf = (word = "passed", color = "green") => new TestBackend(20, 2).render(status(word, color));
function ptyOf(word = "passed", color = "green") {
  const pty = new PtyBackend(20, 1);
  pty.render(status(word, color));
  return pty;
}

test("a screen's file is its text and styles, and a failure names the cells that differ", () => {
  const file = newFile();
  screenOf().assertSnapshot(pathToFileURL(file)).assertSnapshot(file);
  assert.is(readFileSync(file, "utf8"), 'screen 20x2\n│漢 Build passed\n│\n\nstyles\n0:9-14 "passed" bold fg=green\n');
  assert.throws(
    () => screenOf("paused").assertSnapshot(file),
    /row 0, column 11: expected "s" bold fg=green, found "u"/,
  );
  assert.throws(
    () => screenOf("passed", "red").assertSnapshot(file),
    /columns 9-14: .* fg=green, found "passed" bold fg=red/,
  );
  assert.throws(() => screenOf().resize(21, 2).assertSnapshot(file), /expected screen 20x2; found screen 21x2/);
});

test("the cursor and the scrollback are part of a screen", () => {
  const file = newFile();
  const screen = new TestBackend(12, 2, { mode: "inline" }).render((ui) => ui.textInput("", "ab"));
  screen.app.print("one\n\nstyles");
  screen.assertSnapshot(file).assertSnapshot(file);
  assert.throws(() => screen.press("left").assertSnapshot(file), /cursor at 2,0; found .* cursor at 1,0/);
  screen.press("right").app.print("two");
  assert.throws(() => screen.assertSnapshot(file), /scrollback line 4: expected nothing, found "two"/);
});

test("a frame's file is its bytes explained, and only the bytes count", () => {
  const file = newFile();
  ptyOf().assertSnapshot(file);
  const saved = readFileSync(file, "utf8");
  assert.match(saved, /^bytes, in 6 parts\n.*\n"漢 Build " {2}text\n"\\x1b\[1m" {2}bold\n/);
  writeFileSync(file, saved.replace("bold", "heavy"));
  ptyOf().assertSnapshot(file);
  assert.throws(() => ptyOf("passed", "red").assertSnapshot(file), /line 5 on.*- "\\x1b\[32m".*\+ "\\x1b\[31m"/s);
});

for (const [name, make] of Object.entries({ screen: screenOf, frame: ptyOf })) {
  test(`under CI a ${name}'s missing file fails, and CELLWIRE_UPDATE writes any`, () => {
    const file = newFile();
    setVariables({ CI: "true" });
    assert.throws(() => make().assertSnapshot(file), /no snapshot .*CELLWIRE_UPDATE=1/);
    assert.not.ok(existsSync(file));
    setVariables({ CI: "true", CELLWIRE_UPDATE: "1" });
    for (const word of ["passed", "failed"]) make(word).assertSnapshot(file);
    setVariables({ CI: "true", CELLWIRE_UPDATE: "0" });
    make("failed").assertSnapshot(file);
    assert.throws(() => make().assertSnapshot(file), /differs/);
  });

  test(`a ${name}'s file may have CRLF and a BOM, and a damaged one is named and left alone`, () => {
    const file = newFile();
    make().assertSnapshot(file);
    const saved = readFileSync(file, "utf8");
    writeFileSync(file, `\ufeff${saved.replaceAll("\n", "\r\n")}\r\n`);
    make().assertSnapshot(file);
    const cutShort = saved.split("\n").slice(0, 2).join("\n");
    for (const damaged of ["", cutShort, saved.replace("\n", "\n<<<<<<< HEAD\n"), `${saved}=======\n`]) {
      writeFileSync(file, damaged);
      assert.throws(
        () => make().assertSnapshot(file),
        ({ message }) => message.includes(`${file} is damaged: line`),
      );
      assert.is(readFileSync(file, "utf8"), damaged);
    }
  });
}

test.run();
