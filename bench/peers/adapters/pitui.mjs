// pi-tui. It stacks lines and has no side-by-side layout, so no `dashboard`; it has no borders either, so `Frame` adds them.
import { Text } from "@earendil-works/pi-tui/dist/components/text.js";
import { ProcessTerminal } from "@earendil-works/pi-tui/dist/terminal.js";
import { Container } from "@earendil-works/pi-tui/dist/tui.js";
import { TuiMainScreen } from "@earendil-works/pi-tui/dist/tui-main-screen.js";
import { C, drive, name, workload } from "../child.mjs";

const { cols, rows, COLUMN_WIDTHS } = workload;
const rgb = (color) => `2;${color >> 16};${(color >> 8) & 255};${color & 255}`;
const RGB = Object.fromEntries(Object.values(C).map((hex) => [hex, rgb(parseInt(hex.slice(1), 16))]));
const fg = (color, text) => `\x1b[38;${RGB[color]}m${text}\x1b[39m`;
const bold = (text) => `\x1b[1m${text}\x1b[22m`;
const cached =
  (make, made = new WeakMap()) =>
  (item) =>
    made.get(item) ?? made.set(item, make(item)).get(item);

/** A component of ready-made lines, for text that needs no wrapping. */
class Lines {
  lines = [];
  render() {
    return this.lines;
  }
  invalidate() {}
}

/** A rounded, titled border around children that fill their width. */
class Frame extends Container {
  constructor(title, width, height) {
    super();
    Object.assign(this, {
      inner: width - 2,
      height,
      top: `╭─${title.padEnd(width - 3, "─")}╮`,
      blank: `│${" ".repeat(width - 2)}│`,
      bottom: `╰${"─".repeat(width - 2)}╯`,
    });
  }
  render() {
    const lines = [this.top, ...super.render(this.inner).map((line) => `│${line}│`)];
    while (lines.length < this.height - 1) lines.push(this.blank);
    lines.push(this.bottom);
    return lines;
  }
}

const add = (parent, child) => {
  parent.addChild(child);
  return child;
};

const screens = {
  counter(tui) {
    const frame = add(tui, new Frame("Counter", 40, 7));
    add(frame, new Lines()).lines = [" ".repeat(frame.inner)];
    add(frame, new Text(bold(fg(C.cyan, "Counter demo")), 1, 0));
    const row = add(frame, new Text("", 1, 0));
    add(frame, new Text(fg(C.grey, "k +1 / j -1 / q quit"), 1, 0));
    return ({ count }) => row.setText(`Count: ${bold(fg(C.green, count))}`);
  },

  logtail(tui) {
    const body = add(tui, new Lines());
    const row = cached(({ time, level, color, message }) => fg(C.grey, time) + fg(color, level) + fg(C.white, message));
    return ({ header, lines, footer }) => {
      body.lines = [bold(header), ...lines.map(row), fg(C.grey, footer)];
    };
  },

  table(tui) {
    const body = add(add(tui, new Frame("Orders", cols, rows)), new Lines());
    const row = cached((cells) =>
      fg(
        C.white,
        cells
          .map((text, i) => text.padEnd(COLUMN_WIDTHS[i]))
          .join("")
          .padEnd(cols - 2),
      ),
    );
    const header = bold(row(workload.HEADER));
    return ({ first, selected, visible }) => {
      body.lines = [
        header,
        ...visible.map((cells, i) =>
          first + i === selected ? `\x1b[48;${RGB[C.blue]}m${row(cells)}\x1b[49m` : row(cells),
        ),
      ];
    };
  },

  chat(tui) {
    const frame = add(tui, new Frame("Chat", cols, rows));
    const heading = {
      user: new Text(bold(fg(C.cyan, "user")), 1, 0),
      assistant: new Text(bold(fg(C.cyan, "assistant")), 1, 0),
    };
    const body = cached(({ text }) => new Text(fg(C.white, text), 1, 0));
    return ({ messages }) => {
      frame.children = messages.flatMap((message) => [heading[message.author], body(message)]);
    };
  },

  plasma(tui) {
    const body = add(tui, new Lines());
    function paint(pixels, y, from) {
      let text = "";
      for (let x = from; x < cols; x++)
        text += `\x1b[38;${rgb(pixels[2 * y * cols + x])};48;${rgb(pixels[(2 * y + 1) * cols + x])}m▀`;
      return text;
    }
    return ({ label, pixels }) => {
      body.lines = Array.from({ length: rows }, (_, y) =>
        y ? paint(pixels, y, 0) : fg(C.white, label) + paint(pixels, 0, label.length),
      );
    };
  },
};

if (!screens[name]) {
  console.error(`unsupported: pi-tui has no layout for ${name}`);
  process.exit(1);
}
const tui = new TuiMainScreen(new ProcessTerminal());
const update = screens[name](tui);
tui.start();
await drive((state) => {
  update(state);
  tui.renderNow();
});
