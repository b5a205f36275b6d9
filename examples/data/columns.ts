/** A file's columns: their names, and whether they hold numbers, days or text, going by the first rows. */
import { readDate, readNumber } from "cellwire/widgets";
import type { Heading } from "./heading.ts";

export interface CsvColumn {
  /** Its name, which no other column has. */
  title: string;
  /** In a column of `"unclear days"`, such as 01/02/2027, nothing tells the day from the month. */
  kind: "numbers" | "days" | "unclear days" | "text";
  /** A cell as a number to compare by, if the column holds numbers or days and the cell is one. */
  toNumber(text: string): number | undefined;
  /** Some of its values, for completion. */
  examples: string[];
}

const SAMPLED = 200;
/** Numbers that can only be read with a decimal comma, and only with a decimal point. */
const DECIMAL_COMMA = /^-?(?:\d+,(?:\d\d?|\d{4,})|0,\d+|\d{1,3}(?:\.\d{3})+,\d+|\d{1,3}(?:\.\d{3}){2,})$/;
const DECIMAL_POINT = /^-?(?:\d+\.(?:\d\d?|\d{4,})|0\.\d+|\d{1,3}(?:,\d{3})+\.\d+|\d{1,3}(?:,\d{3}){2,})$/;

/** A number without its currency or percent sign, and with a minus in front for an accountant's `(5)` or `5-`. */
function withoutSymbols(text: string): string {
  return text
    .replace(/[\p{Sc}%]/gu, "")
    .trim()
    .replace(/^\((.*)\)$|^(.*\d)-$/, "-$1$2");
}

/** Whether the comma in `1,234` is a decimal comma. Where no cell settles it, a file with semicolons has decimal commas. */
export function hasDecimalCommas({ sample, dialect }: Heading): boolean {
  const cells = sample.slice(0, SAMPLED).flat().map(withoutSymbols);
  const [commas, points] = [DECIMAL_COMMA, DECIMAL_POINT].map((form) => cells.filter((cell) => form.test(cell)).length);
  return commas === points ? dialect.delimiter === ";" : commas > points;
}

/** The first `count` columns. Those past the header's end, or with no name in it, are named by their place. */
export function describeColumns({ header, sample }: Heading, count: number, decimalCommas: boolean): CsvColumn[] {
  const taken = new Set<string>();
  const rows = sample.slice(0, SAMPLED);
  return Array.from({ length: count }, (_, at) => {
    const name = header[at]?.replace(/\s+/g, " ").trim() || `Column ${at + 1}`;
    let title = name;
    for (let copy = 2; taken.has(title); copy++) title = `${name} ${copy}`;
    taken.add(title);
    const examples = [...new Set(rows.map((cells) => cells[at]?.trim()).filter(Boolean))];
    return { title, examples, ...kindOf(examples, decimalCommas) };
  });
}

function kindOf(examples: string[], decimalCommas: boolean): Pick<CsvColumn, "kind" | "toNumber"> {
  const locale = decimalCommas ? "de" : "en";
  const number = (text: string): number | undefined =>
    /^-?\d{1,13}(?:\.\d\d?)?$/.test(text) ? Number(text) : readNumber(withoutSymbols(text), { locale }).value;
  const day = (order: string) => (text: string) => {
    const { value } = readDate(text, { locale: order });
    return value === undefined ? undefined : Date.parse(value);
  };
  const read = (toNumber: CsvColumn["toNumber"]): number =>
    examples.filter((text) => toNumber(text) !== undefined).length;
  const most = examples.length / 2;
  if (read(number) > most) return { kind: "numbers", toNumber: number };
  const [dayFirst, monthFirst] = [day("en-GB"), day("en-US")];
  const isDay = (text: string): boolean => /\d{4}/.test(text) && (dayFirst(text) ?? monthFirst(text)) !== undefined;
  if (examples.filter(isDay).length <= most) return { kind: "text", toNumber: () => undefined };
  // A day past the 12th shows which number is the month.
  const [dayFirsts, monthFirsts] = [/^(1[3-9]|[23]\d)\D\d\d?\D/, /^\d\d?\D(1[3-9]|[23]\d)\D/].map((form) =>
    examples.some((text) => form.test(text)),
  );
  if (dayFirsts === monthFirsts && examples.some((text) => dayFirst(text) !== monthFirst(text))) {
    return { kind: "unclear days", toNumber: () => undefined };
  }
  return { kind: "days", toNumber: monthFirsts ? monthFirst : dayFirst };
}

/** Why a column cannot be put in order, if it cannot. */
export function whyUnordered({ title, kind }: CsvColumn): string | undefined {
  return kind === "unclear days" ? `The dates in ${title} could have the day or the month first.` : undefined;
}

/** The order of text, with `file 2` before `file 10`. */
export const compareText = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" }).compare;
