// Ink 8. State arrives through a store: `rerender` replaces a context that every Box and Text reads, which defeats `memo`.
import { Box, render, Text, Transform } from "ink";
import { createElement as h, memo, useSyncExternalStore } from "react";
import { C, drive, name, workload } from "../child.mjs";

const { cols, rows, COLUMN_WIDTHS } = workload;
const full = { width: cols, height: rows, flexDirection: "column" };
const Label = memo(Text);

// Ink has no border titles, so the title is laid over the top border.
const Title = memo(({ title }) => h(Box, { position: "absolute", top: -1, left: 1 }, h(Text, null, title)));
const panel = (title, style, ...children) =>
  h(Box, { borderStyle: "round", flexDirection: "column", ...style }, h(Title, { title }), ...children);
const cell = (text, column, style) => h(Box, { key: column, width: COLUMN_WIDTHS[column] }, h(Text, style, text));

const screens = {
  counter:
    () =>
    ({ count }) =>
      panel(
        "Counter",
        { width: 40, padding: 1 },
        h(Label, { bold: true, color: C.cyan }, "Counter demo"),
        h(Box, null, h(Label, null, "Count: "), h(Text, { bold: true, color: C.green }, count)),
        h(Label, { color: C.grey }, "k +1 / j -1 / q quit"),
      ),

  dashboard() {
    const Card = memo(({ label, value, bar, color }) =>
      panel(label, { flexGrow: 1, flexBasis: 0 }, h(Text, { bold: true, color }, value), h(Label, { color }, bar)),
    );
    const Process = memo(({ cells }) =>
      h(
        Box,
        null,
        cells.map(([text, color], i) => cell(text, i, { color })),
      ),
    );
    const Events = memo(({ events }) =>
      panel("Events", { flexGrow: 1, flexBasis: 0 }, h(Text, { color: C.grey }, events.join("\n"))),
    );
    return ({ title, clock, cards, procs, events, footer }) =>
      h(
        Box,
        full,
        h(
          Box,
          { justifyContent: "space-between" },
          h(Label, { bold: true, color: C.white }, title),
          h(Text, { color: C.grey }, clock),
        ),
        h(
          Box,
          { height: 4 },
          cards.map((card) => h(Card, { key: card.label, ...card })),
        ),
        h(
          Box,
          { flexGrow: 1 },
          panel(
            "Processes",
            { flexGrow: 2, flexBasis: 0 },
            procs.map((cells, i) => h(Process, { key: i, cells })),
          ),
          h(Events, { events }),
        ),
        h(Label, { color: C.grey }, footer),
      );
  },

  logtail() {
    const Line = memo(({ line }) =>
      h(
        Box,
        null,
        h(Text, { color: C.grey }, line.time),
        h(Text, { color: line.color }, line.level),
        h(Text, { color: C.white }, line.message),
      ),
    );
    return ({ header, lines, footer }) =>
      h(
        Box,
        full,
        h(Label, { bold: true }, header),
        lines.map((line) => h(Line, { key: line.id, line })),
        h(Text, { color: C.grey }, footer),
      );
  },

  table() {
    const Row = memo(({ cells, bold, selected }) =>
      h(
        Box,
        { backgroundColor: selected ? C.blue : undefined },
        cells.map((text, i) => cell(text, i, { bold, color: C.white })),
      ),
    );
    return ({ first, selected, visible }) =>
      panel(
        "Orders",
        full,
        h(Row, { cells: workload.HEADER, bold: true }),
        visible.map((cells, i) => h(Row, { key: first + i, cells, selected: first + i === selected })),
      );
  },

  chat() {
    const Message = memo(({ author, text }) => [
      h(Label, { key: 0, bold: true, color: C.cyan }, author),
      h(Text, { key: 1, color: C.white }, text),
    ]);
    return ({ messages }) =>
      panel(
        "Chat",
        { ...full, paddingX: 1 },
        // biome-ignore lint/correctness/useJsxKeyInIterable: the key is among the props
        messages.map(({ id, author, text }) => h(Message, { key: id, author, text })),
      );
  },

  // Colouring plain rows in a Transform spares Ink from measuring and sanitising the escape codes.
  plasma() {
    const rgb = (color) => `2;${color >> 16};${(color >> 8) & 255};${color & 255}m`;
    function paint(pixels, y, from) {
      let text = "",
        fg = -1,
        bg = -1;
      for (let x = from; x < cols; x++) {
        const top = pixels[2 * y * cols + x],
          bottom = pixels[(2 * y + 1) * cols + x];
        if (top !== fg) text += `\x1b[38;${rgb(top)}`;
        if (bottom !== bg) text += `\x1b[48;${rgb(bottom)}`;
        fg = top;
        bg = bottom;
        text += "▀";
      }
      return `${text}\x1b[39m\x1b[49m`;
    }
    const row = (pixels, y, from) =>
      h(Transform, { key: y, transform: () => paint(pixels, y, from) }, "▀".repeat(cols - from));
    return ({ label, pixels }) =>
      h(
        Box,
        full,
        h(Box, null, h(Text, { color: C.white }, label), row(pixels, 0, label.length)),
        Array.from({ length: rows - 1 }, (_, i) => row(pixels, i + 1, 0)),
      );
  },
};

let state, notify, written, app;
const view = screens[name]();
const subscribe = (listener) => {
  notify = listener;
  return () => {};
};
const snapshot = () => state;
const App = () => view(useSyncExternalStore(subscribe, snapshot));

// With `maxFps: 0` every commit is written at once, and `onRender` follows the write.
await drive(
  (next) =>
    new Promise((resolve) => {
      state = next;
      written = resolve;
      if (app) notify();
      else
        app = render(h(App), {
          maxFps: 0,
          incrementalRendering: true,
          alternateScreen: true,
          patchConsole: false,
          onRender: () => written(),
        });
    }),
);
