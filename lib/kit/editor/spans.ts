/**
 * Parts of a field's text that the app gives a style. In `"ask @ada"`, the span `{ start: 4, end: 8, atomic: true }` makes
 * the mention one thing, which the caret steps over and one key deletes.
 */
import { bisect, type Style } from "../../core/index.ts";
import { clamp } from "../values.ts";
import type { Pieces } from "./pieces.ts";

/** A styled part of a field's text. Its offsets are those of `value.slice`. */
export interface FieldSpan extends Style {
  start: number;
  end: number;
  /** Makes it one thing: the caret steps over it, and one key deletes it. */
  atomic?: boolean;
}

/** The `spans` option of a field. */
export type FieldSpans = readonly FieldSpan[] | ((text: string) => readonly FieldSpan[]);

/** A part of the text in one style. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly style: Style;
}

/** The spans that are not atomic, and those that are. Each list is in order, and has no overlap. */
type Layers = readonly [styled: readonly Stretch[], atomic: readonly Stretch[]];

const NONE: Layers = [[], []];

/** A field's spans, kept true to its text between passes. */
export class Spans {
  private readonly text: Pieces;
  private source: FieldSpans | undefined = undefined;
  private known: Layers | undefined = NONE;

  constructor(text: Pieces) {
    this.text = text;
  }

  /** Takes this pass's option. A list is not taken with `outdated`, as it describes the text before an edit. */
  use(source: FieldSpans | undefined, outdated: boolean): void {
    this.source = source;
    if (typeof source === "function") this.known = undefined;
    else if (!source) this.known = NONE;
    else if (!outdated) this.known = toLayers(source, this.text.value.length);
  }

  /** Whether the app has the option at all. */
  get given(): boolean {
    return this.source !== undefined;
  }

  get layers(): Layers {
    const { value } = this.text;
    this.known ??= toLayers((this.source as (text: string) => FieldSpan[])(value) ?? [], value.length);
    return this.known;
  }

  /** Notes that `length` units replace a range. A function is asked again, and a list's spans move with their text. */
  edit(from: number, to: number, length: number): void {
    if (!this.source) return;
    const growth = length - (to - from);
    const move = (layer: readonly Stretch[]): Stretch[] =>
      layer
        .filter(({ start, end }) => end <= from || start >= to)
        .map((span) => (span.end <= from ? span : { ...span, start: span.start + growth, end: span.end + growth }));
    this.known = typeof this.source === "function" ? undefined : [move(this.layers[0]), move(this.layers[1])];
  }

  /** Whether any of a range is in a span. */
  touch(from: number, to: number): boolean {
    return this.source !== undefined && (overlaps(this.layers[0], from, to) || this.hasAtom(from, to));
  }

  /** Whether any of a range is in an atomic span. */
  hasAtom(from: number, to: number): boolean {
    return overlaps(this.layers[1], from, to);
  }

  /** The atomic span that holds the character at an offset. */
  atomAt(offset: number): Stretch | undefined {
    const atom = firstAfter(this.layers[1], offset);
    return atom && atom.start <= offset ? atom : undefined;
  }
}

/** The first of some ordered stretches that ends after an offset. */
export function firstAfter(stretches: readonly Stretch[], offset: number): Stretch | undefined {
  return stretches[bisect(0, stretches.length, (at) => stretches[at].end > offset)];
}

function overlaps(stretches: readonly Stretch[], from: number, to: number): boolean {
  return (firstAfter(stretches, from)?.start ?? to) < to;
}

/** Clamps each span to the text, and to the end of the one before it in its layer. */
function toLayers(spans: readonly FieldSpan[], length: number): Layers {
  if (!Array.isArray(spans))
    throw new TypeError(`spans gave ${typeof spans}, not an array. Write [{ start: 0, end: 4, bold: true }].`);
  const within = (offset: number): number => clamp(Math.trunc(offset), 0, length);
  const layers: [Stretch[], Stretch[]] = [[], []];
  const ordered = spans.filter(Boolean).sort((a, b) => within(a.start) - within(b.start));
  for (const { start, end, atomic, ...style } of ordered) {
    const layer = layers[atomic ? 1 : 0];
    const span = { start: Math.max(within(start), layer.at(-1)?.end ?? 0), end: within(end), style };
    if (span.start < span.end) layer.push(span);
  }
  return layers;
}
