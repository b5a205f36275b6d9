import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { lines, mouse, names, show } from "./support.ts";

test("a collapsible opens and closes, and leaves its content's keys alone", () => {
  const { screen, seen } = show(20, 2, false, (ui, open) => ui.collapsible("More", open, () => ui.slider("", 0)));
  assert.is(screen.text(), "▸ More\n");
  assert.is(screen.press("right").get({ name: "More" }).expanded, true);
  screen.press("tab", "enter", "space", "left");
  assert.is(seen.value, true);
  assert.is(screen.click({ name: "More" }).text(), "▸ More\n");
});

const panes = (options?) => (ui, share) =>
  ui.split(
    "Panes",
    share,
    () => ui.text("a".repeat(50)).truncate(),
    () => ui.text("b"),
    options,
  );

test("a split follows a drag and the keys, and leaves each pane its least size", () => {
  const { screen, seen } = show(21, 1, 0.5, panes());
  assert.is(screen.text(), "aaaaaaaaa…┃b");
  assert.is(mouse(screen, ["press", 10, 0], ["drag", 14, 0], ["drag", 5, 0], ["release", 5, 0]).text(), "aaaa…┃b");
  assert.is(seen.value, 0.25);
  assert.is(screen.press("right").text(), "aaaaa…┃b");
  assert.is(screen.press("home", "left").text(), "aa…┃b");
  assert.is(screen.get({ role: "separator", name: "Panes" }).value, 0.15);
});

test("a stacked split has one pane above the other", () => {
  const { screen } = show(3, 5, 0.5, panes({ stacked: true, min: 1 }));
  assert.equal(lines(screen.press("up")), ["aa…", "━━━", "b", "", ""]);
});

test("a progress bar clamps its share, and says 100% only at the end", () => {
  const text = (share) => show(19, 1, share, (ui) => ui.progressBar("Job", share)).screen.text();
  assert.equal([0.29, 0.999, 7, Number.NaN].map(text), [
    "Job ━━━───────  29%",
    "Job ━━━━━━━━━━  99%",
    "Job ━━━━━━━━━━ 100%",
    "Job ──────────   0%",
  ]);
});

test("a spinner and a bar with no end move by the clock", () => {
  for (const draw of [(ui) => ui.spinner("Busy"), (ui) => ui.progressBar("Busy")]) {
    const screen = new TestBackend(20, 1).render(draw);
    const before = screen.text();
    assert.is.not(screen.advance(400).text(), before);
    assert.is(screen.get({ role: "progressbar", name: "Busy" }).value, undefined);
  }
});

test("badges, dividers and key help", () => {
  const screen = new TestBackend(18, 6).render((ui) => {
    ui.badge("new");
    ui.divider("Keys");
    ui.keyHelp({ tab: "next", q: "quit", "?": "help" });
    ui.keyHelp(
      [
        ["enter", "open"],
        ["1", "first"],
      ],
      { vertical: true },
    );
    ui.row(() => [ui.text("a"), ui.divider("", { vertical: true }), ui.text("b")]);
  });
  assert.equal(lines(screen), [
    " new",
    "── Keys ──────────",
    "tab next  q quit …",
    "enter  open",
    "1      first",
    "a│b",
  ]);
  assert.equal([screen.buffer.cell(4, 0).inverse, screen.buffer.cell(5, 0).inverse], [true, false]);
});

test("a tooltip waits, stays under the mouse, and leaves the focus after a while", () => {
  const screen = new TestBackend(20, 5).render((ui) => ui.tooltip(ui.button("Save"), "To disk"));
  const tips = () => names(screen, "tooltip");
  assert.equal([tips(), screen.advance(400) && tips(), screen.advance(4000) && tips()], [[], ["To disk"], []]);
  assert.is(lines(mouse(screen, ["move", 1, 0]).advance(9000))[2], "│ To disk │");
  assert.equal(names(mouse(screen, ["move", 19, 4]).advance(500), "tooltip"), []);
});

test("toasts go in their own time, equal ones too", () => {
  const { screen, seen } = show(44, 14, ["Saved"], (ui, items) => ui.toasts(items));
  screen.advance(3000);
  seen.value.push("Saved", { message: "Failed", kind: "error", duration: Infinity });
  screen.app.renderNow();
  assert.equal(names(screen, "status"), ["Saved", "Saved"]);
  assert.equal(names(screen.advance(1000), "status"), ["Saved"]);
  assert.equal(names(screen.advance(3000), "status"), []);
  screen.advance(99_000).assertContains("✗ Failed").click({ role: "alert" });
  assert.equal(seen.value, []);
});

test("toasts past the fourth wait their turn, and Escape dismisses one", () => {
  const { screen } = show(44, 14, [..."abcdef"], (ui, items) => ui.toasts(items));
  assert.equal(names(screen.advance(1000).press("escape"), "status"), [..."bcde"]);
  assert.equal(names(screen.advance(3000), "status"), [..."ef"]);
});

test("a boundary shows an error from a click until Retry, and the rest of the app goes on", () => {
  let count = 0;
  const screen = new TestBackend(24, 6).render((ui) => {
    if (ui.button(`Count`).clicked) count++;
    ui.boundary(() => {
      ui.text("half drawn");
      if (ui.button("Break").clicked) throw new Error("Broken");
    });
  });
  screen.click({ name: "Break" }).click({ name: "Count" }).assertNotContains("half drawn");
  assert.equal(
    [count, names(screen, "alert"), screen.app.logs.some((log) => log.includes("Broken"))],
    [1, ["Broken"], true],
  );
  screen.click({ name: "Retry" }).assertContains("half drawn");
});

test("a boundary takes a fallback, whatever is thrown", () => {
  const screen = new TestBackend(24, 1).render((ui) =>
    ui.boundary(
      () => {
        throw undefined;
      },
      (error) => ui.text(`Got ${error}`),
    ),
  );
  assert.is(screen.text(), "Got undefined");
});

test.run();
