/** Screens unlike those of the race, each at its usual size and at ten times that. */
import { ColorDepth, type Context } from "cellwire";
import { createGallery } from "../examples/gallery/view.ts";
import { measure } from "./measure.ts";
import { type Stage, stage, stageScreen } from "./stage.ts";
import { hash, times, WIDE_WORDS, WORDS, words } from "./workloads.ts";

function twoPanes(): Stage {
  const lines = times(2000, (seed) => words(WORDS, seed, 8));
  return stage(120, 40, (ui, frame) => {
    ui.box()
      .grow()
      .row(() => {
        ui.box()
          .border()
          .w(24)
          .col(() => WORDS.map((word) => ui.text(word)));
        ui.box()
          .border()
          .grow()
          .col(() => times(38, (row) => ui.text(lines[(frame + row) % lines.length])));
      });
  });
}

function document(paragraphs: number): Stage {
  const text = times(paragraphs, (seed) =>
    words([...WIDE_WORDS.slice(20), "👩‍💻", "🇯🇵", "の", "。"], seed, 60).replaceAll(" ", ""),
  ).join("\n");
  return stage(100, 36, (ui, frame) =>
    ui
      .box()
      .scroll({ offset: frame % 200 })
      .col(() => ui.text(text)),
  );
}

function cells(width: number, height: number): Stage {
  return stage(width, height, (ui, frame) => {
    for (let y = 0; y < height; y++)
      ui.row(() =>
        times(width / 10, (x) => ui.text((hash(x * 999 + y) + Math.floor((frame + x + y) / 50)) % 1000).w(10)),
      );
  });
}

function elements(count: number, withIds: boolean): Stage {
  const lines = times(count, (seed) => words(WORDS, seed, 4));
  return stage(80, 24, (ui, frame) => {
    ui.box()
      .scroll({ offset: frame % 500 })
      .col(() => {
        for (let row = 0; row < count; row++) {
          if (withIds) ui.button(lines[row], { id: row });
          else ui.text(lines[row]);
        }
      });
  });
}

/** A transcript whose last message grows. The others are in one cache, each in its own, or in none. */
function transcript(count: number, cached: "together" | "each" | "not"): Stage {
  const messages = times(count, (seed) => words(WORDS, seed, 30));
  const message = (ui: Context, text: string): void => {
    ui.row(() => [ui.text("assistant").bold(), ui.spacer(), ui.text("12:00").dim()]);
    ui.text(text).pad(0, 2);
    ui.button("Copy");
  };
  const earlier = (ui: Context): void =>
    messages.forEach((text, at) => {
      if (cached === "each") ui.cached(at, [text], () => message(ui, text));
      else message(ui, text);
    });
  return stage(100, 36, (ui, frame) => {
    ui.box()
      .scroll({ follow: true })
      .col(() => {
        if (cached === "together") ui.cached("earlier", [messages], earlier);
        else earlier(ui);
        ui.text(words(WORDS, 0, frame % 100));
      });
  });
}

function nested(depth: number): Stage {
  const nest = (ui: Context, left: number, frame: number): unknown =>
    left === 0
      ? ui.text(frame)
      : ui
          .box()
          .grow()
          [left % 2 ? "row" : "col"](() => nest(ui, left - 1, frame));
  return stage(80, 24, (ui, frame) => nest(ui, depth, frame));
}

function resizing({ driver }: Stage): () => void {
  let count = 0;
  return () => driver.simulateResize(60 + (hash(++count) % 60), 20 + (count % 20));
}

export async function wide(): Promise<void> {
  const gallery = stage(100, 30, createGallery());
  await measure({
    "the gallery, a Tab": () => gallery.driver.simulateKey("tab"),
    "two panes, of which one scrolls": twoPanes().next,
    "100 CJK and emoji paragraphs, scrolling": document(100).next,
    "1,000 of them": document(1000).next,
    "a 120 × 40 terminal full of numbers": cells(120, 40).next,
    "a 400 × 120 one": cells(400, 120).next,
    "1,000 texts in a scroll box": elements(1000, false).next,
    "10,000 texts": elements(10_000, false).next,
    "1,000 buttons in a scroll box": elements(1000, true).next,
    "10,000 buttons": elements(10_000, true).next,
    "300 messages with a button each, the last one growing": transcript(300, "not").next,
    "the same, each in ui.cached": transcript(300, "each").next,
    "the same, all in one ui.cached": transcript(300, "together").next,
    "3,000 messages": transcript(3000, "not").next,
    "3,000, each in ui.cached": transcript(3000, "each").next,
    "3,000, all in one ui.cached": transcript(3000, "together").next,
    "nesting 20 deep": nested(20).next,
    "nesting 200 deep": nested(200).next,
    "a resize of the dashboard": resizing(stageScreen("dashboard")),
    "a resize of 100 paragraphs": resizing(document(100)),
    "a resize of 1,000 paragraphs": resizing(document(1000)),
    "plasma at 256 colours": stageScreen("plasma", { colorDepth: ColorDepth.EightBit }).next,
    "plasma at 16 colours": stageScreen("plasma", { colorDepth: ColorDepth.Basic }).next,
  });
}

/** The heap after a collection, along a million frames that each have a new string, colour, padding, widget and cache. */
export async function memory(): Promise<void> {
  const { next } = stage(80, 24, (ui, frame) => {
    ui.text(words(WIDE_WORDS, frame, 30)).fg(`#${String(frame % 1e6).padStart(6, "0")}`);
    ui.button("OK", { id: frame }).pad(0, frame % 10_000);
    ui.cached(frame >> 2, [frame >> 1], () => ui.button(`Retry ${frame}`));
  });
  for (let frame = 1; frame <= 1_000_000; frame++) {
    next();
    if (frame % 200_000 > 0) continue;
    globalThis.gc?.();
    console.log(
      `heap after ${frame.toLocaleString("en-US").padStart(9)} frames: ${(process.memoryUsage().heapUsed / 2 ** 20).toFixed(1)} MiB`,
    );
  }
}
