/** This machine's CPU and memory, live: `npx tsx examples/monitor.ts`. */
import * as os from "node:os";
import { run } from "cellwire";
import { createMonitor } from "./monitor/view.ts";

run(createMonitor(os));
