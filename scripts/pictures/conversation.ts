/**
 * The coding agent as a terminal shows it. A shot of an inline app has only the live area, so the agent's bytes are
 * played into a terminal pane, which also keeps the printed lines.
 */
import { run } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { TerminalSession, terminal } from "cellwire/terminal";
import { localMachine } from "../../examples/agent/machine.ts";
import { createAgent } from "../../examples/agent/view.ts";

const width = Number(process.env.COLUMNS);
const height = Number(process.env.LINES);
const machine = { ...localMachine, listFiles: async () => [], saveSettings: async () => {} };
const view = createAgent(machine, { name: "Ada", vim: false, askFirst: true });

const agent = new TestBackend(width, height, { mode: "inline", theme: "dark" }).render(view);
await agent.type("fix the test\n").waitFor("[ Apply ]", { timeout: 30_000 });
agent.advance(1000);

const session = new TerminalSession({ width, height });
session.write(agent.driver.writtenData);
run((ui) => terminal(ui, "Agent", session, { scrollbar: false }).border("none"), { theme: "dark" });
