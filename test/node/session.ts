/** Runs the programs of programs.ts in a pty, and reads what they did to the terminal. */
import { mkdtempSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle, openPty } from "../support/pty.ts";

/** The shell commands for a file's programs. `RUNTIME` swaps Node for another, as in `RUNTIME="deno run -A"`. */
export const programsOf =
  (file) =>
  (name = "", mode = "") =>
    `${process.env.RUNTIME ?? `'${process.execPath}'`} '${bundle(join("test/node", file))}' ${name} ${mode}`;

export const program = programsOf("programs.ts");

const ptys = [];
const removals = [];

/** Ends all that a test started. The folders go last, as a program that still runs may write to one. */
export async function cleanUp() {
  await Promise.all(ptys.splice(0).map((pty) => pty.close()));
  for (const remove of removals.splice(0)) remove();
}

/** Runs a shell script in a pty. */
export async function script(source, options = {}) {
  const pty = await openPty(["sh", "-c", source], options);
  ptys.push(pty);
  return pty;
}

/** Runs a program as a shell would, then reports its status, the tty's settings and any input that it left unread. */
export function session(command, options = {}) {
  const steps = [
    "before=$(stty -g)",
    command,
    "status=$?",
    '[ "$before" = "$(stty -g)" ] && tty=same',
    "stty -icanon min 0 time 0",
    'echo "status $status, tty $tty, unread [$(cat | od -An -c)]"',
    // The shell stays until the test ends, since a pty can drop the last output of a child that has gone.
    "exec sleep 60",
  ];
  return script(steps.join("; "), options);
}

/** The last line of a {@link session} that left everything as it was. */
export const ended = (status) => `status ${status}, tty same, unread []`;

/** That line with any values. Wait for all of it, since a read can end in the middle of a line. */
export const REPORT = /status \d+, tty \w*, unread \[[^\]]*\]$/;

/** A file for a program's `note` calls. */
export function notes() {
  const folder = mkdtempSync(join(tmpdir(), "cellwire-"));
  const path = join(folder, "notes");
  writeFileSync(path, "");
  const watcher = watch(path).unref();
  removals.push(() => {
    watcher.close();
    rmSync(folder, { recursive: true });
  });
  const read = () => readFileSync(path, "utf8");
  function waitFor(text) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No note says ${text}.`)), 20_000);
      const check = () => read().includes(text) && resolve(clearTimeout(timer));
      watcher.on("change", check);
      check();
    });
  }
  return { env: { NOTES: path }, folder, read, waitFor };
}

/** The modes that `output` leaves on, or undoes without having set. */
export function unbalancedModes(output) {
  const depths = new Map();
  const faults = [];
  function change(mode, on) {
    depths.set(mode, (depths.get(mode) ?? 0) + (on ? 1 : -1));
    if (depths.get(mode) < 0) faults.push(`${mode} undone twice`);
  }
  let cursorHidden = false;
  for (const sequence of output.split("\x1b[")) {
    const [, modes, final] = /^\?([\d;]+)([hl])/.exec(sequence) ?? [];
    for (const mode of modes?.split(";") ?? []) {
      if (mode === "25") cursorHidden = final === "l";
      else change(mode, (final === "h") !== (mode === "7"));
    }
    if (/^(>\d+|<\d*)u/.test(sequence)) change("kitty keyboard", sequence[0] === ">");
    if (/^>4(;\d)?m/.test(sequence)) change("modifyOtherKeys", /^>4;[12]/.test(sequence));
    if (/^2[23];\dt/.test(sequence)) change("title", sequence[1] === "2");
  }
  for (const [mode, depth] of depths) if (depth > 0) faults.push(`${mode} left on`);
  return cursorHidden ? [...faults, "cursor hidden"] : faults;
}
