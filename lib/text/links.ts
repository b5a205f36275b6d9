/** Which links are safe to hand to something that opens them. */

const USUAL = /^(?:https?:\/\/|mailto:)/i;
const SCHEME = /^([a-z][a-z\d+.-]*):/i;
/** These run code or carry a page of their own, whoever asks for them. */
const NEVER = ["javascript", "vbscript", "data"];

/**
 * Whether a URL is `http`, `https` or `mailto`, or has one of `schemes`, such as `"file"` or `"file:"`. A `javascript`,
 * `vbscript` or `data` URL never is.
 */
export function isOpenable(url: string, schemes: readonly string[] = []): boolean {
  if (USUAL.test(url)) return true;
  const scheme = SCHEME.exec(url)?.[1].toLowerCase();
  if (!scheme || NEVER.includes(scheme)) return false;
  return schemes.some((allowed) => allowed.toLowerCase().replace(/:\/*$/, "") === scheme);
}
