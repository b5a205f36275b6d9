/** What a frame costs as a document grows, and what a first draw and a resize cost. */
import type { Context } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { code, diff, highlighter, MarkdownStream, markdown } from "cellwire/markdown";
import { measure } from "./measure.ts";

const SENTENCE = "Some **bold** words, a [link](https://example.com) and `code`, in a sentence that is long enough. ";
const CODE = 'export function greet(name: string) {\n  return "Hello, " + name; // politely\n}\n';

/** How each kind of document starts, and what it repeats. */
const SHAPES: Record<string, [start: string, part: string]> = {
  prose: ["", `## Section\n\n${SENTENCE.repeat(3)}\n\n- ${SENTENCE}\n- Another item\n\n\`\`\`ts\n${CODE}\`\`\`\n\n`],
  "one fence": ["```ts\n", CODE],
  "one list": ["", `- ${SENTENCE}\n`],
  "one table": ["| Name | Notes |\n|---|---|\n", `| row | ${SENTENCE} |\n`],
};

function following(source: () => string | MarkdownStream): TestBackend {
  return new TestBackend(120, 40).render((ui: Context) => {
    ui.box()
      .grow()
      .scroll({ follow: true })
      .col(() => markdown(ui, source()));
  });
}

function frame(screen: TestBackend): void {
  screen.app.renderNow();
  screen.driver.clearWrittenData();
}

function documentOf([start, part]: [string, string], size: number): string {
  return start + part.repeat(Math.ceil(size / part.length));
}

/** A frame that adds the next word of the document's own kind. */
function appending(shape: [string, string], size: number, asStream: boolean): () => void {
  const words = shape[1].split(/(?<= )/);
  let text = documentOf(shape, size);
  const stream = new MarkdownStream(text);
  const screen = following(() => (asStream ? stream : text));
  let count = 0;
  return () => {
    const word = words[count++ % words.length];
    if (asStream) stream.append(word);
    else text += word;
    frame(screen);
  };
}

/** A file of 20,000 lines: its first screen, a jump to its end, and an edit in its middle. */
async function highlighting(): Promise<void> {
  const source = CODE.repeat(6667);
  const lines = source.split("\n");
  const patch = `--- a/a.ts\n+++ b/a.ts\n@@ -0,0 +1,${lines.length} @@\n+${lines.join("\n+")}`;
  const opened = (draw: (ui: Context) => unknown, follow = false): TestBackend =>
    new TestBackend(120, 40).render((ui: Context) => {
      ui.box()
        .grow()
        .scroll({ follow })
        .col(() => void draw(ui));
    });
  const start = performance.now();
  highlighter("ts")
    .open((index) => lines[index])
    .runs(39);
  console.log(
    `  the first 40 lines in a process, with the grammar's set-up: ${(performance.now() - start).toFixed(1)} ms`,
  );
  const colors = highlighter("ts").open((index) => lines[index]);
  const screenful = (top: number): void => {
    colors.forget(top);
    for (let index = top; index < top + 40; index++) colors.runs(index);
  };
  await measure({
    "first screen of 20,000 lines of code (target: 20 ms)": () => opened((ui) => code(ui, source, { language: "ts" })),
    "the same, plain": () => opened((ui) => code(ui, source)),
    "the same, opened at its end": () => opened((ui) => code(ui, source, { language: "ts" }), true),
    "the same, as a diff": () => opened((ui) => diff(ui, patch)),
    "colour 40 lines after an edit at line 10,000": () => screenful(10_000),
    "colour 40 lines after an edit at line 1": () => screenful(0),
  });
}

/** What one growing paragraph or item starts with, and what it repeats. */
const SINGLE_BLOCKS: Record<string, [start: string, part: string]> = {
  "one paragraph": ["", SENTENCE],
  "one paragraph of many lines": ["", `${SENTENCE}\n`],
  "one list item": ["- ", SENTENCE],
  "one item with a list in it": ["- Top\n", `  - ${SENTENCE}\n`],
};

/** The CPU time that `work` takes, in milliseconds. */
function cpuTime(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Streams a text a word to a frame. */
function streamWords(text: string, commit: boolean): void {
  const stream = new MarkdownStream();
  const screen = commit
    ? new TestBackend(120, 40, { mode: "inline" }).render((ui: Context) => markdown(ui, stream, { commit }))
    : following(() => stream);
  for (const word of text.split(/(?<= )/)) {
    stream.append(word);
    frame(screen);
  }
  stream.end();
  frame(screen);
}

/** What ten times the text costs, when it all goes into one block. */
function singleBlocks(): void {
  for (const [name, shape] of Object.entries(SINGLE_BLOCKS)) {
    for (const commit of [false, true]) {
      const [, small, large] = [10_000, 10_000, 100_000].map((size) =>
        cpuTime(() => streamWords(documentOf(shape, size), commit)),
      );
      const times = `10 KB ${small.toFixed(0)} ms, 100 KB ${large.toFixed(0)} ms of CPU`;
      console.log(
        `  stream ${name}${commit ? ", with commit" : ""}: ${times}, ${(large / small).toFixed(1)} times (target: 15)`,
      );
    }
  }
}

/** The first search in a document that is on the screen, a second query, and a step to the next match. */
function firstFind(): void {
  for (const [name, shape] of Object.entries({ ...SHAPES, ...SINGLE_BLOCKS })) {
    const source = documentOf(shape, 1_000_000);
    let [query, current] = ["", 0];
    const screen = new TestBackend(120, 40).render((ui: Context) => {
      ui.box()
        .id("page")
        .grow()
        .scroll()
        .find(query, current)
        .col(() => markdown(ui, source));
    });
    const find = (text: string, number: number): string => {
      [query, current] = [text, number];
      const start = performance.now();
      // The CPU time includes the engine's compiler and collector, which run on other threads.
      const cpu = cpuTime(() => frame(screen));
      return `${(performance.now() - start).toFixed(0)} ms (${cpu.toFixed(0)} of CPU)`;
    };
    const times = `first ${find("on", 0)}, "e" ${find("e", 0)}, its last match ${find("e", -1)}`;
    console.log(`  find in 1 MB of ${name}: ${times}; target: 100 ms`);
  }
}

/** The benchmarks of `cellwire/markdown`, at 120×40. */
export async function documents(): Promise<void> {
  await highlighting();
  singleBlocks();
  firstFind();
  for (const [name, shape] of Object.entries(SHAPES)) {
    for (const asStream of [true, false]) {
      const title = `append a word to ${name}, ${asStream ? "MarkdownStream" : "string +="}`;
      const [small, large] = Object.values(
        await measure({
          [`${title}, 5 KB`]: appending(shape, 5000, asStream),
          [`${title}, 500 KB`]: appending(shape, 500_000, asStream),
        }),
      );
      console.log(`  500 KB costs ${(large / small).toFixed(1)} times 5 KB`);
    }
  }
  const long = documentOf(SHAPES.prose, 500_000);
  const screen = following(() => long);
  let resizes = 0;
  let grown = long;
  await measure({
    "the engine alone: read a string after +=, 500 KB": () => {
      grown += "a";
      if (grown[0] !== long[0]) throw new Error("The string changed.");
    },
    "unchanged frame, 500 KB": () => frame(screen),
    "resize, 500 KB": () => frame(screen.resize(80 + (resizes++ % 40), 40)),
    "first frame, 500 KB": () => following(() => long),
  });
}
