import { ColorDepth, type Context, type Element, type LineSource } from "../api.ts";
import { checkSource, readOptions, withId } from "./arguments.ts";
import { Committer } from "./committer.ts";
import { Document, type Settings } from "./document.ts";
import { MarkdownStream } from "./stream.ts";

/** Options of {@link markdown}. */
export interface MarkdownOptions {
  /** Its id in the tree. Among documents that come and go, it also saves each from being parsed again. */
  id?: string | number;
  /** Its name in the tree. Without one, that is the text in view. */
  label?: string;
  /** Keeps the line ends inside a paragraph, as chat apps do. */
  breaks?: boolean;
  /** Draws what HTML means, such as links and tables, rather than show its tags as text. For READMEs. */
  hideHtml?: boolean;
  /** Numbers the lines of code blocks. */
  lineNumbers?: boolean;
  /** Writes each link's URL after its label, for terminals that cannot open links. */
  showUrls?: boolean;
  /** The URL that relative links start from. Without one they cannot be opened. */
  baseUrl?: string;
  /** The schemes of links that can be opened, besides `http`, `https` and `mailto`: `["file"]`. Never `javascript`. */
  linkSchemes?: readonly string[];
  /** How many columns apart the tab stops of code blocks are. The default is 8. */
  tabSize?: number;
  /** In an inline app, moves a stream's text to the scrollback once it can no longer change, and draws only the rest. */
  commit?: boolean;
  /**
   * Draws what goes around the text, such as a speaker's mark, and calls `text()` where the text goes. With `commit` it
   * is called for each printed part too, and `first` says whether the part begins the document. It must only draw.
   */
  around?: (text: () => void, first: boolean) => void;
}

/** A stream that nobody ends shows all that it has after this many milliseconds without new text. */
const PAUSE_MS = 2000;
const NO_SCHEMES: readonly string[] = [];

/** Draws CommonMark with GitHub's extensions. When `source` grows, only its unfinished end is parsed again. */
export function markdown(ui: Context, source: string | MarkdownStream, options?: MarkdownOptions): Element {
  if (!(source instanceof MarkdownStream)) checkSource(source, "markdown");
  const read = readOptions(options, "markdown");
  const { id, label, commit, around } = read;
  if (commit && typeof source === "string")
    throw new TypeError("commit needs a stream. Write markdown(ui, stream, { commit: true }) with a MarkdownStream.");
  if (around !== undefined && typeof around !== "function")
    throw new TypeError(`around is ${typeof around}. Write a function, as in (text) => ui.box().pad(1).col(text).`);
  const settings = settingsOf(ui, read);
  const lines = (rows: LineSource): Element =>
    ui
      .lines(rows)
      .role("document", label, source instanceof MarkdownStream && !source.ended ? { busy: true } : undefined);
  const drawPart = (rows: LineSource, first: boolean): void =>
    around ? around(() => void lines(rows), first) : void lines(rows);

  if (commit && source instanceof MarkdownStream && ui.printing) {
    // In a printed body, an ended stream is drawn only if no frame has printed any of it.
    const claim = (): boolean => !source.ended || Committer.of(ui.app).claim(ui, source, settings, drawPart);
    if (!ui.memo(`markdown claim ${id ?? ""}`, [source], claim)) return withId(ui.box(), id);
  } else if (commit && source instanceof MarkdownStream) {
    source.drawnBy(ui.app);
    ui.uncache();
    const committer = Committer.of(ui.app);
    const tracked = committer.track(ui, source, settings, drawPart);
    if (ui.app.mode === "inline") {
      // The inner box can be measured, and lies within any padding or border that the caller gives the outer one.
      const inner = (): Element => ui.widget("", "markdown", { focusable: false, pointer: false });
      return withId(ui.box(), id).col(() => committer.draw(tracked, inner(), drawPart, ui.final));
    }
  }
  // A list of schemes that is written in the view is a new array in each frame.
  const deps = Object.values(
    settings.linkSchemes === NO_SCHEMES ? settings : { ...settings, linkSchemes: String(settings.linkSchemes) },
  );
  const document = ui.memo(`markdown ${id ?? ""}`, deps, () => new Document(settings));
  const open = source instanceof MarkdownStream && !source.ended && !ui.final;
  document.update(source, open && (commit || isFlowing(ui, source, id)));
  if (source instanceof MarkdownStream) source.drawnBy(ui.app);
  if (open) ui.uncache();
  return around ? withId(ui.box(), id).col(() => drawPart(document, true)) : withId(lines(document), id);
}

function settingsOf(ui: Context, options: MarkdownOptions): Settings {
  const { breaks = false, hideHtml = false, lineNumbers = false, showUrls = false } = options;
  const { baseUrl, linkSchemes = NO_SCHEMES, tabSize } = options;
  if (baseUrl && !URL.canParse(baseUrl))
    throw new TypeError(`baseUrl is "${baseUrl}". Write a whole URL, such as "https://example.com/docs/".`);
  if (!Array.isArray(linkSchemes) || linkSchemes.some((scheme) => typeof scheme !== "string"))
    throw new TypeError(`linkSchemes is ${String(linkSchemes)}. Write a list of names, such as ["file"].`);
  const colorless = ui.colorDepth === ColorDepth.None;
  // With 16 colours a subtle background becomes either invisible or glaring.
  const surface = ui.theme.surface === "default" || ui.colorDepth < ColorDepth.EightBit ? undefined : "surface";
  return { colorless, surface, breaks, hideHtml, lineNumbers, showUrls, baseUrl, linkSchemes, tabSize };
}

/** Whether text has arrived lately. If so, a frame is asked for at the end of the pause. */
function isFlowing(ui: Context, stream: MarkdownStream, id: MarkdownOptions["id"]): boolean {
  const seen = ui.memo(`markdown flow ${id ?? ""}`, [stream], () => ({ count: 0, until: -Infinity }));
  if (stream.count !== seen.count) Object.assign(seen, { count: stream.count, until: ui.now + PAUSE_MS });
  if (ui.now < seen.until) ui.requestFrame(seen.until - ui.now);
  return ui.now < seen.until;
}
