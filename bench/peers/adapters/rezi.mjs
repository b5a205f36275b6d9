// Rezi with its engine on the main thread: a view of the state, with the nodes of unchanged rows reused.
// Changing text is padded to a constant width: Rezi then skips layout, and would otherwise clip text that grows in a column.
import { createApp, ui } from "@rezi-ui/core";
import { createNodeBackend } from "@rezi-ui/node";
import { C, drive, name, workload } from "../child.mjs";

const FULL = { width: "full", height: "full", gap: 0 },
  TIGHT = { gap: 0 };
const rgb = (hex) => Number.parseInt(hex.slice(1), 16);
const styles = (extra) => Object.fromEntries(Object.values(C).map((hex) => [hex, { fg: rgb(hex), ...extra }]));
const plain = styles(),
  bold = styles({ bold: true });
const text = (content, style) => ui.text(content, { style });
const cell = (content, x, style) => text(content.padEnd(workload.COLUMN_WIDTHS[x]), style);
const panel = (title, props, children) => ui.box({ title, border: "rounded", gap: 0, ...props }, children);
const list = (items, renderItem) =>
  ui.column({ flex: 1, gap: 0 }, [
    ui.virtualList({ id: "list", items, itemHeight: 1, overscan: 0, focusConfig: { indicator: "none" }, renderItem }),
  ]);

/** Builds a node once for each data object. */
function memo(make) {
  const made = new WeakMap();
  return (data) => made.get(data) ?? made.set(data, make(data)).get(data);
}

let app, current, presented;

const screens = {
  counter() {
    const title = text("Counter demo", bold[C.cyan]),
      label = text("Count: ", plain[C.white]),
      help = text("k +1 / j -1 / q quit", plain[C.grey]);
    app.view((state) =>
      panel("Counter", { width: 40, p: 1 }, [title, ui.row(TIGHT, [label, text(state.count, bold[C.green])]), help]),
    );
  },

  dashboard() {
    const card = ({ label, value, bar, color }) =>
      panel(label, { flex: 1, height: 4 }, [text(value.padEnd(4), bold[color]), text(bar, plain[color])]);
    const proc = memo((row) =>
      ui.row(
        TIGHT,
        row.map(([content, color], x) => cell(content, x, plain[color])),
      ),
    );
    const events = memo((lines) =>
      panel(
        "Events",
        { flex: 1, height: "full" },
        lines.map((line) => text(line, plain[C.grey])),
      ),
    );
    app.view((state) =>
      ui.column(FULL, [
        ui.row({ width: "full", justify: "between" }, [
          text(state.title, bold[C.white]),
          text(state.clock, plain[C.grey]),
        ]),
        ui.row({ width: "full", height: 4, gap: 0 }, state.cards.map(card)),
        ui.row({ width: "full", flex: 1, gap: 0 }, [
          panel("Processes", { flex: 2, height: "full" }, state.procs.map(proc)),
          events(state.events),
        ]),
        text(state.footer, plain[C.grey]),
      ]),
    );
  },

  logtail() {
    const line = memo(({ time, level, color, message }) =>
      ui.row(TIGHT, [text(time, plain[C.grey]), text(level, plain[color]), text(message, plain[C.white])]),
    );
    app.view((state) =>
      ui.column(FULL, [
        text(state.header, bold[C.white]),
        list(state.lines, line),
        text(state.footer.padEnd(16), plain[C.grey]),
      ]),
    );
  },

  table() {
    const row = (contents, style) =>
      ui.row(
        TIGHT,
        contents.map((content, x) => cell(content, x, style)),
      );
    const header = row(workload.HEADER, bold[C.white]),
      highlight = { ...plain[C.white], bg: rgb(C.blue) };
    const unselected = memo((order) => row(order, plain[C.white]));
    app.view(({ first, selected, visible }) =>
      panel("Orders", FULL, [
        header,
        list(visible, (order, y) => (first + y === selected ? row(order, highlight) : unselected(order))),
      ]),
    );
  },

  chat() {
    const message = memo(({ author, text: body }) => [
      text(author.padEnd(9), bold[C.cyan]),
      ui.text(body, { style: plain[C.white], wrap: true }),
    ]);
    app.view((state) => panel("Chat", { ...FULL, px: 1 }, state.messages.flatMap(message)));
  },

  plasma() {
    const { cols, rows } = workload,
      run = Array.from({ length: cols }, () => ({ text: "▀", style: { fg: 0, bg: 0 } }));
    app.draw((g) => {
      const { label, pixels } = current;
      for (let y = 0; y < rows; y++) {
        for (let x = 0; x < cols; x++) {
          run[x].style.fg = pixels[2 * y * cols + x];
          run[x].style.bg = pixels[(2 * y + 1) * cols + x];
        }
        g.drawTextRun(0, y, g.addTextRunBlob(run));
      }
      g.drawText(0, 0, label, plain[C.white]);
    });
  },
};

// The inline backend has written a frame by the time `requestFrame` returns.
const fpsCap = 1000,
  inline = createNodeBackend({ executionMode: "inline", fpsCap });
function requestFrame(drawlist) {
  const written = inline.requestFrame(drawlist);
  presented(written);
  return written;
}
const backend = Object.create(inline, { requestFrame: { value: requestFrame } });

await drive(
  (state) =>
    new Promise((resolve) => {
      current = state;
      presented = resolve;
      if (app) return app.update(state);
      app = createApp({ backend, initialState: state, config: { fpsCap, drawlistValidateParams: false } });
      screens[name]();
      app.start();
    }),
);
