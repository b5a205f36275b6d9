import { run } from "cellwire";
import { gallery } from "../../examples/gallery/view.ts";

run(gallery);
