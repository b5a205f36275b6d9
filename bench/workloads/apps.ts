/** Five screens as apps have them, where little of much changes. Each library draws them with its own widgets. */
import { C, hash, heat, kept, type LogLine, logLines, times, WORDS, type Workload, words } from "./data.ts";

const FOOTER = "esc interrupt  ctrl+c quit";

const GLYPHS = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const cellRows = kept(() =>
  times(38, (y) =>
    times(20, (x): [text: string, color: string] => {
      const percent = hash(y * 20 + x) % 100;
      return [`${WORDS[x][0]}${y}:${percent}`.slice(0, 5), heat(percent)];
    }),
  ),
);

/** A spinner and its status, over 38 rows of 20 coloured cells that never change. */
const spinner: Workload<{ glyph: string; status: string; rows: ReturnType<typeof cellRows> }> & { CELL_WIDTH: number } =
  {
    cols: 120,
    rows: 40,
    frames: 1000,
    CELL_WIDTH: 6,
    state: (n) => ({ glyph: GLYPHS[n % 10], status: `Working (${Math.floor(n / 12)} s)`, rows: cellRows(0) }),
    expect: (n) => [
      [`${GLYPHS[n % 10]} Working (${Math.floor(n / 12)} s)`, C.cyan],
      ...cellRows(0).map((cells): [string, string] => [
        cells
          .map(([text]) => text.padEnd(6))
          .join("")
          .trim(),
        cells[0][1],
      ]),
    ],
  };

const message = kept((id) => ({
  author: id % 2 ? "assistant" : "user",
  text: `${words(WORDS, id, id < 300 ? 10 + (hash(id) % 70) : 60)} (${id})`,
}));
const messagesBefore = kept((count) => times(count, message));
type Message = ReturnType<typeof message>;

/** Over 300 wrapped messages in a scrolling box that is kept at its end. The last grows a word a frame, up to 60. */
const transcript: Workload<{ earlier: Message[]; last: Message; footer: string }> = {
  cols: 100,
  rows: 36,
  frames: 1000,
  state(n) {
    const id = 300 + Math.floor(n / 60);
    const last = { ...message(id), text: `${words(WORDS, id, (n % 60) + 1)} [${n}]` };
    return { earlier: messagesBefore(id), last, footer: FOOTER };
  },
  expect: (n) => [
    [`[${n}]`, C.white],
    ...times(4, (back): [string, string] => [`(${299 - back + Math.floor(n / 60)})`, C.white]),
    ["assistant", C.cyan],
    [FOOTER, C.grey],
  ],
  gone: (n) => [`[${n - 1}]`, "(280)"],
};

/** One part of an answer, as lines of Markdown. Each has a tag such as `s3p`, by which it is found on the screen. */
function section(id: number): string {
  const some = (seed: number, count: number): string => words(WORDS, id * 50 + seed, count);
  return [
    `## Step s${id}h: ${some(0, 3)}`,
    "",
    `The ${some(1, 14)} is **s${id}b ${some(2, 2)}**, so \`${some(3, 1)}()\` can ${some(4, 16)}. See *${some(5, 2)}* for ${some(6, 12)} s${id}p.`,
    "",
    ...times(4, (item) => `- **${some(7 + item, 1)}**: ${some(11 + item, 6 + item * 3)} s${id}i${item}`),
    "",
    "```typescript",
    `// Retries the ${some(15, 4)} s${id}c`,
    `export async function ${some(16, 1)}(name: string, limit = ${id + 3}) {`,
    `  for (const item of await list("${some(17, 2)}")) {`,
    `    if (item.size > limit) return { name, s${id}k: item.${some(18, 1)} };`,
    "  }",
    "}",
    "```",
    "",
    "| Name | Effect | Limit |",
    "|---|---|--:|",
    ...times(3, (row) => `| s${id}r${row} | ${some(19 + row, 3 + row)} | ${hash(id + row) % 900} |`),
    "",
    "",
  ].join("\n");
}

const ANSWER_FRAMES = 500;
/** An answer, and where it ends in each of its frames: two words more each time. */
const answer = kept((id) => {
  const source = times(7, (part) => section(id * 7 + part)).join("");
  return { source, ends: [...source.matchAll(/(?:\s*\S+){2}/g)].map((found) => found.index + found[0].length) };
});
function answerSoFar(n: number): string {
  const { source, ends } = answer(Math.floor(n / ANSWER_FRAMES));
  return source.slice(0, ends[n % ANSWER_FRAMES]);
}
/** The last few tags of the lines that have arrived whole. A library may hold back a line until then. */
function lastTags(n: number): string[] {
  const text = answerSoFar(n);
  return (text.slice(0, text.lastIndexOf("\n") + 1).match(/\bs\d+[a-z]\d?/g) ?? []).slice(-8);
}

/** An answer of headings, prose, lists, code and tables streams into a scrolling box. A new one starts every 500 frames. */
const markdown: Workload<{ text: string; footer: string }> = {
  cols: 100,
  rows: 36,
  frames: 1000,
  state: (n) => ({ text: answerSoFar(n), footer: FOOTER }),
  expect: (n) => [...lastTags(n).map((tag): [string] => [tag]), [FOOTER, C.grey]],
  gone: (n) => lastTags(n).flatMap((tag) => [`**${tag}`, `| ${tag}`]),
};

const LINE_KEYS = 150;
const draft = kept(
  () => `${times(500, (line) => `${words(WORDS, line, 3 + (hash(line) % 30))} (${line})`).join("\n")}\n`,
);
const typedLine = kept((line) => `<${line}> ${words(WORDS, 900 + line, 30)}`.slice(0, LINE_KEYS - 1).concat("\n"));

/** Prose is typed, a key a frame, at the end of a text area that holds 500 paragraphs. Every 150th key starts a line. */
const typing: Workload<{ header: string; initial: string }> & { HEIGHT: number } = {
  cols: 100,
  rows: 40,
  frames: 1000,
  HEIGHT: 36,
  state: () => ({ header: "notes.txt", initial: draft(0) }),
  key: (n) => typedLine(Math.floor((n - 1) / LINE_KEYS))[(n - 1) % LINE_KEYS],
  expect(n) {
    const line = Math.floor(n / LINE_KEYS);
    const typed = typedLine(line).slice(0, n % LINE_KEYS);
    return [["notes.txt", C.cyan], [typed.slice(0, 80)], [line > 0 ? typedLine(line - 1).slice(0, 80) : "(499)"]];
  },
  gone: () => ["(450)"],
};

const logLine = logLines(4, 8);
const services = kept(() => times(38, (index) => `${words(WORDS, index + 70, 2)}-${index}`));

/** A box "Services" of 38 names that stand still, beside a box "Log" of 38 lines. One new line a frame. */
const sidebar: Workload<{ items: string[]; lines: LogLine[] }> & { WIDTH: number } = {
  cols: 120,
  rows: 40,
  frames: 1000,
  WIDTH: 24,
  state: (n) => ({ items: services(0), lines: times(38, (index) => logLine(n + index)) }),
  expect: (n) =>
    times(38, (y): [string, string][] => {
      const { time, level, message } = logLine(n + y);
      return [
        [`${services(0)[y].padEnd(22)}││${`${time}${level}${message}`.padEnd(94)}│`, C.cyan],
        [`${message}  `, C.white],
      ];
    }).flat(),
};

export const apps = { spinner, transcript, markdown, typing, sidebar };
