import { explore } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createGallery } from "../../examples/gallery/view.ts";
import { listen } from "./listener.ts";

/** The gallery on a page, which is found by ear among the tabs. `page` has what was said of it. */
function open(title) {
  const user = listen(createGallery(), { mode: "fullscreen" }, [100, 30]);
  for (let presses = 0; presses < 20; presses++) {
    const page = user.press("right");
    if (page[0].startsWith(`${title}, `)) return { ...user, page };
  }
  throw new Error(`No tab is called "${title}".`);
}

/** Presses a key until the last line starts with some words, and returns that line. */
function seek(user, key, words) {
  for (let presses = 0; presses < 30; presses++) {
    const line = user.press(key).at(-1)?.replace("Focus: ", "");
    if (line?.startsWith(words)) return line;
  }
  throw new Error(`${key} never led to "${words}".`);
}

test("the screen is said once, in words, with the focus last", () => {
  const user = open("Controls");
  assert.is(user.first[0], "Ctrl+L says the screen again, and F1 the keys.");
  assert.ok(user.page.includes("Static IP, checkbox, not checked, unavailable"));
  assert.match(user.first.at(-1), /^Focus: Pages, tabs, Overview, 1 of \d$/);
  assert.not.match(user.page.join(""), /[^ -~]/);
  assert.equal(user.wait(60_000), []);
});

test("a service is set up and deployed, and a mistake is heard and put right", () => {
  const user = open("Controls");
  assert.is(seek(user, "tab", "Name"), "Name, edit, storefront");
  assert.equal(user.type("!"), ["> storefront!"]);
  assert.equal(user.wait(400), ["error: Use lower-case letters, digits and dashes", "Deploy, button, unavailable"]);
  user.press("backspace");
  assert.equal(user.wait(400), ["no error", "Deploy, button"]);
  assert.is(seek(user, "tab", "Token"), "Token, password");
  assert.equal([...user.type("hunter2"), ...user.wait(400)], []);
  seek(user, "tab", "Region");
  assert.equal(user.press("enter"), ["Region, list, Frankfurt, 2 of 8"]);
  assert.is(seek(user, "down", "Sydney"), "Sydney, 6 of 8");
  assert.equal(user.press("enter"), ["Region, combo box, Sydney, collapsed"]);
  seek(user, "tab", "Replicas");
  assert.equal(user.press("right"), ["4", "$68 a month"]);
  seek(user, "tab", "Add-ons");
  assert.equal(user.press("down"), ["Redis, $10, not checked, 2 of 5"]);
  assert.equal(user.press("space"), ["checked", "$78 a month"]);
  assert.equal(user.press("end"), ["GPU worker, sold out, not checked, unavailable, 5 of 5"]);
  seek(user, "tab", "Deploy");
  assert.equal(user.press("enter"), ["Deployed storefront to Sydney"]);
  assert.not.match(user.press("ctrl+l").join("\n"), "hunter2");
});

test("a table is read, sorted and opened", () => {
  const user = open("Table");
  assert.match(seek(user, "tab", "Orders"), /^Orders, table, Order: #10001, Customer: .*, 1 of 10,000$/);
  assert.match(user.press("down")[0], /^Order: #10002, .*Status: paid, Total: \$16.26, 2 of 10,000$/);
  assert.equal(user.press("right"), ["sorted by Order ascending"]);
  assert.equal(user.press("enter"), ["Opened order #10002"]);
});

test("a tree is climbed and folded", () => {
  const user = open("Tree");
  assert.is(seek(user, "tab", "Files"), "Files, tree, checkout.ts, 11 kB, level 3, 4 of 11");
  assert.match(user.press("left")[0], /^cart, .*expanded, level 2/);
  assert.match(user.press("left")[0], /^cart, .*collapsed, level 2/);
});

test("a note is added to the feed, and only that is new", () => {
  const user = open("Feed");
  assert.is(seek(user, "tab", "Note"), "Note, edit, blank, Enter adds it");
  assert.equal(user.type("hello"), ["> hello"]);
  assert.equal(user.press("enter"), ["50001 you hello"]);
});

test("dialogs, a menu and the palette are used, and the page beneath is not said again", () => {
  const user = open("Feedback");
  assert.ok(user.page.includes("Upload, progress, 62%"));
  seek(user, "tab", "Upload more");
  assert.equal(user.press("enter"), ["Upload, progress, 81%"]);
  seek(user, "tab", "Edit");
  assert.equal(user.press("enter"), [
    "Edit campaign, dialog",
    "Delete…, button",
    "Done, button",
    "Focus: Title, edit, Spring sale",
  ]);
  assert.not.ok(user.press("ctrl+l").includes("Upload more, button"));
  seek(user, "tab", "Delete");
  assert.ok(user.press("enter").includes("“Spring sale” will be gone for good."));
  seek(user, "tab", "Delete");
  assert.equal(user.press("enter"), ["Warning: Deleted “Spring sale”", "Focus: Edit…, button"]);
  seek(user, "tab", "Export");
  assert.equal(user.press("enter"), ["Export, menu, Spreadsheet, .csv, 1 of 3"]);
  user.press("escape", "ctrl+p");
  user.type("quit");
  assert.equal(user.wait(400), ["Quit, q, 1 of 1"]);
});

test("used at random, its output is only ever added to, and has no border or mark", async () => {
  const check = (screen) => assert.not.match(screen.scrollback(), /[\u2500-\u25ff\u2800-\u28ff›✓✗]|undefined|\[object/);
  assert.is((await explore(createGallery, { accessible: true, seed: 1, steps: 400, check })).steps, 400);
});

test("explore finds accessible output that moves the cursor", async () => {
  const check = ({ driver }) => driver.write(new TextEncoder().encode("\x1b[A"));
  const error = await explore(createGallery, { accessible: true, steps: [["press", "tab"]], check }).catch((e) => e);
  assert.match(error.message, "not only added to");
});

test.run();
