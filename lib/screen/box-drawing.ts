/** The box-drawing characters, by the lines that leave each one's centre. */

/** For each of U+2500 to U+257F, its arms up, right, down and left: 0 none, 1 light, 2 heavy, 3 double. */
export const ARMS = `
0101 0202 1010 2020 0101 0202 1010 2020 0101 0202 1010 2020 0110 0210 0120 0220
0011 0012 0021 0022 1100 1200 2100 2200 1001 1002 2001 2002 1110 1210 2110 1120
2120 2210 1220 2220 1011 1012 2011 1021 2021 2012 1022 2022 0111 0112 0211 0212
0121 0122 0221 0222 1101 1102 1201 1202 2101 2102 2201 2202 1111 1112 1211 1212
2111 1121 2121 2112 2211 1122 1221 2212 1222 2122 2221 2222 0101 0202 1010 2020
0303 3030 0310 0130 0330 0013 0031 0033 1300 3100 3300 1003 3001 3003 1310 3130
3330 1013 3031 3033 0313 0131 0333 1303 3101 3303 1313 3131 3333 0000 0000 0000
0000 0000 0000 0000 0001 1000 0100 0010 0002 2000 0200 0020 0201 1020 0102 2010`;
export const LIGHT = 1;
export const HEAVY = 2;
export const DOUBLE = 3;

const FIRST = 0x2500;
const ZERO = 0x30;
/** The junctions that have been looked up, by their arms. */
const junctions: string[] = [];

/** The weight of a straight line's glyph: light for any that is not box drawing. */
export function weightOf(glyph: string): number {
  const at = 1 + 5 * (glyph.charCodeAt(0) - FIRST);
  if (at < 0 || at >= ARMS.length) return LIGHT;
  // A straight line has an arm up or an arm to the right.
  return Math.max(LIGHT, ARMS.charCodeAt(at) - ZERO, ARMS.charCodeAt(at + 1) - ZERO);
}

/**
 * The glyph with these weights up, right, down and left. Unicode has double lines only where both arms of an axis are
 * alike and none is heavy, so there each axis takes its greater weight and a heavy one becomes light.
 */
export function junction(arms: readonly number[]): string {
  const key = (arms[0] << 6) | (arms[1] << 4) | (arms[2] << 2) | arms[3];
  junctions[key] ??= findJunction(arms);
  return junctions[key];
}

function findJunction(arms: readonly number[]): string {
  const even = (arm: number, at: number): number => arm && (Math.max(arm, arms[at ^ 2]) === DOUBLE ? DOUBLE : LIGHT);
  const weights = arms.includes(DOUBLE) ? arms.map(even) : arms;
  return String.fromCharCode(FIRST + (ARMS.indexOf(weights.join("")) - 1) / 5);
}
