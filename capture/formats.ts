/** The forms in which the inspector and the command give a screen. */
import type { App, ScreenBuffer } from "../lib/core/index.ts";
import { loadPeers } from "../lib/node/peers.ts";
import { renderBufferToText } from "../lib/screen/buffer.ts";
import { Printed } from "../lib/screen/printed.ts";
import { renderBufferToHTML } from "../lib/screen/serialize/html.ts";
import { renderBufferToJSON, spanData } from "../lib/screen/serialize/json.ts";
import type { PictureOptions } from "../lib/screen/serialize/picture.ts";
import { spansOf } from "../lib/screen/serialize/spans.ts";
import { renderBufferToSVG } from "../lib/screen/serialize/svg.ts";
import { renderTreeToJSON, renderTreeToOutline } from "../lib/screen/serialize/tree.ts";
import { ColorDepth } from "../lib/style/depth.ts";
import { renderBufferToPNG } from "./png.ts";
import type { Readable } from "./screen-messages.ts";

/** What a form is made from. */
export type Shown = Pick<App, "buffer" | "tree">;

/** One form: its media type, and how to get it. */
export interface Format {
  type: string;
  render(app: Shown, options: PictureOptions, scrollback: string): string | Uint8Array;
}

/** Every form, by name. */
export const FORMATS = {
  text: { type: "text/plain", render: ({ buffer }) => renderBufferToText(buffer) },
  html: { type: "text/html", render: ({ buffer }, options) => renderBufferToHTML(buffer, { ...options, page: true }) },
  svg: { type: "image/svg+xml", render: ({ buffer }, options) => renderBufferToSVG(buffer, options) },
  png: { type: "image/png", render: ({ buffer }, options) => renderBufferToPNG(buffer, options) },
  json: { type: "application/json", render: ({ buffer }) => renderBufferToJSON(buffer) },
  tree: { type: "text/plain", render: (app) => renderTreeToOutline(app.tree()) },
  dom: { type: "application/json", render: (app) => renderTreeToJSON(app.tree()) },
  ansi: { type: "text/plain", render: ({ buffer }) => styledLines(buffer) },
  scrollback: { type: "text/plain", render: (_app, _options, scrollback) => scrollback },
} satisfies Record<string, Format>;

/** An app's screen as a wait reads it. */
export function readable(app: () => App, scrollback: () => string): Readable {
  return { text: () => renderBufferToText(app().buffer), tree: () => app().tree(), scrollback };
}

/** The form of that name. Throws for one that is unknown, or whose package is not installed. */
export function formatNamed(name: string): Format {
  if (name === "png") loadPeers("@resvg/resvg-js");
  if (Object.hasOwn(FORMATS, name)) return FORMATS[name as keyof typeof FORMATS];
  throw new TypeError(`Unknown format ${JSON.stringify(name)}. Write one of ${Object.keys(FORMATS).join(", ")}.`);
}

/** The ground of that name, for a picture. Throws for one that is unknown. */
export function groundNamed(name: string): PictureOptions {
  if (name === "dark" || name === "light") return { ground: name };
  throw new TypeError(`Unknown ground ${JSON.stringify(name)}. Write dark or light.`);
}

/** Lines with styles and links but no cursor moves, so that they can be printed anywhere. */
function styledLines(buffer: ScreenBuffer): string {
  const printed = new Printed(true);
  for (let y = 0; y < buffer.height; y++) {
    const spans = spansOf(buffer, y);
    const runs = spans.map(spanData);
    const last = spans.at(-1);
    if (last && !last.background && !last.attributes) runs[runs.length - 1].text = last.cells.join("").trimEnd();
    // The cells hold colours that are already reduced, so the greatest depth passes them through.
    printed.text(runs, ColorDepth.TrueColor);
  }
  return printed.takeText().replaceAll("\r\n", "\n");
}
