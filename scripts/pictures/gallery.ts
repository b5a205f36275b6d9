/** The gallery, in a theme that paints its own background. */
import { run } from "cellwire";
import { createGallery } from "../../examples/gallery/view.ts";

run(createGallery(), { theme: "dark" });
