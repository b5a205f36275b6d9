import { ColorDepth } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { MarkdownStream, markdown } from "cellwire/markdown";
import { test } from "uvu";
import * as assert from "uvu/assert";

/** A screen with a frame counter over one cached body. `runs()` is how often the body has run since it was last asked. */
function cached(body, options?) {
  const state = { deps: [1], frames: 0, runs: 0 };
  const screen = new TestBackend(24, 6, options).render((ui) => {
    ui.text(`frame ${state.frames}`);
    ui.cached("body", state.deps, () => {
      state.runs++;
      body(ui);
    });
  });
  const next = () => {
    state.frames++;
    screen.app.renderNow();
  };
  const runs = () => {
    const count = state.runs;
    state.runs = 0;
    return count;
  };
  return { screen, state, next, runs };
}

test("a body is not run, laid out or painted again until its deps change", () => {
  const calls = [];
  const source = { width: 5, height: () => calls.push("height") && 1, line: () => [{ text: "lines" }] };
  const { screen, state, next, runs } = cached((ui) => {
    ui.lines(source);
    ui.box()
      .draw((canvas) => [calls.push("draw"), canvas.set(0, 0, "#", "red")])
      .h(1);
  });
  assert.is(runs(), 1);
  calls.length = 0;
  for (let frame = 0; frame < 5; frame++) next();
  screen.press("x");
  assert.equal([runs(), calls, screen.text().trim()], [0, [], "frame 5\nlines\n#"]);
  state.deps[0]++;
  next();
  assert.equal([runs(), calls.includes("draw"), calls.includes("height")], [1, true, true]);
});

test("bodies that move, or gain neighbours, are not run again, and keep their state and keys", () => {
  let names = ["a", "b", "c"];
  const ran = [];
  const screen = new TestBackend(10, 4).render((ui) => {
    for (const name of names)
      ui.cached(name, [], () => {
        ran.push(name);
        const count = ui.state("count", 0);
        if (ui.key(name)) count.value++;
        ui.text(`${name} ${count.value}`);
      });
  });
  screen.press("a");
  ran.length = 0;
  names = ["c", "d", "a"];
  screen.app.renderNow();
  assert.equal(ran, ["d"]);
  assert.is(screen.press("a", "c").text().trim(), "c 1\nd 0\na 2");
});

test("widgets in a body take keys and clicks, and it rests again afterwards", () => {
  let clicks = 0;
  let name = "";
  const { screen, next, runs } = cached((ui) => {
    ui.text(`${clicks} clicks`);
    if (ui.button("Add").clicked) clicks++;
    name = ui.textInput("Name", name).value;
  });
  screen.press("enter", "tab").type("Ada").click({ name: "Add" });
  assert.equal([name, screen.buffer.line(1)], ["Ada", "2 clicks"]);
  runs();
  next();
  assert.equal([runs(), screen.get({ name: "Add" }).focused], [0, true]);
});

test("an inner body rests while the outer one runs, and wakes the outer one", () => {
  let state = { value: "" };
  let inner = 0;
  const {
    screen,
    state: outer,
    next,
  } = cached((ui) =>
    ui.cached("inner", [], () => {
      inner++;
      state = ui.state("word", "old");
      ui.text(state.value);
    }),
  );
  outer.deps = [2];
  next();
  assert.is(inner, 1);
  state.value = "new";
  screen.assertContains("new");
});

test("a task goes on while its body rests, and its end is drawn", async () => {
  const { screen, next, runs } = cached((ui) =>
    ui.text(ui.task("load", (signal) => ui.sleep(50, signal).then(() => "loaded")).value ?? "loading"),
  );
  next();
  assert.is(runs(), 1);
  await screen.advance(50).waitFor("loaded");
});

test("a timer wakes its body only when it is due", () => {
  let ticks = 0;
  const { screen, next, runs } = cached((ui) => [ui.text(`${ticks} ticks`), ui.every(100) && ticks++]);
  screen.advance(99);
  next();
  assert.is(runs(), 1);
  screen.advance(250).assertContains("3 ticks");
});

test("a body whose canvas reads the clock is drawn in every frame", () => {
  const { screen, next } = cached((ui) =>
    ui
      .box()
      .draw((canvas) => canvas.text(0, 0, `at ${ui.now}`))
      .h(1),
  );
  screen.advance(70);
  next();
  screen.assertContains("at 70");
});

test("a new size, theme or colour depth runs the body", () => {
  const { screen } = cached((ui) => ui.text(`${ui.width} ${ui.theme.background === "default"} ${ui.colorDepth}`));
  screen.resize(20, 6).assertContains("20 true");
  screen.app.setTheme("dark");
  screen.assertContains("20 false").app.setColorDepth(ColorDepth.None);
  screen.assertContains(`false ${ColorDepth.None}`);
});

test("uncache keeps a body running, which a Markdown stream does for itself", () => {
  let word = "old";
  const { screen, next } = cached((ui) => [ui.text(word), ui.uncache()]);
  word = "new";
  next();
  screen.assertContains("new");
  const stream = new MarkdownStream();
  const answer = cached((ui) => markdown(ui, stream));
  stream.append("Hello ");
  answer.screen.advance(5000).assertContains("Hello");
  stream.append("there");
  stream.end();
  answer.screen.assertContains("Hello there");
  answer.runs();
  answer.next();
  assert.is(answer.runs(), 0);
});

test("a key that a body asks of a box around it still arrives", () => {
  let count = 0;
  const screen = new TestBackend(10, 2).render((ui) => {
    const box = ui.box().id("pane");
    box.col(() => [ui.button("OK"), ui.cached("keys", [], () => box.key("x") && count++)]);
  });
  screen.app.renderNow();
  screen.press("x", "x");
  assert.is(count, 2);
});

test("it is a column to chain on, and adds nothing to the tree", () => {
  const body = (ui) => [ui.text("a"), ui.button("b")];
  const [plain, kept] = [(ui) => ui.col(body), (ui) => ui.cached("id", [], body)].map((column) =>
    new TestBackend(10, 5).render((ui) => column(ui).border().gap(1)).press("x"),
  );
  assert.equal([kept.text(), kept.tree()], [plain.text(), plain.tree()]);
});

test("a body that threw is run again, and one that has gone loses its state", () => {
  let fails = true;
  let shown = true;
  const screen = new TestBackend(24, 5).render((ui) => {
    if (!shown) return;
    ui.boundary(() =>
      ui.cached("body", [], () => {
        if (fails) throw new Error("No data");
        const count = ui.state("count", 0);
        ui.text(`count ${count.value}`);
        if (ui.key("x")) count.value++;
      }),
    );
  });
  fails = false;
  screen.click({ name: "Retry" }).press("x").assertContains("count 1");
  for (shown of [false, true]) screen.app.renderNow();
  screen.assertContains("count 0");
});

test("of an immutable source, only the lines that are new are painted", () => {
  const painted = [];
  const run = (text) => ({
    get text() {
      painted.push(text);
      return text;
    },
  });
  const lines = [[run("one")], [run("two")]];
  const source = { immutable: true, width: 5, height: () => 2, line: (index) => lines[index] };
  const screen = new TestBackend(5, 2).render((ui) => ui.lines(source));
  lines[1] = [run("three")];
  painted.length = 0;
  screen.app.renderNow();
  assert.equal([[...new Set(painted)], screen.text()], [["three"], "one\nthree"]);
});

test("missing deps are an error that says what to write", () => {
  assert.throws(
    () => new TestBackend().render((ui) => ui.cached("log", () => {})),
    /cached\("log"\) got no list of deps\. Write ui\.cached\("log", \[/,
  );
});

test("a box that is kept from an earlier frame still scrolls itself, after others have come before it", () => {
  let box = null;
  let banner = false;
  const screen = new TestBackend(6, 4).render((ui) => {
    if (banner)
      ui.box()
        .id("banner")
        .h(1)
        .scroll()
        .col(() => ui.text("x\ny"));
    const list = ui
      .box()
      .id("list")
      .h(2)
      .scroll({ scrollbar: false })
      .col(() => ui.text("a\nb\nc"));
    box ??= list;
  });
  banner = true;
  screen.app.renderNow();
  box.viewport.scrollTo(1);
  assert.match(screen.text(), /^x.*\nb\nc/);
});

test("a body follows the widget around it, as that gets the focus and is disabled", () => {
  let disabled = false;
  const screen = new TestBackend(9, 3).render((ui) => {
    ui.button("First");
    ui.widget("group", "Around", { disabled }).col(() =>
      ui.cached("body", [], () => [ui.text("abc").caret(2, 0), ui.button("Inner")]),
    );
  });
  assert.not.ok(screen.buffer.cursor);
  assert.equal([screen.press("tab").buffer.cursor?.x, screen.buffer.cursor?.y], [2, 1]);
  assert.not.ok(screen.press("shift+tab").buffer.cursor);
  disabled = true;
  screen.app.renderNow();
  assert.ok(screen.get({ name: "Inner" }).disabled);
});

test("a view that asks for the tree gets all of the last frame's", () => {
  const names = [];
  new TestBackend(9, 3)
    .render((ui) => {
      ui.button("A");
      ui.col(() => [ui.key("t") && names.push(...ui.app.tree().children.map(({ name }) => name)), ui.button("B")]);
      ui.button("C");
    })
    .press("t");
  assert.equal(names, ["A", "B", "C"]);
});

test.run();
