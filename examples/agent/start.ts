import { type App, type RunOptions, run } from "cellwire";
import type { Machine } from "./machine.ts";
import { readSettings, wizard } from "./settings.ts";
import { createAgent } from "./view.ts";

/** Asks for the settings if none are saved, and starts the agent. A test passes its `driver`. */
export async function startAgent(machine: Machine, options: Pick<RunOptions, "driver"> = {}): Promise<App> {
  const saved = readSettings(await machine.loadSettings());
  const settings = saved ?? (await wizard(options));
  return run(createAgent(machine, settings, { unsaved: !saved }), { ...options, mode: "inline" });
}
