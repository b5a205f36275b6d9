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
  safeText,
  shownColumn,
  sourceColumn,
  symbols,
  textOf,
  wrapRuns,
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
    const ruled = Boolean(label) && width > 5;
    const digits = options.lineNumbers ? digitsOf(field) : 0;
    const numbered = digits > 0 && width > digits + 8;
    const indent = (ruled ? 2 : 0) + (numbered ? digits + 1 : 0);
    // The last column is kept for the scrollbar, so that its coming and going never wraps the text anew.
    const room = Math.max(1, width - indent - 1);
    const sized = width > 0;
    if (room !== rows.width || height !== field.page || !focused) field.moved = true;
    rows.configure(sized ? room : rows.width, options.password ?? false, options.tabSize, options.wrap ?? true);
    field.indent = indent;
    field.page = height;
    /** What is in view of a row, with any ghost text. */
    const shown = (at: number, ghost = ghostOf(field)): Run[] => {
      const runs = withGhost(field, at, ghost, focused);
      if (!field.reorders) return runs;
      const glyphs = rows.inView(at, field.left);
      return inLine(field, runs, glyphs[0]?.start ?? rows.value.length, glyphs.at(-1)?.end ?? rows.value.length);
    };
    field.update(ui, widget, text, options, ({ x, y }, beyond) => {
      const margin = Number(beyond);
      const row = field.top + Math.max(-margin, Math.min(y - (label ? 1 : 0), height - 1 + margin));
      const inRow = sourceColumn(field, () => shown(Math.max(0, row)), x - indent);
      const column = rows.wraps ? inRow : Math.max(0, field.left + clamp(inRow, -margin, room - 1 + margin));
      const glyphs = rows.row(Math.max(0, row), column);
      return glyphs.length > 0 ? offsetAt(glyphs, column) : rows.value.length;
    });
    // The text was wrapped beside the numbers of the lines that it had before.
    if (digits > 0 && digits !== digitsOf(field)) widget.rerun();

    const ghost = sized ? ghostOf(field) : undefined;
    const hint = rows.value || ghost ? "" : safeText(textOf(options.placeholder));
    const hints = hint && sized ? wrapRuns([{ text: hint, dim: true }], room) : [];
    const row = sized ? rows.rowAt(field.caret) : 0;
    const count = sized ? rows.count(Math.max(field.top, row) + ui.height) : 1;
    const { viewport } = box.scroll({ rows: Math.max(count, hints.length, ghost ? row + ghost.count(0) : 0) });
    const caret = focused && sized ? rows.glyphAt(field.caret) : undefined;
    if (rows.wraps || !focused) field.left = 0;
    if (field.rejected) viewport.scrollTo(field.top);
    if (caret && field.moved) {
      viewport.reveal(row);
      if (!rows.wraps) field.left = scrolledTo(field.left, room, caret.x, caret.width);
      field.moved = false;
    }
    const { top } = viewport;
    field.top = top;
    if (caret)
      box.caret(indent + shownColumn(field, () => shown(row), caret.x - field.left), row - top, options.cursor);

    const ruleColor = options.error ? "error" : (fg ?? "muted");
    // The same object from frame to frame, so that a row whose text is as it was is not painted again.
    const rule = ui.memo(
      "rule",
      [focused, ruleColor],
      (): Run => ({ text: symbols(focused ? "┃ " : "│ "), fg: ruleColor, decoration: true }),
    );
    const line = (index: number): Run[] => [
      ...(ruled ? [rule] : []),
      ...(numbered ? [lineNumber(field, top + index, digits, focused)] : []),
      ...(hints[top + index] ?? shown(top + index, ghost)),
    ];
    const bare = !ruled && !numbered && hints.length === 0 && !ghost && !field.reorders;
    const textRow = (index: number): Run[] => field.rowRuns(top + index, focused);
    box.col(() =>
      ui.lines({ immutable: true, width: NATURAL_WIDTH, height: () => height, line: bare ? textRow : line }),
    );
  });
}

/** The rows of the ghost text, if any shows. */
function ghostOf({ rows, shownGhost }: Field): Field["rows"] | undefined {
  return shownGhost ? rows.continuedBy(shownGhost) : undefined;
}

/** A row as styled text. The ghost text starts in the caret's cell, which is the last of the last row. */
function withGhost(field: Field, at: number, ghost: Field["rows"] | undefined, focused: boolean): Run[] {
  const { rows, caret, left } = field;
  if (!ghost || at < rows.rowAt(caret)) return field.rowRuns(at, focused);
  const own = rows.inView(at, left).slice(0, -1);
  const { x } = rows.glyphAt(caret);
  const offered = ghost.inView(at - rows.rowAt(caret), left).filter(({ start }) => start >= x);
  return [...field.runs(own, focused), { text: offered.map((glyph) => glyph.text).join(""), dim: true }];
}

/** The columns that line numbers take. There are at least two, so that the text does not move at line 10. */
function digitsOf(field: Field): number {
  return Math.max(2, String(field.lines.count).length);
}

/** What stands before a row: the number of the line that it starts, if it starts one. The caret's line stands out. */
function lineNumber({ rows, lines, caret }: Field, row: number, digits: number, focused: boolean): Run {
  const start = rows.start(row);
  const index = start <= rows.value.length ? lines.indexAt(start) : -1;
  const number = index >= 0 && lines.start(index) === start ? String(index + 1) : "";
  const current = focused && index === lines.indexAt(caret);
  return { text: `${number.padStart(digits)} `, fg: current ? undefined : "muted", decoration: true };
}

/** The first column in view, moved as little as shows the caret with a few columns before it. */
function scrolledTo(left: number, room: number, x: number, width: number): number {
  const context = Math.min(8, room >> 2);
  if (x - context < left && x + width <= room) return 0;
  return clamp(Math.min(left, x - context), Math.max(0, x + Math.max(1, width) - room), x);
}
