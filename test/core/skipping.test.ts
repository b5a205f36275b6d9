/** Whatever a frame skips, by itself or through `ui.cached`, it shows what a frame that skips nothing would. */
import { ColorDepth } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { markdown } from "cellwire/markdown";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { drawTree, randomChain, randomText, randomTree } from "../support/random-views.ts";

const ITEMS = ["one", "two", "three", "four", "five", "six", "seven"];
const RUNS = [{ text: "a" }, { text: "b", bold: true }, { text: "c", fg: "red" }];
const STYLESHEET = { "button:focus": { pad: [0, 1], underline: true }, "button:hover": { fg: "red" }, list: { w: 12 } };

/** Draws a widget whose value the view keeps in a state. */
const owned =
  (initial, draw) =>
  (ui, { id }) => {
    const state = ui.state(`value ${id}`, initial);
    const response = draw(ui, id, state.value);
    state.value = response.value;
    return response;
  };

/** Shows how often something has happened. */
const counted =
  (happened) =>
  (ui, { id }) => {
    const count = ui.state(`count ${id}`, 0);
    const text = ui.text(`${id}:${count.value}`);
    if (happened(ui, id)) count.value++;
    return text;
  };

const LEAVES = {
  button: counted((ui, id) => ui.button(id).clicked),
  shortcut: counted((ui) => ui.key("f2", "g g")),
  command: counted((ui) => ui.command("Count", "f3")),
  event: counted((ui) => ui.event),
  every: counted((ui, id) => ui.every(70 + Number(id.slice(1)))),
  checkbox: owned(false, (ui, id, value) => ui.checkbox(id, value)),
  field: owned("", (ui, id, value) => ui.textInput(id, value)),
  area: owned("a\nb", (ui, id, value) => ui.textArea(id, value).h(3)),
  list: owned(0, (ui, id, value) => ui.list(id, ITEMS, value).h(3)),
  select: owned(0, (ui, id, value) => ui.select(id, ITEMS, value)),
  spinner: (ui, { id }) => ui.spinner(id),
  animation: (ui, { id }) => ui.text(Math.round(ui.animate(id, 9, { from: 0 }))),
  task: (ui, { id }) => ui.text(ui.task(id, (signal) => ui.sleep(100, signal).then(() => "done")).value ?? "waiting"),
  help: (ui, { id }) => ui.keyHelp(undefined, { id }),
  focused: (ui) => ui.text(ui.focusedId ?? "none"),
  size: (ui) => ui.text(`${ui.width} ${ui.theme.primary} ${ui.colorDepth}`),
  arabic: (ui, { text }) => ui.text(`مرحبا (${text}) بالعالم`),
  markdown: (ui, { id, text }) => markdown(ui, `# Title\n\nA word, ${text}\n\n- one\n- two`, { id }),
  lines(ui, { id }) {
    const count = ui.state(id, 2);
    if (ui.key("x", "g")) count.value++;
    const line = (index) => RUNS.slice(0, index === 1 ? count.value % 4 : 2);
    return ui.lines({ immutable: true, width: 6, height: () => 2 + (count.value >> 2), line });
  },
  place(ui, { id }) {
    const box = ui.box().id(id).w(9).h(1);
    return box.col(() => ui.text(`${box.rect.x},${box.rect.y}${box.hovered ? "!" : ""}`));
  },
  measured(ui, { id }) {
    const box = ui.box().id(id).grow().h(1);
    return ui.col(() => ui.text(box.measure().width).w(3));
  },
};

const BOXES = {
  cached: (ui, node, body) => ui.cached(`cache ${node.id}`, [node], body),
  named: (ui, { id }, body) => ui.box().id(id).col(body),
  pane: (ui, { id }, body) => ui.box().id(id).border().title(id).h(5).scroll({ follow: true }).col(body),
  scrolling: (ui, _, body) => ui.box().h(4).scroll().col(body),
  joined: (ui, _, body) => ui.box().joinBorders().row(body),
  bordered: (ui, _, body) => ui.box().border().col(body),
  searched(ui, { id }, body) {
    const box = ui.box().id(id).find("word");
    return box.col(() => [body(), ui.text(box.matches)]);
  },
  disabled: (ui, { id }, body) => ui.widget("group", id, { focusable: false, disabled: ui.width % 2 === 1 }).col(body),
  toggled(ui, { id }, body) {
    const hidden = ui.state(id, false);
    if (ui.key("f4")) hidden.value = !hidden.value;
    return ui.box().hidden(hidden.value).col(body);
  },
  dialog(ui, { id }, body) {
    const open = ui.state(id, false);
    if (ui.key("f5")) open.value = true;
    return ui.col(() => {
      if (open.value) open.value = !ui.modal(id, body).dismissed;
    });
  },
};

/** What a cache is without its caching, apart from being in the tree. */
const uncached = (ui, { id }, body) => ui.box().id(`cache ${id}`).col(body);
// A second `scroll` on a list or a pane would reset its position in every pass, which a view must not do.
const chain = randomChain().map((calls) => calls.filter(([name]) => name !== "scroll"));
const rarely = fc.oneof({ arbitrary: fc.constant([]), weight: 2 }, chain);
const { node: randomNode } = fc.letrec((tie) => ({
  node: fc.oneof(
    { maxDepth: 3 },
    fc.record({ kind: fc.constantFrom("text", "draw", ...Object.keys(LEAVES)), text: randomText, chain: rarely }),
    {
      weight: 2,
      arbitrary: fc.record({
        kind: fc.constantFrom("row", "col", "cached", "cached", "cached", ...Object.keys(BOXES)),
        children: fc.array(tie("node"), { maxLength: 4 }),
        chain: rarely,
      }),
    },
  ),
}));

const anyPath = fc.array(fc.nat(3), { minLength: 1, maxLength: 3 });
const cell = fc.record({ x: fc.nat(19), y: fc.nat(9) });
const edits = (node, calls, path = anyPath) => [
  fc.tuple(fc.constantFrom("insert", "replace"), path, node),
  fc.tuple(fc.constantFrom("remove", "rotate"), path),
  fc.tuple(fc.constant("amend"), path, fc.oneof(fc.record({ text: randomText }), fc.record({ chain: calls }))),
];
const KEYS = "tab tab shift+tab enter space down up pagedown escape g x f2 f3 f4 f5".split(" ");
const keys = fc.tuple(fc.constant("press"), fc.constantFrom(...KEYS));
const uses = [
  fc.tuple(fc.constantFrom("click", "hover", "wheel"), cell),
  fc.tuple(fc.constant("drag"), cell, cell),
  fc.tuple(fc.constant("advance"), fc.constantFrom(20, 120, 600)),
  fc.tuple(fc.constant("resize"), fc.integer({ min: 20, max: 40 }), fc.integer({ min: 10, max: 16 })),
  fc.oneof(
    fc.tuple(fc.constant("setTheme"), fc.constantFrom("dark", "light", "terminal")),
    fc.tuple(fc.constant("setColorDepth"), fc.constantFrom(ColorDepth.Basic, ColorDepth.TrueColor)),
    fc.tuple(fc.constant("setMode"), fc.constantFrom("inline", "fullscreen")),
    fc.constantFrom(["setStylesheet", STYLESHEET], ["runCommand", "Count"]),
  ),
];

/** A list of nodes with one edit made at a path. What the edit does not touch stays the same object. */
function edited(nodes, name, [step, ...deeper], value) {
  const at = (step + nodes.length) % Math.max(1, nodes.length) || 0;
  const node = nodes[at];
  if (node?.children && deeper.length > 0)
    return nodes.with(at, { ...node, children: edited(node.children, name, deeper, value) });
  if (name === "rotate") return [...nodes.slice(1), ...nodes.slice(0, 1)];
  if (name === "amend") return node ? nodes.with(at, { ...node, ...value }) : nodes;
  return nodes.toSpliced(at, name === "insert" ? 0 : 1, ...(value ? [value] : []));
}

function withoutCaches(node) {
  const children = node.children.flatMap(withoutCaches);
  if (!node.id?.startsWith("cache")) return { ...node, children };
  return node.role === "group" ? children : { ...node, id: undefined, children };
}

function seen({ app, buffer }) {
  const cells = Array.from({ length: buffer.height }, (_, y) =>
    Array.from({ length: buffer.width }, (_, x) => buffer.cell(x, y)),
  );
  return JSON.stringify([cells, buffer.cursor, withoutCaches(app.tree())]);
}

async function play(first, steps) {
  let count = 0;
  const named = (node) => ({ ...node, id: `n${count++}`, children: node.children?.map(named) });
  let nodes = first.map(named);
  const draw = (ui, kinds) =>
    ui
      .box()
      .grow()
      .col(() => nodes.forEach((node) => void drawTree(ui, node, kinds)));
  const skipping = new TestBackend(30, 12).render((ui) => draw(ui, { ...LEAVES, ...BOXES }));
  let passes = 0;
  const afresh = new TestBackend(30, 12).render((ui) => {
    // In every other pass all is drawn one place later, where nothing of the last pass can be used.
    if (passes++ % 2 === 1) ui.box().hidden();
    draw(ui, { ...LEAVES, ...BOXES, cached: uncached });
  });
  for (const [name, ...values] of [["renderNow"], ...steps]) {
    const isEdit = !(name in skipping || name in skipping.app);
    if (isEdit) nodes = edited(nodes, name, values[0], values[1]?.kind ? named(values[1]) : values[1]);
    for (const screen of [skipping, afresh]) {
      if (isEdit) screen.app.requestFrame();
      else if (name === "resize" || name === "advance") screen[name](...values);
      else if (name in screen.app) screen.app[name](...values);
      else if (typeof values[0] !== "object") screen[name](...values);
      else screen[name](...values.map(({ x, y }) => ({ x, y: y % Math.max(1, screen.buffer.height) })));
    }
    await new Promise(setImmediate);
    assert.fixture(skipping.text(), afresh.text());
    assert.ok(seen(skipping) === seen(afresh), `After ${name}, the styles, the cursor or the tree differ.`);
  }
  for (const { app } of [skipping, afresh]) app.stop();
}

const holds = (node, steps, numRuns, most = 5) =>
  fc.assert(
    fc.asyncProperty(
      fc.array(node, { minLength: most >> 1, maxLength: most }),
      fc.array(fc.oneof(...steps), { minLength: 8, maxLength: 20 }),
      play,
    ),
    { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? numRuns), includeErrorInReport: true },
  );

test("any layout, edited and resized, is laid out and painted as it would be afresh", () =>
  holds(randomTree(), [...edits(randomTree(), randomChain()), ...edits(randomTree(), randomChain()), ...uses], 50));

test("any view with widgets, state, timers and caches, edited and used, shows the screen and tree that it would afresh", () =>
  holds(randomNode, [...edits(randomNode, chain), keys, keys, keys, ...uses], 70));

test("a text that is replaced by one of the same length is as it would be afresh", () => {
  const texts = ["abcd", "wxyz", "漢字漢字", "a漢bc", "a\nbc", "a\tbc", "ab\u0301c", "שלום", "\x1b[1m", "a  b"];
  const chains = [
    (text) => text,
    (text) => text.w(4),
    (text) => text.w(6).pad(0, 1),
    (text) => text.w(5).truncate(),
    (text) => text.w(4).scroll({ horizontal: true }),
    (text) => text.w("40%").align("end"),
    (text) => text.tabSize(2).bg("red"),
  ];
  for (const chain of chains) {
    const view = (ui, text) => [ui.row(() => [chain(ui.text(text)), ui.text("|")]), ui.text("end")];
    let shown = "";
    const kept = new TestBackend(12, 5).render((ui) => view(ui, shown));
    for (shown of texts.flatMap((from) => texts.flatMap((to) => [from, to]))) {
      kept.app.renderNow();
      assert.is(seen(kept), seen(new TestBackend(12, 5).render((ui) => view(ui, shown))), `${chain} ${shown}`);
    }
  }
});

test("a long column that scrolls, grows and is edited anywhere is as it would be afresh", () => {
  const entry = fc.oneof(
    { weight: 20, arbitrary: fc.record({ kind: fc.constant("text"), text: randomText, chain: fc.constant([]) }) },
    randomTree(),
    randomNode,
  );
  const column = fc.record({
    kind: fc.constantFrom("pane", "cached", "col"),
    children: fc
      .tuple(fc.array(entry, { minLength: 4, maxLength: 8 }), entry)
      .map(([some, last]) => [...Array(18).fill(some).flat(), last]),
    chain: fc.oneof(fc.constantFrom([], [["gap", 1]], [["h", 7]]), chain),
  });
  const place = fc.tuple(fc.nat(1), fc.oneof(fc.nat(150), fc.constant(-1)));
  const scrolls = fc.tuple(fc.constant("press"), fc.constantFrom("pageup", "pagedown", "home", "end"));
  return holds(column, [...edits(entry, chain, place), ...edits(entry, chain, place), scrolls, ...uses], 15, 2);
});

test.run();
