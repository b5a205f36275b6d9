/** The text of a paragraph, heading or cell, as styled runs. */
import { type Run, type Style, safeText, textWidth, wrapRanges, wrapRuns } from "../api.ts";
import { type Definition, parseInline, type Token } from "./parser.ts";
import { textOf } from "./rows.ts";

/** What all the text of one document shares. */
export interface TextContext {
  readonly definitions: ReadonlyMap<string, Definition>;
  /** Whether there is no colour, so that code spans keep their backticks. */
  readonly colorless: boolean;
  readonly breaks: boolean;
  readonly hideHtml: boolean;
  readonly showUrls: boolean;
  readonly baseUrl: string | undefined;
}

const OPENABLE = /^(?:https?:\/\/|mailto:)/i;
/** Most cells and many items are like this, and starting the parser costs more than all else that is done with them. */
const ONLY_WORDS = /^[a-z0-9 ,'()-]*\.?$/i;
const OPENERS: Record<string, Style | undefined> = {
  strong_open: { bold: true },
  em_open: { italic: true },
  s_open: { strikethrough: true },
};

/** Inline Markdown. It is parsed when first measured, by when every definition that has arrived is known. */
export class Inline {
  private readonly source: string;
  private readonly style: Style;
  private readonly context: TextContext;
  private parsed: { runs: Run[]; text: string; width: number } | undefined;
  /** The labels that it looked up, found or not. */
  private labels: Set<string> | undefined;

  constructor(source: string, style: Style, context: TextContext) {
    this.source = source;
    this.style = style;
    this.context = context;
  }

  /** Its safe text. */
  get text(): string {
    return this.read().text;
  }

  /** The width of its widest line. */
  get width(): number {
    return this.read().width;
  }

  /** Its runs, unwrapped. */
  get runs(): Run[] {
    return this.read().runs;
  }

  /** How many rows {@link rows} gives, for much less work. */
  height(width: number): number {
    const { text } = this;
    return this.width <= width && !text.includes("\n") ? 1 : wrapRanges(text, width).length;
  }

  /** Its runs, wrapped. */
  rows(width: number): Run[][] {
    return wrapRuns(this.runs, width);
  }

  /** Whether it uses one of these labels, whose definitions have changed. If so it will be parsed again. */
  relink(changed: ReadonlySet<string>): boolean {
    if (!this.labels || ![...this.labels].some((label) => changed.has(label))) return false;
    this.parsed = this.labels = undefined;
    return true;
  }

  private read(): { runs: Run[]; text: string; width: number } {
    if (this.parsed) return this.parsed;
    const runs: Run[] = [];
    if (ONLY_WORDS.test(this.source)) runs.push({ text: this.source, ...this.style });
    else {
      const tokens = parseInline(this.source, (label) => {
        this.labels ??= new Set();
        this.labels.add(label);
        return this.context.definitions.get(label);
      });
      addRuns(runs, tokens, { text: "", ...this.style }, this.context);
    }
    const text = textOf(runs);
    this.parsed = { runs, text, width: textWidth(text) };
    return this.parsed;
  }
}

function addRuns(runs: Run[], tokens: readonly Token[], base: Run, context: TextContext): void {
  const outer: Run[] = [];
  let style = base;
  let link = { target: "", start: 0 };
  const add = (text: string, own?: Style): void => {
    if (text) runs.push({ ...style, ...own, text: safeText(text.replaceAll("\t", " ")) });
  };
  for (const token of tokens) {
    const { type, content } = token;
    if (type === "link_open") {
      outer.push(style);
      link = { target: token.info === "auto" ? "" : String(token.attrGet("href")), start: runs.length };
      style = linked(style, String(token.attrGet("href")), context);
    } else if (token.nesting > 0) {
      outer.push(style);
      style = { ...style, ...OPENERS[type] };
    } else if (token.nesting < 0) {
      const target = style.link ?? link.target;
      style = outer.pop() ?? base;
      if (type === "link_close" && context.showUrls && link.target && textOf(runs.slice(link.start)) !== target)
        add(` (${target})`, { fg: "muted" });
    } else if (type === "image") {
      const source = String(token.attrGet("src"));
      const image: Run = {
        ...style,
        link: style.link ?? openable(source, context),
        fg: style.link ? style.fg : "muted",
      };
      runs.push({ ...image, text: content ? "[" : "[image" });
      addRuns(runs, token.children ?? [], image, context);
      runs.push({ ...image, text: "]" });
    } else if (type === "code_inline")
      add(context.colorless ? `\`${content}\`` : content, style.underline ? undefined : { fg: "warning" });
    else if (type === "softbreak") {
      // Tags that are left out would leave their line ends behind.
      const before = runs.at(-1)?.text.at(-1) ?? "\n";
      if (before !== "\n" && (context.breaks || before !== " ")) add(context.breaks ? "\n" : " ");
    } else if (type === "hardbreak" || (type === "html_inline" && /^<br\s*\/?>$/i.test(content))) add("\n");
    else if (type !== "html_inline") add(content);
    else add(context.hideHtml ? describeTag(content) : content.replaceAll("\n", " "), { fg: "muted" });
  }
}

/** What stands for a tag that is left out: nothing, unless it is an image with a description. */
function describeTag(tag: string): string {
  const alt = /^<img\s/i.test(tag) && /\salt=(["'])(.*?)\1/i.exec(tag)?.[2];
  return alt ? `[${alt}]` : "";
}

function linked(style: Run, target: string, context: TextContext): Run {
  return { ...style, fg: "primary", underline: true, link: openable(target, context) };
}

/** The URL to give the terminal, if it is of a kind that is safe to open. */
function openable(target: string, { baseUrl }: TextContext): string | undefined {
  const url =
    baseUrl && !OPENABLE.test(target) && URL.canParse(target, baseUrl) ? new URL(target, baseUrl).href : target;
  return OPENABLE.test(url) ? url : undefined;
}
