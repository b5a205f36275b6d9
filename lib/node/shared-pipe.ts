/** A pipe or a file that both an app and the rest of the program write to. */
import { replace, toBytes } from "./stray.ts";
import type { OutputStream, Undo } from "./streams.ts";

const LINE_FEED = 10;

/** Keeps the app's lines out of the middle of the program's, whose bytes pass unchanged and undelayed. */
export class SharedPipe {
  private readonly send: (...values: unknown[]) => unknown;
  private readonly unpatch: Undo;
  private midLine = false;
  /** The app's writes that wait for the program to end its line. */
  private readonly held: Parameters<OutputStream["write"]>[] = [];

  constructor(stream: OutputStream) {
    this.send = stream.write.bind(stream) as SharedPipe["send"];
    this.unpatch = replace(stream, "write", (chunk, ...rest) => this.pass(chunk, rest));
  }

  /** Writes whole lines for the app. */
  readonly write: OutputStream["write"] = (bytes, callback) =>
    this.midLine ? this.held.push([bytes, callback]) : this.send(bytes, callback);

  /** Stops watching the stream. If the app's lines are waiting, the program's line is ended for them. */
  close(): void {
    if (this.held.length > 0) this.pass("\n", []);
    this.midLine = false;
    this.unpatch();
  }

  private pass(chunk: string | Uint8Array, rest: unknown[]): unknown {
    const bytes = toBytes(chunk, rest[0]);
    const lineEnd = this.held.length > 0 ? bytes.indexOf(LINE_FEED) + 1 : 0;
    if (lineEnd > 0) {
      this.send(bytes.subarray(0, lineEnd));
      for (const write of this.held.splice(0)) this.send(...write);
    }
    if (bytes.length > 0) this.midLine = bytes.at(-1) !== LINE_FEED;
    return lineEnd > 0 ? this.send(bytes.subarray(lineEnd), ...rest) : this.send(chunk, ...rest);
  }
}
