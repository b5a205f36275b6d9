/** Notes in a file what it is given, since Wine's console does not show a screen as Windows does. */
import { appendFileSync } from "node:fs";
import { run } from "cellwire";

const note = (line) => appendFileSync(process.env.NOTES, `${line}\n`);
const app = run((ui) => {
  if (ui.key("q")) ui.quit();
  ui.text("ready");
});
app.observe({
  event: (event) => note(JSON.stringify(event)),
  stop: () => note("stopped"),
});
process.on("exit", () => note(`raw at exit: ${process.stdin.isRaw}`));
note(`${process.platform}, raw: ${process.stdin.isRaw}`);
await app.done;
