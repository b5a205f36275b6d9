/**
 * Markdown that only grows. A string built with `+=` works too, but the engine copies all of it each time it is read,
 * and it must be compared with the last one. With a stream, a frame costs the same at any length.
 */
export class MarkdownStream {
  private readonly pieces: string[] = [];

  /** It starts with `text`. */
  constructor(text = "") {
    this.append(text);
  }

  /** Adds text at the end. The next frame shows it. */
  append(text: string): this {
    if (typeof text !== "string") throw new TypeError(`append() got ${typeof text}. Write append(text) with a string.`);
    if (text) this.pieces.push(text);
    return this;
  }

  /** All of its text. */
  toString(): string {
    return this.since(0);
  }

  /** @internal How many pieces it has. */
  get count(): number {
    return this.pieces.length;
  }

  /** @internal The text after the first `count` pieces. */
  since(count: number): string {
    return this.pieces.slice(count).join("");
  }
}
