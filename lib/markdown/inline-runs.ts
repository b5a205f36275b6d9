/** Turns the tokens of a paragraph, heading or cell into styled runs. */
import { isOpenable, type Run, type Style, safeText, symbols } from "../api.ts";
import { attribute, BLOCK_TAG, isWordInBrackets, readTag, TAG_STYLES, UNSEEN_TAG } from "./html-tags.ts";
import { encodeLink, type Token } from "./parser.ts";
import { textOf } from "./rows.ts";

/** The options of a document that bear on its text. */
export interface TextOptions {
  /** Whether there is no colour, so that code spans keep their backticks. */
  readonly colorless: boolean;
  readonly breaks: boolean;
  readonly hideHtml: boolean;
  readonly showUrls: boolean;
  readonly baseUrl: string | undefined;
  readonly linkSchemes: readonly string[];
}

type Look = Omit<Run, "text">;

/** Emphasis, a link or an HTML element that has begun. */
interface Span {
  /** An element's name, or a token's type without `_open`. */
  name: string;
  look: Look;
  /**
   * Its look merged over the looks of the spans around it, made when first needed. It has an empty `text` because each run
   * is a copy of it, and a copy that adds no key is fastest.
   */
  whole?: Run;
  /** A link's target, to be shown after it, and the index of its first run. */
  target?: string;
  start?: number;
}

/** Tags that are never closed must not make each run cost more than the last. */
const MOST_SPANS = 200;

/** The runs of some inline tokens. */
export function inlineRuns(tokens: readonly Token[], style: Style, options: TextOptions): Run[] {
  const writer = new RunWriter(style, options);
  writer.write(tokens);
  return writer.runs;
}

class RunWriter {
  readonly runs: Run[] = [];
  private readonly options: TextOptions;
  private readonly spans: Span[];
  /** What hidden tags have asked to put between the text so far and any that follows. */
  private separator = "";
  /** The element, such as `style`, whose content is being left out. */
  private unseen: string | undefined;

  constructor(style: Style, options: TextOptions) {
    this.spans = [{ name: "", look: style, whole: { text: "", ...style } }];
    this.options = options;
  }

  write(tokens: readonly Token[]): void {
    const { options } = this;
    /** The index of the last closing tag of each element. */
    const closings = new Map<string, number>();
    tokens.forEach(({ type, content }, index) => {
      const tag = type === "html_inline" ? readTag(content) : undefined;
      if (tag?.closes) closings.set(tag.name, index);
    });
    tokens.forEach((token, index) => {
      const { type, content } = token;
      if (type === "link_open") this.openLink("link_", String(token.attrGet("href")), token.info !== "auto");
      else if (token.nesting > 0) this.spans.push({ name: `${token.tag}_`, look: TAG_STYLES.get(token.tag) ?? {} });
      else if (token.nesting < 0) this.close(type.replace("close", ""));
      else if (type === "image") this.image(token);
      else if (type === "code_inline")
        this.add(options.colorless ? `\`${content}\`` : content, {
          bidi: "code",
          ...(!this.look().underline && { fg: "warning" }),
        });
      else if (type === "footnote_mark") this.add(content, { fg: "primary" });
      else if (type === "softbreak") {
        // Tags that are left out would leave their line ends behind.
        if (this.last() !== "\n" && (options.breaks || this.last() !== " "))
          this.separator ||= options.breaks ? "\n" : " ";
      } else if (type === "hardbreak" || (type === "html_inline" && /^<\/?br\b[^<>]*>$/i.test(content)))
        this.lineBreak();
      else if (type !== "html_inline") this.add(content);
      else if (options.hideHtml) this.hiddenTag(content, (name) => (closings.get(name) ?? -1) > index);
      else this.add(content.replaceAll("\n", " "), { fg: "muted" });
    });
  }

  private look(): Run {
    const { spans } = this;
    for (let at = spans.findLastIndex(({ whole }) => whole) + 1; at < spans.length; at++)
      spans[at].whole = { ...(spans[at - 1].whole as Run), ...spans[at].look };
    return spans[spans.length - 1].whole as Run;
  }

  /** The last character written. At the start that is a line end. */
  private last(): string {
    return this.runs.at(-1)?.text.at(-1) ?? "\n";
  }

  private add(source: string, own?: Partial<Run>): void {
    const text = this.separator ? source.replace(/^[ \t]+/, "") : source;
    if (!text || this.unseen) return;
    const look = this.look();
    if (this.separator && this.last() !== "\n") {
      // A space is underlined and linked only inside a link, not at its edge.
      const inside = this.runs.at(-1)?.underline === look.underline && this.runs.at(-1)?.link === look.link;
      this.runs.push({ ...(inside ? look : this.spans[0].look), text: this.separator });
    }
    this.separator = "";
    this.runs.push({ ...look, ...own, text: safeText(text.replaceAll("\t", " ")) });
  }

  private lineBreak(): void {
    this.separator = "";
    this.add("\n");
  }

  private openLink(name: string, target: string, shown: boolean): void {
    const link = this.openable(target);
    const look: Look = { fg: "primary", underline: true, link };
    this.spans.push({ name, look, target: shown ? (link ?? target) : undefined, start: this.runs.length });
  }

  private close(name: string): void {
    const index = this.spans.findLastIndex((span) => span.name === name);
    if (index < 1) return;
    const [{ target, start }] = this.spans.splice(index, 1);
    // Tags may close in another order than they opened.
    for (let at = index; at < this.spans.length; at++) this.spans[at].whole = undefined;
    if (this.options.showUrls && target && textOf(this.runs.slice(start)).trim() !== target)
      this.add(` (${target})`, { fg: "muted" });
  }

  private image(token: Token): void {
    const look: Look = this.look().link ? {} : { link: this.openable(String(token.attrGet("src"))), fg: "muted" };
    this.spans.push({ name: "image_", look });
    this.add(token.content ? "[" : "[image");
    this.write(token.children ?? []);
    this.add("]");
    this.close("image_");
  }

  /** Does what a tag means, in place of showing it. */
  private hiddenTag(html: string, isClosedLater: (name: string) => boolean): void {
    const tag = readTag(html);
    if (!tag) return;
    const { name, closes } = tag;
    if (this.unseen) {
      if (closes && name === this.unseen) this.unseen = undefined;
      return;
    }
    if (closes) this.close(name);
    else if (!isClosedLater(name) && isWordInBrackets(html, name)) {
      this.add(html.replaceAll("\n", " "));
      return;
    }
    if (BLOCK_TAG.test(name)) this.separator = "\n";
    if (closes) return;
    const look = TAG_STYLES.get(name);
    const href = name === "a" ? attribute(html, "href") : undefined;
    const alt = name === "img" && attribute(html, "alt");
    if (name === "td" || name === "th") this.separator = this.separator === "\n" ? "\n" : symbols(" │ ");
    if (alt) this.add(`[${alt}]`, this.look().link ? undefined : { fg: "muted" });
    else if (name === "li") this.add(symbols("• "), { fg: "primary" });
    // Otherwise 10² would read as 102.
    else if (name === "sup" && !this.separator && /\d/.test(this.last())) this.add("^");
    else if (UNSEEN_TAG.test(name) && isClosedLater(name)) this.unseen = name;
    else if (this.spans.length > MOST_SPANS) return;
    else if (href) this.openLink(name, encodeLink(href.trim()), true);
    else if (look) this.spans.push({ name, look });
  }

  /** The URL to give the terminal, if it is of a kind that is safe to open. */
  private openable(target: string): string | undefined {
    const { baseUrl, linkSchemes } = this.options;
    const url =
      baseUrl && !isOpenable(target, linkSchemes) && URL.canParse(target, baseUrl)
        ? new URL(target, baseUrl).href
        : target;
    return isOpenable(url, linkSchemes) ? url : undefined;
  }
}
