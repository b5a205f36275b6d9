// @opentui/core, imperative API: retained renderables, touched only where the data changed.
import {
  BoxRenderable,
  createCliRenderer,
  FrameBufferRenderable,
  getTreeSitterClient,
  MarkdownRenderable,
  RGBA,
  ScrollBoxRenderable,
  StyledText,
  SyntaxStyle,
  TextAttributes,
  TextareaRenderable,
  TextRenderable,
} from "@opentui/core";
import { C, drive, name, type, workload } from "../child.mjs";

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

const chunk = (content, color) => ({ __isChunk: true, text: content, fg: rgba[color] });
const log = (lines) =>
  scroller(
    lines.map(() => text(C.white)),
    (row, { time, level, color, message }) => {
      row.content = new StyledText([chunk(time, C.grey), chunk(level, color), chunk(message, C.white)]);
    },
  );

/** Fills the screen with a box that is kept at its end, above one row of `footer`. */
function following(footer) {
  const view = new ScrollBoxRenderable(renderer, {
    flexGrow: 1,
    flexBasis: 0,
    stickyScroll: true,
    stickyStart: "bottom",
    viewportCulling: true,
  });
  renderer.root.add(view);
  renderer.root.add(text(C.grey, {}, footer));
  return view;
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
    const header = text(C.white, BOLD),
      footer = text(C.grey);
    const lines = log(first.lines);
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

  // A row is one renderable of styled text, which costs less than one for each cell.
  spinner(first) {
    const glyph = text(C.cyan, { width: 2 }),
      status = text(C.white, { flexGrow: 1, flexBasis: 0 });
    renderer.root.add(box(ROW, [glyph, status]));
    for (const cells of first.rows) {
      const chunks = cells.map(([content, color]) => chunk(content.padEnd(workload.CELL_WIDTH), color));
      renderer.root.add(text(C.white, {}, new StyledText(chunks)));
    }
    return (state) => {
      glyph.set(state.glyph);
      status.set(state.status);
    };
  },

  transcript(first) {
    const view = following(first.footer);
    let count = 0,
      growing;
    const append = (message) => {
      growing = text(C.white, { height: "auto", wrapMode: "word" }, message.text);
      view.add(text(C.cyan, BOLD, message.author));
      view.add(growing);
      count++;
    };
    return ({ earlier, last }) => {
      if (growing && count <= earlier.length) growing.set(earlier[count - 1].text);
      while (count < earlier.length) append(earlier[count]);
      if (count === earlier.length) append(last);
      else growing.set(last.text);
    };
  },

  // Code is highlighted by tree-sitter, on a worker thread, with the grammar that comes in the package.
  markdown(first) {
    const styles = {
      default: { fg: rgba[C.white] },
      "markup.heading": { fg: rgba[C.cyan], bold: true },
      "markup.strong": { bold: true },
      "markup.italic": { italic: true },
      "markup.raw": { fg: rgba[C.yellow] },
      "markup.list": { fg: rgba[C.cyan] },
      "markup.link.label": { fg: rgba[C.cyan], underline: true },
      keyword: { fg: rgba[C.red] },
      string: { fg: rgba[C.green] },
      number: { fg: rgba[C.yellow] },
      function: { fg: rgba[C.cyan] },
      comment: { fg: rgba[C.grey] },
    };
    const answer = new MarkdownRenderable(renderer, {
      syntaxStyle: SyntaxStyle.fromStyles(styles, renderer.nativeScene),
      treeSitterClient: getTreeSitterClient(),
      streaming: true,
    });
    following(first.footer).add(answer);
    return (state) => {
      answer.content = state.text;
    };
  },

  typing({ header, initial }) {
    const area = new TextareaRenderable(renderer, { height: workload.HEIGHT, wrapMode: "word", initialValue: initial });
    renderer.root.add(text(C.cyan, BOLD, header));
    renderer.root.add(area);
    area.focus();
    area.gotoBufferEnd();
    return () => {};
  },

  sidebar(first) {
    const lines = log(first.lines),
      items = first.items.map((item) => text(C.cyan, {}, item));
    renderer.root.add(
      box({ flexDirection: "row", flexGrow: 1 }, [
        panel("Services", { width: workload.WIDTH }, items),
        panel("Log", { flexGrow: 1, flexBasis: 0 }, [lines]),
      ]),
    );
    return (state) => lines.show(state.lines[0].id, state.lines);
  },
};

// Streamed code stays hidden until it is highlighted, so its grammar is loaded before the first frame.
if (name === "markdown") await getTreeSitterClient().highlightOnce("let a;", "typescript");

let update, presented;
renderer.on("frame", () => presented());
await drive(
  (state, key) =>
    new Promise((resolve) => {
      presented = resolve;
      update ??= screens[name](state);
      if (key) type(key);
      else update(state);
    }),
);
