import { ColorDepth, type Context, type Element } from "../api.ts";
import { checkSource, readOptions } from "./arguments.ts";
import { Document } from "./document.ts";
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
}

/** Draws CommonMark with GitHub's extensions. When `source` grows, only its unfinished end is parsed again. */
export function markdown(ui: Context, source: string | MarkdownStream, options: MarkdownOptions = {}): Element {
  if (!(source instanceof MarkdownStream)) checkSource(source, "markdown");
  const {
    id,
    label,
    breaks = false,
    hideHtml = false,
    lineNumbers = false,
    showUrls = false,
    baseUrl,
  } = readOptions(options, "markdown");
  const colorless = ui.colorDepth === ColorDepth.None;
  // With 16 colours a subtle background becomes either invisible or glaring.
  const surface = ui.theme.surface === "default" || ui.colorDepth < ColorDepth.EightBit ? undefined : "surface";
  const settings = { colorless, surface, breaks, hideHtml, lineNumbers, showUrls, baseUrl };
  const document = ui.memo(`markdown ${id ?? ""}`, Object.values(settings), () => {
    if (baseUrl && !URL.canParse(baseUrl))
      throw new TypeError(`baseUrl is "${baseUrl}". Write a whole URL, such as "https://example.com/docs/".`);
    return new Document(settings);
  });
  document.update(source);
  const element = ui.lines(document).role("document", label);
  return id === undefined ? element : element.id(id);
}
