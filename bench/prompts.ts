import { MockDriver } from "cellwire/capture";
import { multiSelect } from "cellwire/prompts";
import { measure } from "./measure.ts";

const ITEMS = Array.from({ length: 100_000 }, (_, index) => `packages/module-${index % 977}/src/file_${index}.ts`);

function open(): MockDriver {
  const driver = new MockDriver(80, 24);
  multiSelect("Files?", ITEMS, { driver });
  return driver;
}

/** A question with 100,000 items. */
export async function prompts(): Promise<void> {
  const driver = open();
  await measure({
    "open a question with 100,000 items, and answer it": () => open().simulateKey("enter"),
    "Down, then Up, among 100,000 items": () => driver.simulateInput("\x1b[B\x1b[A"),
    "a letter that all 100,000 items match, then Backspace": () => driver.simulateInput("s\x7f"),
  });
}
