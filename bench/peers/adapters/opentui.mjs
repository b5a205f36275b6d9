// @opentui/core, imperative API: retained renderables, touched only where the data changed.
import {
  BoxRenderable,
  createCliRenderer,
  FrameBufferRenderable,
  RGBA,
  StyledText,
  TextAttributes,
  TextRenderable,
} from "@opentui/core";
import { C, drive, name, workload } from "../child.mjs";

// Writing stdout from the JS thread costs less CPU than the default writer thread.
process.env.OTUI_STDOUT_THREAD = "false";
const renderer = await createCliRenderer({ maxFps: Infinity, useMouse: false, consoleMode: "disabled" });

const rgba = Object.fromEntries(Object.values(C).map((hex) => [hex, RGBA.fromHex(hex)]));
const BOLD = { attributes: TextAttributes.BOLD },
  ROW = { flexDirection: "row", height: 1 };
const box = (options, children) => {
  const node = new BoxRenderable(renderer, options);
  for (const child of children) node.add(child);
  return node;
};
const panel = (title, options, children) => box({ title, border: true, borderStyle: "rounded", ...options }, children);

/** A text renderable; `set` crosses into native code only for what differs from the last call. */
function text(color, options, content = "") {
  const node = new TextRenderable(renderer, {
    content,
    fg: rgba[color],
    height: 1,
    wrapMode: "none",
    selectable: false,
    ...options,
  });
  node.set = (nextContent, nextColor = color) => {
    if (nextContent !== content) node.content = content = nextContent;
    if (nextColor !== color) node.fg = rgba[nextColor];
    color = nextColor;
  };
  return node;
}

/** A column that scrolls by refilling the rows that left the top and moving them to the bottom. */
function scroller(rows, fill) {
  const node = box({ flexGrow: 1 }, rows);
  let top = -Infinity;
  node.show = (first, items) => {
    const fresh = first < top ? rows.length : Math.min(first - top, rows.length);
    for (let i = rows.length - fresh; i < rows.length; i++) {
      const row = rows.shift();
      fill(row, items[i]);
      rows.push(row);
      node.add(row);
    }
    top = first;
  };
  return node;
}

const screens = {
  counter() {
    const count = text(C.green, { ...BOLD, flexGrow: 1, flexBasis: 0 });
    renderer.root.add(
      panel("Counter", { width: 40, padding: 1 }, [
        text(C.cyan, BOLD, "Counter demo"),
        box(ROW, [text(C.white, {}, "Count: "), count]),
        text(C.grey, {}, "k +1 / j -1 / q quit"),
      ]),
    );
    return (state) => count.set(state.count);
  },

  dashboard(first) {
    const title = text(C.white, BOLD),
      clock = text(C.grey),
      footer = text(C.grey);
    const cards = first.cards.map(() => [text(C.green, BOLD), text(C.green)]);
    const procs = first.procs.map(() => workload.COLUMN_WIDTHS.map((width) => text(C.white, { width })));
    const events = first.events.map(() => text(C.grey));
    renderer.root.add(
      box({ flexGrow: 1 }, [
        box({ ...ROW, justifyContent: "space-between" }, [title, clock]),
        box(
          { flexDirection: "row", height: 4 },
          cards.map((lines, i) => panel(first.cards[i].label, { flexGrow: 1, flexBasis: 0 }, lines)),
        ),
        box({ flexDirection: "row", flexGrow: 1, flexBasis: 0 }, [
          panel(
            "Processes",
            { flexGrow: 2, flexBasis: 0 },
            procs.map((cells) => box(ROW, cells)),
          ),
          panel("Events", { flexGrow: 1, flexBasis: 0 }, events),
        ]),
        footer,
      ]),
    );
    let last;
    return (state) => {
      title.set(state.title);
      clock.set(state.clock);
      footer.set(state.footer);
      state.cards.forEach(({ value, bar, color }, i) => {
        cards[i][0].set(value, color);
        cards[i][1].set(bar, color);
      });
      state.procs.forEach((row, y) => {
        if (row !== last?.procs[y])
          row.forEach(([content, color], x) => {
            procs[y][x].set(content, color);
          });
      });
      if (state.events !== last?.events)
        state.events.forEach((line, y) => {
          events[y].set(line);
        });
      last = state;
    };
  },

  logtail(first) {
    const chunk = (content, color) => ({ __isChunk: true, text: content, fg: rgba[color] });
    const header = text(C.white, BOLD),
      footer = text(C.grey);
    const lines = scroller(
      first.lines.map(() => text(C.white)),
      (row, { time, level, color, message }) => {
        row.content = new StyledText([chunk(time, C.grey), chunk(level, color), chunk(message, C.white)]);
      },
    );
    for (const child of [header, lines, footer]) renderer.root.add(child);
    return (state) => {
      header.set(state.header);
      lines.show(state.lines[0].id, state.lines);
      footer.set(state.footer);
    };
  },

  table(first) {
    const row = (options, contents = []) =>
      box(
        ROW,
        workload.COLUMN_WIDTHS.map((width, x) => text(C.white, { width, ...options }, contents[x])),
      );
    const rows = first.visible.map(() => row()),
      clear = RGBA.fromInts(0, 0, 0, 0);
    const body = scroller(rows, (node, contents) =>
      node.getChildren().forEach((cell, x) => {
        cell.set(contents[x]);
      }),
    );
    renderer.root.add(panel("Orders", { flexGrow: 1 }, [row(BOLD, workload.HEADER), body]));
    let selected;
    return (state) => {
      body.show(state.first, state.visible);
      if (selected) selected.backgroundColor = clear;
      selected = rows[state.selected - state.first];
      selected.backgroundColor = rgba[C.blue];
    };
  },

  chat(first) {
    const slots = first.messages.map(() => [text(C.cyan, BOLD), text(C.white, { height: "auto", wrapMode: "word" })]);
    renderer.root.add(panel("Chat", { flexGrow: 1, paddingX: 1 }, slots.flat()));
    return (state) =>
      state.messages.forEach((message, i) => {
        slots[i][0].set(message.author);
        slots[i][1].set(message.text);
      });
  },

  plasma() {
    const { cols, rows } = workload,
      canvas = new FrameBufferRenderable(renderer, { width: cols, height: rows });
    renderer.root.add(canvas);
    const put = (plane, at, pixel) => {
      plane[at] = pixel >> 16;
      plane[at + 1] = (pixel >> 8) & 255;
      plane[at + 2] = pixel & 255;
      plane[at + 3] = 255;
    };
    return ({ label, pixels }) => {
      canvas.frameBuffer.withBuffers(({ char, fg, bg }) => {
        char.fill("▀".codePointAt(0));
        for (let y = 0; y < rows; y++)
          for (let x = 0; x < cols; x++) {
            put(fg, (y * cols + x) * 4, pixels[2 * y * cols + x]);
            put(bg, (y * cols + x) * 4, pixels[(2 * y + 1) * cols + x]);
          }
      });
      canvas.frameBuffer.drawText(label, 0, 0, rgba[C.white]);
      canvas.requestRender();
    };
  },
};

let update, presented;
renderer.on("frame", () => presented());
await drive(
  (state) =>
    new Promise((resolve) => {
      presented = resolve;
      update ??= screens[name](state);
      update(state);
    }),
);
