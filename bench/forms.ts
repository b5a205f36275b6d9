import type { Body } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { comboBox, datePicker, filePicker, form, formField, numberInput } from "cellwire/widgets";
import { measure } from "./measure.ts";

/** A screen with a view, once its tasks have ended. */
const open = (view: Body): Promise<TestBackend> => new TestBackend(80, 24).render(view).settle();

/** Presses the keys in turn, one for each call. */
function inTurn(screen: TestBackend, ...keys: string[]): () => void {
  let count = 0;
  return () => screen.press(keys[count++ % keys.length]).driver.clearWrittenData();
}

/** What a key costs in a form, and in a file picker and a combo box with few entries and with many. */
export async function forms(): Promise<void> {
  let values = { name: "", sum: 1200.5 as number | undefined, day: "2027-01-02" as string | undefined };
  const fields = {
    name: "Name",
    sum: formField(numberInput, "Sum", { locale: "de" }),
    day: formField(datePicker, "Day", { locale: "de" }),
  };
  const filled = await open((ui) => {
    values = form(ui, "Order", values, { fields }).value;
  });
  await measure({ "form: type and delete": inTurn(filled, "a", "backspace") });

  for (const count of [100, 100_000]) {
    const names = Array.from({ length: count }, (_, at) => `report ${(at * 7919) % count} final.csv`);
    const source = { cwd: "/", list: () => names.map((name) => ({ name })) };
    const start = performance.now();
    const files = await open((ui) => filePicker(ui, "File", undefined, { source, inline: true }));
    console.log(`file picker of ${count}: sorted and shown in ${(performance.now() - start).toFixed(0)} ms`);
    const combo = await open((ui) => comboBox(ui, "Name", names, undefined));
    await measure({
      [`file picker of ${count}: down and up`]: inTurn(files.type("re"), "down", "up"),
      [`file picker of ${count}: type and delete`]: inTurn(files, "p", "backspace"),
      [`combo box of ${count}: down and up`]: inTurn(combo.type("re"), "down", "up"),
      [`combo box of ${count}: type and delete`]: inTurn(combo, "p", "backspace"),
    });
  }
}
