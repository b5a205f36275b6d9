/** The tour, which by itself starts only on a terminal. */
import { run } from "cellwire";
import { createTour } from "../../examples/tour/view.ts";

run(createTour(), { theme: "catppuccin" });
