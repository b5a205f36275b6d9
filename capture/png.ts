/** A screen as a PNG: its SVG, drawn with the system's fonts. */
import type { ScreenBuffer } from "../lib/core/index.ts";
import { loadPeers } from "../lib/node/peers.ts";
import { CELL_HEIGHT, CELL_WIDTH, css, type PictureOptions, paint } from "../lib/screen/serialize/picture.ts";
import { renderBufferToSVG } from "../lib/screen/serialize/svg.ts";

const PADDING = 12;
/** A picture has two pixels for each of the SVG's, unless that makes a side longer than this. */
const LONGEST_SIDE = 4096;

/** The PNG of a screen. Throws, with the command that installs it, if the renderer is missing. */
export function renderBufferToPNG(buffer: ScreenBuffer, options: PictureOptions): Uint8Array {
  const { Resvg } = loadPeers("@resvg/resvg-js")["@resvg/resvg-js"];
  const svg = renderBufferToSVG(buffer, { ...options, padding: PADDING });
  const side = Math.max(buffer.width * CELL_WIDTH, buffer.height * CELL_HEIGHT) + 2 * PADDING;
  const fitTo = { mode: "zoom", value: Math.min(2, LONGEST_SIDE / side) } as const;
  const marked = svg.replace(/<\/svg>$/, `${emojiFrames(buffer, options)}</svg>`);
  return new Resvg(marked, { fitTo, logLevel: "off" }).render().asPng();
}

/** The renderer draws nothing from a colour font. A frame around each emoji keeps its cells from passing for blank. */
function emojiFrames(buffer: ScreenBuffer, options: PictureOptions): string {
  const size = `width="${2 * CELL_WIDTH - 2}" height="${CELL_HEIGHT - 2}" rx="4" fill="none"`;
  const frames = paint(buffer, options).rows.flatMap((row, y) =>
    row.flatMap(({ x, cells, foreground }) =>
      cells.map((cell, index) => {
        if (cells[index + 1] !== "" || !/^\p{Emoji}/u.test(cell)) return "";
        const [left, top] = [PADDING + (x + index) * CELL_WIDTH + 1, PADDING + y * CELL_HEIGHT + 1];
        return `<rect x="${left}" y="${top}" ${size} stroke="${css(foreground)}"/>`;
      }),
    ),
  );
  return frames.join("");
}
