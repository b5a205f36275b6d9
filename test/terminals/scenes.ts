/** The scenes that every real terminal plays. With `SCREENSHOTS=FOLDER`, each leaves a picture of its end there. */
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { bundle } from "../support/pty.ts";
import type { TerminalKind } from "./kinds.ts";
import { openWindow, type TerminalWindow } from "./window.ts";

const CURSOR = "#00ff00";
const CUBE = ["00", "5f", "87", "af", "d7", "ff"];

/** The pixels of a colour in the buffer; undefined for one of the 16 that each terminal chooses for itself. */
function rgbOf(color: string, byDefault: string): string | undefined {
  if (color === "default") return byDefault;
  if (color.startsWith("#")) return color;
  const index = Number(/^ansi256\((\d+)\)$/.exec(color)?.[1]) - 16;
  if (!(index >= 0 && index < 216)) return undefined;
  return `#${[36, 6, 1].map((step) => CUBE[Math.floor(index / step) % 6]).join("")}`;
}

/** The colour that fills most of a cell, where that does not depend on the font. */
function fillOf({ text, fg, bg, inverse }): string | undefined {
  if (text !== " " && text !== "█") return undefined;
  return (text === "█") !== inverse ? rgbOf(fg, "#ffffff") : rgbOf(bg, "#000000");
}

const bufferOf = (window: TerminalWindow) => JSON.parse(readFileSync(join(window.folder, "buffer"), "utf8"));

/** Some lines, or a function from the number of rows that the window has to spare to the lines that should fill them. */
type Lines = string[] | ((count: number) => string[]);

/**
 * Waits until the app's buffer matches `pattern`, and the window shows that buffer between some `history` and the lines `below`.
 * The text is what the terminal says it has. The pixels show where each colour and the cursor really are.
 */
function shows(window: TerminalWindow, pattern: RegExp, history: Lines = [], below: string[] = []) {
  return window.until(async () => {
    const { rows, cursor } = bufferOf(window);
    const lines = rows.map(({ text }) => text);
    assert.ok(pattern.test(lines.join("\n")), `The app's buffer does not match ${pattern}:\n${lines.join("\n")}`);
    const shown = await window.text();
    const above = Array.isArray(history) ? history : history(shown.split("\n").length - lines.length);
    assert.fixture(shown.normalize(), [...above, ...lines, ...below].join("\n").normalize());
    const colorAt = window.colors();
    rows.forEach(({ cells }, y) => {
      cells.forEach((cell, x) => {
        const expected = x === cursor?.x && y === cursor.y && below.length === 0 ? CURSOR : fillOf(cell);
        const actual = colorAt(x, above.length + y);
        assert.ok(!expected || actual === expected, `Cell ${x},${y} is ${actual}, not ${expected}.`);
      });
    });
  });
}

const HISTORY = ["shell 1", "shell 2", "shell 3"];
const numbered = (word, length) => Array.from({ length }, (_, index) => `${word} ${index + 1}`);
const READY = /60x20 clicks 0/;

/** Adds a test of each scene in one terminal. */
export function playScenes(kind: TerminalKind): void {
  function scene(name: string, args: string, play: (window: TerminalWindow) => Promise<unknown>): void {
    test(`${kind.name}: ${name}`, async () => {
      const app = `BUFFER="$HOME/buffer" '${process.execPath}' '${bundle("test/terminals/app.ts")}' ${args}`;
      const window = await openWindow(kind, `seq -f 'shell %g' 3; ${app}; echo "status $?"`);
      try {
        await shows(window, READY, args.startsWith("inline") ? HISTORY : []);
        await play(window);
      } finally {
        const folder = process.env.SCREENSHOTS;
        if (folder) mkdirSync(folder, { recursive: true });
        if (folder) window.screenshot(join(folder, `${kind.name} ${name}.png`.replace(/[ ,]+/g, "-")));
        await window.close();
      }
    });
  }

  scene("the first paint, a click, diffs, and wide text against a border", "fullscreen mouse", async (window) => {
    await window.click(3, 4);
    await shows(window, /clicks 1/);
    await window.press("F2");
    await shows(window, /line 5/);
    await window.press("F3");
    await shows(window, /日本語/);
    // Wide characters now land on the halves of others.
    await window.press("F2");
    await shows(window, /│cafe.*\n│x漢.*\n│漢.*\n│日本語.*\n│a한글b/);
    await window.press("F3");
    await shows(window, /line 6/);
    await window.press("F3");
    await shows(window, /日本語/);
  });

  scene("panes that scroll side by side", "fullscreen", async (window) => {
    await window.press("F7");
    await shows(window, new RegExp(`margins ${kind.margins}`));
    for (const first of [1, 2, 3]) {
      await window.press("F2");
      await shows(window, new RegExp(`\nBBBBBBBB +│${first} `));
    }
    // Were margins still set, the shell's long line would wrap at them.
    await window.press("F8");
    await window.waitFor(/status 0\n\$$/);
    await window.type("x".repeat(55));
    await window.waitFor(/\n\$ x{55}$/);
  });

  scene("Hebrew and Arabic", "fullscreen", async (window) => {
    await window.press("F9");
    await shows(window, /תירבעב טפשמ הז/);
  });

  scene("keys and a paste", "fullscreen", async (window) => {
    await window.press("Up", "Next", "F5", "ctrl+F9", "alt+n", "ctrl+g", "Escape");
    await shows(window, /keys up pagedown f5 ctrl\+f9 meta\+n ctrl\+g escape /);
    await window.type("Hi, x!");
    await window.press("Left", "BackSpace", "Home", "Delete", "End", "Return");
    await shows(window, /submits 1.*Name +i, ! /s);
    await window.paste("one\ntwo é漢");
    await shows(window, /submits 1.*i, !one two é漢/s);
    await window.press("Tab", "shift+Tab");
    await window.type("z");
    await shows(window, /é漢z/);
  });

  scene("resizing, lending the terminal, and the exit", "fullscreen", async (window) => {
    for (const [columns, rows] of [
      [44, 14],
      [72, 24],
    ]) {
      await window.resize(columns, rows);
      await shows(window, new RegExp(`${columns}x${rows}`));
    }
    await window.press("F6");
    await shows(window, /keys back/);
    await window.press("F8");
    await window.waitFor(
      kind.alternateScreen ? /^shell 1\nshell 2\nshell 3\nlent\nstatus 0\n\$$/ : /^\n+status 0\n\$$/,
    );
    // Were a mode still on, the prompt would echo a mouse report, the brackets of a paste or a key's code.
    await window.click(3, 4);
    await window.paste("pasted");
    await window.waitFor(/\n\$ pasted$/);
    await window.press("ctrl+g");
    await window.waitFor(/\n\$ pasted\^G$/);
  });

  scene("inline printing, a click, and Ctrl+C", "inline mouse", async (window) => {
    await window.press("F4", "F4");
    await shows(window, READY, [...HISTORY, ...numbered("printed", 2)]);
    await window.click(3, 9);
    await shows(window, /clicks 1/, [...HISTORY, ...numbered("printed", 2)]);
    await window.press("F3", ...Array(10).fill("F4"));
    await shows(window, /日本語/, numbered("printed", 12).slice(-8));
    await window.press("ctrl+c");
    await shows(window, /日本語/, numbered("printed", 12).slice(-6), ["status 130", "$"]);
  });

  scene("resizing inline", "inline", async (window) => {
    let count = 0;
    // Terminals differ in how much history they keep in view. What is in view must be its end, with no stale row.
    const history = (rows: number) => numbered("printed", count).slice(-Math.max(rows, 1));
    async function printAndResize(lines: number, columns: number): Promise<void> {
      count += lines;
      await window.press(...Array(lines).fill("F4"));
      await shows(window, /clicks/, history);
      await window.resize(columns, 30);
      await shows(window, new RegExp(`${columns}x30`), history);
    }
    await printAndResize(20, 72);
    if (kind.followsCaret) await printAndResize(20, 66);
    // From a button, where no caret shows.
    await window.press("Tab");
    await printAndResize(20, 50);
    await printAndResize(20, 41);
  });
}
