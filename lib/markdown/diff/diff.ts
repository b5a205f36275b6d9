import { type Color, ColorDepth, type Context, type Element, rgb, type Theme } from "../../api.ts";
import { checkSource, readOptions, withId } from "../arguments.ts";
import { highlighter } from "../highlight/highlighter.ts";
import { Changes, type Tints } from "./changes.ts";
import { parsePatch } from "./patch.ts";
import { SideBySide } from "./side-by-side.ts";

/** Options of {@link diff}. */
export interface DiffOptions {
  /** The language to highlight, as for `code`. By default each file's name says. */
  language?: string;
  /** With `false`, the old and new line numbers are left out. */
  lineNumbers?: boolean;
  /** Puts the old file on the left and the new one on the right, where the box is wide enough. */
  sideBySide?: boolean;
  /** How many columns apart tab stops are. The default is 8. */
  tabSize?: number;
  /** Its id in the tree. Among diffs that come and go, it also saves each from being parsed again. */
  id?: string | number;
  /** Its name in the tree. Without one, that is the text in view. */
  label?: string;
}

/** Draws a unified diff, as from `git diff`, `git show`, `git log -p` or `diff -u`. */
export function diff(ui: Context, patch: string, options: DiffOptions = {}): Element {
  checkSource(patch, "diff");
  const { id, label, language, lineNumbers = true, sideBySide = false, tabSize } = readOptions(options, "diff");
  const { theme, colorDepth } = ui;
  const deps = [patch, language, lineNumbers, sideBySide, tabSize, theme, colorDepth];
  const { changes, value } = ui.memo(`diff ${id ?? ""}`, deps, () => {
    // A wrong value is refused now, and not when a line is first painted.
    highlighter(language);
    const entries = parsePatch(patch, tabSize);
    const count = (wanted: string): number => entries.filter(({ kind }) => kind === wanted).length;
    const tints = colorDepth === ColorDepth.TrueColor ? tintsOf(theme) : undefined;
    const unified = new Changes(entries, lineNumbers, tints, language);
    return {
      changes: sideBySide ? new SideBySide(entries, unified) : unified,
      value: { files: count("file"), additions: count("added"), deletions: count("removed") },
    };
  });
  return withId(ui.lines(changes).role("figure", label, { value }), id);
}

/** Backgrounds can be mixed only from a theme that spells its colours out. */
function tintsOf(theme: Theme): Tints | undefined {
  const [ground, success, error] = [theme.background, theme.success, theme.error].map((color) =>
    /^#(..)(..)(..)$/
      .exec(String(color))
      ?.slice(1)
      .map((channel) => Number.parseInt(channel, 16)),
  );
  if (!ground || !success || !error) return undefined;
  const mix = (color: number[], share: number): Color => {
    const [red, green, blue] = ground.map((channel, index) => channel + (color[index] - channel) * share);
    return rgb(red, green, blue);
  };
  return { added: [mix(success, 0.14), mix(success, 0.34)], removed: [mix(error, 0.14), mix(error, 0.34)] };
}
