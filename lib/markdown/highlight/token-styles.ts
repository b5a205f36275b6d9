/** Tokens as runs in the theme's colours. */
import type { Run, Style } from "../../api.ts";
import type { Token } from "./rules.ts";

const STRING: Style = { fg: "success" };
const NAME: Style = { fg: "primary" };
const TYPE: Style = { fg: "warning" };

/** The first pattern that matches a token's type gives its style. */
const STYLES: [type: RegExp, style: Style | undefined][] = [
  [/comment/, { fg: "muted", italic: true }],
  // The text between JSX tags.
  [/^string\.xml$/, undefined],
  [/escape\.reference/, TYPE],
  [/string|heredoc|regexp|escape|placeholder|punctuation\.quote|inserted/, STRING],
  [/deleted/, { fg: "error" }],
  [/prompt/, { fg: "muted" }],
  [/operator|punctuation|paren|parameter/, undefined],
  [/^(?:keyword|storage|constant\.language|variable\.language)|php_tag/, { fg: "secondary" }],
  [/^key$|function|tag-name|attribute-name|^variable$|support\.type/, NAME],
  [/^constant|class|type/, TYPE],
];
/** Grammars have a few hundred types between them. */
const known = new Map<string, Style | undefined>();

function styleOf(type: string): Style | undefined {
  if (!known.has(type)) known.set(type, STYLES.find(([pattern]) => pattern.test(type))?.[1]);
  return known.get(type);
}

/** The runs of `line`, which always add up to it. Unless the language is `wordy`, a capital marks a type. */
export function runsOf(line: string, tokens: readonly Token[], wordy: boolean): Run[] {
  const runs: Run[] = [];
  let at = 0;
  for (const { type, value } of tokens) {
    if (!value || !line.startsWith(value, at)) continue;
    at += value.length;
    const word = type === "identifier";
    append(
      runs,
      value,
      word && !wordy && /^[A-Z]/.test(value) ? TYPE : word && line[at] === "(" ? NAME : styleOf(type),
    );
  }
  if (at < line.length) append(runs, line.slice(at), undefined);
  return runs;
}

function append(runs: Run[], text: string, style: Style | undefined): void {
  const last = runs.at(-1);
  const sameStyle = last?.fg === style?.fg && last?.italic === style?.italic;
  // Grammars cut text anywhere, but the parts of an emoji or an accented letter must stay in one run.
  if (last && (sameStyle || continuesCluster(last.text, text))) last.text += text;
  else runs.push({ text, ...style });
}

function continuesCluster(before: string, text: string): boolean {
  return text.charCodeAt(0) >= 0x300 && (before.charCodeAt(before.length - 1) >= 0x80 || /^\p{M}/u.test(text));
}
