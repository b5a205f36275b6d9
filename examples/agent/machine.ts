/** All that the agent does outside its own process. A test gives it stand-ins. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { TerminalSession } from "cellwire/terminal";

export interface Machine {
  /** The paths that can be mentioned. */
  listFiles(): Promise<string[]>;
  readFile(path: string): Promise<string>;
  /** Starts a command line that the user typed. */
  shell(line: string): TerminalSession;
  /** Starts a JavaScript module, given as text. */
  node(source: string): TerminalSession;
  /** Lets the user change a text in their editor, which needs the terminal. */
  edit(text: string): Promise<string>;
  loadSettings(): Promise<string | undefined>;
  saveSettings(json: string): Promise<void>;
}

const MOST_FILES = 20_000;
const LARGEST_FILE = 1_000_000;

const { env } = process;
const home = env.CELLWIRE_AGENT_HOME || join(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "cellwire-agent");
const settingsFile = join(home, "settings.json");

export const localMachine: Machine = {
  async listFiles() {
    const files: string[] = [];
    // Level by level, so that the limit leaves out the deepest.
    const folders = [""];
    for (const folder of folders) {
      for (const entry of await readdir(folder || ".", { withFileTypes: true }).catch(() => [])) {
        if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
        if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
        else if (entry.isFile()) files.push(folder + entry.name);
      }
      if (files.length + folders.length > MOST_FILES) break;
    }
    return files;
  },

  async readFile(path) {
    if ((await stat(path)).size > LARGEST_FILE) throw new Error("It is over 1 MB");
    return readFile(path, "utf8");
  },

  shell: (line) => new TerminalSession({ command: env.SHELL || "sh", args: ["-c", line] }),

  node: (source) => new TerminalSession({ command: process.execPath, args: ["--input-type=module", "-e", source] }),

  async edit(text) {
    const folder = await mkdtemp(join(tmpdir(), "cellwire-agent-"));
    const file = join(folder, "message.md");
    try {
      await writeFile(file, text);
      // The variable may hold arguments too, as in "code --wait".
      const editor = env.VISUAL || env.EDITOR || "vi";
      const [code, signal] = await once(
        spawn("sh", ["-c", `${editor} "$1"`, "sh", file], { stdio: "inherit" }),
        "exit",
      );
      if (code !== 0) throw new Error(`${editor} ended with ${signal ?? `status ${code}`}`);
      return await readFile(file, "utf8");
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  },

  loadSettings: () => readFile(settingsFile, "utf8").catch(() => undefined),

  async saveSettings(json) {
    await mkdir(home, { recursive: true });
    await writeFile(settingsFile, json);
  },
};
