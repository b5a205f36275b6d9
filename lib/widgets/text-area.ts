import {
  type Context,
  type FieldOptions,
  type FieldResponse,
  given,
  offsetAt,
  openField,
  passive,
  type Run,
  safeText,
  textOf,
  wrapRanges,
} from "cellwire/kit";

/** The columns that a text area asks for, where it is not stretched. */
const NATURAL_WIDTH = 40;

/** Editable text that wraps, under a label. It is as tall as its text, and scrolls when it is given less. */
export function textArea(ui: Context, label: string, text: string, options: FieldOptions = {}): FieldResponse {
  options = given(options);
  const [widget, field] = openField(ui, label, options, true);
  const { rows } = field;
  const { focused } = widget;
  const fg = focused ? "primary" : undefined;
  return field.respond(ui, widget, options, () => {
    if (label)
      ui.text(label)
        .truncate()
        .style({ fg, bold: focused || undefined })
        .defaults();
    const box = passive(ui, "", "").grow();
    const { width, height } = box.measure();
    const indent = label && width > 5 ? 2 : 0;
    // The last column is kept for the scrollbar, so that its coming and going never wraps the text anew.
    const room = Math.max(1, width - indent - 1);
    const sized = width > 0;
    if (room !== rows.width || height !== field.page || !focused) field.moved = true;
    rows.configure(sized ? room : rows.width, options.password ?? false);
    field.page = height;
    field.update(ui, widget, text, options, ({ x, y }, beyond) => {
      const margin = Number(beyond);
      const row = field.top + Math.max(-margin, Math.min(y - (label ? 1 : 0), height - 1 + margin));
      const glyphs = rows.row(Math.max(0, row));
      return glyphs.length > 0 ? offsetAt(glyphs, x - indent) : rows.value.length;
    });

    const hint = rows.value ? "" : safeText(textOf(options.placeholder));
    const hints = hint && sized ? wrapRanges(hint, room) : [];
    const row = sized ? rows.rowAt(field.caret) : 0;
    const count = sized ? rows.count(Math.max(field.top, row) + ui.height) : 1;
    const { viewport } = box.scroll({ rows: Math.max(count, hints.length) });
    if (field.rejected) viewport.scrollTo(field.top);
    if (focused && sized && field.moved) {
      viewport.reveal(row);
      field.moved = false;
    }
    const { top } = viewport;
    field.top = top;
    if (focused && sized) box.caret(indent + rows.glyphAt(field.caret).x, row - top);

    const rule: Run = { text: indent ? (focused ? "┃ " : "│ ") : "", fg: options.error ? "error" : (fg ?? "muted") };
    const line = (index: number): Run[] => {
      const range = hints[top + index];
      if (range) return [rule, { text: hint.slice(range.start, range.end), dim: true }];
      const [from, to] = [rows.start(top + index), rows.start(top + index + 1)];
      const plain = field.start < field.end ? "" : rows.plain(from, to);
      if (plain && from + plain.length + Number(rows.slice(to - 1, to) === "\n") === to) return [rule, { text: plain }];
      return [rule, ...field.runs(rows.row(top + index), focused)];
    };
    box.col(() => ui.lines({ width: NATURAL_WIDTH, height: () => height, line }));
  });
}
