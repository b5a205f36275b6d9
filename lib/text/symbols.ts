/**
 * The characters that borders, marks and bars are drawn with. A widget passes its own through `symbols`, and never the
 * text that it was given:
 *
 *     ui.text(`${symbols("▸")} ${label}`)     "▸ Café", or "> Café" in an app with glyphs: "ascii"
 *
 * The app that is drawing chooses the set, so code that has no `ui`, such as `truncateText`, follows it too.
 */

/** `"blank"` is for accessible output, where what only decorates is left out. */
export type SymbolSet = "unicode" | "ascii" | "blank";

/** Each ASCII character, followed by the symbols that it stands for. */
const STAND_INS =
  "-─╌┄┈╴╶–−▔ =━═╍╸╺ |│║╎┆┊╵╷▏▕ #┃█▉▊▋▌▐▀▇▆■ :▒ .·░▁ %▓ &▚ _▂▃ *•●◆ o○◦▄▅ +▪✓ x✗× >›❯▸→»↵ <‹←« v▾▼↓ ^▲↑ A△ O□ @◇ ~… ?�";
/** What the blank set has for the symbols that mean something to a listener. */
const SPOKEN: Record<string, string> = {
  "–": "-",
  "•": "*",
  "◦": "*",
  "▪": "*",
  "·": ",",
  "→": ">",
  "↑": "up/",
  "↓": "down",
  "…": "~",
};

let current: SymbolSet = "unicode";
let standIns: Map<string, string> | undefined;

/** `text` in the glyphs of the app that is drawing. In ASCII each symbol keeps its width, but `…` after a word becomes `...`. */
export function symbols(text: string): string {
  return current === "unicode" ? text : text.replace(/(?<=\p{L})…/gu, "...").replace(/[^\0-~]/gu, standIn);
}

/** Chooses the set for what is drawn from now on. Returns the set to go back to. */
export function useSymbols(set: SymbolSet): SymbolSet {
  const outer = current;
  current = set;
  return outer;
}

/** A function that does `work` in the set of the app that is drawing now, whenever it is called. */
export function keepSymbols<Result>(work: () => Result): () => Result {
  const set = current;
  return () => withSymbols(set, work);
}

/** Does `work` in a set. */
export function withSymbols<Result>(set: SymbolSet, work: () => Result): Result {
  const outer = useSymbols(set);
  try {
    return work();
  } finally {
    current = outer;
  }
}

function standIn(symbol: string): string {
  standIns ??= new Map(STAND_INS.split(" ").flatMap(([ascii, ...all]) => all.map((one) => [one, ascii] as const)));
  const ascii = standIns.get(symbol) ?? byBlock(symbol.charCodeAt(0));
  if (ascii === undefined) return symbol;
  return current === "blank" ? (SPOKEN[symbol] ?? " ") : ascii;
}

/** The stand-in for the rest of a block of Unicode: corners and junctions, thin bars, and braille. */
function byBlock(code: number): string | undefined {
  if (code >= 0x2500 && code < 0x25a0) return code < 0x2580 ? "+" : "|";
  return code >= 0x2800 && code < 0x2900 ? dots(code) : undefined;
}

/** A braille cell as the character whose ink is at the same height. */
function dots(code: number): string {
  const [upper, lower] = [code & 0b00011011, code & 0b11100100];
  return upper ? (lower ? ":" : "'") : lower ? "." : " ";
}
