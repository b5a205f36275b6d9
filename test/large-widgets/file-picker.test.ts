import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { filePicker } from "cellwire/widgets";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { names, selected, show } from "../widgets/support.ts";

/** A source with these paths. Those that end in a slash are folders. */
function sourceOf(paths, cwd = "/home/ada/work", home = "/home/ada") {
  const list = async (folder) => {
    if (folder.endsWith("locked")) throw Object.assign(new Error("EACCES"), { code: "EACCES" });
    const start = folder.replace(/\/?$/, "/");
    const inside = paths.filter((path) => path.startsWith(start)).map((path) => path.slice(start.length).split("/"));
    if (inside.length === 0) throw Object.assign(new Error("ENOENT"), { code: "ENOENT" });
    const entries = new Map(inside.map(([name, ...rest]) => [name, { name, folder: rest.length > 0 }]));
    return [...entries.values()].filter(({ name }) => name);
  };
  return { cwd, home, list };
}

const WORK = ["a10.csv", "a9.csv", "notes.txt", ".env", "Résumé.PDF", "it's (1).csv", "data/deep.csv", "locked/"];
const source = sourceOf([...WORK.map((name) => `/home/ada/work/${name}`), "/home/ada/top.csv"]);

const picker = (options, initial?) =>
  show(60, 16, initial, (ui, path) => {
    const response = filePicker(ui, "File", path, { source, ...options });
    ui.button("Next");
    return response;
  });

async function left(text, options?) {
  const { screen, seen } = picker(options);
  await screen.paste(text).press("escape", "tab").settle();
  assert.equal(screen.app.logs, []);
  return seen.value ?? screen.get({ role: "combobox" }).error;
}

test("a path is read however it is typed, pasted or dragged in", async () => {
  for (const text of [
    "it's (1).csv",
    "./data/../it's (1).csv",
    "~/work/it's (1).csv",
    "/home/ada/work/it\\'s\\ \\(1\\).csv ",
    "'/home/ada/work/it'\\''s (1).csv' ",
    '"it\'s (1).csv"\r\n',
    "file:///home/ada/work/it's%20(1).csv",
    "IT'S (1).CSV",
  ]) {
    assert.is(await left(text), "/home/ada/work/it's (1).csv", text);
  }
  assert.is(await left("resume.pdf"), "/home/ada/work/Résumé.PDF");
  const windows = { source: sourceOf(["C:/Users/Ada/My Data/a.csv"], "C:\\Users\\Ada", "C:\\Users\\Ada") };
  for (const text of [
    '"C:\\Users\\Ada\\My Data\\a.csv"',
    "~\\My Data\\a.csv",
    "file:///C:/Users/Ada/My%20Data/a.csv",
  ]) {
    assert.is(await left(text, windows), "C:/Users/Ada/My Data/a.csv", text);
  }
});

test("an error names its cause", async () => {
  assert.is(await left("a1.csv"), 'There is no file "a1.csv"');
  assert.is(await left("data"), '"data" is not a file');
  assert.is(await left("nowhere/a.csv"), "~/work/nowhere: no such folder");
  assert.is(await left("locked/a.csv"), "~/work/locked: permission denied");
  assert.is(await left("notes.txt", { extensions: ["csv", "*.tsv"] }), "The name must end in .csv or .tsv");
});

test("the rows go into folders and back, even from one that cannot be read, and pick a file", async () => {
  const { screen, seen } = picker({ extensions: [".csv"] });
  await screen.press("down").settle();
  assert.equal(names(screen, "option"), ["../", "data/", "locked/", "a9.csv", "a10.csv", "it's (1).csv"]);
  (await screen.press("down", "enter").settle()).assertContains("permission denied");
  await screen.press("enter").settle();
  await screen.click({ name: "data/" }).settle();
  await screen.advance(1000).click({ name: "deep.csv" }).settle();
  assert.equal([seen.submitted, names(screen, "option")], [["/home/ada/work/data/deep.csv"], []]);
  screen.assertContains("File data/deep.csv");
});

test("Tab completes a name while there is more to it, and then moves on", async () => {
  const { screen, seen } = picker();
  await screen.type("da").settle();
  await screen.press("tab").settle();
  await screen.type("de").press("tab").settle();
  assert.is(seen.value, "/home/ada/work/data/deep.csv");
  assert.ok(screen.press("tab").get({ name: "Next" }).focused);
});

test("an Enter typed ahead of the listing waits for it, and takes only the name as it was typed", async () => {
  const [exact, near] = [picker(), picker()];
  await exact.screen.type("~/top.csv\n").settle();
  await near.screen.type("~/to\n").settle();
  assert.equal([exact.seen.submitted, near.seen.submitted], [["/home/ada/top.csv"], []]);
});

test("a folder can be picked, and a new name is not taken for an old one like it", async () => {
  const folders = picker({ kind: "folder", inline: true });
  assert.equal(names(await folders.screen.settle(), "option"), ["./", "../", "data/", "locked/"]);
  await folders.screen.press("down", "down", "enter").settle();
  await folders.screen.press("enter").settle();
  assert.equal(folders.seen.submitted, ["/home/ada/work/data"]);
  const saved = picker({ allowNew: true });
  await saved.screen.type("NOTES.txt").settle();
  assert.equal((await saved.screen.press("enter").settle()) && saved.seen.submitted, ["/home/ada/work/NOTES.txt"]);
});

test("a file of any name is picked as itself", async () => {
  const name = fc.string({ unit: fc.constantFrom(..."a~ '\"\\$.\n\t\x1b“”é😀(:"), minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(name, async (odd) => {
    fc.pre(odd !== "." && odd !== "..");
    const { screen, seen } = picker({ source: sourceOf([`/w/${odd}`], "/w"), inline: true, showHidden: true });
    await (await screen.settle()).press("enter").settle();
    assert.equal([seen.submitted, screen.get({ role: "combobox" }).error], [[`/w/${odd}`], undefined]);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test("of 100,000 entries only those in view are drawn, and typing finds one", async () => {
  const entries = Array.from({ length: 100_000 }, (_, at) => ({ name: `file ${at}.txt` }));
  const { screen } = picker({ source: { cwd: "/", list: () => entries }, inline: true });
  (await screen.settle()).assertContains("100,000 entries");
  assert.ok(names(screen, "option").length < 16);
  assert.equal(selected(screen.paste("98765"), "option"), ["file 98765.txt"]);
});

// On Windows, making a link takes a privilege.
if (process.platform !== "win32") {
  test("on a real disk, links are followed, and those that lead nowhere say so", async () => {
    const cwd = realpathSync(mkdtempSync(join(tmpdir(), "picker-")));
    try {
      mkdirSync(join(cwd, "real"));
      writeFileSync(join(cwd, "real", "a.txt"), "");
      symlinkSync("real", join(cwd, "alias"));
      symlinkSync("loop", join(cwd, "loop"));
      symlinkSync("gone", join(cwd, "broken"));
      const { screen, seen } = picker({ source: undefined, cwd, inline: true });
      assert.match((await screen.settle()).text(), /alias\/ +link\n.*real\/\n +broken +broken link\n +loop +link loop/);
      await (await screen.press("enter").settle()).press("enter").settle();
      assert.equal(seen.submitted, [`${cwd}/alias/a.txt`]);
      assert.match(await left("loop/x", { source: undefined, cwd }), "link loop");
    } finally {
      rmSync(cwd, { recursive: true });
    }
  });
}

test.run();
