import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { clickAt, lines, names, selected, show } from "./support.ts";

const files = () => [
  { label: "src", children: [{ label: "lib", children: [{ label: "a.ts" }] }, { label: "main.ts" }] },
  { label: "README" },
];
const treeOf = (roots) => (ui, path) => ui.tree("Files", roots, path);

test("the arrows open, enter, leave and close", () => {
  const { screen, seen } = show(20, 5, [], treeOf(files()));
  screen.press("right", "right", "right", "right");
  assert.equal(lines(screen), ["  ▾ src", "  ├─▾ lib", "› │ └── a.ts", "  └── main.ts", "    README"]);
  assert.equal(screen.get({ role: "tree" }).value, ["src", "lib", "a.ts"]);
  assert.equal(names(screen.press("left", "left"), "treeitem"), ["src", "lib", "main.ts", "README"]);
  assert.equal([seen.value, screen.get({ name: "lib" }).expanded], [["src", "lib"], false]);
});

test("a click selects, and a click on the arrow opens", () => {
  const { screen, seen } = show(20, 5, [], treeOf(files()));
  screen.click({ role: "treeitem", name: "README" }).press("enter");
  assert.equal(seen.submitted, [["README"]]);
  assert.equal(names(clickAt(screen, 2, 0), "treeitem"), ["src", "lib", "main.ts", "README"]);
});

test("a path from the app opens the way to its node, and one that is not there selects another", () => {
  assert.equal(selected(show(20, 2, ["src", "lib", "a.ts"], treeOf(files())).screen, "treeitem"), ["a.ts"]);
  assert.equal(show(20, 2, ["nothing"], treeOf(files())).seen.value, ["src"]);
  assert.equal(show(20, 2, ["src"], treeOf([])).seen.value, []);
});

test("what is open and selected survives nodes that are rebuilt and reordered", () => {
  let reversed = false;
  const { screen } = show(20, 5, [], (ui, path) => ui.tree("Files", reversed ? files().reverse() : files(), path));
  screen.press("right", "down", "down");
  reversed = true;
  screen.app.renderNow();
  assert.equal(lines(screen), ["    README", "  ▾ src", "  ├─▸ lib", "› └── main.ts", ""]);
});

test("children can be loaded when a branch is opened", () => {
  const roots = [{ label: "remote", children: [] }];
  const { screen } = show(20, 3, [], (ui, path) => {
    const tree = ui.tree("Files", roots, path);
    tree.opened?.children.push({ label: "loaded" });
    return tree;
  });
  assert.equal(names(screen.press("space"), "treeitem"), ["remote", "loaded"]);
});

test("siblings with one label can each be reached", () => {
  const { screen } = show(20, 3, [], treeOf([{ label: "a" }, { label: "a" }, { label: "b" }]));
  assert.equal(lines(screen.press("down")), ["    a", "›   a", "    b"]);
});

test("a large tree reads only what shows for a key, and notices changes in place", () => {
  let reads = 0;
  const leaf = (name) => ({
    get label() {
      reads++;
      return name;
    },
  });
  const children = Array.from({ length: 5000 }, (_, index) => leaf(`leaf ${index}`));
  const root = { label: "root", expanded: true, children };
  const { screen } = show(20, 3, [], (ui, path) => ui.tree("Files", [root], path));
  reads = 0;
  screen.press("down");
  assert.ok(reads < 50, `${reads} reads`);
  children.unshift({ label: "new" });
  screen.app.renderNow();
  assert.equal([names(screen, "treeitem"), selected(screen, "treeitem")], [["root", "new", "leaf 0"], ["leaf 0"]]);
  children.push({ label: "last" });
  screen.app.renderNow();
  assert.equal(selected(screen.press("end"), "treeitem"), ["last"]);
});

test("a large tree opens and closes branches of any size", () => {
  const branch = (label, count) => ({
    label,
    children: Array.from({ length: count }, (_, at) => ({ label: `${at}` })),
  });
  const { screen } = show(20, 3, [], treeOf([branch("small", 2000), branch("huge", 200_000), { label: "last" }]));
  assert.equal(names(screen.press("right", "end", "up", "right"), "treeitem"), ["1999", "huge", "0"]);
  assert.equal(names(screen.press("end"), "treeitem"), ["199998", "199999", "last"]);
  assert.equal(names(screen.press("up", "left", "left", "home", "left"), "treeitem"), ["small", "huge", "last"]);
});

/** A tree whose open branches are the app's. */
function owned(roots, expanded) {
  const app = { expanded, refusing: false };
  const shown = show(20, 30, [], (ui, path) => {
    const tree = ui.tree("Files", roots, path, { expanded: app.expanded });
    if (!app.refusing) app.expanded = tree.expanded;
    return tree;
  });
  return { app, ...shown };
}

test("an app that owns the open branches can set them, keep them and refuse a change", () => {
  const { app, screen, seen } = owned(files(), [["src"]]);
  screen.press("down", "right", "down");
  assert.equal(
    [app.expanded, seen.value],
    [
      [["src"], ["src", "lib"]],
      ["src", "lib", "a.ts"],
    ],
  );
  app.expanded.length = 0;
  screen.app.renderNow();
  assert.equal([names(screen, "treeitem"), seen.value], [["src", "README"], ["src"]]);
  seen.value = ["src", "main.ts"];
  screen.app.renderNow();
  assert.equal([app.expanded, selected(screen, "treeitem")], [[["src"]], ["main.ts"]]);
  app.refusing = true;
  assert.equal(names(screen.press("home", "left"), "treeitem"), ["src", "lib", "main.ts", "README"]);
  assert.equal(screen.app.logs, []);
});

test("a tree shows the same whether it or the app keeps the open branches", () => {
  const grow = (depth) =>
    ["a", "b", "c"].map((label) => ({ label, children: depth > 0 && label !== "b" ? grow(depth - 1) : undefined }));
  const keys = fc.array(fc.constantFrom("up", "down", "left", "right", "right", "space", "enter", "end"), {
    maxLength: 40,
    size: "max",
  });
  const property = fc.property(keys, (pressed) => {
    const [own, apps] = [show(20, 30, [], treeOf(grow(3))), owned(grow(3), [])];
    assert.is(apps.screen.press(...pressed).text(), own.screen.press(...pressed).text());
    const shown = names(apps.screen, "treeitem");
    assert.equal(names(owned(grow(3), apps.app.expanded).screen, "treeitem").length, shown.length);
  });
  fc.assert(property, { seed: 15, numRuns: 30 });
});

test("a deep tree with long names opens in memory that follows its size", () => {
  // A string for each level's whole path would come to 8 GB.
  const label = "n".repeat(200);
  let root = { label: "leaf" };
  for (let depth = 0; depth < 9000; depth++) root = { label, children: [root] };
  const before = process.memoryUsage().heapUsed;
  const { screen } = show(40, 3, [...Array(9000).fill(label), "leaf"], treeOf([root]));
  assert.equal(selected(screen, "treeitem"), ["leaf"]);
  assert.ok(process.memoryUsage().heapUsed - before < 100e6);
});

test.run();
