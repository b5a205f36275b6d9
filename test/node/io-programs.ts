/** Programs that print, read, copy and get interrupted. The first argument names one, and the second its mode. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { run } from "cellwire";
import { MockDriver } from "cellwire/capture";
import { startInspector } from "cellwire/inspector";

const [name, mode = "inline"] = process.argv.slice(2);
const { VARIANT } = process.env;

/** Tells the test something when the terminal cannot. */
const note = (line) => appendFileSync(process.env.NOTES, `${line}\n`);

function start(extra = () => {}) {
  return run(
    (ui) => {
      ui.text("ready");
      if (ui.key("q")) ui.quit();
      extra(ui);
    },
    { mode },
  );
}

function ask(label) {
  let text = "";
  const view = (ui) => {
    const field = ui.textInput(label, text);
    text = field.value;
    if (field.submitted) ui.quit(text);
  };
  return run(view, { mode }).done;
}

/** Resolves when the test sends SIGUSR2. */
function signalled() {
  const signal = once(process, "SIGUSR2");
  note(process.pid);
  return signal;
}

const programs = {
  /** Prints enough for a large write. At a key it writes past the app, as a child would. */
  large() {
    const app = start((ui) => ui.key("n") && writeSync(1, "one\ntwo\n"));
    for (let line = 0; line < 1000; line++) app.print(`${line} ${"x".repeat(50)}`);
  },

  /** Plays the steps in the file that `STEPS` names: writes to stdout, prints, frames and pauses. */
  async steps() {
    const app = start();
    for (const { bytes, print, wait } of JSON.parse(readFileSync(process.env.STEPS, "utf8"))) {
      if (bytes) process.stdout.write(Buffer.from(bytes));
      else if (print !== undefined) app.print(print);
      else if (wait) await sleep(wait);
      else app.renderNow();
    }
    app.stop();
    await app.done;
    process.exit(0);
  },

  prompt() {
    const pieces = ["Hel", "lo, wor", "ld\n"];
    start((ui) => ui.key("n") && process.stdout.write(pieces.shift()));
  },

  progress() {
    const app = start();
    process.stderr.write("\x1b[32m");
    for (let step = 1; step <= 1_000_000; step++) process.stderr.write(`\r${step} done`);
    app.stop();
  },

  /** Writes until it is told to wait, and goes on when it may. */
  async polite() {
    const app = start();
    await signalled();
    let count = 0;
    const line = () => `${++count} ${"x".repeat(1000)}\n`;
    const waits = async () => (await Promise.race([once(process.stdout, "drain"), sleep(300, "late")])) === "late";
    while (process.stdout.write(line()) || !(await waits()));
    note(`waiting after ${count}.`);
    await new Promise((resolve) => process.stdout.write("last\n", resolve));
    note("went on");
    app.stop();
  },

  /** Fills a stalled terminal, in the way that `VARIANT` names, and then says so. */
  async stalled() {
    if (VARIANT === "its own SIGTERM listener") process.on("SIGTERM", () => process.exit(143));
    const app = start();
    await signalled();
    if (VARIANT !== "nothing to write") app.print("x".repeat(1_000_000));
    app.renderNow();
    app.setTitle("stalled");
    note("full");
    if (VARIANT === "an app that is ending") app.stop();
    while (VARIANT === "a flood") console.log("x".repeat(1000));
  },

  async many() {
    const app = start();
    for (let line = 1; line <= 100_000; line++) app.print(`line ${line}`);
    app.stop();
    await app.done;
    process.exit(0);
  },

  async late() {
    const app = start();
    app.stop();
    await app.done;
    for (;;) {
      app.print("late");
      await sleep(5);
    }
  },

  async lateAboveNext() {
    const first = start();
    first.stop();
    await first.done;
    const second = start((ui) => ui.text("second"));
    first.print("late");
    second.stop();
  },

  async questions() {
    const answers = [await ask("First"), await ask("Second"), await ask("Third")];
    console.log(`answers ${JSON.stringify(answers)}`);
  },

  /** Works in a loop, and does not await `done` until that is over. */
  async loop() {
    if (VARIANT === "listens") process.on("SIGINT", () => process.exit(7));
    if (VARIANT === "child") {
      // The end of the test's shell also sends SIGHUP.
      const traps = `trap "" HUP; trap 'echo "child stopped" >>$NOTES; exit' INT`;
      const child = spawn("sh", ["-c", `${traps}; echo; while sleep 0.1; do :; done`]);
      await once(child.stdout, "data");
    }
    const app = start();
    if (VARIANT === "catches") app.done.catch(console.error);
    await sleep(30_000);
    note("all steps ran");
    app.stop();
    await app.done;
  },

  async awaits() {
    const app = start();
    if (VARIANT === "then") return void app.done.then(() => console.log(`interrupted ${app.interrupted}`));
    await (VARIANT === "catch" ? app.done.catch(console.error) : Promise.race([app.done]));
    console.log(`interrupted ${app.interrupted}`);
    if (VARIANT === "status") process.exitCode = 0;
  },

  async nested() {
    const outer = run(() => {}, { mode });
    await outer.suspend(() => start().done);
    outer.stop();
  },

  async inspected() {
    const app = start();
    const inspector = startInspector(app, 0);
    await inspector.ready;
    const body = JSON.stringify({ type: "key", key: "ctrl+c" });
    await fetch(`${inspector.url}/input`, { method: "POST", headers: { "content-type": "application/json" }, body });
    await inspector.close();
    await sleep(100);
    console.log(`interrupted ${app.interrupted}`);
  },

  mocked() {
    const driver = new MockDriver();
    const app = run(() => {}, { driver });
    app.copy("from a test");
    driver.simulateKey("ctrl+c");
    setTimeout(() => console.log(`interrupted ${app.interrupted}`), 100);
  },

  async copier() {
    let copied = false;
    await start((ui) => {
      if (ui.key("c")) for (const text of ["first", "second é"]) ui.app.copy(text);
      if (ui.key("l")) {
        ui.app.copy("x".repeat(10_000));
        ui.app.setTitle("t".repeat(2000));
        copied = true;
      }
      if (copied) ui.text("copied");
    }).done;
    process.exit();
  },
};

await programs[name]();
