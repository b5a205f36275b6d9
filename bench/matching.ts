/** What a typed key costs in each widget that filters by letters, when all of 100,000 items still match. */
import type { Context } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { select } from "cellwire/prompts";
import { comboBox, completions } from "cellwire/widgets";

const ITEMS = Array.from({ length: 100_000 }, (_, index) => `src/module${(index * 7919) % 1000}/ReportView${index}.ts`);
const TYPED = "srcrep";

function completing(): (ui: Context) => void {
  let text = "";
  return (ui) => {
    const field = ui.textInput("Message", text);
    completions(ui, field, ITEMS, { trigger: "@" });
    text = field.value;
  };
}

const OPENERS: Record<string, (screen: TestBackend) => unknown> = {
  "command palette": (screen) => screen.render((ui) => ui.commandPalette("Files", ITEMS)),
  completions: (screen) => screen.render(completing()).type("@"),
  "combo box": (screen) => screen.render((ui) => comboBox(ui, "File", ITEMS, undefined)),
  "select prompt": (screen) => void select("File?", ITEMS, { driver: screen.driver }).catch(() => {}),
};

/** The CPU time of each of the first keys. */
export async function matching(): Promise<void> {
  for (const [name, open] of Object.entries(OPENERS)) {
    const screen = new TestBackend(100, 30);
    open(screen);
    const times = [...TYPED].map((letter) => {
      const start = process.cpuUsage();
      screen.type(letter);
      const { user, system } = process.cpuUsage(start);
      return Math.round((user + system) / 1000);
    });
    screen.assertContains("ReportView").app.stop();
    console.log(`  ${name}, each key of "${TYPED}": ${times.join(", ")} ms of CPU`);
  }
}
