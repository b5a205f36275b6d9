import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { path } from "cellwire/prompts";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertNoLogs, terminal } from "./terminal.ts";

const cwd = mkdtempSync(join(tmpdir(), "cellwire-"));
/** On Windows, making a link takes a privilege, and a backslash escapes nothing. */
const unix = process.platform !== "win32";
const HOME = unix ? "HOME" : "USERPROFILE";
const home = process.env[HOME];

test.before(() => {
  for (const name of ["Documents", "source", ".git"]) mkdirSync(join(cwd, name));
  for (const name of ["notes-1.md", "notes-2.md", "Documents/my cv.pdf"]) writeFileSync(join(cwd, name), "");
  if (unix) {
    symlinkSync("source", join(cwd, "link"));
    symlinkSync("loop", join(cwd, "source/loop"));
  } else mkdirSync(join(cwd, "link"));
  process.env[HOME] = cwd;
});
test.after(() => {
  process.env[HOME] = home;
  rmSync(cwd, { recursive: true });
});
test.after.each(assertNoLogs);

function open(options = {}) {
  const screen = terminal();
  const answer = path("Where?", { ...screen.options, cwd, ...options });
  const names = () => screen.get({ role: "listbox" }).children.map(({ name }) => name);
  return { screen, answer, names, typed: () => screen.get({ role: "textbox", name: "Where?" }).value };
}

test("Tab completes what the names share, and then picks among them", async () => {
  const { screen, answer, names, typed } = open();
  assert.equal(names(), ["Documents/", "link/", "source/", "notes-1.md", "notes-2.md"]);
  screen.type("n\t");
  assert.is(typed(), "notes-");
  screen.press("tab", "down");
  screen.shows("◆ Where?", "│ notes-", "│   notes-1.md", "│ › notes-2.md", "└ tab complete · ↑↓ pick · enter done");
  screen.press("enter").shows("✓ Where? · notes-2.md");
  assert.is(await answer, join(cwd, "notes-2.md"));
});

test("~ is the home folder, and Tab corrects the letter case", async () => {
  const { screen, answer } = open({ cwd: "/" });
  screen.type("~\tdoc\t\t\r").shows("✓ Where? · ~/Documents/my cv.pdf");
  assert.is(await answer, join(cwd, "Documents/my cv.pdf"));
});

test("only folders are offered and taken, hidden ones after a dot, and Enter opens a picked one", async () => {
  const { screen, answer, names, typed } = open({ kind: "folder", mustExist: true });
  assert.equal(names(), ["Documents/", "link/", "source/"]);
  screen.type(".");
  assert.equal(names(), [".git/"]);
  for (const [entry, complaint] of [
    ["", "Type a path"],
    ["notes-1.md", "That is a file, not a folder"],
    ["nowhere", "There is no such folder"],
    ...(unix
      ? [
          ["notes-1.md/x", "cannot be followed: not a folder"],
          ["source/loop", "cannot be followed: link loop"],
        ]
      : []),
  ]) {
    assert.match(screen.press("ctrl+u").type(`${entry}\r`).text(), complaint);
  }
  screen.press("ctrl+u", "up", "enter");
  assert.is(typed(), "source/");
  screen.press("enter");
  assert.is(await answer, join(cwd, "source"));
});

test("a file that is dropped on the terminal loses its quotes or backslashes", async () => {
  for (const dropped of unix ? ["'Documents/my cv.pdf' ", "Documents/my\\ cv.pdf "] : ['"Documents\\my cv.pdf"']) {
    const { screen, answer } = open({ kind: "file", mustExist: true });
    screen.type(`\x1b[200~${dropped}\x1b[201~\r`);
    assert.is(await answer, join(cwd, "Documents/my cv.pdf"));
  }
});

test("a completed name that looks like ~ or a quote still means that file", async () => {
  for (const name of ["~", "'a'"]) {
    const folder = mkdtempSync(join(cwd, ".odd-"));
    writeFileSync(join(folder, name), "");
    const { screen, answer } = open({ cwd: folder, mustExist: true });
    screen.type("\t\r");
    assert.is(await answer, join(folder, name));
  }
});

test("a new path is taken as typed, though a longer one is offered", async () => {
  const { screen, answer } = open();
  screen.type("notes\r");
  assert.is(await answer, join(cwd, "notes"));
});

test.run();
