import {
  type Context,
  clamp,
  type Field,
  type FieldOptions,
  type FieldResponse,
  given,
  offsetAt,
  openField,
  passive,
  type Run,
  textOf,
  textWidth,
  truncateText,
} from "cellwire/kit";

/** The options of `textInput`. */
export interface TextInputOptions extends FieldOptions {
  /** The columns that the label takes, so that the inputs of a form line up. */
  labelWidth?: number;
}

/** The columns that an input asks for beside its label, where it is not stretched. */
const NATURAL_WIDTH = 20;

/** One line of editable text after a label. `submitted` is true in the pass in which Enter is pressed. */
export function textInput(ui: Context, label: string, text: string, options: TextInputOptions = {}): FieldResponse {
  options = given(options);
  label = textOf(label);
  const [widget, field] = openField(ui, label, options, false);
  const { rows } = field;
  const { focused } = widget;
  const { labelWidth = textWidth(label), placeholder = "", password = false } = options;
  return field.respond(ui, widget, options, () => {
    const line = passive(ui, "", "");
    const { width } = line.measure();
    const wanted = label ? Math.round(clamp(labelWidth, 0, 2000)) + 1 : 0;
    // A long label leaves the text some room.
    const indent = Math.min(wanted, Math.max(width >> 1, width - 10));
    const room = Math.max(1, width - indent);
    rows.configure(rows.width, password, options.tabSize);
    field.indent = indent;
    field.update(ui, widget, text, options, ({ x }, beyond) => {
      const glyphs = rows.glyphs(field.snap(field.left, -1), room);
      const edge = x <= indent ? -1 : Number(x >= width - 1);
      return field.snap(offsetAt(glyphs, x - indent) + (beyond ? edge : 0), edge);
    });
    const column = focused && width > 0 ? scroll(field, room) : 0;
    if (!focused) field.left = 0;
    else if (width > 0) line.caret(indent + column, 0, options.cursor);

    const underline = label !== "" || undefined;
    const draw = (): Run[] => {
      const name = truncateText(label, indent - 1);
      const hint = field.shownGhost || (rows.value ? "" : placeholder);
      return [
        { text: name, ...(focused && { bold: true, fg: "primary" }) },
        { text: " ".repeat(indent - textWidth(name)) },
        ...field.runs(rows.glyphs(field.left, room, rows.value.length), focused, underline),
        { text: truncateText(hint, room - column), dim: true, underline },
        { text: underline ? " ".repeat(room) : "", fg: "muted", underline },
      ];
    };
    line.col(() => ui.lines({ width: wanted + NATURAL_WIDTH, height: () => 1, line: draw }));
  });
}

/** Scrolls as little as shows the caret, and leaves no room unused at the end. Returns the caret's column. */
function scroll(field: Field, room: number): number {
  const { rows, caret } = field;
  field.left = field.snap(Math.min(field.left, caret), -1);
  let glyphs = rows.glyphs(field.left, room);
  const { end, last } = glyphs[glyphs.length - 1];
  if (caret >= end || (last && field.left > 0)) {
    const target = last ? end - 1 : caret;
    let used = 0;
    let count = 0;
    for (let row = rows.rowAt(target); row >= 0 && used <= room; row--) {
      for (const { start, width } of rows.row(row).reverse()) {
        if (start > target) continue;
        used += width;
        if (count++ === 0 || (used <= room && target - start < 8 * room)) field.left = start;
        else used = Infinity;
      }
    }
    glyphs = rows.glyphs(field.left, room);
  }
  return glyphs.findLast(({ start }) => start <= caret)?.x ?? 0;
}
