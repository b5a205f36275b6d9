/** The program that the scenes run: `app.mjs MODE [mouse]`. After each frame it saves its buffer in the file `BUFFER`. */
import { renameSync, writeFileSync } from "node:fs";
import { run } from "cellwire";

const [mode, mouse] = process.argv.slice(2);
const CHORDS = ["up", "pagedown", "f5", "ctrl+f9", "meta+n", "ctrl+g", "escape"];
const WIDE = ["日本語のテキスト", "a한글b", "cafe\u0301 👍", `x${"漢".repeat(60)}`, "漢".repeat(60)];
const state = { name: "", keys: [], clicks: 0, submits: 0, first: 0, printed: 0, wide: false, page: undefined };

function view(ui) {
  for (const chord of CHORDS) if (ui.key(chord)) state.keys.push(chord);
  if (ui.key("f2")) state.first++;
  if (ui.key("f3")) state.wide = !state.wide;
  if (ui.key("f4")) ui.app.print(`printed ${++state.printed}`);
  if (ui.key("f6")) lend();
  if (ui.key("f8")) ui.quit();
  if (ui.key("f7")) state.page = panes;
  if (ui.key("f9")) state.page = rightToLeft;
  if (state.page) return state.page(ui);
  const frame = ui.box().border("single").grow();
  frame.col(() => {
    ui.text(`${ui.width}x${ui.height} clicks ${state.clicks} submits ${state.submits}`);
    ui.text(`keys ${state.keys.join(" ")}`);
    const name = ui.textInput("Name", state.name);
    state.name = name.value;
    if (name.submitted) state.submits++;
    if (ui.button("Count").clicked) state.clicks++;
    ui.row(() => {
      ui.text("███").fg("#ff8700");
      ui.text(" tint ").bg("#005f87").bold();
      ui.text(" inverse ").inverse();
    });
    for (let row = 0; row < WIDE.length; row++) {
      const number = state.first + row;
      const line = state.wide ? WIDE[number % WIDE.length] : `line ${number} ${"abcdefgh"[number % 8].repeat(20)}`;
      ui.row(() => {
        ui.text(line).truncate().grow();
        ui.text(" ").bg("#5f0087").w(1);
      });
    }
  });
}

/** A log that scrolls between a menu and a second log, which goes the other way. */
function panes(ui) {
  const numbers = Array.from({ length: 60 }, (_, number) => number);
  const line = (number) => `${number} ${"abcdefgh"[number % 8].repeat(9)}${number % 3 ? "" : "漢字漢字"}`;
  const pane = (offset, text) =>
    ui
      .box()
      .border("single")
      .w(0)
      .grow()
      .scroll({ offset })
      .col(() => numbers.map((number) => ui.text(text(number)).truncate()));
  ui.text(`margins ${ui.app.capabilities.margins === true}`);
  ui.box()
    .grow()
    .row(() => {
      ui.box()
        .w(12)
        .col(() => numbers.slice(0, 18).map((number) => ui.text(`${"ABCDEFG"[number % 7].repeat(8)}`)));
      pane(state.first, line).bg("#005f87");
      pane(30 - 2 * state.first, (number) => line(number).toUpperCase());
    });
}

/** The spaces are coloured and the words differ in length, so a terminal that orders a row again moves a colour. */
function rightToLeft(ui) {
  const sentences = ["זה משפט בעברית", "في اللغة العربية", "file של משתמשים 42", "من version 2 السابقة"];
  ui.box()
    .border("single")
    .grow()
    .col(() => {
      for (const sentence of sentences) {
        ui.paragraph(() => {
          for (const word of sentence.split(" ")) [ui.text(word), ui.text(" ").bg("#005f87")];
        });
      }
    });
}

const app = run(view, { mode, mouse: mouse ? true : undefined });

async function lend() {
  await app.suspend(() => console.log("lent"));
  state.keys.push("back");
  app.requestFrame();
}

function save() {
  const { buffer } = app;
  const rows = Array.from({ length: buffer.height }, (_, y) => ({
    text: buffer.line(y),
    cells: Array.from({ length: buffer.width }, (_, x) => buffer.cell(x, y)),
  }));
  writeFileSync(`${process.env.BUFFER}.new`, JSON.stringify({ rows, cursor: buffer.cursor }));
  renameSync(`${process.env.BUFFER}.new`, process.env.BUFFER);
}

save();
app.observe({ frame: save });
await app.done;
