/** Arabic letters in the forms that join them to their neighbours. A terminal draws each cell alone, and so cannot. */

/** The presentation forms of single letters. Each letter's are in the order isolated, final, initial, medial. */
const FORM_BLOCKS = [
  [0xfe80, 0xfef4],
  [0xfb50, 0xfbff],
];
const [TATWEEL, NON_JOINER, JOINER] = "\u0640\u200c\u200d";

let forms: Map<string, string> | undefined;

/** Each letter's forms, which the platform knows by what they normalise to. */
function readForms(): Map<string, string> {
  const found = new Map([[TATWEEL, TATWEEL.repeat(4)]]);
  for (const [first, last] of FORM_BLOCKS) {
    for (let code = first; code <= last; code++) {
      const form = String.fromCharCode(code);
      const letter = form.normalize("NFKC");
      if (letter !== form) found.set(letter, (found.get(letter) ?? "") + form);
    }
  }
  return found;
}

/** The graphemes of a row, in source order, with Arabic letters joined. Lam and alef keep a cell each. */
export function joinLetters(graphemes: readonly string[]): string[] {
  forms ??= readForms();
  const table = forms;
  const formsAt = (index: number): string => table.get(graphemes[index]?.[0]) ?? "";
  const reachesNext = (index: number): boolean => formsAt(index).length === 4 && !graphemes[index].includes(NON_JOINER);
  return graphemes.map((grapheme, index) => {
    const own = formsAt(index);
    if (own.length < 2) return grapheme;
    const before = reachesNext(index - 1) || Boolean(graphemes[index - 1]?.endsWith(JOINER));
    const after = reachesNext(index) && (formsAt(index + 1).length > 1 || grapheme.endsWith(JOINER));
    return own[Number(before) + 2 * Number(after)] + grapheme.slice(1).replace(/\u200c|\u200d/g, "");
  });
}
