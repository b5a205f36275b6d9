// No library, `counter` only: the cost of the runtime, the loop and one write.
import { drive } from "../child.mjs";

process.stdout.write(`${"─".repeat(38)}\r\n\x1b[36mCounter demo\r\nq quit\x1b[m`);
await drive(({ count }) => {
  process.stdout.write(`\x1b[4HCount: ${count}`);
});
