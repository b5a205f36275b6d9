// pi-tui. It has no borders, so `Frame` adds them. What only some screens need is imported by those, to spare start-up.
import { Text } from "@earendil-works/pi-tui/dist/components/text.js";
import { ProcessTerminal } from "@earendil-works/pi-tui/dist/terminal.js";
import { Container } from "@earendil-works/pi-tui/dist/tui.js";
import { TuiMainScreen } from "@earendil-works/pi-tui/dist/tui-main-screen.js";
import { C, drive, name, type, workload } from "../child.mjs";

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

const load = (path) => import(`@earendil-works/pi-tui/dist/${path}.js`);
const logRow = cached(({ time, level, color, message }) => fg(C.grey, time) + fg(color, level) + fg(C.white, message));
const heading = (author) => new Text(bold(fg(C.cyan, author)), 0, 0);

/** Fills the screen with `content`, kept at its end, above one row of `footer`. */
async function following(tui, content, footer) {
  const [{ ScrollView }, { VStack }] = await Promise.all([load("components/scroll-view"), load("components/v-stack")]);
  const view = new ScrollView(content, { follow: "end", primary: true });
  tui.setLayoutRoot(
    new VStack([
      { component: view, basis: 0, grow: 1 },
      { component: new Text(fg(C.grey, footer), 0, 0), basis: 1 },
    ]),
  );
}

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
    return ({ header, lines, footer }) => {
      body.lines = [bold(header), ...lines.map(logRow), fg(C.grey, footer)];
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

  spinner(tui, first) {
    const top = add(tui, new Text("", 0, 0));
    add(tui, new Lines()).lines = first.rows.map((cells) =>
      cells.map(([text, color]) => fg(color, text.padEnd(workload.CELL_WIDTH))).join(""),
    );
    return ({ glyph, status }) => top.setText(`${fg(C.cyan, glyph)} ${fg(C.white, status)}`);
  },

  async transcript(tui, first) {
    const list = new Container();
    await following(tui, list, first.footer);
    let count = 0,
      growing;
    const append = ({ author, text }) => {
      add(list, heading(author));
      growing = add(list, new Text(fg(C.white, text), 0, 0));
      count++;
    };
    return ({ earlier, last }) => {
      if (growing && count <= earlier.length) growing.setText(fg(C.white, earlier[count - 1].text));
      while (count < earlier.length) append(earlier[count]);
      if (count === earlier.length) append(last);
      else growing.setText(fg(C.white, last.text));
    };
  },

  // pi-tui has no highlighter, so its code is in one colour.
  async markdown(tui, first) {
    const { Markdown } = await load("components/markdown");
    const colored = (color) => (text) => fg(color, text);
    const styled = (on, off) => (text) => `\x1b[${on}m${text}\x1b[${off}m`;
    const grey = colored(C.grey);
    const answer = new Markdown("", 0, 0, {
      heading: colored(C.cyan),
      link: colored(C.cyan),
      linkUrl: grey,
      code: colored(C.yellow),
      codeBlock: colored(C.green),
      codeBlockBorder: grey,
      quote: grey,
      quoteBorder: grey,
      hr: grey,
      listBullet: colored(C.cyan),
      bold,
      italic: styled(3, 23),
      strikethrough: styled(9, 29),
      underline: styled(4, 24),
    });
    await following(tui, answer, first.footer);
    return ({ text }) => answer.setText(text);
  },

  // An editor takes 30% of the terminal's rows, so this one is told of a taller terminal.
  async typing(tui, { header, initial }) {
    const { Editor } = await load("components/editor");
    const taller = { terminal: { rows: workload.HEIGHT / 0.3 }, requestRender() {} };
    const editor = new Editor(taller, { borderColor: (text) => fg(C.grey, text), selectList: {} });
    editor.setText(initial);
    add(tui, heading(header));
    tui.setFocus(add(tui, editor));
    return () => {};
  },

  // Joining ready-made lines costs far less than an `HStack`, which measures and cuts each.
  sidebar(tui, { items }) {
    const { WIDTH } = workload;
    const left = new Frame("Services", WIDTH, rows);
    add(left, new Lines()).lines = items.map((item) => fg(C.cyan, item.padEnd(left.inner)));
    const beside = left.render(),
      right = new Frame("Log", cols - WIDTH, rows),
      log = add(right, new Lines()),
      body = add(tui, new Lines());
    const row = cached(
      (line) => logRow(line) + " ".repeat(right.inner - line.time.length - line.level.length - line.message.length),
    );
    return ({ lines }) => {
      log.lines = lines.map(row);
      body.lines = right.render().map((line, y) => beside[y] + line);
    };
  },
};

// Only the alternate screen has scrolling views.
const Tui = name === "transcript" || name === "markdown" ? (await load("tui-alt-screen")).TuiAltScreen : TuiMainScreen;
const tui = new Tui(new ProcessTerminal());
const update = await screens[name](tui, workload.state(0));
tui.start();
await drive((state, key) => {
  if (key) type(key);
  else update(state);
  tui.renderNow();
});
