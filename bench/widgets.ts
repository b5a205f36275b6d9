/** What a key costs in each widget, at one screenful and at far more. */

import { type Body, type Column, type Context, run, type TableOptions, type TreeItem } from "cellwire";
import { MockDriver } from "cellwire/capture";
import { measure } from "./measure.ts";
import { times } from "./workloads.ts";

const [WIDTH, HEIGHT] = [120, 40];
const [UP, DOWN, RIGHT, LEFT] = ["\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"];
const WORDS = "amber birch cedar delta ember fjord grove haven inlet juniper".split(" ");

interface Order {
  id: number;
  name: string;
  total: number;
}

const labels = (count: number): string[] =>
  times(count, (index) => `${WORDS[index % 10]} ${WORDS[index % 7]} ${index}`);
const orders = (count: number): Order[] =>
  times(count, (id) => ({ id, name: `${WORDS[id % 10]} ${(id * 7919) % 100_003}`, total: (id * 104_729) % 99_991 }));
const COLUMNS: Column<Order>[] = [
  { title: "Id", w: 10, cell: ({ id }) => id },
  { title: "Name", cell: ({ name }) => name },
  { title: "Total", w: 12, align: "end", cell: ({ total }) => total },
];

/** Starts a view, and returns what sends it one read. */
function start(view: Body): (bytes: string) => void {
  const driver = new MockDriver(WIDTH, HEIGHT);
  run(view, { driver });
  return (bytes) => {
    driver.simulateInput(bytes);
    driver.clearWrittenData();
  };
}

/** One frame a call, going round `keys` after `before`. */
function pressing(view: Body, keys: string[], before = ""): () => void {
  const send = start(view);
  send(before);
  let count = 0;
  const press = (): void => send(keys[count++ % keys.length]);
  // A fixed count, so that a busy machine does not leave the code half compiled when the timing starts.
  while (count < 2000) press();
  return press;
}

/** A view that passes a widget's value back to it. */
function holding<Value>(initial: Value, draw: (ui: Context, value: Value) => { value: Value }): Body {
  let value = initial;
  return (ui) => {
    ({ value } = draw(ui, value));
  };
}

const table = (rows: Order[], options: TableOptions<Order>): Body =>
  holding(0, (ui, index) => ui.table("Orders", rows, COLUMNS, index, options));

/** Open folders of nine files each. */
function tree(count: number): Body {
  const files = (): TreeItem[] => labels(9).map((label) => ({ label }));
  const roots = times(count / 10, (index) => ({ label: `folder ${index}`, expanded: true, children: files() }));
  return holding<string[]>([], (ui, path) => ui.tree("Files", roots, path));
}

async function compare(title: string, sizes: [number, number], make: (size: number) => () => void): Promise<void> {
  const cases = Object.fromEntries(sizes.map((size) => [`${title}, ${size.toLocaleString("en")}`, make(size)]));
  const [small, large] = Object.values(await measure(cases, 200));
  console.log(`  ${(large / small).toFixed(2)} times`);
}

function once(title: string, work: () => void): void {
  const before = performance.now();
  work();
  console.log(`${title.padEnd(60)} ${(performance.now() - before).toFixed(1).padStart(12)} ms`);
}

/** The widgets' benchmarks. */
export async function widgets(): Promise<void> {
  // From the end, with more steps than rows in view, so that half of the keys scroll.
  const walk = [...times(80, () => UP), ...times(80, () => DOWN)];
  const END = "\x1b[F";
  const SCREENFUL = HEIGHT;
  const kinds = { plain: {}, rowKey: { rowKey: ({ id }: Order) => id }, sorted: { sort: { column: 2 } } };
  for (const [kind, options] of Object.entries(kinds)) {
    await compare(`table, ${kind}`, [SCREENFUL, 1_000_000], (size) =>
      pressing(table(orders(size), options), [UP, DOWN], END),
    );
  }
  await compare("tree", [SCREENFUL, 100_000], (size) => pressing(tree(size), [UP, DOWN], END));
  await compare("table, scrolling", [200, 1_000_000], (size) => pressing(table(orders(size), {}), walk, END));
  await compare("tree, scrolling", [200, 100_000], (size) => pressing(tree(size), walk, END));
  await compare("tree, closing and opening", [SCREENFUL, 100_000], (size) => pressing(tree(size), [LEFT, RIGHT]));

  const withItems: Record<string, [usual: number, view: (items: string[]) => Body, keys: string[], before?: string]> = {
    list: [1000, (items) => holding(0, (ui, at) => ui.list("List", items, at)), [DOWN, UP]],
    multiSelect: [1000, (items) => holding([1], (ui, at) => ui.multiSelect("List", items, at)), [DOWN, " ", UP]],
    virtualList: [1000, (items) => (ui) => ui.virtualList("List", items, (item) => ui.text(`${item}\n-`)), [DOWN, UP]],
    select: [20, (items) => holding(0, (ui, at) => ui.select("Select", items, at)), [DOWN, UP], "\r"],
    menu: [20, (items) => (ui) => ui.menu("Menu", items), [DOWN, UP], "\r"],
    commandPalette: [200, (items) => (ui) => ui.commandPalette("Commands", items), ["a", "e", "\x7f", "\x7f"]],
    tabs: [5, (items) => holding(0, (ui, at) => ui.tabs("Tabs", items, at)), [RIGHT, LEFT]],
    radioGroup: [4, (items) => holding(0, (ui, at) => ui.radioGroup("Radio", items, at)), [RIGHT, LEFT]],
    keyHelp: [5, (items) => (ui) => ui.keyHelp(items.map((item) => ["k", item])), [" "]],
    toasts: [3, (items) => (ui) => ui.toasts(items), [" "]],
  };
  for (const [name, [usual, view, keys, before]] of Object.entries(withItems)) {
    await compare(name, [usual, usual * 10], (size) => pressing(view(labels(size)), keys, before));
  }

  const single: Record<string, (ui: Context, label: string) => unknown> = {
    button: (ui, label) => ui.button(label),
    checkbox: (ui, label) => ui.checkbox(label, true),
    toggle: (ui, label) => ui.toggle(label, true),
    slider: (ui, label) => ui.slider(label, 5),
    collapsible: (ui, label) => ui.collapsible(label, true, () => ui.text(label)),
    split: (ui, label) =>
      ui.split(
        label,
        0.5,
        () => ui.text(label),
        () => ui.text(label),
      ),
    modal: (ui, label) => ui.modal(label, () => ui.text(label)),
    confirm: (ui, label) => ui.confirm(label, label),
    tooltip: (ui, label) => ui.tooltip(ui.button(label), label, { delay: 0 }),
    progressBar: (ui, label) => ui.progressBar(label, 0.5),
    spinner: (ui, label) => ui.spinner(label),
    badge: (ui, label) => ui.badge(label),
    divider: (ui, label) => ui.divider(label),
    boundary: (ui, label) => ui.boundary(() => ui.text(label)),
  };
  for (const [name, draw] of Object.entries(single)) {
    await compare(`${name}, how many`, [4, 40], (size) => {
      const all = labels(size);
      return pressing((ui) => all.map((label) => draw(ui, label)), [" "]);
    });
  }

  const million = orders(1_000_000);
  once("sorting 1,000,000 rows by a number", () => start(table(million, { sort: { column: 2 } })));
  once("sorting 1,000,000 rows by text", () => start(table(million, { sort: { column: 1 } })));
  // After a key, these look over all their rows once for changes made in place.
  const large = { "a sorted table of 1,000,000": table(million, kinds.sorted), "a tree of 100,000": tree(100_000) };
  for (const [name, view] of Object.entries(large)) {
    const driver = new MockDriver(WIDTH, HEIGHT);
    run(view, { driver });
    await measure({
      [`a key and the later check, in ${name}`]: () => [driver.simulateKey("down"), driver.advance(2000)],
    });
  }
  const bursts: Record<string, [Body, string]> = {
    "a field": [holding("", (ui, text) => ui.textInput("Name", text)), "a"],
    "a button": [(ui) => ui.button("Add"), " "],
    "a list": [withItems.list[1](labels(100_000)), DOWN],
    "a table": [table(million, {}), DOWN],
    "a tree": [tree(100_000), DOWN],
  };
  for (const [name, [view, key]] of Object.entries(bursts)) {
    const send = start(view);
    once(`10,000 keys in one read, to ${name}`, () => send(key.repeat(10_000)));
  }
}
