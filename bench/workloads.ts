/** The six screens that every library draws. Colours are "#rrggbb", so that each has to emit truecolor. */

export const C = {
  cyan: "#22d3ee",
  green: "#4ade80",
  yellow: "#facc15",
  red: "#f87171",
  grey: "#94a3b8",
  blue: "#1d4ed8",
  white: "#f8fafc",
};

/** A screen, and how to tell that it was drawn right. */
export interface Workload<State> {
  cols: number;
  rows: number;
  /** How many frames to time. */
  frames: number;
  /** The data of frame `n`. */
  state(n: number): State;
  /** What must be on the screen in frame `n`. */
  expect(n: number): [text: string, foreground?: string, background?: string][];
  /** What must not be. */
  gone?(n: number): string[];
}

/** A well-mixed number for each integer, so that every run draws the same data. */
export function hash(seed: number): number {
  let value = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
  value = Math.imul(value ^ (value >>> 12), 0x297a2d39);
  return (value ^ (value >>> 15)) >>> 0;
}

export const WORDS =
  "request cache worker socket retry queue index shard flush commit token route buffer stream parse upload session timeout replica schema".split(
    " ",
  );
export const WIDE_WORDS = [...WORDS, "渲染", "終端機", "データ", "한국어", "🚀", "🎉", "naïve", "Größe"];

/** `make(0)` up to `make(count - 1)`. */
export function times<Value>(count: number, make: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Some words of a list, chosen by a seed. */
export function words(list: string[], seed: number, count: number): string {
  return times(count, (index) => list[hash(seed * 131 + index) % list.length]).join(" ");
}

const heat = (percent: number): string => (percent > 80 ? C.red : percent > 50 ? C.yellow : C.green);

/** The same object for the same number, as a real app would keep its data. */
function kept<Value>(make: (n: number) => Value): (n: number) => Value {
  const made: Value[] = [];
  return (n) => {
    made[n] ??= make(n);
    return made[n];
  };
}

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

const LEVELS = [
  ["INFO  ", C.green],
  ["INFO  ", C.green],
  ["DEBUG ", C.cyan],
  ["WARN  ", C.yellow],
  ["ERROR ", C.red],
];
const logLine = kept((id) => ({
  id,
  time: `${String(100000 + id * 7).replace(/(..)(..)(..)/, "$1:$2:$3")} `,
  level: LEVELS[hash(id) % 5][0],
  color: LEVELS[hash(id) % 5][1],
  message: `#${id} ${words(WORDS, id, 5 + (hash(id) % 7))}`,
}));

/** No borders: a bold header, 38 log lines of three colours, a grey footer. One new line a frame. */
const logtail: Workload<{ header: string; footer: string; lines: ReturnType<typeof logLine>[] }> = {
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

export const workloads = { counter, dashboard, logtail, table, chat, plasma };
export type ScreenName = keyof typeof workloads;
export const SCREEN_NAMES = Object.keys(workloads) as ScreenName[];
/** The data of one frame of a screen. */
export type StateOf<Name extends ScreenName> = ReturnType<(typeof workloads)[Name]["state"]>;
