import { run } from "cellwire";
import { MockDriver, TestBackend } from "cellwire/capture";
import { MarkdownStream, markdown } from "cellwire/markdown";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { emulators } from "../support/emulators.ts";
import { cut, documents, longDocuments, sizes } from "../support/markdown.ts";

const [, xterm, , ghostty] = emulators;
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("");
const WORDS = numbered(400, (index) => `w${index} `);

/** An app on an emulator. `frame` draws, and gives all the lines that the emulator then has. */
async function open(view, { width = 40, height = 12, mode = "inline", kind = xterm } = {}) {
  const terminal = await kind.open(width, height);
  const driver = new MockDriver(width, height);
  const app = run(view, { driver, mode });
  async function frame() {
    driver.flush();
    await terminal.write(driver.writtenData);
    driver.clearWrittenData();
    return terminal.history().join("\n").trimEnd().split("\n");
  }
  async function feed(stream, pieces) {
    for (const piece of pieces) {
      stream.append(piece);
      driver.flush();
    }
    return frame();
  }
  return { app, driver, terminal, frame, feed };
}

/** A reply above a prompt, as an agent draws it. */
function chat(stream, options = {}) {
  return (ui) => {
    ui.box()
      .scroll({ follow: true, scrollbar: false })
      .col(() => markdown(ui, stream, { commit: true, ...options }));
    ui.text(">").shrink(0);
  };
}

/** The lines of an emulator after printing `body` above the prompt. */
async function printed(body, settings?) {
  const { app, frame, terminal } = await open((ui) => ui.text(">"), settings);
  app.print(body);
  return { lines: await frame(), terminal };
}

const cellsOf = (terminal, width, height) =>
  numbered(width * height, (at) => JSON.stringify(terminal.cell(at % width, Math.floor(at / width))));

async function assertAsWhole(source, lengths, settings, options = {}) {
  const stream = new MarkdownStream();
  const { app, feed, frame, terminal } = await open(chat(stream, options), settings);
  await feed(stream, cut(source, lengths));
  stream.end();
  const whole = await printed((ui) => markdown(ui, source, options), settings);
  assert.equal(await frame(), whole.lines);
  assert.equal(app.logs, []);
  return [terminal, whole.terminal];
}

test("any Markdown, in any pieces, leaves the scrollback and the screen as printing it whole does", async () => {
  const options = fc.record({ breaks: fc.boolean(), hideHtml: fc.boolean(), lineNumbers: fc.boolean() });
  const widths = fc.integer({ min: 12, max: 60 });
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(documents, longDocuments),
      sizes,
      widths,
      options,
      async (text, lengths, width, chosen) => {
        // In a window this short, links cannot wait for their definitions.
        const source = `[x]: a\n[y]: b\n[z z]: c\n\n${text.replace(/\[(?=\^|z)/g, "")}`;
        await assertAsWhole(source, lengths, { width, height: 8 }, chosen);
      },
    ),
    { seed: 14, numRuns: 50 },
  );
});

test("in a tall window, so does Markdown whose links are defined late, in every cell's style", async () => {
  await fc.assert(
    fc.asyncProperty(documents, sizes, async (source, lengths) => {
      const [streamed, whole] = await assertAsWhole(source, lengths, { width: 30, height: 120 });
      assert.is(cellsOf(streamed, 30, 60), cellsOf(whole, 30, 60));
    }),
    { seed: 14, numRuns: 30 },
  );
});

const LONG = {
  "a paragraph on one line": WORDS,
  "a paragraph of many lines": numbered(200, (index) => `w${index} and **more**\n`),
  "a paragraph without spaces": `w0${"漢字かな，".repeat(400)}`,
  "a list": numbered(100, (index) => `${index + 1}. w${index}\n`),
  "one item": `- ${WORDS}`,
  "a list in one item": `- top\n${numbered(100, (index) => `  - w${index}\n`)}`,
  "a quote": `> [!NOTE]\n> ${WORDS}`,
  "a fence": `\`\`\`ts\n${numbered(100, (index) => `let w${index} = "a line that is too long for the window";\n`)}`,
  "a fence in an item": `1. \`\`\`\n${numbered(100, (index) => `   w${index}\n`)}`,
  "text with brackets that are no links": numbered(60, (index) => `w${index} has [${index}] in it\n\n`),
};
for (const [name, source] of Object.entries(LONG)) {
  test(`the top of ${name} can be read before it ends`, async () => {
    const stream = new MarkdownStream();
    const { app, feed } = await open(chat(stream), { height: 16 });
    assert.match((await feed(stream, cut(source, [7]))).slice(0, 2).join(" "), /w0\b/);
    assert.ok(app.buffer.height < 16);
    await assertAsWhole(source, [7, 30], { kind: ghostty }, { lineNumbers: true });
  });
}

test("a block leaves the live area once a blank line follows it", async () => {
  const stream = new MarkdownStream();
  const { app, feed } = await open(chat(stream));
  assert.equal(await feed(stream, ["# A\n\nOne.\n\nTw"]), ["A", "━", "", "One.", "", "Tw", ">"]);
  assert.is(app.buffer.height, 3);
});

test("a table waits for its last row, which may widen a column", async () => {
  await assertAsWhole(`|a|b|\n|-|-|\n${"|1|2|\n".repeat(30)}|much wider|2|\n\nAfter`, [5], {});
});

test("a long text above an underline is a paragraph, streamed or not", async () => {
  const [terminal] = await assertAsWhole(`${WORDS}\n---\n`, [9], {});
  assert.is(terminal.cell(0, 0).bold, false);
  assert.ok(terminal.lines().includes("─".repeat(40)));
});

test("a definition that comes after its link was printed is spelled out", async () => {
  const stream = new MarkdownStream();
  const { feed, frame } = await open(chat(stream));
  await feed(stream, cut(`See [docs].\n\n${"More.\n\n".repeat(20)}[docs]: https://a.b/c_d\n`, [4]));
  stream.end();
  const lines = await frame();
  assert.equal([lines[0], lines.at(-2)], ["See [docs].", "[docs]: https://a.b/c_d"]);
});

test("printed parts keep the element's padding and what is drawn around them", async () => {
  const around = (ui) => (text, first) =>
    ui.row(() => {
      ui.text(first ? "●" : "")
        .w(2)
        .shrink(0);
      ui.box().grow().col(text);
    });
  const source = `${WORDS}\n\n---\n\n- a\n- b`;
  const padded = (ui, text, options) =>
    ui
      .box()
      .pad(0, 5, 0, 1)
      .col(() => markdown(ui, text, { around: around(ui), ...options }).pad(0, 0, 0, 2));
  const whole = await printed((ui) => padded(ui, source, {}));
  assert.match(whole.lines[0], /^ {3}● w0/);
  for (const pieces of [cut(source, [11]), []]) {
    const stream = pieces.length > 0 ? new MarkdownStream() : new MarkdownStream(source).end();
    const { feed, frame } = await open((ui) => {
      padded(ui, stream, { commit: true });
      ui.text(">");
    });
    await feed(stream, pieces);
    stream.end();
    assert.equal(await frame(), whole.lines);
  }
});

const wordsIn = (lines) => lines.join(" ").match(/w\d+/g).join(" ");

test("each word is printed once, however the window is resized and however often the view runs", async () => {
  const stream = new MarkdownStream();
  const { app, driver, frame, terminal } = await open(
    (ui) => {
      ui.box().id("measured").col(chat(stream)).measure();
    },
    { height: 30 },
  );
  for (const [index, piece] of cut(WORDS, [13]).entries()) {
    stream.append(piece);
    if (index % 9 === 0) {
      await frame();
      terminal.resize(30 + (index % 20), 30);
      driver.simulateResize(30 + (index % 20), 30);
    }
    app.renderNow();
    app.renderNow();
  }
  stream.end();
  // The terminal wraps old rows again, even inside a word.
  assert.is((await frame()).join("").replaceAll(" ", ""), `${WORDS.replaceAll(" ", "")}>`);
});

test("end() prints the rest at once, though the view drops the stream or the app ends", async () => {
  for (const stops of [false, true]) {
    const stream = new MarkdownStream();
    const { app, feed, frame } = await open((ui) => (stream.ended ? ui.text(">") : chat(stream)(ui)));
    await feed(stream, ["One\n\nTwo"]);
    stream.append(" **three").end();
    app.print("Done");
    if (stops) app.stop();
    assert.equal(await frame(), ["One", "", "Two **three", "Done", ">"]);
  }
});

test("end() from the view, after the stream was drawn, shows nothing twice", async () => {
  const stream = new MarkdownStream();
  const { feed } = await open((ui) => {
    chat(stream)(ui);
    if (String(stream).endsWith(".")) stream.end();
  });
  assert.equal(await feed(stream, ["One\n\nTwo", "."]), ["One", "", "Two.", ">"]);
});

test("an app that ends in mid-stream leaves all the text, once", async () => {
  for (const draws of [true, false]) {
    const stream = new MarkdownStream();
    let stopping = false;
    const { app, feed, frame } = await open((ui) => (draws || !stopping) && markdown(ui, stream, { commit: true }));
    await feed(stream, ["One\n\nTwo"]);
    stopping = true;
    app.requestFrame();
    app.stop();
    stream.end();
    assert.equal(await frame(), ["One", "", "Two"]);
  }
});

test("Ctrl+C in mid-stream loses neither the top of a tall table nor a half-written mark", async () => {
  for (const commit of [true, false]) {
    const stream = new MarkdownStream();
    const { driver, frame, feed } = await open(chat(stream, { commit }));
    await feed(stream, [`| a |\n|---|\n${numbered(commit ? 30 : 1, (row) => `| w${row} |\n`)}| [half](htt`]);
    driver.simulateKey("ctrl+c");
    assert.match((await frame()).join("\n"), /w0 .*\[half\]\(htt/s);
  }
});

test("two streams at once are printed one after the other", async () => {
  const [a, b] = [new MarkdownStream(), new MarkdownStream()];
  const { feed, frame } = await open((ui) => {
    for (const stream of [a, b]) if (!stream.ended) markdown(ui, stream, { commit: true });
  });
  for (const index of [1, 2, 3]) {
    await feed(a, [`a${index}\n\n`]);
    await feed(b, [`b${index}\n\n`]);
  }
  b.end();
  await feed(a, ["a4"]);
  a.end();
  assert.is((await frame()).join(""), "a1a2a3a4b1b2b3");
});

test("a stream that is dropped without an end keeps no other waiting", async () => {
  let stream = new MarkdownStream();
  const { app, feed } = await open((ui) => markdown(ui, stream, { commit: true }));
  await feed(stream, ["a1\n\n"]);
  stream = new MarkdownStream();
  app.requestFrame();
  assert.is((await feed(stream, ["b1\n\n", "b2\n\n"])).join(""), "a1b1b2");
  assert.is(app.buffer.height, 0);
});

test("fullscreen shows the whole stream, and the history has each word once afterwards", async () => {
  for (const endsThere of [false, true]) {
    const stream = new MarkdownStream();
    const { app, feed, frame, terminal } = await open(chat(stream), { height: 60 });
    await feed(stream, cut(WORDS.slice(0, 900), [10]));
    app.setMode("fullscreen");
    await feed(stream, cut(WORDS.slice(900), [10]));
    if (endsThere) stream.end();
    await frame();
    assert.is(wordsIn(terminal.lines()), WORDS.trim());
    app.setMode("inline");
    await frame();
    stream.end();
    assert.is(wordsIn(await frame()), WORDS.trim());
  }
});

test("printing an ended stream leaves it in the scrollback once, whether or not the view drew it", () => {
  for (const mode of ["inline", "fullscreen"] as const) {
    for (const drawn of [true, false]) {
      const stream = new MarkdownStream("One\n\nTwo\n\nThr");
      const draw = (ui) => markdown(ui, stream, { commit: true });
      const screen = new TestBackend(20, 8, { mode }).render((ui) => (drawn || stream.ended) && draw(ui));
      stream.append("ee").end();
      screen.app.print(draw);
      screen.app.print("After");
      screen.app.setMode("inline");
      assert.is(screen.advance(20).scrollback().replace(/\s+/g, " ").trim(), "One Two Three After");
      assert.is(screen.text().trim(), "");
    }
  }
});

test("an app that is only ever fullscreen prints nothing", async () => {
  const stream = new MarkdownStream();
  const { app, feed, frame } = await open(chat(stream), { mode: "fullscreen" });
  await feed(stream, ["One\n\nTwo\n\n"]);
  stream.end();
  assert.equal((await frame()).slice(0, 3), ["One", "", "Two"]);
  app.stop();
  assert.equal(await frame(), [""]);
});

test("a pipe gets each block as it is finished", () => {
  const stream = new MarkdownStream();
  const driver = new MockDriver(40, 12, { terminal: false });
  const app = run((ui) => markdown(ui, stream, { commit: true }), { driver, mode: "inline" });
  const written = () => driver.writtenData;
  stream.append("One\n\nTwo");
  driver.flush();
  assert.is(written(), "One\n");
  stream.end();
  app.stop();
  assert.is(written(), "One\n\nTwo\n");
});

test.run();
