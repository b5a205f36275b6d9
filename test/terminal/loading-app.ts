/** Says which optional packages are loaded after each step, or the error that the step gave. */
import { createRequire } from "node:module";
import { TerminalSession } from "cellwire/terminal";

const { cache } = createRequire(import.meta.url);
for (const step of [
  () => {},
  () => new TerminalSession().write("\x1b[?2026hfed"),
  () => new TerminalSession({ command: process.execPath, args: ["-e", ""] }),
]) {
  try {
    step();
    console.log(["headless", "node-pty"].filter((name) => Object.keys(cache).join().includes(name)).join());
  } catch (error) {
    console.log(error.message);
  }
}
