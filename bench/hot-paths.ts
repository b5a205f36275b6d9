/** The paths that `npm run bench` times and `npm run perf` guards. Each call gets new input, so none times a cache hit. */
import { ColorDepth, rgb, textWidth, wrapRanges } from "cellwire";
import { markdown } from "cellwire/markdown";
import { InputParser } from "../lib/input/parser.ts";
import { FullScreen } from "../lib/screen/fullscreen.ts";
import { Printed } from "../lib/screen/printed.ts";
import { Cascade } from "../lib/style/stylesheet.ts";
import { measure } from "./measure.ts";
import { stage, stageScreen } from "./stage.ts";
import { hash, SCREEN_NAMES, times, WIDE_WORDS, WORDS, words } from "./workloads.ts";

/** Sets a path up, and returns one run of it. */
type HotPath = () => () => unknown;

/** Calls `run` with 1, 2, 3 and so on. */
function counting(run: (count: number) => unknown): () => unknown {
  let count = 0;
  return () => run(++count);
}

function diff(): () => unknown {
  const screen = new FullScreen(new Printed(true));
  const lines = times(997, (seed) => words(WORDS, seed, 14).slice(0, 100));
  return counting((count) => {
    screen.surface.begin(120, 40, ColorDepth.TrueColor);
    for (let y = 0; y < 40; y++) {
      const line = lines[hash(count * 40 + y) % lines.length];
      screen.surface.text(0, y, line, line.length, 0, 0, 0);
    }
    screen.present();
  });
}

function encode(depth: ColorDepth): HotPath {
  return () => {
    const screen = new FullScreen(new Printed(true));
    return counting((count) => {
      screen.surface.begin(60, 20, depth);
      for (let at = 0; at < 1200; at++) {
        const noise = hash(count * 1200 + at);
        const color = rgb(noise & 255, (noise >> 8) & 255, (noise >> 16) & 255);
        screen.surface.cell(at % 60, (at / 60) | 0, 0x2580 + (noise >>> 28), color, 0, noise & 1);
      }
      screen.present();
    });
  };
}

const paragraphs = (): string[] => times(499, (seed) => words(WIDE_WORDS, seed, 200));

const CODE_WORDS =
  `const f(x); a[i] => { } --dry-run ./lib/text/wrap.ts "it's" 2024/01/02 $1,200.50 (7%) a||b !==`.split(" ");
const JAPANESE_WORDS = "これは 端末 の 文章 です。 「引用」 、 データ を 表示 します".split(" ");
const THAI_WORDS = "การ เขียน โปรแกรม ภาษา ไทย ข้อมูล หน้าจอ แสดง ผล".split(" ");

/** Wraps paragraphs of 200 words, with `gap` between the words. */
function wrapping(vocabulary: string[], gap = " "): HotPath {
  return () => {
    const texts = times(499, (seed) => words(vocabulary, seed, 200).split(" ").join(gap));
    return counting((count) => wrapRanges(texts[count % texts.length], 40 + (count % 41)));
  };
}

function layout(): () => unknown {
  return stage(120, 40, (ui, frame) => {
    for (let row = 0; row < 40; row++) {
      ui.box()
        .grow()
        .gap(1)
        .row(() => {
          for (let column = 0; column < 8; column++)
            ui.box()
              .grow(1 + (hash(frame + row * 8 + column) % 3))
              .maxW(20)
              .pad(0, 1);
        });
    }
  }).next;
}

function selection(): () => unknown {
  const text = words(WIDE_WORDS, 1, 500);
  const { driver } = stage(120, 40, (ui) => ui.text(text).border());
  return counting((count) => {
    const [x, y] = [2 + (hash(count) % 100), 25 + (count % 5)];
    driver.simulateInput(`\x1b[<0;${x};2M\x1b[<32;${x};${y}M\x1b[<0;${x};${y}m`);
  });
}

function markdownDocument(): () => unknown {
  const section = (seed: number): string =>
    `## ${words(WORDS, seed, 3)}\n\n${words(WORDS, seed, 40)} **bold** [link](https://example.com)\n\n- one\n- \`two\`\n\n\`\`\`js\nconst x = ${seed};\n\`\`\`\n\n`;
  return stage(80, 24, (ui, frame) => markdown(ui, times(3, (part) => section(frame * 3 + part)).join(""))).next;
}

function stylesheet(): () => unknown {
  const cascade = new Cascade(
    Object.fromEntries(
      WORDS.flatMap((name) => [
        [`.${name}`, { fg: "red" }],
        [`button.${name}:focus`, { bold: true }],
      ]),
    ),
  );
  return counting((count) => {
    for (let element = 0; element < 50; element++) {
      const noise = hash(count * 50 + element);
      const classes = [WORDS[noise % 20], WORDS[(noise >>> 8) % 20], WORDS[(noise >>> 16) % 20]];
      cascade.resolve({ role: "button", id: "", classes, states: noise >>> 30 });
    }
  });
}

function input(): () => unknown {
  const ignore = (): void => {};
  const parser = new InputParser({ event: ignore, reply: ignore, refused: ignore });
  const reads = times(97, (seed) =>
    Buffer.from(
      times(20, (key) => `${words(WIDE_WORDS, seed + key, 1)}\x1b[1;5A\x1b[<35;${key + 1};${seed + 1}M\x1b[97;5u`).join(
        "",
      ),
    ),
  );
  return counting((count) => parser.feed(reads[count % reads.length]));
}

export const HOT_PATHS: Record<string, HotPath> = {
  "cells and diff": diff,
  ...Object.fromEntries(Object.entries(ColorDepth).map(([name, depth]) => [`encoding at ${name}`, encode(depth)])),
  measuring() {
    const texts = paragraphs();
    return counting((count) => textWidth(texts[count % texts.length]));
  },
  wrapping: wrapping(WIDE_WORDS),
  "wrapping ASCII prose": wrapping(WORDS),
  "wrapping ASCII code": wrapping(CODE_WORDS),
  "wrapping Japanese": wrapping(JAPANESE_WORDS, ""),
  "wrapping Thai": wrapping(THAI_WORDS, ""),
  layout,
  selection,
  markdown: markdownDocument,
  stylesheet,
  "input parsing": input,
  ...Object.fromEntries(SCREEN_NAMES.map((name) => [`frame of ${name}`, () => stageScreen(name).next])),
};

/** Times each hot path. Those named "frame of" are the race's screens, through `MockDriver`. */
export async function paths(): Promise<void> {
  await measure(Object.fromEntries(Object.entries(HOT_PATHS).map(([name, setUp]) => [name, setUp()])));
}
