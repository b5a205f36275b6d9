import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, program, script } from "./session.ts";

test.after.each(cleanUp);

/** How #ff0000 and palette colour 196 reach the screen. */
const NONE = ["default", "default"];
const BASIC = [9, 9];
const EIGHT_BIT = [196, 196];
const TRUECOLOR = ["#ff0000", 196];

const DEPTHS = [
  [{ COLORTERM: "truecolor", FORCE_COLOR: "0" }, NONE],
  [{ COLORTERM: "truecolor", FORCE_COLOR: "1" }, BASIC],
  [{ COLORTERM: "truecolor", FORCE_COLOR: "2" }, EIGHT_BIT],
  [{ COLORTERM: "truecolor", FORCE_COLOR: "3" }, TRUECOLOR],
  [{ COLORTERM: "truecolor", NO_COLOR: "1" }, NONE],
  [{ NO_COLOR: "1", FORCE_COLOR: "3" }, TRUECOLOR],
  [{ NO_COLOR: "" }, EIGHT_BIT],
  [{ TMUX: "x", TERM: "tmux-256color", COLORTERM: "truecolor" }, TRUECOLOR],
  [{ STY: "1.pts-0", TERM: "screen", COLORTERM: "truecolor" }, EIGHT_BIT],
  [{ STY: "1.pts-0", TMUX: "x", TERM: "screen.xterm-256color", COLORTERM: "truecolor" }, EIGHT_BIT],
  [{ TERM: "screen-256color", COLORTERM: "truecolor" }, EIGHT_BIT],
  [{ TMUX: "x", TERM: "screen", COLORTERM: "truecolor" }, TRUECOLOR],
  [{ COLORTERM: "24bit" }, TRUECOLOR],
  [{ TERM: "alacritty" }, TRUECOLOR],
  [{ TERM: "foot" }, TRUECOLOR],
  [{ TERM: "tmux" }, EIGHT_BIT],
  [{ TERM: "linux" }, BASIC],
  [{ CI: "1" }, EIGHT_BIT],
];

for (const [env, colors] of DEPTHS) {
  test(`colour depth under ${JSON.stringify(env)}`, async () => {
    const pty = await script(`exec ${program("colors")}`, { env });
    await pty.waitFor("selected");
    assert.equal([pty.screen.cell(1, 2).fg, pty.screen.cell(1, 3).fg], colors);
    assert.ok(pty.screen.cell(1, 4).inverse);
    if (colors === BASIC || colors === NONE) assert.not.match(pty.output, "38;");
  });
}

for (const [env, size] of [
  [{}, "80x24"],
  [{ COLUMNS: "60", LINES: "10" }, "60x10"],
]) {
  test(`a TTY that reports 0×0 is taken as ${size} until it is resized`, async () => {
    const pty = await script(`stty rows 0 cols 0; exec ${program("basic")}`, { env });
    await pty.waitFor(`ready ${size}`);
    pty.resize(100, 30);
    await pty.waitFor(/^┌─{98}┐\n│ready 100x30 key none +│\n└─{98}┘$/);
  });
}

test.run();
