/** Select Graphic Rendition: the numbers that set a style, and the style that numbers set. */
import { BASIC, colorName, PALETTE, rgb } from "./color.ts";
import { FLAG_NAMES, type Style } from "./style.ts";
import { UNDERLINE_SHAPES } from "./underline.ts";

/** The codes that turn each of `FLAG_NAMES` on and off. Bold and dim go off together. */
export const FLAG_ON = [1, 2, 3, 4, 7, 9];
export const FLAG_OFF = [22, 22, 23, 24, 27, 29];
/** Add 0 to 7 for a colour, 60 more for a bright one, 8 for an extended one and 9 for the default. */
export const FOREGROUND = 30;
export const BACKGROUND = 40;

/** One instruction of an SGR sequence. `style` holds `undefined` for what it puts back to the default. */
export interface SgrStep {
  code: number;
  /** Left out for a code that sets nothing we can draw. */
  style?: Style;
}

const RESET: Style = Object.fromEntries(["fg", "bg", "underlineColor", ...FLAG_NAMES].map((name) => [name, undefined]));

/** Reads the parameters of `CSI … m`, with semicolons or colons. */
export function readSgr(parameters: string): SgrStep[] {
  const steps: SgrStep[] = [];
  const fields = parameters.split(";");
  for (let at = 0; at < fields.length; at++) {
    let [code, ...rest] = fields[at].split(":").map(Number);
    if (code === 38 || code === 48 || code === 58) {
      if (rest.length === 0) {
        rest = fields.slice(at + 1, at + (Number(fields[at + 1]) === 2 ? 5 : 3)).map(Number);
        at += rest.length;
      } else if (rest.length > 4) rest.splice(1, 1); // the colour space of 38:2::r:g:b
    } else if (code === 4 && rest[0] === 0) code = 24;
    steps.push({ code, style: styleOf(code, rest) });
  }
  return steps;
}

/** `style` after an SGR sequence with these parameters. */
export function applySgr(style: Style, parameters: string): Style {
  return Object.assign({ ...style }, ...readSgr(parameters).map((step) => step.style));
}

function styleOf(code: number, rest: number[]): Style | undefined {
  if (code === 0) return RESET;
  if (code === 4 && rest[0] > 1) return { underline: UNDERLINE_SHAPES[rest[0] - 1] ?? true };
  if (code === 21) return { underline: "double" };
  if (FLAG_ON.includes(code)) return { [FLAG_NAMES[FLAG_ON.indexOf(code)]]: true };
  if (FLAG_OFF.includes(code)) {
    return Object.fromEntries(FLAG_NAMES.filter((_, flag) => FLAG_OFF[flag] === code).map((name) => [name, undefined]));
  }
  const bright = code >= 90;
  const base = code - (code % 10) - (bright ? 60 : 0);
  const digit = code % 10;
  const name =
    base === FOREGROUND ? "fg" : base === BACKGROUND ? "bg" : (code === 58 || code === 59) && "underlineColor";
  if (!name || (bright && digit > 7)) return undefined;
  if (digit === 9) return { [name]: undefined };
  const color = digit === 8 ? extendedColor(rest) : BASIC | (bright ? digit + 8 : digit);
  return color === undefined ? undefined : { [name]: colorName(color) };
}

function extendedColor([space, ...values]: number[]): number | undefined {
  if (!values.every((value) => (value & 255) === value)) return undefined;
  if (space === 5 && values.length === 1) return PALETTE | values[0];
  return space === 2 && values.length >= 3 ? rgb(values[0], values[1], values[2]) : undefined;
}
