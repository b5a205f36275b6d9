/** The field in which a filter is written, with its colours and completions. */
import { type Context, type FieldResponse, type FieldSpan, foldText } from "cellwire";
import { completions } from "cellwire/widgets";
import type { CsvColumn } from "./columns.ts";
import { findColumn, KEYWORDS, spell, tokenize } from "./filter.ts";

const COLORS = { column: "primary", operator: "warning", keyword: "secondary", bracket: "muted", value: "success" };

export function filterField(ui: Context, text: string, columns: readonly CsvColumn[], error?: string): FieldResponse {
  const spans = (source: string): FieldSpan[] =>
    tokenize(source).map(({ kind, text: name, start, end }) =>
      kind === "column" && findColumn(columns, name) < 0
        ? { start, end, fg: "error", underline: "curly" }
        : { start, end, fg: COLORS[kind], bold: kind === "keyword" },
    );
  const placeholder = "a word, or column = value; also < > != ~ and or not";
  const field = ui.textInput("Filter", text, { spans, error, placeholder });
  const tokens = tokenize(field.value.slice(0, field.caretIndex));
  const [before, operator, word] = [tokens.at(-3), tokens.at(-2), tokens.at(-1)];
  // A completion replaces letters and digits alone, so it is of no use within quotes or after a point.
  const plain = word && /^[\p{L}\p{N}_]+$/u.test(field.value.slice(word.start, word.end));
  const items = () => {
    if (!plain) return [];
    const typed = foldText(word.text);
    if (operator?.kind === "operator") {
      const column = columns[findColumn(columns, before?.text ?? "")];
      const values = column?.kind === "text" ? column.examples : [];
      // Enter after a whole value applies the filter.
      if (values.some((value) => foldText(value) === typed)) return [];
      return values.map((label) => ({ label, insert: spell(label, "value") }));
    }
    const names = columns.map(({ title, kind }) => ({
      label: title,
      hint: kind,
      insert: `${spell(title, "column")} `,
    }));
    const keywords = operator ? KEYWORDS.map((label) => ({ label, insert: `${label} ` })) : [];
    // A fuzzy match would open the popup, which takes Enter, for most words that are typed to be searched for.
    return [...keywords, ...names].filter(({ label }) => foldText(label).includes(typed));
  };
  completions(ui, field, items, { trigger: "" });
  return field;
}
