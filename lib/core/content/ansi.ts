/** Reading text that has escape sequences in it, such as a program's output. */
import { applySgr } from "../../style/sgr.ts";
import type { Style } from "../../style/style.ts";
import { tokenize } from "../../text/escapes.ts";
import { type Run, safeRuns } from "./runs.ts";

/** The styled text and links in a string with escapes, as from chalk. Every other sequence is dropped. */
export function parseAnsi(source: string): Run[] {
  const runs: Run[] = [];
  let style: Style = {};
  let link: string | undefined;
  let open: Run | undefined;
  // A line end that an escape cuts in two, as chalk does to CRLF, is still one line end.
  let afterReturn = false;
  for (const token of tokenize(source)) {
    if (token.type === "text" || token.type === "control") {
      const doubled = afterReturn && token.raw === "\n";
      afterReturn = token.raw === "\r";
      if (doubled) continue;
      if (!open) {
        open = { ...style, link, text: "" };
        runs.push(open);
      }
      open.text += token.raw;
    } else if (token.type === "csi" && token.final === "m" && !token.prefix) {
      style = applySgr(style, token.parameters);
      open = undefined;
    } else if (token.type === "osc" && token.data.startsWith("8;")) {
      link = token.data.split(";").slice(2).join(";") || undefined;
      open = undefined;
    }
  }
  return safeRuns(runs);
}

const PARSED_KEPT = 1 << 20;

/** Remembers what {@link parseAnsi} gave, for up to a million characters or the one last string. */
export class AnsiCache {
  private readonly parsed = new Map<string, Run[]>();
  private size = 0;

  /** The runs of `source`. */
  parse(source: string): Run[] {
    let runs = this.parsed.get(source);
    if (!runs) {
      if (this.size > PARSED_KEPT) {
        this.parsed.clear();
        this.size = 0;
      }
      runs = parseAnsi(source);
      this.parsed.set(source, runs);
      this.size += source.length + 64;
    }
    return runs;
  }
}
