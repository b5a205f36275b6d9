// terminal-kit's ScreenBufferHD. It has no flex layout, so only `logtail` and `plasma`.
import termkit from "terminal-kit";
import { C, drive, name, workload } from "../child.mjs";

const { cols, rows } = workload;
const { ScreenBufferHD, terminal } = termkit;
const ATTR = Object.fromEntries(Object.values(C).map((color) => [color, ScreenBufferHD.object2attr({ color })]));

const screens = {
  // The terminal scrolls the old lines, and only the rows that changed are compared.
  logtail(screen) {
    const bold = ScreenBufferHD.object2attr({ color: C.white, bold: true }),
      height = rows - 2;
    let last = -Infinity,
      shown;
    return ({ header, lines, footer }) => {
      const fresh = Math.min(lines[0].id - last, height);
      last = lines[0].id;
      if (fresh < height) screen.vScroll(-fresh, undefined, 1, height, true);
      else screen.fill();
      screen.put({ x: 0, y: 0, attr: bold }, header);
      for (let i = height - fresh; i < height; i++) {
        const { time, level, color, message } = lines[i];
        screen.put({ x: 0, y: i + 1, attr: ATTR[C.grey] }, time);
        screen.put({ attr: ATTR[color] }, level);
        screen.put({ attr: ATTR[C.white] }, message);
      }
      screen.put({ x: 0, y: rows - 1, attr: ATTR[C.grey] }, footer);
      const top = header === shown && fresh < height ? rows - 1 - fresh : 0;
      shown = header;
      screen.draw({ delta: true, srcClipRect: { x: 0, y: top, width: cols, height: rows - top } });
    };
  },

  // A cell of the buffer starts with its foreground and background, each as RGBA.
  plasma(screen) {
    const { buffer, ITEM_SIZE } = screen;
    screen.fill({ char: "▀" });
    return ({ label, pixels }) => {
      for (let y = 0, at = 0; y < rows; y++)
        for (let x = 0; x < cols; x++, at += ITEM_SIZE) {
          buffer.writeInt32BE((pixels[2 * y * cols + x] << 8) | 255, at);
          buffer.writeInt32BE((pixels[(2 * y + 1) * cols + x] << 8) | 255, at + 4);
        }
      screen.put({ x: 0, y: 0, attr: ATTR[C.white] }, label);
      screen.draw({ delta: false });
    };
  },
};

terminal.fullscreen(true);
terminal.hideCursor();
await drive(screens[name](new ScreenBufferHD({ dst: terminal, width: cols, height: rows })));
