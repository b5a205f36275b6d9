/** The serialisers and capture calls, each at its usual size and at ten times that or more. */
import {
  type Body,
  renderBufferToHTML,
  renderBufferToJSON,
  renderBufferToSVG,
  renderBufferToText,
  renderTreeToJSON,
  renderTreeToOutline,
  rgb,
} from "cellwire";
import { explain, PtyBackend, record, replay, TestBackend } from "cellwire/capture";
import { startInspector } from "cellwire/inspector";
import { createGallery } from "../examples/gallery/view.ts";
import { measure } from "./measure.ts";

const SERIALISERS = {
  text: renderBufferToText,
  HTML: renderBufferToHTML,
  SVG: renderBufferToSVG,
  JSON: renderBufferToJSON,
};
const SIZES = [
  [80, 24],
  [240, 80],
  [500, 200],
];

/** Cards of 20 × 4 cells that fill the screen, so that its content grows with it. */
const cards: Body = (ui) => {
  for (let y = 0; y < ui.height / 4; y++) {
    ui.row(() => {
      for (let x = 0; x < ui.width / 20; x++) {
        const card = ui.box().w(20).border("rounded");
        card.col(() => {
          ui.text("漢字 ⣀⣤⣶⣿ ▁▃▅▇ ok").fg(rgb(x * 10, y * 5, 200));
          ui.button(`Open ${x},${y}`);
        });
      }
    });
  }
};

/** The worst case: every cell has colours of its own. */
const pixels: Body = (ui) => {
  const box = ui.box().grow();
  box.draw((canvas) => {
    for (let y = 0; y < canvas.height; y++)
      for (let x = 0; x < canvas.width; x++) canvas.set(x, y, "▀", rgb(x % 256, y, x >> 8), rgb(y, x % 256, 9));
  });
};

/** Runs the benchmarks of this group. */
export async function capture(): Promise<void> {
  await serialisers();
  for (const [width, height] of SIZES.slice(0, 2)) await calls(width, height);
  await measure({ "1,000 presses on the gallery, each asserted": () => pressOnGallery(1000) });
  await measure({ "10,000 presses on the gallery, each asserted": () => pressOnGallery(10_000) });
  for (const count of [100, 1000]) await recordings(count);
}

async function serialisers(): Promise<void> {
  for (const [content, view] of Object.entries({ cards, pixels })) {
    for (const [name, serialise] of Object.entries(SERIALISERS)) {
      const perCell: string[] = [];
      for (const [width, height] of SIZES) {
        const { buffer } = new TestBackend(width, height).render(view);
        const times = await measure({ [`${name} of ${content}, ${width}×${height}`]: () => serialise(buffer) }, 150);
        perCell.push(((Object.values(times)[0] * 1000) / (width * height)).toFixed(0));
      }
      console.log(`  ns a cell: ${perCell.join(", ")}`);
    }
  }
}

async function calls(width: number, height: number): Promise<void> {
  const screen = new TestBackend(width, height).render(cards);
  const tree = screen.tree();
  const { bytes } = screen.app.lastFrame;
  const pty = new PtyBackend(width, height);
  const cases = {
    "TestBackend.render": () => new TestBackend(width, height).render(cards),
    "PtyBackend.render": () => new PtyBackend(width, height).render(cards),
    assertEmits: () => pty.assertEmits("Open 3,5"),
    assertStyled: () => pty.assertStyled("Open 3,5", { bold: false }),
    explain: () => explain(bytes),
    tree: () => screen.tree(),
    "tree as JSON": () => renderTreeToJSON(tree),
    "tree as an outline": () => renderTreeToOutline(tree),
    "get by name": () => screen.get({ name: "Open 3,5" }),
    "getAll by text": () => screen.getAll({ text: "ok" }),
    click: () => screen.click({ name: "Open 3,5" }),
    "press and assertContains": () => screen.press("tab").assertContains("Open 3,5").driver.clearWrittenData(),
  };
  pty.render(cards);
  for (const [name, call] of Object.entries(cases)) await measure({ [`${name}, ${width}×${height}`]: call }, 150);

  const inspector = startInspector(screen.app, 0);
  await inspector.ready;
  const requests = { "/screenshot": {}, "/input": { method: "POST", body: '{"type":"key","key":"tab"}' } };
  for (const [path, request] of Object.entries(requests)) {
    // Timed here, as `measure` takes only synchronous cases.
    const times: number[] = [];
    while (times.length < 101) {
      const start = performance.now();
      const response = await fetch(inspector.url + path, request);
      if (!(await response.text()).includes("Open 3,5")) throw new Error(`${path} answered ${response.status}.`);
      times.push((performance.now() - start) * 1000);
    }
    const median = times.sort((one, other) => one - other)[50];
    console.log(`${`${path} over HTTP, ${width}×${height}`.padEnd(60)} ${median.toFixed(1).padStart(12)} µs`);
  }
  await inspector.close();
}

function pressOnGallery(count: number, screen = new TestBackend().render(createGallery())): void {
  for (let index = 0; index < count; index++) screen.press("tab").assertContains("widget gallery");
}

async function recordings(count: number): Promise<void> {
  const recorded = (): string => {
    const screen = new TestBackend().render(createGallery());
    let cast = "";
    record(screen.app, (line) => (cast += line));
    pressOnGallery(count, screen);
    return cast;
  };
  const cast = recorded();
  await measure({
    [`record ${count} presses on the gallery`]: recorded,
    [`replay ${count} presses on the gallery`]: () => replay(cast, createGallery()),
  });
}
