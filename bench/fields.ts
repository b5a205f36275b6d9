import { type Body, run } from "cellwire";
import { MockDriver } from "cellwire/capture";
import { measure } from "./measure.ts";

const LINE = "The quick brown fox jumps over the lazy dog, and then it does so again.\n";
const MEGABYTE = 1 << 20;
const filled = (unit: string, length: number): string => unit.repeat(Math.ceil(length / unit.length));

/** A focused field that fills the screen, with its caret at a fraction of the text. Returns what sends it a read. */
function open(kind: "textArea" | "textInput", start: string, caret = 0.5): (input: string) => void {
  const driver = new MockDriver(80, 24);
  let text = start;
  let placed = false;
  const view: Body = (ui) => {
    const field = ui[kind]("Text", text).grow();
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
    const [small, large] = Object.values(
      await measure({
        [`${name}: a screenful`]: keys(open(kind, filled(unit, 22 * LINE.length)), ...inputs),
        [`${name}: 1 MB`]: keys(open(kind, filled(unit, MEGABYTE)), ...inputs),
      }),
    );
    console.log(`  ${(large / small).toFixed(2)} times the cost`);
  }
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
