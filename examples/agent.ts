/**
 * A coding agent with a scripted model: `npx tsx examples/agent.ts`. The model works on a project that it keeps in memory,
 * and changes no file of yours. Settings go to ~/.cache/cellwire-agent, or to the folder in `CELLWIRE_AGENT_HOME`.
 */
import { localMachine } from "./agent/machine.ts";
import { startAgent } from "./agent/start.ts";

await startAgent(localMachine);
