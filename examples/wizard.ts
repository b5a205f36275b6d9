/** Sets up an imaginary project with every kind of prompt, and prints the answers as JSON. Try `x=$(…)` on it too. */
import { setTimeout as sleep } from "node:timers/promises";
import { ask, confirm, multiSelect, number, password, path, select, tasks, text } from "cellwire/prompts";

const TAKEN = ["app", "demo", "test"];
const TEMPLATES = [
  { label: "Command-line tool", hint: "one binary", serves: false },
  { label: "Library", hint: "ESM, with types", serves: false },
  { label: "Web server", hint: "HTTP and WebSocket", serves: true },
  { label: "Desktop app", hint: "not yet", serves: false, disabled: true },
];

const name = await text("What is the project called?", {
  default: "my-app",
  async validate(value, signal) {
    if (!/^[a-z][a-z\d-]*$/.test(value)) return "Use small letters, digits and dashes";
    await sleep(400, undefined, { signal });
    return TAKEN.includes(value) ? `${value} is taken` : undefined;
  },
});
const folder = await path("Where should it go?", { initial: "./", kind: "folder", mustExist: true });
const template = await select("Which template?", TEMPLATES);
const port = template.serves ? await number("Which port?", { default: 3000, min: 1, max: 65535, integer: true }) : null;
const tools = await multiSelect("Which tools?", ["Linter", "Formatter", "Tests", "CI"], { initial: ["Tests"] });

let width = 100;
const lineWidth = await ask<number>(
  (ui) => {
    width = ui.slider("Columns", width, { min: 60, max: 140, step: 10 }).maxW(48).value;
    if (ui.key("enter")) ui.quit(width);
  },
  { question: "How long may a line be?", hint: "←→ change · enter done" },
);

const token = await password("A token for the registry, if you have one?");
const install = await confirm("Install the dependencies?");

await tasks([
  { title: "Copy the template", run: ({ signal }) => sleep(500, undefined, { signal }) },
  { title: "Sign in", skip: !token, run: ({ signal }) => sleep(500, undefined, { signal }) },
  {
    title: "Install",
    skip: !install,
    async run({ message, summary, signal }) {
      for (const tool of tools) {
        message(tool);
        await sleep(400, undefined, { signal });
      }
      summary(`${tools.length} added`);
    },
  },
]);

console.log(JSON.stringify({ name, folder, template: template.label, port, tools, lineWidth }));
