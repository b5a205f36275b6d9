/** The data browser, in a theme that paints its own background. */
import { run } from "cellwire";
import { createDataBrowser } from "../../examples/data/view.ts";

run(createDataBrowser().view, { theme: "catppuccin" });
