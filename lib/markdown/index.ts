/** `cellwire/markdown`: Markdown that may still be arriving, highlighted code, and diffs. */
export { type CodeOptions, code } from "./code.ts";
export { type DiffOptions, diff } from "./diff/diff.ts";
export { type Highlighter, highlighter, type LineColors } from "./highlight/highlighter.ts";
export { type MarkdownOptions, markdown } from "./markdown.ts";
export { MarkdownStream } from "./stream.ts";
