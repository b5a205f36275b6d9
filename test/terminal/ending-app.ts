/** An app with a stubborn program in a pane. It ends in the way that its argument names, when F2 is pressed. */
import { run } from "cellwire";
import { terminal } from "cellwire/terminal";
import { node, STUBBORN } from "./support.ts";

const endings = {
  quit: (ui) => ui.quit(),
  exit: () => process.exit(7),
  throw() {
    throw new Error("broken view");
  },
  SIGTERM: () => process.kill(process.pid, "SIGTERM"),
  SIGKILL: () => process.kill(process.pid, "SIGKILL"),
};

const session = node(STUBBORN);
run((ui) => {
  terminal(ui, "Shell", session);
  if (ui.intercept("f2")) endings[process.argv[2]](ui);
});
