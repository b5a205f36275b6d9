import {
  type Context,
  clamp,
  type Field,
  type FieldOptions,
  type FieldResponse,
  given,
  inLine,
  offsetAt,
  openField,
  passive,
  type Run,
  runsRightToLeft,
  shownColumn,
  sourceColumn,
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
    const underline = label !== "" || undefined;
    /** The text in view, and after it any ghost text or else the caret's cell. */
    const content = (): Run[] => {
      const glyphs = rows.glyphs(field.left, room, rows.value.length);
      const { x = 0, width = 0, end = 0 } = glyphs.at(-1) ?? {};
      const ghost = truncateText(field.shownGhost, room - x - width);
      const hasEnd = field.reorders && rows.value !== "" && end === rows.value.length && x + width < room;
      const after = ghost ? { text: ghost, dim: true } : { text: hasEnd ? " " : "", fg: "muted" };
      return inLine(field, [...field.runs(glyphs, focused, underline), { ...after, underline }], field.left, end);
    };
    field.update(ui, widget, text, options, ({ x }, beyond) => {
      const glyphs = rows.glyphs(field.snap(field.left, -1), room);
      const edge = (x <= indent ? -1 : Number(x >= width - 1)) * (runsRightToLeft(field) ? -1 : 1);
      const column = sourceColumn(field, content, Math.min(x - indent, room - 1));
      return field.snap(offsetAt(glyphs, column) + (beyond ? edge : 0), edge);
    });
    const column = focused && width > 0 ? scroll(field, room) : 0;
    if (!focused) field.left = 0;
    else if (width > 0) line.caret(indent + shownColumn(field, content, column), 0, options.cursor);

    const draw = (): Run[] => {
      const name = truncateText(label, indent - 1);
      const hint = rows.value || field.shownGhost ? "" : placeholder;
      return [
        { text: name, bidi: "apart", ...(focused && { bold: true, fg: "primary" }) },
        { text: " ".repeat(indent - textWidth(name)) },
        ...content(),
        { text: truncateText(hint, room), dim: true, underline },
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
