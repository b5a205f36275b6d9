/** Every widget, in each theme and colour depth: `npx tsx examples/gallery.ts`. Imported, it only gives its view. */
import { run } from "cellwire";
import { createGallery } from "./gallery/view.ts";

const gallery = createGallery();

export { createGallery, gallery };
export default gallery;

if (/gallery\.ts$/.test(globalThis.process?.argv[1] ?? "")) run(gallery);
