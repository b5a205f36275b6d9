import xterm from "@xterm/headless";
import { graphemes, textWidth } from "cellwire";
import { mount } from "cellwire/web";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createWidths } from "../../lib/app/driver-kit.ts";
import { run } from "../../lib/browser.ts";
import { webDebug } from "./support.ts";

test("xterm.js puts each grapheme in the cells that layout gave it", async () => {
  const text = "a漢👍🏽👩‍💻🇯🇵🇫🇷e\u0301❤️1️⃣क्षिคำｶﾞ🫠z";
  const terminal = new xterm.Terminal({ cols: 40, rows: 1, allowProposedApi: true });
  terminal.unicode.register(createWidths());
  terminal.unicode.activeVersion = "cellwire";
  await new Promise((read) => terminal.write(text, read));
  const { active } = terminal.buffer;
  const cells = Array.from({ length: active.cursorX }, (_, x) => active.getLine(0).getCell(x)).filter((cell) =>
    cell.getWidth(),
  );
  assert.equal(
    cells.map((cell) => [cell.getChars(), cell.getWidth()]),
    graphemes(text).map((cluster) => [cluster, textWidth(cluster)]),
  );
});

test("mistakes in use say what to write", () => {
  assert.throws(() => mount(null, () => {}), /got null.*getElementById/);
  assert.throws(() => mount({ append() {} }, () => {}, { fontSize: "14px" }), /number of pixels/);
  assert.throws(() => run(() => {}), /Write mount\(element, view\)/);
});

test("web-debug explains itself, wrong arguments and a missing browser", async () => {
  const [help, wrong, lost] = await Promise.all([
    webDebug(["--help"]),
    webDebug(["--ratio", "big"]),
    webDebug([], { env: { ...process.env, PATH: "", CELLWIRE_BROWSER: "" } }),
  ]);
  assert.equal([help.status, wrong.status, lost.status], [0, 2, 1]);
  assert.match(help.stdout, "--size 80x24");
  assert.match(wrong.stderr, "--ratio is");
  assert.match(lost.stderr, /No browser was found.*install chromium.*CELLWIRE_BROWSER/);
});

test.run();
