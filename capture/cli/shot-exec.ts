/** `cellwire shot --exec`: the screen of any program, run in a real pty on the real clock. */
import { setTimeout as sleep } from "node:timers/promises";
import { showScreen } from "../screen-messages.ts";
import { noTree, SpawnedTerminal } from "../spawn/spawned-terminal.ts";
import { until } from "../waiting.ts";
import { isWait, type Script, type Show } from "./shot-script.ts";
import { Failure } from "./usage.ts";

/** A program has finished drawing once it has written nothing for this long. */
const QUIET_MS = 300;

/** Runs the program through the steps, gives its screen to `show`, and ends it. A program that failed is an error. */
export async function shotExec({ setup, steps, timeout, settles }: Script, show: Show): Promise<void> {
  const { file, args, width, height, depth } = setup;
  const program = new SpawnedTerminal(file, args, { width, height, colorDepth: depth, timeout: Infinity });
  const { session } = program;
  const subject = { watch: (changed: () => void) => session.on("change", changed), ended: () => !!session.exit };
  let drew = false;

  /** Waits until the program has ended, or has shown something and then gone quiet. */
  async function untilQuiet(): Promise<void> {
    const end = performance.now() + timeout;
    const late = (what: string): Failure =>
      new Failure(
        `${file} ${what} ${timeout} ms. Give a longer --timeout, or --wait TEXT --no-settle. ${showScreen(program)}`,
      );
    drew ||= await until(subject, () => program.text().trim() !== "", timeout);
    if (!drew && !session.exit) throw late("showed nothing within");
    for (;;) {
      const { version } = session;
      if (!(await until(subject, () => session.version !== version, QUIET_MS))) return;
      if (performance.now() > end) throw late("was still writing after");
    }
  }

  try {
    for (const step of [...steps, undefined]) {
      if (settles && !isWait(step)) await untilQuiet();
      if (isWait(step)) await program.waitFor(step.wait, { gone: step.gone, timeout });
      else if (typeof step === "number") await sleep(step);
      else if (step !== undefined) program.act([step]);
    }
    const { exit } = session;
    await show({ buffer: program.buffer, tree: noTree }, program.scrollback());
    if (exit && exit.code !== 0) throw new Failure(`${file} ended with ${exit.signal ?? `status ${exit.code}`}.`);
  } finally {
    await program.close();
  }
}
