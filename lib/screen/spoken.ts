import { textWidth } from "../text/safe.ts";
import { sliceColumns } from "../text/wrap.ts";
import { PlainScreen } from "./plain.ts";

const PROMPT = "> ";

/** For a listener: printed lines as they come, and under them the line that is being typed. No frame is written. */
export class SpokenScreen extends PlainScreen {
  /** The line that is being typed, and the cursor's column in it. */
  private line: { text: string; column: number } | undefined = undefined;

  /** Shows a line as a shell does: by adding to it, and by backspaces. `caret` is an offset in `text`. */
  echo(text: string, caret: number, width: number): void {
    const { out } = this.encoder;
    this.keepPresented();
    this.writePrinted();
    let next = PROMPT + text;
    let column = textWidth(next.slice(0, PROMPT.length + caret));
    const { line } = this;
    const atEnd = caret === text.length;
    if (line && atEnd && line.column === textWidth(line.text) && next.startsWith(line.text)) {
      out.text(next.slice(line.text.length));
      this.line = { text: next, column };
      return;
    }
    // A backspace cannot cross a wrap, so of a long line only the part around the caret is shown.
    const half = Math.max(1, (width - PROMPT.length - 1) >> 1);
    const left = textWidth(next) < width || (atEnd && !line) ? 0 : Math.max(0, Math.floor(column / half) - 1) * half;
    if (textWidth(next) >= width && !(atEnd && !line)) next = PROMPT + sliceColumns(text, left, left + 2 * half);
    column -= left;
    if (line && (textWidth(line.text) >= width || (left > 0 && line.text.slice(0, half) !== next.slice(0, half))))
      this.endLine();
    const old = this.line ?? { text: "", column: 0 };
    const characters = [...next];
    const differs = [...old.text].findIndex((character, at) => character !== characters[at]);
    const from = Math.min(old.column, textWidth(differs < 0 ? old.text : characters.slice(0, differs).join("")));
    const end = next === old.text ? Math.max(from, column) : Math.max(textWidth(next), textWidth(old.text));
    const written = sliceColumns(next + " ".repeat(end), from, end);
    out.text("\b".repeat(old.column - from) + written + "\b".repeat(Math.max(0, end - column)));
    this.line = { text: next, column };
  }

  /** Leaves the line that is being typed as it is, so that whatever comes next starts a new one. */
  endLine(): void {
    if (this.line) this.send("\r\n");
    this.line = undefined;
  }

  override presentPrinted(): Uint8Array {
    if (!this.printed.empty) this.endLine();
    return super.presentPrinted();
  }

  override leave(modes: string): Uint8Array {
    this.endLine();
    this.writePrinted();
    this.send(modes);
    return this.encoder.out.take();
  }

  protected override encodeFrame(): Uint8Array {
    this.writePrinted();
    return super.encodeFrame();
  }

  private writePrinted(): void {
    if (!this.printed.empty) this.endLine();
    this.printed.writeTo(this.encoder.out);
  }
}
