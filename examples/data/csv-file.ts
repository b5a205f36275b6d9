/** A CSV file on the disk. Memory holds only where each block of its rows starts: two numbers for about 16 kB. */
import type { Stats } from "node:fs";
import { type FileHandle, open, stat } from "node:fs/promises";
import { bisect } from "cellwire";
import { decode, encode, FormatError, parseRows, wholeLines } from "./csv.ts";
import { type Heading, readHeading } from "./heading.ts";

const BLOCK = 16 * 1024;
const HEADING = 32 * 1024;
const LONGEST_ROW = 4 * 1024 * 1024;

/** Some whole records of a file. */
export interface Block {
  /** The number of its first row, from 0. */
  first: number;
  rows: string[][];
  /** Its text, in UTF-8 whatever the file's encoding. */
  utf8: Buffer;
  /** Its offsets in the file. */
  start: number;
  end: number;
}

export class CsvFile {
  readonly path: string;
  readonly stats: Stats;
  readonly heading: Heading;
  /** The offset and the first row of each block that has been read, and of the one after those. */
  readonly offsets: number[];
  readonly firstRows: number[];

  constructor(path: string, stats: Stats, heading: Heading, offsets = [heading.end], firstRows = [0]) {
    this.path = path;
    this.stats = stats;
    this.heading = heading;
    this.offsets = offsets;
    this.firstRows = firstRows;
  }

  /** Reads as far as the header. */
  static async open(path: string): Promise<CsvFile> {
    const stats = await stat(path);
    if (!stats.isFile())
      throw new Error(`It is ${stats.isDirectory() ? "a folder" : "a pipe or a device"}, not a file.`);
    const handle = await open(path);
    try {
      let bytes = await readBytes(handle, 0, HEADING);
      // Wide rows need a longer sample.
      if (bytes.toString("latin1").split(/[\r\n]+/, 8).length < 8) bytes = await readBytes(handle, 0, HEADING * 32);
      return new CsvFile(path, stats, readHeading(bytes, bytes.length >= stats.size));
    } finally {
      await handle.close();
    }
  }

  /** The rows found so far. */
  get count(): number {
    return this.firstRows[this.firstRows.length - 1];
  }

  /** Throws if the offsets may no longer hold. */
  async checkUnchanged(): Promise<void> {
    const { ino, size, mtimeMs } = await stat(this.path);
    if (ino !== this.stats.ino || size !== this.stats.size || mtimeMs !== this.stats.mtimeMs) {
      throw new Error("Another program has changed the file since it was opened.");
    }
  }

  /** Every block from one on, to the end of the file. Those that are new join the index. */
  scan(from: number, signal?: AbortSignal): AsyncGenerator<Block> {
    const { offsets, stats } = this;
    function* indices(): Generator<number> {
      for (let index = from; offsets[index] < stats.size; index++) yield index;
    }
    return this.read(indices(), signal);
  }

  /** The blocks that hold some rows, in the file's order. */
  blocksOf(rows: Iterable<number>, signal?: AbortSignal): AsyncGenerator<Block> {
    const indices = new Set<number>();
    const { firstRows } = this;
    for (const row of rows) indices.add(bisect(1, firstRows.length - 1, (at) => firstRows[at] > row) - 1);
    return this.read(Uint32Array.from(indices).sort(), signal);
  }

  private async *read(indices: Iterable<number>, signal?: AbortSignal): AsyncGenerator<Block> {
    const handle = await open(this.path);
    try {
      await this.checkUnchanged();
      for (const index of indices) {
        const block = await this.readBlock(handle, index);
        signal?.throwIfAborted();
        this.offsets[index + 1] = block.end;
        this.firstRows[index + 1] = block.first + block.rows.length;
        yield block;
      }
      await this.checkUnchanged();
    } finally {
      await handle.close();
    }
  }

  private async readBlock(handle: FileHandle, index: number): Promise<Block> {
    const { dialect } = this.heading;
    const [start, first] = [this.offsets[index], this.firstRows[index]];
    const limit = this.offsets[index + 1] ?? this.stats.size;
    for (let size = index + 1 < this.offsets.length ? limit - start : BLOCK; ; size *= 4) {
      const last = start + size >= limit;
      const text = decode(await readBytes(handle, start, Math.min(size, limit - start)), dialect.encoding, last);
      const utf8 = Buffer.from(last ? text : wholeLines(text));
      const { rows, end, stray } = parseRows(utf8, dialect);
      if (end > 0) {
        const length =
          dialect.encoding === "utf-8" ? end : encode(utf8.toString("utf8", 0, end), dialect.encoding).length;
        return { first, rows, utf8: utf8.subarray(0, end), start, end: start + length };
      }
      if (last && !text.trim()) return { first, rows, utf8, start, end: limit };
      if (last || stray) throw new FormatError(`Row ${first + 1} has a quote that is never closed.`);
      if (size >= LONGEST_ROW)
        throw new FormatError(`Row ${first + 1} is over 4 MB, or has a quote that is never closed.`);
    }
  }
}

async function readBytes(handle: FileHandle, start: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, start);
  return buffer.subarray(0, bytesRead);
}
