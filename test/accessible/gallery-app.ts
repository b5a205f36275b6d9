import { run } from "cellwire";
import { createGallery } from "../../examples/gallery/view.ts";

run(createGallery());
