/** The ways to the clipboard besides OSC 52, which tmux drops by default and several terminals lack. */
import { builtin } from "./builtins.ts";
import type { Environment } from "./streams.ts";

const TMUX_PATIENCE_MS = 3000;

/** The clipboard of the person at the process's own terminal. */
export class Clipboard {
  /** Resolves once the last copy is over. Undefined before the first. */
  copying: Promise<unknown> | undefined = undefined;
  private latest = "";
  private readonly env: Environment;

  constructor(env: Environment) {
    this.env = env;
  }

  /** Copies run in turn, so that the last one wins. A missing tool is no error, as OSC 52 may have worked. */
  copy(text: string): void {
    const { TMUX, SSH_CONNECTION, SSH_CLIENT, SSH_TTY } = this.env;
    // Over SSH, this system's clipboard is not the user's.
    const ways = [...(TMUX ? [toTmux] : []), ...(SSH_CONNECTION || SSH_CLIENT || SSH_TTY ? [] : [toSystem])];
    this.latest = text;
    this.copying = Promise.resolve(this.copying).then(async () => {
      if (text === this.latest) await Promise.allSettled(ways.map((way) => way(text)));
    });
  }
}

async function toSystem(text: string): Promise<void> {
  const { writeText } = await import("tinyclip");
  await writeText(text);
}

/** Fills tmux's paste buffer. With `-w`, tmux also sends the text to the terminal outside. */
function toTmux(text: string): Promise<unknown> {
  return new Promise((resolve) => {
    builtin("node:child_process")
      .execFile("tmux", ["load-buffer", "-w", "-"], { timeout: TMUX_PATIENCE_MS }, resolve)
      .stdin?.on("error", resolve)
      .end(text);
  });
}
