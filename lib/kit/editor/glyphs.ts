/** How each character of a field's text is drawn, and in how many cells. */
import { graphemeEnd, safeLine, symbols, textWidth } from "../../core/index.ts";
import { Pieces } from "./pieces.ts";

/** One grapheme, as it is drawn. A line break and the end of the text each have one, for the caret to stand on. */
export interface Glyph {
  /** Its place in the text. */
  start: number;
  end: number;
  /** Its place in the row. */
  x: number;
  width: number;
  text: string;
  /** Whether `text` stands for something that has no look of its own. */
  standIn: boolean;
  /** Whether the line ends with it. */
  last: boolean;
}

const TAB_SIZE = 8;
const PLAIN = /^[ -~]*/;

/** A text that can be read as glyphs. */
export class GlyphText extends Pieces {
  readonly multiline: boolean;
  masked = false;
  protected tabSize: number;

  constructor(multiline: boolean) {
    super();
    this.multiline = multiline;
    this.tabSize = this.usualTabSize;
  }

  protected get usualTabSize(): number {
    return this.multiline ? TAB_SIZE : 1;
  }

  /** The glyphs from `from` that fit in `room`, at least one, up to the end of the line or to `to`. */
  glyphs(from: number, room: number, to = Infinity, column = 0): Glyph[] {
    // The limit ends a row of characters that have no width. The window is longer by the longest grapheme.
    const limit = Math.min(to, from + 8 * room + 8, this.value.length + 1) - from;
    const window = this.slice(from, from + limit + 64);
    const { tabSize } = this;
    const glyphs: Glyph[] = [];
    for (let at = 0, x = column, last = false; at < limit && !last; ) {
      const code = at < window.length ? window.charCodeAt(at) : -1;
      const end = code < 0 || code === 10 ? at + 1 : graphemeEnd(window, at);
      const source = window.slice(at, end);
      const breaks = code === 10 || code === 13;
      let text = source;
      last = code < 0 || (breaks && this.multiline);
      if (last) text = " ";
      else if (this.masked) text = symbols("•");
      else if (breaks) text = symbols("↵");
      else if (code === 9) text = " ".repeat(this.multiline ? Math.min(room, tabSize - (x % tabSize)) : tabSize);
      else if (code < 32 || code === 127) text = `^${String.fromCharCode(code ^ 64)}`;
      else if (code > 126) text = code < 160 ? symbols("�") : safeLine(source);
      const width = code > 31 && code < 127 && end === at + 1 ? 1 : textWidth(text);
      if (x + width > room && at > 0) break;
      glyphs.push({
        start: from + at,
        end: from + end,
        x,
        width,
        text,
        standIn: text !== source && !this.masked,
        last,
      });
      x += width;
      at = end;
    }
    return glyphs;
  }

  /** The printable ASCII from an offset on. Each of its characters is a glyph, so most rows need no {@link glyphs}. */
  plain(from: number, to: number): string {
    return this.masked ? "" : (PLAIN.exec(this.slice(from, to)) as RegExpExecArray)[0];
  }
}
