import { type Body, type FieldOptions, run } from "cellwire";
import { MockDriver } from "cellwire/capture";
import { highlighter } from "cellwire/markdown";
import { completions } from "cellwire/widgets";
import { measure } from "./measure.ts";

const LINE = "The quick brown fox jumps over the lazy dog, and then it does so again.\n";
const SQL = "select name, count(*) from users where city = 'Oslo' limit 10; -- a note\n";
const MEGABYTE = 1 << 20;
const filled = (unit: string, length: number): string => unit.repeat(Math.ceil(length / unit.length));

/** A focused field that fills the screen, with its caret at a fraction of the text. Returns what sends it a read. */
function open(
  kind: "textArea" | "textInput",
  start: string,
  caret = 0.5,
  options?: FieldOptions,
  offered?: string[],
): (input: string) => void {
  const driver = new MockDriver(80, 24);
  let text = start;
  let placed = false;
  const view: Body = (ui) => {
    const field = ui[kind]("Text", text, options).grow();
    if (offered) completions(ui, field, offered, { trigger: "@" });
    if (!placed) field.select(start.length * caret);
    placed = true;
    text = field.value;
  };
  run(view, { driver });
  return (input) => {
    driver.simulateInput(input);
    driver.clearWrittenData();
  };
}

/** Sends the keys in turn, one for each call. */
function keys(send: (input: string) => void, ...inputs: string[]): () => void {
  let count = 0;
  return () => send(inputs[count++ % inputs.length]);
}

/** Times what `start` returns for a screenful of some text, and for a megabyte. */
async function compare(name: string, unit: string, start: (text: string) => () => void): Promise<void> {
  const [small, large] = Object.values(
    await measure({
      [`${name}: a screenful`]: start(filled(unit, 22 * LINE.length)),
      [`${name}: 1 MB`]: start(filled(unit, MEGABYTE)),
    }),
  );
  console.log(`  ${(large / small).toFixed(2)} times the cost`);
}

/** What a key costs in a screenful and in a megabyte, and what bursts and pastes cost. */
export async function fields(): Promise<void> {
  for (const [name, kind, unit, inputs] of [
    ["type and delete, lines", "textArea", LINE, ["a", "\x7f"]],
    ["Enter and delete, lines", "textArea", LINE, ["\r", "\x7f"]],
    ["up and down, lines", "textArea", LINE, ["\x1b[A", "\x1b[B"]],
    ["type and delete, one paragraph", "textArea", LINE.replace("\n", " "), ["a", "\x7f"]],
    ["type and delete, one word", "textArea", "abcdefg", ["a", "\x7f"]],
    ["type and delete, an input", "textInput", "word ", ["a", "\x7f"]],
  ] as const) {
    await compare(name, unit, (text) => keys(open(kind, text), ...inputs));
  }
  const code: FieldOptions = { highlight: highlighter("sql"), lineNumbers: true };
  for (const [place, caret] of Object.entries({ start: 0, middle: 0.5, end: 1 })) {
    await compare(`highlighted, type at the ${place}`, SQL, (text) =>
      keys(open("textArea", text, caret, code), "a", "\x7f"),
    );
  }
  await compare("highlighted, Enter and delete", SQL, (text) => keys(open("textArea", text, 0.5, code), "\r", "\x7f"));
  for (const [name, unit] of Object.entries({ lines: SQL, "one line": "漢字 word " })) {
    await compare(`highlighted, no wrapping, ${name}`, unit, (text) =>
      keys(open("textArea", text, 0.5, { ...code, wrap: false }), "a", "\x7f"),
    );
  }
  const queries = filled(SQL, MEGABYTE);
  const paths = Array.from({ length: 10_000 }, (_, index) => `src/part${index % 97}/file${index}.ts`);
  const mentions: FieldOptions = {
    spans: (text) =>
      [...text.matchAll(/@\w+/g)].map(({ 0: name, index }) => ({ start: index, end: index + name.length, bold: true })),
  };
  await measure({
    "open 1 MB, highlighted, at its end": () => open("textArea", queries, 1, code),
    "10,000 keys of SQL in one read, highlighted": () =>
      open("textArea", "", 0, code)(queries.slice(0, 10_000).replaceAll("\n", "\r")),
    "10,000 keys in one read, with spans and completions": () =>
      open("textArea", "", 0, mentions, paths)(filled("ask @ada ", 10_000)),
    "a key in a word with 10,000 completions": keys(open("textArea", "@sf", 1, {}, paths), "1", "\x7f"),
  });
  const text = filled(LINE, MEGABYTE);
  const moving = open("textArea", text);
  await measure({
    "10,000 letters in one read": () => open("textArea", "")(filled("ten chars ", 10_000)),
    "10,000 keys of prose with Enter in one read": () =>
      open("textArea", "")(text.slice(0, 10_000).replaceAll("\n", "\r")),
    "10,000 arrow keys in one read, in 1 MB": () => moving("\x1b[C\x1b[D".repeat(5000)),
    "open 1 MB": () => open("textArea", text),
    "paste 1 MiB": () => open("textArea", "")(`\x1b[200~${text}\x1b[201~`),
    "paste 10 MiB": () => open("textArea", "")(`\x1b[200~${text.repeat(10)}\x1b[201~`),
  });
}
