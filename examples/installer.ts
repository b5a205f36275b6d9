/** An inline app: parallel downloads, with each finished one printed above. Try it through `| cat` too. */
import { setTimeout as sleep } from "node:timers/promises";
import { type Context, run } from "cellwire";

interface Download {
  name: string;
  kilobytes: number;
  received: number;
}

const PARALLEL = 3;
const SIZES = {
  parser: 420,
  bundler: 1310,
  linter: 880,
  icons: 240,
  compiler: 1900,
  router: 310,
  fonts: 760,
  docs: 520,
};

const downloads: Download[] = Object.entries(SIZES).map(([name, kilobytes]) => ({ name, kilobytes, received: 0 }));
const waiting = [...downloads];
const active = new Set<Download>();
const cancelled = new AbortController();
let installed = 0;

function progress(ui: Context, { name, kilobytes, received }: Download): void {
  const share = received / kilobytes;
  ui.box()
    .gap(1)
    .maxW(60)
    .row(() => {
      ui.text(name).w(10);
      ui.box()
        .grow()
        .h(1)
        .draw((canvas) => {
          const filled = Math.round(share * canvas.width);
          canvas.text(0, 0, "━".repeat(filled), "primary");
          canvas.text(filled, 0, "─".repeat(canvas.width - filled), "gray");
        });
      ui.text(`${Math.floor(share * 100)}%`.padStart(4));
    });
}

const app = run(
  (ui) => {
    if (ui.key("q", "ctrl+c")) {
      cancelled.abort();
      process.exitCode = 130;
      ui.quit();
    }
    for (const download of active) progress(ui, download);
    if (installed === downloads.length) ui.text(`Installed ${installed} packages.`).bold();
    else
      ui.text(
        `${installed} of ${downloads.length} installed. ${cancelled.signal.aborted ? "Cancelled." : "q cancels."}`,
      );
  },
  { mode: "inline" },
);

/** Stands in for the network. */
async function fetchAll(): Promise<void> {
  for (let download = waiting.shift(); download; download = waiting.shift()) {
    const { name, kilobytes } = download;
    active.add(download);
    app.requestFrame();
    while (download.received < kilobytes) {
      await sleep(20);
      if (cancelled.signal.aborted) return;
      download.received = Math.min(download.received + 30, kilobytes);
      app.requestFrame();
    }
    active.delete(download);
    installed++;
    app.print((ui) =>
      ui.paragraph(() => {
        ui.text("✓ ").fg("green");
        ui.text(name);
        ui.text(` ${kilobytes} kB`).dim();
      }),
    );
  }
}

await Promise.all(Array.from({ length: PARALLEL }, fetchAll));
app.stop();
