import { BOLD, ITALIC, STRIKETHROUGH, UNDERLINE } from "../../style/style.ts";
import type { ScreenBuffer } from "../buffer.ts";
import { Drawing, group, Rectangles } from "./drawing.ts";
import { isShape } from "./glyphs.ts";
import {
  CELL_HEIGHT,
  CELL_WIDTH,
  css,
  escapeMarkup,
  FONT_SIZE,
  FONTS,
  isMonospaced,
  type PictureOptions,
  paint,
} from "./picture.ts";
import type { Span } from "./spans.ts";

/** Options of {@link renderBufferToSVG}. */
export interface SVGOptions extends PictureOptions {
  /** Pixels around the screen; 12 if left out. The corners are round unless it is 0. */
  padding?: number;
}

/** Pixels down from the top of a cell. */
const BASELINE = 14;
const STRIKE_AT = 9;

/**
 * The screen as a picture that needs no style sheet, script or particular font. A cell is 9 × 18 pixels. Box drawing,
 * blocks and braille are drawn as shapes, and only http, https and mailto links are kept.
 */
export function renderBufferToSVG(buffer: ScreenBuffer, options: SVGOptions = {}): string {
  const { padding = 12, title } = options;
  if (!Number.isFinite(padding) || padding < 0) {
    throw new RangeError(`The padding is ${padding}. Write a number of pixels from 0 up.`);
  }
  const { rows, foreground, background } = paint(buffer, options);
  const backgrounds = new Rectangles();
  const drawing = new Drawing();
  let texts = "";
  rows.forEach((row, y) => {
    const top = y * CELL_HEIGHT;
    for (const span of row) {
      const left = span.x * CELL_WIDTH;
      const width = span.cells.length * CELL_WIDTH;
      if (span.background !== background) backgrounds.add(span.background, left, top, width, CELL_HEIGHT);
      if (span.attributes & UNDERLINE) drawing.underline(span, y);
      if (span.attributes & STRIKETHROUGH) drawing.lines.add(span.foreground, left, top + STRIKE_AT, width, 1);
      const look =
        (span.foreground === foreground ? "" : ` fill="${css(span.foreground)}"`) +
        (span.attributes & BOLD ? ' font-weight="bold"' : "") +
        (span.attributes & ITALIC ? ' font-style="italic"' : "");
      const markup = spanText(span, y, look, drawing);
      texts += span.link && markup ? `<a href="${escapeMarkup(span.link)}">${markup}</a>` : markup;
    }
  });
  const width = buffer.width * CELL_WIDTH + 2 * padding;
  const height = buffer.height * CELL_HEIGHT + 2 * padding;
  const font = `font-family="${FONTS}" font-size="${FONT_SIZE}" style="font-variant-ligatures:none"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    title === undefined ? "" : `<title>${escapeMarkup(title)}</title>`,
    `<rect width="${width}" height="${height}" rx="${Math.min(padding, 8)}" fill="${css(background)}"/>`,
    `<g transform="translate(${padding} ${padding})">`,
    group('shape-rendering="crispEdges"', String(backgrounds)),
    drawing,
    group(`fill="${css(foreground)}" ${font}`, texts),
    "</g></svg>",
  ].join("");
}

/** The `<text>` elements of a span. Its shapes go to `drawing`. */
function spanText(span: Span, y: number, look: string, drawing: Drawing): string {
  const { cells } = span;
  const rest = `y="${y * CELL_HEIGHT + BASELINE}"${look}`;
  const middleOf = (index: number): number => (span.x + index + (cells[index + 1] === "" ? 1 : 0.5)) * CELL_WIDTH;
  let markup = "";
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    const first = cells[start];
    if (first === " " || first === "") continue;
    if (isShape(first)) drawing.add(span, start, y);
    else if (isMonospaced(first)) {
      // Viewers fold two spaces into one, so those end the run. Its stated length corrects for a narrower font.
      const continues = (at: number): boolean => at < cells.length && cells[at] !== " " && isMonospaced(cells[at]);
      while (continues(end) || (cells[end] === " " && continues(end + 1))) end++;
      const length = end - start > 1 ? ` textLength="${(end - start) * CELL_WIDTH}"` : "";
      const text = escapeMarkup(cells.slice(start, end).join(""));
      markup += `<text x="${(span.x + start) * CELL_WIDTH}" ${rest}${length}>${text}</text>`;
    } else {
      // These come from fonts of any width, so each is centred on its own cells. Wide letters can share an element.
      const middles = [middleOf(start)];
      const isWideLetter = (at: number): boolean => cells[at]?.length === 1 && cells[at + 1] === "";
      for (; isWideLetter(end - 1) && isWideLetter(end + 1); end += 2) middles.push(middleOf(end + 1));
      const text = escapeMarkup(cells.slice(start, end).join(""));
      markup += `<text x="${middles.join(" ")}" ${rest} text-anchor="middle">${text}</text>`;
    }
  }
  return markup;
}
