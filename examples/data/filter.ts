/**
 * The filter's language: `city = Oslo and ([Unit price] > 10 or not status ~ paid)`. A word on its own is looked for in
 * every cell, and `and` may be left out. Letter case and accents never matter.
 */
import { foldText } from "cellwire";
import { type CsvColumn, compareText, whyUnordered } from "./columns.ts";

export type Filter = (cells: readonly string[]) => boolean;

export interface Token {
  kind: "column" | "operator" | "keyword" | "bracket" | "value";
  /** Without its quotes or square brackets. */
  text: string;
  start: number;
  end: number;
}

export const KEYWORDS = ["and", "or", "not"];
const TOKEN = /(<=|>=|!=|<>|==|[=<>~])|([()])|"((?:[^"]|"")*)"?|\[((?:[^\]]|\]\])*)\]?|(?:[^\s()=<>~"!]|!(?!=))+/g;
const LONGEST = 2000;
/** Whether each operator holds, given how a cell compares with the value. */
const ORDERS: Record<string, (order: number) => boolean> = {
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

/** Splits any text, however unfinished. What stands before an operator is a column. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: all, 1: operator, 2: bracket, 3: quoted, 4: name, index: start } of source.matchAll(TOKEN)) {
    const last = tokens.at(-1);
    if (operator && last?.kind === "value" && tokens.at(-2)?.kind !== "operator") last.kind = "column";
    const isKeyword = KEYWORDS.includes(all.toLowerCase()) && last?.kind !== "operator";
    const kind = operator ? "operator" : bracket ? "bracket" : isKeyword ? "keyword" : "value";
    const text = quoted?.replaceAll('""', '"') ?? name?.replaceAll("]]", "]") ?? (isKeyword ? all.toLowerCase() : all);
    tokens.push({ kind, text, start, end: start + all.length });
  }
  return tokens;
}

/** A column's name or a value, as a filter has to write it. */
export function spell(text: string, kind: "column" | "value"): string {
  if (/^[^\s()=<>~"![]+$/.test(text) && !KEYWORDS.includes(text.toLowerCase())) return text;
  return kind === "column" ? `[${text.replaceAll("]", "]]")}]` : `"${text.replaceAll('"', '""')}"`;
}

/** The index of the column with a name, or -1. */
export function findColumn(columns: readonly CsvColumn[], name: string): number {
  const exact = columns.findIndex(({ title }) => title === name);
  return exact >= 0 ? exact : columns.findIndex(({ title }) => foldText(title) === foldText(name));
}

/** The filter that a text asks for, or none for a blank. Throws an error that says what to write. */
export function compileFilter(source: string, columns: readonly CsvColumn[]): Filter | undefined {
  if (source.length > LONGEST) throw new Error(`A filter has at most ${LONGEST} characters.`);
  const tokens = tokenize(source);
  let at = 0;
  const sees = (kind: Token["kind"], text?: string): boolean =>
    tokens[at]?.kind === kind && (text === undefined || tokens[at].text === text);
  const take = (kind: Token["kind"], text?: string): Token | undefined => (sees(kind, text) ? tokens[at++] : undefined);

  const either = (): Filter => {
    const parts = [both()];
    while (take("keyword", "or")) parts.push(both());
    return (cells) => parts.some((part) => part(cells));
  };
  const both = (): Filter => {
    const parts = [term()];
    while (at < tokens.length && !sees("keyword", "or") && !sees("bracket", ")")) {
      take("keyword", "and");
      parts.push(term());
    }
    return (cells) => parts.every((part) => part(cells));
  };
  const term = (): Filter => {
    if (take("keyword", "not")) {
      const inner = term();
      return (cells) => !inner(cells);
    }
    if (take("bracket", "(")) {
      const inner = either();
      if (!take("bracket", ")")) throw new Error("A bracket is never closed.");
      return inner;
    }
    const word = take("value");
    if (word) {
      const wanted = foldText(word.text);
      return (cells) => foldText(cells.join("\0")).includes(wanted);
    }
    const name = take("column");
    if (!name) throw new Error(`Write a column or a word ${tokens[at] ? `before ${tokens[at].text}` : "at the end"}.`);
    const index = findColumn(columns, name.text);
    if (index < 0) throw new Error(`No column is named ${name.text}. A name with spaces goes in [square brackets].`);
    const operator = tokens[at++].text;
    const value = take("value");
    if (!value) throw new Error(`Write a value after ${operator}, or "" for an empty cell.`);
    const test = comparison(columns[index], operator, value.text.trim());
    return (cells) => test(cells[index]?.trim() ?? "");
  };

  if (tokens.length === 0) return undefined;
  const filter = either();
  if (at < tokens.length) throw new Error("A bracket is never opened.");
  return filter;
}

function comparison(column: CsvColumn, operator: string, value: string): (cell: string) => boolean {
  const [folded, number] = [foldText(value), column.toNumber(value)];
  if (operator === "~") return (cell) => foldText(cell).includes(folded);
  const holds = ORDERS[operator];
  if (!holds) {
    const wanted = operator[0] === "=";
    return (cell) => (number === undefined ? foldText(cell) === folded : column.toNumber(cell) === number) === wanted;
  }
  const refusal = whyUnordered(column);
  if (refusal) throw new Error(refusal);
  if (column.kind === "text") return (cell) => cell !== "" && holds(compareText(cell, value));
  if (number === undefined) throw new Error(`${column.title} holds ${column.kind}, and ${value} is not one.`);
  return (cell) => holds((column.toNumber(cell) ?? Number.NaN) - number);
}
