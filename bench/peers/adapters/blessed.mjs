// blessed 0.1.81. It has neither truecolor nor rounded corners: colours are the nearest of 256 and corners are square.
import { createRequire } from "node:module";
import { C, drive, name, workload } from "../child.mjs";

const require = createRequire(import.meta.url);
const Screen = require("blessed/lib/widgets/screen"),
  Box = require("blessed/lib/widgets/box"),
  colors = require("blessed/lib/colors");

const { cols, rows, COLUMN_WIDTHS } = workload;
const screen = new Screen({ fastCSR: true, fullUnicode: name === "chat" });
const SGR = Object.fromEntries(Object.values(C).map((hex) => [hex, `\x1b[38;5;${colors.match(hex)}m`]));
const BOLD = "\x1b[1m",
  RESET = "\x1b[m";

const box = (parent, options) => new Box({ parent, wrap: false, ...options });
const panel = (parent, label, options) => box(parent, { label, border: "line", ...options });
const set = (element, content) => {
  if (content !== element.content) element.setContent(content, true);
};
const columns = (cells) => cells.map((text, i) => text.padEnd(COLUMN_WIDTHS[i])).join("");
const cached =
  (format, made = new WeakMap()) =>
  (item) =>
    made.get(item) ?? made.set(item, format(item)).get(item);

/** Moves screen rows `top` to `bottom` up in the terminal itself, so that only the new rows are sent. */
function scroller(top, bottom) {
  let last;
  return (first) => {
    if (first > last && first - last <= bottom - top) screen.deleteLine(first - last, top, top, bottom);
    last = first;
  };
}

const screens = {
  counter() {
    const frame = panel(screen, "Counter", { width: 40, height: 7, padding: 1 });
    box(frame, { top: 0, height: 1, content: "Counter demo", style: { bold: true, fg: C.cyan } });
    box(frame, { top: 1, height: 1, width: 7, content: "Count: " });
    const number = box(frame, { top: 1, left: 7, height: 1, style: { bold: true, fg: C.green } });
    box(frame, { top: 2, height: 1, content: "k +1 / j -1 / q quit", style: { fg: C.grey } });
    return ({ count }) => {
      set(number, count);
      screen.render();
    };
  },

  dashboard() {
    const title = box(screen, { height: 1, width: "50%", style: { bold: true, fg: C.white } });
    const clock = box(screen, { height: 1, left: "50%", align: "right", style: { fg: C.grey } });
    const cards = workload
      .state(0)
      .cards.map(({ label }, i) => panel(screen, label, { top: 1, height: 4, left: `${25 * i}%`, width: "25%" }));
    const procs = panel(screen, "Processes", { top: 5, bottom: 1, width: "67%" });
    const events = panel(screen, "Events", { top: 5, bottom: 1, left: "67%", style: { fg: C.grey } });
    const footer = box(screen, { bottom: 0, height: 1, style: { fg: C.grey } });
    const row = cached((cells) => cells.map(([text, color], i) => SGR[color] + text.padEnd(COLUMN_WIDTHS[i])).join(""));
    const list = cached((lines) => lines.join("\n"));
    return (state) => {
      set(title, state.title);
      set(clock, state.clock);
      state.cards.forEach(({ value, bar, color }, i) => {
        set(cards[i], `${BOLD}${SGR[color]}${value}${RESET}\n${SGR[color]}${bar}${RESET}`);
      });
      set(procs, state.procs.map(row).join("\n") + RESET);
      set(events, list(state.events));
      set(footer, state.footer);
      screen.render();
    };
  },

  logtail() {
    const header = box(screen, { height: 1, style: { bold: true } });
    const log = box(screen, { top: 1, bottom: 1, style: { fg: C.white } });
    const footer = box(screen, { bottom: 0, height: 1, style: { fg: C.grey } });
    const row = cached(({ time, level, color, message }) => SGR[C.grey] + time + SGR[color] + level + RESET + message);
    const scroll = scroller(1, rows - 2);
    return (state) => {
      scroll(state.lines[0].id);
      set(header, state.header);
      set(log, state.lines.map(row).join("\n"));
      set(footer, state.footer);
      screen.render();
    };
  },

  table() {
    const frame = panel(screen, "Orders", { style: { fg: C.white } });
    const header = BOLD + columns(workload.HEADER) + RESET,
      highlight = `\x1b[48;5;${colors.match(C.blue)}m`;
    const row = cached(columns),
      scroll = scroller(2, rows - 2);
    return ({ first, selected, visible }) => {
      scroll(first);
      set(
        frame,
        `${header}\n${visible.map((cells, i) => (first + i === selected ? highlight + row(cells).padEnd(cols - 2) + RESET : row(cells))).join("\n")}`,
      );
      screen.render();
    };
  },

  // blessed takes emoji for one column wide, which corrupts the screen, so its width tables are extended.
  chat() {
    const unicode = require("blessed/lib/unicode"),
      { charWidth, chars } = unicode;
    chars.all = new RegExp(`(${chars.all.source}|[\\ud83c-\\ud83e][\\udc00-\\udfff])`, "g");
    unicode.charWidth = (text, i) => (text.length > 1 && text.codePointAt(i) >> 12 === 0x1f ? 2 : charWidth(text, i));
    const frame = panel(screen, "Chat", { wrap: true, padding: { left: 1, right: 1 }, style: { fg: C.white } });
    return ({ messages }) => {
      set(frame, messages.map(({ author, text }) => `${BOLD}${SGR[C.cyan]}${author}${RESET}\n${text}`).join("\n"));
      screen.render();
    };
  },

  // A cell of the screen buffer is [foreground << 9 | background, character].
  plasma() {
    const nearest = (rgb) => colors.match(rgb >> 16, (rgb >> 8) & 255, rgb & 255);
    const white = (colors.match(C.white) << 9) | 0x1ff;
    return ({ label, pixels }) => {
      for (let y = 0; y < rows; y++) {
        const line = screen.lines[y];
        for (let x = 0; x < cols; x++) {
          const cell = line[x],
            labelled = y === 0 && x < label.length;
          cell[0] = labelled
            ? white
            : (nearest(pixels[2 * y * cols + x]) << 9) | nearest(pixels[(2 * y + 1) * cols + x]);
          cell[1] = labelled ? label[x] : "▀";
        }
        line.dirty = true;
      }
      screen.draw(0, rows - 1);
    };
  },
};

const draw = screens[name]();
await drive((state) => {
  draw(state);
  screen.program.flush();
});
