/** Saving. A file is replaced in one step by a finished copy, so a failure at any point leaves it as it was. */
import { randomUUID } from "node:crypto";
import { constants, createReadStream, type Stats } from "node:fs";
import { access, open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { encode, formatRecord, parseRecords } from "./csv.ts";
import { CsvFile } from "./csv-file.ts";

/** Writes a file with some rows replaced, and every other byte as it was. Returns the new file, with its index. */
export async function saveFile(file: CsvFile, edits: ReadonlyMap<number, string[]>, path: string): Promise<CsvFile> {
  const { dialect } = file.heading;
  /** The bytes that each edited block has gained, by the offset of its end. */
  const growth = new Map<number, number>();

  async function* content(): AsyncGenerator<Buffer> {
    let copied = 0;
    for await (const { first, utf8, start, end } of file.blocksOf(edits.keys())) {
      if (start > copied) yield* createReadStream(file.path, { start: copied, end: start - 1 });
      let [text, kept] = ["", 0];
      for (const [at, record] of parseRecords(utf8, dialect).records.entries()) {
        const cells = edits.get(first + at);
        if (!cells) continue;
        const lineBreak = /\r?\n$|\r$/.exec(utf8.toString("utf8", record.start, record.end))?.[0] ?? "";
        text += utf8.toString("utf8", kept, record.start) + formatRecord(cells, dialect) + lineBreak;
        kept = record.end;
      }
      const bytes = encode(text + utf8.toString("utf8", kept), dialect.encoding);
      growth.set(end, bytes.length - (end - start));
      yield bytes;
      copied = end;
    }
    yield* createReadStream(file.path, { start: copied });
  }

  const stats = await replaceFile(path, content(), file.stats.mode, () => file.checkUnchanged());
  let shift = 0;
  const offsets = file.offsets.map((offset) => {
    shift += growth.get(offset) ?? 0;
    return offset + shift;
  });
  return new CsvFile(path, stats, file.heading, offsets, file.firstRows.slice(0, offsets.length));
}

/** Puts content at a path, or at the file that it links to. `mode` is for a new file; `check` runs just before the rename, and may throw. */
export async function replaceFile(
  path: string,
  content: string | AsyncIterable<Buffer>,
  mode: number,
  check?: () => Promise<void>,
): Promise<Stats> {
  const old = await stat(path).catch((error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)));
  if (old && !old.isFile()) throw new Error("It is not a plain file.");
  const target = old ? await realpath(path) : path;
  // A rename would replace even a read-only file.
  if (old) await access(target, constants.W_OK);
  const draft = join(dirname(target), `.${randomUUID()}.tmp`);
  const handle = await open(draft, "wx", 0o600);
  try {
    await writeFile(handle, content);
    // Only root can give a file away, so another user's file becomes ours, as with any editor.
    if (old) await handle.chown(old.uid, old.gid).catch(() => handle.chown(-1, old.gid).catch(() => {}));
    await handle.chmod(old ? old.mode : (mode & 0o666) | 0o200);
    await handle.sync();
    await handle.close();
    await check?.();
    await rename(draft, target);
    return await stat(target);
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}
