/** Spells out the characters of a diff that take no cell, or look like others, so that no change is hidden. */
import { symbols } from "../../api.ts";
import { codeLine } from "../rows.ts";
import { sharedEnds } from "./words.ts";

/** Controls, and marks that reorder, hide or join text unseen. Joiners and selectors are ordinary only after other scripts and emoji. */
const SUSPECT =
  /(?!\t)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\u00ad\u200b\u2060-\u2064\u3164\ufeff\ufff9-\ufffb]\p{DI}*|(?<![^ -~])(?!\ufe0f\u20e3)\p{DI}+/gu;
/** What a line may begin and end with, and be no different to most people: a byte order mark, and the CR of a CRLF. */
const WRAPPING = /^\ufeff|(?<!\r)\r+$/g;
/** What {@link reveal} writes. */
export const REVEALED = /\^[@-_?]|<U\+[0-9A-F]{4,6}>|[·→]/g;

/** A line as it is shown. */
export interface Shown {
  text: string;
  /** Whether any character in it is spelled out. */
  revealed: boolean;
}

/** `^[` for a control, `·` for a space, `→` for a tab and `<U+200B>` for the rest. Other ASCII stays. */
function spell(text: string): string {
  return text.replace(/[^!-~]/gu, (character) => {
    const code = character.codePointAt(0) as number;
    // In ASCII a dot or an arrow could be the text's own, so the character is named as any other is.
    if ((character === " " || character === "\t") && symbols("·") === "·") return character === " " ? "·" : "→";
    return code < 0x80 && character !== " "
      ? `^${String.fromCharCode(code ^ 0x40)}`
      : `<U+${code.toString(16).toUpperCase().padStart(4, "0")}>`;
  });
}

/** A safe line, in which what is suspect is spelled out. So is all that differs from `twin`, a line that looks the same. */
export function reveal(line: string, tabSize?: number, twin?: string): Shown {
  if (twin === undefined && /^[\t -~]*$/.test(line)) return { text: codeLine(line, tabSize), revealed: false };
  let source = line;
  if (twin !== undefined) {
    const [ours, theirs] = [[...line], [...twin]];
    const [head, tail] = sharedEnds(ours, theirs);
    const end = ours.length - tail;
    // Between two differences, letters that the twin has too stay as they are.
    const shared = new Set(theirs.slice(head, theirs.length - tail).filter((one) => /\p{L}/u.test(one)));
    source = ours.map((one, at) => (at < head || at >= end || shared.has(one) ? one : spell(one))).join("");
  }
  const spelled = source.replace(WRAPPING, "").replace(SUSPECT, spell);
  return { text: codeLine(spelled, tabSize), revealed: spelled !== line.replace(WRAPPING, "") };
}

/** The same for any two lines that a reader could not tell apart. */
export function appearance(line: string, tabSize?: number): string {
  return reveal(line, tabSize)
    .text.replace(/\p{DI}/gu, "")
    .replace(/[\p{Zs}\u2800]/gu, " ")
    .normalize()
    .trimEnd();
}
