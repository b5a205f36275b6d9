/** Random element trees, as data that fast-check can shrink and print. */
import fc from "fast-check";

const PIECES = [
  ..."a b word longerword x1 é ─ █ ▀ ⣿ 漢 字 かな 한글 。 ｶﾞ".split(" "),
  " ",
  " ",
  "  ",
  "\n",
  "\r\n",
  "\t",
  "e\u0301",
  "\u0e01\u0e34",
  "\u0e04\u0e33",
  "\u0301",
  "\u{1f44d}",
  "\u{1f44d}\u{1f3fd}",
  "\u{1f469}\u200d\u{1f4bb}",
  "\u{1f468}\u200d\u{1f469}\u200d\u{1f467}\u200d\u{1f466}",
  "\u{1f1ef}\u{1f1f5}",
  "\u2764\ufe0f",
  "\u267b\ufe0f",
  "1\ufe0f\u20e3",
  "\u231a",
  "\u0915\u094d\u0937\u093f",
  "\u{1fae0}",
  "\u{20000}",
  "\u200b",
  "\x1b[2J",
  "\x9b",
];

export const randomText = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(""));
const color = fc.constantFrom(
  "red",
  "blueBright",
  "default",
  "#d77757",
  "#1e1e2e",
  "#1f1f2f",
  "ansi256(99)",
  "ansi256(3)",
  "primary",
);
const size = fc.oneof(fc.nat(14), fc.constantFrom("30%", "50%", "100%"));
const align = fc.constantFrom("start", "center", "end");
const call = (name, ...values) => fc.tuple(fc.constant(name), ...values);

const styling = fc.oneof(
  call("fg", color),
  call("bg", color),
  fc.tuple(fc.constantFrom("bold", "dim", "italic", "underline", "inverse", "strikethrough"), fc.boolean()),
  call("underline", fc.constantFrom("curly", "double"), fc.option(color, { nil: undefined })),
);
const sizing = fc.oneof(
  fc.tuple(fc.constantFrom("w", "h", "minW", "maxW", "minH", "maxH"), size),
  fc.tuple(fc.constantFrom("grow", "shrink", "pad", "margin", "gap"), fc.nat(2)),
  call("align", align),
  call("justify", fc.constantFrom("center", "end", "space-between", "space-around")),
  call("border", fc.constantFrom("single", "rounded", "ascii")),
  call(
    "border",
    fc.constantFrom("thick", "double"),
    fc.record({ sides: fc.subarray(["top", "right", "bottom", "left"]) }),
  ),
  call("borderColor", fc.record({ left: color, top: color })),
  fc.tuple(fc.constantFrom("title", "footer"), randomText, fc.record({ align })),
  call("truncate", fc.constantFrom(true, "start", "middle")),
  fc.tuple(fc.constantFrom("joinBorders", "reverse", "flexWrap")),
  call("flexWrap", fc.constant("reverse")),
  fc.tuple(fc.constantFrom("alignSelf", "alignContent"), fc.oneof(align, fc.constant("stretch"))),
  call("margin", fc.integer({ min: -3, max: 1 }), fc.integer({ min: -3, max: 1 })),
  call("tabSize", fc.integer({ min: 1, max: 4 })),
  call("scroll", fc.record({ offset: fc.nat(6), horizontal: fc.boolean() })),
);
const floating = call(
  "float",
  fc.record({
    anchor: fc.constantFrom(undefined, "parent"),
    backdrop: fc.boolean(),
    corner: fc.constantFrom(undefined, "top-right", "bottom-left"),
    offset: fc.record({ x: fc.integer({ min: -2, max: 2 }), y: fc.nat(2) }),
  }),
);

/** Calls to chain on an element. */
export function randomChain(floats = true) {
  return fc.array(
    fc.oneof(
      { arbitrary: styling, weight: 8 },
      { arbitrary: sizing, weight: 8 },
      { arbitrary: floating, weight: Number(floats) },
    ),
    { maxLength: 4 },
  );
}

/** A tree. With `floats` false, nothing in it may draw outside its parent. */
export function randomTree(floats = true) {
  const chain = randomChain(floats);
  return fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 3 },
      fc.record({ kind: fc.constantFrom("text", "text", "link", "draw"), text: randomText, chain }),
      fc.record({
        kind: fc.constantFrom("row", "col", "grid", "paragraph"),
        children: fc.array(tie("node"), { maxLength: 4 }),
        chain,
      }),
    ),
  })).node;
}

/** `others` draws more kinds, each as `(ui, node, body)`. */
export function drawTree(ui, node, others = {}) {
  const { kind, text, children, chain } = node;
  const body = () => {
    for (const child of children) drawTree(ui, child, others);
  };
  const makers = {
    text: () => ui.text(text),
    link: () => ui.link(text, `https://example.com/${text.length}`),
    draw: () =>
      ui.box().draw((canvas) => {
        canvas.text(-1, 0, text, "green");
        for (const [index, glyph] of [...text].entries()) canvas.set(index, index % 3, glyph, "#1e1e2e", "#1f1f2f");
      }),
    row: () => ui.row(body),
    col: () => ui.col(body),
    grid: () => ui.box().grid([3, "1fr", "auto"], body),
    paragraph: () => ui.paragraph(body),
  };
  const element = others[kind] ? others[kind](ui, node, body) : makers[kind]();
  for (const [name, ...values] of chain) element[name](...values);
}
