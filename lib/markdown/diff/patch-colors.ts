/** Takes the colours of `git diff --color` off a patch, and leaves the escape sequences that are in the files themselves. */

const ESC = "\x1b";
const COLOR = `${ESC}\\[[\\d;]*m`;
const RESET = `${ESC}\\[(?:0?|39)m`;
const ANY_COLOR = new RegExp(COLOR, "g");
const STARTS_COLORED = new RegExp(`^${COLOR}`);
/** Git colours an added line's sign apart from its text, and between them any faulty indent. */
const HEAD = new RegExp(`^(?:${COLOR})+(?:[-+ ]+${RESET}(?:[ \\t]|${COLOR}[ \\t]+${RESET})*(?:${COLOR})?)?`);
/** The end of the line's colour, and trailing blanks in the colour for faults. */
const TAIL = new RegExp(`${RESET}(?:${COLOR}[ \\t\\r]+${RESET})?\\r*$`);

/** The lines without the colours that were put on the patch as a whole, if any were. */
export function withoutPatchColors(lines: string[]): string[] {
  // A file's own text never starts a line, as a sign comes first.
  if (!lines.some((line) => STARTS_COLORED.test(line))) return lines;
  const uncolored = (part: string): string => part.replace(ANY_COLOR, "");
  return lines.map((line) => line.replace(HEAD, uncolored).replace(TAIL, uncolored));
}
