/** The tour, in a theme that paints its own background. */
import { run } from "cellwire";
import { createTour } from "../../examples/tour/view.ts";

run(createTour(), { theme: "catppuccin" });
