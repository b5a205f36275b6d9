/** A program that knows nothing of the command. Its first argument chooses how it behaves. */
import { writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { run } from "cellwire";
import { confirm } from "cellwire/prompts";
import chalk from "chalk";
import { signUp } from "../form.ts";

const ask = (label) => run((ui) => ui.button(label).clicked && ui.quit(label), { mode: "inline" }).done;
let additions = 0;
const programs = {
  async form() {
    console.log("started");
    setInterval(() => {}, 1000);
    await run(signUp().view).done;
    process.exit(0);
  },
  chalk: () => run((ui) => ui.ansi(`${chalk.hex("#d77757")("warm")} ${ui.now}`), { output: process.stderr }),
  loading: () =>
    run((ui) => ui.text(ui.task("load", () => new Promise((done) => setImmediate(done, "Loaded"))).value ?? "")),
  stuck: () => run((ui) => ui.text(ui.task("forever", () => new Promise(() => {})).pending ? "Waiting" : "")),
  async questions() {
    const answer = await ask("First");
    await sleep(30);
    await ask(`After ${answer}`);
  },
  chat: () =>
    run(
      (ui) => {
        const reply = () => ui.sleep(60_000).then(() => ui.app.print("Hello"));
        if (ui.command("Greet")) ui.spawn(reply);
        if (ui.list("Files", ["a.txt"], 0).submitted) ui.app.print("Opened");
      },
      { mode: "inline" },
    ),
  fragile: () =>
    run((ui) => {
      if (ui.key("q")) process.exit(0);
      if (ui.key("+") && ++additions === 3) throw new Error("Too many");
    }),
  graceful() {
    process.on("SIGTERM", () => process.exit(0));
    writeSync(1, "listening\n");
    run((ui) => ui.text("Idle"));
  },
  prompt: () => confirm("Sure?"),
  nothing() {},
};
await programs[process.argv[2] ?? "form"]();
