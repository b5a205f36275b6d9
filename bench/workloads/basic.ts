/** Six screens of boxes and text, which any library can draw. */
import { C, hash, heat, kept, type LogLine, logLines, times, WIDE_WORDS, WORDS, type Workload, words } from "./data.ts";

/** One rounded box "Counter", padding 1, 40 wide: a bold cyan heading, "Count: " and a bold green number, a grey hint. */
const counter: Workload<{ count: string }> = {
  cols: 80,
  rows: 24,
  frames: 3000,
  state: (n) => ({ count: String(n) }),
  expect: (n) => [[`Count: ${n} `], ["Counter demo", C.cyan], ["q quit", C.grey], ["─".repeat(38)]],
};

const processAt = kept((key): [text: string, color: string][] => {
  const index = key % 30;
  const epoch = Math.floor(key / 30);
  const cpu = hash(index * 7919 + epoch) % 100;
  return [
    [String(1000 + index * 37), C.grey],
    [`${WORDS[index % 20]}-${index}`, C.white],
    [WORDS[(index * 3) % 20], C.cyan],
    [`${cpu}%`, heat(cpu)],
    [`${hash(index + epoch * 31) % 4096} MB`, C.white],
    [cpu > 50 ? "running" : "sleeping", C.grey],
  ];
});
const EVENTS = times(30, (index) => words(WORDS, index, 3));
const dashboardState = (n: number) => ({
  title: "Cluster monitor",
  clock: `frame ${n}`,
  footer: "q quit  tab focus  / filter",
  events: EVENTS,
  cards: ["CPU", "Memory", "Disk", "Network"].map((label, index) => {
    const percent = (n * (index + 1) + index * 23) % 101;
    const full = Math.round(percent / 5);
    return { label, value: `${percent}%`, bar: "█".repeat(full) + "░".repeat(20 - full), color: heat(percent) };
  }),
  // Each row changes every tenth frame.
  procs: times(30, (index) => processAt(Math.floor((n + index) / 10) * 30 + index)),
});

/** A header row; four equal cards, 4 high; two boxes 2:1 wide, of 30 rows of six cells and of 30 lines; a footer. */
const dashboard: Workload<ReturnType<typeof dashboardState>> & { COLUMN_WIDTHS: number[] } = {
  cols: 120,
  rows: 40,
  frames: 1000,
  COLUMN_WIDTHS: [8, 18, 12, 8, 12, 10],
  state: dashboardState,
  expect(n) {
    const { clock, cards, procs, events, footer } = dashboardState(n);
    return [
      [clock, C.grey],
      ...cards.map(({ bar }): [string] => [bar]),
      ...procs.flatMap((row) => [row[1], row[4]]),
      [events[29], C.grey],
      [footer, C.grey],
    ];
  },
};

const logLine = logLines(5, 11);

/** No borders: a bold header, 38 log lines of three colours, a grey footer. One new line a frame. */
const logtail: Workload<{ header: string; footer: string; lines: LogLine[] }> = {
  cols: 120,
  rows: 40,
  frames: 1000,
  state: (n) => ({ header: "service.log", footer: `${n + 38} lines`, lines: times(38, (index) => logLine(n + index)) }),
  expect: (n) => [
    ...times(38, (index): [string, string] => [`${logLine(n + index).message}  `, C.white]),
    [`${n + 38} lines`, C.grey],
  ],
  gone: (n) => [`#${n - 1} `],
};

const order = kept((index) => [
  `ORD-${String(index).padStart(6, "0")}`,
  words(WORDS, index, 2),
  words(WORDS, index + 9, 4),
  String(hash(index) % 500),
  `$${(hash(index + 1) % 99999) / 100}`,
]);

/** A full-size box "Orders": a bold header and 37 rows of 100,000. The last is selected, and moves down one a frame. */
const table: Workload<{ first: number; selected: number; visible: string[][] }> & {
  COLUMN_WIDTHS: number[];
  HEADER: string[];
  COUNT: number;
  row: typeof order;
} = {
  cols: 120,
  rows: 40,
  frames: 1000,
  COLUMN_WIDTHS: [14, 24, 44, 12, 14],
  HEADER: ["Id", "Customer", "Items", "Quantity", "Total"],
  COUNT: 100_000,
  row: order,
  state: (n) => ({ first: n, selected: n + 36, visible: times(37, (index) => order(n + index)) }),
  expect: (n) => [
    ...times(37, (index): [string, string, string?] => [
      `${order(n + index)[0]}    ${order(n + index)[1]}  `,
      C.white,
      index === 36 ? C.blue : undefined,
    ]),
    ["Customer"],
  ],
  gone: (n) => (n ? [order(n - 1)[0]] : []),
};

const message = kept((id) => ({ id, author: id % 2 ? "assistant" : "user", text: words(WIDE_WORDS, id, 60) }));

/** A full-size box "Chat" of four messages that the library wraps. The last grows a word a frame; a new one comes every 60. */
const chat: Workload<{ messages: ReturnType<typeof message>[] }> = {
  cols: 100,
  rows: 36,
  frames: 1000,
  state(n) {
    const first = Math.floor(n / 60);
    const growing = { ...message(first + 3), text: `${words(WIDE_WORDS, first + 3, (n % 60) + 1)} [${n}]` };
    return { messages: [message(first), message(first + 1), message(first + 2), growing] };
  },
  expect: (n) => [
    [`[${n}]`, C.white],
    ["assistant", C.cyan],
  ],
  gone: (n) => [`[${n - 1}]`],
};

const pixelsAt = kept((time) =>
  Uint32Array.from({ length: 200 * 120 }, (_, at) => {
    const wave =
      Math.sin((at % 200) / 17 + time / 5) +
      Math.sin(at / 2600 - time / 7) +
      Math.sin(((at % 200) + at / 200) / 23 + time / 3);
    const channel = (shift: number): number => Math.round(127.5 + 127.5 * Math.sin(wave * 1.5 + shift));
    return (channel(0) << 16) | (channel(2.1) << 8) | channel(4.2);
  }),
);
const hex = (pixel: number): string => `#${pixel.toString(16).padStart(6, "0")}`;

/** Every cell is "▀" in two colours that change each frame, drawn with the library's lowest-level API; then a label. */
const plasma: Workload<{ label: string; pixels: Uint32Array }> = {
  cols: 200,
  rows: 60,
  frames: 60,
  state: (n) => ({ label: `frame ${n} `, pixels: pixelsAt(n) }),
  expect: (n) => [
    [`frame ${n} ▀`, C.white],
    ["▀".repeat(200), hex(pixelsAt(n)[400]), hex(pixelsAt(n)[600])],
  ],
};

export const basic = { counter, dashboard, logtail, table, chat, plasma };
