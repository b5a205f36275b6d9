import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createGitLog, OPTIONS } from "../../examples/git-log/view.ts";
import { folder, git, ISOLATED, repository } from "../support/repository.ts";

const original = process.env;
test.before.each(() => {
  process.env = { ...original, ...ISOLATED };
});
test.after.each(() => {
  process.env = original;
});

async function open(path, width = 100, height = 40) {
  const screen = new TestBackend(width, height, OPTIONS).render(createGitLog(path));
  await screen.settle();
  return screen;
}
const subjects = (screen) => screen.getAll({ role: "row" }).map(({ value }) => value[1]);
const shop = () =>
  repository([
    { message: "Open the café\n\nIt has one drink.", author: "Zoë", files: { "menu.txt": "tea\n" } },
    { message: "東京に出店", author: "山田", files: { "支店.txt": "渋谷\n" } },
    { message: "Serve coffee", files: { "menu.txt": "coffee\n" } },
  ]);

test("the log is newest first, and the pane follows the keys and the mouse", async () => {
  const screen = await open(shop());
  assert.equal(subjects(screen), ["(HEAD -> main) Serve coffee", "東京に出店", "Open the café"]);
  screen.assertContains("3 commits").assertContains("-tea").assertContains("+coffee");
  await screen.press("down").settle();
  screen.assertContains("支店.txt (new file)");
  await screen.click({ role: "row", text: "Open the café" }).settle();
  screen.assertContains("It has one drink.").assertContains("+tea");
});

test("the filter takes words in any order, case and accents, or a hash, and is only ever text", async () => {
  const path = shop();
  const screen = await open(path);
  const find = (query) => subjects(screen.press("escape", "/").type(query));
  assert.equal(find("ZOE cafe"), ["Open the café"]);
  screen.assertContains("1 of 3 commits");
  assert.equal(find("山田"), ["東京に出店"]);
  assert.equal(find(git(path, ["rev-parse", "HEAD~"]).slice(0, 8)), ["東京に出店"]);
  for (const query of ["--all", ".*", "q$(true)"]) assert.equal(find(query), []);
  screen.assertContains("No commit matches");
  assert.is(subjects(screen.press("escape")).length, 3);
  await screen.settle();
});

test("vim's keys move through the log, and the footer and the palette are made from the commands", async () => {
  const screen = await open(shop());
  const selected = () => screen.getAll({ role: "row" }).findIndex((row) => row.selected);
  assert.equal(
    ["j", "G", "gg"].map((keys) => screen.type(keys) && selected()),
    [1, 2, 0],
  );
  screen.assertContains("q Quit  : Commands  r Reload  / Filter");
  screen.type(":copy\n").assertContains("Copied");
  assert.equal(subjects(screen.type(":filter\ncoffee")), ["(HEAD -> main) Serve coffee"]);
  await screen.settle();
});

test("a long history shows as it comes, and a filter typed meanwhile covers all of it", async () => {
  const path = repository(Array.from({ length: 3000 }, (_, index) => ({ message: `Change ${index}.` })));
  const screen = new TestBackend(100, 20).render(createGitLog(path));
  while (subjects(screen).length === 0) {
    await new Promise(setImmediate);
    screen.app.renderNow();
  }
  screen.assertNotContains("3,000 commits").press("/").type("change 7.");
  await screen.settle();
  screen.assertContains("300 of 3,000 commits");
});

test("a merge shows what it brought in, and an empty commit says so", async () => {
  const screen = await open(
    repository([
      { message: "" },
      { message: "Side", files: { side: "theirs\n" } },
      { message: "Main", files: { main: "ours\n" }, parents: [1] },
      { message: "Join", files: { side: "theirs\n" }, parents: [3, 2] },
    ]),
  );
  screen.assertContains("Merge of").assertContains("+theirs").assertNotContains("ours");
  await screen.press("end").settle();
  screen.assertContains("(no message)").assertContains("No changes");
});

test("a huge diff is cut with a notice, scrolls, and leaves the next commit at its top", async () => {
  const files = (lines) => ({ [`${lines}.txt`]: "a line of a generated file\n".repeat(lines) });
  const screen = await open(
    repository([
      { message: "Small\n\nThe top.", files: files(500) },
      { message: "Huge", files: files(100_000) },
    ]),
  );
  screen.assertContains("Only the start is shown").press("J").assertNotContains("Only the start");
  screen.press("K").assertContains("Only the start").press("enter", "end").assertNotContains("Only the start");
  await screen.press("escape", "down").settle();
  screen.assertContains("The top.");
});

test("control characters in a commit never reach the terminal", async () => {
  const text = "a\x1b]0;title\x07b\x1b[5mc\x01\u202ed";
  const screen = await open(repository([{ message: `${text}\r\n\r\n${text}`, author: text, files: { file: text } }]));
  assert.equal(screen.get({ role: "row" }).value.slice(1, 3), ["(HEAD -> main) abcd", "abcd"]);
  screen.assertContains("+a^[]0;title^Gb^[[5mc^A<U+202E>d");
  for (const part of ["\x1b]0;", "\x1b[5m", "\x01", "\u202e"]) assert.not.ok(screen.driver.writtenData.includes(part));
});

test("the user's git config changes nothing", async () => {
  const path = shop();
  const signature = "\ngpgsig -----BEGIN PGP SIGNATURE-----\n \n AAAA\n -----END PGP SIGNATURE-----\n\n";
  const signed = `${git(path, ["cat-file", "commit", "HEAD"]).replace("\n\n", signature)}\n`;
  git(path, ["update-ref", "HEAD", git(path, ["hash-object", "-w", "-t", "commit", "--stdin"], signed)]);
  const everyCommit = async () => {
    const screen = await open(path);
    const texts = [];
    for (const key of ["home", "down", "down"]) {
      await screen.press(key).settle();
      texts.push(screen.text());
    }
    return texts;
  };
  const plain = await everyCommit();
  assert.match(plain[0], "+coffee");
  writeFileSync(join(path, ".gitattributes"), "* diff=odd\n");
  const settings = `color.ui=always core.pager=false pager.log=false diff.external=false diff.odd.textconv=false
    diff.noprefix=true log.showSignature=true gpg.program=no-such-gpg log.showRoot=false log.decorate=full
    format.pretty=oneline i18n.logOutputEncoding=ISO-8859-1`;
  for (const setting of settings.split(/\s+/)) git(path, ["config", ...setting.split("=")]);
  assert.equal(await everyCommit(), plain);
});

test("a subfolder shows the whole repository, whatever it and the files in it are called", async () => {
  const inner = join(shop(), "--help; $(x)");
  mkdirSync(inner);
  writeFileSync(join(inner, "HEAD"), "");
  (await open(inner)).assertContains("3 commits").assertContains("+coffee");
});

test("no repository, no folder and no git each name their cause, and r tries again", async () => {
  const path = folder();
  const screen = await open(path);
  screen.assertContains("not a git repository");
  repository([], path);
  await screen.press("r").settle();
  screen.assertContains("No commits yet");
  repository([{ message: "First" }], path);
  await screen.press("r").settle();
  assert.equal(subjects(screen), ["(HEAD -> main) First"]);
  (await open(join(path, "missing"), 200)).assertContains("No such file or directory");
  process.env.PATH = folder();
  (await open(path)).assertContains("Git is not installed");
});

test("reloading keeps the selected commit when new ones have come", async () => {
  const path = shop();
  const screen = await open(path);
  git(path, ["-c", "user.name=Tester", "-c", "user.email=test@example.com", "commit", "--allow-empty", "-m", "New"]);
  await screen.press("down", "r").settle();
  screen.assertContains("4 commits").assertContains("+渋谷");
});

test("y copies the whole hash, and the log shows at any size", async () => {
  const path = shop();
  const screen = await open(path);
  assert.match(screen.press("y").driver.writtenData, btoa(git(path, ["rev-parse", "HEAD"])));
  screen.press("escape").resize(1, 1).resize(40, 12).assertContains("Serve coffee");
  screen.resize(200, 50).assertContains("+coffee");
});

test.run();
