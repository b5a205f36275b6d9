import { BOLD, ITALIC, STRIKETHROUGH, UNDERLINE } from "../../style/style.ts";
import { describeUnderline } from "../../style/underline.ts";
import type { ScreenBuffer } from "../buffer.ts";
import { Drawing } from "./drawing.ts";
import { isShape } from "./glyphs.ts";
import {
  CELL_HEIGHT,
  CELL_WIDTH,
  css,
  escapeMarkup,
  FONT_SIZE,
  FONTS,
  isMonospaced,
  type Picture,
  type PictureOptions,
  paint,
} from "./picture.ts";
import type { Span } from "./spans.ts";

/** Options of {@link renderBufferToHTML}. */
export interface HTMLOptions extends PictureOptions {
  /** Whether to give a whole page, to save or serve, instead of a fragment to put in one. */
  page?: boolean;
}

/**
 * The screen as a `<pre>` whose text can be selected, after the `<style>` that it needs. A cell is 9 × 18 pixels in any
 * font. Only http, https and mailto links are kept.
 */
export function renderBufferToHTML(buffer: ScreenBuffer, options: HTMLOptions = {}): string {
  const picture = paint(buffer, options);
  const drawing = new Drawing();
  const lines = picture.rows.map((row, y) => row.map((span) => spanMarkup(span, y, picture, drawing)).join(""));
  const width = buffer.width * CELL_WIDTH;
  const height = buffer.height * CELL_HEIGHT;
  const shapes = String(drawing);
  const title = escapeMarkup(options.title ?? "Terminal screen");
  const colors = `color:${css(picture.foreground)};background:${css(picture.background)}`;
  const fragment =
    `<style>${styleSheet()}</style>` +
    `<pre class="cellwire" aria-label="${title}" style="width:${width}px;height:${height}px;${colors}">` +
    lines.join("\n") +
    (shapes && `<svg width="${width}" height="${height}" aria-hidden="true">${shapes}</svg>`) +
    "</pre>";
  if (!options.page) return fragment;
  return `<!doctype html><meta charset="utf-8"><title>${title}</title><body style="margin:12px;${colors}">${fragment}`;
}

/** An `<i>` holds glyphs from fonts of unknown width to their cells. Drawn ones are unseen, and there to be selected. */
function styleSheet(): string {
  return [
    `.cellwire{position:relative;margin:0;padding:0;overflow:hidden;white-space:pre;direction:ltr;text-align:left;`,
    `font:${FONT_SIZE}px/${CELL_HEIGHT}px ${FONTS};font-variant-ligatures:none;letter-spacing:calc(${CELL_WIDTH}px - 1ch)}`,
    `.cellwire>span,.cellwire>a,.cellwire i{display:inline-block;vertical-align:top;height:${CELL_HEIGHT}px}`,
    ".cellwire>a{color:inherit;text-decoration:none}",
    `.cellwire i{width:${CELL_WIDTH}px;font-style:inherit;text-decoration:inherit;letter-spacing:0;text-align:center}`,
    `.cellwire .wide{width:${2 * CELL_WIDTH}px}.cellwire .drawn{color:transparent;overflow:hidden}`,
    ".cellwire>svg{position:absolute;left:0;top:0;pointer-events:none}",
  ].join("");
}

function spanMarkup(span: Span, y: number, picture: Picture, drawing: Drawing): string {
  const { cells, attributes, link } = span;
  let content = "";
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    const first = cells[start];
    if (first === "") continue;
    const belongs = [isMonospaced, isShape].find((test) => test(first));
    while (belongs && end < cells.length && belongs(cells[end])) end++;
    const text = escapeMarkup(cells.slice(start, end).join(""));
    if (belongs === isMonospaced) content += text;
    else if (belongs === isShape) {
      for (let index = start; index < end; index++) drawing.add(span, index, y);
      content += `<i class="drawn"${end - start > 1 ? ` style="width:${(end - start) * CELL_WIDTH}px"` : ""}>${text}</i>`;
    } else content += `<i${cells[end] === "" ? ' class="wide"' : ""}>${text}</i>`;
  }
  const decoration = (attributes & UNDERLINE ? " underline" : "") + (attributes & STRIKETHROUGH ? " line-through" : "");
  const { underlineShape: shape, underlineColor: color } = describeUnderline(span.underline);
  const look = (shape ? ` ${shape === "curly" ? "wavy" : shape}` : "") + (color ? ` ${color}` : "");
  const style =
    `width:${cells.length * CELL_WIDTH}px` +
    (span.foreground === picture.foreground ? "" : `;color:${css(span.foreground)}`) +
    (span.background === picture.background ? "" : `;background:${css(span.background)}`) +
    (attributes & BOLD ? ";font-weight:bold" : "") +
    (attributes & ITALIC ? ";font-style:italic" : "") +
    (decoration && `;text-decoration:${decoration.slice(1)}${look}`);
  if (link) return `<a href="${escapeMarkup(link)}" rel="noreferrer" style="${style}">${content}</a>`;
  return `<span style="${style}">${content}</span>`;
}
