/** The coding agent, past its first questions and with no settings read or saved. */
import { run } from "cellwire";
import { localMachine } from "../../examples/agent/machine.ts";
import { createAgent } from "../../examples/agent/view.ts";

const machine = { ...localMachine, listFiles: async () => [], saveSettings: async () => {} };
run(createAgent(machine, { name: "Ada", vim: false, askFirst: true }), { mode: "inline", theme: "dark" });
