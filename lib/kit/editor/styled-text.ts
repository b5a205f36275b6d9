/** A field's text as runs. From the bottom up, the styles are: syntax colours, spans, atomic spans and the selection. */
import { type Run, type Style, symbols } from "../../core/index.ts";
import type { Editor } from "./editor.ts";
import type { Glyph } from "./glyphs.ts";
import { firstAfter, type Stretch } from "./spans.ts";

/** The selection swaps the colours that lie beneath it, so it shows on a span that is in inverse too. */
const SELECTED: Style = {};

type Layers = (readonly Stretch[])[];

/** The styles of the line that holds an offset. The selection shows only with the focus. */
function layersAt({ syntax, spans, start, end }: Editor, offset: number, focused: boolean): Layers {
  const selection = focused && start < end ? [{ start, end, style: SELECTED }] : [];
  return [syntax.stretchesAt(offset), ...spans.layers, selection].filter((layer) => layer.length > 0);
}

/** The style of the grapheme from `start` to `end`, and the offset up to which the style stays the same. */
function styleAt(layers: Layers, start: number, end: number): [style: Style, until: number] {
  const style: Style = {};
  let until = Infinity;
  for (const layer of layers) {
    const stretch = firstAfter(layer, start);
    if (!stretch) continue;
    const applies = stretch.start < end;
    if (applies) Object.assign(style, stretch.style === SELECTED ? { inverse: !style.inverse } : stretch.style);
    until = Math.min(until, applies ? stretch.end : stretch.start);
  }
  return [style, until];
}

/** The runs of a row's glyphs. */
export function glyphRuns(editor: Editor, glyphs: Glyph[], focused: boolean, underline?: boolean): Run[] {
  const runs: Run[] = [];
  let layers: Layers | undefined;
  let style: Style;
  let until = 0;
  let standIn = false;
  for (const glyph of glyphs) {
    if (glyph.end <= until && glyph.standIn === standIn && glyph.text !== symbols("↵")) {
      runs[runs.length - 1].text += glyph.text;
      continue;
    }
    layers ??= layersAt(editor, glyph.start, focused);
    [style, until] = styleAt(layers, glyph.start, glyph.end);
    standIn = glyph.standIn;
    // The cell after a line is there for the caret and the selection, and takes no colour of a span.
    if (glyph.last) style = { inverse: style.inverse };
    runs.push({ underline, ...style, ...(standIn && { fg: "muted" }), text: glyph.text });
    // An input shows several lines in one row.
    if (glyph.text === symbols("↵")) [layers, until] = [undefined, 0];
  }
  return runs;
}

/** The runs of some printable ASCII that starts at an offset, which needs no glyphs. */
export function plainRuns(editor: Editor, from: number, text: string): Run[] {
  const layers = layersAt(editor, from, false);
  if (layers.length === 0) return text ? [{ text }] : [];
  const runs: Run[] = [];
  for (let at = from; at < from + text.length; ) {
    const [style, until] = styleAt(layers, at, at + 1);
    runs.push({ ...style, text: text.slice(at - from, until - from) });
    at = until;
  }
  return runs;
}
