/**
 * The bytes to and from a pty. Outside Windows they go through the descriptor itself, because Node's stream on it has two
 * faults: a write spins until the program reads, and when the program ends, the stream drops output that it has not read.
 */
import { Buffer } from "node:buffer";
import { setTimeout } from "node:timers";
import type { IPty } from "@lydell/node-pty";
import { builtin, wouldBlock } from "../node/builtins.ts";

/** What node-pty has beyond its types. */
interface Pty extends IPty {
  readonly fd: number;
  setEncoding(encoding: string): void;
  readonly _socket: { readonly destroyed: boolean };
}

/** The most output that is read in one turn of the event loop. It is more than the system holds for a pty. */
const MOST_PER_TURN = 64 * 1024;
const RETRY_MS = 2;

/** Reads and writes one pty without ever blocking. */
export class PtyChannel {
  /** How many bytes of input the program has yet to take. */
  unsent = 0;
  private queue: Uint8Array[] = [];
  private retry: NodeJS.Timeout | undefined = undefined;
  private readonly pty: Pty;

  /** Nothing is read while `output` runs, so a program that writes faster than that is held up by the system. */
  constructor(pty: IPty, output: (bytes: Uint8Array) => void) {
    this.pty = pty as Pty;
    const space = Buffer.allocUnsafe(MOST_PER_TURN);
    // Latin-1 keeps every byte as it is. The stream's UTF-8 would hold back half a character, out of order.
    const encoding = process.platform === "win32" ? "utf8" : "latin1";
    this.pty.setEncoding(encoding);
    pty.onData((data) => {
      const first = Buffer.from(data, encoding);
      output(Buffer.concat([first, space.subarray(0, this.readInto(space))]));
    });
  }

  /** Whether the pty can still be used. Once it cannot, its descriptor's number may be another file's. */
  get open(): boolean {
    return !this.pty._socket.destroyed;
  }

  /** Sends input, now or as soon as the program reads. */
  write(bytes: Uint8Array): void {
    if (process.platform === "win32") {
      this.pty.write(Buffer.from(bytes).toString());
      return;
    }
    this.queue.push(bytes);
    this.unsent += bytes.length;
    if (!this.retry) this.flush();
  }

  private flush(): void {
    const { queue } = this;
    this.retry = undefined;
    try {
      while (queue.length > 0 && this.open) {
        const written = builtin("node:fs").writeSync(this.pty.fd, queue[0]);
        this.unsent -= written;
        if (written === queue[0].length) queue.shift();
        else queue[0] = queue[0].subarray(written);
      }
    } catch (error) {
      // Any other error means that the program has gone.
      if (wouldBlock(error)) {
        this.retry = setTimeout(() => this.flush(), RETRY_MS).unref();
        return;
      }
    }
    this.queue = [];
    this.unsent = 0;
  }

  /** Reads what is waiting, and returns its length. */
  private readInto(space: Uint8Array): number {
    if (process.platform === "win32" || !this.open) return 0;
    let length = 0;
    try {
      for (let read = 1; read > 0 && length < space.length; length += read) {
        read = builtin("node:fs").readSync(this.pty.fd, space, length, space.length - length, null);
      }
    } catch {
      // Nothing more is waiting, or the program has gone, which the stream reports.
    }
    return length;
  }
}
